"""Fill the gaps in a formula's columns several times, for the key `impute`.

The method is chained equations with predictive mean matching. Each column with gaps is regressed in
turn on the outcome and the other columns. A row with a gap then takes the real value of a *donor*:
one of the few rows whose prediction is nearest to its own. So only values that occur are filled in.

The gaps' predictions come from a regression with fresh random weights, a Bayesian bootstrap. That
makes the imputations differ by as much as the observed rows leave open. `pooling.py` joins their
fits.
"""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from functools import reduce

import numpy as np
import pandas as pd
from scipy.spatial import KDTree
from scipy.special import ndtri

from ornc_bench.common.arrays import Array, class_means, class_sums
from ornc_bench.common.errors import InputError, counted, quoted
from ornc_bench.common.groups import equal_rows, numbered
from ornc_bench.tables.variables import Variables

_ROUNDS = 5  # of the chained equations, if several columns have gaps
_DONORS = 5  # the nearest rows, among which one is drawn
_FEW_CLASSES = 10  # an outcome with more enters the regressions as a cubic in its normal score
_RIDGE = 1e-5  # added to the diagonal of standardised predictors, which may be collinear


def _standardised(columns: Array) -> Array:
    """Return the columns with a mean of 0 and a deviation of 1. A constant one becomes zeros."""
    deviations = columns.std(axis=0)
    return np.asarray(
        (columns - columns.mean(axis=0)) / np.where(deviations > 1e-12, deviations, 1)
    )


def _flags(codes: Array) -> Array:
    """Return a column of zeros and ones for each code but 0."""
    return np.asarray(codes[:, None] == np.arange(1, codes.max() + 1), dtype=float)


def _products(left: Array, right: Array) -> Array:
    """Multiply each column of `left` with each column of `right`."""
    return np.asarray((left[:, :, None] * right[:, None, :]).reshape(len(left), -1))


def _means_of_the_others(columns: Array, groups: Array) -> Array:
    """Return, for each row, the means of the other rows in its group. With none, they are 0."""
    others = class_sums(columns, groups)[groups] - columns
    return np.asarray(others / np.maximum(np.bincount(groups) - 1, 1)[groups, None])


def _regress(predictors: Array, values: Array, weights: Array) -> Array:
    """Return weighted least squares coefficients, with a column for each of `values`."""
    weighted = predictors.T * weights
    gram = weighted @ predictors + _RIDGE * len(weights) * np.eye(len(weighted))
    return np.asarray(np.linalg.solve(gram, weighted @ values))


def _draw_donors(known: Array, wanted: Array, weights: Array, rng: np.random.Generator) -> Array:
    """Draw, for each prediction in `wanted`, the index of a row of `known` that lies near it.

    Rows with equal predictions are one *pool*, so that ties give them all a chance. The nearest
    pools count until they hold `_DONORS` rows. One of them is drawn by its size, and then one of
    its rows by the bootstrap's `weights`.
    """
    pools = equal_rows(known.round(9).T, len(known))
    order, sizes, totals = np.argsort(pools), np.bincount(pools), np.bincount(pools, weights)
    tree = KDTree(known[order[np.cumsum(sizes) - 1]])
    nearest = tree.query(wanted, range(1, min(_DONORS, len(sizes)) + 1))[1]
    is_needed = np.cumsum(sizes[nearest], axis=1) - sizes[nearest] < _DONORS
    passed = np.cumsum(sizes[nearest] * is_needed, axis=1)
    picks = (passed < rng.random((len(wanted), 1)) * passed[:, -1:]).sum(axis=1)
    chosen = nearest[np.arange(len(wanted)), picks]
    within = np.cumsum(totals)[chosen] - rng.random(len(wanted)) * totals[chosen]
    return np.asarray(order[np.searchsorted(np.cumsum(weights[order])[:-1], within)])


