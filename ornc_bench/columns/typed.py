"""From a sheet to a typed DataFrame and its `Schema`, or to one error that lists its problems."""

from dataclasses import dataclass, replace
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from ornc_bench.columns.context import ContextReader, RowContext
from ornc_bench.columns.features import choose_features
from ornc_bench.columns.levels import label_codes
from ornc_bench.columns.likelier_target import target_question
from ornc_bench.columns.problems import blank_target_problems, value_problems
from ornc_bench.columns.questions import Questioner
from ornc_bench.columns.roles import Roles, find_roles
from ornc_bench.columns.schema import Column, Conventions, Schema
from ornc_bench.columns.target import Target, TargetProblem, read_target
from ornc_bench.columns.totals import summary_rows
from ornc_bench.columns.values import Values, read_values
from ornc_bench.common.arrays import Array
from ornc_bench.common.errors import InputError, listed
from ornc_bench.files.frames import frame_sheet
from ornc_bench.files.layout import EMPTY
from ornc_bench.files.options import (
    Problem,
    TableOptions,
    quoted,
    refusal,
    refusal_with_words,
    with_answer,
)
from ornc_bench.files.sheet import Sheet, as_mask
from ornc_bench.files.stray_rows import trimmed

_MOST_ROUNDS = 8  # of answers that raise further questions


@dataclass(frozen=True)
class TypedTable:
    features: pd.DataFrame
    y: Array  # positions in the schema's labels
    schema: Schema
    context: RowContext
    groups: Array | None  # those of the context, joined with those that the table showed
    row_numbers: Array  # of the file's rows of data, as the sheet has them
    order_problem: str
    summary: tuple[str, ...]
    notices: tuple[str, ...]

    @property
    def source_rows(self) -> Array:
        """Each row's position among the file's rows of data."""
        return self.context.rows


class TypedFeatures(NamedTuple):
    features: pd.DataFrame
    columns: tuple[Column, ...]  # all of the frame's. Those that were left out are "unused"
    conventions: Conventions
    groups: Array | None  # the given ones, joined with those that the frame showed
    notices: tuple[str, ...]


def _the_only(found: set[Any]) -> Any:
    return next(iter(known)) if len(known := found - {None}) == 1 else None


def _read_columns(sheet: Sheet, roles: Roles, options: TableOptions) -> list[Values]:
    as_text = {*range(len(sheet.columns))} - roles.guessed
    return read_values(sheet, options, roles.missing, as_text)


def _find_conventions(sheet: Sheet, values: list[Values], options: TableOptions) -> Conventions:
    marks = {each.decimal for each in values} | {"point" if sheet.has_decimal_points else None}
    day_first = _the_only({each.day_first for each in values})
    return Conventions(
        sheet.n_header_rows > 0,
        sheet.separator,
        options.decimal or _the_only(marks),
        day_first if options.day_first is None else options.day_first,
    )


def _blanking_notices(values: list[Values]) -> list[str]:
    counts = [f"{quoted(each.column.name)} ({each.n_blanked})" for each in values if each.n_blanked]
    return [f"Cells that dataset.missing blanked: {listed(counts)}."] if counts else []


