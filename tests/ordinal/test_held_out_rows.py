"""What stays together in the splits that estimators make for themselves."""

import numpy as np
import pandas as pd
import pytest
from sklearn.neighbors import KNeighborsRegressor

import ornc_bench
from ornc_bench import AutoOrdinal, CalibratedOrdinal, OrdinalBoosting, OrdinalGP, get_scorer
from ornc_bench.ordinal.distribution import Rows
from ornc_bench.tables.audit.copies import copy_groups

HOLD_ROWS_OUT = [AutoOrdinal, OrdinalBoosting, OrdinalGP]


def noise(n_rows, seed):
    rng = np.random.default_rng(seed)
    return rng.normal(size=(n_rows, 4)), rng.integers(0, 4, n_rows)


def loss_on_fresh_noise(model):
    """As a multiple of the true distribution's."""
    return -get_scorer("rps")(model, *noise(2000, 99)) / 0.625


@pytest.mark.parametrize("kind", HOLD_ROWS_OUT)
def test_whole_weights_and_copies_do_not_make_noise_look_learnable(kind):
    (X, y), weights = noise(100, 0), np.random.default_rng(1).integers(4, 16, 100)
    weighted = kind().fit(X, y, sample_weight=weights)
    copied = kind().fit(np.repeat(X, weights, axis=0), np.repeat(y, weights))
    assert loss_on_fresh_noise(weighted) < 1.2  # parted copies give 1.5
    np.testing.assert_allclose(weighted.predict_proba(X + 1), copied.predict_proba(X + 1))


def test_rows_that_are_called_independent_are_parted():
    (X, y), weights = noise(100, 0), np.full(100, 8)
    assert loss_on_fresh_noise(OrdinalBoosting().fit(X, y, weights, groups=False)) > 1.3


def test_calibration_keeps_copies_together():
    X, y = noise(150, 2)
    model = CalibratedOrdinal(KNeighborsRegressor(1)).fit(np.tile(X, (2, 1)), np.tile(y, 2))
    assert loss_on_fresh_noise(model) < 1.05


@pytest.mark.parametrize("kind", HOLD_ROWS_OUT)
def test_a_table_of_frequencies_gives_its_shares(kind):
    shares = np.random.default_rng(3).dirichlet([2, 2, 2], 6)
    cells = np.array([(a, b, y) for a in range(3) for b in range(2) for y in range(3)])
    counts = np.ceil(240 * shares.ravel()).astype(int)
    people = np.repeat(cells, counts, axis=0)
    found = kind().fit(cells[:, :2], cells[:, 2], counts).predict_proba(cells[::3, :2])
    assert np.abs(found - shares).mean() < 0.05
    of_people = kind().fit(people[:, :2], people[:, 2], groups=False).predict_proba(cells[::3, :2])
    np.testing.assert_allclose(found, of_people)


@pytest.fixture
def splits_made(monkeypatch):
    """The rows of each split that an estimator makes, by the time and group in their features."""
    made, splits = [], Rows.splits

    def spy(rows, *arguments):
        pairs = splits(rows, *arguments)
        made.extend((rows.X[train], rows.X[test]) for train, test in pairs)
        return pairs

    monkeypatch.setattr(Rows, "splits", spy)
    return made


@pytest.mark.filterwarnings("ignore")
@pytest.mark.parametrize("method", ["auto", "ordinal_boosting", "ordinal_gp"])
def test_a_fit_hands_groups_and_times_to_every_split(method, splits_made, small_auto):
    rng = np.random.default_rng(4)
    day, firm = rng.integers(0, 30, 120), rng.integers(0, 40, 120)
    frame = pd.DataFrame({"a": day + 0.5, "b": firm + 0.5, "day": day, "firm": firm})
    words = ["dataset.time=day", "dataset.group=firm", "protocol=time", "preprocess=none"]
    words += ["protocol.trials=1", "protocol.cv=2", f"method={method}"]
    words += ["method.max_leaf_nodes=4"] if method == "ordinal_boosting" else []
    ornc_bench.fit(*words, data=frame.assign(y=rng.integers(0, 3, 120)))
    assert len(splits_made) >= 3
    for train, test in splits_made:
        assert train[:, 0].max() < test[:, 0].min()
        assert not set(train[:, 1]) & set(test[:, 1])


@pytest.mark.parametrize("kind", [*HOLD_ROWS_OUT, CalibratedOrdinal])
def test_a_class_that_only_the_first_period_has_keeps_a_probability(kind, small_auto):
    X, y = noise(80, 5)
    y[:3] = 4
    probabilities = kind().fit(X, y, times=np.arange(80)).predict_proba(X)
    assert probabilities.shape == (80, 5)
    assert 0 < probabilities[:, 4].mean() < 0.15


@pytest.mark.parametrize("seed", range(30))
def test_copies_are_found_and_rows_that_are_equal_by_chance_are_not(seed):
    rng = np.random.default_rng(seed)
    n_rows, n_columns = rng.integers(60, 1500), rng.integers(2, 9)
    latent = rng.normal(size=(n_rows, 1)) * rng.random() + rng.normal(size=(n_rows, n_columns + 1))
    *columns, y = np.searchsorted(np.sort(rng.normal(size=rng.integers(1, 5))), latent).T
    assert copy_groups(columns, y) is None

    twice = rng.permutation(np.tile(np.arange(n_rows), 2))
    rows = np.column_stack([*columns, y])[twice]
    if len(np.unique(rows, axis=0)) >= 20 and len(np.unique(rows[:, :-1], axis=0)) >= 5:
        groups = copy_groups(list(rows.T[:-1]), rows[:, -1])
        assert np.bincount(groups).min() == 2
        assert groups.max() >= 0.7 * n_rows

    some_again = np.r_[np.arange(n_rows), rng.choice(n_rows, 1 + seed)]
    groups = copy_groups(list(latent[some_again].T), y[some_again])
    assert (groups == groups[some_again]).all()
    assert groups.max() + 1 == n_rows
