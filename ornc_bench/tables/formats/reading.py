"""Read a file of any known format. Its content says which, so a wrong extension does no harm.

A format's library is imported only when a file needs it, since each slows the start.
"""

import codecs
import io
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import IO

import numpy as np

from ornc_bench.common.errors import InputError
from ornc_bench.common.text import folded
from ornc_bench.tables.formats import statistical, weka
from ornc_bench.tables.formats.delimited import DelimitedReader
from ornc_bench.tables.formats.dialects import lines_of
from ornc_bench.tables.formats.encodings import encoding_of, unpadded
from ornc_bench.tables.formats.opening import ZIP, open_unpacked, read_rest, read_start
from ornc_bench.tables.formats.parquet import read_parquet, read_parquet_pieces
from ornc_bench.tables.formats.workbooks import read_workbook
from ornc_bench.tables.options import TableOptions
from ornc_bench.tables.sheet import Sheet
from ornc_bench.tables.stray_rows import without_marked_rows

_HEAD_BYTES = 2**22  # they tell the format and the encoding of a file that is read in pieces
_CELLS_AT_ONCE, _FEWEST_ROWS = 400_000, 1000
_UNKNOWN = (
    "its format is not known. The known ones are CSV, TSV and other delimited text, ARFF, LIBSVM, "
    "xlsx, xls, ods, Parquet, Stata, SPSS and SAS, each also in a gzip or a zip."
)
_PARQUET, _XLS, _SPSS = b"PAR1\x15", b"\xd0\xcf\x11\xe0", (b"$FL2", b"$FL3")
_XPORT, _SAS7BDAT = b"HEADER RECORD*******LIB", bytes(12) + b"\xc2\xea\x81\x60"
_STATA = re.compile(rb"<stata_dta>|[\x66-\x73][\x01\x02]\x01")
_ARFF = re.compile(r"^\s*@attribute\s", re.IGNORECASE | re.MULTILINE)
_LIBSVM = re.compile(
    r"(?:#.*\n|[-+\d.]+[ \r]*\n)*[-+\d.e]+(?:[ \t]+(?:qid|\d+):[-+\d.eE]+)+\s*(#|\n|$)"
)
_DOCUMENT = re.compile(r"""\s*(\{\s*"|\[\s*[\[{]|<[?!a-zA-Z][^,;\t\n]*>|%PDF)""")
_CONTROLS = re.compile(rb"[\x01-\x08\x0e-\x19]")


