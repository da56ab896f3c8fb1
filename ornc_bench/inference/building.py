"""Fit the models that a request asks for: the formula's, and any one to compare it with.

`build_models` is called by the command `infer` and by `ornc_bench.infer`. It parses the formulas,
reads the columns that they name, fits each model, and refuses one that `checks.py` or `hazards.py`
objects to. Its result becomes an `Answers`.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from ornc_bench.common.errors import InputError, listed, quoted
from ornc_bench.common.groups import equal_rows
from ornc_bench.common.paths import user_path
from ornc_bench.inference.checks import NAMES_SHOWN, check_clusters, check_fit, check_groups
from ornc_bench.inference.design import Design, check_size, make_nominal
from ornc_bench.inference.formula import Aliases, RandomTerm, places_in, split_formula
from ornc_bench.inference.hazards import ask_about_the_fit
from ornc_bench.inference.regression import Regression, without_collinear
from ornc_bench.inference.request import Request
from ornc_bench.solvers.maximum_likelihood import Sample
from ornc_bench.tables.formats.frames import frame_sheet
from ornc_bench.tables.formats.reading import read_sheet
from ornc_bench.tables.problems import refusal_with_words
from ornc_bench.tables.reading import data_rows
from ornc_bench.tables.roles import find_roles
from ornc_bench.tables.sheet import Sheet
from ornc_bench.tables.variables import Variables, read_variables


class _ParsedFormula(NamedTuple):
    """A parsed formula: its random terms, and formulaic's terms for each part of the model.

    `location` has all the fixed terms of the right side, also any that `nominal` repeats.
    """

    location: Sequence[Any]
    random_terms: Sequence[RandomTerm]
    nominal: Sequence[Any]
    scale: Sequence[Any]

    @property
    def places(self) -> set[int]:
        """The places of the columns that the fixed terms use."""
        return places_in(" ".join(map(str, (*self.location, *self.nominal, *self.scale))))

    @property
    def group_places(self) -> set[int]:
        """The places of the columns that the random terms group by."""
        return {place for term in self.random_terms for place in term.places}


class Built(NamedTuple):
    """The table and its fitted models: the fields of `Answers` that follow the request."""

    table: Variables
    model: Regression
    compared: Regression | None
    dropped: tuple[str, ...]


def _open_sheet(request: Request, frame: pd.DataFrame | None) -> Sheet:
    """Read the request's file or else `frame` as a sheet. Refuse to be given both, or neither."""
    if (frame is None) == (request.path is None):
        raise InputError("infer needs one table: dataset.path=FILE, or data= from Python.")
    if request.path is None:
        return data_rows(frame_sheet("data", frame))
    return data_rows(read_sheet(user_path(request.path), request.table))


def _parse_formulas(request: Request, aliases: Aliases, target: int) -> list[_ParsedFormula]:
    """Parse the request's formula and any in `compare`, and return them in that order.

    The second inherits the first's nominal terms if it has them too, and its scale terms if it uses
    their columns. `target` is the target's place. Raise `InputError` if the targets differ, the
    target is also a term, or `nodes` is given with no random term.
    """
    location, random_terms = aliases.read_side(split_formula(request.formula)[1])
    nominal, scale = (
        aliases.read_list(each, location) for each in (request.nominal, request.scale)
    )
    parts = [_ParsedFormula(location, random_terms, nominal, scale)]
    if request.compare:
        left, right = split_formula(request.compare)
        if aliases.sheet.find(left) != target:
            raise InputError("compare needs a formula with the same target.")
        other = _ParsedFormula(*aliases.read_side(right), [], [])
        kept = [term for term in scale if places_in(str(term)) <= other.places]
        parts.append(
            other._replace(nominal=[t for t in nominal if t in other.location], scale=kept)
        )
    if request.nodes and not any(each.random_terms for each in parts):
        raise InputError("nodes is for a formula with a random intercept.")
    if any(target in each.places | each.group_places for each in parts):
        raise InputError("the target cannot be a term too.")
    return parts


def _make_sample(parts: _ParsedFormula, table: Variables, request: Request) -> Sample:
    """Collect the rows' ranks, weights, groups for each random term, and clusters for a fit.

    Survey weights are scaled to a mean of 1. They need sandwich errors, so each row becomes its own
    cluster unless `dataset.group` gives clusters. Raise `InputError` for clusters with random terms
    or profile intervals, and for several random terms with more than one node.
    """
    n_rows, clusters, weights = len(table.ranks), table.clusters, table.weights
    if weights is not None and not table.are_counts:
        weights = weights / weights.mean()
        clusters = np.arange(n_rows) if clusters is None else clusters
    if clusters is not None and parts.random_terms:
        raise InputError(
            "a random intercept gives effects within a group, while dataset.group and survey "
            "weights give effects between any rows. Choose one of the two. If the "
            "weights count rows, set dataset.weight_kind=counts."
        )
    if clusters is not None and request.intervals == "profile":
        raise InputError("intervals=profile does not hold with survey weights or dataset.group.")
    if len(parts.random_terms) > 1 and request.nodes not in (None, 1):
        raise InputError("several random terms need Laplace's approximation, which is nodes=1.")
    groups = [
        equal_rows((table.groups[p] for p in each.places), n_rows) for each in parts.random_terms
    ]
    return Sample(table.ranks, np.ones(n_rows) if weights is None else weights, groups, clusters)


