"""Check a model on a labelled file: in each subgroup, and against another model, with intervals.

`predict` uses this if it is given `by`, `metric` or `against`. A `RowKeeper` gathers every row's
answer while `predicting.py` goes through the file. `estimate` then gives a score, or the difference
between two models' scores, with its interval. `report/model_checks.py` makes the tables.
"""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np
import pyarrow as pa
from scipy import stats

from ornc_bench.common.arrays import Array
from ornc_bench.common.costs import Costs
from ornc_bench.common.errors import InputError, listed, quoted
from ornc_bench.common.groups import equal_rows, numbered
from ornc_bench.config.own_metrics import OwnMetric
from ornc_bench.learning.classifier import Forecast
from ornc_bench.learning.metrics import METRICS, NO_COSTS, Metric, find_metric
from ornc_bench.models.prediction_files import as_copied
from ornc_bench.models.running_scores import whole_scale
from ornc_bench.runs.results.run_data import Predictions
from ornc_bench.tables.cells.levels import group_spellings
from ornc_bench.tables.cells.numbers import plain_numbers
from ornc_bench.tables.formats.limits import check_cells
from ornc_bench.tables.new_rows import NewRows
from ornc_bench.tables.schema import Schema
from ornc_bench.tables.sheet import Distinct, RawColumn, Sheet

CONFIDENCE = 0.95
FEWEST_GROUPS = 5  # or independent rows, below which there is no interval
_MOST_SUBGROUPS = 200
_ISO_DATE = re.compile(r"\d{4}-\d\d-\d\d")
_MOST_VALUES = 12  # of a number that are each a subgroup. With more, its quarters are
# The jackknife leaves out batches of groups: as many as score this many rows in all, within limits.
_ROWS_SCORED, _FEWEST_BATCHES, _MOST_BATCHES = 20_000_000, 30, 300


def find_group_columns(schema: Schema, named: str | None, as_is: Sequence[str]) -> list[str]:
    """Name the columns whose equal values make a group of new rows.

    That is the one that the user has `named`. Otherwise they are those that the model's training
    kept together, unless they are declared independent by `as_is`.
    """
    trained = [each.name for each in schema.columns if each.role == "group" or each.names_groups]
    return [named] if named else [name for name in trained if name not in as_is]


def _as_levels(column: RawColumn) -> Distinct:
    """Return a column's levels in alphabetical order, with each level's spellings merged."""
    distinct = column.distinct
    levels = group_spellings(distinct.texts, distinct.sizes().tolist())
    place_of = {text: place for place, level in enumerate(levels) for text in level}
    places = distinct.spread([place_of[text] for text in distinct.texts], -1).astype(int)
    return Distinct([level[0] for level in levels], places)


def _cut_into_quarters(levels: Distinct, in_order: Array) -> Iterator[tuple[str, Array]]:
    """Yield the name and the mask of each quarter of the rows. Ties may leave fewer.

    `in_order` lists the levels' indices from the lowest value to the highest.
    """
    ranks = levels.spread(np.argsort(in_order))
    ends = np.nanquantile(ranks, [0.25, 0.5, 0.75, 1], method="lower").astype(int)
    for before, last in pairwise([-1, *np.unique(ends)]):
        names = dict.fromkeys(levels.texts[in_order[rank]] for rank in (before + 1, last))
        yield " to ".join(names), (before < ranks) & (ranks <= last)


def _list_subgroups(column: RawColumn, order: Sequence[str]) -> Iterator[tuple[str, Array]]:
    """Yield the name and the mask of each subgroup that a column makes.

    Those are its levels, in the `order` of the model's own or else of their numbers. A number or a
    date with many values is cut into quarters. The rows with no value come last.
    """
    levels = _as_levels(column)
    values = np.array(plain_numbers(levels.texts), dtype=float)
    if np.isnan(values).any():  # dates that start with their year are in order already
        values = np.array([order.index(t) if t in order else len(order) for t in levels.texts])
        has_order = all(map(_ISO_DATE.match, levels.texts))
    else:
        has_order = True
    in_order = np.argsort(values, kind="stable")
    if has_order and len(values) > _MOST_VALUES:
        yield from _cut_into_quarters(levels, in_order)
    elif len(values) > _MOST_SUBGROUPS:
        raise InputError(
            f"by: {quoted(column.name)} has {len(values)} values, and a table may have "
            f"{_MOST_SUBGROUPS} subgroups. Add a coarser column to the file."
        )
    else:
        yield from ((levels.texts[place], levels.rows == place) for place in in_order)
    if (levels.rows < 0).any():
        yield "(missing)", levels.rows < 0


