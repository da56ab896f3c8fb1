import gc

import numpy as np
import pandas as pd
import pytest
from scipy import sparse
from sklearn import config_context
from sklearn.base import BaseEstimator, ClassifierMixin, clone
from sklearn.cluster import KMeans
from sklearn.decomposition import PCA
from sklearn.exceptions import FitFailedWarning
from sklearn.linear_model import LogisticRegression, Ridge
from sklearn.model_selection import GridSearchCV, GroupKFold, KFold, ShuffleSplit, TimeSeriesSplit
from sklearn.neighbors import KNeighborsRegressor
from sklearn.pipeline import Pipeline, make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.svm import SVC
from sklearn.utils.estimator_checks import check_estimator

from ornc_bench import KDLOR, MOR, SVORIMC, QPOrNCP, RBFFeatures, StagedSearchCV
from ornc_bench.config.run import read_run
from ornc_bench.learning.fold_scores import Fold
from ornc_bench.ordinal.training import TrainingSet

RNG = np.random.default_rng(0)
Y = np.arange(121) % 4
X = RNG.normal(size=(121, 3)) * [1, 5, 9] + np.outer(Y, [1, 3, 0])
WIDTHS = {"map__width": [0.1, 1]}
MAE = "neg_mean_absolute_error"


def mapped(model):
    return Pipeline([("scale", StandardScaler()), ("map", RBFFeatures()), ("model", model)])


def whole_pipeline_scorer(pipeline, rows, y):
    return -abs(pipeline.predict(rows) - y).mean() - pipeline["map"].gamma_ + rows[0, 0]


SEARCHES = {
    "qp_orncp": (mapped(QPOrNCP()), {**WIDTHS, "model__ridge": [1e-3, 1]}, MAE, 3),
    "mor": (mapped(MOR()), {**WIDTHS, "model__n_neighbors": [3, 30]}, "accuracy", GroupKFold(3)),
    "time": (mapped(SVORIMC()), {"model__C": [0.1, 10]}, "f1_macro", TimeSeriesSplit(3)),
    "callable": (mapped(KDLOR()), WIDTHS, whole_pipeline_scorer, KFold(3)),
    "steps": (mapped(KDLOR()), {"map": ["passthrough", PCA(1)], "model": [MOR(), SVC()]}, MAE, 3),
    "probabilities": (LogisticRegression(), {"C": [1e-3, 1]}, "neg_log_loss", 3),
    "regressor": (Ridge(), {"alpha": [1, 1e4]}, None, ShuffleSplit(3, random_state=0)),
    "unsupervised": (KMeans(n_init=1, random_state=0), {"n_clusters": [2, 3]}, None, 3),
}


