"""From a sheet to a typed DataFrame and its `Schema`, or to one error that lists its problems."""

from dataclasses import dataclass, replace
from typing import Any

import numpy as np
import pandas as pd

from ornc_bench.columns.context import ContextReader, RowContext
from ornc_bench.columns.features import Evidence, Features
from ornc_bench.columns.levels import label_codes
from ornc_bench.columns.likelier_target import target_question
from ornc_bench.columns.problems import blank_target_problems, value_problems
from ornc_bench.columns.questions import Questioner
from ornc_bench.columns.roles import find_roles
from ornc_bench.columns.schema import Column, Conventions, Schema
from ornc_bench.columns.subjects import Subject, find_subjects
from ornc_bench.columns.target import Target, TargetProblem, read_target
from ornc_bench.columns.together import FoundGroups
from ornc_bench.columns.totals import summary_rows
from ornc_bench.columns.values import Values, as_codes, read_values
from ornc_bench.common.arrays import Array
from ornc_bench.common.copies import equal_rows
from ornc_bench.common.errors import InputError
from ornc_bench.files.advice import Problem, quoted, refusal, refusal_with_words, with_answer
from ornc_bench.files.layout import EMPTY
from ornc_bench.files.missing import blanking_notices
from ornc_bench.files.options import TableOptions
from ornc_bench.files.sheet import Sheet, as_mask
from ornc_bench.files.stray_rows import trimmed

_MOST_ROUNDS = 8  # of answers that raise further questions
_FEW_KINDS = 20  # of row. So few recur by their nature, and not as copies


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


def _the_only(found: set[Any]) -> Any:
    return next(iter(known)) if len(known := found - {None}) == 1 else None


