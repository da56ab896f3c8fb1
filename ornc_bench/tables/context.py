"""Read the columns that say how the rows were gathered: their group, time and weight."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from ornc_bench.common.arrays import Array, rows_or_none
from ornc_bench.common.copies import equal_rows, is_frequency_table, patterns_recur
from ornc_bench.common.errors import InputError
from ornc_bench.tables.cells.levels import levels_of
from ornc_bench.tables.cells.numbers import is_number, plain_numbers
from ornc_bench.tables.formats.limits import check_cells
from ornc_bench.tables.options import TableOptions, quoted
from ornc_bench.tables.schema import Role
from ornc_bench.tables.sheet import Sheet
from ornc_bench.tables.usefulness import COUNT_NAME
from ornc_bench.tables.values import Values

_NAMES_JUDGED = 1000
_NOT_COUNTS = "If they are no counts, set dataset.weight_kind=relative"


class RowContext(NamedTuple):
    rows: Array  # of the sheet. One with a count stands that often, and one with no weight is gone
    groups: Array | None
    times: Array | None
    weights: Array | None
    counts_people: bool  # it is a table of frequencies, whose repeated rows are independent
    summary: list[str]


class Weights(NamedTuple):
    values: Array  # for every row of the sheet
    are_counts: bool
    count_people: bool  # the rows are the cells of a cross-table


def group_codes(values: Values) -> Array:
    """Number a column's groups, with -1 for a gap."""
    # A firm may well be called NA, but among numbers that is a gap.
    are_numbers = all(map(is_number, values.distinct()[0][:_NAMES_JUDGED]))
    return levels_of(values if are_numbers else values.taken_literally(), keep_case=False).codes


@dataclass
class ContextReader:
    """`rows` are those that have a target. The others need no context."""

    sheet: Sheet
    rows: Array
    options: TableOptions
    features: Collection[Values]
    y: Array
    problems: list[str] = field(default_factory=list)
    summary: list[str] = field(default_factory=list)

    def read(self, columns: Mapping[Role, Values]) -> RowContext:
        groups = self._groups(columns["group"]) if "group" in columns else None
        times = self._times(columns["time"]) if "time" in columns else None
        found = self.read_weights(columns.get("weight"), groups, times)
        rows, weights = self.rows, None
        if found and found.are_counts:
            rows = self._repeated(found.values[rows])
        elif found:
            rows, weights = rows[found.values[rows] > 0], found.values
        counts_people = bool(found and found.count_people)
        groups, times, weights = (rows_or_none(each, rows) for each in (groups, times, weights))
        has_repeats = bool((np.diff(rows) == 0).any())
        if has_repeats and not counts_people and groups is None:
            groups = rows  # a fresh row would be no copy of a training row
        return RowContext(rows, groups, times, weights, has_repeats and counts_people, self.summary)

    def _may_count_people(self, weights: Values | None, *context: Array | None) -> bool:
        """Say whether the rows are the cells of a cross-table."""
        if not len(self.rows):
            return False
        columns = [*(each.codes for each in self.features), *(c for c in context if c is not None)]
        patterns = equal_rows((column[self.rows] for column in columns), len(self.rows))
        is_named = weights is not None and COUNT_NAME.fullmatch(weights.column.name)
        if is_named or self.options.weight_kind == "counts":
            return patterns_recur(patterns)  # a dropped column may have told its cells apart
        return is_frequency_table(patterns, self.y[self.rows])

    def _check_complete(self, role: Role, values: Values, is_missing: Array) -> None:
        if len(gaps := np.setdiff1d(self.rows[is_missing[self.rows]], values.words)):
            self.problems.append(
                f"the {role} {quoted(values.column.name)} is missing in {self.sheet.where(gaps)}. "
                f"Every row needs a {role}."
            )

    def _groups(self, values: Values) -> Array:
        codes, name = group_codes(values), values.column.name
        self._check_complete("group", values, codes < 0)
        if (count := len(np.unique(codes[self.rows]))) == 1:
            self.problems.append(f"the group {quoted(name)} is the same in every row.")
        self.summary.append(f"groups, each kept on one side: {count} of {name}")
        return codes

    def _times(self, values: Values) -> Array | None:
        times, column = values.numbers, values.column
        if times is None and column.is_ordered and column.levels:
            texts, rows = values.distinct()
            times = np.array([*map(column.levels.index, texts), np.nan])[rows]
        elif times is None:  # years that a format calls text
            texts, rows = values.distinct()
            times = np.append(plain_numbers(texts), np.nan)[rows]
        if np.isnan(times).all():
            self.problems.append(f"the time {quoted(column.name)} holds neither dates nor numbers.")
            return None
        self._check_complete("time", values, np.isnan(times))
        self.summary.append(f"time: {column.name}")
        return times

    def read_weights(self, values: Values | None, *context: Array | None) -> Weights | None:
        """Read the column `values`, or else the file's own weights, and tell their kind."""
        weights, kind = (
            self.sheet.weights if values is None else values.numbers,
            self.options.weight_kind,
        )
        if values is not None and weights is None:
            self.problems.append(f"the weights {quoted(values.column.name)} are no numbers.")
        elif weights is None and kind:
            self.problems.append("dataset.weight_kind needs a column in dataset.weight.")
        if weights is None or kind == "ignored":
            return None
        own, count_people = weights[self.rows], self._may_count_people(values, *context)
        is_bad = ~(np.isfinite(own) & (own >= 0))
        if is_bad.any() or (kind == "counts" and (is_bad := own % 1 > 0).any()):
            wanted = "whole counts" if kind == "counts" else "numbers of 0 or more"
            where = self.sheet.where(self.rows[is_bad])
            self.problems.append(f"weights must be {wanted}, unlike those in {where}.")
            return None
        if kind == "relative" or (own % 1).any() or not (kind or count_people):
            is_guess = not kind and not (own % 1).any()
            advice = ". If they count rows, set dataset.weight_kind=counts" if is_guess else ""
            self.summary.append(f"relative weights, on {np.count_nonzero(own)} rows{advice}")
            return Weights(weights, False, count_people)
        self.summary.append(
            f"weights: the file's {len(own)} rows count as {own.sum():.0f}. {_NOT_COUNTS}"
        )
        return Weights(weights, True, count_people)

    def _repeated(self, counts: Array) -> Array:
        try:
            check_cells(int(counts.sum()), len(self.sheet.columns))
        except InputError as error:
            self.problems.append(f"with each row as often as it counts, {error} {_NOT_COUNTS}")
            return self.rows
        return np.repeat(self.rows, counts.astype(np.int64))
