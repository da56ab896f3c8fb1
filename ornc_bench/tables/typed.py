"""From a sheet to a typed DataFrame and its `Schema`, or to one error that lists its problems."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

import numpy as np
import pandas as pd

from ornc_bench.arrays import Array
from ornc_bench.errors import InputError
from ornc_bench.tables import hazards
from ornc_bench.tables.advice import quoted, refusal
from ornc_bench.tables.features import Features
from ornc_bench.tables.layout import EMPTY
from ornc_bench.tables.limits import check_cells
from ornc_bench.tables.options import TableOptions
from ornc_bench.tables.problems import blank_target_problems, value_problems
from ornc_bench.tables.schema import Column, Role, Schema
from ornc_bench.tables.sheet import Sheet, as_mask
from ornc_bench.tables.stray_rows import trimmed
from ornc_bench.tables.target import Target, read_target
from ornc_bench.tables.totals import summary_rows
from ornc_bench.tables.values import Values, read_values


@dataclass(frozen=True)
class TypedTable:
    features: pd.DataFrame
    y: Array  # positions in the schema's labels
    schema: Schema
    source_rows: Array  # each row's position among the file's rows of data
    row_numbers: Array  # of those rows, as the sheet has them
    order_problem: str
    summary: tuple[str, ...]
    notices: tuple[str, ...]
    warnings: tuple[str, ...]


@dataclass(frozen=True)
class _Roles:
    """Positions of columns."""

    target: int
    weight: int | None
    features: list[int]
    as_text: set[int]


def _roles(sheet: Sheet, options: TableOptions) -> _Roles:
    problems: list[str] = []

    def places(names: Iterable[object] | None) -> list[int]:
        found = []
        for name in (each for each in names or [] if each is not None):
            try:
                found.append(sheet.find(name))
            except InputError as error:
                problems.append(str(error))
        return found

    dropped, as_text = set(places(options.drop)), set(places(options.categorical))
    weight, target = places([options.weight]), places([options.target])
    others = [place for place in range(len(sheet.columns)) if place not in {*dropped, *weight}]
    if len(others) < 2:
        problems.append(
            "it needs a target column and at least one other. Is dataset.separator right?"
        )
    if target and target[0] not in others:
        problems.append(f"the target '{options.target}' is also in dataset.drop or dataset.weight.")
    if problems:
        raise refusal(sheet.source, [*sheet.problems, *problems])
    chosen = target[0] if target else others[-1]
    features = [place for place in others if place != chosen]
    return _Roles(chosen, weight[0] if weight else None, features, as_text)


def _read(sheet: Sheet, roles: _Roles, options: TableOptions) -> tuple[Sheet, list[Values]]:
    """The sheet without its totals, and its columns' values."""
    guessed = {*roles.features} - roles.as_text | {roles.target, roles.weight}
    as_text = {*range(len(sheet.columns))} - guessed
    values = read_values(sheet, options, as_text)
    rows, notices = summary_rows(sheet, values)
    sheet = sheet.without(rows, *notices)
    return sheet, read_values(sheet, options, as_text) if len(rows) else values


@dataclass
class _Findings:
    problems: list[str]
    warnings: list[str] = field(default_factory=list)
    hint: str | None = None  # of a likelier target


def _counts(sheet: Sheet, values: Values | None, findings: _Findings) -> Array | None:
    """How often each row counts, by the column `values` or else by the file's own weights."""
    if (weights := sheet.weights if values is None else values.numbers) is None:
        if values is not None:
            findings.problems.append(f"the weights {quoted(values.column.name)} are no numbers.")
        return None
    bad = np.flatnonzero(~(np.isfinite(weights) & (weights >= 0) & (weights == np.round(weights))))
    problem = (
        f"weights must be whole counts, unlike those in {sheet.where(bad)}." if len(bad) else ""
    )
    if problem and values is None:
        findings.warnings.append(f"The file's weights were not used: {problem}")
    elif problem:
        findings.problems.append(problem)
    else:
        try:
            check_cells(int(weights.sum()), len(sheet.columns))
        except InputError as error:
            findings.problems.append(f"with each row as often as it counts, {error}")
    return None if problem else weights.astype(np.int64)