def _find_references(request: Request, sheet: Sheet) -> dict[int, str]:
    """Map the place of each column in the key `reference` to the level that it names."""
    if any(len(levels) != 1 for levels in request.reference.values()):
        raise InputError("reference takes one level for each column, as in {arm:control}.")
    return {sheet.find(name): level for name, (level,) in request.reference.items()}


def _describe_dropped(model: Regression, dropped: dict[int, list[int]]) -> Iterator[str]:
    """Yield a sentence for each dropped column of the design, and each term that has no column.

    `model` is the one before the dropping, and `dropped` is as `without_collinear` returns it.
    """
    names = model.design.column_names
    for column, others in dropped.items():
        settling = listed((quoted(names[each], 80) for each in others), NAMES_SHOWN)
        cause = f"is collinear with {settling}" if others else "does not vary"
        yield f"Dropped {quoted(names[column], 80)}, which {cause}."
    for term in (term for term in model.terms if not term.columns):
        yield f"Dropped {quoted(model.label(term), 80)}, which has one level or is collinear."


def _fit(
    parts: _ParsedFormula, aliases: Aliases, table: Variables, request: Request
) -> tuple[Regression, list[str]]:
    """Fit one formula without its collinear columns. Also return sentences on what was dropped.

    Raise `InputError` if the model is too large, or fails one of the checks in `checks.py`.
    """
    sample = _make_sample(parts, table, request)
    joined = [*dict.fromkeys([*parts.location, *parts.nominal])]
    references = _find_references(request, aliases.sheet)
    design = Design(
        aliases, joined, parts.scale, table.schema, table.frame, table.row_numbers, references
    )
    terms, chosen = design.terms, [{str(f.expr) for f in t.factors} for t in parts.nominal]
    for term in design.terms:
        if term.part == "location" and set(term.factors) in chosen:
            terms = make_nominal(terms, term)
    n_nodes = 1 if len(parts.random_terms) > 1 else request.nodes
    whole = Regression(design, terms, sample, parts.random_terms, request.link, n_nodes)
    check_size(len(table.ranks), whole.n_parameters)
    model, dropped = without_collinear(whole)
    check_groups(model)
    check_fit(model, table.row_numbers)
    check_clusters(model)
    return model, list(_describe_dropped(whole, dropped))


def _check_references(request: Request, sheet: Sheet, designs: Sequence[Design]) -> None:
    """Refuse a column in the key `reference` that none of the designs has as a category."""
    for place in _find_references(request, sheet):
        if not any(place in design.levels for design in designs):
            name = designs[0].aliases.show(f"c{place}", to_paste=True)
            raise InputError(f"reference is for a category in the formula, such as {name}.")


@contextmanager
def _prefixing_errors(source: str) -> Iterator[None]:
    """Put `source` before the message of any `InputError` that the block raises."""
    try:
        yield
    except InputError as error:
        raise InputError(f"{source}: {error}") from None


def build_models(request: Request, frame: pd.DataFrame | None) -> Built:
    """Read the table, and fit the formula and any second one to the rows that are complete in both.

    `frame` stands in for the request's file. Raise `InputError` if the input cannot be used, a
    model has no trustworthy estimates, or the fit raises a question that only the user can answer.
    """
    target, sheet = split_formula(request.formula)[0], _open_sheet(request, frame)
    options = replace(request.table, target=target)
    roles = find_roles(sheet, options, has_target=False)
    place, aliases = sheet.find(target), Aliases(sheet, sorted(roles.features))
    with _prefixing_errors(sheet.source):
        if sheet.find(request.table.target or target) != place:
            raise InputError("the formula's left side is the target, so leave dataset.target out.")
        parts = _parse_formulas(request, aliases, place)
    terms = {place for each in parts for place in each.places}
    groups = {place for each in parts for place in each.group_places}
    reading = read_variables(sheet, options, terms, groups)
    table, compared = reading.variables(), None
    with _prefixing_errors(sheet.source):
        model, dropped = _fit(parts[0], aliases, table, request)
    if not groups and (question := ask_about_the_fit(reading, model)):
        raise refusal_with_words(sheet.source, [question], options)
    if request.compare:
        with _prefixing_errors(f"{sheet.source}, in compare"):
            compared, more = _fit(parts[1], aliases, table, request)
        dropped += [f"In compare: {text}" for text in more if text not in dropped]
    with _prefixing_errors(sheet.source):
        _check_references(request, sheet, [each.design for each in (model, compared) if each])
    return Built(table, model, compared, tuple(dropped))
