"""Read the rows' *context*: the columns of `dataset.group`, `dataset.time` and `dataset.weight`.

These say how the rows were gathered. `training.py` reads all three once the columns are parsed, and
the splitters and the fit use the result. `variables.py` reads only the weights here.
"""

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
    """The rows to learn from, with each one's group, time and weight, or None if there are none."""

    rows: Array  # indices into the sheet. A row stands as often as it counts, and never at weight 0
    groups: Array | None
    times: Array | None
    weights: Array | None  # relative ones. Counts show in `rows` instead
    counts_people: bool  # it is a table of frequencies, whose repeated rows are independent
    summary: list[str]  # lines that tell the user what was read


class Weights(NamedTuple):
    """A table's valid weights, and their kind."""

    values: Array  # for every row of the sheet
    are_counts: bool  # each says how often its row occurs. Otherwise they are relative weights
    count_people: bool  # the rows are the cells of a cross-table


def instants(values: Values) -> Array:
    """Return a number for each row that sorts the rows in time, or NaN if it has none.

    That is the number itself, a date in UTC, or a level's index on its scale. Levels that have no
    order all give NaN.
    """
    if values.is_measured:
        return np.asarray(values.numbers - values.zone_offsets)
    scale = values.raw.levels if values.raw.is_ordered else rising_order(values.texts)
    place_of = {level: place for place, level in enumerate(scale or ())}
    return values.distinct.spread([place_of.get(text, np.nan) for text in values.texts])


@dataclass
class ContextReader:
    """A reader of the groups, times and weights of some `rows` of a `Reading`.

    The `rows` have a target. The `features` serve to recognise a table of frequencies. What is
    wrong with a column is added to the reading's problems, and is not raised.
    """

    reading: Reading
    rows: Array
    features: Collection[Values]
    summary: list[str] = field(default_factory=list)

    def _column(self, role: Role) -> Values | None:
        """Return the parsed column that has this role, or None if the user named none."""
        place = self.reading.roles.context.get(role)
        return None if place is None else self.reading.values[place]

    def _add_problem(self, problem: str) -> None:
        self.reading.problems.append(Problem(problem))

    def read(self) -> RowContext:
        """Read the groups, times and weights, and return them with the rows to learn from.

        A row of weight 0 is left out, and a row with a count is repeated that often. Unless the
        repeats are separate people, as in a table of frequencies, or groups are named, each row's
        repeats become a group, so that no split parts them.
        """
        groups = self._read_groups(values) if (values := self._column("group")) else None
        times = self._read_times(values) if (values := self._column("time")) else None
        found = self.read_weights(groups, times)
        rows, weights = self.rows, None
        if found and found.are_counts:
            rows = self._repeat_rows(found.values[rows])
        elif found:
            rows, weights = rows[found.values[rows] > 0], found.values
        counts_people = bool(found and found.count_people)
        groups, times, weights = (rows_or_none(each, rows) for each in (groups, times, weights))
        has_repeats = bool((np.diff(rows) == 0).any())
        if has_repeats and not counts_people and groups is None:
            groups = rows  # a fresh row would be no copy of a training row
        return RowContext(rows, groups, times, weights, has_repeats and counts_people, self.summary)

    def _check_complete(self, role: Role, values: Values, is_missing: Array) -> None:
        """Add a problem if the column has a gap in one of the rows.

        `is_missing` covers the whole sheet. Unreadable cells are skipped, since they have been
        reported already.
        """
        if len(gaps := np.setdiff1d(self.rows[is_missing[self.rows]], values.unreadable)):
            where = self.reading.sheet.where(gaps)
            self._add_problem(
                f"the {role} {quoted(values.name)} is missing in {where}. Every row needs a {role}."
            )

    def _read_groups(self, values: Values) -> Array:
        """Return the group number of each row of the sheet. A gap or a lone group is a problem."""
        codes = values.distinct.rows
        self._check_complete("group", values, codes < 0)
        if (count := len(np.unique(codes[self.rows]))) == 1:
            self._add_problem(f"the group {quoted(values.name)} is the same in every row.")
        self.summary.append(f"groups, each kept on one side: {count} of {values.name}")
        return codes

    def _read_times(self, values: Values) -> Array | None:
        """Return the time of each row of the sheet, or None if the column holds no times.

        The latter is added as a problem, and so is a gap.
        """
        if np.isnan(times := instants(values)).all():
            self._add_problem(f"the time {quoted(values.name)} holds neither dates nor numbers.")
            return None
        self._check_complete("time", values, np.isnan(times))
        self.summary.append(f"time: {values.name}")
        return times

    def read_weights(self, *context: Array | None) -> Weights | None:
        """Read the column of `dataset.weight`, or else the file's own weights, and tell their kind.

        They are counts if `dataset.weight_kind` says so. Without that key, they are counts if they
        are whole numbers and the rows are the cells of a cross-table. That test uses the features
        and the `context`, which is any further columns, such as the groups and the times.

        Return None if there are no weights, if they are to be ignored, or if they are invalid,
        which adds a problem.
        """
        sheet = self.reading.sheet
        kind = self.reading.options.weight_kind
        values = self._column("weight")
        if values is not None and values.column.kind != "number":
            self._add_problem(f"the weights {quoted(values.name)} are no numbers.")
            return None
        if (weights := sheet.weights if values is None else values.numbers) is None and kind:
            self._add_problem("dataset.weight_kind needs a column in dataset.weight.")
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
            self._add_problem(f"weights must be {wanted}, unlike those in {where}.")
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

    def _repeat_rows(self, counts: Array) -> Array:
        """Return the rows, each repeated as often as its count says.

        If that table would be too large, add a problem and return each row once.
        """
        try:
            check_cells(int(counts.sum()), len(self.reading.sheet.columns))
        except InputError as error:
            self._add_problem(f"with each row as often as it counts, {error} {_NOT_COUNTS}")
            return self.rows
        return np.repeat(self.rows, counts.astype(np.int64))