@pytest.mark.filterwarnings("ignore")
@pytest.mark.parametrize("name", SEARCHES)
def test_a_small_grid_agrees_with_scikit_learns_search(name):
    estimator, grid, scoring, cv = SEARCHES[name]
    y = None if name == "unsupervised" else Y
    ours, theirs = (
        kind(estimator, grid, scoring=scoring, cv=cv).fit(X, y, groups=np.arange(121) // 7)
        for kind in (StagedSearchCV, GridSearchCV)
    )
    assert ours.cv_results_["params"] == theirs.cv_results_["params"]
    assert np.ptp(theirs.cv_results_["mean_test_score"]) > 0.001
    for key in ("split2_test_score", "mean_test_score", "std_test_score", "rank_test_score"):
        np.testing.assert_allclose(ours.cv_results_[key], theirs.cv_results_[key], atol=1e-12)
    assert ours.best_index_ == theirs.best_index_
    assert ours.score(X, y) == pytest.approx(theirs.score(X, y))
    assert len(pd.DataFrame(ours.cv_results_)) == len(theirs.cv_results_["params"])


@pytest.mark.parametrize(
    ("estimator", "rows", "parameters"),
    [
        (SVC(), X, {"sample_weight": 1 + Y**3}),
        (SVC(), sparse.csr_array(X), {}),
        (SVC(), X.tolist(), {}),
        (SVC(kernel="precomputed"), X @ X.T, {}),
    ],
)
def test_weights_and_other_kinds_of_input(estimator, rows, parameters):
    ours, theirs = (
        kind(estimator, {"C": [0.01, 1]}).fit(rows, Y, **parameters).cv_results_["mean_test_score"]
        for kind in (StagedSearchCV, GridSearchCV)
    )
    np.testing.assert_allclose(ours, theirs)


@pytest.mark.filterwarnings("ignore")
@pytest.mark.parametrize(
    ("estimator", "grid"), [(LogisticRegression(), {"C": [1, 9]}), (Ridge(), {"alpha": [0.1, 1]})]
)
def test_passes_scikit_learns_checks(estimator, grid):
    check_estimator(StagedSearchCV(estimator, grid, cv=2))


class Bowl(ClassifierMixin, BaseEstimator):
    """It scores best at (a, b) = (9, 0), and cannot fit with a = 1."""

    def __init__(self, a=0, b=0, quick=False):
        self.a, self.b, self.quick = a, b, quick

    def fit(self, X, y):
        if self.a == 1:
            raise ValueError("a is 1")
        FITS.append((len(X), self.quick))
        self.classes_ = np.unique(y)
        return self

    def score(self, X, y):
        return -abs(self.a - 9) - self.b


FITS = []


def test_the_staged_search_walks_to_a_corner_past_failing_candidates():
    FITS.clear()
    grid = {"a": RNG.permutation(10), "b": range(10)}
    search = StagedSearchCV(Bowl(), grid, cv=2, search_with={"quick": True}, coarse_rows=40)
    with pytest.warns(FitFailedWarning, match="a is 1"):
        clone(search).set_params(coarse_rows=None).fit(X[:120], Y[:120])
    FITS.clear()
    assert search.fit(X[:120], Y[:120]).best_params_ == {"a": 9, "b": 0}
    assert len(FITS) < 50
    assert FITS[0][0] < 30
    assert FITS[-2:] == [(60, True), (120, False)]


@pytest.mark.parametrize(
    ("settings", "n_fits", "n_complete"),
    [
        ({"halve_after": 30}, 16 + 8 + 4 + 3, 3),
        ({"halve_after": 90}, 3 * 16 + 8, 8),
        ({"halve_after": 1}, 16 + 3 * 2, 2),
        ({"halve_after": 30, "strategy": "grid"}, 4 * 16, 16),
    ],
)
def test_halving_drops_the_trailing_candidates(settings, n_fits, n_complete):
    FITS.clear()
    search = StagedSearchCV(Bowl(), {"b": range(16)}, cv=KFold(4), refit=False, **settings)
    results = search.fit(X[:120], Y[:120]).cv_results_
    assert len(FITS) == n_fits
    assert results["params"] == [{"b": b} for b in range(n_complete)]
    assert results["params"][search.best_index_] == search.best_params_ == {"b": 0}


def test_dropped_candidates_return_if_the_leaders_fail_later():
    def scorer(model, rows, y):
        return np.nan if model.b < 3 and (rows[-1] == X[-1]).all() else -model.b

    search = StagedSearchCV(Bowl(), {"b": range(16)}, scoring=scorer, cv=KFold(3), halve_after=1)
    assert search.fit(X, Y).best_params_ == {"b": 3}


def test_of_equals_the_middle_wins_and_total_failure_raises():
    flat = StagedSearchCV(Bowl(), {"b": range(5)}, scoring=lambda *_: 0.3).fit(X, Y)
    assert flat.best_params_ == {"b": 2}
    with pytest.raises(ValueError, match="a is 1"):
        StagedSearchCV(Bowl(a=1), {"b": [1, 2]}).fit(X, Y)
    with pytest.raises(ValueError, match="Invalid parameter 'c'"):
        StagedSearchCV(Bowl(), {"c": [1, 2]}).fit(X, Y)
    with pytest.raises(ValueError, match="param_grid must be"):
        StagedSearchCV(Bowl(), {"a": 3}).fit(X, Y)


def test_weighted_folds_count_every_row_equally():
    folds = [(np.arange(50), np.arange(50, 60)), (np.arange(50), np.arange(60, 121))]
    search = StagedSearchCV(Ridge(), {"alpha": [1]}, scoring=MAE, cv=folds, weight_folds=True)
    errors = abs(Ridge().fit(X[:50], Y[:50]).predict(X[50:]) - Y[50:])
    assert search.fit(X, Y).best_score_ == pytest.approx(-errors.mean())


def test_candidates_share_transformers_and_scatter_matrices(monkeypatch):
    calls = []

    def counted(original):
        return lambda self, *arguments: calls.append(type(self)) or original(self, *arguments)

    for owner, method in ((StandardScaler, "fit"), (RBFFeatures, "fit"), (TrainingSet, "__init__")):
        monkeypatch.setattr(owner, method, counted(getattr(owner, method)))
    grid = {**WIDTHS, "model__ridge": [1e-3, 1e-2, 1]}
    StagedSearchCV(mapped(KDLOR()), grid, cv=3, refit=False).fit(X, Y)
    assert [calls.count(kind) for kind in (StandardScaler, RBFFeatures, TrainingSet)] == [3, 6, 6]


class Blind:
    def fit(self, X, y):
        return super().fit(X * [1, 0, 0], y)


class Mixed(Blind, KDLOR):
    pass


def test_a_subclass_with_its_own_fit_is_not_bypassed():
    ours, theirs, plain = (
        kind(model, {"ridge": [1]}, scoring=MAE).fit(X, Y).best_score_
        for kind, model in (
            (StagedSearchCV, Mixed()),
            (GridSearchCV, Mixed()),
            (GridSearchCV, KDLOR()),
        )
    )
    assert ours == pytest.approx(theirs)
    assert ours != pytest.approx(plain)


@pytest.mark.parametrize("form", [lambda y: y, pd.Series])
def test_a_frame_and_an_ordered_categorical_reach_every_fold(form):
    names = ["low", "mid", "high", "top"]
    labels = form(pd.Categorical.from_codes(Y, names, ordered=True))
    search = StagedSearchCV(make_pipeline(QPOrNCP()), {"qporncp__lam": [1, 10]}, cv=KFold(3))
    by_name = clone(search).fit(pd.DataFrame(X, columns=[*"abc"]), labels)
    assert by_name.best_score_ == search.fit(X, Y).best_score_
    assert by_name.classes_.tolist() == names


@pytest.mark.parametrize("scoring", ["neg_max_error", lambda model, X, y: model.score(X, y)])
def test_weights_reach_the_fits_though_the_scorer_takes_none(scoring):
    with pytest.warns(UserWarning, match="sample_weight"):
        ours, theirs = (
            kind(Ridge(), {"alpha": [1]}, scoring=scoring).fit(X, Y, sample_weight=1 + Y**3)
            for kind in (StagedSearchCV, GridSearchCV)
        )
    assert ours.best_score_ == pytest.approx(theirs.best_score_)


def test_weights_follow_scikit_learns_routing_through_a_pipeline():
    with config_context(enable_metadata_routing=True):
        ridge = Ridge().set_fit_request(sample_weight=True).set_score_request(sample_weight=True)
        pipeline = make_pipeline(PCA(), ridge)
        ours, theirs = (
            kind(pipeline, {"ridge__alpha": [1]}).fit(X, Y, sample_weight=1 + Y**3)
            for kind in (StagedSearchCV, GridSearchCV)
        )
    assert ours.best_score_ == pytest.approx(theirs.best_score_)


def peak_at(best):
    return lambda estimator, X, y: -abs(np.log(estimator.alpha / best))


@pytest.mark.parametrize(
    "listed", [[0.1, 1, 10], [1.2**n for n in range(-12, 12)] + [10 * 1.2**11]]
)
@pytest.mark.parametrize(("best", "found", "on_edge"), [(900, 1e3, []), (1e9, 1e5, ["alpha"])])
def test_it_steps_past_the_list_while_the_score_improves(listed, best, found, on_edge):
    X, y = np.eye(6), np.arange(6)
    options = {"scoring": peak_at(best), "cv": 2, "bounds": {"alpha": (1e-5, 1e5)}}
    search = StagedSearchCV(Ridge(), {"alpha": listed}, **options).fit(X, y)
    assert search.best_params_["alpha"] == pytest.approx(found, rel=0.3)
    assert search.on_edge_ == on_edge
    assert min(search.cv_results_["param_alpha"]) >= min(listed)
    fixed = StagedSearchCV(Ridge(), {"alpha": listed}, strategy="grid", **options).fit(X, y)
    assert (fixed.best_params_["alpha"], fixed.on_edge_) == (max(listed), ["alpha"])


def test_a_flat_score_draws_it_nowhere_and_counts_stay_whole():
    X, y = np.random.default_rng(0).normal(size=(80, 2)), np.arange(80)
    grid, bounds = {"n_neighbors": [4, 6]}, {"n_neighbors": (1, 30)}
    flat = StagedSearchCV(KNeighborsRegressor(), grid, scoring=lambda *_: 0, bounds=bounds).fit(
        X, y
    )
    assert flat.best_params_ == {"n_neighbors": 4}
    rising = flat.set_params(scoring=lambda estimator, X, y: estimator.n_neighbors).fit(X, y)
    assert rising.cv_results_["param_n_neighbors"].tolist() == [4, 6, 9, 14, 20]


def test_only_a_list_with_its_own_bounds_is_extended(run):
    def bounds(*words):
        return {axis.name: axis.bounds for axis in read_run(words).cells[-2].recipe.axes}

    both = "method=svor_imc,median"
    assert bounds(both) == {"kernel.width": (1e-3, 1e3), "method.C": (1e-3, 1e4)}
    assert bounds(both, "method.search.C=[1,2,4]")["method.C"] is None
    assert bounds(both, "method.search.C=[1,2]", "method.search_bounds.C=[1,8]")["method.C"] == (
        1,
        8,
    )
    assert bounds(both, "experiment=orncp_table2")["kernel.width"] is None
    result = run(
        "method=svor_imc",
        "dataset=boston",
        "kernel=linear",
        "protocol.trials=1",
        "method.search.C=[1e-6,1e-5,1e-3]",
    )
    assert result.trials["on_edge"].tolist() == ["method.C"]
    assert "SVOR-IMC on Boston: method.C, in 1 of 1 trial" in result.out


def test_the_folds_are_freed_as_soon_as_the_search_ends():
    y = np.arange(60) % 3
    X = np.random.default_rng(0).normal(y[:, None], 1, (60, 2))
    grid = {"map__width": [0.1, 0.3, 1, 3, 10], "model__ridge": [1e-4, 1e-3, 0.01, 0.1, 1]}
    gc.collect()
    gc.disable()
    try:
        StagedSearchCV(mapped(KDLOR()), grid, cv=2, coarse_rows=40).fit(X, y)
        assert not any(isinstance(each, Fold) for each in gc.get_objects())
    finally:
        gc.enable()
