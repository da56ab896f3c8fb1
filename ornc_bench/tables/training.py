"""Turn a sheet into a table that a method can learn from, or into one error with all its problems.

The steps are to read the target, guess and parse the columns, leave out the useless ones, read the
groups, times and weights, and audit the result. `data/` calls `typed_table` to load a data set.
`TableClassifier` calls `typed_features` for a DataFrame whose labels come apart from it.
"""

from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np
import pandas as pd

from ornc_bench.common.arrays import Array, rows_or_none
from ornc_bench.common.errors import listed, quoted
from ornc_bench.tables.audit.counts import ask_about_counts
from ornc_bench.tables.audit.evidence import Findings
from ornc_bench.tables.audit.hazards import audit
from ornc_bench.tables.audit.leaks import ask_about_leaks
from ornc_bench.tables.audit.likelier_target import ask_about_the_target
from ornc_bench.tables.audit.missing_codes import ask_about_codes
from ornc_bench.tables.columns import Column, Conventions
from ornc_bench.tables.context import ContextReader, RowContext
from ornc_bench.tables.features import (
    IDENTIFIER,
    find_useless,
    names_the_groups,
)
from ornc_bench.tables.formats.frames import frame_sheet
from ornc_bench.tables.options import TableOptions
from ornc_bench.tables.problems import Problem, refusal_with_words, settle
from ornc_bench.tables.rare_levels import with_common_levels
from ornc_bench.tables.reading import Reading, data_rows
from ornc_bench.tables.roles import Roles, find_roles
from ornc_bench.tables.schema import Schema
from ornc_bench.tables.sheet import Sheet
from ornc_bench.tables.target import Classes, bin_numbers
from ornc_bench.tables.values import Values, as_frame


@dataclass(frozen=True)
class TypedTable:
    """A table that is ready to learn from: its parsed features, ranks, schema, groups and times.

    It has only the rows with a target and a weight above 0, and a row with a count is repeated.
    """

    features: pd.DataFrame
    y: Array  # each row's rank, which is an index into the schema's labels
    schema: Schema
    context: RowContext  # as the user named it
    groups: Array | None  # those of the context, joined with those that the audit found
    times: Array | None  # likewise
    found_time: str  # the column of the times, if the audit found it
    sheet: Sheet  # the file's rows of data, as they are written
    order_problem: str  # why no ordinal method can use it, or ""
    summary: tuple[str, ...]  # lines that describe the target, groups, time and weights
    notices: tuple[str, ...]  # what was guessed, changed or left out

    @property
    def source_rows(self) -> Array:
        """Each row's position among the file's rows of data."""
        return self.context.rows


class TypedFeatures(NamedTuple):
    """The parsed features of a DataFrame, with the descriptions that make up most of its schema."""

    features: pd.DataFrame
    columns: tuple[Column, ...]  # all of the frame's. Those that were left out are "unused"
    conventions: Conventions
    groups: Array | None  # the given ones, joined with those that the audit found
    times: Array | None  # likewise
    notices: tuple[str, ...]


