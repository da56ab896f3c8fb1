"""The key covers files that compiled code opens, which no watcher of Python's sees."""

from pathlib import Path

import pytest

MODULE = """
import os
import numpy as np
from sklearn.base import BaseEstimator, RegressorMixin

class Fixed(RegressorMixin, BaseEstimator):
    def __init__(self, weights=None, beside="nets/answer.bin"):
        self.weights, self.beside = weights, beside

    def fit(self, X, y):
        path = self.weights or os.path.join(os.path.dirname(__file__), self.beside)
        path = path + "/answer.bin" if os.path.isdir(path) else path
        self.answer_ = os.stat(path).st_size  # as unseen as an open() in Rust or C
        return self

    def predict(self, X):
        return np.full(len(X), self.answer_)
"""


@pytest.mark.parametrize(
    ("file", "words"),
    [
        ("conf/nets/answer.bin", []),
        ("elsewhere/answer.bin", ["method.weights=elsewhere/answer.bin"]),
        ("elsewhere/answer.bin", ["method.weights=elsewhere"]),
        ("elsewhere/answer.bin", ["linked"]),
        ("conf/.hidden/answer.bin", ["method.beside=.hidden/answer.bin"]),
    ],
)
def test_a_trial_is_fitted_again_when_such_a_file_changes(run, file, words):
    for folder in ("conf/method", "conf/nets", "conf/.hidden", "elsewhere"):
        Path(folder).mkdir(parents=True)
    if "linked" in str(words):
        Path("conf/nets").rmdir()
        Path("conf/nets").symlink_to("../elsewhere")
        Path("elsewhere/circle").symlink_to("../conf")
        words = []
    Path("conf/fixed.py").write_text(MODULE)
    Path("conf/method/fixed.yaml").write_text("_target_: fixed.Fixed\n")

    def again():
        common = ("-cd", "conf", "dataset=boston", "protocol.trials=1")
        return run(*common, "method=fixed", *words, out="conf/out")

    Path(file).write_bytes(b"")
    first = again()
    assert "0 fitted" in again().out  # our own files in the config folder do not count
    Path(file).write_bytes(b"12")
    assert again().trials["mae"][0] < first.trials["mae"][0]
