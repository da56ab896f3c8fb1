"""Each command's own help, and one whole run of each with nothing replaced.

The other tests switch off figures, the early start and the shuffles, to be quick. These run the
command as users do, in a process of its own.
"""

import re
import shutil
import subprocess
import sys
from dataclasses import fields
from pathlib import Path

import pandas as pd
import pytest
from PIL import Image

from ornc_bench.cli import main
from ornc_bench.commands import export, predict
from ornc_bench.commands.help_texts import OF_COMMAND
from ornc_bench.inference.request import Request

KEYS = {
    "predict": predict._DEFAULTS,
    "export": [*export._KEYS, *export._SUBSETS],
    "infer": [each.name for each in fields(Request)[4:]],
    "fit": ["method", "dataset.path", "keep_data", "out"],
}


@pytest.mark.parametrize("command", OF_COMMAND)
@pytest.mark.parametrize("before", [[], ["-cd", "fit"]])
def test_each_command_has_its_own_help_with_its_keys_and_two_examples(capsys, command, before):
    with pytest.raises(SystemExit, match="0"):
        main([*before, command, "--help"])
    text = capsys.readouterr().out
    assert text.startswith(f"usage: ornc-bench {command} ")
    assert len(re.findall(rf"^  ornc-bench {command}\b", text, re.M)) == 2
    assert [key for key in KEYS.get(command, ()) if key not in text] == []


@pytest.mark.parametrize(
    ("word", "advice"),
    [("hydra/sweeper=optuna", "method.search"), ("hydra/launcher=joblib", "scheduler")],
)
def test_hydras_plugins_point_to_our_keys(refused, word, advice):
    assert advice in refused(word)


@pytest.mark.parametrize(
    ("term", "advice"),
    [
        ("relevel(arm, ref='placebo')", "reference={column:level}"),
        ("C(arm, Treatment('placebo'))", "reference={column:level}"),
        ("rcs(age, 4)", "ns(x, df=3)"),
    ],
)
def test_functions_of_r_and_patsy_point_to_ours(refused, checkout, term, advice):
    path = checkout / "datasets/pain_trial.csv"
    assert advice in refused("infer", f"pain ~ {term}", f"dataset.path={path}")


def shipped(*words):
    done = subprocess.run(
        [sys.executable, "-m", "ornc_bench", *map(str, words)], capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr
    return done.stdout


def assert_is_drawn(path):
    assert len(Image.open(path).convert("L").getcolors()) > 20


def test_a_run_and_its_export_as_shipped():
    said = shipped(
        "method=pom,kdlor", "kernel=linear", "dataset=boston", "protocol.trials=2", "out=a"
    )
    assert "Trials: 4 fitted" in said
    shipped("export", "a", "metric=qwk", "out=b")
    assert pd.read_csv("b/table.csv").filter(like="mean").min(axis=None) > 0.7
    for folder in "ab":
        assert_is_drawn(f"{folder}/scores.png")


def test_fit_and_predict_as_shipped(checkout, monkeypatch):
    monkeypatch.setenv("TQDM_DISABLE", "1")  # as in many logs, where it must make no difference
    table = checkout / "datasets/boston.csv"
    shipped("fit", "method=pom", "dataset=file", f"dataset.path={table}", "dataset.bins=4", "out=m")
    assert Path("m/report.html").read_text().count("data:image/png") == 3
    shipped("predict", "m", table, "explain=1", "out=p.csv")
    assert pd.read_csv("p.csv")["reason_1"].str.split().str[0].mode()[0] == "LSTAT"


def test_infer_as_shipped(checkout):
    words = (
        f"dataset.path={checkout}/datasets/pain_trial.csv",
        "dataset.order=[none,mild,moderate,severe]",
    )
    assert "681 rows used" in shipped("infer", "pain ~ arm + week + (1 | patient)", *words, "out=a")
    for figure in ("forest", "effects"):
        assert_is_drawn(f"a/{figure}.png")


def test_list_download_and_verdicts_as_shipped(checkout):
    assert "qp_orncp" in shipped("list")
    assert "abalone" in shipped("download", "abalone")
    shutil.copytree(checkout / "results/orncp_table1", "results/orncp_table1")
    shipped("verdicts", "results")
    assert "Table 1" in Path("results/README.md").read_text()
