"""Choose a table's features, and give each its type."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from ornc_bench.common.arrays import Array
from ornc_bench.common.copies import equal_rows
from ornc_bench.common.errors import listed
from ornc_bench.tables.cells.levels import Levels, label_codes, levels_of, scale_of
from ornc_bench.tables.formats.image_folders import IMAGE_ENDINGS
from ornc_bench.tables.free_text import as_free_text, rows_of_one_sentence
from ornc_bench.tables.options import key_to_paste, quoted
from ornc_bench.tables.roles import Roles
from ornc_bench.tables.schema import MAX_LEVELS, UNTICKED, Column
from ornc_bench.tables.sheet import RawColumn, Sheet, numbered_name
from ornc_bench.tables.subjects import Subject, find_subjects
from ornc_bench.tables.together import FoundGroups
from ornc_bench.tables.usefulness import (
    names_the_groups,
    numbers_the_rows,
    why_text_is_useless,
    why_useless,
)
from ornc_bench.tables.values import Values, as_codes

_PROBED_ROWS = 1000  # columns that differ on so many rows need no full comparison
_FEW_KINDS = 20  # of row. So few recur by their nature, and not as copies
_FEWEST_LISTED = 5  # rows of a level that a model names, if its category has many
_LONG = 200_000  # rows
_FEWEST_FLAGGED_GAPS = 5  # a flag for fewer says little, and standardising makes its rows outliers


class Evidence(NamedTuple):
    """What a user's columns are judged by. The catalogue's are all kept as they are."""

    rows: Array  # those with a target
    distinct_rows: Array  # the same, without exact repeats
    groups: Array | None
    subjects: Sequence[Subject] = ()  # the likeliest first


def _describe_category(name: str, rows: pd.Categorical, raw: RawColumn) -> Column:
    """Of many levels, list only the commonest: a model's card must not hold a rare one's text."""
    levels = tuple(rows.categories)
    codes = label_codes(levels, raw)
    if len(levels) <= MAX_LEVELS or codes or rows.ordered:
        return Column(name, "category", "feature", levels, codes=codes, ordered=bool(rows.ordered))
    sizes = np.bincount(rows.codes + 1)[1:]
    common = np.sort(np.argsort(-sizes, kind="stable")[:MAX_LEVELS])
    common = common[sizes[common] >= _FEWEST_LISTED]
    unlisted = float(1 - sizes[common].sum() / sizes.sum())
    return Column(name, "category", "feature", tuple(levels[n] for n in common), unlisted=unlisted)


def _span(numbers: Array) -> tuple[float, ...]:
    """Return the least and the greatest number, or zeros if there is none."""
    ends = [extreme.reduce(numbers, initial=np.nan) for extreme in (np.fmin, np.fmax)]
    return tuple(np.nan_to_num(ends).tolist())


def _is_checkbox(values: Values, rows: Array) -> bool:
    """Say whether it holds one whole number or one word, and is otherwise blank."""
    cells = values.codes[rows]
    low, high = np.fmin.reduce(cells), np.fmax.reduce(cells)
    return values.kind != "date" and low == high and not low % 1 and bool(np.isnan(cells).any())


def _names_images(values: Values) -> bool:
    """Such paths must not count as words or levels, since a folder's name often tells the class."""
    texts = [] if values.numbers is not None else values.distinct()[0][:_PROBED_ROWS]
    return len(texts) > _FEW_KINDS and all(each.lower().endswith(IMAGE_ENDINGS) for each in texts)


