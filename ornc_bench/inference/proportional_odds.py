"""Test whether each term has one effect at all cuts, and find what to do if it has not.

To *relax* a term is to make it nominal, with its own effect at each cut. Each term is tested
against the model in which it is relaxed, after `merging.py` has merged sparse classes. `answers.py`
is the caller, and `report/analysis/sentences.py` turns the remedies into advice.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache, partial
from typing import NamedTuple

import numpy as np
import pandas as pd

from ornc_bench.inference.comparisons import (
    Test,
    compare_by_ratio,
    compare_by_score,
    compare_likelihoods,
    pool_tests,
    tabulate_tests,
)
from ornc_bench.inference.design import Term, is_too_large, make_nominal
from ornc_bench.inference.merging import has_sparse_cells, ranks_for_testing, with_merged_classes
from ornc_bench.inference.pooling import Fits
from ornc_bench.inference.regression import Regression
from ornc_bench.solvers.maximum_likelihood import maximise_with_ordered_cuts

_FITS_KEPT = 3  # models with merged classes that are kept for the next terms
_MOST_NOMINAL_CLASSES = 20  # with more, an effect at each threshold is no advice


class Relaxation(NamedTuple):
    """The test of proportional odds for one term."""

    term: Term
    test: Test
    n_classes: int  # that the test told apart
    is_by_score: bool  # and not by the likelihood ratio


def _has_estimates(model: Regression) -> bool:
    """Say whether the model has finite estimates, and cuts that cross in no row.

    With random terms, finiteness is judged by the fit without them, which is quicker.
    """
    fixed = model.fit.simpler if model.random_terms else model.fit
    return bool(fixed and fixed.is_finite and not len(model.fit.crossed_rows))


def _compare_with_ordered_cuts(model: Regression, relaxed: Regression) -> Test:
    """Test a model against its relaxed form by the likelihood ratio.

    If the relaxed fit's cuts cross, it is maximised again with the cuts kept in order. Cuts that
    cross gain likelihood from negative probabilities, and would reject far too often.
    """
    if not len(relaxed.fit.crossed_rows):
        return compare_likelihoods(model, relaxed)
    gain = maximise_with_ordered_cuts(relaxed.fit) - model.fit.log_likelihood
    return compare_by_ratio(relaxed.n_parameters - model.n_parameters, gain)


def _is_affordable(relaxed: Regression) -> bool:
    """Say whether the model has two rows for each parameter, and is within the limits of size.

    Without clusters, a row counts as often as its weight says.
    """
    sample, size = relaxed.sample, relaxed.n_parameters
    has_rows = (len(sample.ranks) if sample.n_clusters else sample.weights.sum()) >= 2 * size
    return has_rows and not is_too_large(len(sample.ranks), size)


def _relax_in_one_fit(model: Regression) -> Iterator[Relaxation]:
    """Yield each location term's test against the model in which it has an effect at each cut.

    That is the likelihood ratio, or the score test with clusters or with cells that are still
    sparse after merging. With two classes there is nothing to test. A test is NaN if the rows are
    too few for the relaxed model, that model is too large, or a fit fails.
    """
    merged = lru_cache(_FITS_KEPT)(partial(with_merged_classes, model))
    for term in (each for each in model.terms if each.part == "location" and model.n_cuts > 1):
        terms = make_nominal(model.terms, term)
        freed = [column for each in terms if each not in model.terms for column in each.columns]
        plain = merged(ranks_for_testing(model, freed))
        relaxed = plain.with_terms(terms)
        test = Test(relaxed.n_parameters - plain.n_parameters)
        is_sparse = not model.random_terms and has_sparse_cells(plain, freed)
        is_by_score = is_sparse or bool(model.sample.n_clusters)
        if _is_affordable(relaxed) and plain.fit.found.converged:
            test = (compare_by_score if is_by_score else _compare_with_ordered_cuts)(plain, relaxed)
        yield Relaxation(term, test, plain.n_cuts + 1, is_by_score)


def relax_each_term(fits: Fits) -> list[Relaxation]:
    """Return each location term's test of proportional odds, pooled over any imputations."""
    in_each = [list(_relax_in_one_fit(model)) for model in fits.models]
    return [
        own[0]._replace(test=pool_tests([each.test for each in own]))
        for own in zip(*in_each, strict=True)
    ]


def _can_be_nominal(model: Regression, term: Term) -> bool:
    """Say whether the term can have a finite effect at each cut, with no negative probabilities.

    This fits that model, on all the classes. The answer is also no if the classes are too many, or
    the rows or clusters too few.
    """
    relaxed = model.with_terms(make_nominal(model.terms, term))
    n_clusters = model.sample.n_clusters or np.inf
    is_small = model.n_cuts < _MOST_NOMINAL_CLASSES and 2 * relaxed.n_parameters <= n_clusters
    return is_small and _is_affordable(relaxed) and _has_estimates(relaxed)


def _can_scale(model: Regression, term: Term) -> bool:
    """Say whether the term is not yet in the scale, and the model has estimates with it there.

    An interaction is never offered: it has other columns in a scale, so a fit with those of its
    location would say nothing.
    """
    is_new = not any(each.part == "scale" and each.factors == term.factors for each in model.terms)
    scaled = model.with_terms([*model.terms, replace(term, part="scale")])
    return len(term.factors) == 1 and is_new and _has_estimates(scaled)


def find_remedies(
    model: Regression, relaxations: Sequence[Relaxation], threshold: float
) -> Iterator[tuple[Term, str]]:
    """Yield each failing term with the key under which it can be fitted: "nominal", "scale" or "".

    A term fails if its p-value is below `threshold`, and "" means that neither key helps. An
    interaction's test covers the terms inside it, so it is passed over while one of those fails.
    """
    failures = [each for each in relaxations if each.test.p_value < threshold]
    for term, *_ in failures:
        if any(other.term.is_inside(term) for other in failures):
            continue
        if _can_be_nominal(model, term):
            yield term, "nominal"
        else:
            yield term, "scale" if _can_scale(model, term) else ""


def tabulate_relaxations(model: Regression, relaxations: Sequence[Relaxation]) -> pd.DataFrame:
    """Tabulate the tests of proportional odds, with a row for each term."""
    return tabulate_tests([(model.label(each.term), each.test) for each in relaxations])
