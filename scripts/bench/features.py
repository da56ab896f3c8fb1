"""Time every feature through the command and through Python, as its table grows in each way."""

import subprocess
import sys
import tempfile
import time
import warnings
from collections.abc import Callable, Iterator, Sequence
from contextlib import chdir, redirect_stderr
from functools import partial
from io import StringIO
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pandas as pd

import ornc_bench

_TABLE = "dataset.path=table.csv"
_OWN_FILE = ("dataset=file", _TABLE, "dataset.target=y", "dataset.group=person")
_PLAIN = (*_OWN_FILE, "dataset.drop=[note]")
_WORDS = [first + second for first in ("ka", "lo", "mi", "nu", "pe") for second in "bdfgkmnrst"]


class Shape(NamedTuple):
    """The size of a made-up table. Each field is a way in which it can grow."""

    rows: int = 1000
    columns: int = 4
    classes: int = 4
    levels: int = 5
    groups: int = 100

    def describe(self) -> str:
        return ", ".join(f"{count} {name}" for name, count in self._asdict().items())


class Feature(NamedTuple):
    """A command's words, the same work in Python if there is such, and the ways to grow its table.

    In the words, NUMBERS stands for the sum of the numeric columns' names.
    """

    name: str
    words: Sequence[str]
    in_python: Callable[[Sequence[str]], object] | None
    growths: Sequence[str]


def draw_table(shape: Shape) -> pd.DataFrame:
    """Draw people's rows with numbers, a category, a text and a survey's design."""
    rng, count = np.random.default_rng(0), shape.rows
    table = pd.DataFrame(rng.normal(size=(count, shape.columns)).round(3)).add_prefix("x")
    person, site = rng.integers(shape.groups, size=count), rng.integers(shape.levels, size=count)
    hidden = table @ (1 / np.arange(1, shape.columns + 1)) + 0.5 * table["x0"] * table["x1"]
    hidden += rng.normal(size=shape.groups)[person] + rng.normal(0, 0.5, shape.levels)[site]
    return table.assign(
        x3=table["x3"].mask(rng.random(count) < 0.08),
        site=[f"site {_WORDS[each]}" for each in site],
        arm=rng.choice(["control", "drug"], count),
        note=[" ".join(rng.choice(_WORDS, 8)) for _ in range(count)],
        person=person,
        y=pd.qcut(hidden + rng.logistic(size=count), shape.classes, labels=False),
    )


def _run(words: Sequence[str]) -> object:
    return str(ornc_bench.run(*words))


def _fit(words: Sequence[str]) -> object:
    return ornc_bench.fit(*words[1:])


def _infer(words: Sequence[str]) -> object:
    return str(ornc_bench.infer(*words[1:]))


def _classify(_: Sequence[str]) -> object:
    table = pd.read_csv("table.csv").drop(columns="note")
    y, people = table.pop("y"), table.pop("person")
    return ornc_bench.TableClassifier("auto").fit(table, y, groups=people)


def _apply(method: str, _: Sequence[str]) -> object:
    return getattr(ornc_bench.load_model("model"), method)(pd.read_csv("table.csv"))


def _list_features() -> list[Feature]:
    every, tall = Shape._fields, ["rows"]
    run, auto = [*_PLAIN, "protocol.trials=2"], ["fit", "method=auto", *_PLAIN]
    studied = ["protocol.repeats=2", "protocol.label_noise=0,0.2", "protocol.budget=8"]
    predict, fixed = ["predict", "model", "table.csv"], "y ~ NUMBERS + site + arm"
    clustered = [_TABLE, "dataset.group=person"]
    contrasts = [f"{fixed} + arm:site", *clustered, "contrast=arm", "by=site"]
    survey = [fixed, *clustered, "dataset.strata=arm", "subset=x0 > -1"]
    return [
        Feature("run of pom and svor_imc", ["method=pom,svor_imc", *run], _run, every),
        Feature("repeats, noise and a budget", ["method=kdlor", *run, *studied], _run, tall),
        Feature("export", ["export", "run", "metric=mae,macro_f1"], None, tall),
        Feature("export of a bundle", ["export", "run", "bundle=true"], None, tall),
        Feature("fit of pom, with text", ["fit", "method=pom", *_OWN_FILE], _fit, every),
        Feature("fit, with mistakes", ["fit", "method=pom", *_PLAIN, "mistakes=m"], _fit, tall),
        Feature("fit of auto", auto, _fit, every),
        Feature("TableClassifier", [], _classify, every),
        Feature("predict", predict, partial(_apply, "predict"), every[:3]),
        Feature("explain", [*predict, "explain=3"], partial(_apply, "explain"), every[:4]),
        Feature("subgroups", [*predict, "by=site", "against=model"], None, every),
        Feature("ranges by class", [*predict, "coverage_by_class=true"], None, every[:3:2]),
        Feature("infer, clustered", ["infer", fixed, *clustered], _infer, every),
        Feature("contrasts", ["infer", *contrasts], _infer, ["rows", "classes"]),
        Feature("a random slope", ["infer", f"{fixed} + (x0 | person)", _TABLE], _infer, every),
        Feature("a survey", ["infer", *survey], _infer, ["rows", "groups"]),
        Feature("imputation", ["infer", fixed, *clustered, "impute=10"], _infer, every[:4]),
    ]


def _call_command(*words: str) -> None:
    done = subprocess.run([sys.executable, "-m", "ornc_bench", *words], capture_output=True)
    if done.returncode:
        raise SystemExit(f"ornc-bench {' '.join(words)} failed: {done.stderr.decode()}")


def _seconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    with warnings.catch_warnings(action="ignore"), redirect_stderr(StringIO()):
        work()
    return time.perf_counter() - start


def _time(feature: Feature, shape: Shape) -> tuple[float, float]:
    """Return the seconds of the command and of Python, in the folder of a table of this shape.

    A fit of auto leaves the model that `predict` takes, and the first run the folder for `export`.
    """
    numbers = " + ".join(f"x{place}" for place in range(shape.columns))
    words = [word.replace("NUMBERS", numbers) for word in feature.words]
    first = words[0] if words else ""
    with tempfile.TemporaryDirectory() as scratch:
        out = {"fit of auto": "model", "run of pom and svor_imc": "run"}.get(feature.name)
        out = out or f"{scratch}/out{'.csv' * (first == 'predict')}"
        stores = [[f"cache_dir={scratch}/{n}"] * (first == "fit" or "=" in first) for n in "ab"]
        command = partial(_call_command, *words, *stores[0], f"out={out}")
        by_command = _seconds(command) if words else np.nan
        if feature.in_python is None:
            return by_command, np.nan
        return by_command, _seconds(partial(feature.in_python, [*words, *stores[1]]))


def timings() -> Iterator[tuple[str, str, float, float]]:
    """Yield each feature's name, the way in which its table has grown, and its two times."""
    for name in ("run", "fit", "infer", "load_model", "TableClassifier"):
        getattr(ornc_bench, name)  # which imports it
    small = Shape()
    shapes = {"": small} | {k: small._replace(**{k: 10 * n}) for k, n in small._asdict().items()}
    with tempfile.TemporaryDirectory() as folder:
        for growth, shape in shapes.items():
            Path(folder, f"table_{growth}").mkdir()
            draw_table(shape).to_csv(Path(folder, f"table_{growth}", "table.csv"), index=False)
        for feature in _list_features():
            for growth in ("", *feature.growths):
                with chdir(Path(folder, f"table_{growth}")):
                    yield feature.name, growth, *_time(feature, shapes[growth])
