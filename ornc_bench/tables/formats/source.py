"""Open a file for a format's reader: unpack it, and offer it as bytes, as text or as lines."""

import bz2
import gzip
import io
import lzma
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path, PurePosixPath
from typing import IO, Any

from ornc_bench.common.errors import InputError, listed, one_line
from ornc_bench.tables.formats.encodings import encoding_of, unpadded
from ornc_bench.tables.formats.limits import check_bytes
from ornc_bench.tables.options import TableOptions

ZIP = b"PK\x03\x04"
_COMPRESSIONS: dict[bytes, Any] = {b"\x1f\x8b": gzip, b"BZh9": bz2, b"\xfd7zXZ": lzma}
_WORKBOOK_PARTS = {"xl/workbook.xml", "xl/workbook.bin", "content.xml"}
_DESCRIPTIONS = (".md", ".names", ".pdf", ".doc", ".docx", ".html", ".json", ".ipynb", ".png")
_DAMAGED = (ValueError, LookupError, EOFError, RuntimeError, zlib.error, lzma.LZMAError)
_MOST_WRAPPERS = 3
_HEAD_BYTES = 2**22  # they tell the format and the encoding of a file that is read in pieces
_CELLS_AT_ONCE, _FEWEST_ROWS = 400_000, 1000  # of a piece


def rows_at_once(n_columns: int) -> int:
    """Return the length of a piece of a table that is so wide."""
    return max(_CELLS_AT_ONCE // max(n_columns, 4), _FEWEST_ROWS)


def _read_start(stream: IO[bytes], n_bytes: int) -> bytes:
    """Read the first bytes, and go back to the start."""
    stream.seek(0)
    start = stream.read(n_bytes)
    stream.seek(0)
    return start


def _read_rest(stream: IO[bytes]) -> bytes:
    """Read to the end, but stop as soon as that passes the limit of size."""
    content = io.BytesIO()
    while chunk := stream.read(2**24):
        check_bytes(content.tell() + len(chunk))
        content.write(chunk)
    return content.getvalue()


@dataclass
class Source:
    """An unpacked file. New rows are read `in_pieces`, and keep their empty rows."""

    name: str
    stream: IO[bytes]
    options: TableOptions
    in_pieces: bool
    lone_headings: tuple[str, ...] = ()  # see `read_pieces`

    @cached_property
    def content(self) -> bytes:
        self.stream.seek(0)
        return _read_rest(self.stream)

    @cached_property
    def first_bytes(self) -> bytes:
        """All of a file that is read whole, and otherwise enough to recognise it by."""
        if not self.in_pieces:
            return self.content
        head = _read_start(self.stream, _HEAD_BYTES)
        # A letter ends, in any encoding, before an ASCII byte at a multiple of four.
        ends = range(len(head) - 4, 0, -4) if len(head) == _HEAD_BYTES else ()
        return head[: next((end for end in ends if head[end] < 128), None)]

    @cached_property
    def encoding(self) -> str:
        return self.options.encoding or encoding_of(self.first_bytes)

    @property
    def guessed_encoding(self) -> str | None:
        return None if self.options.encoding or self.encoding == "utf_8" else self.encoding

    @cached_property
    def first_text(self) -> str:
        start = self.first_bytes[:400_000].decode(self.encoding, errors="ignore")
        return unpadded(start)

    def text(self) -> str:
        return unpadded(self.content.decode(self.encoding))

    def lines(self) -> IO[str]:
        self.stream.seek(0)
        return io.TextIOWrapper(self.stream, self.encoding, newline="")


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


def _unpack(path: Path, stack: ExitStack, *, is_limited: bool) -> Any:
    """Open the stream inside any compression. A workbook is a zip too, and stays one."""
    stream: Any = stack.enter_context(path.open("rb"))
    if is_limited:
        check_bytes(path.stat().st_size)
        stream = stream if stream.seekable() else io.BytesIO(_read_rest(stream))
    for depth in range(_MOST_WRAPPERS):
        start = _read_start(stream, 8)
        if library := next((v for k, v in _COMPRESSIONS.items() if start.startswith(k)), None):
            stream = stack.enter_context(library.open(stream))
        elif start.startswith(ZIP):
            if depth:  # a zip is read from its end
                stream = io.BytesIO(_read_rest(stream))
            archive = stack.enter_context(zipfile.ZipFile(stream))
            if _WORKBOOK_PARTS.intersection(archive.namelist()):
                break
            table = _one_table(archive)
            check_bytes(table.file_size if is_limited else 0)
            stream = stack.enter_context(archive.open(table))
    return stream


@contextmanager
def open_source(path: Path, options: TableOptions, *, in_pieces: bool) -> Iterator[Source]:
    """Open the file, and turn whatever keeps it from being read into one `InputError`."""
    try:
        with ExitStack() as stack:
            stream = _unpack(path, stack, is_limited=not in_pieces)
            yield Source(str(path), stream, options, in_pieces)
    except MemoryError:
        problem = "it does not fit in the memory that this process may use"
    except UnicodeDecodeError as error:
        problem = f"not all of it is in {error.encoding}. Set dataset.encoding, such as cp1252"
    except OSError as error:
        problem = str(error.strerror or error)
    except (*_DAMAGED, zipfile.BadZipFile) as error:
        problem = one_line(error)
    else:
        return
    raise InputError(f"Cannot read {path}: {problem.removesuffix('.')}.")
