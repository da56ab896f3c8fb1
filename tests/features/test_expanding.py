"""Scores of texts and levels, against scikit-learn and known answers, and what methods learn."""

import numpy as np
import pandas as pd
import pytest
from scipy import sparse, stats
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import Ridge

from ornc_bench import TableClassifier, get_scorer
from ornc_bench.features.calendar import calendar_numbers
from ornc_bench.features.cross_fitting import CrossFitPlan, LevelScore, TextScore
from ornc_bench.features.relevance import p_of_levels, p_of_slope
from ornc_bench.features.words import Vocabulary, Words

FILLER = [f"w{letter}{other}" for letter in "abcdef" for other in "klmnop"]
LANGUAGES = {
    "spaced": (["awful", "poor", "fine", "superb"], FILLER, " "),
    "unspaced": (["很差", "一般", "不错", "极好"], list("的了是我在有这个们来到时大地为"), ""),
}


def reviews(n_rows, seed, language="spaced"):
    rng, (telling, filler, joint) = np.random.default_rng(seed), LANGUAGES[language]
    y = rng.integers(4, size=n_rows)
    words = [rng.permutation([telling[rank], *rng.choice(filler, 9)]) for rank in y]
    return pd.DataFrame({"review": list(map(joint.join, words))}), y


def lesson(y, groups=None, times=None, weights=None):
    return CrossFitPlan.plan(y, weights, groups, times, np.random.default_rng(0), is_ordinal=True)


def rps(model, X, y):
    return -get_scorer("rps")(model, X, y)


def quick(method):
    fixed = {
        "pom": {"method.alpha": 1},
        "kdlor": {"method.ridge": 0.1},
        "ordinal_boosting": {"method.max_leaf_nodes": 4, "method.learning_rate": 0.4},
        "ordinal_forest": {"method.search": {}, "method.n_estimators": 20},
    }
    parameters = fixed.get(method, {}) | {"protocol.cv": 2}
    kernel = "linear" if method == "kdlor" else None
    return TableClassifier(method, kernel=kernel, parameters=parameters)


def test_the_terms_are_weighed_as_scikit_learn_does():
    texts = reviews(200, 0)[0]["review"]
    ours = Vocabulary.learn(words := Words.of(texts)).matrix(words).terms
    theirs = TfidfVectorizer(ngram_range=(1, 2), sublinear_tf=True, min_df=3).fit_transform(texts)
    np.testing.assert_allclose((ours @ ours.T).toarray(), (theirs @ theirs.T).toarray(), atol=1e-5)


def test_a_texts_score_is_a_weighted_ridge_regression_on_the_other_folds():
    X, y = reviews(200, 0)
    words, weights = Words.of(X["review"]), np.random.default_rng(0).uniform(0.5, 2, 200)
    plan = lesson(y, weights=weights)
    score, out_of_fold = TextScore.learn(words, plan)
    terms, by_word, pieces = score.vocabulary.matrix(words)
    matrix = sparse.hstack([terms, by_word @ pieces]).toarray()
    for ours, seen, rows in [
        (score(words), plan.fit_of_row >= 0, slice(None)),
        (out_of_fold, plan.fit_of_row != 2, plan.fit_of_row == 2),
    ]:
        centred = plan.targets[seen] - np.average(plan.targets[seen], 0, weights[seen])
        ridge = Ridge(2.5, fit_intercept=False).fit(matrix[seen], centred, weights[seen])
        np.testing.assert_allclose(ours[rows], ridge.predict(matrix[rows]), atol=0.01)


def test_words_are_the_same_in_any_case_and_width():
    words = Words.of(pd.Series(["Très BON!", "tre\u0300s \uff42on !", None, "好👍"]))
    assert words.vocabulary == ["très", "bon", "!", "好", "👍"]
    assert words.lengths().tolist() == [3, 3, 0, 2]


def test_a_levels_mean_is_shrunk_as_the_variances_demand():
    rng = np.random.default_rng(0)
    levels, effects = np.repeat(np.arange(2000), 4), rng.normal(0, 0.5, 2000)
    targets = (effects[levels] + rng.normal(size=8000))[:, None]
    column = pd.Series(levels.astype(str))
    score, _ = LevelScore.learn(column, lesson(levels % 2)._replace(targets=targets))
    means = pd.Series(targets[:, 0] - targets.mean()).groupby(levels).transform("mean")
    np.testing.assert_allclose(score(column)[:, 0], means * 4 / (4 + 1 / 0.25), rtol=0.08)
    assert (score(pd.Series(["0017", "17.0"])) == score(pd.Series(["17"]))).all()
    assert not score(pd.Series(["new"])).any()


