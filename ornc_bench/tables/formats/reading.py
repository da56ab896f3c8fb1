"""The registry of formats, and the two ways to read a file: whole, or in pieces.

A table to train on is read whole, by `read_sheet`. Rows to predict are read by `read_pieces`.

A format is recognised by the file's first bytes, so a wrong extension does no harm. To add one,
write a function from a `Source` to its sheets, and give it an entry in `FORMATS`. Import its
library inside that function, since each import slows the start.
"""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import numpy as np

from ornc_bench.common.errors import InputError, listed
from ornc_bench.tables.formats import arrow, delimited, r_data, statistical, weka, workbooks
from ornc_bench.tables.formats.source import Source, open_source, rows_at_once
from ornc_bench.tables.options import TableOptions
from ornc_bench.tables.sheet import Sheet


class Format(NamedTuple):
    """A file format: how to recognise it, and the function that reads it."""

    name: str  # as an error message lists it
    start: bytes | str  # a pattern for the file's first bytes, or for the start of its text
    read: Callable[[Source], Iterable[Sheet]]  # gives one sheet, or several in pieces
    holds_several_tables: bool = False  # of which `dataset.sheet` chooses one

    def matches(self, source: Source) -> bool:
        """Say whether the file starts as this format does."""
        if isinstance(self.start, bytes):
            return bool(re.match(self.start, source.first_bytes))
        return bool(re.match(self.start, source.first_text))


_LIBSVM = r"(?:#.*\n|[-+\d.]+[ \r]*\n)*[-+\d.e]+(?:[ \t]+(?:qid|\d+):[-+\d.eE]+)+\s*(#|\n|$)"
_DOCUMENT = r"""\s*(\{\s*"|\[\s*[\[{]|<[?!a-zA-Z][^,;\t\n]*>|%PDF)"""  # JSON, HTML, XML or PDF

# The first that matches reads the file.
FORMATS = (
    Format("xlsx, xls, ods", rb"PK\x03\x04|\xd0\xcf\x11\xe0", workbooks.read_workbook, True),
    Format("Parquet", rb"PAR1\x15", arrow.read_parquet),
    Format("Feather", rb"ARROW1\0|FEA1", arrow.read_feather),
    Format("rds, RData", rb"X\n\0\0\0|RD[XA][23]\n|A\r?\n[23]\r?\n\d{6}", r_data.read_r_data, True),
    Format("Stata", rb"<stata_dta>|[\x66-\x73][\x01\x02]\x01", statistical.read_stata),
    Format("SPSS", rb"\$FL[23]", statistical.read_spss),
    Format("SAS transport", rb"HEADER RECORD\*{7}LIB", statistical.read_xport),
    Format("sas7bdat", rb"\0{12}\xc2\xea\x81\x60", statistical.read_sas7bdat),
    Format("JSON Lines", r'\s*\{\s*".*\}\s*(\n|$)', arrow.read_json_lines),
    Format("ARFF", r"(?ims).*?^[ \t]*@attribute\s", weka.read_arff),
    Format("LIBSVM", _LIBSVM, weka.read_libsvm),
    Format("CSV and other delimited text", f"(?!{_DOCUMENT})", delimited.read_delimited),
)
_CONTROL_CHARACTERS = re.compile(rb"[\x01-\x08\x0e-\x19]")  # a sign that a file is not text


def _find_format(source: Source) -> Format:
    """Return the first of `FORMATS` that the file matches, or raise `InputError` if none does.

    The text formats come last, and are not tried on a binary file.
    """
    for each in FORMATS:
        if isinstance(each.start, str) and _is_binary(source):
            break
        if each.matches(source):
            return each
    raise InputError(
        f"its format is not known. The known ones are {listed(each.name for each in FORMATS)}. "
        "Each may be compressed. If it is text, set dataset.encoding."
    )


def _is_binary(source: Source) -> bool:
    """Say whether the file's start has more than two control characters, and so is not text.

    The start is decoded first if it can be, since UTF-16 has such bytes within ordinary letters.
    """
    try:
        start = source.first_text[:2000].encode(errors="replace")
    except InputError:
        start = source.first_bytes[:2000]
    return len(_CONTROL_CHARACTERS.findall(start)) > 2


def _read_sheets(source: Source) -> Iterator[Sheet]:
    """Find the file's format, and yield the sheets that its reader gives.

    A sheet of a text format records the encoding, if that was guessed. An unexpected error of the
    reader becomes an `InputError` that calls the file damaged. `dataset.sheet` is refused for a
    format that holds only one table.
    """
    found = _find_format(source)
    if source.options.sheet is not None and not found.holds_several_tables:
        raise InputError("dataset.sheet is set, but this is no workbook.")
    encoding = source.guessed_encoding if isinstance(found.start, str) else None
    try:
        yield from (replace(sheet, guessed_encoding=encoding) for sheet in found.read(source))
    except (InputError, MemoryError, UnicodeError):
        raise
    except Exception as error:  # on a damaged file, the libraries raise errors of every kind
        raise InputError(f"it is damaged ({str(error) or type(error).__name__})") from None


def read_sheet(path: Path, options: TableOptions) -> Sheet:
    """Read a whole file of any known format as one sheet, or raise `InputError` with the reason."""
    with open_source(path, options, in_pieces=False) as source:
        (sheet,) = _read_sheets(source)
    return sheet


def read_pieces(
    path: Path, options: TableOptions, lone_headings: Iterable[str] = ()
) -> Iterator[Sheet]:
    """Yield a file of rows to predict as consecutive sheets, the pieces.

    A row of empty cells stays a row. Of delimited text, JSON Lines, Parquet and Feather, only one
    piece is in memory at a time. Other formats are read whole, and then cut.

    If the first line of delimited text is one of the `lone_headings`, the file is taken as that
    single column, so that a comma in a cell does not split it.
    """
    with open_source(path, options, in_pieces=True) as source:
        source.lone_headings = tuple(lone_headings)
        for sheet in _read_sheets(source):
            step = rows_at_once(len(sheet.columns))
            if sheet.n_rows <= 2 * step:
                yield sheet
                continue
            for start in range(0, sheet.n_rows, step):
                yield sheet.take(np.arange(start, min(start + step, sheet.n_rows)))
