"""Work out a fitted model's cumulative probabilities and log odds for any rows, with gradients.

Both are means over *blocks* of rows. A block is the whole table for a marginal effect, a grid for a
marginal mean, and a single row for a prediction. `measures.py` turns the cumulative probabilities
into what is reported, such as a class's probability or the mean.
"""

from typing import NamedTuple

import numpy as np
from scipy.interpolate import make_interp_spline

from ornc_bench.common.arrays import Array, row_blocks
from ornc_bench.inference.pooling import Linearised
from ornc_bench.inference.regression import Regression
from ornc_bench.solvers.cumulative_link import LINKS

_REACH = 6.5  # of the grid over the random offsets, in standard deviations
_CELLS_AT_ONCE = 100_000  # rows times cuts
# With many cuts, a block's mean is worked out on a grid with this step, and a quintic spline gives
# it at the cuts to about 1e-6. The time then grows with the rows plus the cuts, not their product.
_GRID_STEP = 0.3
_FINEST_STEP = 0.02
_FEW_ROWS = 20  # in a block, for which that saves nothing


class Cumulative(NamedTuple):
    """``P(rank <= k)``, with a row for each block and a column for each cut, and its derivatives.

    A value depends on only its own cut, which keeps this small even with thousands of cuts.
    """

    values: Array
    by_own_cut: Array
    by_others: Array  # with a further last axis, for the parameters that follow the cuts

    def take(self, blocks: Array) -> "Cumulative":
        """Return the blocks with these indices."""
        return Cumulative(*(each[blocks] for each in self))

    def weighted_sums(self, weights: Array) -> Linearised:
        """Return sums over the cuts, as an array with a row for each block.

        `weights` has a row for each sum and a column for each cut. A further first axis gives each
        block its own.
        """
        gradients = weights * self.by_own_cut[:, None], weights @ self.by_others
        return Linearised((weights @ self.values[..., None])[..., 0], np.concatenate(gradients, -1))


def find_spreads(model: Regression, matrix: Array) -> Linearised:
    """Return the standard deviation over groups of each row's random offset, or else zeros.

    `matrix` is the rows' design matrix. The gradients are in the random parameters alone.
    """
    columns = matrix[:, [term.columns[name] for term, name in model.random_columns]]
    covariance, derivatives = model.random_covariance()
    spreads = np.sqrt((columns @ covariance * columns).sum(axis=1).clip(min=0))
    changes = np.einsum("ia,ib,abp->ip", columns, columns, derivatives)
    return Linearised(spreads, changes / (2 * np.where(spreads, spreads, np.inf))[:, None])


def integrate_offsets(link_name: str, sides: Array, spreads: Array) -> Array:
    """Average ``F(side - spread * u)`` over a standard normal u. Each row has its own spread.

    Return four arrays like `sides`: that mean, and those of the density, of the density times F's
    argument, and of the density times u. The wider the spreads, the finer the grid of u.
    """
    link, sums = LINKS[link_name], np.zeros((4, *sides.shape))
    half = int(np.ceil(_REACH * max(1.5, 2 * spreads.max()))) if spreads.any() else 0
    nodes = np.linspace(-_REACH, _REACH, 2 * half + 1) if half else np.zeros(1)
    weights = np.exp(-(nodes**2) / 2)
    for node, weight in zip(nodes, weights / weights.sum(), strict=True):
        moved = (sides - spreads[:, None] * node).clip(-link.far, link.far)
        density = weight * link.density(moved, below := link.cdf(moved), link.tail(moved))
        sums += weight * below, density, density * moved, density * node
    return sums


def _sum_over_rows(
    model: Regression, matrix: Array, shares: Array, grid: Array | None, *, over_groups: bool
) -> Cumulative:
    """Sum ``P(rank <= k)`` times the `shares` over some rows of each block.

    With a `grid`, its values take the place of the cuts.
    """
    predictors, point = model.arrange(matrix), model.fit.point
    if grid is None:
        numerators = predictors.numerators(point)
    else:
        numerators = grid - (predictors.location @ point[predictors.parts.location])[:, None]
    numerators[predictors.find_crossed(point) | ~model.can_estimate(matrix)] = np.nan
    inverse_scales, spreads = predictors.inverse_scales(point), find_spreads(model, matrix)
    widths = np.nan_to_num(spreads.values) * inverse_scales * over_groups
    sums = integrate_offsets(model.link, numerators * inverse_scales[:, None], widths)
    sums[[1, 3]] *= inverse_scales[:, None]
    values, by_cut, by_scale, by_spread = sums.reshape(4, *shares.shape, -1) * shares[..., None]

    def against(slopes: Array, columns: Array) -> Array:
        """Sum minus the slopes times the columns over each block, by cut and by column."""
        return np.asarray(-slopes.mT @ columns.reshape(*shares.shape, columns.shape[1]))

    nominal = against(by_cut, predictors.nominal)
    if nominal.size:  # each of a nominal column's coefficients acts on one cut
        nominal = (nominal[..., None] * np.eye(model.n_cuts)[:, None]).reshape(
            *nominal.shape[:2], -1
        )
    by_others = [
        against(by_cut, predictors.location),
        nominal,
        against(by_scale, predictors.scale),
        against(by_spread, spreads.gradients),
    ]
    return Cumulative(values.sum(axis=1), by_cut.sum(axis=1), np.concatenate(by_others, axis=2))


