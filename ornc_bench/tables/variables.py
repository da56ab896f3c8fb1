"""Read the columns that a formula names, on the rows that are complete in them.

This is to `infer` what `training.py` is to a method. `inference/` calls `read_variables` once it
has parsed the formula, and builds its design matrix from the resulting `Variables`. No column is
left out as useless, and a row with a gap is dropped and not filled in.
"""

from collections.abc import Collection
from dataclasses import dataclass, replace

import numpy as np
import pandas as pd

from ornc_bench.common.arrays import Array
from ornc_bench.common.errors import listed, quoted
from ornc_bench.common.groups import numbered
from ornc_bench.tables.audit.counts import ask_about_counts
from ornc_bench.tables.audit.imputations import ask_about_imputations
from ornc_bench.tables.audit.missing_codes import ask_about_codes
from ornc_bench.tables.columns import UNTICKED, Column
from ornc_bench.tables.context import ContextReader
from ornc_bench.tables.options import TableOptions
from ornc_bench.tables.problems import Problem, settle
from ornc_bench.tables.reading import Reading
from ornc_bench.tables.roles import find_roles
from ornc_bench.tables.schema import Schema
from ornc_bench.tables.sheet import Sheet
from ornc_bench.tables.values import Values, as_frame

# The values that mean "ticked", in a column that has one value among blanks.
_TICKS = ("1", "x", "y", "yes", "true", "checked", "selected")
# If a greater share of such a column is blank, it is a checkbox whatever its value is.
_MOST_GAPS = 0.25


@dataclass(frozen=True)
class Variables:
    """The data of a formula: its terms, target, groups and weights, in the complete rows.

    Columns are known by their places in the sheet, as in the `schema`.
    """

    frame: pd.DataFrame
    schema: Schema  # whose labels are those that some row has
    ranks: Array  # each row's index into those labels
    groups: dict[int, Array]  # numbered from 0, for each column that groups the rows
    clusters: Array | None  # likewise, for `dataset.group`
    weights: Array | None
    are_counts: bool  # the weights say how often each row occurs. The rows are not repeated
    row_numbers: Array
    n_incomplete: int  # the rows that were left out for a gap
    n_weightless: int  # further rows that were left out, for a weight of 0
    gaps: dict[str, int]  # how many rows lack each column
    notices: tuple[str, ...]


