"""A trial's seconds are CPU time, wherever it was spent."""

from pathlib import Path

import pytest

MODULE = """
import multiprocessing, time
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from sklearn.dummy import DummyClassifier

FORK = multiprocessing.get_context("fork")
LIVING = ProcessPoolExecutor(1, FORK)

def work():
    end = time.thread_time() + 0.15
    while time.thread_time() < end:
        pass

class Busy(DummyClassifier):
    def __init__(self, where="asleep", unused=0):
        super().__init__()
        self.where, self.unused = where, unused

    def fit(self, X, y):
        if self.where == "asleep":
            time.sleep(0.15)
        elif self.where == "living":
            LIVING.submit(work).result()
        else:
            is_thread = self.where == "thread"
            with ThreadPoolExecutor() if is_thread else ProcessPoolExecutor(1, FORK) as pool:
                pool.submit(work).result()
        return super().fit(X, y)
"""


@pytest.mark.slow
def test_waiting_is_not_counted_and_threads_and_children_are(run):
    Path("conf/method").mkdir(parents=True)
    Path("conf/busy.py").write_text(MODULE)
    Path("conf/method/busy.yaml").write_text("_target_: busy.Busy\nsearch: {unused: [0, 1]}")
    trials = run(
        *("--config-dir", "conf", "method=busy", "method.where=asleep,thread,ended,living"),
        *("dataset=machine_cpu", "protocol.trials=1", "protocol.cv=2"),
    ).trials
    tuning, final = trials["tune_seconds"], trials["fit_seconds"] - trials["tune_seconds"]
    # Four fits tune, and one is final. A child's time comes in ticks of 0.01 s.
    assert (tuning > 4 * 0.12).tolist() == (final > 0.12).tolist() == [False, True, True, True]
