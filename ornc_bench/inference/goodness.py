"""Measure how well a fitted model describes its own rows.

That is by three overall figures, by each row's residual, and by the classes' observed shares beside
their fitted ones. All average over any random effects, so no group's own effect flatters them. With
imputations, the overall figures are means over the fits, and the rest is the first fit's.
"""

from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from ornc_bench.common.arrays import Array, class_means, class_sums
from ornc_bench.common.groups import numbered
from ornc_bench.inference.comparisons import compare_nested
from ornc_bench.inference.cumulative import find_spreads, integrate_offsets
from ornc_bench.inference.measures import Outcome
from ornc_bench.inference.pooling import Fits
from ornc_bench.inference.regression import Regression

FEWEST_IN_BIN = 10  # rows, so that no mean or share gives one row away
_MOST_BINS = 15  # of a number, in the plot of residuals
_SCORE_BINS = 5  # of the fitted score, in the table of shares
_MOST_LEVELS = 12  # of a category that this table has


def concordance(scores: Array, ranks: Array, weights: Array) -> float:
    """Return the C index: the share of pairs in different classes that the scores put in order.

    Tied scores count half, and a pair counts by the product of its weights. Each pair is met once,
    at the highest bit in which its two ranks differ. So there is one sort for each bit.
    """
    order, surplus = numbered(scores), 0.0
    for bit in range(int(ranks.max()).bit_length()):
        groups, is_upper = ranks >> (bit + 1), (ranks >> bit) & 1 == 1
        cells = numbered(groups * len(order) + order)
        in_cells, in_groups = np.bincount(cells, weights), np.bincount(groups, weights)
        middles = (np.cumsum(each) - each / 2 for each in (in_cells, in_groups))
        # A row's place in its group, from the middle, is half of the weight below less that above.
        places = next(middles)[cells] - next(middles)[groups]
        surplus += 2 * (weights * places)[is_upper].sum()
    n_pairs = (weights.sum() ** 2 - (np.bincount(ranks, weights) ** 2).sum()) / 2
    return float(0.5 + surplus / n_pairs / 2)


def _find_sides(model: Regression, cuts: Array) -> Array:
    """Return F's argument for each fitted row at these cuts, with random effects of zero."""
    predictors, point = model.arrange(model.design.matrix), model.fit.point
    return predictors.numerators(point, cuts) * predictors.inverse_scales(point)[:, None]


def _cumulate(model: Regression, sides: Array) -> Array:
    """Turn each fitted row's `sides` into cumulative probabilities, averaged over the groups."""
    matrix = model.design.matrix
    spreads = find_spreads(model, matrix).values * model.arrange(matrix).inverse_scales(
        model.fit.point
    )
    return np.asarray(integrate_offsets(model.link, sides, spreads)[0])


def _find_scores(model: Regression, outcome: Outcome) -> Array:
    """Return a score that orders the rows: their log odds of a class above the middle cut."""
    return -_find_sides(model, outcome.cuts_at([0.5]))[:, 0].round(10)


def measure_fit(fits: Fits, outcome: Outcome) -> pd.Series:
    """Return the C index, Nagelkerke's R squared, and the test of all the fixed terms together.

    `lr_chi2` is twice the gain in log-likelihood over the model with no fixed term. `p_value` is
    that of the same test as each term gets, so it is Wald's with sandwich errors or imputations.
    """
    null = fits.with_terms([])

    def describe(model: Regression, without: Regression) -> list[float]:
        weights, least = model.sample.weights, without.fit.log_likelihood
        ratio = (
            2 * max(model.fit.log_likelihood - least, 0) if without.fit.found.converged else np.nan
        )
        explained = np.expm1(-ratio / weights.sum()) / np.expm1(2 * least / weights.sum())
        c_index = concordance(_find_scores(model, outcome), model.sample.ranks, weights)
        return [c_index, explained, ratio]

    figures = np.mean(list(map(describe, fits.models, null.models)), axis=0)
    test = compare_nested(null, fits)
    names = ["c_index", "r2_nagelkerke", "lr_chi2", "df", "p_value"]
    return pd.Series([*figures, test.df, test.p_value], names)


