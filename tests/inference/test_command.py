"""The command, and the analysis folder."""

import shlex
import subprocess
from pathlib import Path

import pandas as pd
import pytest
import yaml

from ornc_bench import infer


@pytest.fixture
def no_figures(monkeypatch):
    monkeypatch.setattr("ornc_bench.report.analysis.folder.draw_analysis", lambda answers: [])


def read_all(folder):
    files = (path for path in Path(folder).iterdir() if path.suffix not in (".pdf", ".png"))
    return "".join(path.read_text() for path in files)


def test_the_folder_has_every_answer_and_no_rows(cli, make_trial):
    rows = make_trial(100, patient_sd=1.5)
    rows.to_csv("trial.csv", index=False)
    rows.drop(columns="y").to_csv("all.csv", index=False)
    words = "dataset.path=trial.csv", "at=all.csv", "compare=y ~ x"
    result = cli("infer", formula := "y ~ x + sex + (1 | patient)", *words, "out=analysis")
    found = infer(formula, *words)
    assert (result.status, result.err) == (0, "")
    assert result.out.startswith(str(found))
    for name in ("coefficients", "thresholds", "variances", "term_tests", "proportional_odds"):
        saved = pd.read_csv(f"analysis/{name}.csv", index_col=0)
        pd.testing.assert_frame_equal(saved, getattr(found, name))
    for name in ("marginal_effects", "probabilities", "comparison"):
        pd.testing.assert_frame_equal(pd.read_csv(f"analysis/{name}.csv"), getattr(found, name))
    facts = yaml.safe_load(Path("analysis/analysis.yaml").read_text())
    assert (facts["format"], facts["log_likelihood"]) == (1, found.log_likelihood)
    assert Path("analysis/report.html").read_text().count("<img") == 3
    assert {path.stem for path in Path("analysis").glob("*.pdf")} == {
        "forest",
        "effects",
        "residuals",
    }
    assert not [
        cell for cell in [*rows["x"].astype(str), ",p1"] if cell[:9] in read_all("analysis")
    ]


@pytest.mark.usefixtures("no_figures")
def test_the_command_that_relaxes_a_term_runs_as_it_is_printed(cli, make_trial):
    rows = make_trial(600, spread=1).rename(columns={"sex": "sex, at (birth)"})
    rows.to_csv("my trial.csv", index=False)
    formula = "y ~ x + arm + `sex, at (birth)`"
    first = cli("infer", formula, "dataset.path=my trial.csv", "nominal=[arm]", "out=first").out
    advice, command = first.partition("The test of proportional odds fails")[2].splitlines()[:2]
    assert advice.startswith(" for sex, at (birth).")
    second = cli(*shlex.split(command)[1:])
    assert "arm[b] at 1|2" in second.out
    assert "sex, at (birth)[m] at 3|4" in second.out
    assert "fails" not in second.out
    assert len(list(Path("results/analyses").iterdir())) == 1


@pytest.mark.usefixtures("no_figures")
@pytest.mark.parametrize("target", [2, None])
def test_a_few_given_rows_are_repeated_unless_they_have_a_target(target, make_trial):
    pd.DataFrame({"y": [target], "class": [0.1234]}).to_csv("rows.csv", index=False)
    infer("y ~ class", "at=rows.csv", "out=out", data=make_trial().rename(columns={"x": "class"}))
    assert ("0.1234" in read_all("out")) == (target is None)
    assert pd.read_csv("out/probabilities.csv")["class"].tolist() == [1, 2, 3, 4]


def test_a_users_text_stays_text(make_trial, needs):
    needs("pdflatex")
    rows = make_trial(120).rename(columns={"x": "=1+1", "age": "day"})
    rows["arm"] = rows["arm"].map({"a": "$5 & {up}", "b": "<script>", "c": r"\input_%|"})
    rows["day"] = pd.Timestamp("2024-01-01") + pd.to_timedelta(rows["day"].round(), "D")
    rows[["=1+1", "arm", "day"]].head(3).to_csv("rows.csv", index=False)
    infer("y ~ `=1+1` + arm + day", "at=rows.csv", "out=out", data=rows)
    assert "<script>" not in Path("out/report.html").read_text()
    assert pd.read_csv("out/coefficients.csv")["term"][0] == "'=1+1"
    assert f"day = {rows['day'][0]:%Y-%m-%d}" in Path("out/probabilities.md").read_text()
    parts = "".join(rf"\input{{{p}}}" for p in Path("out").glob("*.tex") if "tabular" not in p.name)
    start = r"\documentclass{article}\usepackage{booktabs,graphicx}\begin{document}"
    Path("main.tex").write_text(rf"{start}{parts}\end{{document}}")
    log = subprocess.run(["pdflatex", "-halt-on-error", "main"], capture_output=True, text=True)
    assert log.returncode == 0, log.stdout
    assert "Overfull" not in log.stdout


@pytest.mark.usefixtures("no_figures")
def test_it_replaces_only_an_earlier_analysis(cli, refused, run, make_trial):
    make_trial(80, patient_sd=2).to_csv("trial.csv", index=False)
    words = "infer", "y ~ x", "dataset.path=trial.csv"
    cli("infer", "y ~ x + (1 | patient)", "dataset.path=trial.csv", "out=mine")
    Path("mine/notes.txt").write_text("mine")
    assert "Replaced the earlier analysis" in cli(*words, "out=mine").out
    assert Path("mine/notes.txt").exists()
    assert not Path("mine/variances.csv").exists()
    Path("mine/.written").unlink()  # as in a copy that has lost its hidden files
    assert cli(*words, "out=mine").status == 0
    assert "holds an analysis" in refused("method=median", "dataset=boston", "out=mine")
    run("method=median", "dataset=boston", "protocol.trials=1", out="ran")
    assert "holds a run" in refused(*words, "out=ran")
    Path("other").mkdir()
    Path("other/coefficients.csv").write_text("mine")
    assert "did not write" in cli(*words, "out=other").err
    assert read_all("other") == "mine"


def test_a_refusal_prints_no_number_and_writes_nothing(cli, refused, make_trial):
    make_trial(80).to_csv("trial.csv", index=False)
    assert "Usage" in refused("infer", "y", "~", "x", "dataset.path=trial.csv")
    for words in (["y ~ xx"], ["y ~ x", "at=absent.csv"]):
        result = cli("infer", *words, "dataset.path=trial.csv", "out=out")
        assert (result.status, result.out) == (2, "")
    assert not Path("out").exists()
