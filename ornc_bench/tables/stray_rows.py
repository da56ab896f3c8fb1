"""Leave out what stands in a table and is no part of it: notes, repeated headers and margins.

This comes right after a file is read, and before `totals.py`. A training table passes through
`trimmed`. New rows pass only through `without_stray_rows`, which keeps the empty rows.
"""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from ornc_bench.common.arrays import Array
from ornc_bench.tables.cells.dates import is_date
from ornc_bench.tables.cells.numbers import is_number
from ornc_bench.tables.sheet import RawColumn, Sheet, as_mask

COUNT_LINE = "Skipped the first row, which counts the others."
# How a footnote starts, as in "Source: ...", "n = 120", "* provisional" or "(35 rows)".
_NOTE_WORDS = re.compile(
    r"((sources?|notes?)\b|n ?=|\*|`{3}|\(?\d+ (rows?|records?)\b)", re.IGNORECASE
)
# A column with no heading is a margin, and no data, if it fills at most this share of the rows.
_MOST_STRAY_SHARE = 0.02


def _empty_in(columns: Sequence[RawColumn]) -> Array:
    """Return the indices of the rows that are empty in every one of the columns."""
    rows = None
    for column in columns:
        part = column if rows is None else column.take(rows)
        if part.text is None and part.numbers is not None:
            empty = np.flatnonzero(np.isnan(part.numbers))
        else:
            empty = np.flatnonzero(as_mask(part.cells().is_null()))
        if not len(rows := empty if rows is None else rows[empty]):
            break
    return np.empty(0, dtype=int) if rows is None else rows


def empty_rows(sheet: Sheet) -> Array:
    """Return the indices of the rows in which every cell is empty."""
    return _empty_in(sheet.columns[::-1])


def _repeated_headers(sheet: Sheet) -> Array:
    """Return the indices of the rows that repeat the header, as after joining files end to end."""
    rows = None
    for column in (each for each in sheet.columns if each.name):
        if column.text is None or (rows is not None and not len(rows)):
            return np.empty(0, dtype=int)
        cells = column.text if rows is None else column.take(rows).cells()
        same = np.flatnonzero(as_mask(pc.equal(cells, column.name)))
        rows = same if rows is None else rows[same]
    return np.empty(0, dtype=int) if rows is None else rows


def _find_notes(sheet: Sheet, may_be_data: Callable[[str], bool]) -> Array:
    """Return the indices of the rows that are comments or footnotes.

    Only a row that is empty beyond its first cell can be one. That cell is a note if it clearly
    starts like one, as "# draft" and "Source: WHO" do. Otherwise it is data if it is a number or a
    date, or if `may_be_data` says so. Any other text is a note if it starts with "#", or if it
    stands below all the data. In a table of two columns, the latter must also start like a note.
    """
    lone = _empty_in(sheet.columns[:0:-1])
    texts = sheet.columns[0].take(lone).cells().fill_null("").to_pylist()
    are_below = lone == np.arange(sheet.n_rows - len(lone), sheet.n_rows)

    def is_note(text: str, is_below: bool) -> bool:
        if text.startswith(("# ", "```")) or (_NOTE_WORDS.match(text) and " " in text):
            return True
        if not text or is_number(text) or is_date(text) or may_be_data(text):
            return False
        return text[0] == "#" or (
            is_below and bool(len(sheet.columns) > 2 or _NOTE_WORDS.match(text))
        )

    return np.asarray(lone[np.array(list(map(is_note, texts, are_below)), dtype=bool)])


def without_stray_rows(sheet: Sheet, may_be_data: Callable[[str], bool] = lambda _: False) -> Sheet:
    """Return the sheet without its notes and repeated headers, and with notices that say so.

    A new row may have nothing but its first cell, and so look like a note. `may_be_data` gets the
    text of such a cell, and can vouch for it. A sheet of one column is returned as it is.
    """
    if len(sheet.columns) < 2 or not sheet.n_rows:
        return sheet
    if len(again := _repeated_headers(sheet)):
        sheet = sheet.without(again, f"Left out the header's repeats: {sheet.where(again)}.")
    if len(notes := _find_notes(sheet, may_be_data)):
        sheet = sheet.without(notes, f"Left out notes that are no data: {sheet.where(notes)}.")
    return sheet


def _without_count_line(sheet: Sheet) -> Sheet:
    """Drop the first row if it counts the rows and features, as in scikit-learn's own CSV files."""
    if sheet.n_header_rows or len(sheet.columns) < 3 or not sheet.n_rows:
        return sheet
    first = [column.take(np.arange(1)).cells()[0].as_py() for column in sheet.columns[:2]]
    is_count = first == [str(sheet.n_rows - 1), str(len(sheet.columns) - 1)]
    return sheet.without(np.arange(1), COUNT_LINE) if is_count else sheet


def trimmed(sheet: Sheet) -> Sheet:
    """Return a training table without its stray rows and cells, and with every column named.

    Empty rows, notes and repeated headers go. So does a column with no heading and hardly any
    cells. If that stands before the last column in use, an empty *spacer* takes its place, since
    keys and new rows find a column by its place.
    """
    used, stray = dict(enumerate(sheet.columns)), []
    allowed = max(1, _MOST_STRAY_SHARE * sheet.n_rows) if sheet.n_header_rows else 0
    for place in (place for place, column in enumerate(sheet.columns) if not column.name):
        filled = np.flatnonzero(as_mask(used[place].cells().is_valid()))
        if len(filled) <= (allowed if place else 0):
            stray += filled.tolist()
            del used[place]
    notices = (
        [f"Left out stray cells with no heading: {sheet.where(np.sort(stray), 'cell')}."]
        if stray
        else []
    )
    sheet = replace(sheet, columns=list(used.values()))
    sheet = sheet.without(empty_rows(sheet) if len(used) > 1 else np.empty(0), *notices)
    sheet = _without_count_line(without_stray_rows(sheet))
    used, places = dict(zip(used, sheet.columns, strict=True)), range(max(used, default=-1) + 1)
    spacer = RawColumn("", pa.nulls(sheet.n_rows, pa.string()))
    sheet = replace(sheet, columns=[used.get(place, spacer) for place in places])
    return replace(sheet, columns=sheet.named_columns(), spacers=frozenset(places).difference(used))
