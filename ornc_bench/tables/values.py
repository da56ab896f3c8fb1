"""Decide whether a column holds numbers, dates or text, and read it as that."""

from collections.abc import Collection
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field, replace

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from ornc_bench.arrays import Array, rows_or_none
from ornc_bench.errors import listed
from ornc_bench.tables.advice import quoted
from ornc_bench.tables.dates import (
    are_labels,
    could_start_with_year,
    read_dates,
    share_of_dates,
    were_swapped,
)
from ornc_bench.tables.decimal_marks import decimal_mark
from ornc_bench.tables.missing import USUAL_WORDS, MissingValues, without_words
from ornc_bench.tables.numbers import Amounts, written_amounts
from ornc_bench.tables.options import TableOptions
from ornc_bench.tables.schema import Kind
from ornc_bench.tables.sheet import RawColumn, Sheet, TextArray, as_mask, in_one_piece

_FEW_LEVELS = 20  # so few that "1st" and "2nd" are levels, and not amounts in different units
_SAMPLE = 1000
_NO_ROWS = np.empty(0, dtype=int)


@dataclass(frozen=True)
class Values:
    """A column as it was understood. `numbers` is None for text, and NaN where one is missing."""

    column: RawColumn  # with `dataset.missing` taken out
    kind: Kind
    numbers: Array | None = None
    unit: str = ""
    words: Array = field(default_factory=lambda: _NO_ROWS)  # rows that are unlike the others
    problem: str = ""
    notice: str = ""
    decimal: str | None = None  # the mark, if its cells show it
    day_first: bool | None = None  # likewise

    def take(self, rows: Array) -> "Values":
        return Values(self.column.take(rows), self.kind, rows_or_none(self.numbers, rows))

    def taken_literally(self) -> "Values":
        """So that a word such as "NA" is no gap."""
        return replace(self, column=replace(self.column, is_declared_text=True))

    def cells(self) -> TextArray:
        return present_cells(self.column)

    def distinct(self) -> tuple[list[str], Array]:
        """The texts in the order of their first rows, and each row's place among them or -1."""
        column = self.column
        raw = pc.dictionary_encode(
            in_one_piece(column.text if column.numbers is None else column.cells())
        )
        # Trimming the few that differ is quicker than trimming every row.
        clean = pc.dictionary_encode(
            present_cells(replace(column, text=raw.dictionary, numbers=None))
        )
        places = np.append(clean.indices.fill_null(-1).to_numpy(), -1)
        return clean.dictionary.to_pylist(), places[raw.indices.fill_null(-1).to_numpy()]


def present_cells(column: RawColumn) -> TextArray:
    cells = column.cells()
    return cells if column.is_declared_text else without_words(cells, USUAL_WORDS)


