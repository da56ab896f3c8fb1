"""Read the columns that a formula names, on the rows that are complete in them."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

import numpy as np
import pandas as pd

from ornc_bench.common.arrays import Array
from ornc_bench.common.copies import equal_rows, is_frequency_table, numbered, patterns_recur
from ornc_bench.common.errors import listed
from ornc_bench.tables.attempts import Attempt, blanking_notices, find_conventions, settle
from ornc_bench.tables.context import ContextReader, group_codes
from ornc_bench.tables.features import Evidence, Features
from ornc_bench.tables.free_text import as_free_text
from ornc_bench.tables.options import Problem, TableOptions, quoted
from ornc_bench.tables.questions import Questioner, ask_about_count
from ornc_bench.tables.roles import find_roles
from ornc_bench.tables.schema import UNTICKED, Schema
from ornc_bench.tables.sheet import Sheet
from ornc_bench.tables.target import Target
from ornc_bench.tables.usefulness import COUNT_NAME
from ornc_bench.tables.values import Values, as_codes

_TICKS = ("1", "x", "y", "yes", "true", "checked", "selected")
_MOST_GAPS = 0.25


@dataclass(frozen=True)
class Variables:
    """The complete rows. Columns are known by their places in the sheet, as in the `schema`."""

    frame: pd.DataFrame
    schema: Schema  # whose labels are those that some row has
    ranks: Array
    groups: dict[int, Array]  # numbered from 0, for each column that groups the rows
    clusters: Array | None  # likewise, for `dataset.group`
    weights: Array | None
    are_counts: bool
    row_numbers: Array
    n_incomplete: int
    n_weightless: int  # further rows that were left out
    gaps: dict[str, int]  # how many rows lack each column
    notices: tuple[str, ...]


class _Reading(Attempt):
    def __init__(
        self, sheet: Sheet, options: TableOptions, terms: Collection[int], groups: Collection[int]
    ) -> None:
        roles = find_roles(sheet, options, has_target=False)
        self._unnamed = [p for p in roles.features if p not in terms and p not in groups]
        roles = replace(roles, features=sorted(terms))
        super().__init__(sheet, replace(options, skip_missing_target=True), roles)
        self._group_places = groups
        self._notices = [*self.sheet.notices, *self._blanking_notices()]
        if (target := self.read_target()) is not None:
            self._read_rest(target)
        if self.order_problem and not self.problems:
            self.problems.append(Problem(self.order_problem))
            self.order_problem = ""

    def _blanking_notices(self) -> list[str]:
        return blanking_notices([v for p, v in enumerate(self.values) if p not in self._unnamed])

    def _name(self, place: int) -> str:
        return self.values[place].column.name

    def _read_terms(self, rows: Array) -> Features:
        roles, everything = self.roles, set(self.roles.features)
        for place in everything - roles.as_is:
            self.values[place] = as_codes(self.values[place])
        for place in everything - roles.categorical:
            if as_free_text(self.values[place], rows).kind == "text":
                text = f"{quoted(self._name(place))} holds free text, which cannot be a term."
                self.problems.append(Problem(text))
        # The user has chosen each column, so none is left out for being of no use.
        chosen = replace(roles, as_is=everything)
        features = Features(self.sheet, chosen, self.values, Evidence(rows, rows, None), rows)
        for place in roles.features:
            features.add(place)
            if place not in features.columns:
                text = f"{quoted(self._name(place))} has no value in any row with a target."
                self.problems.append(Problem(text))
        return features

    def _find_blanks(self, place: int) -> Array:
        """A column of one value is a checkbox only if that is a tick, or if many are blank."""
        column = self._features.columns[place]
        cells = self._features.arrays[column.name]
        if column.levels[:1] == (UNTICKED,):
            is_blank: Array = cells.codes == 0
            is_checkbox = column.levels[1].casefold() in _TICKS or is_blank.mean() > _MOST_GAPS
            if not is_checkbox or place in self.roles.as_is:
                return is_blank
            self._notices.append(
                f"{quoted(column.name)} is read as a checkbox, which a blank leaves unticked. If "
                "its blanks are gaps, name it in dataset.as_is."
            )
        return np.asarray(pd.isna(cells))

    def _find_gaps(self) -> dict[int, Array]:
        gaps = {self.target_place: self._target.y < 0}
        gaps |= {place: self._find_blanks(place) for place in self._features.columns}
        gaps |= {place: codes < 0 for place, codes in self._groups.items()}
        return gaps | {p: np.isnan(self.values[p].codes) for p in self.roles.places_of("weight")}

    def _read_rest(self, target: Target) -> None:
        if not len(answered := np.flatnonzero(target.y >= 0)):
            self.problems.append(Problem("no row has a target."))
            return
        self._target, self._features = target, self._read_terms(answered)
        self._groups = {
            place: group_codes(Values(self.values[place].column, "category"))
            for place in [*self._group_places, *self.roles.places_of("group")]
        }
        gaps = self._find_gaps()
        self._gaps = {self._name(p): int(each.sum()) for p, each in gaps.items() if each.any()}
        self._rows = rows = np.flatnonzero(~np.any(list(gaps.values()), axis=0))
        self._n_incomplete = self.sheet.n_rows - len(rows)
        terms = {place: self.values[place] for place in self._features.columns}
        self._read_weights(list(terms.values()))
        if len(np.unique(target.y[self._rows])) < 2:
            counts = listed(f"{quoted(name)} ({count})" for name, count in self._gaps.items())
            where = f" Rows with gaps are left out: {counts}." if counts else ""
            name = quoted(self._name(self.target_place))
            self.problems.append(Problem(f"the target {name} has one class or none.{where}"))
            return
        asker = Questioner(self.sheet, terms, answered, target.y[answered], self.roles.as_is)
        self.problems += asker.about_codes(self.unlisted_target)
        if self._weights is None and self.options.weight_kind != "ignored":
            self._ask_about_counts(list(terms.values()))

    def _read_weights(self, terms: Sequence[Values]) -> None:
        reader = ContextReader(self.sheet, self._rows, self.options, terms, self._target.y)
        column = next((self.values[place] for place in self.roles.places_of("weight")), None)
        self._weights = reader.read_weights(column, *self._groups.values())
        self.problems += map(Problem, reader.problems)
        self._notices += [f"{line[0].upper()}{line[1:]}." for line in reader.summary]
        if self._weights:
            self._rows = self._rows[self._weights.values[self._rows] > 0]

    def _ask_about_counts(self, terms: Sequence[Values]) -> None:
        """Notice a table of frequencies by a heading, since its counts are in no formula."""
        named = [p for p in self._unnamed if COUNT_NAME.fullmatch(self._name(p))]
        if not (terms and (named := [place for place in named if place not in self.roles.as_is])):
            return
        patterns = equal_rows((each.codes[self._rows] for each in terms), len(self._rows))
        key, y = self.sheet.key_for(named[0]), self._target.y[self._rows]
        is_cross_table = patterns_recur(patterns) and (
            key.casefold() == "freq"
            or is_frequency_table(patterns, y)
            or (pd.crosstab(patterns, y).nunique(axis=1) == 1).all()  # summed over other columns
        )
        if is_cross_table:
            self.problems.append(ask_about_count(self.sheet, named[0]))

    def variables(self) -> Variables:
        rows, features, target = self._rows, self._features, self._target
        present = np.unique(target.y[rows])
        notices = list(target.notices)
        declared = target.scale or target.labels
        labels = tuple(target.labels[rank] for rank in present)
        if absent := [each for each in map(str, declared) if each not in map(str, labels)]:
            notices.append(
                f"No complete row has the label {listed(absent)}, which gets no threshold."
            )
        conventions = find_conventions(self.sheet, self.values, self.options)
        groups = {place: numbered(codes[rows]) for place, codes in self._groups.items()}
        return Variables(
            features.frame(rows),
            Schema(tuple(features.schema_columns()), labels, True, target.bin_edges, conventions),
            numbered(target.y[rows]),
            groups,
            clusters=next((groups[place] for place in self.roles.places_of("group")), None),
            weights=self._weights.values[rows] if self._weights else None,
            are_counts=bool(self._weights and self._weights.are_counts),
            row_numbers=self.sheet.row_numbers[rows],
            n_incomplete=self._n_incomplete,
            n_weightless=self.sheet.n_rows - self._n_incomplete - len(rows),
            gaps=self._gaps,
            notices=(*self._notices, *notices, *features.notices),
        )


def read_variables(
    sheet: Sheet, options: TableOptions, terms: Collection[int], groups: Collection[int]
) -> Variables:
    """Read the target, the `terms` and the `groups`, or stop at what only the user can know."""
    return settle(lambda tried: _Reading(sheet, tried, terms, groups), options).variables()
