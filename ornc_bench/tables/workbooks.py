"""Spreadsheets: xlsx, xls and ods."""

import io
import re
import zipfile
from collections.abc import Sequence
from datetime import UTC, date, datetime, time, timedelta
from decimal import Decimal
from numbers import Real
from typing import Any

import numpy as np
from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

from ornc_bench.errors import InputError, listed, suggestion
from ornc_bench.tables.layout import Row, find_layout, first_rows, layout_of_new_rows
from ornc_bench.tables.limits import check_cells
from ornc_bench.tables.options import TableOptions
from ornc_bench.tables.sheet import SPACES, RawColumn, Sheet, text_array
from ornc_bench.tables.text import folded
from ornc_bench.tables.unpacking import ZIP

_DAY = timedelta(days=1)
_FAR_CELL = re.compile(rb'<c r="([A-Z]{2,3})\d+"[^>]*(?<!/)>')  # beyond column Z, with a value
_CELL_WITH_VALUE = re.compile(rb'<c r="[A-Z]+(\d+)"[^>]*(?<!/)>')


def _check_extent(content: bytes) -> None:
    """The library reserves the whole rectangle, and one stray cell can make that billions."""
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        for name in (each for each in archive.namelist() if each.startswith("xl/worksheets/")):
            xml = archive.read(name)
            columns = {match[1] for match in _FAR_CELL.finditer(xml)}
            if columns:
                letters = max(columns, key=lambda each: (len(each), each))
                width = sum((letter - 64) * 26**power for power, letter in enumerate(letters[::-1]))
                check_cells(max(int(each[1]) for each in _CELL_WITH_VALUE.finditer(xml)), width)


def _as_text(cell: Any) -> str:
    if isinstance(cell, float) and cell.is_integer():
        return str(int(cell))
    return str(cell).strip(SPACES)


def _as_days(cell: Any) -> float:
    if isinstance(cell, date):
        moment = cell if isinstance(cell, datetime) else datetime.combine(cell, time())
        return (moment - datetime(1970, 1, 1, tzinfo=UTC if moment.tzinfo else None)) / _DAY
    if isinstance(cell, time):
        return _as_days(datetime.combine(date(1970, 1, 1), cell))
    return float(cell / _DAY)


def typed_column(cells: Sequence[Any], name: str, *other_names: str) -> RawColumn:
    """Of cells that each have their own type. The rarer of numbers and dates is kept as text."""
    kinds = set(map(type, cells))
    moments = {kind for kind in kinds if issubclass(kind, date | time | timedelta)}
    numerals = {kind for kind in kinds - {bool} if issubclass(kind, Real | Decimal)} - moments
    is_date = (
        2 * sum(type(c) in moments for c in cells)
        > sum(type(c) in moments | numerals for c in cells)
        if moments
        else False
    )
    typed, convert = (moments, _as_days) if is_date else (numerals, float)
    numbers = np.array([convert(cell) if type(cell) in typed else np.nan for cell in cells])
    text = text_array(None if type(c) in typed or c is None else _as_text(c) or None for c in cells)
    return RawColumn(
        name,
        text=None if typed and text.null_count == len(text) else text,
        numbers=numbers if typed else None,
        is_date=is_date,
        other_names=other_names,
    )


def _filled_rows(book: Any, name: str) -> list[tuple[int, list[Any]]]:
    sheet = book.get_sheet_by_name(name)
    if sheet.start is None:
        return []
    check_cells(sheet.height, sheet.width)
    rows = enumerate(sheet.to_python(), sheet.start[0] + 1)
    return [(number, cells) for number, cells in rows if any(map(_as_text, cells))]


def _chosen_sheet(
    book: Any, asked: str | int | None
) -> tuple[list[tuple[int, list[Any]]], list[str]]:
    sheets = [each for each in book.sheets_metadata if each.typ == SheetTypeEnum.WorkSheet]
    if asked is not None:
        names = [each.name for each in sheets]
        found = [name for name in names if folded(name) == folded(str(asked))]
        if not found and str(asked).isdecimal() and int(asked):
            found = names[int(asked) - 1 :]
        if not found:
            raise InputError(f"it has no sheet '{asked}'. {suggestion(str(asked), names)}")
        return _filled_rows(book, found[0]), []
    visible = (each.name for each in sheets if each.visible == SheetVisibleEnum.Visible)
    filled = {name: rows for name in visible if (rows := _filled_rows(book, name))}
    if len(filled) < 2:
        return next(iter(filled.values()), []), []
    name = max(filled, key=lambda name: len(filled[name]))
    sizes = listed(f"'{each}' ({len(rows)} rows)" for each, rows in filled.items())
    return filled[name], [
        f"Read the sheet '{name}', the longest of {sizes}. dataset.sheet chooses."
    ]


def _with_empty_rows(rows: list[tuple[int, list[Any]]]) -> list[tuple[int, list[Any]]]:
    filled, blank = dict(rows), [""] * len(rows[0][1])
    return [(number, filled.get(number, blank)) for number in range(rows[0][0], rows[-1][0] + 1)]


def read_workbook(
    source: str, content: bytes, options: TableOptions, *, keep_empty: bool = False
) -> Sheet:
    if content.startswith(ZIP):
        _check_extent(content)
    rows, notices = _chosen_sheet(
        CalamineWorkbook.from_filelike(io.BytesIO(content)), options.sheet
    )
    rows = _with_empty_rows(rows) if keep_empty and rows else rows
    sample = first_rows(Row(number, list(map(_as_text, cells))) for number, cells in rows)
    layout = (layout_of_new_rows if keep_empty else find_layout)(sample, options)
    numbers, body = zip(*(row for row in rows if row[0] >= layout.first_row), strict=True)
    columns = [
        typed_column(cells, *layout.names_of(place))
        for place, cells in enumerate(zip(*body, strict=True))
    ]
    return Sheet(
        source,
        columns,
        np.array(numbers),
        layout.n_header_rows,
        notices=(*notices, *layout.notices),
    )