def _is_plainly_text(column: RawColumn) -> bool:
    """By rows from all over it, which saves several passes over a long column."""
    assert column.text is not None
    rows = np.arange(0, len(column.text), 1 + len(column.text) // _SAMPLE)
    sample = present_cells(column.take(rows)).drop_null()
    has_digits = pc.any(pc.match_substring_regex(sample, r"[\d\x{ff10}-\x{ff19}]")).as_py()
    return 2 * len(sample) > len(rows) and not has_digits


@dataclass(frozen=True)
class _Written:
    """A column's cells that are text, with what they would be as amounts."""

    cells: TextArray
    amounts: Amounts

    @classmethod
    def of(cls, column: RawColumn) -> "_Written | None":
        if column.text is None or column.levels is not None:
            return None
        guessed = replace(column, numbers=None, is_declared_text=False)
        if column.numbers is None and _is_plainly_text(guessed):
            return None
        cells = present_cells(guessed)
        return cls(cells, written_amounts(cells))

    @property
    def is_numeric(self) -> bool:
        n_present = len(self.cells) - self.cells.null_count
        return bool(2 * np.count_nonzero(self.amounts.readable) >= n_present)


def _are_whole(numbers: Array) -> bool:
    return not (np.nan_to_num(numbers) % 1).any()


def _are_codes(cells: TextArray, numbers: Array) -> bool:
    """Digits that a format calls text. If nearly all differ, they can only serve as numbers."""
    n_distinct = pc.count_distinct(cells).as_py()
    repeat = n_distinct <= max(_FEW_LEVELS, 0.9 * (len(cells) - cells.null_count))
    is_padded = pc.any(pc.match_substring_regex(cells, r"^0\d")).as_py()
    return _are_whole(numbers) and bool(repeat or is_padded)


def _with_units(numbers: Array, written: _Written) -> tuple[Array, dict[str, int]]:
    """The numbers, without any whose letters are no unit, and each unit with its count."""
    units, has_unit = dict(written.amounts.units), written.amounts.has_unit
    if has_unit is None or not units:
        return numbers, {}
    if written.amounts.is_money:
        return numbers, units  # people leave out the sign of a currency, and still mean it
    if n_bare := int(np.count_nonzero(np.nan_to_num(numbers[~has_unit]))):
        units["none"] = n_bare
    are_letters = sum(len(name) == 1 for name in units) > 2  # as seats are: 12A, 12B, 12C
    are_few = pc.count_distinct(written.cells).as_py() <= _FEW_LEVELS
    are_levels = (are_few or are_letters) and _are_whole(numbers)
    are_typos = n_bare > 2 * written.amounts.units.total()
    if len(units) > 1 and (are_levels or are_typos):
        return np.where(has_unit, np.nan, numbers), {}
    return numbers, units


class _Reader:
    """`marks` are the decimal marks that the sheet's numeric columns demand."""

    def __init__(self, sheet: Sheet, options: TableOptions, marks: set[str]) -> None:
        self._sheet, self._options, self._marks = sheet, options, marks
        self._missing = MissingValues(options.missing)

    def read(self, column: RawColumn, written: _Written | None) -> Values:
        if written is None:
            kind: Kind = (
                "text" if column.numbers is None else "date" if column.is_date else "number"
            )
            return Values(column, kind, column.numbers)
        if column.is_date or (column.numbers is None and self._holds_dates(written)):
            return self._dates(column, written.cells)
        return self._amounts(column, written)

    @staticmethod
    def _holds_dates(written: _Written) -> bool:
        cells = written.cells
        return (
            not written.is_numeric
            and not are_labels(cells)
            and share_of_dates(cells.drop_null()[:_SAMPLE]) > 0.5
        )

    def _dates(self, column: RawColumn, cells: TextArray) -> Values:
        days, could_swap, day_first = read_dates(cells, self._options.day_first)
        words = np.flatnonzero(np.isnan(days) & as_mask(cells.is_valid()))
        problem = ""
        if column.numbers is not None:
            if self._options.day_first is None and were_swapped(column.numbers, cells):
                problem = (
                    "its dates up to the 12th are typed and the others are text, so a spreadsheet "
                    "may have swapped day and month. Correct that, or set dataset.day_first."
                )
            days = np.where(np.isnan(days), column.numbers, days)
        elif 2 * len(words) > len(cells) - cells.null_count:
            return Values(column, "text")
        if self._options.day_first is None and could_start_with_year(cells):
            problem = (
                f"its dates, such as {quoted(cells.drop_null()[0])}, may start with the year. Give "
                "the years four digits, or set dataset.day_first if they stand last."
            )
        elif len(could_swap):
            problem = (
                f"day and month could swap in {self._sheet.where(could_swap, 'date')} "
                f"({quoted(cells[could_swap[0]])}). Set dataset.day_first=true or false."
            )
        return Values(column, "date", days, words=words, problem=problem, day_first=day_first)

    def _amounts(self, column: RawColumn, written: _Written) -> Values:
        cells, amounts, asked = written.cells, written.amounts, self._options.decimal
        mark, problem = decimal_mark(self._sheet, cells, amounts, asked, self._marks)
        numbers = amounts.by_mark[mark]
        if column.is_declared_text and not amounts.units and _are_codes(cells, numbers):
            return Values(column, "text")
        if column.numbers is not None:
            numbers = np.where(np.isnan(numbers), column.numbers, numbers)
        numbers, units = _with_units(numbers, written)
        gaps = np.flatnonzero(np.isnan(numbers))
        words = gaps[as_mask(cells.take(gaps).is_valid())]
        if len(words) > len(numbers) - len(gaps):
            is_mixed = len(gaps) < len(numbers)
            notice = "is mostly words, so its numbers count as text." if is_mixed else ""
            return Values(column, "text", notice=notice)
        if len(self._missing.codes):
            numbers = np.where(np.isin(numbers, self._missing.codes), np.nan, numbers)
        if len(units) > 1:
            counts = listed((f"{name} ({count})" for name, count in units.items()), 10)
            problem = (
                f"its units differ: {counts}. Convert them, or name it in dataset.categorical."
            )
        unit = next(iter(units), "")
        notice = f"holds amounts in {unit}, which were read as numbers." if unit else ""
        return Values(column, "number", numbers, unit, words, problem, notice, amounts.own_mark)


def read_values(sheet: Sheet, options: TableOptions, as_text: Collection[int] = ()) -> list[Values]:
    """Only the columns that hold numbers have a say in the file's decimal mark."""
    missing = MissingValues(options.missing)
    columns = [missing.removed_from(column) for column in sheet.columns]
    guessed = {place: each for place, each in enumerate(columns) if place not in as_text}
    with ThreadPoolExecutor(pa.cpu_count() if sheet.n_rows > 50_000 else 1) as threads:
        written = dict(zip(guessed, threads.map(_Written.of, guessed.values()), strict=True))
    marks = {each.amounts.own_mark for each in written.values() if each and each.is_numeric}
    marks.add("point" if sheet.has_decimal_points else None)
    reader = _Reader(sheet, options, {mark for mark in marks if mark})
    return [
        reader.read(column, written[place]) if place in guessed else Values(column, "text")
        for place, column in enumerate(columns)
    ]
