"""Find the groupings that are worth a test, and judge quickly whether their rows are alike.

A candidate is a column whose values repeat, or several columns whose values repeat together, as a
patient's age, height and weight do. The audit and `infer` both choose among them here.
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
from ornc_bench.tables.audit.probe import rows_of_some_values
from ornc_bench.tables.values import Values

_FEWEST_GROUPS, _LARGEST_SHARE = 10, 1 / 8
_FEWEST_ROWS_EACH, _MOST_ROWS_EACH = 1.1, 60  # on average. With more, the values are levels
_MOST_CANDIDATES, _MOST_COMBINED = 40, 20  # columns
_ALIKE, _SURE = 0.05, 3.5  # a correlation within groups, and its size in standard errors


def _count_each(values: Array) -> Array:
    return np.unique(values[~np.isnan(values)], return_counts=True)[1]


@dataclass(frozen=True, eq=False)
class Candidate:
    """The groups of rows that agree in some `columns`, which are known by their places."""

    columns: Mapping[int, Values]

    def __str__(self) -> str:
        return listed((quoted(each.name) for each in self.columns.values()), 6)

    @cached_property
    def _values(self) -> Array:
        first, *others = (each.numbers for each in self.columns.values())
        return (row_hashes([first, *others], len(first)) >> 12).astype(float) if others else first

    @cached_property
    def _only(self) -> Values | None:
        return next(iter(self.columns.values())) if len(self.columns) == 1 else None

    @cached_property
    def rows(self) -> Array:
        """A sample of whole groups, on which it is judged."""
        return rows_of_some_values(self._values)

    @cached_property
    def sizes(self) -> Array:
        """The sizes of the sampled groups."""
        return _count_each(self._values[self.rows])

    def groups(self, rows: Array | slice = slice(None)) -> Array:
        """Number the groups of these rows, as their values ascend. A gap is a group of its own."""
        return np.unique(self._values[rows], return_inverse=True, equal_nan=False)[1]

    @property
    def repeats(self) -> bool:
        return bool(self.sizes.sum() > _FEWEST_ROWS_EACH * len(self.sizes))

    @property
    def is_usable(self) -> bool:
        """Whether it makes many groups of a few rows each."""
        # The few values of a dose lie too far apart to show that it is a quantity.
        fewest = _FEWEST_GROUPS * (2 if self.has_order and not self._is_whole else 1)
        if len(self.sizes) < fewest or self.sizes.max() > _LARGEST_SHARE * len(self.rows):
            return False
        return self.repeats and bool(self.sizes.mean() <= _MOST_ROWS_EACH)

    @property
    def is_date(self) -> bool:
        return bool(self._only and self._only.column.kind == "date")

    @property
    def has_order(self) -> bool:
        return bool(self._only and (self._only.is_measured or self._only.column.ordered))

    @property
    def _is_whole(self) -> bool:
        """Whether it is one column of words or of whole numbers."""
        return bool(self._only and not self.is_date and not (self._values[self.rows] % 1 > 0).any())

    @cached_property
    def is_label(self) -> bool:
        """Whether it holds words, or numbers in even steps, as no measurement would."""
        if not (self._is_whole and self.has_order):
            return self._is_whole
        steps = np.diff(np.unique(self._values[~np.isnan(self._values)]))
        return bool((steps == steps.min()).mean() >= 0.95)

    @property
    def is_named_a_subject(self) -> bool:
        """Whether its heading says whom a row is about, and it has more than a few levels."""
        if not (self._only and headings.names_whom(self._only.name) and self._is_whole):
            return False
        sizes = _count_each(self._values)
        if len(sizes) < _FEWEST_GROUPS / 2 or not 1 < sizes.max() <= sizes.sum() / 2:
            return False
        if headings.names_a_subject(self._only.name):  # a few animals with no numbers are species
            return len(sizes) >= _FEWEST_GROUPS or not any(map(str.isalpha, self._only.texts))
        return len(sizes) >= _FEWEST_GROUPS * (1 if sizes.mean() <= _MOST_ROWS_EACH else 2)

    def is_like(self, other: Values) -> bool:
        """Say whether another column makes nearly the same groups, and is no coarser."""
        own, others = self.groups(self.rows), other.numbers[self.rows]
        n_crossed = equal_rows([own, others], len(own)).max() + 1
        return bool(n_crossed <= 1.05 * len(np.unique(others)) <= 1.5 * (own.max() + 1))


def _grow(first: int, columns: Mapping[int, Values]) -> tuple[int, ...]:
    """Add to a column, one by one, the others that agree most often where those so far do.

    Two rows of one age have the same height far more often than chance says, if some are of the
    same patient. The `lift` is how many times more, less three standard errors.
    """
    rows = rows_of_some_values(columns[first].numbers)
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


def _combinations(singles: Collection[Candidate]) -> Iterator[Candidate]:
    """Yield the sets of columns that stay fixed together, and tell more than any of them alone."""
    finest = sorted((each for each in singles if each.repeats), key=lambda each: each.sizes.mean())
    columns = {p: values for each in finest[:_MOST_COMBINED] for p, values in each.columns.items()}
    for places in sorted({_grow(first, columns) for first in columns}):
        candidate = Candidate({place: columns[place] for place in places})
        cells = [each.numbers for each in candidate.columns.values()]
        n_alone = max(len(np.unique(each[candidate.rows])) for each in cells)
        if len(candidate.sizes) > n_alone and candidate.is_usable and exceeds_chance(cells, 2):
            yield candidate


def find_candidates(
    columns: Mapping[int, Values], combined: Collection[int], as_is: Collection[int]
) -> list[Candidate]:
    """List the usable ones among the columns, and among sets of those that may be `combined`.

    The user has called the groups of an `as_is` column independent, whatever else shows them.
    """
    singles = {p: Candidate({p: each}) for p, each in columns.items() if p not in as_is}
    usable = [each for each in singles.values() if each.is_usable]
    usable = sorted(usable, key=lambda each: not each.is_label)[:_MOST_CANDIDATES]
    usable += _combinations([each for place, each in singles.items() if place in combined])
    waived = [each for place, each in columns.items() if place in as_is]
    return [each for each in usable if not any(map(each.is_like, waived))]


class Likeness(NamedTuple):
    """The correlation between two rows of one group, and that in standard errors."""

    correlation: float
    lead: float

    @property
    def is_clear(self) -> bool:
        return self.correlation >= _ALIKE and self.lead >= _SURE


def likeness(residuals: Array, groups: Array, known: Array, *, has_order: bool) -> Likeness:
    """Measure how alike the residuals are within the groups, but for pairs of one `known` group.

    If the groups have an order, only what exceeds the likeness of neighbouring groups counts. Two
    people aged 40 are alike, but no more than one aged 40 and one aged 41, so age is no group.
    """
    residuals = residuals - residuals.mean(axis=0)
    residuals = residuals / (np.sqrt((residuals**2).sum(axis=1).mean()) or 1)

    def sums_and_sizes(codes: Array) -> tuple[Array, Array]:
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


def likeliest(alike: Mapping[Candidate, Likeness]) -> Candidate | None:
    """Choose the finest among the candidates whose rows are most surely alike.

    A patient's number and a patient's height make nearly the same groups, so a label gets a lead.
    """
    leads = {each: found.lead for each, found in alike.items() if found.is_clear}
    surest = [each for each, lead in leads.items() if lead >= 0.7 * max(leads.values())]
    return min(surest, key=lambda c: c.sizes.mean() * (0.8 if c.is_label else 1), default=None)
