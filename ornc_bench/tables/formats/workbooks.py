"""Read one sheet of a spreadsheet (xlsx, xls or ods) with the library python-calamine.

`reading.py` calls `read_workbook`, which chooses the sheet, finds its header with `layout.py` and
fills in its merged cells. Numbers and dates keep the types that the workbook gave them. The reader
of R's files shares `choose_table`.
"""

import io
import os
import re
import zipfile
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from datetime import date, time, timedelta
from functools import cache
from itertools import pairwise
from typing import Any
from xml.etree import ElementTree

import numpy as np
import pandas as pd

from ornc_bench.common.errors import InputError, listed, suggestion
from ornc_bench.common.text import folded
from ornc_bench.tables.cells.dates import as_days
from ornc_bench.tables.formats.frames import as_text, typed_column
from ornc_bench.tables.formats.layout import EMPTY, Row, find_layout, first_rows
from ornc_bench.tables.formats.limits import check_bytes, check_cells
from ornc_bench.tables.formats.source import ZIP, Source
from ornc_bench.tables.sheet import Sheet

_DAY = timedelta(days=1)
_LONG_TIME = re.compile(r"-?P(\d+D)?T\d+H\d+M[\d.]+S")  # as an ods has 24 hours or more
_FAR_CELL = re.compile(rb'<c r="([A-Z]{2,3})\d+"[^>]*(?<!/)>')  # beyond column Z, with a value
_CELL_WITH_VALUE = re.compile(rb'<c r="[A-Z]+(\d+)"[^>]*(?<!/)>')  # captures its row's number
Range = tuple[tuple[int, int], tuple[int, int]]  # the first and last (row, column), from 0
_ODS_CELLS = "content.xml"  # the member of an ods that holds its cells
_TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"  # the XML namespace of its tables


def _check_extent(content: bytes) -> None:
    """Raise `InputError` if a zipped workbook is too large, before the library opens it.

    The unpacked size is checked, and so is the rectangle of each xlsx sheet that goes beyond column
    Z. The library reserves that whole rectangle, and one stray cell can make it billions of cells.
    """
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        check_bytes(sum(member.file_size for member in archive.infolist()))
        for name in (each for each in archive.namelist() if each.startswith("xl/worksheets/")):
            xml = archive.read(name)
            columns = {match[1] for match in _FAR_CELL.finditer(xml)}
            if columns:
                letters = max(columns, key=lambda each: (len(each), each))
                width = sum((letter - 64) * 26**power for power, letter in enumerate(letters[::-1]))
                check_cells(max(int(each[1]) for each in _CELL_WITH_VALUE.finditer(xml)), width)


def _with_durations(cells: Sequence[Any]) -> Sequence[Any]:
    """Return a column's cells, with its times of 24 hours or more turned into durations.

    The library gives such a time as text, or as a date in the calendar's first years: 36:00 comes
    as noon on 1 January 1900. Dates are converted only if none is later than 1900, or than 1909 in
    a column that also has times of day.
    """
    kinds = set(map(type, cells))
    if str in kinds:
        cells = [
            pd.Timedelta(cell) if isinstance(cell, str) and _LONG_TIME.fullmatch(cell) else cell
            for cell in cells
        ]
    years = {cell.year for cell in cells if isinstance(cell, date)} if kinds - {float} else set()
    if not years or max(years) > (1909 if time in kinds else 1900):
        return cells
    # The calendar starts in 1904 on old Macs. The other has a 29 February 1900.
    start, march = as_days(date(1904 if min(years) == 1904 else 1900, 1, 1)), date(1900, 3, 1)

    def duration(cell: date) -> timedelta:
        days = as_days(cell)
        return _DAY * (days - start + (min(years) != 1904) * (1 + (days >= as_days(march))))

    return [duration(cell) if isinstance(cell, date) else cell for cell in cells]