class _Reading:
    """One attempt under one set of options. It gives a table unless it has `problems`."""

    def __init__(self, sheet: Sheet, options: TableOptions, n_judged: int | None) -> None:
        self.options, self.roles = options, find_roles(sheet, options)
        self.sheet, self.values = self._without_totals(sheet)
        self.order_problem = ""
        self._n_judged = self.sheet.n_rows if n_judged is None else n_judged
        self._finds_groups = n_judged is None  # partitions repeat their rows on purpose
        roles, checked = self.roles, dict(enumerate(self.values))
        if options.order:
            del checked[roles.target]
        self.problems = [*map(Problem, sheet.problems)]
        if question := self._target_question():
            self.problems.append(question)  # the other questions depend on its answer
            return
        self.problems += value_problems(self.sheet, checked, roles.target)
        if (target := self._read_target()) is not None:
            self._read_rest(target)

    def _without_totals(self, sheet: Sheet) -> tuple[Sheet, list[Values]]:
        as_text = {*range(len(sheet.columns))} - self.roles.guessed
        values = read_values(sheet, self.options, self.roles.missing, as_text)
        rows, notices = summary_rows(sheet, values)
        sheet = sheet.without(rows, *notices)
        if len(rows):
            values = read_values(sheet, self.options, self.roles.missing, as_text)
        return sheet, values

    def _target_question(self) -> Problem | None:
        roles, options = self.roles, self.options
        is_meant = options.target or options.order or options.bins or roles.target in roles.as_is
        if is_meant or not self._n_judged:
            return None
        features = {place: self.values[place] for place in roles.features}
        return target_question(self.sheet, features, roles.target, self.values[roles.target])

    def _read_target(self) -> Target | None:
        values, target = self.values[self.roles.target], None
        name = quoted(values.column.name)
        try:
            target = read_target(self.sheet, values, self.options)
        except TargetProblem as error:
            answer = error.answer(self.sheet.key_for(self.roles.target))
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
        self._subjects: list[Subject] = []
        self._features = self._chosen_features(judged)
        chosen = {place: self.values[place] for place in self._features.columns}
        reader = ContextReader(self.sheet, self._rows, self.options, chosen.values(), target.y)
        self._context = reader.read({r: self.values[p] for r, p in self.roles.context.items()})
        self.problems += map(Problem, reader.problems)
        if not np.ptp(target.y[self._context.rows] if len(self._context.rows) else 0):
            name = quoted(self.values[self.roles.target].column.name)
            text = f"the target {name} has one class or none, so there is nothing to learn."
            self.problems.append(Problem(text))
        elif not chosen:
            notices = self._features.notices
            self.problems.append(Problem(" ".join(["it has no usable feature.", *notices])))
        elif len(judged):
            asker = Questioner(self.sheet, chosen, judged, target.y[judged], self.roles.as_is)
            unlisted = [] if self.options.order else [self.roles.target]
            self.problems += asker.about_codes({p: self.values[p] for p in unlisted})
            if not self.options.weight and self.sheet.weights is None:
                self.problems += asker.about_counts()
            self.problems += asker.about_leaks()

    def _chosen_features(self, judged: Array) -> Features:
        evidence = self._evidence(judged) if len(judged) else None
        features = Features(self.sheet, self.roles, evidence, self._rows)
        for place in self.roles.features:
            features.add(place, self.values[place])
        return features

    def _evidence(self, rows: Array) -> Evidence:
        roles, values = self.roles, self.values
        for place in set(roles.features) - roles.as_is:
            values[place] = as_codes(values[place])
        patterns = equal_rows((each.codes[rows] for each in values), len(rows))
        distinct_rows = rows[np.sort(np.unique(patterns, return_index=True)[1])]
        if len(distinct_rows) < _FEW_KINDS:
            distinct_rows = rows
        if "group" in roles.context:
            return Evidence(rows, distinct_rows, values[roles.context["group"]].codes, {})
        if self._finds_groups:
            # The rows of a patient are alike also when the column that says so is dropped.
            meant = {roles.target, *roles.context.values(), *roles.as_is, *roles.as_text}
            others = {place: each for place, each in enumerate(values) if place not in meant}
            self._subjects = find_subjects(others, self._target.y, rows, distinct_rows)
            if {*roles.features} <= {each.place for each in self._subjects}:
                self._subjects = []
        named = {each.place: "it is an identifier" for each in self._subjects if each.is_identifier}
        groups = self._subjects[0].groups if self._subjects else None
        return Evidence(rows, distinct_rows, groups, named)

    def _found_groups(self) -> FoundGroups:
        context, found = self._context, FoundGroups(self._context.groups)
        for number, subject in enumerate(self._subjects):
            if subject.is_identifier or not number:
                name = self.values[subject.place].column.name
                found.add_subjects(name, subject.groups[context.rows])
        if self._finds_groups and not context.counts_people:
            rows, places = np.unique(context.rows, return_inverse=True)
            columns = [*self._features.columns, *self.roles.places_of("time")]
            cells = [self.values[place].codes[rows] for place in columns]
            found.add_copies(cells, self._target.y[rows], places)
        return found

    def _schema(self, target: Target) -> Schema:
        sheet, options, values, roles = self.sheet, self.options, self.values, self.roles
        columns = [
            self._features.columns.get(p) or Column(each.column.name, each.kind, roles.role_of(p))
            for p, each in enumerate(values)
        ]
        scale, raw = target.scale or tuple(map(str, target.labels)), values[roles.target].column
        if (codes := label_codes(scale, raw)) or target.scale:
            columns[roles.target] = replace(columns[roles.target], levels=scale, codes=codes)
        for place, own in roles.missing.items():
            columns[place] = replace(columns[place], missing=tuple(own))
        marks = {each.decimal for each in values} | {"point" if sheet.has_decimal_points else None}
        conventions = Conventions(
            sheet.n_header_rows > 0,
            sheet.separator,
            options.decimal or _the_only(marks),
            _the_only({each.day_first for each in values})
            if options.day_first is None
            else options.day_first,
        )
        labels, is_ordered = tuple(target.labels), not target.order_problem
        return Schema(tuple(columns), labels, is_ordered, target.bin_edges, conventions)

    def table(self) -> TypedTable:
        sheet, target, rows = self.sheet, self._target, self._context.rows
        y = target.y[rows]
        if self.options.bins and len(rows) != len(self._rows):
            # Bins hold equal numbers of the people that a frequency table counts, not of its lines.
            values = self.values[self.roles.target].take(rows)
            counted = read_target(sheet.take(rows), values, self.options)
            target, y = replace(counted, y=target.y), counted.y
        schema, found = self._schema(target), self._found_groups()
        summary = [f"target: {schema.target.name}"]
        if target.order_source:
            summary.append(f"order of the classes: {target.order_source}")
        blanked = {each.column.name: each.n_blanked for each in self.values}
        notices = [*sheet.notices, *blanking_notices(blanked), *target.notices]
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
