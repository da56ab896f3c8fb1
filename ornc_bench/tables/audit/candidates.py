"""Find the groupings that are worth a test, and judge quickly whether their rows are alike.

A candidate is a column whose values repeat, or several columns whose values repeat together, as a
patient's age, height and weight do. `find_candidates` lists them, `likeness` scores each on a
model's residuals, and `likeliest` picks one. The callers are `subjects.py`, which then tests that
one with the probe, and `inference/hazards.py`.
"""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from ornc_bench.common.arrays import Array
from ornc_bench.common.errors import listed, quoted
from ornc_bench.common.groups import count_pairs, equal_rows, numbered, row_hashes
from ornc_bench.tables import headings
from ornc_bench.tables.audit.copies import exceeds_chance
from ornc_bench.tables.audit.probe import sample_rows_by_value
from ornc_bench.tables.values import Values

_FEWEST_GROUPS = 10  # that a usable candidate makes
_LARGEST_SHARE = 1 / 8  # of the rows, that its largest group may hold
_FEWEST_ROWS_EACH = 1.1  # the mean size of a group, above which the values count as repeating
_MOST_ROWS_EACH = 60  # with a larger mean size, the values are a category's levels
_MOST_CANDIDATES = 40  # single columns that are kept as candidates
_MOST_COMBINED = 20  # columns among which combinations are sought
_LEAST_CORRELATION = 0.05  # the least correlation within groups that counts
_LEAST_LEAD = 3.5  # the standard errors by which it must exceed zero


def _count_each(values: Array) -> Array:
    """Count the rows of each distinct value, in ascending order of value and without the gaps."""
    return np.unique(values[~np.isnan(values)], return_counts=True)[1]


@dataclass(frozen=True, eq=False)
class Grouping:
    """A possible grouping, in which the rows that agree in all the `columns` form a group.

    `columns` maps each column's place to its values.
    """

    columns: Mapping[int, Values]

    def __str__(self) -> str:
        return listed((quoted(each.name) for each in self.columns.values()), 6)

    @cached_property
    def _values(self) -> Array:
        """One number for each row: the single column's value, or a hash of several columns'."""
        first, *others = (each.numbers for each in self.columns.values())
        return (row_hashes([first, *others], len(first)) >> 12).astype(float) if others else first

    @cached_property
    def _only(self) -> Values | None:
        """The column if there is just one, and otherwise None."""
        return next(iter(self.columns.values())) if len(self.columns) == 1 else None

    @cached_property
    def rows(self) -> Array:
        """The rows on which the candidate is judged: all, or a sample of whole groups."""
        return sample_rows_by_value(self._values)

    @cached_property
    def sizes(self) -> Array:
        """The sizes of the groups among the sampled `rows`."""
        return _count_each(self._values[self.rows])

    def groups(self, rows: Array | slice = slice(None)) -> Array:
        """Return the group of each of these rows, numbered from 0 in ascending order of value.

        If the candidate is a single column, each row with a gap is a group of its own.
        """
        return np.unique(self._values[rows], return_inverse=True, equal_nan=False)[1]

    @property
    def repeats(self) -> bool:
        """Whether its groups average more than `_FEWEST_ROWS_EACH` rows."""
        return bool(self.sizes.sum() > _FEWEST_ROWS_EACH * len(self.sizes))

    @property
    def is_usable(self) -> bool:
        """Whether it makes many groups of a few rows each, with no group that dominates."""
        # The few values of a dose lie too far apart to show that it is a quantity.
        fewest = _FEWEST_GROUPS * (2 if self.has_order and not self._is_whole else 1)
        if len(self.sizes) < fewest or self.sizes.max() > _LARGEST_SHARE * len(self.rows):
            return False
        return self.repeats and bool(self.sizes.mean() <= _MOST_ROWS_EACH)

    @property
    def is_date(self) -> bool:
        """Whether it is a single column of dates."""
        return bool(self._only and self._only.column.kind == "date")

    @property
    def has_order(self) -> bool:
        """Whether it is a single column of numbers, dates or ordered levels."""
        return bool(self._only and (self._only.is_measured or self._only.column.ordered))

    @property
    def _is_whole(self) -> bool:
        """Whether it is one column of words or of whole numbers."""
        return bool(self._only and not self.is_date and not (self._values[self.rows] % 1 > 0).any())

    @cached_property
    def is_label(self) -> bool:
        """Whether it is one column that looks like names or serial numbers, and no measurement.

        It must hold unordered words, or else whole numbers or ordered levels that go up in even
        steps, such as 101, 102, 103. One step in twenty may be larger.
        """
        if not (self._is_whole and self.has_order):
            return self._is_whole
        steps = np.diff(np.unique(self._values[~np.isnan(self._values)]))
        return bool((steps == steps.min()).mean() >= 0.95)

    @property
    def is_named_a_subject(self) -> bool:
        """Whether it is one column whose heading, such as "patient", says whom a row is about.

        Its values must fit that too: they are words or whole numbers, there are more than a few of
        them, some repeat, and none has more than half of the rows.
        """
        if not (
            self._only and headings.names_subject_or_identifier(self._only.name) and self._is_whole
        ):
            return False
        sizes = _count_each(self._values)
        if len(sizes) < _FEWEST_GROUPS / 2 or not 1 < sizes.max() <= sizes.sum() / 2:
            return False
        if headings.names_a_subject(self._only.name):  # a few animals with no numbers are species
            return len(sizes) >= _FEWEST_GROUPS or not any(map(str.isalpha, self._only.texts))
        return len(sizes) >= _FEWEST_GROUPS * (1 if sizes.mean() <= _MOST_ROWS_EACH else 2)

    def is_like(self, other: Values) -> bool:
        """Say whether the column `other` makes nearly the same groups, or slightly finer ones.

        Rows that agree in `other` must nearly always share a group here, and `other` may have at
        most about 1.4 times as many groups.
        """
        own, others = self.groups(self.rows), other.numbers[self.rows]
        n_crossed = equal_rows([own, others], len(own)).max() + 1
        return bool(n_crossed <= 1.05 * len(np.unique(others)) <= 1.5 * (own.max() + 1))