class _GappyColumn:
    """One column of the formula, as numbers for the regressions.

    Its *units* are what gets one value: the rows, or the groups if it never varies within a group,
    as a patient's age does not. `known` lists the units that have a value, and `sources` gives a
    row with that value for each.
    """

    def __init__(self, cells: pd.Series, is_category: bool, groupings: Sequence[Array]) -> None:
        self.name, rows = str(cells.name), np.flatnonzero(cells.notna())
        self.has_gaps, codes = len(rows) < len(cells), numbered(pd.factorize(cells.iloc[rows])[0])
        numbers = _flags(codes) if is_category else cells.to_numpy(float)[rows, None]
        self.numbers = np.zeros((len(cells), numbers.shape[1]))
        self.numbers[rows] = _standardised(numbers)
        self.units = np.arange(len(cells))
        for groups in groupings if self.has_gaps else ():
            n_known = len(np.unique(groups[rows]))
            is_fixed = equal_rows([groups[rows], codes], len(rows)).max() + 1 == n_known < len(rows)
            if is_fixed and groups.max() < self.units.max():
                self.units = groups
        self.known, firsts = np.unique(self.units[rows], return_index=True)
        self.sources = rows[firsts]
        self.unknown = np.setdiff1d(self.units, self.known)

    def rows_to_copy(self, donors: Array) -> Array:
        """Return the row whose value each row takes, given an index into `known` for each gap."""
        of_units = np.empty(self.units.max() + 1, dtype=int)
        of_units[self.known], of_units[self.unknown] = self.sources, self.sources[donors]
        return np.asarray(of_units[self.units])

    def fill_at_random(self, rng: np.random.Generator) -> Array:
        """Return `rows_to_copy` for donors that are drawn with no regard to other columns."""
        return self.rows_to_copy(rng.integers(len(self.known), size=len(self.unknown)))

    def fill_by_matching(self, predictors: Array, rng: np.random.Generator) -> Array:
        """Return `rows_to_copy` for donors whose predictions from these predictors are near."""
        of_units = _standardised(class_means(predictors, self.units))
        of_units = np.column_stack([np.ones(len(of_units)), of_units])
        if len(self.known) <= of_units.shape[1]:
            raise InputError(
                f"{quoted(self.name)} has {counted(len(self.known), 'value')}, too few to impute "
                f"its gaps from {of_units.shape[1]} predictors."
            )
        seen, weights = of_units[self.known], rng.exponential(size=len(self.known))
        values = self.numbers[self.sources]
        of_donors = seen @ _regress(seen, values, np.ones(len(seen)))
        of_gaps = of_units[self.unknown] @ _regress(seen, values, weights)
        return self.rows_to_copy(_draw_donors(of_donors, of_gaps, weights, rng))


class Imputer:
    """A maker of completed copies of a table whose terms have gaps.

    `categories` names the columns that the formula takes as such. `interactions` lists the names of
    the columns in each interaction, and `groupings` numbers the rows' groups or clusters.
    """

    def __init__(
        self,
        table: Variables,
        categories: Collection[str],
        interactions: Sequence[Collection[str]],
        groupings: Sequence[Array],
    ) -> None:
        self._table, self._interactions, self._groupings = table, interactions, groupings
        self._columns = [
            _GappyColumn(cells, name in categories, groupings)
            for name, cells in table.frame.items()
        ]
        shares = np.bincount(table.ranks) / len(table.ranks)
        self._score = ndtri(np.cumsum(shares) - shares / 2)[table.ranks, None]
        self._outcome = (
            _flags(table.ranks) if len(shares) <= _FEW_CLASSES else self._score ** np.arange(1, 4)
        )

    def _list_predictors(self, column: _GappyColumn, filled: dict[str, Array]) -> Iterator[Array]:
        """Yield the columns that predict this one, given each one's `filled` numbers.

        If the formula lets its effect depend on another column, so must its relation to the
        outcome: it is replaced by the outcome in each of its interactions. The other rows of its
        groups, and any survey weights, tell of it too.
        """
        yield self._outcome
        numbers = filled | {column.name: self._score}
        yield from (each for name, each in filled.items() if name != column.name)
        for names in self._interactions:
            yield reduce(_products, (numbers[each] for each in names))
        for groups in self._groupings:
            yield _means_of_the_others(np.hstack(list(numbers.values())), groups)
            if groups.max() < column.units.max():  # else those rows would only repeat its value
                yield _means_of_the_others(filled[column.name], groups)
        if self._table.weights is not None:
            yield np.log(self._table.weights)[:, None]

    def complete(self, rng: np.random.Generator) -> Variables:
        """Return the table with its gaps filled by one run of the chained equations."""
        gappy = [column for column in self._columns if column.has_gaps]
        copied = {column.name: column.fill_at_random(rng) for column in gappy}
        filled = {c.name: c.numbers[copied.get(c.name, slice(None))] for c in self._columns}
        to_match = [column for column in gappy if len(column.unknown) and column.numbers.size]
        for column in to_match * (_ROUNDS if len(gappy) > 1 or self._groupings else 1):
            predictors = np.hstack(list(self._list_predictors(column, filled)))
            copied[column.name] = column.fill_by_matching(predictors, rng)
            filled[column.name] = column.numbers[copied[column.name]]
        frame = self._table.frame
        completed = {name: frame[name].array.take(rows) for name, rows in copied.items()}
        return replace(self._table, frame=frame.assign(**completed))