def test_no_score_has_seen_its_own_group_or_the_future():
    rng = np.random.default_rng(0)
    groups = np.repeat(np.arange(100), 4)
    y, column = rng.integers(3, size=100)[groups], pd.Series(groups.astype(str))
    assert np.corrcoef(LevelScore.learn(column, lesson(y))[1][:, 0], y)[0, 1] > 0.8
    assert not LevelScore.learn(column, lesson(y, groups))[1].any()
    plan = lesson(y, times=(times := rng.permutation(400)))
    for fit, weights in enumerate(plan.weights.T[:-1]):
        assert times[weights > 0].max() < times[plan.fit_of_row == fit].min()


def test_the_calendar_is_that_of_pandas():
    moments = pd.Series(pd.date_range("1965-01-01", "2031-01-01", freq="4001h"))
    days = ((moments - pd.Timestamp(0)) / pd.Timedelta(days=1)).to_numpy()
    expected = {"month": moments.dt.month - 1, "weekday": moments.dt.day_of_week}
    for part, values in (expected | {"hour": moments.dt.hour}).items():
        np.testing.assert_array_equal(calendar_numbers(days, part), values)


def test_the_tests_of_relevance_are_scipys():
    rng = np.random.default_rng(0)
    x, y = rng.integers(4, size=60), rng.normal(size=60)
    centred = (y - y.mean())[:, None]
    anova = stats.f_oneway(*(y[x == level] for level in range(4)))
    assert p_of_levels(x, centred) == pytest.approx(anova.pvalue)
    assert p_of_slope(x, centred) == pytest.approx(stats.pearsonr(x, y).pvalue)


@pytest.mark.parametrize(
    ("method", "language"),
    [("pom", "spaced"), ("pom", "unspaced"), ("kdlor", "spaced"), ("ordinal_forest", "unspaced")],
)
def test_a_text_alone_is_enough(method, language):
    model, (new, truth) = quick(method).fit(*reviews(300, 0, language)), reviews(200, 1, language)
    assert model.score(new, truth) > 0.9
    np.testing.assert_allclose(
        model.predict_proba(new.iloc[0].to_dict()), model.predict_proba(new)[:1], atol=1e-6
    )


def streets(n_rows, seed):
    rng = np.random.default_rng(seed)
    street = rng.integers(1000, size=n_rows)
    y = street % 3 + (rng.random(n_rows) < 0.2)
    return pd.DataFrame({"street": [f"s{n}" for n in street]}), y


@pytest.mark.parametrize("method", ["pom", "ordinal_boosting"])
def test_a_thousand_levels_are_told_apart(method):
    assert quick(method).fit(*streets(5000, 0)).score(*streets(1000, 1)) > 0.7  # at best 0.8


@pytest.mark.parametrize("method", ["pom", "ordinal_boosting"])
def test_noise_does_not_beat_the_constant_or_fall_far_behind(method):
    def noise(seed):
        X = reviews(900, seed)[0].join(streets(900, seed)[0])
        return X, np.random.default_rng(seed + 9).integers(4, size=900)

    constant = 3 / 16 + 1 / 4 + 3 / 16
    assert rps(quick(method).fit(*noise(0)), *noise(1)) == pytest.approx(constant, abs=0.025)


@pytest.mark.parametrize("method", ["pom", "ordinal_boosting"])
def test_the_weekday_the_month_and_the_hour_are_learned(method):
    def calls(n_rows, seed):
        rng = np.random.default_rng(seed)
        day = pd.Series(pd.to_datetime(rng.integers(18000, 19500, n_rows), unit="D"))
        hour = rng.integers(24, size=n_rows)
        y = 1 * (day.dt.day_of_week > 4) + day.dt.month.isin([1, 7]) + np.isin(hour, [23, 0, 1, 12])
        return pd.DataFrame({"day": day, "at": [f"{each}:30" for each in hour]}), y

    assert quick(method).fit(*calls(900, 0)).score(*calls(300, 1)) > 0.93


@pytest.mark.parametrize("method", ["pom", "ordinal_gp"])
def test_a_level_that_training_lacks_lies_between_its_neighbours(method):
    rng, scale = np.random.default_rng(0), ["nil", "slight", "fair", "marked", "acute"]
    places = rng.choice([0, 1, 3, 4], 200)
    y = np.searchsorted([1, 3], places + rng.logistic(0, 0.6, 200))
    X = pd.DataFrame({"pain": pd.Categorical.from_codes(places, scale, ordered=True)})
    expected = quick(method).fit(X, y).predict_proba(pd.DataFrame({"pain": scale})) @ range(3)
    assert (np.diff(expected) > 0.1).all()


def test_an_estimator_that_asks_for_the_table_gets_its_text():
    class Counter(Ridge):
        table_input = "frame"

        def fit(self, X, y):
            return super().fit(X.map(lambda text: "superb" in text), y)

        def predict(self, X):
            return super().predict(X.map(lambda text: "superb" in text))

    X, y = reviews(200, 0)
    assert ((TableClassifier(Counter()).fit(X, y).predict(X) == 3) == (y == 3)).all()
