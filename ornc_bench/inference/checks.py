"""Refuse a model that has no trustworthy estimates, and say why.

`building.py` calls `check_groups` before the fit, and then `check_fit` and `check_clusters`. Each
raises an `InputError` that names the cause. `of_columns.py` uses the first and the last to learn
whether sandwich errors can be given.
"""

from dataclasses import replace
from itertools import combinations

import numpy as np

from ornc_bench.common.arrays import Array
from ornc_bench.common.errors import InputError, counted, listed, quoted
from ornc_bench.common.groups import equal_rows
from ornc_bench.inference.measures import MANY_CLASSES
from ornc_bench.inference.random_terms import INTERCEPT, RandomTerm
from ornc_bench.inference.regression import Regression, find_collinear

_MOST_CROSSED_GROUPS = 5000  # beside those of the largest term. They make a dense matrix
_FEWEST_GROUPS = 3  # that a random term needs for its variance
_ALONE = 1 - 1e-8  # a cluster's share of all that the rows say of some effect
NAMES_SHOWN = 6  # the most columns that a message lists


def _is_within(inner: Array, outer: Array) -> bool:
    """Say whether rows that agree in `inner` always agree in `outer`. Both are numbered from 0."""
    return bool(equal_rows([inner, outer], len(inner)).max() == inner.max())


def _check_slopes(model: Regression, term: RandomTerm) -> None:
    """Refuse a random slope that no group's own rows can show, or that repeats other columns."""
    first_rows = np.unique(term.groups, return_index=True)[1][term.groups]
    columns = model.design.matrix[:, [term.columns[name] for name in term.slopes]]
    is_beside_intercept = any(
        other.places == term.places and name == INTERCEPT for other, name in model.random_columns
    )
    for name, column in zip(term.slopes, columns.T, strict=True):
        if is_beside_intercept and (column == column[first_rows]).all():
            raise InputError(
                f"{quoted(name)} never varies within a group of {term.group_name}, so it can have "
                "no slope there. Keep it as an ordinary term."
            )
    if INTERCEPT not in term.columns:  # columns and their negatives add up to no constant
        columns = np.vstack([columns, -columns])
    if term.slopes and any(find_collinear(columns)):
        raise InputError(f"the columns of {term} are collinear. Leave one out.")


def _check_design(model: Regression) -> None:
    """Refuse clusters that are too few for sandwich errors."""
    sample = model.sample
    if sample.strata and sample.design_df < 1:
        raise InputError(
            "the rows lie in one cluster, so there are no standard errors."
            if sample.n_clusters == 1
            else "no stratum has rows of two clusters, so there are no standard errors. Merge "
            "strata, or leave dataset.strata out."
        )
    needed = model.n_parameters - (model.n_cuts if model.n_cuts >= MANY_CLASSES else 0)
    if not sample.strata and 0 < sample.n_clusters <= needed:
        raise InputError(
            f"sandwich errors need more independent groups or rows than parameters, and there are "
            f"{sample.n_clusters} for {needed}. If the groups' codes start again in each stratum "
            "of a survey, add dataset.strata."
        )


def check_groups(model: Regression) -> None:
    """Refuse random terms whose variances cannot be estimated, and too few clusters.

    A random term needs three groups, some group with more than one class, and a column or groups
    unlike any other term's. Crossed terms may not have too many groups. None of this needs the fit.
    """
    for term in model.random_terms:
        if term.n_groups < _FEWEST_GROUPS:
            raise InputError(
                f"{term} has {counted(term.n_groups, 'group')}, too few for a variance. "
                "Make it an ordinary term."
            )
        if _is_within(term.groups, model.sample.ranks):
            cause = "one row" if term.n_groups == len(term.groups) else "rows of one class"
            raise InputError(f"each group of {term} has only {cause}, so it has no variance.")
        _check_slopes(model, term)
    for one, other in combinations(model.random_terms, 2):
        are_alike = one.n_groups == other.n_groups and _is_within(one.groups, other.groups)
        if are_alike and one.columns.keys() & other.columns.keys():
            raise InputError(f"{one} and {other} make the same groups for one effect. Keep one.")
    rest = sorted((term.groups for term, _ in model.random_columns), key=np.max, reverse=True)
    while len(rest) > 1 and _is_within(rest[0], rest[1]):
        del rest[0]
    if (count := sum(codes.max() + 1 for codes in rest[1:])) > _MOST_CROSSED_GROUPS:
        raise InputError(
            f"beside the largest random term, the crossed ones have {count} groups. The limit is "
            f"{_MOST_CROSSED_GROUPS}."
        )
    _check_design(model)


