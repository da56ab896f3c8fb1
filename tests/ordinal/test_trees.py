"""Trees as plain arrays, against the scikit-learn models that they are copied from."""

import numpy as np
import pytest
from sklearn.ensemble import ExtraTreesRegressor, HistGradientBoostingClassifier

from ornc_bench.ordinal.trees import Trees


def with_gaps(n_rows, seed):
    """The second feature tells only by its gaps, and the last has gaps only with seed 1."""
    rng = np.random.default_rng(seed)
    X = rng.normal(size=(n_rows, 4)).round(1).astype(np.float32)
    X[rng.random(X.shape) < [0.2, 0.3, 0, 0.2 * seed]] = np.nan
    latent = np.nan_to_num(X) @ [1, 0, 1, 1] + 2 * np.isnan(X[:, 1]) + rng.normal(size=n_rows)
    return X, latent


@pytest.mark.parametrize("cuts", [[0], [-1, 0, 2], [99, 100]])
@pytest.mark.parametrize("n_rows", [1, 5000])
def test_a_copied_forest_gives_the_same_sums(cuts, n_rows):
    (X, latent), (new, _) = with_gaps(300, 0), with_gaps(n_rows, 1)
    targets = np.squeeze(latent[:, None] < cuts)
    forest = ExtraTreesRegressor(12, min_samples_leaf=2, random_state=0).fit(X, targets)
    ours = Trees.from_forest(forest).predict(new) / 12
    np.testing.assert_allclose(ours, forest.predict(new).reshape(n_rows, -1), rtol=0, atol=1e-15)


def test_a_copied_booster_gives_the_same_log_odds():
    (X, latent), (new, _) = with_gaps(600, 0), with_gaps(5000, 1)
    booster = HistGradientBoostingClassifier(max_iter=12).fit(X, latent > 0)
    ours = Trees.from_booster(booster).predict(new)
    np.testing.assert_array_equal(ours[:, 0], booster.decision_function(new))