@dataclass
class Features:
    sheet: Sheet
    roles: Roles
    values: Sequence[Values]  # of all the sheet's columns
    evidence: Evidence | None
    kept_rows: Array
    arrays: dict[str, Any] = field(default_factory=dict)
    columns: dict[int, Column] = field(default_factory=dict)
    notices: list[str] = field(default_factory=list)
    _by_probe: dict[int, list[tuple[str, Array]]] = field(default_factory=dict)

    def add(self, place: int) -> None:
        """Take the column as a feature, or leave it out with a notice."""
        values = self.values[place]
        name = values.column.name
        key = f"{name} ({place + 1})" if name in self.arrays else name
        notices = [values.notice] if values.notice else []
        is_checkbox = self.evidence is not None and _is_checkbox(values, self.evidence.rows)
        if values.kind in ("text", "image"):
            texts, rows = values.distinct()
            reason = self._why_left_out(place, values, None)
            column = Column(key, values.kind, "feature")
            array: Any = np.array([*texts, None], dtype=object)[rows]
        elif values.numbers is None or is_checkbox:
            levels, is_scale = self._levels(place, is_checkbox=is_checkbox)
            reason = self._why_left_out(place, values, levels)
            if not reason:  # an identifier may have a million levels
                array = pd.Categorical.from_codes(levels.codes, levels.names, is_scale)
                column = _describe_category(key, array[self.kept_rows], values.column)
            if levels.merged:
                spellings = listed(map(quoted, levels.merged))
                notices.append(f"has {spellings} as one level. dataset.categorical parts them.")
        else:
            reason, array = self._why_left_out(place, values, None), values.numbers
            n_gaps = np.count_nonzero(np.isnan(array[self.kept_rows]))
            flags_gaps = self.evidence is not None and bool(n_gaps >= _FEWEST_FLAGGED_GAPS)
            span = _span(array[self.kept_rows])
            column = Column(
                key, values.kind, "feature", unit=values.unit, flags_gaps=flags_gaps, span=span
            )
        if reason:
            self.notices.append(f"Left out the column '{name}': {reason}.")
        else:
            self.arrays[key], self.columns[place] = array, column
            self.notices += [f"The column '{name}' {notice}" for notice in notices]

    def _levels(self, place: int, *, is_checkbox: bool) -> tuple[Levels, bool]:
        """Return a category's levels, and whether they are in the order of a scale."""
        values = self.values[place]
        keep_case = place in self.roles.categorical or values.column.levels is not None
        levels = levels_of(values, keep_case=keep_case).among(self.kept_rows)
        if is_checkbox:
            return levels._replace(codes=levels.codes + 1, names=[UNTICKED, *levels.names]), False
        if self.evidence is None:
            return levels, False
        if scale := scale_of(levels.names, values.column):
            return levels.on_scale(scale), True
        return levels.in_order_of(values.column.levels or ()), False

    def frame(self, rows: Array) -> pd.DataFrame:
        # One block is quicker to take rows from, but a long table is not worth copying for that.
        frame = pd.DataFrame(self.arrays, range(self.sheet.n_rows), copy=self.sheet.n_rows < _LONG)
        is_whole = np.array_equal(rows, np.arange(self.sheet.n_rows))
        return frame if is_whole else frame.take(rows).reset_index(drop=True)

    def schema_columns(self) -> list[Column]:
        """Describe every column of the sheet, also those that are no features."""
        columns = [
            self.columns.get(p) or Column(each.column.name, each.kind, self.roles.role_of(p))
            for p, each in enumerate(self.values)
        ]
        for place, own in self.roles.missing.items():
            columns[place] = replace(columns[place], missing=tuple(own))
        return columns

    def find_groups(
        self, named: Array | None, y: Array, rows: Array, *, seeks_copies: bool
    ) -> FoundGroups:
        """Join the `named` groups of these rows of the sheet with their subjects and copies."""
        found = FoundGroups(named)
        for number, subject in enumerate(self.evidence.subjects if self.evidence else ()):
            if subject.is_identifier or not number:
                found.add_subjects(self.values[subject.place].column.name, subject.groups[rows])
        if seeks_copies:
            for place in (p for p in self.columns if p not in self.roles.as_is):
                values = self.values[place]
                if values.kind == "text" and (shared := rows_of_one_sentence(values)) is not None:
                    found.add_texts(values.column.name, shared[rows])
            distinct, places = np.unique(rows, return_inverse=True)
            columns = [*self.columns, *self.roles.places_of("time")]
            found.add_copies([self.values[p].codes[distinct] for p in columns], y[distinct], places)
        return found

    def _why_left_out(self, place: int, values: Values, levels: Levels | None) -> str | None:
        if self.evidence is None:
            return None
        cells = (values.codes if levels is None else levels.codes)[self.kept_rows]
        if np.isnan(values.codes[self.kept_rows]).all():
            is_empty = np.isnan(values.codes).all()
            return "it is empty" if is_empty else "its values are all in the rows with no target"
        if place in self.roles.as_is:
            return None
        if np.fmin.reduce(cells) == np.fmax.reduce(cells):
            return "it is constant"
        is_named = place in (self.roles.image, *self.roles.text, *self.roles.categorical)
        if not is_named and _names_images(values):
            words = key_to_paste("image", self.sheet.key_for(place))
            return f"it names image files. To learn from the images, add {words}"
        if values.kind in ("text", "image"):
            return None
        if any(each.place == place and each.is_identifier for each in self.evidence.subjects):
            return "it is an identifier"
        reason = (
            self._why_numbers_are_useless(place, values, self.evidence)
            if levels is None
            else self._why_text_is_useless(place, values, levels, self.evidence)
        )
        return reason or self._repeats(values.column.name, cells)

    def _why_numbers_are_useless(self, place: int, values: Values, seen: Evidence) -> str | None:
        is_first = all(before in self.sheet.spacers for before in range(place))
        name = "" if values.column.name == numbered_name(place) else values.column.name
        numbers, has_header = values.codes[seen.distinct_rows], self.sheet.n_header_rows > 0
        if reason := why_useless(name, numbers, is_first=is_first, has_header=has_header):
            return reason
        if values.kind == "number" and len(self.roles.features) > 1 and numbers_the_rows(numbers):
            return "it numbers the rows. If it is a quantity, name it in dataset.as_is"
        return None

    def _why_text_is_useless(
        self, place: int, values: Values, levels: Levels, seen: Evidence
    ) -> str | None:
        by_name, codes = place not in self.roles.categorical, levels.codes[seen.distinct_rows]
        if reason := why_text_is_useless(values.column.name, codes, by_name=by_name):
            return reason
        if by_name and seen.groups is not None and len(levels.names) >= 10:
            is_alias = names_the_groups(codes, seen.groups[seen.distinct_rows])
            return "it is another name for the groups" if is_alias else None
        return None

    def _repeats(self, name: str, array: Array) -> str | None:
        probe = array[:: max(1, len(array) // _PROBED_ROWS)]
        probe = np.nan_to_num(probe)
        alike = self._by_probe.setdefault(hash(probe.tobytes()), [])
        for other, earlier in alike:
            if earlier.dtype == array.dtype and np.array_equal(earlier, array, equal_nan=True):
                return f"it repeats '{other}'"
        alike.append((name, array))
        return None


def choose_features(
    sheet: Sheet,
    roles: Roles,
    values: list[Values],
    y: Array,
    judged: Array,
    *,
    groups: Array | None = None,
    seeks_subjects: bool = True,
) -> Features:
    """Keep the columns that can tell something, by the `judged` rows. With no such row, keep all.

    `y` is -1 in the rows with no target. Codes and free text get their kinds, also in `values`.
    """
    evidence = None
    for place in roles.text.intersection(roles.features):
        values[place] = replace(values[place], kind="text")
    if roles.image is not None:
        values[roles.image] = replace(values[roles.image], kind="image")
    if len(judged):
        for place in set(roles.features) - roles.as_is:
            values[place] = as_codes(values[place])
        for place in set(roles.features) - roles.categorical:
            values[place] = as_free_text(values[place], judged)
        if "group" in roles.context:
            groups = values[roles.context["group"]].codes
        columns = [y, *(each.codes for p, each in enumerate(values) if p != roles.target)]
        if roles.target is not None:
            columns[0] = values[roles.target].codes  # a bin may hide what tells two rows apart
        patterns = equal_rows((each[judged] for each in columns), len(judged))
        distinct = judged[np.sort(np.unique(patterns, return_index=True)[1])]
        evidence = Evidence(judged, distinct if len(distinct) >= _FEW_KINDS else judged, groups)
        if groups is None and seeks_subjects:
            evidence = _with_subjects(evidence, roles, values, y)
    features = Features(sheet, roles, values, evidence, np.flatnonzero(y >= 0))
    for place in roles.features:
        features.add(place)
    return features


def _with_subjects(seen: Evidence, roles: Roles, values: list[Values], y: Array) -> Evidence:
    # The rows of a patient are alike also when the column that says so is dropped.
    meant = {roles.target, roles.image, *roles.context.values(), *roles.as_is, *roles.categorical}
    others = {place: each for place, each in enumerate(values) if place not in meant}
    subjects = find_subjects(others, y, seen.rows, seen.distinct_rows)
    if not subjects or {*roles.features} <= {each.place for each in subjects}:
        return seen
    return seen._replace(groups=subjects[0].groups, subjects=subjects)