def _name_separating(model: Regression) -> list[str]:
    """Name columns that separate the classes together, and of which none can be spared.

    Columns separate if a logit fit of them, with no scale and no random terms, has no finite
    estimates. The list is empty if all of them together do not. A term that is needed with all of
    its several columns is named as a whole.
    """
    terms = [term for term in model.terms if term.part != "scale"]
    plain = replace(model, terms=terms, random_terms=(), link="logit")
    if plain.fit.is_finite:
        return []

    def try_without(columns: list[int]) -> None:
        """Leave out these columns if the rest still separates, and otherwise half at a time."""
        nonlocal plain
        rest = [term.without(columns) for term in plain.terms]
        if not (fewer := plain.with_terms(rest)).fit.is_finite:
            plain = fewer
        elif half := len(columns) // 2:
            try_without(columns[half:])
            try_without(columns[:half])

    try_without([column for term in terms for column in term.columns])
    names = []
    for term, whole in zip(plain.terms, terms, strict=True):
        if len(term.columns) > 1 and term.columns == whole.columns:
            names.append(model.label(term))
        else:
            names += [model.design.column_names[column] for column in term.columns]
    return names


def _explain_failure(model: Regression) -> str:
    """Say why a fit has no estimates: which columns separate, or else what may be to blame."""
    if names := _name_separating(model):
        subject = listed(map(quoted, names), NAMES_SHOWN)
        verb = "separates" if len(names) == 1 else "together separate"
        nominal = ", or take it out of nominal" if model.columns_of("nominal") else ""
        return (
            f"{subject} {verb} the classes perfectly, at least in some rows. With such separation "
            f"an estimate is infinite. Merge rare levels or classes, or leave the term "
            f"out{nominal}."
        )
    suspects = [model.label(term) for term in model.terms if term.part == "scale"]
    suspects += map(str, model.random_terms)
    suspects += [] if model.link == "logit" else [f"link={model.link}"]
    return (
        "the fit did not converge, so there are no estimates. The rows may say too little about "
        f"{listed(suspects) or 'some term'}."
    )


def check_fit(model: Regression, row_numbers: Array) -> None:
    """Refuse a fit whose thresholds cross in some row, or that has no finite estimates.

    `row_numbers` gives each fitted row's number in the file, for the message.
    """
    nominal = [quoted(model.label(term)) for term in model.terms if term.part == "nominal"]
    if len(rows := model.fit.crossed_rows):
        raise InputError(
            f"with {listed(nominal)} in nominal, the thresholds cross, which gives negative "
            f"probabilities in {counted(len(rows), 'row')}, from row {row_numbers[rows[0]]}. Use "
            "scale in its place, or merge rare classes with dataset.order."
        )
    if not model.fit.is_finite:
        raise InputError(_explain_failure(model))


def check_clusters(model: Regression) -> None:
    """Refuse an effect that one cluster alone shows. A sandwich would take it for nearly exact.

    An example is a level that occurs in only one clinic. The columns are made orthonormal. The
    largest eigenvalue of one cluster's cross-products is then the greatest share that it has of any
    combination of columns, and a share of 1 is refused. A model with no clusters passes.
    """
    if not model.sample.n_clusters:
        return
    columns = model.columns_of("location") + model.columns_of("nominal")
    basis, root = np.linalg.qr(model.design.matrix[:, [0, *columns]])
    for cluster in np.flatnonzero(model.sample.sum_by_cluster((basis**2).sum(axis=1)) > _ALONE):
        own = basis[model.sample.clusters == cluster]
        shares, directions = np.linalg.eigh(own.T @ own)
        if shares[-1] > _ALONE:
            sizes = np.abs(np.linalg.solve(root, directions[:, -1])) * np.linalg.norm(root, axis=0)
            names = (model.design.column_names[c] for c in np.array(columns)[sizes[1:] > 1e-6])
            unit = "row" if model.sample.n_clusters == len(basis) else "group"
            raise InputError(
                f"the effect of {listed(map(quoted, names), NAMES_SHOWN)} rests on a single "
                f"{unit}, from which no sandwich error can be estimated. Merge rare levels, or "
                "leave the term out."
            )
