import numpy as np
import pytest
from scipy.linalg import eigh
from sklearn.discriminant_analysis import LinearDiscriminantAnalysis
from sklearn.neighbors import NearestCentroid

from ornc_bench import LDA, NDA, OLDA, NearestMean, RankBoost


def draw(counts=(9, 7, 8, 2), width=5):
    rng, y = np.random.default_rng(0), np.repeat(range(len(counts)), counts)
    centres = 2 * rng.normal(size=(len(counts), width))
    return (centres[y] + rng.normal(size=(len(y), width))) @ rng.normal(size=(width, width)), y


def assert_same_axes(ours, theirs):
    cosines = (ours * theirs).sum(axis=1) / np.linalg.norm(theirs, axis=1)
    np.testing.assert_allclose(np.abs(cosines), 1, atol=1e-6)


def test_lda_has_scikit_learns_axes_at_unit_length():
    X, y = draw()
    theirs = LinearDiscriminantAnalysis(solver="eigen").fit(X, y).scalings_.T
    assert_same_axes(LDA().fit(X, y).components_, theirs[:3])
    assert LDA(n_components=2).fit_transform(X, y).shape == (len(y), 2)
    assert LDA(n_components=50).fit_transform(X, y).shape == (len(y), 3)


def test_olda_is_gram_schmidt_on_ldas_axes():
    X, y = draw()
    expected = []
    for axis in LDA().fit(X, y).components_:
        rest = axis - sum((axis @ done) * done for done in expected)
        expected.append(rest / np.linalg.norm(rest))
    assert_same_axes(OLDA().fit(X, y).components_, np.array(expected))


def test_nda_follows_its_definition():
    X, y = draw()
    between, within = np.zeros((2, 5, 5))

    def neighbours(i, k):
        others = [j for j in np.flatnonzero(y == k) if j != i]
        near = sorted(others, key=lambda j: np.linalg.norm(X[i] - X[j]))[:2]
        return X[i] - X[near].mean(axis=0), np.linalg.norm(X[i] - X[near[-1]]) ** 2

    for i in range(len(y)):
        offset, own = neighbours(i, y[i])
        within += np.outer(offset, offset)
        for offset, other in (neighbours(i, k) for k in range(4) if k != y[i]):
            between += min(own, other) / (own + other) * np.outer(offset, offset)
    values, vectors = np.linalg.eig(np.linalg.solve(within, between))
    assert_same_axes(NDA().fit(X, y).components_, vectors.T[np.argsort(-values)[:3]])


@pytest.mark.parametrize("method", [LDA, OLDA, NDA])
def test_singular_scatter_and_lone_samples_give_finite_axes(method):
    axes = method().fit(*draw((2, 1, 3), width=12)).components_
    np.testing.assert_allclose(np.linalg.norm(axes, axis=1), 1)


@pytest.mark.parametrize("method", [LDA, OLDA, NDA])
def test_wide_rows_give_the_axes_of_the_whole_eigenproblem(method):
    X, y = draw(width=40)
    model = method(ridge=0.1).fit(X, y)
    between, within = model._scatters(X - X.mean(axis=0), y)
    axes = eigh(between, within + 0.1 * np.trace(within) / 40 * np.eye(40))[1][:, :-4:-1]
    assert_same_axes(model.components_, (np.linalg.qr(axes)[0] if method is OLDA else axes).T)


def test_the_cosine_heeds_direction_and_not_length():
    X, y, new = [[1, 0], [10, 10]], ["along", "aslant"], [[1, 0.9], [30, 9]]
    assert NearestMean().fit(X, y).predict(new).tolist() == ["along", "aslant"]
    assert NearestMean(distance="cosine").fit(X, y).predict(new).tolist() == ["aslant", "along"]


def test_nearest_mean_equals_scikit_learns():
    (X, y), new = draw(), np.random.default_rng(1).normal(size=(99, 5)) * 4
    assert (NearestMean().fit(X, y).predict(new) == NearestCentroid().fit(X, y).predict(new)).all()


@pytest.mark.parametrize("method", [NearestMean, RankBoost])
def test_enroll_swaps_in_new_people(method):
    y = np.repeat(range(8), 6)
    X = np.random.default_rng(0).normal(y[:, None], 0.01, (48, 5))
    model = method().fit(X[y < 5], y[y < 5]).enroll(X[-18::6], ["c", "a", "b"])
    assert model.predict(X[-18::6] + 1e-6).tolist() == ["c", "a", "b"]


def test_rankboost_equals_boosting_over_explicit_pairs_of_pairs():
    X, y = draw((4, 4, 4), width=3)
    first, second = np.triu_indices(len(y), 1)
    same = y[first] == y[second]
    bins = np.minimum(np.abs(X[first] - X[second]) / np.ptp(X, axis=0) * 4, 3).astype(int)
    model, scores = RankBoost(n_rounds=4, n_bins=4).fit(X, y), np.zeros(len(same))
    for feature, table in zip(model.features_, model.tables_, strict=True):
        crucial = np.exp(scores[~same] - scores[same][:, None])
        crucial /= crucial.sum()
        up = np.array([np.bincount(b[same], crucial.sum(axis=1), 4) for b in bins.T])
        down = np.array([np.bincount(b[~same], crucial.sum(axis=0), 4) for b in bins.T])
        assert feature == np.sqrt(up * down).sum(axis=1).argmin()
        np.testing.assert_allclose(
            table, np.log((up + 1 / 66) / (down + 1 / 66))[feature] / 2, atol=1e-12
        )
        scores += table[bins[:, feature]]


def test_rankboost_on_groups_equals_boosting_over_each_rows_own_impostors():
    X, y = draw((4, 3, 5), width=6)
    distances = np.abs(X[:, None] - X).reshape(12, 12, 2, 3).sum(axis=2)
    bins = np.minimum(distances / distances.max(axis=(0, 1)) * 4, 3).astype(int)
    same = y[:, None] == y
    row, mate, impostor = np.nonzero((same & ~np.eye(12, dtype=bool))[:, :, None] & ~same[:, None])
    model = RankBoost(n_rounds=4, n_bins=4, n_groups=3, own_impostors=True).fit(X, y)
    scores = np.zeros((12, 12))
    for group, table in zip(model.features_, model.tables_, strict=True):
        crucial = np.exp(scores[row, impostor] - scores[row, mate])
        up, down = (
            np.array([np.bincount(b, crucial / crucial.sum(), 4) for b in bins[row, other].T])
            for other in (mate, impostor)
        )
        assert group == np.sqrt(up * down).sum(axis=1).argmin()
        np.testing.assert_allclose(table, np.log((up + 1 / 66) / (down + 1 / 66))[group] / 2)
        scores += table[bins[:, :, group]]
    assert model.predict(X).tolist() == y[scores.argmax(axis=1)].tolist()
