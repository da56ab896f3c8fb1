"""Read a table's values and target, again under each answer, until all its questions are known."""

from collections.abc import Callable
from typing import Any, TypeVar

import numpy as np

from ornc_bench.common.errors import InputError, listed
from ornc_bench.tables.formats.layout import EMPTY
from ornc_bench.tables.options import (
    Problem,
    TableOptions,
    quoted,
    refusal,
    refusal_with_words,
    with_answer,
)
from ornc_bench.tables.problems import blank_target_problems, value_problems
from ornc_bench.tables.roles import Roles
from ornc_bench.tables.schema import Conventions
from ornc_bench.tables.sheet import Sheet, as_mask
from ornc_bench.tables.stray_rows import trimmed
from ornc_bench.tables.target import Target, TargetProblem, read_target
from ornc_bench.tables.totals import summary_rows
from ornc_bench.tables.values import Values, read_values

_MOST_ROUNDS = 8  # of answers that raise further questions


def _the_only(found: set[Any]) -> Any:
    return next(iter(known)) if len(known := found - {None}) == 1 else None


def read_columns(sheet: Sheet, roles: Roles, options: TableOptions) -> list[Values]:
    as_text = {*range(len(sheet.columns))} - roles.guessed
    return read_values(sheet, options, roles.missing, as_text)


def find_conventions(sheet: Sheet, values: list[Values], options: TableOptions) -> Conventions:
    marks = {each.decimal for each in values} | {"point" if sheet.has_decimal_points else None}
    day_first = _the_only({each.day_first for each in values})
    return Conventions(
        sheet.n_header_rows > 0,
        sheet.separator,
        options.decimal or _the_only(marks),
        day_first if options.day_first is None else options.day_first,
    )


def blanking_notices(values: list[Values]) -> list[str]:
    counts = [f"{quoted(each.column.name)} ({each.n_blanked})" for each in values if each.n_blanked]
    return [f"Cells that dataset.missing blanked: {listed(counts)}."] if counts else []


class Attempt:
    """One reading under one set of options. It has succeeded unless it has `problems`."""

    def __init__(self, sheet: Sheet, options: TableOptions, roles: Roles) -> None:
        self.options, self.roles = options, roles
        (self.target_place,) = roles.places_of("target")
        self.sheet, self.values = self._without_totals(sheet)
        self.order_problem = ""
        self.problems = [*map(Problem, sheet.problems)]

    def _without_totals(self, sheet: Sheet) -> tuple[Sheet, list[Values]]:
        values = read_columns(sheet, self.roles, self.options)
        rows, notices = summary_rows(sheet, values)
        sheet = sheet.without(rows, *notices)
        if len(rows):
            values = read_columns(sheet, self.roles, self.options)
        return sheet, values

    @property
    def unlisted_target(self) -> dict[int, Values]:
        """The target by its place, unless the user has listed its labels."""
        return {} if self.options.order else {self.target_place: self.values[self.target_place]}

    def read_target(self) -> Target | None:
        """Note the problems of every column's values, and read the target if it has none."""
        checked = dict(enumerate(self.values))
        if self.options.order:
            del checked[self.target_place]
        self.problems += value_problems(self.sheet, checked, self.target_place)
        values, target = self.values[self.target_place], None
        name = quoted(values.column.name)
        try:
            target = read_target(self.sheet, values, self.options)
        except TargetProblem as error:
            answer = error.answer(self.sheet.key_for(self.target_place))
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


_Tried = TypeVar("_Tried", bound=Attempt)


def with_rows(sheet: Sheet) -> Sheet:
    """Trim a sheet, and refuse it if nothing is left."""
    sheet = trimmed(sheet)
    if not sheet.n_rows or not sheet.columns:
        raise refusal(sheet.source, sheet.problems or [EMPTY])
    return sheet


def settle(attempt: Callable[[TableOptions], _Tried], options: TableOptions) -> _Tried:
    """Return the attempt under these options, or raise one error with all of its problems."""
    reading = attempt(options)
    if not (problems := reading.problems):
        return reading
    # An answer may raise further questions, and the words to paste must settle those too.
    answered = options
    for _ in range(_MOST_ROUNDS):
        before = answered
        for problem in reading.problems:
            answered = with_answer(answered, problem.answer)
        if answered == before:
            break
        try:
            reading = attempt(answered)
        except InputError:
            break
        problems = [*problems, *(each for each in reading.problems if each not in problems)]
    unordered = [Problem(reading.order_problem)] if reading.order_problem else []
    raise refusal_with_words(reading.sheet.source, [*problems, *unordered], options, answered)
