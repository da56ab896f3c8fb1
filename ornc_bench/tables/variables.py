"""Read the columns that a formula names, on the rows that are complete in them.

This is to `infer` what `training.py` is to a method. `inference/` calls `read_variables` once it
has parsed the formula, and builds its design matrix from the resulting `Variables`. No column is
left out as useless, and no gap is filled here.
"""

from collections.abc import Callable, Collection
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np
import pandas as pd

from ornc_bench.common.arrays import Array
from ornc_bench.common.errors import InputError, listed, quoted
from ornc_bench.common.groups import numbered
from ornc_bench.tables.audit.counts import ask_about_counts
from ornc_bench.tables.audit.imputations import ask_about_imputations
from ornc_bench.tables.audit.missing_codes import ask_about_codes
from ornc_bench.tables.columns import MOST_STEPS, UNTICKED, Column
from ornc_bench.tables.context import ContextReader
from ornc_bench.tables.options import TableOptions
from ornc_bench.tables.problems import Problem, settle
from ornc_bench.tables.reading import Reading
from ornc_bench.tables.roles import find_roles
from ornc_bench.tables.schema import Schema
from ornc_bench.tables.sheet import Sheet
from ornc_bench.tables.stacked import split_imputations
from ornc_bench.tables.strata import nest_in_strata
from ornc_bench.tables.values import Values, as_frame

# The values that mean "ticked", in a column that has one value among blanks.
_TICKS = ("1", "x", "y", "yes", "true", "checked", "selected")
# If a greater share of such a column is blank, it is a checkbox whatever its value is.
_MOST_GAPS = 0.25
_OF_SUBSET = -1  # stands for a place, among the gaps, for rows that may or may not be in the subset


class Subset(NamedTuple):
    """A condition on the rows: the places of its columns, and a function that judges by them.

    That gives each row 1 if it is in the subset, 0 if not, and NaN if a gap leaves that unknown.
    """

    places: Collection[int]
    judge_rows: Callable[[dict[int, Values]], Array]


class Wanted(NamedTuple):
    """What a formula needs of a table."""

    terms: Collection[int]  # the places of its predictors
    groups: Collection[int]  # those of the columns that its random terms group by
    subset: Subset | None = None
    keeps_gaps: bool = False  # rows that lack only predictors stay, to be imputed


@dataclass(frozen=True)
class Variables:
    """The data of a formula: its terms, target, groups and weights, in the rows that are used.

    Columns are known by their places in the sheet, as in the `schema`.
    """

    frame: pd.DataFrame
    schema: Schema  # whose labels are those that some row has
    ranks: Array  # each row's index into those labels
    groups: dict[int, pd.Categorical]  # for each column that groups the rows
    clusters: Array | None  # those of `dataset.group` within any strata, numbered from 0
    strata: Array | None  # numbered from 0
    stratum_sizes: Array | None  # how many clusters each has, with those that have no row here
    weights: Array | None
    are_counts: bool  # the weights say how often each row occurs. The rows are not repeated
    rows: Array  # their indices in the sheet
    row_numbers: Array
    n_outside: int  # the rows outside the subset
    n_incomplete: int  # the rows within it that were left out for a gap
    n_imputable: int  # those among them that lack only predictors
    n_weightless: int  # further rows that were left out, for a weight of 0
    gaps: dict[str, int]  # how many rows were left out for lack of each column
    kept_gaps: dict[str, int]  # how many of the rows in use lack each column
    notices: tuple[str, ...]


