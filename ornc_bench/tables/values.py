"""Decide whether a column holds numbers, dates or text, and read it as that."""

import re
from collections.abc import Collection, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field, replace
from functools import cache, cached_property
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from ornc_bench.common.arrays import Array, rows_or_none
from ornc_bench.common.errors import listed
from ornc_bench.tables.cells.dates import (
    are_labels,
    could_start_with_year,
    months_as_days,
    read_dates,
    share_of_dates,
    were_swapped,
)
from ornc_bench.tables.cells.missing import (
    USUAL_WORDS,
    MissingValues,
    without_placeholders,
    without_words,
)
from ornc_bench.tables.cells.numbers import Amounts, decimal_mark, written_amounts
from ornc_bench.tables.cells.scales import is_band
from ornc_bench.tables.options import EVERY_COLUMN, TableOptions, missing_by_column, quoted
from ornc_bench.tables.schema import Kind
from ornc_bench.tables.sheet import RawColumn, Sheet, TextArray, as_mask, in_one_piece
from ornc_bench.tables.usefulness import THING_NAME

_FEW_LEVELS = 20  # so few that "1st" and "2nd" are levels, and not amounts in different units
_SAMPLE = 1000
_FEW_WORDS = 3  # different ones, such as "not tested", beside many different numbers
POSTCODE_NAME = re.compile(
    r"(.*[\W_])?(zip|plz|fips|post(al)?[\W_]?(code|nr|nummer|leitzahl)|zip[\W_]?code"
    r"|c[oó]d(e|igo)[\W_]?postal)",
    re.IGNORECASE,
)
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
    n_blanked: int = 0  # by `dataset.missing`
    is_code: bool = False  # text that spells numbers

    def take(self, rows: Array) -> "Values":
        return Values(self.column.take(rows), self.kind, rows_or_none(self.numbers, rows))

    def taken_literally(self) -> "Values":
        """So that a word such as "NA" is no gap."""
        return replace(self, column=replace(self.column, is_declared_text=True))

    def cells(self) -> TextArray:
        return present_cells(self.column)

    @cached_property
    def codes(self) -> Array:
        """The numbers, or a number for each text. NaN where the value is missing."""
        if self.numbers is not None:
            return self.numbers
        places = self.distinct()[1]
        return np.where(places < 0, np.nan, places)

    def distinct(self) -> tuple[list[str], Array]:
        """The texts in the order of their first rows, and each row's place among them or -1."""
        return self._distinct

    @cached_property
    def _distinct(self) -> tuple[list[str], Array]:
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


def written_cells(column: RawColumn) -> TextArray:
    """Return the cells that are text, without those that are gaps among numbers."""
    return present_cells(replace(column, numbers=None, is_declared_text=False))


def with_months_as_dates(column: RawColumn, fewest: int) -> RawColumn:
    """Turn a column of at least `fewest` different months, such as 03.2021, into dates."""
    if column.is_date or column.levels is not None or column.value_labels:
        return column
    cells: Any = column.text if column.numbers is None else column.numbers

    def days_of(part: RawColumn) -> Array | None:
        return months_as_days(written_cells(replace(part, text=part.cells())))

    head = column.take(np.arange(min(len(cells), _FEW_LEVELS)))
    if (
        days_of(head) is None
        or (days := days_of(column)) is None
        or len(np.unique(days[~np.isnan(days)])) < fewest
    ):
        return column
    return RawColumn(column.name, numbers=days, is_date=True, other_names=column.other_names)


def as_codes(values: Values) -> Values:
    """Read whole numbers as text if they are named as codes, or repeat and are padded as 02139."""
    if values.kind != "number" or values.unit or not _are_whole(values.codes):
        return values
    thing = THING_NAME.fullmatch(values.column.name)
    is_code = bool(POSTCODE_NAME.fullmatch(values.column.name) or (thing and thing["code"]))
    if not is_code and values.column.text is not None:
        is_padded = pc.any(pc.match_substring_regex(values.column.text, r"^0\d\d")).as_py()
        is_code = is_padded and 2 * len(values.distinct()[0]) <= len(values.codes)
    if not is_code:
        return values
    notice = "holds codes, which count as text. If it is a quantity, name it in dataset.as_is."
    return Values(
        values.column, "category", notice=notice, n_blanked=values.n_blanked, is_code=True
    )


