"""The members of `AutoOrdinal`.

Each function fits one. It returns the member, and ``P(rank <= k)`` for the rows that its fits held
out. Those are all rows of a small table, and the first fold of a large one. The boosters
stop early on those rows and `large_margin` is chosen on them, which slightly favours both.
"""

import warnings
from dataclasses import dataclass
from typing import Any, NamedTuple, Protocol

import numpy as np
from numpy.random import Generator

from ornc_bench.arrays import Array, mean_and_deviation
from ornc_bench.features.rbf import RBFFeatures
from ornc_bench.features.warping import FeatureWarp
from ornc_bench.ordinal.boosting import OrdinalBoosting, cumulative_by
from ornc_bench.ordinal.distribution import Rows
from ornc_bench.ordinal.forest import OrdinalForest
from ornc_bench.ordinal.gp import OrdinalGP
from ornc_bench.ordinal.svor_imc import SVORIMC
from ornc_bench.solvers.cumulative_link import Link, fit_link

SMALL_TABLE = 1500  # rows
_FOREST_ROWS, _FOREST_LEAVES = 100_000, 6000  # at most, which bounds the time and the size
_FOLD_TREES, _FINAL_TREES, _FOLD_ROUNDS = 40, 50, 300
_SHORT_STEP_ROWS = 8000
_WIDTHS, _COSTS, _MARGIN_RANK = (0.3, 1, 4), (1, 10, 100, 1000), 300


class Member(Protocol):
    def _cumulative(self, X: Array) -> Array: ...


class Task(NamedTuple):
    rows: Rows
    folds: Array
    rng: Generator

    @property
    def is_small(self) -> bool:
        return len(self.folds) <= SMALL_TABLE

    @property
    def tested_folds(self) -> list[Array]:
        """For each, whether a row is in it."""
        return [self.folds == fold for fold in (np.unique(self.folds) if self.is_small else [0])]

    @property
    def tested(self) -> Array:
        """The places of the rows in those folds, fold after fold."""
        return np.concatenate([np.flatnonzero(held) for held in self.tested_folds])


def gaussian_process(task: Task, *, warp: bool) -> tuple[Member, Array]:
    model = OrdinalGP(warp=warp)
    return model, model.cross_fit(*task)[task.tested]


@dataclass(frozen=True)
class MeanOfForests:
    forests: list[OrdinalForest]

    def _cumulative(self, X: Array) -> Array:
        return np.asarray(np.mean([each._cumulative(X) for each in self.forests], axis=0))


def forests(task: Task) -> tuple[Member, Array]:
    """Trees with small leaves, which do well where equal rows recur."""

    def grown(places: Array, n_trees: int) -> OrdinalForest:
        places = task.rng.permutation(places)[:_FOREST_ROWS]
        leaf = -(-len(places) // _FOREST_LEAVES)
        forest = OrdinalForest(n_estimators=n_trees, min_samples_leaf=leaf, max_features=0.5)
        forest._fit(task.rows.take(places), task.rng)
        return forest

    fits = [grown(np.flatnonzero(~held), _FOLD_TREES) for held in task.tested_folds]
    pairs = zip(fits, task.tested_folds, strict=True)
    held_out = np.concatenate([forest._cumulative(task.rows.X[held]) for forest, held in pairs])
    return MeanOfForests(
        fits if task.is_small else [grown(np.arange(len(task.folds)), _FINAL_TREES)]
    ), held_out


@dataclass(frozen=True)
class MeanOfBoosters:
    boosters: list[Any]
    n_classes: int

    def _cumulative(self, X: Array) -> Array:
        return np.asarray(
            np.mean([cumulative_by(b, X, self.n_classes) for b in self.boosters], axis=0)
        )


def boosters(task: Task) -> tuple[Member, Array]:
    rows, kept, held_out = task.rows, [], []
    for held in task.tested_folds:
        if task.is_small:
            model = OrdinalBoosting(max_leaf_nodes=8, max_iter=_FOLD_ROUNDS, refit=False)
        else:
            # More rows would need more rounds. Longer steps keep the time linear in the rows.
            rate = float(np.clip(0.1 * np.sqrt(len(rows.X) / _SHORT_STEP_ROWS), 0.1, 0.3))
            model = OrdinalBoosting(learning_rate=rate, max_leaf_nodes=31)
        held_out.append(
            cumulative_by(model.boost(rows, held, task.rng), rows.X[held], rows.n_classes)
        )
        kept.append(model.booster_)
    return MeanOfBoosters(kept, rows.n_classes), np.concatenate(held_out)


@dataclass(frozen=True)
class LargeMargin:
    """The mean of the folds' standardised projections, under a cumulative link."""

    scaling: FeatureWarp
    features: RBFFeatures
    direction: Array  # with the offset last
    link: Link

    def _cumulative(self, X: Array) -> Array:
        u = self.features.transform(self.scaling(X)) @ self.direction[:-1] + self.direction[-1]
        return self.link.cumulative(u)


def _directions(X: Array, rows: Rows) -> list[Array]:
    """For each cost, a direction and an offset that give these rows standardised projections."""
    if not np.ptp(rows.ranks):
        return [np.zeros(X.shape[1] + 1) for _ in _COSTS]
    directions, shared = [], dict[Any, Any]()
    for C in _COSTS:
        with warnings.catch_warnings(action="ignore"):  # a loose solution is enough for a member
            model = SVORIMC(C=C, solver="lbfgs", tol=1e-3)
            w = model.fit_shared(X, rows.ranks, shared, rows.weights).coef_
        mean, deviation = mean_and_deviation(X @ w, rows.weights)
        directions.append(np.append(w, -mean) / deviation)
    return directions


def large_margin(task: Task) -> tuple[Member, Array]:
    """RBF SVOR-IMC, which finds the sharp borders of classes that have no noise."""
    rows, tested = task.rows, task.rows.take(task.tested)
    scaling, candidates = FeatureWarp.fitted(rows.X, warp=False), []
    for width in _WIDTHS:
        features = RBFFeatures(
            width=width, rank=_MARGIN_RANK, random_state=int(task.rng.integers(2**32))
        )
        X = features.fit_transform(scaling(rows.X))
        by_fold = [_directions(X[~held], rows.take(~held)) for held in task.tested_folds]
        for directions in zip(*by_fold, strict=True):
            pairs = zip(task.tested_folds, directions, strict=True)
            u = np.concatenate([X[held] @ each[:-1] + each[-1] for held, each in pairs])
            link = fit_link(u, tested.ranks, tested.weights)
            member = LargeMargin(scaling, features, np.mean(directions, axis=0), link)
            candidates.append((member, link.cumulative(u)))
    scores = [
        tested.weights @ ((answers - tested.at_most) ** 2).sum(axis=1) for _, answers in candidates
    ]
    return candidates[int(np.argmin(scores))]
