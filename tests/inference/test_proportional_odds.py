"""The test of proportional odds holds its level in small tables. `make bench` has larger runs."""

import numpy as np
import pandas as pd
import pytest

import ornc_bench
from ornc_bench.inference.merging import _merge_smallest

pytestmark = pytest.mark.filterwarnings("ignore")


def table(rng, n_rows=200, n_classes=7, spread=0.0):
    level, arm = rng.choice(4, n_rows, p=[0.55, 0.2, 0.15, 0.1]), rng.integers(2, size=n_rows)
    latent = 0.3 * level + np.exp(spread * arm) * rng.logistic(size=n_rows)
    shares = np.arange(1, n_classes) / n_classes
    columns = {"f": np.take([*"abcd"], level), "arm": arm, "psu": rng.integers(30, size=n_rows)}
    y = np.digitize(latent, np.log(shares / (1 - shares)))
    return pd.DataFrame(columns).assign(w=rng.lognormal(0, 0.7, n_rows), y=y)


@pytest.mark.parametrize(
    "words", [[], ["dataset.weight=w"], ["dataset.weight=w", "dataset.group=psu"]]
)
@pytest.mark.slow
def test_a_true_model_is_seldom_rejected(words):
    rng = np.random.default_rng(0)
    tests = [
        ornc_bench.infer("y ~ f", "dataset.as_is=[psu]", *words, data=table(rng)).proportional_odds
        for _ in range(200)
    ]
    p_values = [each.loc["f", "p_value"] for each in tests]
    assert np.isfinite(p_values).all()
    assert 0.01 <= np.mean(np.less(p_values, 0.05)) <= 0.08


@pytest.mark.parametrize("words", [[], ["dataset.weight=w"]])
def test_with_140_classes_it_finds_the_term_that_spreads_them(words):
    frame = table(np.random.default_rng(0), 3000, 140, spread=0.5)
    analysis = ornc_bench.infer("y ~ f + arm", *words, data=frame)
    p_values = analysis.proportional_odds["p_value"]
    assert p_values["arm"] < 1e-4 < 0.01 < p_values["f"]
    assert [key for _, key in analysis.remedies] == ["scale"]


def test_it_is_the_full_test_of_the_merged_classes_and_says_so():
    frame = table(np.random.default_rng(1), 400)
    analysis = ornc_bench.infer("y ~ f", data=frame)
    ranks = _merge_smallest(np.bincount(frame["y"]) / 400, least_share=0, most=4)
    merged = frame.assign(y=ranks[frame["y"]])
    plain, relaxed = (ornc_bench.infer("y ~ f", *w, data=merged) for w in ([], ["nominal=[f]"]))
    df, statistic, _ = analysis.proportional_odds.loc["f"]
    assert (df, statistic) == (
        6,
        pytest.approx(2 * (relaxed.log_likelihood - plain.log_likelihood)),
    )
    assert "into 4 for f" in " ".join(str(analysis).split())


def test_many_small_levels_are_seldom_rejected():
    rng, p_values = np.random.default_rng(1), []
    for _ in range(100):
        y = np.digitize(rng.logistic(size=300), [-0.8, 0.8])
        y[:60] = np.repeat([0, 2], 30)  # no level lies wholly at one end
        frame = pd.DataFrame({"y": y, "f": np.arange(300) % 30})
        p_values += [*ornc_bench.infer("y ~ C(f)", data=frame).proportional_odds["p_value"]]
    assert np.mean(np.less(p_values, 0.05)) < 0.1


def test_the_smallest_class_joins_its_smaller_neighbour():
    shares = np.array([0.3, 0.02, 0.2, 0.38, 0.07, 0.03])
    assert _merge_smallest(shares, least_share=0.05, most=10).tolist() == [0, 1, 1, 2, 3, 3]
    assert _merge_smallest(shares, least_share=0.5, most=10).tolist() == [0, 1, 1, 2, 2, 2]
