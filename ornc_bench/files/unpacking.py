"""A file's bytes, out of any gzip or zip around them."""

import gzip
import io
import zipfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path, PurePosixPath
from typing import IO, Any

from ornc_bench.common.errors import InputError, listed
from ornc_bench.files.limits import check_bytes

GZIP, ZIP = b"\x1f\x8b", b"PK\x03\x04"
_WORKBOOK_PARTS = {"xl/workbook.xml", "xl/workbook.bin", "content.xml"}
_DESCRIPTIONS = (".md", ".names", ".pdf", ".doc", ".docx", ".html", ".json")
_CHUNK = 2**24


def _read_within_limit(stream: IO[bytes] | gzip.GzipFile) -> bytes:
    chunks: list[bytes] = []
    while chunk := stream.read(_CHUNK):
        check_bytes(len(chunks) * _CHUNK + len(chunk))
        chunks.append(chunk)
    return b"".join(chunks)


def _may_be_a_table(member: zipfile.ZipInfo) -> bool:
    path = PurePosixPath(member.filename.lower())
    is_hidden = any(part.startswith((".", "__macosx")) for part in path.parts)
    describes = path.suffix in _DESCRIPTIONS or path.stem in ("readme", "license", "licence")
    return not (member.is_dir() or is_hidden or describes)


def _one_table(archive: zipfile.ZipFile) -> zipfile.ZipInfo:
    tables = [member for member in archive.infolist() if _may_be_a_table(member)]
    if len(tables) != 1:
        names = listed(member.filename for member in tables or archive.infolist())
        raise InputError(f"a zip must hold one table, and this holds {names}. Unpack it.")
    return tables[0]


def _out_of_zip(content: bytes) -> bytes:
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        if _WORKBOOK_PARTS.intersection(archive.namelist()):
            check_bytes(sum(member.file_size for member in archive.infolist()))
            return content
        check_bytes((table := _one_table(archive)).file_size)
        with archive.open(table) as member:
            return _read_within_limit(member)


def unpacked(path: Path) -> bytes:
    """A workbook is a zip too, and stays one."""
    check_bytes(path.stat().st_size)
    content = path.read_bytes()
    for _ in range(3):  # such as a workbook in a zip, gzipped
        if content.startswith(GZIP):
            content = _read_within_limit(gzip.GzipFile(fileobj=io.BytesIO(content)))
        elif content.startswith(ZIP):
            content = _out_of_zip(content)
    return content


@contextmanager
def opened(path: Path) -> Iterator[IO[bytes]]:
    """As `unpacked`, but a stream of any length, and out of one gzip or zip at most."""
    with ExitStack() as stack:
        stream: Any = stack.enter_context(path.open("rb"))
        if stream.peek(4).startswith(GZIP):
            stream = stack.enter_context(gzip.GzipFile(fileobj=stream))
        elif stream.peek(4).startswith(ZIP):
            archive = stack.enter_context(zipfile.ZipFile(path))
            if not _WORKBOOK_PARTS.intersection(archive.namelist()):
                stream = stack.enter_context(archive.open(_one_table(archive)))
        yield stream
