import numpy as np
import pytest
from scipy.spatial.distance import cdist
from scipy.special import ndtri
from sklearn.decomposition import PCA
from sklearn.preprocessing import QuantileTransformer, StandardScaler

from ornc_bench import PrincipalComponents, RBFFeatures
from ornc_bench.features.quantiles import NormalQuantiles

X = np.random.default_rng(0).normal(size=(40, 6)) * [1, 2, 3, 4, 5, 6] + 100


@pytest.mark.parametrize(("literal", "power"), [(False, 1), (True, 2)])
def test_exact_features_reproduce_the_kernel(literal, power):
    squared = cdist(X, X, "sqeuclidean")
    kernel = RBFFeatures(width=0.2, literal=literal, rank=40).fit(X)
    features = kernel.transform(X)
    assert kernel.exact_
    np.testing.assert_allclose(
        features @ features.T, np.exp(-squared / (0.2 * squared.mean()) ** power), atol=1e-8
    )


def test_nystroem_is_exact_on_its_landmarks_only():
    kernel = RBFFeatures(rank=15).fit(X)
    assert not kernel.exact_
    assert np.isclose((kernel.transform(X) ** 2).sum(axis=1), 1).sum() == 15


@pytest.mark.parametrize("rows", [X, X[:5]])
@pytest.mark.parametrize("n_components", [3, 0.9])
def test_pca_equals_scikit_learns(rows, n_components):
    ours = PrincipalComponents(n_components=n_components).fit_transform(rows)
    np.testing.assert_allclose(
        np.abs(ours), np.abs(PCA(n_components, svd_solver="full").fit_transform(rows))
    )


def test_pca_says_when_it_keeps_fewer_components():
    with pytest.warns(UserWarning, match="keeps 4 components, not 80"):
        assert PrincipalComponents(n_components=80).fit_transform(X[:5]).shape == (5, 4)


def test_normal_quantiles_are_scikit_learns_within_the_ends():
    tied = np.c_[X, X.round(), X[:, 0] > 100]
    new = np.r_[tied, tied + 0.3, tied - 9]
    step, theirs = NormalQuantiles().fit(tied), QuantileTransformer(n_quantiles=40).fit(tied)
    scores = ndtri(theirs.transform(new).clip(step.ends_[0], 1 - step.ends_[1]))
    expected = StandardScaler().fit(scores[:40]).transform(scores)
    np.testing.assert_allclose(step.transform(new), expected, atol=1e-12)
