"""`infer` beside R, how its cost grows, and how often its intervals hold the truth."""

import shutil
import subprocess
import sys
import tempfile
import time
import warnings
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

import numpy as np
import pandas as pd
from scipy.special import logit, ndtr

from ornc_bench import Analysis, infer
from scripts.bench.common import timed

R_SECONDS = 300  # after which R is stopped
N_SIMULATIONS = 2000
_SLOPES = pd.Series({"x": 0.8, "male": 0.5, "treated": -0.6})
_FIXED = f"y ~ {' + '.join(_SLOPES.index)}"
_MIXED, _CROSSED = f"{_FIXED} + (1 | patient)", f"{_FIXED} + (1 | patient) + (1 | rater)"
_SLOPED = f"{_FIXED} + (1 + x | patient)"
_ORM = "rms::orm({}, data = d, eps = 1e-6)"
_SURVEY = ["dataset.weight=weight", "dataset.group=psu", "dataset.strata=stratum"]
# A child's peak memory is never below its parent's, so a small process starts the command.
_MEASURE = """import resource, subprocess, sys
subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, check=True)
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)"""
_RACES = [
    ("no random term", _FIXED, 100_000, [], "clm({}, data = d)"),
    ("one intercept, 11 nodes", _MIXED, 2000, ["nodes=11"], "clmm({}, data = d, nAGQ = 11)"),
    ("one intercept, 11 nodes", _MIXED, 20_000, ["nodes=11"], "clmm({}, data = d, nAGQ = 11)"),
    ("one intercept, Laplace", _MIXED, 2000, ["nodes=1"], "clmm({}, data = d)"),
    ("one intercept, Laplace", _MIXED, 20_000, ["nodes=1"], "clmm({}, data = d)"),
    ("crossed intercepts", _CROSSED, 2000, [], "clmm({}, data = d)"),
    ("a random slope", _SLOPED, 2000, [], "clmm({}, data = d)"),
    ("2000 different values", _FIXED, 10_000, [], _ORM),
]


def _draw(n_rows: int, seed: int, formula: str, n_classes: int = 0) -> pd.DataFrame:
    """Draw rows by the formula. A patient has ten, and is treated in all or none.

    There are five classes, or else `n_classes` of equal size.
    """
    rng = np.random.default_rng(seed)
    patient, rater = np.arange(n_rows) // 10, rng.integers(30, size=n_rows)
    rows = pd.DataFrame({"x": rng.normal(size=n_rows), "male": rng.integers(2, size=n_rows)})
    rows = rows.assign(treated=patient % 2, patient=patient, rater=rater)
    hidden = rows[_SLOPES.index] @ _SLOPES + rng.logistic(size=n_rows)
    hidden += rng.normal(size=n_rows)[patient] * ("patient" in formula)
    hidden += rng.normal(0, 0.7, n_rows)[rater] * ("rater" in formula)
    hidden += rng.normal(0, 0.6, n_rows)[patient] * rows["x"] * ("x |" in formula)
    if n_classes:
        return rows.assign(y=pd.qcut(hidden, n_classes, labels=False))
    return rows.assign(y=np.searchsorted([-1.5, -0.4, 0.6, 1.8], hidden))


def _time_r(rows: pd.DataFrame, call: str) -> tuple[float, float]:
    """Return the median time and the log likelihood, which is NaN if time ran out."""
    code = f"""
        library(ordinal); d <- read.csv("rows.csv")
        for (name in c("y", "patient", "rater")) d[[name]] <- factor(d[[name]])
        invisible(loadNamespace("rms"))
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


def r_versions() -> str:
    """Name the versions of R and of the packages that are raced."""
    code = 'cat(sprintf("R %s, ordinal %s and rms %s", getRversion(), V("ordinal"), V("rms")))'
    return subprocess.check_output(["Rscript", "-e", f"V <- packageVersion; {code}"], text=True)


def races() -> Iterator[tuple[str, int, float, float, float, float]]:
    if not shutil.which("Rscript"):
        raise SystemExit("The part 'inference' needs R and its packages ordinal and rms.")
    for name, formula, n_rows, words, call in _RACES:
        rows = _draw(n_rows, 0, formula, 2000 * (call == _ORM))
        ours, analysis = timed(partial(_fit, formula, words, rows))
        theirs, log_likelihood = _time_r(rows, call.format(formula))
        yield name, n_rows, ours, theirs, theirs / ours, analysis.log_likelihood - log_likelihood


def _run_command(rows: pd.DataFrame, formula: str, words: list[str]) -> tuple[float, float]:
    """Return the seconds and the peak megabytes of the whole command, with its folder."""
    with tempfile.TemporaryDirectory() as folder:
        rows.to_csv(Path(folder, "rows.csv"), index=False)
        command = [sys.executable, "-m", "ornc_bench", "infer", formula, "dataset.path=rows.csv"]
        start = time.perf_counter()
        peak = subprocess.check_output(
            [sys.executable, "-c", _MEASURE, *command, *words], cwd=folder
        )
    return time.perf_counter() - start, int(peak) / 1024


def growths() -> Iterator[tuple[object, ...]]:
    """Give the whole command's time and memory on a table, and on one ten times as large."""
    contrasts, fixed = ["contrast=treated", "by=x"], partial(_draw, seed=0, formula=_FIXED)
    designs: list[tuple[str, str, list[str], Callable[[int], pd.DataFrame]]] = [
        ("contrasts: 50000 rows", f"{_FIXED} + treated:x", contrasts, lambda k: fixed(50_000 * k)),
        ("a slope: 1000 groups", _SLOPED, [], lambda k: _draw(10_000 * k, 0, _SLOPED)),
        ("a survey: 500 strata", _FIXED, _SURVEY, lambda k: _sample_strata(0, 500 * k)),
        ("20 imputations: 5000 rows", _FIXED, ["impute=20"], lambda k: _with_gaps(0, 5000 * k)),
        ("2000 values in 40000 rows", _FIXED, [], lambda k: fixed(40_000, n_classes=2000 * k)),
        ("2000 rows, all different", _FIXED, [], lambda k: fixed(2000 * k, n_classes=2000 * k)),
        ("an intercept: 50 classes", _MIXED, [], lambda k: _draw(2000, 0, _MIXED, 50 * k)),
    ]
    for name, formula, words, draw in designs:
        small, large = (_run_command(draw(k), formula, words) for k in (1, 10))
        yield name, small[0], large[0], large[0] / small[0], small[1], large[1], large[1] / small[1]


