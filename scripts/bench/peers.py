"""Ours and each peer on the same problem. A race counts only if our answer is as good."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any, NamedTuple
from unittest.mock import patch

import clarabel
import cvxopt
import numpy as np
from scipy import sparse
from scipy.optimize import linprog
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis
from sklearn.model_selection import PredefinedSplit
from sklearn.pipeline import make_pipeline
from skordinal import classifiers as skordinal
from skordinal.experiments import Experiment, ModelConfig

from ornc_bench import LDA, RWLDA, SVORIMC, NearestMean, QPOrNCP, RBFFeatures
from ornc_bench.common.arrays import Array, class_means
from ornc_bench.common.folds import fold_numbers
from ornc_bench.config.run import read_run
from ornc_bench.data.dataset import Dataset, Split
from ornc_bench.data.synthetic import many_classes
from ornc_bench.learning.cell_learners import learner_for
from ornc_bench.ordinal.training import TrainingSet
from ornc_bench.runs.trial import Trial, run_trial
from ornc_bench.solvers.literal import primal_program
from ornc_bench.solvers.losses import ThresholdLoss
from scripts.bench.common import real_data, timed


class Race(NamedTuple):
    work: str
    peer: str
    our_seconds: float
    peer_seconds: float
    check: str
    agrees: bool


def _objectives(ours: float, theirs: float, tolerance: float) -> tuple[str, bool]:
    difference = (ours - theirs) / abs(theirs)
    return f"objective {difference:+.0e}", abs(difference) <= tolerance


def _maes(ours: Array, theirs: Array, truth: Array, tolerance: float) -> tuple[str, bool]:
    mine, other = np.abs(ours - truth).mean(), np.abs(theirs - truth).mean()
    return f"MAE {mine:.3f} and {other:.3f}", bool(mine <= other + tolerance)


def qp_peer(peer: str, X: Array, y: Array) -> Callable[[], float]:
    """A call that solves eq. 7 in sparse form. Building the matrices is not charged to the peer."""
    P, q, G, h = primal_program(QPOrNCP()._problem(TrainingSet(X, y, np.ones(len(y)))))
    if peer == "cvxopt":
        quadratic, rows = (
            cvxopt.spmatrix(m.data.tolist(), m.row.tolist(), m.col.tolist(), m.shape)
            for m in (P.tocoo(), G.tocoo())
        )
        program = (quadratic, cvxopt.matrix(q), rows, cvxopt.matrix(h))
        return lambda: cvxopt.solvers.qp(*program, options={"show_progress": False})[
            "primal objective"
        ]
    settings = clarabel.DefaultSettings()
    settings.verbose, settings.max_threads = False, 1
    cones = [clarabel.NonnegativeConeT(len(h))]
    arguments = (sparse.csc_matrix(sparse.triu(P)), q, sparse.csc_matrix(G), h, cones, settings)
    return lambda: clarabel.DefaultSolver(*arguments).solve().obj_val


def _qp_race(peer: str, name: str, n_rows: int) -> Race:
    X, y, _, _ = real_data(name, n_rows)
    ours, model = timed(lambda: QPOrNCP().fit(X, y))
    theirs, objective = timed(qp_peer(peer, X, y))
    check = _objectives(model.objective_, objective, 2e-6)
    return Race(f"linear QP-OrNCP, {name.title()}, {n_rows} rows", peer, ours, theirs, *check)


def _linear_svor_race() -> Race:
    X, y, _, _ = real_data("abalone", 1000)
    ours, model = timed(lambda: SVORIMC().fit(X, y))
    stretched = X * np.sqrt(X.shape[1])  # its linear kernel is x'z / d
    theirs, peer = timed(lambda: skordinal.SVOR(C=1, kernel="linear").fit(stretched, y))
    u = peer.predict_projection(stretched)
    w = np.linalg.lstsq(X, u - u.mean(), rcond=1e-8)[0]
    offset, multipliers = ThresholdLoss(y, np.ones(len(y))).cut(X @ w)
    # It stops at a tolerance of 1e-3, and adds 1e-3 to its Gram matrix's diagonal.
    check = _objectives(model.objective_, w @ w / 2 + offset - multipliers @ X @ w, 1e-4)
    return Race("linear SVOR-IMC, Abalone, 1000 rows", "skordinal", ours, theirs, *check)


def _rbf_svor_race() -> Race:
    X, y, X_test, y_test = real_data("computer", 4000)
    ours, model = timed(lambda: make_pipeline(RBFFeatures(), SVORIMC()).fit(X, y))
    theirs, peer = timed(lambda: skordinal.SVOR(C=1, gamma=model[0].gamma_).fit(X, y))
    check = _maes(model.predict(X_test), peer.predict(X_test), y_test, 0.01)
    return Race("RBF SVOR-IMC, Computer, 4000 rows", "skordinal", ours, theirs, *check)


def _tuned_race(method: str) -> Race:
    """Both try our whole default grid on the same three folds."""
    X, y, X_test, y_test = real_data("abalone", 1000)
    words = [f"method={method}", "preprocess=none", "protocol.cv=3", "protocol.search=grid"]
    cell = read_run(words).cells[0]
    widths, penalties = (list(axis.values) for axis in cell.recipe.axes)
    data = Dataset(np.vstack([X, X_test]), np.concatenate([y, y_test]), np.arange(10))
    split = Split(np.arange(len(y)), np.arange(len(y), len(data.y)))
    ours, outcome = timed(partial(run_trial, learner_for(cell), Trial(split, seed=0), data))

    gammas = [RBFFeatures(width=width).fit(X).gamma_ for width in widths]
    if method == "svor_imc":
        config = ModelConfig(skordinal.SVOR(), param_grid={"gamma": gammas, "C": penalties})
    else:
        config = ModelConfig(skordinal.KDLOR(), param_grid={"gamma": gammas, "u": penalties})
    folds = fold_numbers(y, 3, np.random.default_rng(0))
    # Its runner takes no folds, so its splitter is handed ours.
    with patch(
        "skordinal.experiments._experiment.StratifiedKFold", lambda **_: PredefinedSplit(folds)
    ):
        runner = Experiment(config, eval_metrics=["mean_absolute_error"], cv=3, random_state=0)
        names = {"dataset_name": "abalone", "classifier_name": method, "resample_id": 0}
        theirs, result = timed(lambda: runner.run(X, y, X_test, y_test, **names))
    # Its KDLOR puts the ridge on the dual coefficients, so the two agree only roughly.
    check = _maes(
        outcome.predicted, result.test_predicted_y, y_test, 0.01 if method == "svor_imc" else 0.05
    )
    return Race(
        f"tuned RBF {cell.label}, Abalone, 1000 rows",
        "skordinal's runner",
        ours,
        theirs,
        *check,
    )


def _ranking_race() -> Race:
    data = many_classes(100, 20, 50, noise=0.7, seed=0)
    X, y = data.X, data.y
    ours, model = timed(lambda: RWLDA().fit(X, y))
    means = class_means(X, y)
    samples, rivals = np.nonzero(y[:, None] != np.arange(len(means)))
    margins = (X[samples] - means[rivals]) ** 2 - (X[samples] - means[y[samples]]) ** 2
    slacks = sparse.csr_array((np.ones(len(samples)), (np.arange(len(samples)), samples)))
    matrix: Any = -sparse.hstack([sparse.csr_array(margins), slacks], "csc")
    costs = np.concatenate([np.full(X.shape[1], X.var(axis=0).sum()), np.ones(len(y))])
    theirs, result = timed(lambda: linprog(costs, matrix, -np.ones(len(samples))))
    check = _objectives(model.objective_, result.fun, 1e-6)
    return Race("RW-LDA, synthetic, 2000 x 50, 100 classes", "HiGHS", ours, theirs, *check)


def _wide_lda_race() -> Race:
    data = many_classes(40, 10, 3200, noise=3, seed=0)
    is_training = np.arange(len(data.y)) % 10 < 3
    X, y = data.X[is_training], data.y[is_training]
    ours, model = timed(lambda: make_pipeline(LDA(), NearestMean()).fit(X, y))
    theirs, peer = timed(lambda: LinearDiscriminantAnalysis().fit(X, y))
    # It drops the directions in which the classes have no spread, so only the errors compare.
    mine, other = (1 - m.score(data.X[~is_training], data.y[~is_training]) for m in (model, peer))
    check = f"error {mine:.0%} and {other:.0%}", bool(mine <= other + 0.01)
    return Race("LDA, synthetic, 120 x 3200, 40 classes", "scikit-learn", ours, theirs, *check)


def races() -> Iterator[Race]:
    yield _qp_race("cvxopt", "abalone", 1000)
    yield _qp_race("Clarabel", "census", 6000)
    yield _linear_svor_race()
    yield _rbf_svor_race()
    yield _tuned_race("svor_imc")
    yield _tuned_race("kdlor")
    yield _ranking_race()
    yield _wide_lda_race()
