"""Find the totals and the trailing empty rows among new rows, which come piece by piece."""

import re
from collections import deque
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
import pyarrow.compute as pc

from ornc_bench.common.arrays import Array
from ornc_bench.common.errors import counted
from ornc_bench.common.text import folded
from ornc_bench.tables.cells.numbers import written_amounts
from ornc_bench.tables.matching import matched_columns
from ornc_bench.tables.schema import Schema
from ornc_bench.tables.sheet import RawColumn, Sheet, as_mask
from ornc_bench.tables.stray_rows import empty_rows, is_total_word
from ornc_bench.tables.totals import LAST_ROWS, SUBTOTAL, statistic_named


class _EndRow(NamedTuple):
    place: int
    number: int  # as an editor shows it
    numbers: Array  # by column and decimal mark
    word: str  # such as "Total" or "Mean", if it has one
    is_level: bool  # the word is a category in the training table
    has_gaps: bool  # in a column that the model needs, or a word in place of a number


class LeftOut(NamedTuple):
    totals: Array  # their places among all the rows
    end: int  # the place after the last row of data
    notices: list[str]


def _numbers(column: RawColumn) -> Array:
    """A row for each decimal mark, since a total such as 1.327 does not show its own."""
    typed = np.nan if column.numbers is None else column.numbers
    if column.text is None:
        return np.array([typed, typed])
    by_mark = list(written_amounts(RawColumn("", column.text).cells()).by_mark.values())
    return np.array([np.fmax(typed, by_mark[0]), np.fmax(typed, by_mark[-1])])


def _cells(columns: Sequence[RawColumn], rows: Array) -> list[list[str]]:
    """By row, with "" for a gap."""
    texts = [column.take(rows).cells().fill_null("").to_pylist() for column in columns]
    return [[each[place].strip(" :") for each in texts] for place in range(len(rows))]


def _sums(numbers: Array) -> Array:
    """Over the rows: the sum, and how many numbers there are, and how many of them are not 0."""
    present = np.nan_to_num(numbers, posinf=0, neginf=0)
    return np.array([each.sum(axis=-1) for each in (present, np.isfinite(numbers), present != 0)])


def _agree(stated: Array, expected: Array) -> Array:
    """For each column with a number, whether it is the expected one under either decimal mark."""
    is_close = np.isclose(stated, expected, rtol=5e-3) | (stated == np.round(expected, 1))
    return np.asarray(is_close.any(axis=1)[np.nan_to_num(stated).any(axis=1)])


def _sums_up(row: _EndRow, sums: Array, *, is_last: bool) -> bool:
    """Whether a row at either end is a total or a mean of the rows that have these sums."""
    total, count, n_terms = sums
    mean, statistic = total / np.maximum(count, 1), statistic_named(row.word)
    if statistic is np.mean:
        agree = _agree(row.numbers, mean)
        return not row.is_level and 2 * agree.sum() > len(agree)
    of_many = _agree(row.numbers, np.where(n_terms > 2, total, np.nan))
    if statistic is not np.sum:  # then only the numbers can tell: at least two, and all of them
        return is_last and len(of_many) > 1 and bool(of_many.all())
    agree = _agree(row.numbers, np.where(count > row.is_level, total, np.nan))
    if row.is_level or (len(agree) and agree.all()):
        return bool(len(agree) and agree.all())
    # The rows may have been filtered since their total was typed.
    is_outsized = not len(agree) or (np.abs(row.numbers) > 2 * np.abs(mean)).any()
    is_plain_total = is_last and is_total_word(row.word) and row.has_gaps and is_outsized
    return bool(of_many.any() or is_plain_total)


