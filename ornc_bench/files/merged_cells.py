"""A merged cell shows its value in every place that it covers, and stores it in the first."""

import io
import zipfile
from collections.abc import Iterable, Iterator, Mapping
from itertools import pairwise
from typing import Any
from xml.etree import ElementTree

from ornc_bench.files.unpacking import ZIP

Range = tuple[tuple[int, int], tuple[int, int]]  # the first and last (row, column), from 0
_TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"


def _count(element: ElementTree.Element, what: str) -> int:
    return int(element.get(f"{_TABLE}number-{what}", 1))


def _ranges_in_ods(xml: bytes, name: str) -> Iterator[Range]:
    tables = ElementTree.fromstring(xml).iter(f"{_TABLE}table")
    table, top = next(each for each in tables if each.get(f"{_TABLE}name") == name), 0
    for row in table.iter(f"{_TABLE}table-row"):
        left = 0
        for cell, beside in pairwise([*row, row]):
            # pandas writes a width also for a cell that covers none beside it.
            is_wide = beside.tag == f"{_TABLE}covered-table-cell"
            height = _count(cell, "rows-spanned")
            width = _count(cell, "columns-spanned") if is_wide else 1
            if height * width > 1:
                yield (top, left), (top + height - 1, left + width - 1)
            left += _count(cell, "columns-repeated")
        top += _count(row, "rows-repeated")


def merged_ranges(sheet: Any, content: bytes) -> list[Range]:
    """Of a sheet of the workbook `content`. The library knows those of xlsx and xls."""
    if (known := sheet.merged_cell_ranges) is not None or not content.startswith(ZIP):
        return known or []
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        xml = archive.read("content.xml") if "content.xml" in archive.namelist() else b""
    return list(_ranges_in_ods(xml, sheet.name)) if b"-spanned" in xml else []


def fill_merged_cells(rows: Mapping[int, list[Any]], margin: int, ranges: Iterable[Range]) -> None:
    """`rows` are the rows of data by their place in the sheet, and start at column `margin`."""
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
