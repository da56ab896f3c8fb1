"""How often the test of proportional odds rejects a true model, and how often a false one."""

import warnings
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
import pandas as pd
from scipy.special import logit, ndtr

from ornc_bench import infer

N_SIMULATIONS = 1000
_WEIGHTS, _CLUSTERS = "dataset.weight=w", "dataset.group=psu"


class Design(NamedTuple):
    name: str
    n_rows: int
    n_classes: int
    words: tuple[str, ...]
    spread: float  # how many times as widely the treated rows scatter, where the model is false


_DESIGNS = (
    Design("200 rows, 7 classes", 200, 7, (), 1.65),
    Design("the same, weighted", 200, 7, (_WEIGHTS,), 1.65),
    Design("900 rows in 30 clusters, weighted", 900, 5, (_WEIGHTS, _CLUSTERS), 1.35),
    Design("1000 rows, 140 classes", 1000, 140, (), 1.3),
)


def _draw(design: Design, seed: int, spread: float) -> pd.DataFrame:
    rng, n_rows = np.random.default_rng(seed), design.n_rows
    level = rng.choice(4, n_rows, p=[0.55, 0.2, 0.15, 0.1])
    x, arm, psu = (
        rng.normal(size=n_rows),
        rng.integers(2, size=n_rows),
        rng.integers(30, size=n_rows),
    )
    shared = 0.16 * (_CLUSTERS in design.words)  # of the noise's variance, within a cluster
    noise = shared**0.5 * rng.normal(size=30)[psu] + (1 - shared) ** 0.5 * rng.normal(size=n_rows)
    latent = np.take([0, 0.4, -0.3, 0.6], level) + 0.6 * x + 0.5 * arm
    latent += spread**arm * logit(ndtr(noise))
    cuts = 0.35 + 1.1 * logit(np.arange(1, design.n_classes) / design.n_classes)
    rows = pd.DataFrame({"factor": np.take([*"abcd"], level), "x": x, "arm": arm})
    rows = rows.assign(w=rng.lognormal(0, 0.6, n_rows), y=np.digitize(latent, cuts))
    return rows.assign(psu=psu) if shared else rows


def _percent_rejected(design: Design, spread: float) -> pd.Series:
    with warnings.catch_warnings(action="ignore", category=UserWarning):
        tables = (_draw(design, seed, spread) for seed in range(N_SIMULATIONS))
        analyses = (infer("y ~ factor + x + arm", *design.words, data=each) for each in tables)
        p_values = pd.DataFrame([each.proportional_odds["p_value"] for each in analyses])
    return 100 * (p_values < 0.05).mean()


def rejections() -> Iterator[tuple[object, ...]]:
    """Give each design's percentages under a true model, and that of `arm` under a false one."""
    for design in _DESIGNS:
        power = _percent_rejected(design, design.spread)["arm"]
        yield design.name, *_percent_rejected(design, 1), design.spread, power
