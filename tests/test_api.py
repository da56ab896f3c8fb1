"""`ornc_bench.run` as a notebook or another application calls it."""

import doctest
import inspect
import re
import subprocess
import sys
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from hydra import compose, initialize_config_dir
from sklearn.ensemble import RandomForestRegressor
from sklearn.linear_model import Ridge
from sklearn.model_selection import GridSearchCV

import ornc_bench

QUICK = ("protocol.trials=2", "jobs=1")
NOTEBOOK = """
import functools, sys, numpy as np, ornc_bench
from sklearn.base import BaseEstimator, ClassifierMixin

def answer():
    return ANSWER

class Constant(ClassifierMixin, BaseEstimator):
    def __init__(self, words=frozenset({"a", "b", "c"})):
        self.words = words
    def fit(self, X, y):
        self.classes_ = np.unique(y)
        return self
    def predict(self, X):
        return np.full(len(X), answer())

for ANSWER in map(int, sys.argv[1:]):
    words = ("dataset=machine_cpu", "protocol.trials=1", "jobs=1")
    print(ornc_bench.run(*words, estimators={"mine": Constant()}).predictions[0].predicted[0])
"""
ONE_SERVER = "from ornc_bench.runs.processes import FORK_SERVER as s; (h := s.hold()).__enter__()"


@pytest.fixture
def frame():
    rng, ranks = np.random.default_rng(0), np.arange(90) % 3
    grade = pd.Categorical.from_codes(ranks, ["low", "mid", "high"], ordered=True)
    kind = rng.choice(["u", "v"], 90)
    return pd.DataFrame({"grade": grade, "x": ranks + rng.normal(0, 0.3, 90), "kind": kind})


@pytest.mark.filterwarnings("error")
def test_a_frame_and_live_estimators_give_the_commands_numbers(frame, run, capsys):
    original, model = frame.copy(), Ridge()
    words = ("method=kdlor", "kernel=linear", "dataset.target=grade", *QUICK)
    results = ornc_bench.run(
        *words, "method.search.alpha=[1,1e6]", data=frame, estimators={"mine": model}
    )
    assert capsys.readouterr().out == ""
    assert [path.name for path in Path().iterdir()] == ["cache"]
    assert frame.equals(original)
    assert not hasattr(model, "coef_")
    assert results.trials["method"].tolist() == ["kdlor", "kdlor", "mine", "mine"]
    assert results.trials["method.alpha"].tolist()[2:] == [1, 1]
    answers = results.predictions[0]
    assert answers.true.tolist() == frame["grade"].iloc[answers.rows].tolist()

    frame.to_csv("same.csv", index=False)
    from_file = run(*words, "dataset=file", "dataset.path=same.csv", "dataset.order=[low,mid,high]")
    assert "0 fitted" in from_file.out


@pytest.mark.slow
def test_an_estimator_from_a_notebook_is_keyed_by_its_code_in_any_process():
    def answers(*arguments, code=NOTEBOOK):
        command = [sys.executable, "-c", ONE_SERVER + code, *arguments]
        output = subprocess.check_output(command, text=True)
        return output.split(), len(list(Path("cache").rglob("*.npz")))

    assert answers("3", "5", "3") == (["4", "6", "4"], 2)
    edited = NOTEBOOK.replace("answer())", "answer() + 1)")
    assert answers("5", code=f"\n\n{NOTEBOOK}{edited}") == (["6", "7"], 3)


class Lowest(Ridge):
    def predict(self, X):
        return np.zeros(len(X))


def test_an_estimator_from_a_module_that_workers_cannot_import_joins_an_experiment():
    words = ("experiment=rwlda_table3", "preprocess=none", "dataset.ordinal=true", *QUICK)
    words += ("dataset=rwlda_toy",)
    results = ornc_bench.run(*words, estimators={"lowest": Lowest()})
    assert [cell.method for cell in results.cells] == ["lda", "rw_lda", "lowest"]
    assert results.trials["mae"].tolist()[-2:] == [1, 1]