class _Features(Reading):
    """A reading that can also leave out features, audit the others, and make their DataFrame."""

    def __init__(self, sheet: Sheet, options: TableOptions, roles: Roles) -> None:
        super().__init__(sheet, options, roles)
        self.reasons: dict[int, str] = {}  # why each column was left out
        self.found = Findings()

    @property
    def features(self) -> dict[int, Values]:
        """The parsed columns that are still features, by place and in the sheet's order."""
        return {p: v for p, v in sorted(self.values.items()) if v.column.role == "feature"}

    def leave_out(self, reasons: dict[int, str]) -> None:
        """Make the columns at these places unused, and keep each one's reason for the notices."""
        self.reasons |= reasons
        for place in reasons:
            self.values[place] = self.values[place].with_column(role="unused")

    def keep_together(
        self, rows: Array, groups: Array | None, times: Array | None, *, may_ask: bool
    ) -> None:
        """Audit these rows for groups and drift, into `found`, and drop features that name groups.

        `groups` and `times` are those that the user named, for these rows. `may_ask` lets the audit
        raise questions. Identifiers and other names for the groups are left out, unless no feature
        would remain.
        """
        self.found = audit(self, rows, groups, times, may_ask=may_ask)
        identifiers = self.features.keys() & self.found.identifiers
        if len(identifiers) < len(self.features):
            self.leave_out(dict.fromkeys(identifiers, IDENTIFIER))
        if (subjects := groups if self.found.subjects is None else self.found.subjects) is not None:
            doubted = self.features.keys() - self.roles.as_is - self.roles.categorical
            aliases = [p for p in doubted if names_the_groups(self.values[p], rows, subjects)]
            if len(aliases) < len(self.features):
                self.leave_out(dict.fromkeys(aliases, "it is another name for the groups"))

    def feature_notices(self) -> list[str]:
        """Return the notices about the columns left out, the features' guesses and the audit."""
        reasons = sorted(self.reasons.items())
        left_out = [f"Left out the column '{self.values[p].name}': {why}." for p, why in reasons]
        return [*left_out, *self.column_notices(self.features), *self.found.notices]

    def frame_and_schema(self, rows: Array) -> tuple[pd.DataFrame, Schema]:
        """Return the features of these rows as a DataFrame, and the schema for a model to keep.

        The schema lists only the common ones among very many levels, and no levels at all of a
        column that is neither a feature nor the target.
        """
        frame, schema = as_frame(self.features.values(), self.sheet.n_rows, rows), self.schema()
        columns = list(schema.columns)
        for place, column in enumerate(columns):
            if column.role == "feature":
                columns[place] = with_common_levels(column, frame[column.name])
            elif column.role != "target":  # a model must not keep the names in an identifier
                unit = column.unit if column.role == "weight" else ""
                columns[place] = Column(
                    column.name, column.kind, column.role, unit=unit, missing=column.missing
                )
            if place in self.found.subject_columns:
                columns[place] = replace(columns[place], names_groups=True)
        return frame, replace(schema, columns=tuple(columns))


class _Table(_Features):
    """One attempt to read and audit a table with a target, all of which happens on creation.

    Its first `n_judged` rows, or all if that is None, are judged: see `typed_table`. If it has no
    `problems`, `table` gives the result.
    """

    def __init__(self, sheet: Sheet, options: TableOptions, n_judged: int | None) -> None:
        super().__init__(sheet, options, find_roles(sheet, options))
        assert self.roles.target is not None
        self._target = self.roles.target
        has_classes, rows = self.read_target(self._target), np.flatnonzero(self.y >= 0)
        judged = rows if n_judged is None else rows[rows < n_judged]
        self.read_columns(judged, seeks_names=True)
        is_named = options.target or options.order or options.bins
        is_meant = is_named or self._target in self.roles.as_is or n_judged == 0
        if not is_meant and (question := ask_about_the_target(self, self._target)):
            self.problems, self.order_problem = [question], ""  # the others depend on its answer
        elif has_classes:
            self.leave_out(find_useless(self, judged) if len(judged) else {})
            self._context = ContextReader(self, rows, self.features.values()).read()
            self._check_and_audit(judged, has_given_splits=n_judged is not None)

    def _check_and_audit(self, judged: Array, *, has_given_splits: bool) -> None:
        """Add a problem if there is nothing to learn, and otherwise audit the table.

        The audit asks about a column of counts, codes for missing values, and leaks of the target.
        It also seeks groups and drift, unless the splits are given or the table is one of
        frequencies. With no `judged` rows, there is no audit.
        """
        context = self._context
        if not np.ptp(self.y[context.rows] if len(context.rows) else 0):
            name = quoted(self.values[self._target].name)
            self.problems.append(
                Problem(f"the target {name} has one class or none, so there is nothing to learn.")
            )
        elif not self.features:
            self.problems.append(
                Problem(" ".join(["it has no usable feature.", *self.feature_notices()]))
            )
        elif len(judged):
            if not self.options.weight and self.sheet.weights is None:
                self.problems += ask_about_counts(self, self.features, judged)
            # A row that is counted stands several times, and is audited once.
            rows, firsts, self._places = np.unique(
                context.rows, return_index=True, return_inverse=True
            )
            groups = rows_or_none(context.groups, firsts) if "group" in self.roles.context else None
            if has_given_splits:
                rows, groups = judged, None
            elif not context.counts_people:
                self.keep_together(rows, groups, rows_or_none(context.times, firsts), may_ask=True)
            self.problems += ask_about_codes(self, self.features, judged)
            leaks = list(ask_about_leaks(self, self.features, rows, self.found.groups))
            # What gives the target away distorts the other measurements, so they wait for it.
            self.problems += leaks or ([] if self.problems else self.found.questions)

    def table(self) -> TypedTable:
        """Assemble the result of a reading that has no problems, with its summary and notices.

        A time column of dates becomes a feature here, for its month, weekday and hour.
        """
        sheet, classes, context, found = self.sheet, self.classes, self._context, self.found
        y = self.y[context.rows]
        if classes.bin_edges and len(context.rows) != np.count_nonzero(self.y >= 0):
            # Bins hold equal numbers of the people that a frequency table counts, not of its lines.
            self.classes, y = bin_numbers(
                self.values[self._target].numbers[context.rows], self.options
            )
        time = self.roles.context.get("time")
        if time is not None and self.values[time].column.kind == "date":
            self.values[time] = self.values[time].with_column(role="feature", is_calendar=True)
        frame, schema = self.frame_and_schema(context.rows)
        columns = (
            replace(each, holds_counts=context.counts_people) if each.role == "weight" else each
            for each in schema.columns
        )
        schema = replace(schema, columns=tuple(columns))
        summary = [f"target: {schema.target.name}"]
        if classes.order_source:
            summary.append(f"order of the classes: {classes.order_source}")
        notices = [*sheet.notices, *self.blanking_notices(), *self.classes.notices]
        if classes.unused:
            notices.append(
                f"No row has the label {listed(classes.unused)}. The scale keeps its gaps."
            )
        notices += self.feature_notices()
        if (self.y < 0).any():
            notices.append(f"Left out {sheet.where(np.flatnonzero(self.y < 0))}, with no target.")
        problem = f"{sheet.source}, target '{schema.target.name}': {classes.order_problem}"
        return TypedTable(
            frame,
            y,
            schema,
            context,
            groups=context.groups if found.groups is None else found.groups[self._places],
            times=context.times if found.times is None else found.times[self._places],
            found_time=found.time_column,
            sheet=sheet,
            order_problem="" if schema.ordered else problem,
            summary=(*summary, *context.summary),
            notices=tuple(notices),
        )