@contextmanager
def _stderr_silenced() -> Iterator[None]:
    """Discard what is written to standard error within a `with` block, even by native code."""
    kept = os.dup(2)
    try:
        with open(os.devnull, "wb") as nowhere:  # noqa: PTH123
            os.dup2(nowhere.fileno(), 2)
        yield
    finally:
        os.dup2(kept, 2)
        os.close(kept)


def _all_rows(sheet: Any) -> list[list[Any]]:
    """Return the cells of every row of the library's sheet, from row 1.

    On a date far out of range, the library prints a backtrace and panics. The backtrace is hidden,
    and an `InputError` names the row.
    """
    rows: list[list[Any]] = []
    try:
        with _stderr_silenced():
            rows.extend(sheet.iter_rows())
    except BaseException as error:
        if type(error).__name__ != "PanicException":  # which cannot be imported
            raise
        raise InputError(
            f"row {len(rows) + 1} of the sheet '{sheet.name}' has a date or a time that is out of "
            "range. Correct it, or format its cell as a number."
        ) from None
    return rows


def _filled_rows(sheet: Any) -> list[tuple[int, list[Any]]]:
    """Return the number, from 1, and the cells of each row that is not empty.

    Raise `InputError` if the sheet is too large.
    """
    if sheet.start is None:
        return []
    check_cells(sheet.height, sheet.width)
    rows = enumerate(_all_rows(sheet), 1)
    return [(number, cells) for number, cells in rows if any(map(as_text, cells))]


def choose_table(
    names: Sequence[str], asked: str | int | None, count_rows: Callable[[], Mapping[str, int]]
) -> tuple[str, list[str]]:
    """Choose one of a file's tables, and return its name and a list of notices.

    `asked` is `dataset.sheet`: one of the `names`, or a position among them from 1. If it is None,
    the table with the most rows is chosen, with a notice if others have rows too. Only then is
    `count_rows` called, for the number of rows of each table that may be chosen.

    Raise `InputError` if the table asked for does not exist, or if all are empty.
    """
    if asked is not None:
        found = [name for name in names if folded(name) == folded(str(asked))]
        if not found and str(asked).isdecimal() and int(asked):
            found = list(names[int(asked) - 1 :])
        if not found:
            raise InputError(f"it has no sheet '{asked}'. {suggestion(str(asked), names)}")
        return found[0], []
    if not (sizes := {name: size for name, size in count_rows().items() if size}):
        raise InputError(EMPTY)
    longest = max(sizes, key=sizes.__getitem__)
    each = listed(f"'{name}' ({size} rows)" for name, size in sizes.items())
    notice = f"Read the sheet '{longest}', the longest of {each}. dataset.sheet chooses."
    return longest, [notice] if len(sizes) > 1 else []


def _chosen_sheet(source: Source) -> tuple[Any, list[tuple[int, list[Any]]], list[str]]:
    """Open the workbook, and return the sheet to read, its `_filled_rows` and any notices.

    A hidden sheet is read only if `dataset.sheet` asks for it.
    """
    from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    book = CalamineWorkbook.from_filelike(io.BytesIO(source.content))
    sheets = [each for each in book.sheets_metadata if each.typ == SheetTypeEnum.WorkSheet]
    visible = [each.name for each in sheets if each.visible == SheetVisibleEnum.Visible]

    @cache
    def read(name: str) -> tuple[Any, list[tuple[int, list[Any]]]]:
        sheet = book.get_sheet_by_name(name, load_merged_cells=not _is_ods(source.content))
        return sheet, _filled_rows(sheet)

    name, notices = choose_table(
        [each.name for each in sheets],
        source.options.sheet,
        lambda: {name: len(read(name)[1]) for name in visible},
    )
    return *read(name), notices


def _with_empty_rows(rows: list[tuple[int, list[Any]]]) -> list[tuple[int, list[Any]]]:
    """Put a row of empty cells back at each number that is missing between these numbered rows."""
    filled, blank = dict(rows), [""] * len(rows[0][1])
    return [(number, filled.get(number, blank)) for number in range(rows[0][0], rows[-1][0] + 1)]