def test_a_live_estimators_parameters_beat_the_data_sets_defaults():
    estimators = {"mine": ornc_bench.KDLOR()}
    (cell,) = ornc_bench.run("dataset=boston", *QUICK, estimators=estimators).cells
    assert cell.thresholds == "optimal"


@pytest.mark.parametrize(
    ("words", "options", "expected"),
    [
        (["method=kdlr"], {}, "kdlor"),
        (["--cfg", "job"], {}, "key=value"),
        ([["method=lda"]], {}, "as text"),
        (["dataset=bank"], {}, "unavailable"),
        ([], {"data": np.eye(3)}, "DataFrame"),
        (["dataset=boston"], {"data": pd.DataFrame()}, "no data set of this run"),
        (["dataset.path=x.csv"], {"data": pd.DataFrame()}, "not both"),
        ([], {"data": pd.DataFrame()}, "empty"),
        ([], {"estimators": RandomForestRegressor()}, "a name"),
        ([], {"estimators": {"mine": Ridge}}, "instance"),
    ],
)
def test_bad_input_raises(words, options, expected, capfd):
    with pytest.raises(ValueError, match=expected):
        ornc_bench.run(*words, **options)
    assert capfd.readouterr() == ("", "")


def test_a_failed_trial_is_a_warning():
    with pytest.warns(UserWarning, match="Failed in 2 trials of mine"):
        results = ornc_bench.run("dataset=boston", *QUICK, estimators={"mine": Ridge(alpha=-1)})
    assert results.score().isna().all()


def test_it_leaves_another_hydra_application_and_the_import_path_as_they_were(checkout, tmp_path):
    Path("app.yaml").write_text("size: 3")
    path, words = list(sys.path), ("method=rounded_ridge", "dataset=boston", *QUICK, "out=out")
    with initialize_config_dir(str(tmp_path), version_base="1.2"):
        results = ornc_bench.run("--config-dir", str(checkout / "examples"), *words)
        assert compose("app").size == 3
    assert results.trials["mae"].max() < 1.2
    assert Path("out/report.html").exists()
    assert sys.path == path
    assert "rounded_ridge" not in sys.modules


@pytest.mark.parametrize("name", ornc_bench.__all__)
def test_every_export_is_documented_and_its_example_runs(name):
    export = getattr(ornc_bench, name)
    text = inspect.getdoc(export)
    if name not in ("Results", "Model", "Analysis"):  # which a user never makes
        undocumented = [p for p in inspect.signature(export).parameters if f"{p} : " not in text]
        assert undocumented == []
    if inspect.isclass(export):
        assert "\nAttributes\n---" in text
        assert "\nReferences\n---" in text
    example = doctest.DocTestParser().get_doctest(text, {}, name, None, 0)
    outcome = doctest.DocTestRunner().run(example)
    assert outcome.failed == 0
    assert outcome.attempted or name.startswith("load_")


@pytest.mark.slow
def test_the_manuals_python_examples_run(checkout):
    blocks = re.findall(r"```python\n(.*?)```", (checkout / "docs/python.md").read_text(), re.S)
    names = {}
    exec("\n".join(blocks), names)
    assert names["both"].table().filter(like="mean").columns.tolist() == [
        "SVOR-IMC mean",
        "KDLOR mean",
    ]
    assert names["mine"].trials["mae"].max() < 1
    assert names["search"].best_score_ > -0.1


def test_our_search_as_a_method_is_treated_as_scikit_learns():
    grid = {"alpha": [1, 10]}
    searches = {
        kind.__name__: kind(Ridge(), grid) for kind in (GridSearchCV, ornc_bench.StagedSearchCV)
    }
    maes = ornc_bench.run("dataset=boston", *QUICK, estimators=searches).trials["mae"].tolist()
    assert maes[:2] == maes[2:]