def _grow_combination(first: int, columns: Mapping[int, Values]) -> tuple[int, ...]:
    """Return the sorted places of the column `first` and of those that repeat together with it.

    Two rows of one age have the same height far more often than chance says, if some are of the
    same patient. So columns are added one by one, each time the one with the highest *lift*, until
    none has a lift above 1.05.

    Among the pairs of rows that agree in the columns so far, the lift is the number that agree in
    the new column too, over the number that chance gives plus three standard errors plus 1. If
    1,000 pairs have the same age, and 200 of them the same height where chance gives 30, it is 200
    / (30 + 3 * sqrt(30) + 1) = 4.2.
    """
    rows = sample_rows_by_value(columns[first].numbers)
    cells = {p: row_hashes([each.numbers[rows]], len(rows), p) for p, each in columns.items()}
    chances = {p: count_pairs(each) / max(len(rows) ** 2 / 2, 1) for p, each in cells.items()}
    chosen, patterns, lift_so_far = [first], cells.pop(first), 1.0
    while cells and (n_pairs := count_pairs(patterns)):
        kept = {place: count_pairs(patterns + each) for place, each in cells.items()}
        expected = {place: n_pairs * chances[place] for place in cells}
        lift = {p: kept[p] / (expected[p] + 3 * np.sqrt(expected[p]) + 1) for p in cells}
        # Once most pairs are of one subject, a column that parts many of them is not a fixed one.
        fixed = [
            p for p in cells if lift[p] > 1.05 and (lift_so_far < 4 or kept[p] > 0.7 * n_pairs)
        ]
        if not fixed:
            break
        chosen.append(best := max(fixed, key=lift.__getitem__))
        patterns, lift_so_far = patterns + cells.pop(best), lift_so_far * lift[best]
    return tuple(sorted(chosen))