class VariableReading(Reading):
    """One attempt to read the data of a formula, all of which happens on creation.

    If it has no `problems`, `rows` are the rows in use, and `variables` gives the result. Classes
    with no order are a problem here.
    """

    def __init__(self, sheet: Sheet, options: TableOptions, wanted: Wanted) -> None:
        self._wanted, of_subset = wanted, wanted.subset.places if wanted.subset else ()
        roles = find_roles(sheet, options, has_target=False)
        roles = replace(roles, features={*wanted.terms, *of_subset})
        super().__init__(sheet, replace(options, skip_missing_target=True), roles)
        assert roles.target is not None
        self._target, self._notices = roles.target, list[str]()
        self._stratum, self._imputation = (
            sheet.find(name) if name else None for name in (options.strata, options.imputation)
        )
        self._of_design = {each for each in (self._stratum, self._imputation) if each is not None}
        has_classes = self.read_target(self._target, may_be_continuous=True)
        self.read_columns(answered := np.flatnonzero(self.y >= 0))
        self._terms = {place: self.values[place] for place in sorted(wanted.terms)}
        if has_classes and not len(answered):
            self.problems.append(Problem("no row has a target."))
        elif has_classes:
            clusters = [place for role, place in roles.context.items() if role == "group"]
            self._groups = self._read_groups([*wanted.groups, *clusters, *self._of_design])
            self._check_terms(answered)
            self._choose_rows()
            self._check_and_ask(answered[self._is_chosen[answered]])
        if self.order_problem and not self.problems:
            self.problems, self.order_problem = [Problem(self.order_problem)], ""

    def _name(self, place: int) -> str:
        return "the subset's condition" if place == _OF_SUBSET else self.sheet.columns[place].name

    def _read_groups(self, places: Collection[int]) -> dict[int, pd.Categorical]:
        """Return each row's group in each of these columns, by place.

        The cells are compared as texts, so 1.10 and 1.1 are different groups.
        """
        own = {place: tuple(self.roles.missing.get(place, ())) for place in places}
        columns = {p: Column(self._name(p), "category", "group", missing=own[p]) for p in places}
        return {
            place: pd.Categorical.from_codes(values.distinct.rows, list(values.texts))
            for place, values in self.parse(columns).items()
        }

    def _check_terms(self, rows: Array) -> None:
        """Add a problem for each term that is free text, or that has no value in these rows."""
        for values in self._terms.values():
            if values.column.kind == "text":
                self.problems.append(
                    Problem(f"{quoted(values.name)} holds free text, which cannot be a term.")
                )
            elif np.isnan(values.numbers[rows]).all():
                self.problems.append(
                    Problem(f"{quoted(values.name)} has no value in any row with a target.")
                )

    def _find_blanks(self, place: int) -> Array:
        """Return a mask of the rows in which the term at this place is missing.

        A column with one value among blanks is a checkbox, whose blanks are no gaps, if that value
        is a tick such as "x", or if over a quarter of the rows are blank. That adds a notice.
        Otherwise, or if it is in `dataset.as_is`, its blanks are gaps.
        """
        values = self.values[place]
        if values.column.levels[:1] == (UNTICKED,):
            is_blank: Array = values.numbers == 0
            is_checkbox = values.texts[1].casefold() in _TICKS or is_blank.mean() > _MOST_GAPS
            if not is_checkbox or place in self.roles.as_is:
                return is_blank
            self._notices.append(
                f"{quoted(values.name)} is read as a checkbox, which a blank leaves unticked. If "
                "its blanks are gaps, name it in dataset.as_is."
            )
        return np.asarray(np.isnan(values.numbers))

    def _find_gaps(self) -> dict[int, Array]:
        """Return a mask of the gaps in the target, the terms, groups and weight, by place."""
        gaps = {self._target: self.y < 0} | {p: self._find_blanks(p) for p in self._terms}
        gaps |= {place: groups.codes < 0 for place, groups in self._groups.items()}
        if (weight := self.roles.context.get("weight")) is not None:
            gaps[weight] = np.isnan(self.values[weight].numbers)
        return gaps

    def _choose_rows(self) -> None:
        """Set `rows` to those in the subset that have all that is needed, and a weight above 0.

        On the way, part any stacked imputations, and read the weights.
        """
        self._gaps, subset = self._find_gaps(), self._wanted.subset
        # A blank beside a single value is no NaN, and there is nothing to impute it from.
        others = self._groups.keys() | {self.roles.context.get("weight")}
        self._imputable = {
            place
            for place, values in self._terms.items()
            if place not in others and np.isnan(values.numbers).any()
        }
        self._kept = self._imputable if self._wanted.keeps_gaps else set[int]()
        self._parts = [np.ones(self.sheet.n_rows, dtype=bool)]
        if (place := self._imputation) is not None:
            columns = (self.values | self.unused).values()
            gaps = sum((np.isnan(each.numbers) for each in columns), start=1 * (self.y < 0))
            self._parts, notice = split_imputations(
                self.sheet, place, self._groups[place].codes, gaps
            )
            self._notices += [notice] if notice else []
        self._is_chosen: Array = np.any(self._parts, axis=0)
        if subset:
            verdicts = subset.judge_rows({p: self.values[p] for p in subset.places})
            self._is_chosen &= verdicts != 0
            self._gaps[_OF_SUBSET] = np.isnan(verdicts)
            if not (verdicts == 1).any():
                raise InputError(f"{self.sheet.source}: no row is in the subset.")
        self.rows = np.flatnonzero(self._is_chosen & ~self._has_gap(but_for=self._kept))
        reader = ContextReader(self, self.rows, self._terms.values())
        self._weights = reader.read_weights(*(each.codes for each in self._groups.values()))
        self._notices += [f"{line[0].upper()}{line[1:]}." for line in reader.summary]
        if self._weights:
            self.rows = self.rows[self._weights.values[self.rows] > 0]

    def _has_gap(self, *, but_for: Collection[int]) -> Array:
        """Mark the rows that have a gap in a column that is needed, other than these."""
        return np.asarray(np.any([g for p, g in self._gaps.items() if p not in but_for], axis=0))

    def _count_gaps(self, rows: Array, places: Collection[int]) -> dict[str, int]:
        """Count the gaps of these rows in each column at `places` that has any, by its name."""
        counts = {self._name(p): int(g[rows].sum()) for p, g in self._gaps.items() if p in places}
        return {name: count for name, count in counts.items() if count}

    def _check_and_ask(self, answered: Array) -> None:
        """Add a problem if fewer than two classes remain, and otherwise the audit's questions.

        Those are about codes for missing values, a column of counts, and stacked imputations.
        `answered` are the rows in the subset that have a target.
        """
        if len(np.unique(self.y[self.rows])) < 2:
            gaps = self._count_gaps(self._is_chosen, self._gaps)
            counts = listed(f"{quoted(name)} ({count})" for name, count in gaps.items())
            where = f" Rows with gaps are left out: {counts}." if counts else ""
            name = quoted(self._name(self._target))
            self.problems.append(Problem(f"the target {name} has one class or none.{where}"))
            return
        self.problems += ask_about_codes(
            self, {p: self.values[p] for p in sorted(self.roles.features)}, answered
        )
        if self._weights is None and self.options.weight_kind != "ignored":
            self.problems += ask_about_counts(self, self.unnamed, self.rows, self._terms.values())
        if self._imputation is None:
            self.problems += ask_about_imputations(self, list(self.unnamed))

    @property
    def has_counts(self) -> bool:
        """Whether the rows have weights that say how often each occurs."""
        return bool(self._weights and self._weights.are_counts)

    @property
    def unnamed(self) -> dict[int, Values]:
        """The parsed columns, by place, that have no role and do not group the rows."""
        return {place: each for place, each in self.unused.items() if place not in self._groups}

    def possible_groups(self, rows: Array) -> dict[int, Values]:
        """Return these rows of each column whose equal values could make a cluster, by place.

        Strata are none. Nor is a column in which stacked imputations differ, since its filled gaps
        repeat other rows' values.
        """
        every = self.values | self.unused

        def is_imputed(place: int) -> bool:
            first, *others = (np.sort(every[place].numbers[part]) for part in self._parts[:3])
            return any(not np.array_equal(first, each, equal_nan=True) for each in others)

        columns = self.groupable_columns(rows).items()
        return {p: each for p, each in columns if p not in self._of_design and not is_imputed(p)}

    def _find_design(self, part: Array, rows: Array) -> tuple[Array | None, ...]:
        """Return the clusters and strata of `rows`, and each stratum's size in the whole `part`.

        With no `dataset.group`, each row counts as a cluster, and none are returned. A subset of
        clustered or weighted rows has one stratum, which keeps the size of the whole design.
        """
        n_rows, group = self.sheet.n_rows, self._groups.get(self.roles.context.get("group", -1))
        has_sandwich = group is not None or (self._weights and not self.has_counts)
        if self._stratum is None and not (self._wanted.subset and has_sandwich):
            return None if group is None else numbered(group.codes[rows]), None, None
        strata = (
            np.zeros(n_rows, int) if self._stratum is None else self._groups[self._stratum].codes
        )
        codes = np.arange(n_rows) if group is None else group.codes
        clusters, *of_strata = nest_in_strata(codes, strata, part, rows)
        return None if group is None else clusters, *of_strata

    def _list_notices(self, labels: Collection[object]) -> tuple[str, ...]:
        """List what the user should know of the reading, given the labels that the rows have."""
        classes, present = self.classes, set(map(str, labels))
        notices = [*self.sheet.notices, *self.blanking_notices(), *self._notices, *classes.notices]
        is_measured = self.values[self._target].is_measured  # whose values are no fixed scale
        declared = (
            () if is_measured and len(labels) > MOST_STEPS else classes.scale or classes.labels
        )
        if absent := [each for each in map(str, declared) if each not in present]:
            notices.append(
                f"No complete row has the label {listed(absent)}, which gets no threshold."
            )
        return *notices, *self.column_notices(self._terms)

    def _variables_of(self, part: Array) -> Variables:
        """Assemble the data of one imputation, or of the whole table, given a mask of its rows."""
        rows, chosen, weights = self.rows[part[self.rows]], part & self._is_chosen, self._weights
        labels = tuple(self.classes.labels[rank] for rank in np.unique(self.y[rows]))
        is_incomplete = chosen & self._has_gap(but_for=self._kept)
        clusters, strata, stratum_sizes = self._find_design(part, rows)
        return Variables(
            as_frame(self._terms.values(), self.sheet.n_rows, rows),
            replace(self.schema(), labels=labels),
            numbered(self.y[rows]),
            {place: self._groups[place][rows] for place in self._wanted.groups},
            clusters,
            strata,
            stratum_sizes,
            weights=weights.values[rows] if weights else None,
            are_counts=self.has_counts,
            rows=rows,
            row_numbers=self.sheet.row_numbers[rows],
            n_outside=int(part.sum() - chosen.sum()),
            n_incomplete=int(is_incomplete.sum()),
            n_imputable=int((is_incomplete & ~self._has_gap(but_for=self._imputable)).sum()),
            n_weightless=int(chosen.sum() - is_incomplete.sum()) - len(rows),
            gaps=self._count_gaps(chosen, self._gaps.keys() - self._kept),
            kept_gaps=self._count_gaps(rows, self._kept),
            notices=self._list_notices(labels),
        )

    def variables(self) -> list[Variables]:
        """Assemble the result of a reading with no problems: one table, or one for each imputation.

        A class that no row in use has is dropped with a notice, and the others are ranked anew.
        """
        return list(map(self._variables_of, self._parts))


def read_variables(sheet: Sheet, options: TableOptions, wanted: Wanted) -> VariableReading:
    """Read the target, and the columns and rows that are `wanted`. Return the reading.

    Raise one `InputError` with all the table's problems, and with the questions that only the user
    can answer.
    """
    return settle(sheet.source, lambda tried: VariableReading(sheet, tried, wanted), options)
