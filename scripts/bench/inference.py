"""`infer` beside R's ordinal, and how often its intervals hold the truth."""

import shutil
import subprocess
import tempfile
import warnings
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

import numpy as np
import pandas as pd

from ornc_bench import Analysis, infer
from scripts.bench.common import timed

R_SECONDS = 300  # after which R is stopped
N_SIMULATIONS = 2000
_SLOPES = pd.Series({"x": 0.8, "male": 0.5, "treated": -0.6})
_FIXED = f"y ~ {' + '.join(_SLOPES.index)}"
_MIXED, _CROSSED = f"{_FIXED} + (1 | patient)", f"{_FIXED} + (1 | patient) + (1 | rater)"
_RACES = [
    ("no random term", _FIXED, 100_000, [], "clm({}, data = d)"),
    ("one intercept, 11 nodes", _MIXED, 2000, ["nodes=11"], "clmm({}, data = d, nAGQ = 11)"),
    ("one intercept, 11 nodes", _MIXED, 20_000, ["nodes=11"], "clmm({}, data = d, nAGQ = 11)"),
    ("one intercept, Laplace", _MIXED, 2000, ["nodes=1"], "clmm({}, data = d)"),
    ("one intercept, Laplace", _MIXED, 20_000, ["nodes=1"], "clmm({}, data = d)"),
    ("crossed intercepts", _CROSSED, 2000, [], "clmm({}, data = d)"),
]


def _draw(n_rows: int, seed: int, formula: str) -> pd.DataFrame:
    """Draw five classes by the formula. A patient has ten rows, and is treated in all or none."""
    rng = np.random.default_rng(seed)
    patient, rater = np.arange(n_rows) // 10, rng.integers(30, size=n_rows)
    rows = pd.DataFrame({"x": rng.normal(size=n_rows), "male": rng.integers(2, size=n_rows)})
    rows = rows.assign(treated=patient % 2, patient=patient, rater=rater)
    hidden = rows[_SLOPES.index] @ _SLOPES + rng.logistic(size=n_rows)
    hidden += rng.normal(size=n_rows)[patient] * ("patient" in formula)
    hidden += rng.normal(0, 0.7, n_rows)[rater] * ("rater" in formula)
    return rows.assign(y=np.searchsorted([-1.5, -0.4, 0.6, 1.8], hidden))


def _time_r(rows: pd.DataFrame, call: str) -> tuple[float, float]:
    """Return the median time and the log likelihood, which is NaN if time ran out."""
    code = f"""
        library(ordinal); d <- read.csv("rows.csv")
        for (name in c("y", "patient", "rater")) d[[name]] <- factor(d[[name]])
        times <- c()
        while (sum(times) < 10 && length(times) < 5) times <- c(times, system.time(m <- {call})[3])
        cat(median(times), sprintf("%.8f", logLik(m)))"""
    with tempfile.TemporaryDirectory() as folder:
        rows.to_csv(Path(folder, "rows.csv"), index=False)
        try:
            said = subprocess.check_output(["Rscript", "-e", code], cwd=folder, timeout=R_SECONDS)
        except subprocess.TimeoutExpired:
            return R_SECONDS, np.nan
    seconds, log_likelihood = map(float, said.split())
    return seconds, log_likelihood


def _fit(formula: str, words: list[str], rows: pd.DataFrame) -> Analysis:
    with warnings.catch_warnings(action="ignore", category=UserWarning):
        analysis = infer(formula, *words, data=rows)
    assert len(analysis.coefficients)
    return analysis


def races() -> Iterator[tuple[str, int, float, float, float, float]]:
    if not shutil.which("Rscript"):
        raise SystemExit("The part 'inference' needs R and its package ordinal.")
    for name, formula, n_rows, words, call in _RACES:
        rows = _draw(n_rows, 0, formula)
        ours, analysis = timed(partial(_fit, formula, words, rows))
        theirs, log_likelihood = _time_r(rows, call.format(formula))
        yield name, n_rows, ours, theirs, theirs / ours, analysis.log_likelihood - log_likelihood


def _sample_survey(seed: int) -> pd.DataFrame:
    """Sample high classes more often, so that only the weights can give the truth."""
    people = _draw(1500, seed, _FIXED)
    chance = 0.1 + 0.1 * people["y"] + 0.1 * people["male"]
    is_asked = np.random.default_rng([seed, 1]).random(len(people)) < chance
    return people.assign(weight=1 / chance)[is_asked]


def coverages() -> Iterator[tuple[object, ...]]:
    """Give the percentage of intervals that hold each slope."""
    marginal = _fit(_FIXED, [], _draw(2_000_000, N_SIMULATIONS, _MIXED)).coefficients["estimate"]
    plain, mixed = partial(_draw, 200, formula=_FIXED), partial(_draw, 600, formula=_MIXED)
    few = partial(_draw, 100, formula=_MIXED)
    designs: list[tuple[str, str, list[str], Callable[[int], pd.DataFrame], pd.Series]] = [
        ("200 rows", _FIXED, [], plain, _SLOPES),
        ("200 rows, by profile", _FIXED, ["intervals=profile"], plain, _SLOPES),
        ("60 patients, an intercept", _MIXED, [], mixed, _SLOPES),
        ("60 patients and 30 raters", _CROSSED, [], partial(mixed, formula=_CROSSED), _SLOPES),
        ("60 patients, clustered", _FIXED, ["dataset.group=patient"], mixed, marginal),
        ("10 patients, clustered", _FIXED, ["dataset.group=patient"], few, marginal),
        ("about 500 rows, weighted", _FIXED, ["dataset.weight=weight"], _sample_survey, _SLOPES),
    ]
    for name, formula, words, draw, truth in designs:
        fits = (_fit(formula, words, draw(seed)).coefficients for seed in range(N_SIMULATIONS))
        hits = sum((each["low"] <= truth) & (truth <= each["high"]) for each in fits)
        yield name, *(100 * np.asarray(hits) / N_SIMULATIONS)