class Subgroup(NamedTuple):
    """Some of the scored rows: the column and the level that they share, and their indices."""

    column: str
    level: str
    rows: Array


@dataclass(frozen=True)
class CheckedRows:
    """One model's answers for the rows of a file that have a label and a weight.

    `units` numbers the rows by their groups. `subgroups` starts with all rows.
    """

    answers: Predictions
    is_covered: Array  # by the row's range
    units: Array
    subgroups: Sequence[Subgroup]


class RowKeeper:
    """A store of each labelled row's answer, and of its cells in the columns `by` and `groups`.

    Call `add` with each piece of a file, and then `finish`. If the model's table was one of
    frequencies, a row of the whole weight n becomes n rows, since each of its people is evidence.
    """

    def __init__(self, schema: Schema, by: Sequence[str] = (), groups: Sequence[str] = ()) -> None:
        self._schema, self._by, self._groups = schema, by, groups
        self._has_counts = any(column.holds_counts for column in schema.columns)
        self._arrays: list[tuple[Array, ...]] = []
        self._cells: dict[str, list[Any]] = {name: [] for name in (*by, *groups)}

    def _find_column(self, sheet: Sheet, name: str) -> RawColumn:
        """Return a column of the sheet, or raise InputError with what to do without it."""
        try:
            return sheet.columns[sheet.find(name)]
        except InputError as error:
            if name in self._by:
                raise InputError(f"by: in {sheet.source}, {error}") from None
            raise InputError(
                f"The intervals must keep together the rows with the same {quoted(name)}. But in "
                f"{sheet.source}, {error} Name the column in dataset.group. If the rows are "
                f'independent, add: "dataset.as_is=[{name}]"'
            ) from None

    def add(self, sheet: Sheet, rows: NewRows, forecast: Forecast) -> None:
        """Keep a piece's labelled rows. Raise InputError if the file has no target at all."""
        if rows.y is None:
            target = quoted(self._schema.target.name)
            raise InputError(f"by, metric and against need the column {target} in {sheet.source}.")
        weights = np.ones(len(rows.y)) if rows.weights is None else rows.weights
        known = np.flatnonzero(~np.isnan(rows.y) & (weights > 0))
        if self._has_counts and not (weights[known] % 1).any():
            check_cells(int(weights[known].sum()), len(self._schema.labels))
            known, weights = np.repeat(known, weights[known].astype(int)), np.ones(len(weights))
        assert sheet.places is not None
        is_covered = (forecast.low <= rows.y) & (rows.y <= forecast.high)
        parts = (
            sheet.places,
            rows.y,
            weights,
            forecast.predicted,
            forecast.probabilities,
            is_covered,
        )
        self._arrays.append(tuple(each[known] for each in parts))
        for name, cells in self._cells.items():
            cells.append(as_copied(self._find_column(sheet, name).take(known)))

    def _column(self, name: str) -> RawColumn:
        return RawColumn(name, pa.concat_arrays(self._cells[name]))

    def _number_groups(self, n_rows: int) -> Array:
        """Number the rows by their groups. A row with no value there is a group of its own."""
        codes = [_as_levels(self._column(name)).rows for name in self._groups]
        apart = [np.where(each < 0, -1 - np.arange(n_rows), each) for each in codes]
        return equal_rows(apart, n_rows) if apart else np.arange(n_rows)

    def finish(self) -> CheckedRows:
        """Join the pieces, and return them on a scale that also has any class that is new."""
        places, true, weights, predicted, own, is_covered = map(
            np.concatenate, zip(*self._arrays, strict=True)
        )
        if not len(true):
            raise InputError(f"No row has a known {quoted(self._schema.target.name)} to score.")
        scale = whole_scale(true, own.shape[1])
        ranks = np.searchsorted(scale, np.arange(own.shape[1]))
        probabilities = np.zeros((len(true), len(scale)))
        probabilities[:, ranks] = own
        answers = Predictions(
            places, scale, np.searchsorted(scale, true), ranks[predicted], probabilities, weights
        )
        orders = {column.name: column.levels for column in self._schema.columns}
        subgroups = [
            Subgroup(name, level, np.flatnonzero(mask))
            for name in self._by
            for level, mask in _list_subgroups(self._column(name), orders.get(name, ()))
        ]
        everyone = Subgroup("", "All", np.arange(len(true)))
        return CheckedRows(
            answers, is_covered, self._number_groups(len(true)), [everyone, *subgroups]
        )