class TotalsFinder:
    """Takes a file's sheets in turn, and keeps only their sums and the rows at either end."""

    def __init__(self, schema: Schema) -> None:
        self._schema, self._n_rows = schema, 0
        self._levels = {folded(level) for column in schema.columns for level in column.levels}
        self._first: list[_EndRow] = []
        self._last = deque[_EndRow](maxlen=LAST_ROWS)
        self._subtotals: dict[int, int] = {}  # each one's number by its place
        self._sums = self._subtotal_sums = np.zeros((3, 1, 1))

    def add(self, sheet: Sheet) -> None:
        before, self._n_rows = self._n_rows, self._n_rows + sheet.n_rows
        if not len(filled := np.delete(np.arange(sheet.n_rows), empty_rows(sheet))):
            return
        found = [
            (self._schema.columns[p], c) for p, c in matched_columns(sheet, self._schema).items()
        ]
        numeric = [raw for column, raw in found if column.kind == "number"]
        features = [raw for column, raw in found if column.role == "feature"]
        numbers = np.array([*map(_numbers, numeric)]).reshape(len(numeric), 2, sheet.n_rows)
        subtotals = sorted(set(self._subtotal_rows(sheet)))
        self._sums = self._sums + _sums(numbers)
        self._subtotal_sums = self._subtotal_sums + _sums(numbers[..., subtotals])
        self._subtotals |= {before + row: sheet.row_numbers[row] for row in subtotals}
        ends = np.append(filled[0], filled[-LAST_ROWS:])
        cells = (_cells(columns, ends) for columns in (sheet.columns, features, numeric))
        rows = []
        for row, of_all, of_features, of_numeric in zip(ends, *cells, strict=True):
            word = next(filter(statistic_named, of_all), "")
            rows.append(
                _EndRow(
                    before + row,
                    sheet.row_numbers[row],
                    numbers[..., row].copy(),
                    word,
                    is_level=folded(word) in self._levels,
                    has_gaps=not all(of_features) or word in of_numeric,
                )
            )
        self._first = self._first or rows[:1]
        self._last.extend(rows[1:])

    def _subtotal_rows(self, sheet: Sheet) -> Iterator[int]:
        for text in (column.text for column in sheet.columns if column.text is not None):
            rows = np.flatnonzero(as_mask(pc.match_substring(text, "otal", ignore_case=True)))
            for row, cell in zip(rows.tolist(), text.take(rows).to_pylist(), strict=True):
                is_other = is_total_word(cell) or folded(cell) in self._levels
                if re.match(SUBTOTAL, cell) and not is_other:
                    yield row

    def left_out(self) -> LeftOut:
        """Once every sheet is added."""
        ends = list({row.place: row for row in (*self._first, *self._last)}.values())
        totals = self._totals(ends)
        end = max((row.place + 1 for row in ends if row.place not in totals), default=0)
        parts = []
        if totals:
            where = f"{'at' if len(totals) == 1 else 'from'} row {min(totals.values())}"
            parts.append(f"{counted(len(totals), 'row')} of totals ({where})")
        if n_empty := self._n_rows - end - sum(place >= end for place in totals):
            parts.append(f"{counted(n_empty, 'empty row')} at the end")
        notices = [f"Left out {' and '.join(parts)}."] if parts else []
        notices += [
            f"Row {row.number} looks like a total, but its numbers are no sums. It was predicted."
            for row in ends
            if row.place + 1 == end and is_total_word(row.word) and not row.is_level
        ]
        return LeftOut(np.array([*totals], dtype=int), end, notices)

    def _totals(self, ends: Sequence[_EndRow]) -> dict[int, int]:
        """Each one's number by its place."""
        worded = {
            row.place: _sums(row.numbers[..., None])
            for row in ends
            if row.word and not row.is_level and row.place not in self._subtotals
        }
        totals, sums = dict[int, int](), self._sums - sum(worded.values())
        if self._are_subtotals(rest := sums - self._subtotal_sums):
            totals, sums = dict(self._subtotals), rest
        is_below_total = False  # where a word such as "Median" or "Max" is enough
        for row in (row for row in ends if row.place not in totals):
            others = sums if row.place in worded else sums - _sums(row.numbers[..., None])
            is_last = row.place > 0 and all(each.word for each in ends if each.place > row.place)
            if (is_below_total and row.place in worded) or _sums_up(row, others, is_last=is_last):
                totals[row.place], is_below_total = row.number, is_last
        return totals

    def _are_subtotals(self, rest: Array) -> bool:
        """Whether in some column they add up to the same as the other rows, which are more."""
        (total, count, _), (of_rest, n_rest, _) = self._subtotal_sums, rest
        agree = np.isclose(total, of_rest, rtol=5e-3) & (total != 0)
        return bool((agree & (count > 1) & (count <= n_rest / 1.5)).any())
