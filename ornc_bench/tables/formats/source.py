"""Open a file for a format's reader: unpack it, and offer it as bytes, as text or as lines.

`reading.py` calls `open_source`, and passes the `Source` to the reader of its format. So no reader
deals with gzip, bzip2, xz or zip, and every failure to read gives a message of the same form.
"""

import bz2
import gzip
import io
import lzma
import re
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

ZIP = b"PK\x03\x04"  # the first bytes of a zip, and so of an xlsx or an ods
# The module that opens each kind of compressed file, by the file's first bytes.
# By the pattern of their first bytes. bzip2's hold its level, from 1 to 9.
_COMPRESSIONS: dict[bytes, Any] = {rb"\x1f\x8b": gzip, rb"BZh[1-9]": bz2, rb"\xfd7zXZ": lzma}
# A zip with one of these members is a workbook, and is not unpacked.
_WORKBOOK_PARTS = {"xl/workbook.xml", "xl/workbook.bin", "content.xml"}
# The endings of files in a zip that are taken to describe the table beside them.
_DESCRIPTIONS = (".md", ".names", ".pdf", ".doc", ".docx", ".html", ".json", ".ipynb", ".png")
_READ_ERRORS = (ValueError, LookupError, EOFError, RuntimeError, zlib.error, lzma.LZMAError)
_MOST_WRAPPERS = 3  # layers of compression that are undone
_HEAD_BYTES = 2**22  # they tell the format and the encoding of a file that is read in pieces
_CELLS_AT_ONCE = 400_000  # cells in one piece
_FEWEST_ROWS = 1000  # rows in one piece, however wide the table is


def rows_at_once(n_columns: int) -> int:
    """Return the number of rows to put in one piece of a table with `n_columns` columns."""
    return max(_CELLS_AT_ONCE // max(n_columns, 4), _FEWEST_ROWS)


def _read_start(stream: IO[bytes], n_bytes: int) -> bytes:
    """Read the first bytes, and go back to the start."""
    stream.seek(0)
    start = stream.read(n_bytes)
    stream.seek(0)
    return start


def _read_rest(stream: IO[bytes]) -> bytes:
    """Return the rest of the stream. Raise `InputError` as soon as it passes the size limit."""
    content = io.BytesIO()
    while chunk := stream.read(2**24):
        check_bytes(content.tell() + len(chunk))
        content.write(chunk)
    return content.getvalue()


@dataclass
class Source:
    """An open, unpacked file, with the user's options for reading it.

    `name` is its path, for messages. `in_pieces` is true for rows to predict. A reader may then
    yield several sheets, and keeps the rows whose cells are all empty.
    """

    name: str
    stream: IO[bytes]
    options: TableOptions
    in_pieces: bool
    lone_headings: tuple[str, ...] = ()  # see `read_pieces`

    @cached_property
    def content(self) -> bytes:
        """The whole unpacked file. Reading it raises `InputError` if it is too large."""
        self.stream.seek(0)
        return _read_rest(self.stream)

    @cached_property
    def first_bytes(self) -> bytes:
        """The bytes by which the format and the encoding are recognised.

        They are all of a file that is read whole. Otherwise they are at most `_HEAD_BYTES`, cut
        between two characters.
        """
        if not self.in_pieces:
            return self.content
        head = _read_start(self.stream, _HEAD_BYTES)
        # A letter ends, in any encoding, before an ASCII byte at a multiple of four.
        ends = range(len(head) - 4, 0, -4) if len(head) == _HEAD_BYTES else ()
        return head[: next((end for end in ends if head[end] < 128), None)]

    @cached_property
    def encoding(self) -> str:
        """The encoding that `dataset.encoding` names, or else the one found from `first_bytes`."""
        return self.options.encoding or encoding_of(self.first_bytes)

    @property
    def guessed_encoding(self) -> str | None:
        """The encoding that was found, or None if it is UTF-8 or the user named one."""
        return None if self.options.encoding or self.encoding == "utf_8" else self.encoding

    @cached_property
    def first_text(self) -> str:
        """The start of the file as text, without any bytes that cannot be decoded."""
        start = self.first_bytes[:400_000].decode(self.encoding, errors="ignore")
        return unpadded(start)

    def text(self) -> str:
        """Decode the whole file, and remove byte-order marks and padding."""
        return unpadded(self.content.decode(self.encoding))

    def lines(self) -> IO[str]:
        """Return a text stream from the start of the file. It keeps line ends and padding."""
        self.stream.seek(0)
        return io.TextIOWrapper(self.stream, self.encoding, newline="")


def _may_be_a_table(member: zipfile.ZipInfo) -> bool:
    """Say whether a zip's member could be data: it is no folder, hidden file or documentation."""
    path = PurePosixPath(member.filename.lower())
    is_hidden = any(part.startswith((".", "__macosx")) for part in path.parts)
    describes = path.suffix in _DESCRIPTIONS or path.stem in ("readme", "license", "licence")
    return not (member.is_dir() or is_hidden or describes)


def _find_only_table(archive: zipfile.ZipFile) -> zipfile.ZipInfo:
    """Return the zip's one member that may be a table. Raise `InputError` for none or several."""
    tables = [member for member in archive.infolist() if _may_be_a_table(member)]
    if len(tables) != 1:
        names = listed(member.filename for member in tables or archive.infolist())
        raise InputError(f"a zip must hold one table, and this holds {names}. Unpack it.")
    return tables[0]


def _unpack(path: Path, stack: ExitStack, *, is_limited: bool) -> Any:
    """Open the file, undo any compression, and return the binary stream inside.

    A zip gives its one table. A workbook is a zip too, and stays one. `stack` closes all that is
    opened. With `is_limited`, a file beyond the size limit raises `InputError`, and one that cannot
    seek, such as a pipe, is read into memory.
    """
    stream: Any = stack.enter_context(path.open("rb"))
    if is_limited:
        check_bytes(path.stat().st_size)
        stream = stream if stream.seekable() else io.BytesIO(_read_rest(stream))
    for depth in range(_MOST_WRAPPERS):
        start = _read_start(stream, 8)
        if library := next((v for k, v in _COMPRESSIONS.items() if re.match(k, start)), None):
            stream = stack.enter_context(library.open(stream))
        elif start.startswith(ZIP):
            if depth:  # a zip is read from its end
                stream = io.BytesIO(_read_rest(stream))
            archive = stack.enter_context(zipfile.ZipFile(stream))
            if _WORKBOOK_PARTS.intersection(archive.namelist()):
                break
            table = _find_only_table(archive)
            check_bytes(table.file_size if is_limited else 0)
            stream = stack.enter_context(archive.open(table))
    return stream


@contextmanager
def open_source(path: Path, options: TableOptions, *, in_pieces: bool) -> Iterator[Source]:
    """Open the file as a `Source`, for the length of a `with` block.

    A failure to read it, here or within the block, becomes one `InputError` of the form "Cannot
    read PATH: reason."
    """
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
    except (*_READ_ERRORS, zipfile.BadZipFile) as error:
        problem = one_line(error)
    else:
        return
    raise InputError(f"Cannot read {path}: {problem.removesuffix('.')}.")
