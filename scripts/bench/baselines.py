"""The baselines against their peers."""

import warnings
from collections.abc import Iterator
from typing import Any, NamedTuple

import mord
import numpy as np
from ogboost import GradientBoostingOrdinal
from skordinal.classifiers import POM
from statsmodels.miscmodels.ordinal_model import OrderedModel

from ornc_bench import CumulativeLink, LogisticAT, OrdinalBoosting
from ornc_bench.common.arrays import Array
from scripts.bench.common import real_data, timed

_ROWS = 6000


class Pairing(NamedTuple):
    ours: str
    peer: str
    measure: str
    our_value: float
    peer_value: float
    our_seconds: float
    peer_seconds: float


def _log_likelihood(probabilities: Array, y: Array) -> float:
    return float(np.log(probabilities[np.arange(len(y)), y]).sum())


def pairings() -> Iterator[Pairing]:
    X, y, X_test, y_test = real_data("census", _ROWS)

    def likelihood(model: Any) -> tuple[float, float]:
        seconds, _ = timed(lambda: model.fit(X, y))
        return _log_likelihood(model.predict_proba(X), y), seconds

    def mae(model: Any) -> tuple[float, float]:
        seconds, _ = timed(lambda: model.fit(X, y))
        return float(np.abs(model.predict(X_test) - y_test).mean()), seconds

    def pair(ours: str, peer: str, measure: str, *sides: tuple[float, float]) -> Pairing:
        return Pairing(ours, peer, measure, sides[0][0], sides[1][0], sides[0][1], sides[1][1])

    with warnings.catch_warnings(action="ignore"):
        pom = likelihood(CumulativeLink())
        seconds, fit = timed(lambda: OrderedModel(y, X, distr="logit").fit(method="bfgs", disp=0))
        yield pair("pom", "statsmodels", "log likelihood", pom, (fit.llf, seconds))
        yield pair("pom", "skordinal", "log likelihood", pom, likelihood(POM()))
        sides = mae(LogisticAT()), mae(mord.LogisticAT())
        yield pair("logistic_at", "mord", "test MAE", *sides)
        sides = mae(OrdinalBoosting()), mae(GradientBoostingOrdinal())
        yield pair("ordinal_boosting", "ogboost", "test MAE", *sides)
