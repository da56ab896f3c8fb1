"""Open a file as a stream of bytes, out of any gzip or zip around it."""

import csv
import gzip
import io
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path, PurePosixPath
from typing import IO, Any, cast

from ornc_bench.common.errors import InputError, listed, one_line
from ornc_bench.tables.formats.limits import check_bytes

_GZIP, ZIP = b"\x1f\x8b", b"PK\x03\x04"
_WORKBOOK_PARTS = {"xl/workbook.xml", "xl/workbook.bin", "content.xml"}
_DESCRIPTIONS = (".md", ".names", ".pdf", ".doc", ".docx", ".html", ".json", ".ipynb", ".png")
_DAMAGED = (
    ValueError,
    LookupError,
    EOFError,
    RuntimeError,
    zlib.error,
    csv.Error,
    zipfile.BadZipFile,
)
_CHUNK = 2**24
_MOST_WRAPPERS = 3


def read_start(stream: IO[bytes], n_bytes: int) -> bytes:
    """Read the first bytes, and go back to the start."""
    stream.seek(0)
    start = stream.read(n_bytes)
    stream.seek(0)
    return start


def read_rest(stream: IO[bytes]) -> bytes:
    """Read to the end, but stop as soon as that passes the limit of size."""
    content = io.BytesIO()
    while chunk := stream.read(_CHUNK):
        check_bytes(content.tell() + len(chunk))
        content.write(chunk)
    return content.getvalue()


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


def _unpack(path: Path, stack: ExitStack, *, is_limited: bool) -> IO[bytes]:
    stream: Any = stack.enter_context(path.open("rb"))
    if is_limited:
        check_bytes(path.stat().st_size)
        stream = stream if stream.seekable() else io.BytesIO(read_rest(stream))
    for depth in range(_MOST_WRAPPERS):
        mark = read_start(stream, len(ZIP))
        if mark.startswith(_GZIP):
            stream = stack.enter_context(gzip.GzipFile(fileobj=stream))
        elif mark == ZIP:
            stream = (
                io.BytesIO(read_rest(stream)) if depth else stream
            )  # a zip is read from its end
            archive = stack.enter_context(zipfile.ZipFile(stream))
            if _WORKBOOK_PARTS.intersection(archive.namelist()):
                break
            table = _one_table(archive)
            check_bytes(table.file_size if is_limited else 0)
            stream = stack.enter_context(archive.open(table))
    stream.seek(0)
    return cast("IO[bytes]", stream)


@contextmanager
def open_unpacked(path: Path, *, is_limited: bool) -> Iterator[IO[bytes]]:
    """Open the file, and turn whatever keeps it from being read into one `InputError`.

    A workbook is a zip too, and stays one. With `is_limited`, the file must fit in memory.
    """
    try:
        with ExitStack() as stack:
            yield _unpack(path, stack, is_limited=is_limited)
    except MemoryError:
        problem = "it does not fit in the memory that this process may use"
    except OSError as error:
        problem = str(error.strerror or error)
    except _DAMAGED as error:
        problem = one_line(error)
    else:
        return
    raise InputError(f"Cannot read {path}: {problem.removesuffix('.')}.")
