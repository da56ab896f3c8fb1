"""Fit the models that a request asks for: the formula's, and any one to compare it with.

`build_models` is called by the command `infer` and by `ornc_bench.infer`. It parses the formulas,
reads the columns that they name, imputes any gaps if asked, fits each model, and refuses one that
`checks.py` or `hazards.py` objects to. Its result becomes an `Answers`.
"""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, nullcontext
from dataclasses import replace
from itertools import accumulate, pairwise
from math import prod
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from ornc_bench.common.arrays import Array
from ornc_bench.common.errors import InputError, listed, quoted
from ornc_bench.common.groups import equal_rows
from ornc_bench.common.paths import user_path
from ornc_bench.common.threads import one_thread
from ornc_bench.inference.checks import NAMES_SHOWN, check_clusters, check_fit, check_groups
from ornc_bench.inference.contrasts import read_axes
from ornc_bench.inference.design import Design, check_size, make_nominal
from ornc_bench.inference.formula import Aliases, WrittenRandomTerm, places_in, split_formula
from ornc_bench.inference.hazards import ask_about_the_fit
from ornc_bench.inference.imputation import Imputer
from ornc_bench.inference.pooling import Fits
from ornc_bench.inference.random_terms import make_random_terms
from ornc_bench.inference.regression import Regression, without_collinear
from ornc_bench.inference.request import Request
from ornc_bench.inference.subset import read_subset
from ornc_bench.solvers.maximum_likelihood import MOST_DENSE
from ornc_bench.solvers.sample import Sample, Strata
from ornc_bench.tables.formats.frames import frame_sheet
from ornc_bench.tables.formats.reading import read_sheet
from ornc_bench.tables.problems import refusal_with_words
from ornc_bench.tables.reading import data_rows
from ornc_bench.tables.roles import find_roles
from ornc_bench.tables.sheet import Sheet
from ornc_bench.tables.variables import Variables, Wanted, read_variables


class _ParsedFormula(NamedTuple):
    """A parsed formula: its random terms, and formulaic's terms for each part of the model.

    `location` has all the fixed terms of the right side, also any that `nominal` repeats.
    """

    location: Sequence[Any]
    random_terms: Sequence[WrittenRandomTerm]
    nominal: Sequence[Any]
    scale: Sequence[Any]

    @property
    def terms(self) -> list[str]:
        """All its terms and random slopes, in aliases."""
        slopes = (slope for term in self.random_terms for slope in term.slopes)
        return list(map(str, (*self.location, *self.nominal, *self.scale, *slopes)))

    @property
    def places(self) -> set[int]:
        """The places of the columns that the fixed terms and the random slopes use."""
        return places_in(" ".join(self.terms))

    @property
    def group_places(self) -> set[int]:
        """The places of the columns that the random terms group by."""
        return {place for term in self.random_terms for place in term.places}


class Built(NamedTuple):
    """The table and its fitted models: the fields of `Answers` that follow the request."""

    table: Variables  # the first, if there are several imputations
    fits: Fits
    compared: Fits | None
    dropped: tuple[str, ...]
    axes: dict[int, list[Any]]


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
        raise InputError("nodes is for a formula with a random term.")
    if any(target in each.places | each.group_places for each in parts):
        raise InputError("the target cannot be a term too.")
    return parts


