"""Test whether each term has one effect at all cuts, and find what to do if it has not."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

import pandas as pd

from ornc_bench.inference.comparisons import (
    Test,
    compare_by_ratio,
    compare_by_score,
    compare_by_wald,
    compare_nested,
    tabulate_tests,
)
from ornc_bench.inference.design import Term, is_too_large, make_nominal
from ornc_bench.inference.regression import Regression
from ornc_bench.solvers.maximum_likelihood import maximise_with_ordered_cuts

_FEWEST_UNITS_EACH = 2  # for each parameter of a relaxed model


class Relaxation(NamedTuple):
    term: Term
    test: Test
    can_be_fitted: bool  # with finite estimates and no negative chances


def _has_estimates(model: Regression) -> bool:
    """Judge a model with random terms by its fit without them, which is quicker."""
    fixed = model.fit.simpler if model.group_names else model.fit
    return bool(fixed and fixed.is_finite and not len(model.fit.crossed_rows))


def _test_relaxed(model: Regression, relaxed: Regression) -> Test:
    """Cuts that cross gain likelihood from negative chances, and would reject far too often."""
    if model.sample.n_clusters:
        return (compare_by_wald if _has_estimates(relaxed) else compare_by_score)(model, relaxed)
    if not len(relaxed.fit.crossed_rows):
        return compare_nested(model, relaxed)
    gain = maximise_with_ordered_cuts(relaxed.fit) - model.fit.log_likelihood
    return compare_by_ratio(relaxed.n_parameters - model.n_parameters, gain)


def relax_each_term(model: Regression) -> Iterator[Relaxation]:
    """Test proportional odds against the model in which one term has an effect for each cut."""
    n_rows, n_units = len(model.sample.ranks), model.sample.n_clusters or model.sample.weights.sum()
    for term in (each for each in model.terms if each.part == "location" and model.n_cuts > 1):
        relaxed = model.with_terms(make_nominal(model.terms, term))
        size = relaxed.n_parameters
        if is_too_large(n_rows, size) or n_units < _FEWEST_UNITS_EACH * size:
            yield Relaxation(term, Test(size - model.n_parameters), can_be_fitted=False)
        else:
            yield Relaxation(term, _test_relaxed(model, relaxed), _has_estimates(relaxed))


def _can_scale(model: Regression, term: Term) -> bool:
    """An interaction has other columns in a scale, so those of its location say nothing."""
    is_new = not any(each.part == "scale" and each.factors == term.factors for each in model.terms)
    scaled = model.with_terms([*model.terms, replace(term, part="scale")])
    return len(term.factors) == 1 and is_new and _has_estimates(scaled)


def find_remedies(
    model: Regression, relaxations: Sequence[Relaxation], threshold: float
) -> Iterator[tuple[Term, str]]:
    """Give each failing term the key under which it can be fitted: nominal, scale or none.

    An interaction's test covers the terms inside it, so it waits until those have been relaxed.
    """
    failures = [each for each in relaxations if each.test.p_value < threshold]
    for term, _, can_be_fitted in failures:
        if any(other.term.is_inside(term) for other in failures):
            continue
        yield term, "nominal" if can_be_fitted else "scale" if _can_scale(model, term) else ""


def tabulate_relaxations(model: Regression, relaxations: Sequence[Relaxation]) -> pd.DataFrame:
    return tabulate_tests([(model.label(each.term), each.test) for each in relaxations])
