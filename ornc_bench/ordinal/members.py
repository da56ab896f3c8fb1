"""The members of `AutoOrdinal`, which `auto.py` blends.

Each `fit_` function fits one. It returns the member, and ``P(rank <= k)`` for the rows that its
fits held out, in the order of `Task.tested`. Those are all rows of a small table, one fold of a
large one, and the last period of one with times. The boosters stop early on those rows and the
margin is chosen on them, which slightly favours both.
"""

import warnings
from collections.abc import Sequence
from copy import deepcopy
from dataclasses import dataclass
from typing import Any, NamedTuple, Protocol

import numpy as np
from numpy.random import Generator

from ornc_bench.common.arrays import Array, mean_and_deviation
from ornc_bench.common.folds import TrainAndTest
from ornc_bench.features.quantiles import FeatureWarp
from ornc_bench.features.rbf import RBFFeatures
from ornc_bench.ordinal.boosting import OrdinalBoosting, predict_cumulative
from ornc_bench.ordinal.distribution import Rows
from ornc_bench.ordinal.forest import OrdinalForest
from ornc_bench.ordinal.gp import OrdinalGP
from ornc_bench.ordinal.neighbourhoods import NeighbourScores, find_map
from ornc_bench.ordinal.svor import SVORIMC
from ornc_bench.ordinal.trees import Trees
from ornc_bench.solvers.cumulative_link import CumulativeLogit, fit_logit_for_all
from ornc_bench.solvers.hinge import ROUGH_TOL
from ornc_bench.solvers.linalg import blend_weights

_SMALL_TABLE = 1500  # the most rows of a small table
_FOREST_ROWS = 100_000  # the most rows that a forest trains on, which bounds the time
_FOREST_LEAVES = 6000  # the most leaves of a tree, which bounds the size
_FOLD_TREES = 40  # in the forest of each split
_FINAL_TREES = 50  # in the forest on all rows
_FOLD_ROUNDS = 300  # the most boosting rounds on a small table
_SHORT_STEP_ROWS = 8000  # with more rows, the booster's learning rate grows from 0.1 toward 0.3
_CLEAR_GAIN = 0.04  # the share of the blend's held-out RPS that the neighbours' scores must save
_LITTLE_NOISE = 0.2  # a table has little noise if the held-out RPS is this share of a constant's
# The RBF kernel's widths and SVOR-IMC's values of C that `fit_margin` tries. Only classes with
# little noise have sharp borders, which need a large C and take long to fit.
_SHARP_GRID = (0.3, 1, 4), (1, 10, 100, 1000)
_SMOOTH_GRID = (1,), (1, 10)
_LANDMARKS = 300  # the rank of its approximation of the kernel


class Member(Protocol):
    """A fitted model that `AutoOrdinal` can blend with others."""

    def _cumulative(self, X: Array) -> Array:
        """Return ``P(rank <= k)``, with the shape (n_samples, n_classes - 1)."""


Fit = tuple[Member, Array]  # a member, and its ``P(rank <= k)`` for the rows of `Task.tested`


class Task(NamedTuple):
    """What every member is fitted from: the rows, their splits and one random generator."""

    rows: Rows
    splits: list[TrainAndTest]
    rng: Generator

    @property
    def is_small(self) -> bool:
        return len(self.rows.X) <= _SMALL_TABLE

    @property
    def uses_every_split(self) -> bool:
        """Whether the members test on all splits, as on a small table without times.

        If so, the splits' models together have seen every row, and their mean can be the member.
        """
        return self.is_small and self.rows.times is None

    @property
    def tested_splits(self) -> list[TrainAndTest]:
        """The splits whose test rows weigh the members: all of them, or only the first."""
        return self.splits if self.uses_every_split else self.splits[:1]

    @property
    def tested(self) -> Array:
        """The indices of the test rows of `tested_splits`, one split after another."""
        return np.concatenate([test for _, test in self.tested_splits])


def fit_gaussian_process(task: Task, *, warp: bool) -> tuple[OrdinalGP, Array]:
    """Fit an `OrdinalGP`, and return it with its ``P(rank <= k)`` for every split's test rows.

    Those begin with the rows of `Task.tested`.
    """
    model = OrdinalGP(warp=warp)
    return model, model.cross_fit(*task)


