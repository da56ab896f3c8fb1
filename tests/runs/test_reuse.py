"""The methods on one split reuse each other's kernel maps, and are charged for them."""

import numpy as np
import pandas as pd
import pytest

from ornc_bench.common import reuse
from ornc_bench.runs.dealing import Dealer

X = np.random.default_rng(0).normal(size=(20, 3))


@pytest.fixture
def doubled(monkeypatch):
    """A reusable function that takes a second of a clock that is ours, and counts its calls."""
    calls = []
    monkeypatch.setattr(reuse, "_shelf", reuse._Shelf())
    monkeypatch.setattr(reuse.time, "process_time", lambda: len(calls))
    monkeypatch.setattr(reuse, "cpu_seconds", lambda: len(calls))
    function = reuse.reusable(lambda rows, factor=2: calls.append(1) or factor * rows)
    function.calls = calls
    return function


def test_a_reused_result_is_charged_once_to_each_trial_and_cannot_be_spoilt(doubled):
    for _ in range(3):
        reuse.keep_results_for("split", 1e6)
        for _ in range(2):
            result = doubled(X.copy())
            np.testing.assert_array_equal(result, 2 * X)
            result[:] = 0
    assert (len(doubled.calls), reuse.charged_seconds()) == (1, 3)


def test_any_other_input_is_computed(doubled):
    reuse.keep_results_for("split", 1e6)
    lopsided = X * [1e20, 1, 1e-20]
    nudged = lopsided.copy()
    nudged[7, 2] *= 1 + 1e-9
    for rows in (X, X[::-1], X[:, ::-1], X.T, lopsided, nudged):
        np.testing.assert_array_equal(doubled(rows), 2 * rows)
    np.testing.assert_array_equal(doubled(X, 3), 3 * X)
    np.testing.assert_array_equal(doubled(X, factor=4), 4 * X)
    assert len(doubled.calls) == 8


@pytest.mark.parametrize(
    ("splits", "room", "n_calls"), [("aa", 1e6, 1), ("aba", 1e6, 3), ("aa", 100, 2), ("aa", 0, 2)]
)
def test_only_one_splits_results_are_kept_and_only_within_the_room(doubled, splits, room, n_calls):
    for split in splits:
        reuse.keep_results_for(split, room)
        doubled(X)
    assert len(doubled.calls) == n_calls


def test_a_worker_stays_with_its_split_and_helps_with_the_last():
    dealer = Dealer({f"{split}{method}": split for method in "123" for split in "abc"})
    dealt = [dealer.next_for(worker) for worker in "xyxxxyyyx"]
    assert dealt == ["a1", "b1", "a2", "a3", "c1", "b2", "b3", "c2", "c3"]


def test_a_method_scores_the_same_alone_and_in_company(run):
    words = ("dataset=machine_cpu", "protocol.trials=1", "kernel.search.width=[1,3]", "metric=rps")
    alone = run("method=or_m2m", *words, "cache_dir=alone").trials
    together = run("method=kdlor,or_m2m", *words).trials.iloc[1:].reset_index()
    columns = ["mae", "rps", "kernel.width", "method.ridge", "duality_gap"]
    pd.testing.assert_frame_equal(alone[columns], together[columns], check_exact=True)
