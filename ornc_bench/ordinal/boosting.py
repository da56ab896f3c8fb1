"""`OrdinalBoosting`: one binary booster for all thresholds.

A row becomes several *questions*, "is its rank at most k?", with k as one more feature.
scikit-learn's histogram booster learns the answers, and its trees are copied into `Trees`, which
predicts. `AutoOrdinal` calls `boost` with its own splits.
"""

from typing import Any, ClassVar

import numpy as np
from numpy.random import Generator
from scipy.special import expit
from sklearn.base import clone

from ornc_bench.common.arrays import Array
from ornc_bench.common.contracts import FEWER_COLUMNS, MemoryNeed, Size
from ornc_bench.common.rules import FLAG, POSITIVE, SHARE_OR_ALL, Rule, at_least
from ornc_bench.common.validation import RandomState
from ornc_bench.ordinal.distribution import Rows
from ornc_bench.ordinal.tree_input import TreeClassifier
from ornc_bench.ordinal.trees import UNKNOWN_TREES, Trees

_MOST_CELLS = 30_000_000  # of the questions' matrix, beyond which a row is asked fewer of them
_HELD_OUT_FOLDS = 5  # one of which stops the boosting
_CHECKED_ROWS = 64  # the most rows on which the copied trees are compared with the booster
_PATIENCE = 1.5  # boosting stops after _PATIENCE / learning_rate rounds without progress


def _with_threshold(X: Array, thresholds: Array) -> Array:
    """Repeat each row of X once for each of its thresholds, and add those as the last column.

    `thresholds` has a row for each row of X.
    """
    return np.column_stack([np.repeat(X, thresholds.shape[1], axis=0), thresholds.ravel()])