def _combinations(singles: Collection[Grouping]) -> Iterator[Grouping]:
    """Yield the usable candidates of several columns whose values repeat together.

    Each must make more groups than any of its columns alone, and have over twice as many pairs of
    equal rows as chance gives. The search is among the `singles` that repeat in the smallest
    groups.
    """
    finest = sorted((each for each in singles if each.repeats), key=lambda each: each.sizes.mean())
    columns = {p: values for each in finest[:_MOST_COMBINED] for p, values in each.columns.items()}
    for places in sorted({_grow_combination(first, columns) for first in columns}):
        candidate = Grouping({place: columns[place] for place in places})
        cells = [each.numbers for each in candidate.columns.values()]
        n_alone = max(len(np.unique(each[candidate.rows])) for each in cells)
        if len(candidate.sizes) > n_alone and candidate.is_usable and exceeds_chance(cells, 2):
            yield candidate


def find_candidates(
    columns: Mapping[int, Values], combined: Collection[int], as_is: Collection[int]
) -> list[Grouping]:
    """List the usable candidates: single `columns`, and then combinations of them.

    Labels come first among the single ones. `combined` has the places of the columns that may be
    part of a combination. `as_is` has those whose groups the user has called independent. They are
    left out, and so is any other candidate that makes nearly the same groups.
    """
    singles = {p: Grouping({p: each}) for p, each in columns.items() if p not in as_is}
    usable = [each for each in singles.values() if each.is_usable]
    usable = sorted(usable, key=lambda each: not each.is_label)[:_MOST_CANDIDATES]
    usable += _combinations([each for place, each in singles.items() if place in combined])
    waived = [each for place, each in columns.items() if place in as_is]
    return [each for each in usable if not any(map(each.is_like, waived))]


class Likeness(NamedTuple):
    """How alike the rows within a candidate's groups are.

    `correlation` is that of the residuals of two rows of one group. `lead` is the same in standard
    errors, as a z-score.
    """

    correlation: float
    lead: float

    @property
    def is_clear(self) -> bool:
        """Whether the correlation is both large enough to matter and beyond chance."""
        return self.correlation >= _LEAST_CORRELATION and self.lead >= _LEAST_LEAD


def likeness(residuals: Array, groups: Array, known: Array, *, has_order: bool) -> Likeness:
    """Measure the correlation between the residuals of two rows in the same group.

    `residuals` is a matrix with a row for each entry of `groups`. `known` gives the groups that are
    already kept together, and pairs of rows within one of those do not count. If no pair is left,
    the result is zero.

    With `has_order`, the groups' numbers follow a quantity, and only what exceeds the likeness of
    neighbouring groups counts. Two people aged 40 are alike, but no more than one aged 40 and one
    aged 41, so age is no group.
    """
    residuals = residuals - residuals.mean(axis=0)
    residuals = residuals / (np.sqrt((residuals**2).sum(axis=1).mean()) or 1)

    def sums_and_sizes(codes: Array) -> tuple[Array, Array]:
        """Return each group's sums of residuals, with a column for each group, and its size."""
        return np.array([np.bincount(codes, each) for each in residuals.T]), np.bincount(codes)

    sums, sizes = sums_and_sizes(groups := numbered(groups))
    known_sums, known_sizes = sums_and_sizes(equal_rows([groups, known], len(groups)))
    if not (n_pairs := (sizes @ sizes - known_sizes @ known_sizes) / 2):
        return Likeness(0, 0)
    correlation = ((sums**2).sum() - (known_sums**2).sum()) / 2 / n_pairs
    if has_order:
        correlation -= max((sums[:, 1:] * sums[:, :-1]).sum() / max(sizes[1:] @ sizes[:-1], 1), 0)
    # Rows of one known group vary together, and so give less evidence than their pairs suggest.
    rows_each = 1 + 2 * count_pairs(known) / len(known)
    return Likeness(correlation, correlation * np.sqrt(n_pairs) / rows_each)


def likeliest(alike: Mapping[Grouping, Likeness]) -> Grouping | None:
    """Choose the candidate most likely to be the true grouping, or None if none is clearly alike.

    Among those whose `lead` is at least 70% of the best, it is the one with the smallest groups. A
    patient's number and a patient's height make nearly the same groups, so a label is favoured: its
    groups count as a fifth smaller.
    """
    leads = {each: found.lead for each, found in alike.items() if found.is_clear}
    surest = [each for each, lead in leads.items() if lead >= 0.7 * max(leads.values())]
    return min(surest, key=lambda c: c.sizes.mean() * (0.8 if c.is_label else 1), default=None)