def check_comparable(ours: Schema, theirs: Schema, name: str) -> None:
    """Raise InputError unless the model `name` predicts our classes, or some of them."""
    own, other = (list(map(str, each.labels)) for each in (ours, theirs))
    if ours.bin_edges != theirs.bin_edges:
        raise InputError(
            f"against: {name} cuts the target at other values, so its classes mean something else. "
            "To compare models, put the classes in a column of your own, and fit both on that."
        )
    if [label for label in own if label in other] != other or ours.ordered != theirs.ordered:
        raise InputError(
            f"against: {name} has the classes {listed(other)}, and this model has {listed(own)}. "
            "The other model may lack some of this one's classes, but must have no others."
        )


def on_our_scale(
    ours: Predictions, theirs: Predictions, labels: Sequence[Sequence[Any]]
) -> Predictions:
    """Return another model's answers for our rows, in our ranks. `labels` has both models' classes.

    Raise InputError if it has not scored all of those rows.
    """
    rows = np.searchsorted(theirs.rows, ours.rows).clip(max=len(theirs.rows) - 1)
    if n_lacking := np.count_nonzero(theirs.rows[rows] != ours.rows):
        raise InputError(
            f"against: the other model cannot score {n_lacking} of the rows, for "
            "want of their weight, or of their class's place. Give the scale in dataset.order."
        )
    own, other = (list(map(str, each)) for each in labels)
    their_ranks = np.searchsorted(theirs.classes, np.arange(len(other)))
    rank_of = np.zeros(len(theirs.classes), dtype=int)
    rank_of[their_ranks] = np.searchsorted(ours.classes, [own.index(label) for label in other])
    assert theirs.probabilities is not None
    probabilities = np.zeros((len(rows), len(ours.classes)))
    probabilities[:, rank_of[their_ranks]] = theirs.probabilities[rows][:, their_ranks]
    return replace(
        ours, predicted_ranks=rank_of[theirs.predicted_ranks[rows]], probabilities=probabilities
    )


def _mean_cost(costs: Costs, true: Array, predicted: Array, weights: Array) -> float:
    """Return the mean cost of the answers that were given, whatever costs they were made for."""
    if costs.table and max(true.max(), predicted.max()) >= len(costs.table):
        raise InputError("The matrix of costs has no row for a class that training lacked.")
    return float(np.average(costs.of(true, predicted), weights=weights))


def find_checked_metric(
    name: str, schema: Schema, costs: Costs | None, own: Mapping[str, OwnMetric]
) -> Metric:
    """Return the metric of this name, or raise InputError if it cannot score this model."""
    if name == "cost":
        if costs is None:
            raise InputError(NO_COSTS)
        return replace(METRICS[name], function=partial(_mean_cost, costs), reads="ranks")
    metric = find_metric(name, own=own)
    if metric.function is None:
        raise InputError(f"metric={name} says nothing of predictions.")
    if metric.needs_order and not schema.ordered:
        raise InputError(f"metric={name} needs ordered labels, unlike this model's.")
    return metric


def score_rows(answers: Predictions, metric: Metric, rows: Array) -> float:
    """Return the metric's value on the rows with these indices.

    It is NaN if a user's metric has no value for a part of the rows, as a kappa has none for one.
    """
    given = answers.probabilities if metric.needs_probabilities else answers.predicted_ranks
    assert given is not None
    assert answers.weights is not None
    try:
        return metric.score(answers.true_ranks[rows], given[rows], answers.weights[rows])
    except InputError:
        if len(rows) == len(given):
            raise
        return np.nan


class Estimate(NamedTuple):
    """A value with the ends of its interval, which are NaN if the rows cannot give one."""

    value: float
    low: float = np.nan
    high: float = np.nan


def estimate(statistic: Callable[[Array], float], rows: Array, units: Array) -> Estimate:
    """Return a statistic of these rows, with an interval that keeps each of the `units` together.

    The standard error is the jackknife's: the statistic is computed again without each group in
    turn, or without each random batch of groups if there are many. The interval is Student's, with
    one degree of freedom less than there are batches. There is none with very few groups, or if
    nothing varies, as when no row is wrong.
    """
    value, groups = statistic(rows), numbered(units[rows])
    if (n_groups := groups.max() + 1) < FEWEST_GROUPS:
        return Estimate(value)
    n_batches = min(n_groups, np.clip(_ROWS_SCORED // len(rows), _FEWEST_BATCHES, _MOST_BATCHES))
    batches = np.random.default_rng(0).permutation(n_groups)[groups] % n_batches
    without = [statistic(rows[batches != batch]) for batch in range(n_batches)]
    error = float(np.sqrt((n_batches - 1) * np.var(without)))
    margin = stats.t.ppf((1 + CONFIDENCE) / 2, n_batches - 1) * error if error > 1e-12 else np.nan
    return Estimate(value, value - margin, value + margin)
