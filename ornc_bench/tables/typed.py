"""From a sheet to a typed DataFrame and its `Schema`, or to one error that lists its problems."""

from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np
import pandas as pd

from ornc_bench.common.arrays import Array
from ornc_bench.common.errors import listed
from ornc_bench.tables.attempts import (
    Attempt,
    blanking_notices,
    find_conventions,
    read_columns,
    settle,
    with_rows,
)
from ornc_bench.tables.audit.likelier_target import target_question
from ornc_bench.tables.cells.levels import label_codes
from ornc_bench.tables.context import ContextReader, RowContext
from ornc_bench.tables.features import choose_features
from ornc_bench.tables.formats.frames import frame_sheet
from ornc_bench.tables.options import (
    Problem,
    TableOptions,
    quoted,
    refusal_with_words,
    with_answer,
)
from ornc_bench.tables.problems import value_problems
from ornc_bench.tables.questions import Questioner
from ornc_bench.tables.roles import find_roles
from ornc_bench.tables.schema import Column, Conventions, Schema
from ornc_bench.tables.sheet import Sheet
from ornc_bench.tables.target import Target, read_target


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


class _Reading(Attempt):
    """An attempt to read a table to learn from."""

    def __init__(self, sheet: Sheet, options: TableOptions, n_judged: int | None) -> None:
        super().__init__(sheet, options, find_roles(sheet, options))
        self._n_judged = self.sheet.n_rows if n_judged is None else n_judged
        self._finds_groups = n_judged is None  # partitions repeat their rows on purpose
        if question := self._target_question():
            self.problems.append(question)  # the other questions depend on its answer
        elif (target := self.read_target()) is not None:
            self._read_rest(target)

    def _target_question(self) -> Problem | None:
        roles, options = self.roles, self.options
        is_meant = (
            options.target or options.order or options.bins or self.target_place in roles.as_is
        )
        if is_meant or not self._n_judged:
            return None
        features = {place: self.values[place] for place in roles.features}
        return target_question(
            self.sheet, features, self.target_place, self.values[self.target_place]
        )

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
            name = quoted(self.values[self.target_place].column.name)
            text = f"the target {name} has one class or none, so there is nothing to learn."
            self.problems.append(Problem(text))
        elif not chosen:
            notices = self._features.notices
            self.problems.append(Problem(" ".join(["it has no usable feature.", *notices])))
        elif len(judged):
            asker = Questioner(self.sheet, chosen, judged, target.y[judged], self.roles.as_is)
            self.problems += asker.about_codes(self.unlisted_target)
            if not self.options.weight and self.sheet.weights is None:
                self.problems += asker.about_counts()
            self.problems += asker.about_leaks()

    def _schema(self, target: Target) -> Schema:
        columns, place = self._features.schema_columns(), self.target_place
        scale, raw = target.scale or tuple(map(str, target.labels)), self.values[place].column
        if (codes := label_codes(scale, raw)) or target.scale:
            columns[place] = replace(columns[place], levels=scale, codes=codes)
        conventions = find_conventions(self.sheet, self.values, self.options)
        labels, is_ordered = tuple(target.labels), not target.order_problem
        return Schema(tuple(columns), labels, is_ordered, target.bin_edges, conventions)

    def table(self) -> TypedTable:
        sheet, target, rows = self.sheet, self._target, self._context.rows
        y = target.y[rows]
        if self.options.bins and len(rows) != len(self._rows):
            # Bins hold equal numbers of the people that a frequency table counts, not of its lines.
            values = self.values[self.target_place].take(rows)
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
        notices = [*sheet.notices, *blanking_notices(self.values), *target.notices]
        if target.unused:
            notices.append(
                f"No row has the label {listed(target.unused)}. The scale keeps its gaps."
            )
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
    sheet = with_rows(sheet)
    return settle(lambda tried: _Reading(sheet, tried, n_judged), options).table()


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
    values = read_columns(sheet, roles, options)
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
        find_conventions(sheet, values, options),
        found.groups,
        (*blanking_notices(values), *features.notices, *found.notices),
    )