class _Reading:
    """One attempt under one set of options. It gives a table unless it has `problems`."""

    def __init__(self, sheet: Sheet, options: TableOptions, n_judged: int | None) -> None:
        self.options, self.roles = options, find_roles(sheet, options)
        (self._target_place,) = self.roles.places_of("target")
        self.sheet, self.values = self._without_totals(sheet)
        self.order_problem = ""
        self._n_judged = self.sheet.n_rows if n_judged is None else n_judged
        self._finds_groups = n_judged is None  # partitions repeat their rows on purpose
        checked = dict(enumerate(self.values))
        if options.order:
            del checked[self._target_place]
        self.problems = [*map(Problem, sheet.problems)]
        if question := self._target_question():
            self.problems.append(question)  # the other questions depend on its answer
            return
        self.problems += value_problems(self.sheet, checked, self._target_place)
        if (target := self._read_target()) is not None:
            self._read_rest(target)

    def _without_totals(self, sheet: Sheet) -> tuple[Sheet, list[Values]]:
        values = _read_columns(sheet, self.roles, self.options)
        rows, notices = summary_rows(sheet, values)
        sheet = sheet.without(rows, *notices)
        if len(rows):
            values = _read_columns(sheet, self.roles, self.options)
        return sheet, values

    def _target_question(self) -> Problem | None:
        roles, options = self.roles, self.options
        is_meant = (
            options.target or options.order or options.bins or self._target_place in roles.as_is
        )
        if is_meant or not self._n_judged:
            return None
        features = {place: self.values[place] for place in roles.features}
        return target_question(
            self.sheet, features, self._target_place, self.values[self._target_place]
        )

    def _read_target(self) -> Target | None:
        values, target = self.values[self._target_place], None
        name = quoted(values.column.name)
        try:
            target = read_target(self.sheet, values, self.options)
        except TargetProblem as error:
            answer = error.answer(self.sheet.key_for(self._target_place))
            self.problems.append(Problem(f"the target {name}: {error}", answer))
        blank = np.flatnonzero(
            as_mask(values.cells().is_null()) if target is None else target.y < 0
        )
        if not self.options.order and values.numbers is not None:
            # Words and infinities are named already.
            blank = np.setdiff1d(blank[np.isnan(values.numbers[blank])], values.words)
        self.problems += blank_target_problems(self.sheet, values.column.name, blank, self.options)
        if target is not None and target.order_problem:
            self.order_problem = f"the target {name}, for an ordinal method: {target.order_problem}"
        return target

    def _read_rest(self, target: Target) -> None:
        self._target, self._rows = target, np.flatnonzero(target.y >= 0)
        judged = self._rows[self._rows < self._n_judged]
        self._features = choose_features(
            self.sheet, self.roles, self.values, target.y, judged, seeks_subjects=self._finds_groups
        )
        chosen = {place: self.values[place] for place in self._features.columns}
        reader = ContextReader(self.sheet, self._rows, self.options, chosen.values(), target.y)
        self._context = reader.read({r: self.values[p] for r, p in self.roles.context.items()})
        self.problems += map(Problem, reader.problems)
        if not np.ptp(target.y[self._context.rows] if len(self._context.rows) else 0):
            name = quoted(self.values[self._target_place].column.name)
            text = f"the target {name} has one class or none, so there is nothing to learn."
            self.problems.append(Problem(text))
        elif not chosen:
            notices = self._features.notices
            self.problems.append(Problem(" ".join(["it has no usable feature.", *notices])))
        elif len(judged):
            asker = Questioner(self.sheet, chosen, judged, target.y[judged], self.roles.as_is)
            unlisted = [] if self.options.order else [self._target_place]
            self.problems += asker.about_codes({p: self.values[p] for p in unlisted})
            if not self.options.weight and self.sheet.weights is None:
                self.problems += asker.about_counts()
            self.problems += asker.about_leaks()

    def _schema(self, target: Target) -> Schema:
        columns, place = self._features.schema_columns(), self._target_place
        scale, raw = target.scale or tuple(map(str, target.labels)), self.values[place].column
        if (codes := label_codes(scale, raw)) or target.scale:
            columns[place] = replace(columns[place], levels=scale, codes=codes)
        conventions = _find_conventions(self.sheet, self.values, self.options)
        labels, is_ordered = tuple(target.labels), not target.order_problem
        return Schema(tuple(columns), labels, is_ordered, target.bin_edges, conventions)

    def table(self) -> TypedTable:
        sheet, target, rows = self.sheet, self._target, self._context.rows
        y = target.y[rows]
        if self.options.bins and len(rows) != len(self._rows):
            # Bins hold equal numbers of the people that a frequency table counts, not of its lines.
            values = self.values[self._target_place].take(rows)
            counted = read_target(sheet.take(rows), values, self.options)
            target, y = replace(counted, y=target.y), counted.y
        seeks_copies = self._finds_groups and not self._context.counts_people
        found = self._features.find_groups(
            self._context.groups, self._target.y, rows, seeks_copies=seeks_copies
        )
        schema = self._schema(target)
        summary = [f"target: {schema.target.name}"]
        if target.order_source:
            summary.append(f"order of the classes: {target.order_source}")
        notices = [*sheet.notices, *_blanking_notices(self.values), *target.notices]
        notices += [*self._features.notices, *found.notices]
        if (target.y < 0).any():
            notices.append(f"Left out {sheet.where(np.flatnonzero(target.y < 0))}, with no target.")
        problem = f"{sheet.source}, target '{schema.target.name}': {target.order_problem}"
        return TypedTable(
            self._features.frame(rows),
            y,
            schema,
            self._context,
            found.groups,
            row_numbers=sheet.row_numbers,
            order_problem="" if schema.ordered else problem,
            summary=(*summary, *self._context.summary),
            notices=tuple(notices),
        )


def typed_table(sheet: Sheet, options: TableOptions, *, n_judged: int | None = None) -> TypedTable:
    """Read the table, leave out its useless columns, and stop at what only the user can know.

    It judges by the first `n_judged` rows, or by all. With 0, it takes every column as it is.
    """
    sheet = trimmed(sheet)
    if not sheet.n_rows or not sheet.columns:
        raise refusal(sheet.source, sheet.problems or [EMPTY])
    reading = _Reading(sheet, options, n_judged)
    if not (problems := reading.problems):
        return reading.table()
    # An answer may raise further questions, and the words to paste must settle those too.
    answered = options
    for _ in range(_MOST_ROUNDS):
        before = answered
        for problem in reading.problems:
            answered = with_answer(answered, problem.answer)
        if answered == before:
            break
        try:
            reading = _Reading(sheet, answered, n_judged)
        except InputError:
            break
        problems = [*problems, *(each for each in reading.problems if each not in problems)]
    unordered = [Problem(reading.order_problem)] if reading.order_problem else []
    raise refusal_with_words(sheet.source, [*problems, *unordered], options, answered)


def typed_features(
    frame: pd.DataFrame, y: Array, options: TableOptions, groups: Array | None = None
) -> TypedFeatures:
    """Type the columns of a frame that has no target, and leave out the useless ones.

    `y` holds the rows' ranks. Every row stays, and no question is asked.
    """
    sheet = frame_sheet("X", frame)
    sheet = replace(sheet, columns=sheet.named_columns())
    options = replace(options, target=None, group=None, time=None, weight=None)
    roles, rows = find_roles(sheet, options, has_target=False), np.arange(sheet.n_rows)
    values = _read_columns(sheet, roles, options)
    if problems := list(value_problems(sheet, dict(enumerate(values)), None)):
        answered = options
        for problem in problems:
            answered = with_answer(answered, problem.answer)
        raise refusal_with_words(sheet.source, problems, options, answered)
    features = choose_features(sheet, roles, values, y, rows, groups=groups)
    found = features.find_groups(groups, y, rows, seeks_copies=bool(features.columns and len(y)))
    return TypedFeatures(
        features.frame(rows),
        tuple(features.schema_columns()),
        _find_conventions(sheet, values, options),
        found.groups,
        (*_blanking_notices(values), *features.notices, *found.notices),
    )
