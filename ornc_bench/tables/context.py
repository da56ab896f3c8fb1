"""Read the columns that say how the rows were gathered: their group, time and weight."""

from collections.abc import Collection
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from ornc_bench.common.arrays import Array, rows_or_none
from ornc_bench.common.errors import InputError, quoted
from ornc_bench.tables import headings
from ornc_bench.tables.audit.counts import are_cells_of_a_cross_table
from ornc_bench.tables.cells.scales import rising_order
from ornc_bench.tables.columns import Role
from ornc_bench.tables.formats.limits import check_cells
from ornc_bench.tables.problems import Problem
from ornc_bench.tables.reading import Reading
from ornc_bench.tables.values import Values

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


def instants(values: Values) -> Array:
    """Return what orders the rows in time: numbers, dates in UTC, or the places on a scale."""
    if values.is_measured:
        return np.asarray(values.numbers - values.zone_offsets)
    scale = values.raw.levels if values.raw.is_ordered else rising_order(values.texts)
    place_of = {level: place for place, level in enumerate(scale or ())}
    return values.distinct.spread([place_of.get(text, np.nan) for text in values.texts])


@dataclass
class ContextReader:
    """Reads the context of the `rows` that have a target, and adds to the reading's problems."""

    reading: Reading
    rows: Array
    features: Collection[Values]
    summary: list[str] = field(default_factory=list)

    def _column(self, role: Role) -> Values | None:
        place = self.reading.roles.context.get(role)
        return None if place is None else self.reading.values[place]

    def _note(self, problem: str) -> None:
        self.reading.problems.append(Problem(problem))

    def read(self) -> RowContext:
        groups = self._groups(values) if (values := self._column("group")) else None
        times = self._times(values) if (values := self._column("time")) else None
        found = self.read_weights(groups, times)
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

    def _check_complete(self, role: Role, values: Values, is_missing: Array) -> None:
        if len(gaps := np.setdiff1d(self.rows[is_missing[self.rows]], values.unreadable)):
            where = self.reading.sheet.where(gaps)
            self._note(
                f"the {role} {quoted(values.name)} is missing in {where}. Every row needs a {role}."
            )

    def _groups(self, values: Values) -> Array:
        codes = values.distinct.rows
        self._check_complete("group", values, codes < 0)
        if (count := len(np.unique(codes[self.rows]))) == 1:
            self._note(f"the group {quoted(values.name)} is the same in every row.")
        self.summary.append(f"groups, each kept on one side: {count} of {values.name}")
        return codes

    def _times(self, values: Values) -> Array | None:
        if np.isnan(times := instants(values)).all():
            self._note(f"the time {quoted(values.name)} holds neither dates nor numbers.")
            return None
        self._check_complete("time", values, np.isnan(times))
        self.summary.append(f"time: {values.name}")
        return times

    def read_weights(self, *context: Array | None) -> Weights | None:
        """Read the column of weights, or else the file's own weights, and tell their kind."""
        sheet = self.reading.sheet
        kind = self.reading.options.weight_kind
        values = self._column("weight")
        if values is not None and values.column.kind != "number":
            self._note(f"the weights {quoted(values.name)} are no numbers.")
            return None
        if (weights := sheet.weights if values is None else values.numbers) is None and kind:
            self._note("dataset.weight_kind needs a column in dataset.weight.")
        if weights is None or kind == "ignored":
            return None
        columns = [
            *(each.numbers for each in self.features),
            *(c for c in context if c is not None),
        ]
        are_named = kind == "counts" or (values is not None and headings.names_counts(values.name))
        cells = [each[self.rows] for each in columns]
        y = self.reading.y[self.rows]
        own = weights[self.rows]
        count_people = are_cells_of_a_cross_table(cells, y, are_named=are_named)
        is_bad = ~(np.isfinite(own) & (own >= 0))
        if is_bad.any() or (kind == "counts" and (is_bad := own % 1 > 0).any()):
            wanted = "whole counts" if kind == "counts" else "numbers of 0 or more"
            where = self.reading.sheet.where(self.rows[is_bad])
            self._note(f"weights must be {wanted}, unlike those in {where}.")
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
            check_cells(int(counts.sum()), len(self.reading.sheet.columns))
        except InputError as error:
            self._note(f"with each row as often as it counts, {error} {_NOT_COUNTS}")
            return self.rows
        return np.repeat(self.rows, counts.astype(np.int64))
