"""Leave out what stands in a table and is no row of it: empty rows, repeated headers and notes."""

import re
from collections.abc import Sequence
from dataclasses import replace

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from ornc_bench.common.arrays import Array
from ornc_bench.tables.cells.dates import is_date
from ornc_bench.tables.cells.numbers import is_number
from ornc_bench.tables.formats.layout import COUNT_LINE
from ornc_bench.tables.sheet import RawColumn, Sheet, as_mask

TOTAL_WORD = (
    "(grand )?(total[set]?|totaal|total g[eé]n[eé]ral|sum|summ[ae]|s[ou]ma|somme|(ins)?gesamt"
    "|gesamt(summe|ergebnis)|razem|celkem|i alt|yhteensä|összesen|toplam|итого|всего"
    "|[合总總][计計]|합계)"
)
_NOTE_WORDS = re.compile(
    r"((sources?|notes?)\b|n ?=|\*|`{3}|\(?\d+ (rows?|records?)\b)", re.IGNORECASE
)


def is_total_word(cell: str) -> bool:
    return bool(re.fullmatch(TOTAL_WORD, cell.strip(" :"), re.IGNORECASE))


def _empty_among(rows: Array | None, columns: Sequence[RawColumn]) -> Array:
    """The rows, of those given or of all, that are empty in every one of the columns."""
    for column in columns:
        part = column if rows is None else column.take(rows)
        if part.text is None and part.numbers is not None:
            empty = np.flatnonzero(np.isnan(part.numbers))
        else:
            empty = np.flatnonzero(as_mask(part.cells().is_null()))
        rows = empty if rows is None else rows[empty]
        if not len(rows):
            break
    assert rows is not None
    return rows


def empty_rows(sheet: Sheet) -> Array:
    return _empty_among(None, sheet.columns[::-1])


def _lone_rows(sheet: Sheet) -> Array:
    """Those that are empty beyond the first column."""
    return _empty_among(None, sheet.columns[:0:-1])


def _is_empty(column: RawColumn) -> bool:
    if column.numbers is not None and not np.isnan(column.numbers).all():
        return False
    return bool((cells := column.cells()).null_count == len(cells))


def _repeated_headers(sheet: Sheet) -> Array:
    """Files that were joined end to end have them."""
    rows = None
    for column in (each for each in sheet.columns if each.name):
        if column.text is None or (rows is not None and not len(rows)):
            return np.empty(0, dtype=int)
        cells = column.text if rows is None else column.take(rows).cells()
        same = np.flatnonzero(as_mask(pc.equal(cells, column.name)))
        rows = same if rows is None else rows[same]
    return np.empty(0, dtype=int) if rows is None else rows


def _notes(sheet: Sheet, lone: Array) -> Array:
    """Of the rows with text in the first column alone: comments, and those below the table."""
    first = sheet.columns[0].take(lone).cells().to_pylist()
    below = lone == np.arange(sheet.n_rows - len(lone), sheet.n_rows)
    is_note = [
        text.startswith("#")
        or (
            is_below
            and not (is_number(text) or is_date(text))
            and (len(sheet.columns) > 2 or _NOTE_WORDS.match(text) is not None)
        )
        for text, is_below in zip(first, below, strict=True)
    ]
    return np.asarray(lone[np.array(is_note, dtype=bool)])


def _without_count_line(sheet: Sheet) -> Sheet:
    """scikit-learn's own CSV files begin with their numbers of rows and of features."""
    if sheet.n_header_rows or len(sheet.columns) < 3:
        return sheet
    first = [column.take(np.arange(1)).cells()[0].as_py() for column in sheet.columns[:2]]
    if first != [str(sheet.n_rows - 1), str(len(sheet.columns) - 1)]:
        return sheet
    return sheet.without(np.arange(1), COUNT_LINE)


def without_marked_rows(sheet: Sheet) -> Sheet:
    """Without the rows whose words show that they are no data. A row of gaps may well be data."""
    if len(sheet.columns) < 2 or not sheet.n_rows:
        return sheet
    lone = _lone_rows(sheet)
    texts = sheet.columns[0].take(lone).cells().fill_null("").to_pylist()
    is_note = [
        text.startswith(("# ", "```")) or bool(_NOTE_WORDS.match(text) and " " in text)
        for text in texts
    ]
    if len(rows := np.union1d(lone[np.array(is_note, dtype=bool)], _repeated_headers(sheet))):
        return sheet.without(rows, f"Left out notes and repeated headers: {sheet.where(rows)}.")
    return sheet


def _without_stray_rows(sheet: Sheet) -> Sheet:
    if len(sheet.columns) < 2 or not sheet.n_rows:
        return sheet
    sheet = sheet.without(empty_rows(sheet))
    if len(again := _repeated_headers(sheet)):
        sheet = sheet.without(again, f"Left out the header's repeats: {sheet.where(again)}.")
    if len(notes := _notes(sheet, _lone_rows(sheet))):
        sheet = sheet.without(notes, f"Left out notes that are no data: {sheet.where(notes)}.")
    return _without_count_line(sheet) if sheet.n_rows else sheet


def trimmed(sheet: Sheet) -> Sheet:
    """Without stray rows, and with a name for every column up to the last that is in use.

    Spacers before that one stay, since keys and new rows find a column by its place in the file.
    """
    used = {place: c for place, c in enumerate(sheet.columns) if c.name or not _is_empty(c)}
    sheet = _without_stray_rows(replace(sheet, columns=list(used.values())))
    used, places = dict(zip(used, sheet.columns, strict=True)), range(max(used, default=-1) + 1)
    spacer = RawColumn("", pa.nulls(sheet.n_rows, pa.string()))
    sheet = replace(sheet, columns=[used.get(place, spacer) for place in places])
    return replace(sheet, columns=sheet.named_columns(), spacers=frozenset(places).difference(used))
