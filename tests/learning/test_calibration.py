import numpy as np
import pytest
from scipy.special import expit
from sklearn.linear_model import LinearRegression
from sklearn.model_selection import KFold
from sklearn.neighbors import KNeighborsRegressor
from sklearn.pipeline import make_pipeline

from ornc_bench import KDLOR, SVOREXC, SVORIMC, CalibratedOrdinal, RBFFeatures, get_scorer
from ornc_bench.common.folds import inner_folds
from ornc_bench.common.per_row import PerRow
from ornc_bench.features.quantiles import NormalQuantiles
from ornc_bench.learning.calibration import ScoreCalibration
from ornc_bench.learning.forecaster import Forecaster, calibrate, fit_folds
from ornc_bench.learning.ranges import RangeRule, conformity
from ornc_bench.solvers.cumulative_link import fit_logit

CUTS = np.array([-2, 0, 0.7, 3])


def drawn(n_rows, seed):
    """Rows of a cumulative logit model, with their true probabilities."""
    rng = np.random.default_rng(seed)
    X = rng.normal(size=(n_rows, 3))
    latent = X @ [1.5, -1, 0]
    truth = np.diff(expit(CUTS - latent[:, None]), prepend=0, append=1)
    return X, np.searchsorted(CUTS, latent + rng.logistic(size=n_rows)), truth


@pytest.mark.filterwarnings("ignore")
def test_the_link_is_statsmodels():
    model = pytest.importorskip("statsmodels.miscmodels.ordinal_model").OrderedModel
    X, y, _ = drawn(200, 0)
    counts = np.arange(200) % 3 + 1
    fit = model(np.repeat(y, counts), np.repeat(X[:, :1], counts, 0), distr="logit").fit(
        method="bfgs", disp=0
    )
    ours = np.exp(fit_logit(X[:, 0], y, counts).log_probabilities(X[:, 0]))
    np.testing.assert_allclose(ours, fit.predict(X[:, :1]), atol=1e-3)


@pytest.mark.parametrize("estimator", [KDLOR(), LinearRegression()])
def test_it_finds_the_true_probabilities(estimator):
    (X, y, _), (new, _, truth) = drawn(4000, 1), drawn(500, 2)
    model = CalibratedOrdinal(estimator).fit(X + 100, y)
    assert np.abs(model.predict_proba(new + 100) - truth).mean() < 0.012


@pytest.mark.parametrize(
    "estimator", [make_pipeline(RBFFeatures(width=0.2), KDLOR(ridge=1e-6)), KNeighborsRegressor(1)]
)
def test_a_model_that_learns_its_rows_by_heart_is_not_too_confident(estimator):
    (X, y, _), (new, new_y, _) = drawn(300, 3), drawn(2000, 4)
    loss = -get_scorer("log_loss")(CalibratedOrdinal(estimator).fit(X, y), new, new_y)
    shares = np.bincount(new_y) / len(new_y)
    assert loss < -shares @ np.log(shares) + 0.01
    on_training_rows = CalibratedOrdinal(estimator, cv=[(range(300), range(300))]).fit(X, y)
    assert -get_scorer("log_loss")(on_training_rows, new, new_y) > 2 * loss


def test_groups_keep_copies_of_a_row_from_vouching_for_it():
    X, y, _ = drawn(100, 5)
    X, y, groups = np.repeat(X, 4, axis=0), np.repeat(y, 4), np.repeat(range(100), 4)
    model = CalibratedOrdinal(KNeighborsRegressor(1))
    assert model.fit(X, y, groups=False).predict_proba(X).max(axis=1).mean() > 0.9
    assert model.fit(X, y, groups=groups).predict_proba(X).max(axis=1).mean() < 0.6


@pytest.mark.parametrize(("decision", "expected"), [("median", 1), ("mode", 0), ("mean", 2)])
def test_decisions(decision, expected):
    y = np.tile(np.repeat(range(5), [7, 4, 1, 2, 6]), 3)
    model = CalibratedOrdinal(cv=KFold(3), decision=decision).fit(np.zeros((60, 1)), y)
    assert model.predict([[0]]) == expected


@pytest.mark.parametrize("seed", range(10))
def test_a_range_holds_the_median_and_has_no_hole(seed):
    probabilities = np.random.default_rng(seed).dirichlet(np.full(7, 0.3), 50)
    medians = (probabilities.cumsum(axis=1) < 0.5).sum(axis=1)
    for row, median in zip(conformity(probabilities), medians, strict=True):
        assert (np.diff(row[: median + 1]) > 0).all()
        assert (np.diff(row[median:]) < 0).all()


@pytest.mark.parametrize("coverage", [0.8, 0.95])
@pytest.mark.parametrize("power", [1, 4])
def test_ranges_cover_what_they_promise_even_from_wrong_probabilities(coverage, power):
    (_, y, held_out), (_, new_y, new) = drawn(5000, 6), drawn(5000, 7)
    held_out, new = (p**power / (p**power).sum(axis=1, keepdims=True) for p in (held_out, new))
    low, high = RangeRule.fit(held_out, y, None).ranges(new, new.argmax(axis=1), coverage)
    assert ((low <= new_y) & (new_y <= high)).mean() == pytest.approx(coverage, abs=0.02)


@pytest.mark.parametrize(("n_rows", "expected"), [(8, (0, 2)), (9, (1, 1))])
def test_too_few_rows_promise_nothing(n_rows, expected):
    sure = np.tile([0.1, 0.8, 0.1], (n_rows, 1))
    rule = RangeRule.fit(sure, np.ones(n_rows, int), None)
    assert rule.ranges(sure[:1], np.ones(1, int), 0.9) == expected


@pytest.mark.filterwarnings("error")
def test_quantiles_make_a_skewed_feature_normal_and_keep_an_indicator_in_scale():
    normal = np.random.default_rng(0).normal(size=300)
    X = np.c_[np.exp(3 * normal), normal > 0, np.ones(300)]
    step = NormalQuantiles().fit(X)
    scores = step.transform(X)
    assert np.corrcoef(scores[:, 0], normal)[0, 1] > 0.99
    assert np.abs(scores).max(axis=0) == pytest.approx([3, 1, 0], abs=0.15)
    assert (step.transform([[1e99, 7, 5]])[0, :2] == scores.max(axis=0)[:2]).all()


def test_a_class_with_next_to_no_weight_has_next_to_no_probability():
    X, y, _ = drawn(200, 8)
    probabilities = CalibratedOrdinal().fit(X, y, np.where(y == 4, 1e-17, 1)).predict_proba(X)
    assert probabilities[:, 4].max() < 1e-6


@pytest.mark.parametrize("method", [SVORIMC, SVOREXC])
def test_rough_folds_give_the_exact_folds_probabilities_where_descent_stalls(method):
    rng = np.random.default_rng(0)
    X = rng.lognormal(sigma=1.5, size=(600, 6))
    score = np.log1p(X) @ rng.normal(size=6) + rng.normal(0, 0.1, 600)
    ranks = np.searchsorted(np.quantile(score, np.arange(1, 10) / 10), score)
    features = RBFFeatures(width=10, rank=100, random_state=0)
    whole = Forecaster(make_pipeline(features, method(C=1000)).fit(X, ranks), 10)
    splits = inner_folds(ranks, 3, rng)

    def probabilities(roughly):
        folds = fit_folds(whole, X, ranks, PerRow(None, None, None), splits, roughly=roughly)
        return calibrate(whole, folds, X, ranks, None, [ScoreCalibration]).predict_proba(X)

    np.testing.assert_allclose(probabilities(True), probabilities(False), atol=0.02)