def _make_sample(parts: _ParsedFormula, table: Variables, request: Request) -> Sample:
    """Collect the rows' ranks, weights, clusters and strata for a fit.

    Survey weights are scaled to a mean of 1. They need sandwich errors, as strata do, so each row
    becomes its own cluster unless `dataset.group` gives clusters. Raise `InputError` for clusters
    with random terms or profile intervals.
    """
    n_rows, clusters, weights, strata = len(table.ranks), table.clusters, table.weights, None
    if table.strata is not None and table.stratum_sizes is not None:
        strata = Strata(table.strata, table.stratum_sizes)
    if strata and table.are_counts and clusters is None:
        raise InputError(
            "dataset.strata needs a row for each person, and these rows have counts. If they are "
            "survey weights, set dataset.weight_kind=relative."
        )
    if has_survey_weights := weights is not None and not table.are_counts:
        assert weights is not None
        weights = weights / weights.mean()
    if clusters is None and (has_survey_weights or strata):
        clusters = np.arange(n_rows)
    if clusters is not None and parts.random_terms:
        raise InputError(
            "a random term gives effects within a group, while dataset.group, dataset.strata and "
            "survey weights give effects between any rows. Choose one of the two. If the "
            "weights count rows, set dataset.weight_kind=counts."
        )
    if clusters is not None and request.intervals == "profile":
        raise InputError("intervals=profile does not hold with survey weights, clusters or strata.")
    return Sample(table.ranks, np.ones(n_rows) if weights is None else weights, clusters, strata)


def _number_groups(term: WrittenRandomTerm, table: Variables) -> Array:
    """Return each row's group in a random term, numbered from 0."""
    return equal_rows((table.groups[place].codes for place in term.places), len(table.ranks))


def _impute(
    table: Variables, formulas: Sequence[_ParsedFormula], request: Request, count: int
) -> list[Variables]:
    """Return `count` copies of the table with its gaps filled, or itself if it has none.

    The imputations draw on all that any of the `formulas` has: columns, interactions and groups.
    """
    if not table.kept_gaps:
        return [table]
    if table.are_counts:
        raise InputError("impute needs a row for each person, and these rows have counts.")
    terms, columns = [term for each in formulas for term in each.terms], table.schema.columns
    as_categories = places_in(" ".join(re.findall(r"\bc\d+", " ".join(terms))))
    categories = [
        c.name for p, c in enumerate(columns) if c.kind == "category" or p in as_categories
    ]
    crossed = dict.fromkeys(tuple(sorted(places_in(term))) for term in terms if ":" in term)
    interactions = [[columns[place].name for place in places] for places in crossed]
    by_places = {t.places: _number_groups(t, table) for each in formulas for t in each.random_terms}
    groupings = [*by_places.values(), *([] if table.clusters is None else [table.clusters])]
    width = {
        name: cells.nunique() if name in categories else 1 for name, cells in table.frame.items()
    }
    n_predictors = sum(width.values()) + sum(prod(map(width.__getitem__, i)) for i in interactions)
    check_size(count * len(table.ranks), n_predictors)
    imputer = Imputer(table, categories, interactions, groupings)
    return list(map(imputer.complete, np.random.default_rng(request.seed).spawn(count)))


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


def _make_model(
    parts: _ParsedFormula, design: Design, table: Variables, request: Request
) -> Regression:
    """Put one table's model together, unfitted. Raise `InputError` if it is too large.

    Random slopes, and several random terms, get Laplace's approximation.
    """
    sample = _make_sample(parts, table, request)
    terms, chosen = design.terms, [{str(f.expr) for f in t.factors} for t in parts.nominal]
    for term in design.terms:
        if term.part == "location" and set(term.factors) in chosen:
            terms = make_nominal(terms, term)
    random_terms = [
        term
        for written in parts.random_terms
        for term in make_random_terms(written, design, _number_groups(written, table))
    ]
    model = Regression(design, terms, sample, random_terms, request.link, request.nodes)
    if len(model.random_columns) > 1 and request.nodes not in (None, 1):
        raise InputError("several random effects need Laplace's approximation, which is nodes=1.")
    if len(random_terms) > 1 or any(term.slopes for term in random_terms):
        model = replace(model, n_nodes=request.nodes or 1)
    if model.n_cuts >= MOST_DENSE and (random_terms or parts.nominal):
        raise InputError(
            f"with random or nominal terms, the target may have under {MOST_DENSE} values, and it "
            f"has {model.n_cuts + 1}. Add dataset.bins=200. For repeated subjects, dataset.group "
            "takes any number."
        )
    check_size(len(table.ranks), model.n_dense_parameters)
    return model