def _rows_at_once(n_columns: int) -> int:
    return max(_CELLS_AT_ONCE // max(n_columns, 4), _FEWEST_ROWS)


def _check_not_unmarked_utf_16(content: bytes, options: TableOptions) -> None:
    """Latin letters are right once their NULs are dropped as padding. Others would be garbled."""
    if options.encoding or content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return
    for name, high in (("utf-16-le", 1), ("utf-16-be", 0)):
        lower, upper = content[1 - high : 2000 : 2], content[high:2000:2]
        is_utf_16 = upper.count(0) > max(len(upper) / 10, 10 * lower.count(0))
        if is_utf_16 and content[high::2].strip(b"\0"):
            raise InputError(f"it is UTF-16 with no byte-order mark. Set dataset.encoding={name}.")


def _decode(content: bytes, options: TableOptions) -> tuple[str, str]:
    """Return the text and its encoding, or refuse what is neither a table nor text."""
    _check_not_unmarked_utf_16(content, options)
    try:
        encoding = options.encoding or encoding_of(content)
    except InputError:
        if _CONTROLS.search(content[:2000]):
            raise InputError(_UNKNOWN) from None
        raise
    text = unpadded(content.decode(encoding))
    n_controls = len(_CONTROLS.findall(text[:2000].encode(errors="replace")))
    if n_controls > 2 or _DOCUMENT.match(text[:200_000]):
        raise InputError(_UNKNOWN)
    return text, encoding


@contextmanager
def _reporting_damage() -> Iterator[None]:
    try:
        yield
    except (InputError, MemoryError):
        raise
    except Exception as error:  # on a damaged file, the libraries raise errors of every kind
        raise InputError(f"it is damaged ({str(error) or type(error).__name__})") from None


class _File:
    """An open file. That of new rows keeps its empty rows, and is read in pieces if it can be."""

    def __init__(
        self, source: str, stream: IO[bytes], options: TableOptions, *, is_new: bool
    ) -> None:
        self._source, self._stream, self._options, self._is_new = source, stream, options, is_new
        self._start = self._read_head() if is_new else read_rest(stream)

    def _read_head(self) -> bytes:
        """Stop where a letter ends in any encoding: before an ASCII byte at a multiple of four."""
        head = read_start(self._stream, _HEAD_BYTES)
        ends = range(len(head) - 4, 0, -4) if len(head) == _HEAD_BYTES else ()
        return head[: next((end for end in ends if head[end] < 128), None)]

    def _content(self) -> bytes:
        return read_rest(self._stream) if self._is_new else self._start

    def _read_binary(self) -> Sheet | None:
        source, start, options = self._source, self._start, self._options
        if start.startswith((ZIP, _XLS)):
            return read_workbook(source, self._content(), options, keep_empty=self._is_new)
        if start.startswith(_PARQUET):
            return read_parquet(source, self._content())
        if start.startswith(_SPSS):
            return statistical.read_spss(source, self._content())
        if start.startswith(_XPORT):
            return statistical.read_xport(source, self._content(), options.encoding)
        if start.startswith(_SAS7BDAT):
            return statistical.read_sas7bdat(source, self._content())
        return statistical.read_stata(source, self._content()) if _STATA.match(start) else None

    def _cut(self, sheet: Sheet) -> Iterator[Sheet]:
        """Cut new rows that had to be read whole into pieces, which are predicted in turn."""
        if not self._is_new:
            yield sheet
            return
        sheet, step = without_marked_rows(sheet), _rows_at_once(len(sheet.columns))
        for start in range(0, sheet.n_rows, step):
            yield sheet.take(np.arange(start, min(start + step, sheet.n_rows)))

    def sheets(self, lone_names: Sequence[str] = (), lone_separator: str = ",") -> Iterator[Sheet]:
        """Recognise the format, and yield the table: as one sheet, or new rows in pieces."""
        source, options = self._source, self._options
        if options.sheet is not None and not self._start.startswith((ZIP, _XLS)):
            raise InputError("dataset.sheet is set, but this is no workbook.")
        with _reporting_damage():
            if self._is_new and self._start.startswith(_PARQUET):
                yield from read_parquet_pieces(source, self._stream, options, _rows_at_once)
                return
            sheet = self._read_binary()
        if sheet is not None:
            yield from self._cut(sheet)
            return
        text, encoding = _decode(self._start, options)
        is_arff = _ARFF.search(head := text[:200_000])
        if is_arff or _LIBSVM.match(head):
            text = _decode(self._content(), options)[0] if self._is_new else text
            yield from self._cut((weka.read_arff if is_arff else weka.read_libsvm)(source, text))
        elif self._is_new:
            first_line = folded(next(lines_of(head), "").strip('"\n'))
            if options.separator is None and first_line in map(folded, lone_names):
                options = replace(options, separator=lone_separator)
            del text
            with io.TextIOWrapper(self._stream, encoding, newline="") as lines:
                reader = DelimitedReader(source, options, keep_empty=True)
                yield from map(without_marked_rows, reader.read_pieces(lines))
        else:
            yield DelimitedReader(source, options).read(text, self._start)


def read_sheet(path: Path, options: TableOptions) -> Sheet:
    """Read a whole file."""
    with open_unpacked(path, is_limited=True) as stream:
        (sheet,) = _File(str(path), stream, options, is_new=False).sheets()
    return sheet


def read_pieces(
    path: Path, options: TableOptions, names: Sequence[str], separator: str | None
) -> Iterator[Sheet]:
    """Read a file of new rows as consecutive sheets, in which a row of empty cells stays a row.

    Of delimited text and Parquet, only one piece is in memory at a time. Text of a single column
    shows no separator, so it gets the given one if its heading is among the `names`.
    """
    with open_unpacked(path, is_limited=False) as stream:
        yield from _File(str(path), stream, options, is_new=True).sheets(names, separator or ",")
