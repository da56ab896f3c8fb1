"""Called from a user's program, our estimators work on one thread and then restore the limits."""

from concurrent.futures import ThreadPoolExecutor
from threading import Event

import numpy as np
import pandas as pd
import pytest
from sklearn.linear_model import Ridge
from threadpoolctl import threadpool_info, threadpool_limits

from ornc_bench import OrdinalGP, TableClassifier, infer
from ornc_bench.common.threads import _find_pools, one_thread

X, Y = np.random.default_rng(0).normal(size=(40, 2)), np.arange(40) % 3


def n_threads(kind=None):
    return {each["num_threads"] for each in threadpool_info() if kind in (None, each["user_api"])}


@pytest.fixture(autouse=True)
def two_threads(monkeypatch):
    monkeypatch.delenv("OMP_NUM_THREADS")
    _find_pools.cache_clear()  # other tests may have loaded further libraries since
    with threadpool_limits(2):
        yield


def test_our_estimators_fit_and_predict_on_one_thread(monkeypatch):
    from ornc_bench.ordinal import gp

    seen, matern, likeliest, before = [], gp.matern, gp.likeliest, n_threads()
    monkeypatch.setattr(gp, "likeliest", lambda *a: seen.append(n_threads()) or likeliest(*a))
    monkeypatch.setattr(gp, "matern", lambda *a: seen.append(n_threads()) or matern(*a))
    OrdinalGP().fit(X, Y).predict(X)
    assert seen == [{1}, {1}]
    assert n_threads() == before != {1}
    monkeypatch.setenv("OMP_NUM_THREADS", "2")
    OrdinalGP().fit(X, Y)
    assert seen[-1] == before


class Counting(Ridge):
    def fit(self, X, y):
        self.threads_ = n_threads()
        return super().fit(X, y)


def test_a_table_classifier_limits_any_method():
    assert TableClassifier(Counting()).fit(X, Y).steps_[-1].threads_ == {1}


def test_the_limits_are_restored_when_the_first_of_two_callers_leaves_first():
    entered, may_leave, before = Event(), Event(), n_threads("blas")

    @one_thread()
    def wait():
        entered.set()
        may_leave.wait()

    with ThreadPoolExecutor(1) as pool:
        with one_thread():
            pool.submit(wait)
            entered.wait()
        may_leave.set()
    assert n_threads("blas") == before != {1}


def test_infer_works_out_its_later_answers_on_one_thread(monkeypatch):
    from ornc_bench.solvers.link_model import FixedEffects

    seen, hessian = [], FixedEffects.hessian
    monkeypatch.setattr(FixedEffects, "hessian", lambda f: seen.append(n_threads()) or hessian(f))
    analysis = infer("y ~ a + b", data=pd.DataFrame(X, columns=["a", "b"]).assign(y=Y))
    n_in_the_fit = len(seen)
    assert len(analysis.term_tests) == len(analysis.proportional_odds) == 2
    assert len(seen) > n_in_the_fit > 0
    assert set().union(*seen) == {1}