def _pose_questions(rows: Rows, rng: Generator) -> tuple[Array, Array, Array | None]:
    """Return the features, answers and weights of the questions "is the rank at most k?".

    Among four classes, a row of rank 1 is asked for k = 0, 1 and 2, and answers no, yes and yes. If
    the matrix would exceed `_MOST_CELLS`, each row gets fewer k, evenly spaced from a random start.
    The weights are None if all are equal.
    """
    n_rows, n_cuts = len(rows.X), rows.n_classes - 1
    n_asked = int(np.clip(_MOST_CELLS // (n_rows * (rows.X.shape[1] + 1)), 1, n_cuts))
    # Evenly spaced from a random start, which is all of them if there is room.
    thresholds = ((rng.random((n_rows, 1)) + np.arange(n_asked)) * n_cuts / n_asked).astype(int)
    weights = np.repeat(rows.weights, n_asked) if np.ptp(rows.weights) else None
    return _with_threshold(rows.X, thresholds), (rows.ranks[:, None] <= thresholds).ravel(), weights


def _fill_empty_columns(rows: Rows) -> Rows:
    """Return the rows with 0 in any column of nothing but gaps, which scikit-learn cannot bin."""
    is_empty = np.isnan(rows.X).all(axis=0)
    return rows._replace(X=np.where(is_empty, 0, rows.X)) if is_empty.any() else rows


def _fit_with_early_stop(booster: Any, rows: Rows, held_out: Rows, rng: Generator) -> bool:
    """Fit the booster on `rows` until `held_out` gains nothing, and say whether it was fitted.

    It is left unfitted if all the questions of `rows` have the same answer.
    """
    X, answers, weights = _pose_questions(_fill_empty_columns(rows), rng)
    X_held, held_answers, held_weights = _pose_questions(held_out, rng)
    if answers.all() or not answers.any():
        return False
    booster.fit(
        X, answers, weights, X_val=X_held, y_val=held_answers, sample_weight_val=held_weights
    )
    return True


def _copy_trees(booster: Any, rows: Rows) -> Trees:
    """Return a fitted booster's trees as plain arrays, after checking the copy on some rows.

    Raises `RuntimeError` if this version of scikit-learn stores its trees in an unknown way.
    """
    some = rows.X[:: 1 + len(rows.X) // _CHECKED_ROWS]
    questions = np.column_stack([some, np.arange(len(some)) % (rows.n_classes - 1)])
    try:
        trees = Trees.from_booster(booster)
    except (AttributeError, LookupError, ValueError) as error:
        raise RuntimeError(UNKNOWN_TREES) from error
    return trees.checked(questions, booster.decision_function(questions))


def predict_cumulative(booster: Trees, X: Array, n_classes: int) -> Array:
    """Ask the booster for each row's ``P(rank <= k)``, at all ranks k but the last."""
    thresholds = np.broadcast_to(np.arange(n_classes - 1), (len(X), n_classes - 1))
    log_odds = booster.predict(_with_threshold(X, thresholds))
    return np.asarray(expit(log_odds).reshape(thresholds.shape))


class OrdinalBoosting(TreeClassifier):
    """Gradient boosting of "is the rank at most k?", with k as one more feature.

    Each row stands once for each k, and the answer may only rise with k. A fifth of the rows is
    held out, with all their copies, to find the number of rounds.

    X may have gaps, and as a DataFrame also categories and dates. Each split learns a side for
    the gaps, and may part up to 16 unordered levels into any two sets. Of a category with more
    levels, it parts one from the others.

    Parameters
    ----------
    learning_rate : float, default=0.15
        The share of each tree that is added.
    max_leaf_nodes : int, default=16
        The size of each tree.
    max_features : float, default=0.5
        The share of the features among which each split is chosen.
    max_iter : int, default=1000
        The most rounds.
    refit : bool, default=True
        Boost again on all rows, once the number of rounds is known.
    class_weight : "balanced", dict or None, default=None
        How much each label counts in `predict`. "balanced" divides by the class's share.
    decision : {"median", "mode", "mean"}, default="median"
        Which class of the distribution `predict` gives. The median has the least expected MAE.
    random_state : int, RandomState instance or None, default=0
        None uses NumPy's global state.

    Attributes
    ----------
    booster_ : Trees
        The trees as plain arrays. Their last feature is k.
    n_iter_ : int
        The number of rounds.
    classes_ : ndarray of shape (n_classes,)
        The labels, lowest first: in the order of an ordered pandas Categorical, or else sorted.
    n_features_in_ : int
        The number of features seen in `fit`.

    References
    ----------
    .. [1] L. Li and H. T. Lin, "Ordinal regression by extended binary classification", NIPS, 2006.

    Examples
    --------
    >>> from sklearn.datasets import load_iris
    >>> from ornc_bench import OrdinalBoosting
    >>> X, y = load_iris(return_X_y=True)
    >>> OrdinalBoosting().fit(X, y).predict(X[[0, 75, 140]])
    array([0, 1, 2])
    """

    finds_copies: ClassVar[bool] = True
    _most_levels: ClassVar[int] = 16  # the best set of more levels would fit the noise
    _rules: ClassVar[dict[str, Rule]] = {
        **TreeClassifier._rules,
        "learning_rate": POSITIVE,
        "max_leaf_nodes": at_least(2),
        "max_features": SHARE_OR_ALL,
        "max_iter": at_least(1),
        "refit": FLAG,
    }

    def __init__(
        self,
        *,
        learning_rate: float = 0.15,
        max_leaf_nodes: int = 16,
        max_features: float = 0.5,
        max_iter: int = 1000,
        refit: bool = True,
        class_weight: Any = None,
        decision: str = "median",
        random_state: RandomState = 0,
    ) -> None:
        self.learning_rate = learning_rate
        self.max_leaf_nodes = max_leaf_nodes
        self.max_features = max_features
        self.max_iter = max_iter
        self.refit = refit
        self.class_weight = class_weight
        self.decision = decision
        self.random_state = random_state

    def diagnostics(self) -> dict[str, Any]:
        """Return the number of boosting rounds."""
        return {"boosting_rounds": self.n_iter_}

    def memory_need(self, size: Size) -> MemoryNeed:
        """Estimate the memory as twice the matrix of questions, which repeats the rows."""
        cells = size.n_rows * size.n_features
        return MemoryNeed({FEWER_COLUMNS: 2 * max(cells, min(cells * size.n_classes, _MOST_CELLS))})

    def _fit(self, rows: Rows, rng: Generator) -> None:
        rows = rows._replace(X=self._spread_levels(rows.X))
        self.boost(rows, *rows.splits(_HELD_OUT_FOLDS, rng)[0], rng)

    def boost(self, rows: Rows, train: Array, test: Array, rng: Generator) -> Trees:
        """Fit `booster_`, and return trees that can predict the `test` rows as held-out ones.

        A first booster trains on the rows `train`, and the rows `test` only set its number of
        rounds. That one is returned. With `refit`, `booster_` is a second one that trains on all
        rows, and otherwise it is the first.

        If the `train` rows are all of the lowest or all of the highest class, they cannot be fitted
        alone. One booster then trains on all rows, and is both kept and returned.
        """
        from sklearn.ensemble import HistGradientBoostingClassifier  # slow; only a fit needs it

        n_questions = len(rows.X) * (rows.n_classes - 1)
        first = HistGradientBoostingClassifier(
            learning_rate=self.learning_rate,
            max_iter=self.max_iter,
            max_leaf_nodes=self.max_leaf_nodes,
            min_samples_leaf=int(np.clip(n_questions // 30, 2, 20)),
            l2_regularization=1.0,
            max_features=float(self.max_features),
            categorical_features=list(self._categories) or None,
            monotonic_cst=[0] * rows.X.shape[1] + [1],
            early_stopping=True,
            n_iter_no_change=max(3, round(_PATIENCE / self.learning_rate)),
            tol=1e-4,
            random_state=int(rng.integers(2**32)),
        )
        rounds = first.n_iter_no_change
        if can_stop := _fit_with_early_stop(first, rows.take(train), rows.take(test), rng):
            # The best number of rounds grows with the rows, so scale it up to all of them.
            rounds = max(rounds, int(np.argmax(first.validation_score_) * len(rows.X) / len(train)))
        final = first
        if self.refit or not can_stop:
            final = clone(first).set_params(
                early_stopping=False, max_iter=min(rounds, self.max_iter)
            )
            final.fit(*_pose_questions(_fill_empty_columns(rows), rng))
        self.booster_, self.n_iter_ = _copy_trees(final, rows), int(final.n_iter_)
        return _copy_trees(first, rows) if can_stop and self.refit else self.booster_

    def _cumulative(self, X: Array) -> Array:
        return predict_cumulative(self.booster_, self._spread_levels(X), len(self.classes_))