def _fit(
    parts: _ParsedFormula, aliases: Aliases, tables: Sequence[Variables], request: Request
) -> tuple[Fits, list[str]]:
    """Fit one formula to each table without its collinear columns, and say what was dropped.

    The tables are imputations, or there is only one. They share one design, so that a coefficient
    means the same in all. Raise `InputError` if a model fails one of the checks in `checks.py`.
    """
    design = Design(
        aliases,
        [*dict.fromkeys([*parts.location, *parts.nominal])],
        parts.scale,
        tables[0].schema,
        pd.concat([table.frame for table in tables], ignore_index=True),
        np.concatenate([table.row_numbers for table in tables]),
        _find_references(request, aliases.sheet),
        parts.random_terms,
    )
    models, ends = list[Regression](), pairwise([0, *accumulate(len(t.ranks) for t in tables)])
    for number, (table, (start, stop)) in enumerate(zip(tables, ends, strict=True), 1):
        with _prefixing_errors(f"in imputation {number}") if len(tables) > 1 else nullcontext():
            if not len(table.ranks):
                raise InputError("no row is left to fit.")
            if table.schema.labels != tables[0].schema.labels:
                raise InputError(
                    "the rows have other classes than in the first, so the thresholds cannot be "
                    "pooled. Give dataset.bins, or merge rare classes with dataset.order."
                )
            whole = _make_model(parts, design.of_rows(slice(start, stop)), table, request)
            model, dropped = without_collinear(whole)
            if models and model.terms != models[0].terms:
                raise InputError(
                    "other columns are collinear than in the first. Merge rare levels."
                )
            check_groups(model)
            check_fit(model, table.row_numbers)
            check_clusters(model)
        models.append(model)
    return Fits(models, request.confidence), list(_describe_dropped(whole, dropped))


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


@one_thread()
def build_models(request: Request, frame: pd.DataFrame | None) -> Built:
    """Read the table, and fit the formula and any second one to the rows that are complete in both.

    `frame` stands in for the request's file. Raise `InputError` if the input cannot be used, a
    model has no trustworthy estimates, or the fit raises a question that only the user can answer.
    """
    target, sheet = split_formula(request.formula)[0], _open_sheet(request, frame)
    options = replace(request.table, target=target)
    roles = find_roles(sheet, options, has_target=False)
    of_design = {sheet.find(name) for name in (options.strata, options.imputation) if name}
    place, aliases = sheet.find(target), Aliases(sheet, sorted(roles.features - of_design))
    with _prefixing_errors(sheet.source):
        if sheet.find(request.table.target or target) != place:
            raise InputError("the formula's left side is the target, so leave dataset.target out.")
        parts = _parse_formulas(request, aliases, place)
        subset = read_subset(request.subset, aliases) if request.subset else None
        if subset and place in subset.places:
            raise InputError(
                "subset cannot choose rows by the target, which would bias the effects."
            )
    terms = {place for each in parts for place in each.places}
    groups = {place for each in parts for place in each.group_places}
    reading = read_variables(sheet, options, Wanted(terms, groups, subset, bool(request.impute)))
    tables, compared = reading.variables(), None
    with _prefixing_errors(sheet.source):
        if request.impute:
            tables = _impute(tables[0], parts, request, request.impute)
        if len(tables) > 1 and request.intervals == "profile":
            raise InputError("intervals=profile does not hold with imputations, which are pooled.")
        fits, dropped = _fit(parts[0], aliases, tables, request)
    if not groups and (question := ask_about_the_fit(reading, tables[0].rows, fits.first)):
        raise refusal_with_words(sheet.source, [question], options)
    if request.compare:
        with _prefixing_errors(f"{sheet.source}, in compare"):
            compared, more = _fit(parts[1], aliases, tables, request)
        dropped += [f"In compare: {text}" for text in more if text not in dropped]
    with _prefixing_errors(sheet.source):
        _check_references(request, sheet, [each.first.design for each in (fits, compared) if each])
        axes = read_axes(fits.first, request.contrast, request.by)
    return Built(tables[0], fits, compared, tuple(dropped), axes)