def typed_table(sheet: Sheet, options: TableOptions, *, n_judged: int | None = None) -> TypedTable:
    """Read and audit a training table, and leave out its useless columns.

    Raise one `InputError` with all its problems, and with the questions that only the user can
    answer.

    `n_judged` is for a table with given splits, which it keeps. Only its first `n_judged` rows then
    decide what the columns are and what is asked. With 0, every column is taken as it is.
    """
    sheet = data_rows(sheet)
    return settle(sheet.source, lambda tried: _Table(sheet, tried, n_judged), options).table()


def typed_features(
    frame: pd.DataFrame,
    y: Array,
    options: TableOptions,
    groups: Array | None = None,
    times: Array | None = None,
    *,
    is_ordered: bool = True,
) -> TypedFeatures:
    """Guess and parse the columns of a frame that has no target, and leave out the useless ones.

    `y` holds the rows' ranks, and `is_ordered` says whether their order means anything. The audit
    adds to the given `groups` and `times`. Every row stays, and the audit asks no question, but
    cells that cannot be read raise `InputError`.
    """
    sheet = frame_sheet("X", frame)
    sheet = replace(sheet, columns=sheet.named_columns())
    reading = _Features(sheet, options, find_roles(sheet, options, has_target=False))
    rows = np.arange(len(y))
    reading.y, reading.classes = y, Classes((), "" if is_ordered else "The labels have no order.")
    reading.read_columns(rows, seeks_names=True)
    if reading.problems:
        raise refusal_with_words(sheet.source, reading.problems, options)
    reading.leave_out(find_useless(reading, rows) if len(rows) else {})
    if reading.features and len(rows):
        reading.keep_together(rows, groups, times, may_ask=False)
    (features, schema), found = reading.frame_and_schema(rows), reading.found
    return TypedFeatures(
        features,
        schema.columns,
        schema.conventions,
        groups if found.groups is None else found.groups,
        times if found.times is None else found.times,
        (*reading.blanking_notices(), *reading.feature_notices()),
    )