def _ods_count(element: ElementTree.Element, what: str) -> int:
    """Return an ods element's attribute `number-<what>`, such as "rows-spanned", or else 1."""
    return int(element.get(f"{_TABLE}number-{what}", 1))


def _ranges_in_ods(xml: bytes, name: str) -> Iterator[Range]:
    """Yield the ranges of merged cells in the sheet `name`, from the content.xml of an ods."""
    tables = ElementTree.fromstring(xml).iter(f"{_TABLE}table")
    table, top = next(each for each in tables if each.get(f"{_TABLE}name") == name), 0
    for row in table.iter(f"{_TABLE}table-row"):
        left = 0
        for cell, beside in pairwise([*row, row]):
            # pandas writes a width also for a cell that covers none beside it.
            is_wide = beside.tag == f"{_TABLE}covered-table-cell"
            height = _ods_count(cell, "rows-spanned")
            width = _ods_count(cell, "columns-spanned") if is_wide else 1
            if height * width > 1:
                yield (top, left), (top + height - 1, left + width - 1)
            left += _ods_count(cell, "columns-repeated")
        top += _ods_count(row, "rows-repeated")


def _is_ods(content: bytes) -> bool:
    return content.startswith(ZIP) and zipfile.Path(io.BytesIO(content), _ODS_CELLS).exists()


def _merged_ranges(sheet: Any, content: bytes) -> list[Range]:
    """List a sheet's merged cells. The library cannot for an ods, so those are read here."""
    if not _is_ods(content):
        return list(sheet.merged_cell_ranges)
    xml = zipfile.Path(io.BytesIO(content), _ODS_CELLS).read_bytes()
    return list(_ranges_in_ods(xml, sheet.name)) if b"-spanned" in xml else []


def _fill_merged_cells(rows: Mapping[int, list[Any]], margin: int, ranges: Iterable[Range]) -> None:
    """Copy the value of each merged range into all the cells that it covers, in place.

    `rows` holds the rows of data by their position in the sheet, from 0, and each starts at the
    sheet's column `margin`. A range that starts outside them is skipped. So is a text that spans
    several columns with nothing to its left, which is a note or the label of a total.
    """
    last = max(rows, default=0)
    for (top, left), (bottom, right) in ranges:
        if top not in rows or not 0 <= (first := left - margin) < len(rows[top]):
            continue
        value = rows[top][first]
        if right > left and isinstance(value, str) and not any(rows[top][:first]):
            continue  # a note, or the label of a total
        for cells in filter(None, map(rows.get, range(top, min(bottom, last) + 1))):
            if cells is not rows[top] and cells[first] != "":
                break  # pandas overstates the height, too
            covered = slice(first, right - margin + 1)
            cells[covered] = [value] * len(cells[covered])


def read_workbook(source: Source) -> Iterator[Sheet]:
    """Yield the chosen sheet of a workbook as one `Sheet`, without its titles and header rows.

    For rows to predict, the empty rows between others are kept.
    """
    content, options, keep_empty = source.content, source.options, source.in_pieces
    if content.startswith(ZIP):
        _check_extent(content)
    sheet, filled, notices = _chosen_sheet(source)
    rows = _with_empty_rows(filled) if keep_empty and filled else filled
    sample = first_rows(Row(number, list(map(as_text, cells))) for number, cells in rows)
    layout = find_layout(sample, options, keep_empty=keep_empty)
    data = {number - 1: cells for number, cells in filled if number >= layout.first_row}
    _fill_merged_cells(data, sheet.start[1], _merged_ranges(sheet, content))
    numbers, body = zip(*(row for row in rows if row[0] >= layout.first_row), strict=True)
    columns = [
        typed_column(_with_durations(cells), is_declared=False) for cells in zip(*body, strict=True)
    ]
    yield Sheet(
        source.name,
        layout.name_columns(columns),
        np.array(numbers),
        layout.n_header_rows,
        notices=(*notices, *layout.notices),
    )