def _is_plainly_text(column: RawColumn) -> bool:
    """By rows from all over it, which saves several passes over a long column."""
    assert column.text is not None
    rows = np.arange(0, len(column.text), 1 + len(column.text) // _SAMPLE)
    sample = without_placeholders(written_cells(column.take(rows))).drop_null()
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
        if column.numbers is None and _is_plainly_text(column):
            return None
        cells = written_cells(column)
        amounts = written_amounts(cells)
        if np.count_nonzero(amounts.readable) + cells.null_count < len(cells):
            cells = without_placeholders(cells)
        return cls(cells, amounts)

    @property
    def is_numeric(self) -> bool:
        n_present = len(self.cells) - self.cells.null_count
        return bool(2 * np.count_nonzero(self.amounts.readable) >= n_present)


def _are_whole(numbers: Array) -> bool:
    return not (np.floor(numbers) < numbers).any()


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


def _are_mostly_words(numbers: Array, words: TextArray) -> bool:
    """A measurement that most rows lack has many different numbers, and only a few words."""
    present = numbers[~np.isnan(numbers)]
    if len(words) <= len(present) and len(present):
        return False
    n_words = pc.count_distinct(words).as_py()
    return bool(n_words > _FEW_WORDS or len(np.unique(present)) <= _FEW_LEVELS / 2)


def _are_steps_of_a_scale(numbers: Array, words: TextArray) -> bool:
    """Tell the answers 1, 2, 3 and "4+" from a measurement with a limit, such as "<0.5"."""
    if not len(words) or len(present := np.unique(numbers[~np.isnan(numbers)])) > _FEW_LEVELS / 2:
        return False
    return _are_whole(present) and any(map(is_band, words.unique()[:_FEW_LEVELS].to_pylist()))


class _Reader:
    """`marks` are the decimal marks that the sheet's numeric columns demand."""

    def __init__(self, sheet: Sheet, options: TableOptions, marks: set[str]) -> None:
        self._sheet, self._options, self._marks = sheet, options, marks

    def read(self, column: RawColumn, written: _Written | None, missing: MissingValues) -> Values:
        if written is None:
            kind: Kind = (
                "category" if column.numbers is None else "date" if column.is_date else "number"
            )
            return Values(column, kind, column.numbers)
        if column.is_date or (column.numbers is None and self._holds_dates(written)):
            return self._dates(column, written.cells)
        return self._amounts(column, written, missing)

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
            return Values(column, "category")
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

    def _amounts(self, column: RawColumn, written: _Written, missing: MissingValues) -> Values:
        cells, amounts, asked = written.cells, written.amounts, self._options.decimal
        mark, problem = decimal_mark(self._sheet, cells, amounts, asked, self._marks)
        numbers = amounts.by_mark[mark]
        if column.is_declared_text and not amounts.units and _are_codes(cells, numbers):
            return Values(column, "category")
        if column.numbers is not None:
            numbers = np.where(np.isnan(numbers), column.numbers, numbers)
        numbers, units = _with_units(numbers, written)
        gaps = np.flatnonzero(np.isnan(numbers))
        words = gaps[as_mask(cells.take(gaps).is_valid())]
        if _are_steps_of_a_scale(numbers, cells.take(words)):
            return Values(column, "category")
        if _are_mostly_words(numbers, cells.take(words)):
            is_mixed = len(gaps) < len(numbers)
            notice = "is mostly words, so its numbers count as text." if is_mixed else ""
            return Values(column, "category", notice=notice)
        is_listed = np.isin(numbers, missing.codes)
        numbers = np.where(is_listed, np.nan, numbers) if is_listed.any() else numbers
        if len(units) > 1:
            counts = listed((f"{name} ({count})" for name, count in units.items()), 10)
            problem = (
                f"its units differ: {counts}. Convert them, or name it in dataset.categorical."
            )
        unit = next(iter(units), "")
        notice = f"holds amounts in {unit}, which were read as numbers." if unit else ""
        values = Values(column, "number", numbers, unit, words, problem, notice, amounts.own_mark)
        return replace(values, n_blanked=int(is_listed.sum()))


def _n_empty(column: RawColumn) -> int:
    if column.text is None and column.numbers is not None:
        return int(np.isnan(column.numbers).sum())
    return int(column.cells().null_count)


def read_values(
    sheet: Sheet,
    options: TableOptions,
    own_missing: Mapping[int, Sequence[str]],
    as_text: Collection[int] = (),
) -> list[Values]:
    """Read every column. Only those that hold numbers have a say in the file's decimal mark."""
    everywhere, shared = (
        missing_by_column(options.missing).get(EVERY_COLUMN, []),
        cache(MissingValues),
    )
    missing = [shared((*everywhere, *own_missing.get(p, []))) for p in range(len(sheet.columns))]
    columns = [own.removed_from(raw) for own, raw in zip(missing, sheet.columns, strict=True)]
    n_blanked = [
        0 if column is raw else _n_empty(column) - _n_empty(raw)
        for column, raw in zip(columns, sheet.columns, strict=True)
    ]
    guessed = {
        place: with_months_as_dates(column, fewest=3)
        for place, column in enumerate(columns)
        if place not in as_text
    }
    with ThreadPoolExecutor(pa.cpu_count() if sheet.n_rows > 50_000 else 1) as threads:
        written = dict(zip(guessed, threads.map(_Written.of, guessed.values()), strict=True))
    marks = {each.amounts.own_mark for each in written.values() if each and each.is_numeric}
    marks.add("point" if sheet.has_decimal_points else None)
    reader = _Reader(sheet, options, {mark for mark in marks if mark})
    read = [
        reader.read(guessed[p], written[p], missing[p])
        if p in guessed
        else Values(column, "category")
        for p, column in enumerate(columns)
    ]
    return [replace(v, n_blanked=v.n_blanked + n) for v, n in zip(read, n_blanked, strict=True)]