@dataclass(frozen=True)
class MeanOfForests:
    """A member that averages the distribution functions of several forests."""

    forests: list[OrdinalForest]

    def _cumulative(self, X: Array) -> Array:
        return np.asarray(np.mean([each._cumulative(X) for each in self.forests], axis=0))


def fit_forests(task: Task) -> Fit:
    """Fit the forest member, and return it with its ``P(rank <= k)`` for the held-out rows.

    It is the mean of the splits' forests if every split is used, and else a new forest on all rows.
    The trees have small leaves, which do well where equal rows recur.
    """

    def grow(places: Array, n_trees: int) -> OrdinalForest:
        """Fit a forest on the rows at these indices, or on a sample if they are too many."""
        places = task.rng.permutation(places)[:_FOREST_ROWS]
        leaf = -(-len(places) // _FOREST_LEAVES)
        forest = OrdinalForest(n_estimators=n_trees, min_samples_leaf=leaf, max_features=0.5)
        forest._fit(task.rows.take(places), task.rng)
        return forest

    fits = [grow(train, _FOLD_TREES) for train, _ in task.tested_splits]
    pairs = zip(fits, task.tested_splits, strict=True)
    held_out = np.concatenate([fit._cumulative(task.rows.X[test]) for fit, (_, test) in pairs])
    if not task.uses_every_split:
        fits = [grow(np.arange(len(task.rows.X)), _FINAL_TREES)]
    return MeanOfForests(fits), held_out


@dataclass(frozen=True)
class MeanOfBoosters:
    """A member that averages the distribution functions of several boosters."""

    boosters: list[Trees]
    n_classes: int

    def _cumulative(self, X: Array) -> Array:
        return np.asarray(
            np.mean([predict_cumulative(b, X, self.n_classes) for b in self.boosters], axis=0)
        )


def fit_boosters(task: Task) -> Fit:
    """Fit the boosting member, and return it with its ``P(rank <= k)`` for the held-out rows.

    It is the mean of the splits' boosters if every split is used, and else one booster that is
    refitted on all rows.
    """
    rows, kept, held_out = task.rows, [], []
    for train, test in task.tested_splits:
        if task.is_small:
            refit = not task.uses_every_split
            model = OrdinalBoosting(max_leaf_nodes=8, max_iter=_FOLD_ROUNDS, refit=refit)
        else:
            # More rows would need more rounds. Longer steps keep the time linear in the rows.
            rate = float(np.clip(0.1 * np.sqrt(len(rows.X) / _SHORT_STEP_ROWS), 0.1, 0.3))
            model = OrdinalBoosting(learning_rate=rate, max_leaf_nodes=31)
        booster = model.boost(rows, train, test, task.rng)
        held_out.append(predict_cumulative(booster, rows.X[test], rows.n_classes))
        kept.append(model.booster_)
    return MeanOfBoosters(kept, rows.n_classes), np.concatenate(held_out)


@dataclass(frozen=True)
class WithNeighbours:
    """A member that gets the neighbours' scores as further columns."""

    scores: NeighbourScores
    member: Member

    def _cumulative(self, X: Array) -> Array:
        return self.member._cumulative(self.scores(X))


def _add_neighbour_scores(
    task: Task, process: OrdinalGP, held_out: Array
) -> tuple[NeighbourScores, Task] | None:
    """Return any scores that the process's errors call for, and the task whose rows have them.

    Rows with times get none, since the first period has no earlier neighbours.
    """
    rows, by_relevance = task.rows, np.argsort(process.length_scales_, kind="stable")
    if rows.times is not None:
        return None
    tested, errors = np.concatenate([test for _, test in task.splits]), np.empty(len(rows.X))
    errors[tested] = (held_out - rows.at_most[tested]).sum(axis=1)  # the rank less the expected
    if (pair := find_map(rows, errors, by_relevance, task.tested_splits)) is None:
        return None
    scores, X = NeighbourScores.cross_fitted(rows, pair, by_relevance, task.splits)
    return scores, task._replace(rows=rows._replace(X=X))


def fit_trees(task: Task, process: OrdinalGP, held_out: Array) -> dict[str, Fit]:
    """Fit the forest and the boosting member, with scores of the neighbours if those help.

    `process` and `held_out` are what `fit_gaussian_process` returned. The scores are kept only if
    the blend does clearly better with them, since trees find coarse patterns by themselves.
    """
    # With the same random draws, the two sets of trees differ by the scores alone.
    twin = task._replace(rng=deepcopy(task.rng))
    plain = {"forest": fit_forests(task), "boosting": fit_boosters(task)}
    if (found := _add_neighbour_scores(twin, process, held_out)) is None:
        return plain
    (scores, scored), tested = found, task.rows.take(task.tested)
    mapped = {"forest": fit_forests(scored), "boosting": fit_boosters(scored)}

    def blended_loss(trees: dict[str, Fit]) -> float:
        answers = [held_out[: len(tested.X)], *(each for _, each in trees.values())]
        shares = blend_weights(answers, tested.at_most, tested.weights)
        return tested.summed_rps(np.tensordot(shares, answers, 1))

    if blended_loss(mapped) > (1 - _CLEAR_GAIN) * blended_loss(plain):
        return plain
    return {name: (WithNeighbours(scores, fit), answers) for name, (fit, answers) in mapped.items()}


@dataclass(frozen=True)
class LargeMargin:
    """The SVOR-IMC member: a projection of RBF features, under a cumulative link.

    The projection is the mean of the splits' standardised projections.
    """

    scaling: FeatureWarp
    features: RBFFeatures
    direction: Array  # with the offset last
    link: CumulativeLogit

    def _cumulative(self, X: Array) -> Array:
        u = self.features.transform(self.scaling(X)) @ self.direction[:-1] + self.direction[-1]
        return self.link.cumulative(u)


def _fit_directions(X: Array, rows: Rows, costs: Sequence[float]) -> list[Array]:
    """Fit SVOR-IMC on the features X for each of the `costs`, and return the directions.

    Each has an offset as its last entry, and gives these rows projections of mean 0 and standard
    deviation 1. They are all zero if the rows have only one class.
    """
    if not np.ptp(rows.ranks):
        return [np.zeros(X.shape[1] + 1) for _ in costs]
    directions, shared = [], dict[Any, Any]()
    for C in costs:
        with warnings.catch_warnings(action="ignore"):  # a loose solution is enough for a member
            model = SVORIMC(C=C, solver="lbfgs", tol=ROUGH_TOL)
            w = model.fit_shared(X, rows.ranks, shared, rows.weights).coef_
        mean, deviation = mean_and_deviation(X @ w, rows.weights)
        directions.append(np.append(w, -mean) / deviation)
    return directions


def fit_margin(task: Task, others: Sequence[Array]) -> Fit:
    """Fit the RBF SVOR-IMC member, and return it with its ``P(rank <= k)`` for the held-out rows.

    Of all widths and costs, it keeps those with the least ranked probability score on those rows.
    This member finds the sharp borders of classes that have no noise. The held-out answers of the
    `others` tell whether to look for such.
    """
    rows, tested = task.rows, task.rows.take(task.tested)
    scaling, candidates = FeatureWarp.fitted(rows.X, warp=False), []
    constant = np.average(tested.at_most, axis=0, weights=tested.weights)
    is_sharp = min(map(tested.summed_rps, others)) < _LITTLE_NOISE * tested.summed_rps(constant)
    widths, costs = _SHARP_GRID if is_sharp else _SMOOTH_GRID
    for width in widths:
        features = RBFFeatures(
            width=width, rank=_LANDMARKS, random_state=int(task.rng.integers(2**32))
        )
        X = features.fit_transform(scaling(rows.X))
        by_fold = [
            _fit_directions(X[train], rows.take(train), costs) for train, _ in task.tested_splits
        ]
        for directions in zip(*by_fold, strict=True):
            pairs = zip(task.tested_splits, directions, strict=True)
            u = np.concatenate([X[test] @ each[:-1] + each[-1] for (_, test), each in pairs])
            link = fit_logit_for_all(u, tested.ranks, tested.weights, rows.n_classes)
            member = LargeMargin(scaling, features, np.mean(directions, axis=0), link)
            candidates.append((member, link.cumulative(u)))
    return min(candidates, key=lambda candidate: tested.summed_rps(candidate[1]))