def _checked_target(
    sheet: Sheet, values: Values, options: TableOptions, findings: _Findings
) -> Target:
    """It raises if the target or anything before it has a problem."""
    name, target, own = values.column.name, None, []
    try:
        target = read_target(sheet, values, options)
    except InputError as error:
        own.append(f"the target {quoted(name)}: {error}")
    is_blank = as_mask(values.cells().is_null()) if target is None else target.y < 0
    blank = np.flatnonzero(is_blank)
    if not options.order and values.numbers is not None:  # words and infinities are named already
        blank = np.setdiff1d(blank[np.isnan(values.numbers[blank])], values.words)
    own += blank_target_problems(sheet, name, blank, options)
    if target is not None and len(target.labels) < 2:
        own.append(
            f"the target {quoted(name)} has one class or none, so there is nothing to learn."
        )
    if target is not None and not findings.problems and not own:
        return target
    if target is not None and target.order_problem:
        own.append(f"the target {quoted(name)}, for an ordinal method: {target.order_problem}")
    if own and findings.hint:
        own.append(findings.hint)
    raise refusal(sheet.source, [*findings.problems, *own])


def _hazards(
    features: Features,
    values: Sequence[Values],
    roles: _Roles,
    target: Target,
    options: TableOptions,
) -> list[str]:
    rows = np.flatnonzero(target.y[: features.n_judged] >= 0)
    frame = features.frame if len(rows) == len(target.y) else features.frame.take(rows)
    place_of = {column.name: place for place, column in features.columns.items()}
    may_hold_codes = [*features.columns] if options.order else [*features.columns, roles.target]
    return [
        *target.warnings,
        *hazards.non_answer_warnings(target.labels, options),
        *hazards.missing_code_warnings([values[place] for place in may_hold_codes], options),
        *hazards.frequency_warnings(frame, target.y[rows]),
        *hazards.leak_warnings(
            frame, target.y[rows], lambda name: features.sheet.key_for(place_of[name]), options
        ),
    ]


def _schema(values: Sequence[Values], roles: _Roles, features: Features, target: Target) -> Schema:
    role_of: dict[int | None, Role] = {roles.target: "target", roles.weight: "weight"}
    columns = [
        features.columns.get(p) or Column(each.column.name, each.kind, role_of.get(p, "unused"))
        for p, each in enumerate(values)
    ]
    return Schema(tuple(columns), tuple(target.labels), not target.order_problem, target.bin_edges)


def typed_table(
    sheet: Sheet, options: TableOptions, *, prune: bool = True, n_judged: int | None = None
) -> TypedTable:
    """With `prune`, it drops useless columns and warns of hazards, by the first `n_judged` rows."""
    sheet = trimmed(sheet)
    if not sheet.n_rows or not sheet.columns:
        raise refusal(sheet.source, sheet.problems or [EMPTY])
    roles = _roles(sheet, options)
    sheet, values = _read(sheet, roles, options)
    checked = {p: v for p, v in enumerate(values) if p != roles.target or not options.order}
    findings = _Findings([*sheet.problems, *value_problems(sheet, checked, options, roles.target)])
    if prune and options.target is None:
        others = [values[place] for place in roles.features]
        findings.hint = hazards.likelier_target(others, values[roles.target])
    counts = _counts(sheet, None if roles.weight is None else values[roles.weight], findings)
    target = _checked_target(sheet, values[roles.target], options, findings)

    features = Features(sheet, prune, n_judged or sheet.n_rows)
    for place in roles.features:
        features.add(place, values[place], named_as_text=place in roles.as_text)
    if not features.columns:
        raise refusal(sheet.source, [" ".join(["it has no usable feature.", *features.notices])])
    if prune:
        findings.warnings += filter(None, [findings.hint])
        findings.warnings += _hazards(features, values, roles, target, options)

    schema, rows = _schema(values, roles, features, target), np.flatnonzero(target.y >= 0)
    summary = [f"target: {schema.target.name}"]
    notices = [*sheet.notices, *target.notices, *features.notices]
    if target.order_source:
        summary.append(f"order of the classes: {target.order_source}")
    if len(rows) < sheet.n_rows:
        notices.append(f"Left out {sheet.where(np.flatnonzero(target.y < 0))}, with no target.")
    if counts is not None:
        summary.append(f"weights: the file's {len(rows)} rows count as {counts[rows].sum()}")
        rows = np.repeat(rows, counts[rows])
    is_whole = len(rows) == sheet.n_rows and counts is None
    problem = f"{sheet.source}, target '{schema.target.name}': {target.order_problem}"
    return TypedTable(
        features.frame if is_whole else features.frame.take(rows).reset_index(drop=True),
        target.y[rows],
        schema,
        source_rows=rows,
        row_numbers=sheet.row_numbers,
        order_problem="" if schema.ordered else " ".join(filter(None, [problem, findings.hint])),
        summary=tuple(summary),
        notices=tuple(notices),
        warnings=tuple(findings.warnings),
    )