def _sample_strata(seed: int, n_strata: int = 20) -> pd.DataFrame:
    """Sample two clusters in each stratum. The strata differ in x, and so do their weights."""
    rng, people = np.random.default_rng([seed, 2]), _draw(100 * n_strata, seed, _FIXED)
    cluster = np.arange(len(people)) // 50
    x = people["x"] + np.linspace(-1, 1, n_strata)[cluster // 2]
    people = people.assign(x=x, stratum=cluster // 2, psu=cluster % 2)
    # A cluster's rows share a part of their noise, which is logistic for each row alone.
    normal = 0.3 * rng.normal(size=2 * n_strata)[cluster] + 0.91**0.5 * rng.normal(size=len(people))
    hidden = people[_SLOPES.index] @ _SLOPES + logit(ndtr(normal))
    people["y"] = np.searchsorted([-1.5, -0.4, 0.6, 1.8], hidden)
    chance = 0.2 + 0.1 * people["y"] + 0.2 * (people["stratum"] % 2)
    kept = people.assign(weight=1 / chance)[rng.random(len(people)) < chance]
    return kept.drop(columns=["patient", "rater"])


def _with_gaps(seed: int, n_rows: int = 400) -> pd.DataFrame:
    """Lose x mostly in the high classes of treated rows, and male mostly in the low classes."""
    rows, draws = _draw(n_rows, seed, _FIXED), np.random.default_rng([seed, 3]).random((2, n_rows))
    lost_x = draws[0] < np.where((rows["y"] > 2) & (rows["treated"] == 1), 0.6, 0.15)
    lost_male = draws[1] < np.where(rows["y"] < 2, 0.3, 0.05)
    return rows.assign(x=rows["x"].mask(lost_x), male=rows["male"].mask(lost_male))


def _sample_survey(seed: int) -> pd.DataFrame:
    """Sample high classes more often, so that only the weights can give the truth."""
    people = _draw(1500, seed, _FIXED)
    chance = 0.1 + 0.1 * people["y"] + 0.1 * people["male"]
    is_asked = np.random.default_rng([seed, 1]).random(len(people)) < chance
    return people.assign(weight=1 / chance)[is_asked]


def coverages() -> Iterator[tuple[object, ...]]:
    """Give the percentage of intervals that hold each slope."""
    population = _draw(2_000_000, N_SIMULATIONS, _MIXED)
    marginal = _fit(_FIXED, ["dataset.group=patient"], population).coefficients["estimate"]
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
        ("100 patients, a slope", _SLOPED, [], partial(_draw, 1000, formula=_SLOPED), _SLOPES),
        ("20 strata of two clusters", _FIXED, _SURVEY, _sample_strata, _SLOPES),
        ("400 rows with gaps, left out", _FIXED, [], _with_gaps, _SLOPES),
        ("400 rows with gaps, imputed", _FIXED, ["impute=20"], _with_gaps, _SLOPES),
        ("200 rows, all different", _FIXED, [], partial(plain, n_classes=200), _SLOPES),
    ]
    for name, formula, words, draw, truth in designs:
        # Among thousands of tables, a column that the design does not use looks like a cluster in
        # one or two, and infer would stop to ask.
        unused = [each for each in ("patient", "rater") if each not in f"{formula} {words}"]
        tables = (draw(seed).drop(columns=unused, errors="ignore") for seed in range(N_SIMULATIONS))
        fits = (_fit(formula, words, table).coefficients for table in tables)
        hits = sum((each["low"] <= truth) & (truth <= each["high"]) for each in fits)
        yield name, *(100 * np.asarray(hits) / N_SIMULATIONS)