class VariableReading(Reading):
    """One attempt to read the data of a formula, all of which happens on creation.

    `terms` are the places of its predictors, and `groups` those of the columns that group its rows.
    If it has no `problems`, `rows` are the rows in use, and `variables` gives the result. Classes
    with no order are a problem here.
    """

    def __init__(
        self, sheet: Sheet, options: TableOptions, terms: Collection[int], groups: Collection[int]
    ) -> None:
        roles = replace(find_roles(sheet, options, has_target=False), features=set(terms))
        super().__init__(sheet, replace(options, skip_missing_target=True), roles)
        assert roles.target is not None
        self._target, self._notices = roles.target, list[str]()
        has_classes = self.read_target(self._target)
        self.read_columns(answered := np.flatnonzero(self.y >= 0))
        self._terms = {place: self.values[place] for place in sorted(terms)}
        if has_classes and not len(answered):
            self.problems.append(Problem("no row has a target."))
        elif has_classes:
            clusters = [place for role, place in roles.context.items() if role == "group"]
            self._groups = self._read_groups([*groups, *clusters])
            self._check_terms(answered)
            self._keep_complete_rows()
            self._check_and_ask(answered)
        if self.order_problem and not self.problems:
            self.problems, self.order_problem = [Problem(self.order_problem)], ""

    def _name(self, place: int) -> str:
        return self.sheet.columns[place].name

    def _read_groups(self, places: Collection[int]) -> dict[int, Array]:
        """Return each row's group number in each of these columns, by place, with -1 for a gap.

        The cells are compared as texts, so 1.10 and 1.1 are different groups.
        """
        own = {place: tuple(self.roles.missing.get(place, ())) for place in places}
        columns = {p: Column(self._name(p), "category", "group", missing=own[p]) for p in places}
        return {place: values.distinct.rows for place, values in self.parse(columns).items()}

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

    def _keep_complete_rows(self) -> None:
        """Set `rows` to those with a target, every term and group, and a weight above 0.

        On the way, read the weights, and count each column's gaps.
        """
        gaps = {self._target: self.y < 0} | {
            place: self._find_blanks(place) for place in self._terms
        }
        gaps |= {place: codes < 0 for place, codes in self._groups.items()}
        if (weight := self.roles.context.get("weight")) is not None:
            gaps[weight] = np.isnan(self.values[weight].numbers)
        self._gaps = {self._name(p): int(each.sum()) for p, each in gaps.items() if each.any()}
        self.rows = np.flatnonzero(~np.any(list(gaps.values()), axis=0))
        self._n_incomplete = self.sheet.n_rows - len(self.rows)
        reader = ContextReader(self, self.rows, self._terms.values())
        self._weights = reader.read_weights(*self._groups.values())
        self._notices += [f"{line[0].upper()}{line[1:]}." for line in reader.summary]
        if self._weights:
            self.rows = self.rows[self._weights.values[self.rows] > 0]

    def _check_and_ask(self, answered: Array) -> None:
        """Add a problem if fewer than two classes remain, and otherwise the audit's questions.

        Those are about codes for missing values, a column of counts, and stacked imputations.
        `answered` are the rows with a target.
        """
        if len(np.unique(self.y[self.rows])) < 2:
            counts = listed(f"{quoted(name)} ({count})" for name, count in self._gaps.items())
            where = f" Rows with gaps are left out: {counts}." if counts else ""
            name = quoted(self._name(self._target))
            self.problems.append(Problem(f"the target {name} has one class or none.{where}"))
            return
        self.problems += ask_about_codes(self, self._terms, answered)
        if self._weights is None and self.options.weight_kind != "ignored":
            self.problems += ask_about_counts(self, self.unnamed, self.rows, self._terms.values())
        self.problems += ask_about_imputations(self, list(self.unnamed))

    @property
    def has_counts(self) -> bool:
        """Whether the rows have weights that say how often each occurs."""
        return bool(self._weights and self._weights.are_counts)

    @property
    def unnamed(self) -> dict[int, Values]:
        """The parsed columns, by place, that have no role and do not group the rows."""
        return {place: each for place, each in self.unused.items() if place not in self._groups}

    def variables(self) -> Variables:
        """Assemble the result of a reading that has no problems.

        A class that no complete row has is dropped with a notice, and the others are ranked anew.
        """
        rows, classes, weights = self.rows, self.classes, self._weights
        labels = tuple(classes.labels[rank] for rank in np.unique(self.y[rows]))
        notices = [*self.sheet.notices, *self.blanking_notices(), *self._notices, *classes.notices]
        declared = map(str, classes.scale or classes.labels)
        if absent := [each for each in declared if each not in map(str, labels)]:
            notices.append(
                f"No complete row has the label {listed(absent)}, which gets no threshold."
            )
        groups = {place: numbered(codes[rows]) for place, codes in self._groups.items()}
        return Variables(
            as_frame(self._terms.values(), self.sheet.n_rows, rows),
            replace(self.schema(), labels=labels),
            numbered(self.y[rows]),
            groups,
            clusters=groups.get(self.roles.context.get("group", -1)),
            weights=weights.values[rows] if weights else None,
            are_counts=self.has_counts,
            row_numbers=self.sheet.row_numbers[rows],
            n_incomplete=self._n_incomplete,
            n_weightless=self.sheet.n_rows - self._n_incomplete - len(rows),
            gaps=self._gaps,
            notices=(*notices, *self.column_notices(self._terms)),
        )


def read_variables(
    sheet: Sheet, options: TableOptions, terms: Collection[int], groups: Collection[int]
) -> VariableReading:
    """Read the target, and the columns at the places `terms` and `groups`. Return the reading.

    Raise one `InputError` with all the table's problems, and with the questions that only the user
    can answer.
    """
    return settle(sheet.source, lambda tried: VariableReading(sheet, tried, terms, groups), options)