def find_residuals(model: Regression) -> Array:
    """Return each row's probability-scale residual: ``P(a lower class) - P(a higher class)``.

    It lies between -1 and 1. If the model is right, its mean is zero wherever the columns are.
    """
    fitted, point = model.fit.likelihood.model, model.fit.whitened_point
    bounds = fitted.bounds(point)
    assert bounds is not None
    return np.asarray(
        _cumulate(model, (bounds * fitted.predictors.inverse_scales(point)).T).sum(axis=1) - 1
    )


def _cut_evenly(values: Array, most: int) -> Array:
    """Number up to `most` bins of about equal size, in which equal values stay together.

    A bin with under `FEWEST_IN_BIN` rows joins a neighbour.
    """
    _, inverse, counts = np.unique(values, return_inverse=True, return_counts=True)
    size = max(len(values) / most, 2 * FEWEST_IN_BIN)
    bins = numbered((np.cumsum(counts) - counts / 2) // size)[inverse]
    is_large = np.bincount(bins) >= FEWEST_IN_BIN
    return np.asarray((np.cumsum(is_large) - 1).clip(min=0)[bins])


class BinnedResiduals(NamedTuple):
    """The mean residual in each bin of one number, with its standard error."""

    place: int  # of the column
    centres: Array
    means: Array
    errors: Array


def bin_residuals(model: Regression) -> Iterator[BinnedResiduals]:
    """Yield the binned residuals for each of the model's numbers that has over two values.

    The errors allow for any clusters, or for the groups of the random term that has the most.
    """
    residuals, weights, design = find_residuals(model), model.sample.weights, model.design
    groups = max((t.groups for t in model.random_terms), key=np.max, default=model.sample.clusters)
    for place in (each for each in model.places if not design.list_steps(each)):
        bins = _cut_evenly(values := design.frame[design.name_of(place)].to_numpy(), _MOST_BINS)
        centres, means = class_means(np.column_stack([values, residuals]), bins, weights).T
        deviations = residuals - means[bins]
        if groups is None:  # any weights are counts of independent rows
            variances = np.bincount(bins, weights * deviations**2)
        else:
            cells, of_rows = np.unique(groups * _MOST_BINS + bins, return_inverse=True)
            variances = np.bincount(
                cells % _MOST_BINS, np.bincount(of_rows, weights * deviations) ** 2
            )
        yield BinnedResiduals(
            place, centres, means, np.sqrt(variances) / np.bincount(bins, weights)
        )


def _list_partitions(model: Regression, outcome: Outcome) -> Iterator[tuple[str, list[str], Array]]:
    """Yield ways to part the rows: a name, the parts' names, and each row's part.

    The first is by the fitted score, and the others are by each category with few levels.
    """
    bins, design = _cut_evenly(_find_scores(model, outcome), _SCORE_BINS), model.design
    yield "fitted score", [f"{k + 1} of {bins.max() + 1}" for k in range(bins.max() + 1)], bins
    for place in model.places:
        if (steps := design.list_steps(place)) and len(steps) <= _MOST_LEVELS:
            parts = pd.Index(steps).get_indexer(design.frame[design.name_of(place)])
            yield design.name_of(place), [design.spell(place, step) for step in steps], parts


def tabulate_shares(model: Regression, outcome: Outcome) -> pd.DataFrame:
    """Tabulate each class's observed and fitted share, in parts of the rows.

    Many classes are merged into four bands. A part with under `FEWEST_IN_BIN` rows is left out.
    """
    cuts, sample, rows = outcome.shown_cuts, model.sample, list[tuple[Any, ...]]()
    names = outcome.bands(cuts).names if outcome.has_many_classes else outcome.labels
    below = sample.ranks[:, None] <= cuts, _cumulate(model, _find_sides(model, cuts))
    shares = [np.diff(each.astype(float), prepend=0, append=1) for each in below]
    for variable, levels, parts in _list_partitions(model, outcome):
        totals = np.bincount(parts, sample.weights)
        sizes = np.bincount(parts) if sample.n_clusters else totals
        observed, fitted = (class_sums(each, parts, sample.weights) for each in shares)
        for k in np.flatnonzero(sizes >= FEWEST_IN_BIN):
            figures = zip(names, observed[k] / totals[k], fitted[k] / totals[k], strict=True)
            rows += [(variable, levels[k], int(sizes[k]), *own) for own in figures]
    return pd.DataFrame(
        rows, columns=["variable", "level", "n_rows", "class", "observed", "fitted"]
    )
