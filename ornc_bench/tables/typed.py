"""From a sheet to a typed DataFrame and its `Schema`, or to one error that lists its problems."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np
import pandas as pd

from ornc_bench.arrays import Array
from ornc_bench.errors import InputError
from ornc_bench.tables import hazards
from ornc_bench.tables.advice import quoted, refusal
from ornc_bench.tables.context import ContextReader, RowContext
from ornc_bench.tables.features import Features
from ornc_bench.tables.identifiers import group_warnings
from ornc_bench.tables.layout import EMPTY
from ornc_bench.tables.options import TableOptions
from ornc_bench.tables.problems import blank_target_problems, value_problems
from ornc_bench.tables.roles import Roles, find_roles
from ornc_bench.tables.schema import Column, Conventions, Schema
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
    context: RowContext
    row_numbers: Array  # of the file's rows of data, as the sheet has them
    order_problem: str
    summary: tuple[str, ...]
    notices: tuple[str, ...]
    warnings: tuple[str, ...]

    @property
    def source_rows(self) -> Array:
        """Each row's position among the file's rows of data."""
        return self.context.rows


def _read(sheet: Sheet, roles: Roles, options: TableOptions) -> tuple[Sheet, list[Values]]:
    """The sheet without its totals, and its columns' values."""
    as_text = {*range(len(sheet.columns))} - roles.guessed
    values = read_values(sheet, options, as_text)
    rows, notices = summary_rows(sheet, values)
    sheet = sheet.without(rows, *notices)
    return sheet, read_values(sheet, options, as_text) if len(rows) else values


@dataclass
class _Findings:
    problems: list[str]
    warnings: list[str] = field(default_factory=list)
    hint: str | None = None  # of a likelier target


def _target_and_context(
    sheet: Sheet,
    columns: Sequence[Values],
    roles: Roles,
    options: TableOptions,
    findings: _Findings,
) -> tuple[Target, RowContext]:
    """It raises if they, or anything before them, have a problem."""
    values = columns[roles.target]
    name, target, own = values.column.name, None, []
    try:
        target = read_target(sheet, values, options)
    except InputError as error:
        own.append(f"the target {quoted(name)}: {error}")
    is_blank = as_mask(values.cells().is_null()) if target is None else target.y < 0
    reader = ContextReader(sheet, np.flatnonzero(~is_blank), options)
    context = reader.read({role: columns[place] for role, place in roles.context.items()})
    findings.problems += reader.problems
    blank = np.flatnonzero(is_blank)
    if not options.order and values.numbers is not None:  # words and infinities are named already
        blank = np.setdiff1d(blank[np.isnan(values.numbers[blank])], values.words)
    own += blank_target_problems(sheet, name, blank, options)
    if target is not None and not np.ptp(target.y[context.rows] if len(context.rows) else 0):
        own.append(
            f"the target {quoted(name)} has one class or none, so there is nothing to learn."
        )
    if target is not None and not findings.problems and not own:
        return target, context
    if target is not None and target.order_problem:
        own.append(f"the target {quoted(name)}, for an ordinal method: {target.order_problem}")
    if own and findings.hint:
        own.append(findings.hint)
    raise refusal(sheet.source, [*findings.problems, *own])


def _hazards(
    features: Features,
    values: Sequence[Values],
    roles: Roles,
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
        *group_warnings(features.sheet, values, roles, rows),
        *hazards.leak_warnings(
            frame, target.y[rows], lambda name: features.sheet.key_for(place_of[name]), options
        ),
    ]


def _the_only(found: set[Any]) -> Any:
    return next(iter(known)) if len(known := found - {None}) == 1 else None


def _schema(
    values: Sequence[Values],
    roles: Roles,
    features: Features,
    target: Target,
    options: TableOptions,
) -> Schema:
    columns = [
        features.columns.get(p) or Column(each.column.name, each.kind, roles.role_of(p))
        for p, each in enumerate(values)
    ]
    sheet = features.sheet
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


def typed_table(
    sheet: Sheet, options: TableOptions, *, prune: bool = True, n_judged: int | None = None
) -> TypedTable:
    """With `prune`, it drops useless columns and warns of hazards, by the first `n_judged` rows."""
    sheet = trimmed(sheet)
    if not sheet.n_rows or not sheet.columns:
        raise refusal(sheet.source, sheet.problems or [EMPTY])
    roles = find_roles(sheet, options)
    sheet, values = _read(sheet, roles, options)
    checked = {p: v for p, v in enumerate(values) if p != roles.target or not options.order}
    findings = _Findings([*sheet.problems, *value_problems(sheet, checked, options, roles.target)])
    if prune and options.target is None:
        others = [values[place] for place in roles.features]
        findings.hint = hazards.likelier_target(others, values[roles.target])
    target, context = _target_and_context(sheet, values, roles, options, findings)

    features = Features(sheet, prune, n_judged or sheet.n_rows)
    for place in roles.features:
        features.add(place, values[place], named_as_text=place in roles.as_text)
    if not features.columns:
        raise refusal(sheet.source, [" ".join(["it has no usable feature.", *features.notices])])
    if prune:
        findings.warnings += filter(None, [findings.hint])
        findings.warnings += _hazards(features, values, roles, target, options)

    rows, y = context.rows, target.y[context.rows]
    if options.bins and len(rows) != np.count_nonzero(target.y >= 0):
        # Bins hold equal numbers of the people that a frequency table counts, and not of its lines.
        counted = read_target(sheet.take(rows), values[roles.target].take(rows), options)
        target, y = replace(counted, y=target.y), counted.y
    schema = _schema(values, roles, features, target, options)
    summary = [f"target: {schema.target.name}"]
    notices = [*sheet.notices, *target.notices, *features.notices]
    if target.order_source:
        summary.append(f"order of the classes: {target.order_source}")
    if (target.y < 0).any():
        notices.append(f"Left out {sheet.where(np.flatnonzero(target.y < 0))}, with no target.")
    is_whole = np.array_equal(rows, np.arange(sheet.n_rows))
    problem = f"{sheet.source}, target '{schema.target.name}': {target.order_problem}"
    return TypedTable(
        features.frame if is_whole else features.frame.take(rows).reset_index(drop=True),
        y,
        schema,
        context=context,
        row_numbers=sheet.row_numbers,
        order_problem="" if schema.ordered else " ".join(filter(None, [problem, findings.hint])),
        summary=(*summary, *context.summary),
        notices=tuple(notices),
        warnings=tuple(findings.warnings),
    )