def _grid_around_cuts(model: Regression, *, over_groups: bool) -> Array | None:
    """Return evenly spaced values that surround every cut, or None if the cuts are fewer."""
    if model.columns_of("nominal"):
        return None
    inverse_scales = model.arrange(model.design.matrix).inverse_scales(model.fit.point)
    spreads = find_spreads(model, model.design.matrix).values * over_groups  # which smooth the mean
    step = max(_GRID_STEP * np.maximum(1 / inverse_scales, spreads / 2).min(), _FINEST_STEP)
    cells = np.unique(np.floor(model.fit.point[model.parts.cuts] / step))
    grid = step * np.unique(cells[:, None] + np.arange(-3, 5))
    return grid if len(grid) < model.n_cuts else None


def mean_cumulative(
    model: Regression, matrix: Array, shares: Array, *, over_groups: bool
) -> Cumulative:
    """Average ``P(rank <= k)`` over each block of rows, and return it with its derivatives.

    `shares` has the shape (blocks, rows in a block), and holds each row's weight in its block's
    mean. The design `matrix` has the blocks one after another. So one column of ones gives each
    row's own probabilities, and one row of 1/n gives the mean of n rows.

    The random effects are zero, unless it averages `over_groups`. A row gives NaN, and so does its
    block, if its cuts cross, or if it is a combination that the fitted rows cannot tell of.
    """
    n_blocks, n_rows = shares.shape
    grid = _grid_around_cuts(model, over_groups=over_groups) if n_rows > _FEW_ROWS else None
    blocks, total = matrix.reshape(n_blocks, n_rows, -1), None
    for rows in row_blocks(
        n_rows, n_blocks * (model.n_cuts if grid is None else len(grid)), _CELLS_AT_ONCE
    ):
        own = blocks[:, rows].reshape(-1, matrix.shape[1])
        part = _sum_over_rows(model, own, shares[:, rows], grid, over_groups=over_groups)
        total = part if total is None else Cumulative(*map(np.add, total, part))
    assert total is not None
    if grid is None:
        return total
    splines = (make_interp_spline(grid, each, k=5, axis=1, check_finite=False) for each in total)
    return Cumulative(*(spline(model.fit.point[model.parts.cuts]) for spline in splines))


def mean_log_odds(model: Regression, matrix: Array, shares: Array, of_cuts: Array) -> Linearised:
    """Average ``(x'b + w'b_k - cut_k) / exp(z'g)`` over each block of rows and over the cuts.

    Under the logit, that is the log odds of a class above cut k. `matrix` and `shares` are as for
    `mean_cumulative`. `of_cuts` has a row of the cuts' weights for each column of the result.
    """
    predictors, point, parts = model.arrange(matrix), model.fit.point, model.parts
    factors = np.where(model.can_estimate(matrix), predictors.inverse_scales(point), np.nan)
    by_cut = point[parts.nominal].reshape(-1, model.n_cuts) @ of_cuts.T
    scores = predictors.nominal @ by_cut - of_cuts @ point[parts.cuts]
    scores = (scores + (predictors.location @ point[parts.location])[:, None]) * factors[:, None]

    def averaged(of_rows: Array) -> Array:
        return np.asarray(
            np.einsum("bi,bi...->b...", shares, of_rows.reshape(*shares.shape, *of_rows.shape[1:]))
        )

    gradients = np.zeros((len(shares), len(of_cuts), len(point)))
    nominal = averaged(predictors.nominal * factors[:, None])[:, None, :, None] * of_cuts[:, None]
    gradients[..., parts.cuts] = -averaged(factors)[:, None, None] * of_cuts
    gradients[..., parts.location] = averaged(predictors.location * factors[:, None])[:, None]
    gradients[..., parts.nominal] = nominal.reshape(*gradients.shape[:2], -1)
    gradients[..., parts.scale] = -averaged(scores[:, :, None] * predictors.scale[:, None])
    return Linearised(averaged(scores), gradients)
