"""What `export` can choose: metrics, the layout, a part of a run, and several runs."""

import re
import shutil
from pathlib import Path

import pandas as pd
import pytest

WORDS = ("dataset=machine_cpu,boston", "kernel=linear", "protocol.trials=2", "protocol.cv=2")


def test_metrics_stand_side_by_side_and_time_is_told_apart(run):
    trials = run("method=kdlor,median", *WORDS, "metric=mae,qwk").trials
    own = trials.query("dataset == 'machine_cpu' and method == 'kdlor'")
    row = pd.read_csv("out/metrics.csv").iloc[0]
    assert row[["mae mean", "qwk mean"]].tolist() == pytest.approx(
        own[["mae", "qwk"]].mean().tolist(), abs=1e-5
    )
    assert "MAE in ranks and quadratic weighted kappa" in Path("out/metrics.md").read_text()
    tuning, total = trials.query("method == 'kdlor'")[["tune_seconds", "fit_seconds"]].mean()
    times = pd.read_csv("out/runtime.csv", index_col="Method").loc["KDLOR"]
    assert times.tolist() == pytest.approx([tuning, total - tuning, total], abs=1e-4)


def test_a_part_in_a_chosen_order_and_layout(run, cli, refused):
    run("method=kdlor,svor_imc,median", *WORDS)
    whole = pd.read_csv("out/table.csv", index_col="dataset")
    order = "method=median,KDLOR", "dataset=boston,machine_cpu"
    assert cli("export", "out", *order, "out=part").status == 0
    part = pd.read_csv("part/table.csv", index_col="dataset")
    assert part.index.tolist() == ["Boston", "MachineCPU"]
    assert part.filter(like="mean").columns.tolist() == ["median mean", "KDLOR mean"]
    pd.testing.assert_frame_equal(part, whole.loc[part.index, part.columns])
    assert cli("export", "out", "layout=rows", "out=turned").status == 0
    assert Path("turned/table.md").read_text().startswith("| Method | MachineCPU | Boston |")
    assert "Did you mean 'svor_imc'" in refused("export", "out", "method=svor_imk")
    assert "rows" in refused("export", "out", "layout=row")
    assert "no longer of its own trials.csv" in cli("export", "out", "method=kdlor").out


def test_merged_runs_give_the_table_of_one_run(run, cli, refused):
    run("method=kdlor,svor_imc,median", *WORDS)
    run("method=kdlor", *WORDS, out="a")
    run("method=svor_imc,median,kdlor", *WORDS, out="b")
    assert "add out=DIR" in refused("export", "a", "b")
    assert cli("export", "a", "b", "latex_prefix=out", "out=both").status == 0
    for name in ("table.tex", "table.csv", "ranks.csv", "setup_data.csv"):
        assert Path("both", name).read_text() == Path("out", name).read_text()


@pytest.mark.parametrize("change", ["seed=1", "dataset.bins=4"])
def test_trials_on_other_splits_are_not_paired(run, refused, change):
    run("method=kdlor", *WORDS, out="a")
    run("method=median", *WORDS, change, out="b")
    assert "cannot be paired" in refused("export", "a", "b", "out=both")
    assert not Path("both").exists()


def test_a_format_1_folder_merges_with_a_new_one(run, cli, refused, checkout):
    shutil.copytree(checkout / "tests/release/stored/run", "old")
    before = pd.read_csv("old/table.csv")
    words = "method=pom", "method.alpha=1", *WORDS
    run(*words, out="new")
    assert cli("export", "old", "new", "out=both").status == 0
    after = pd.read_csv("both/table.csv")
    pd.testing.assert_frame_equal(after[before.columns], before)
    assert after["POM mean"].notna().sum() >= 2
    assert "format 1 has only the total" in Path("both/runtime.md").read_text()
    run(*words, "seed=7", out="other")
    assert "cannot be paired" in refused("export", "old", "other", "out=mixed")


def test_runs_of_different_length_are_compared_on_the_trials_that_both_have(run, cli):
    run("method=kdlor", *WORDS, "protocol.trials=3", "control=kdlor", out="a")
    run("method=kdlor", "method.label=Same", *WORDS, out="b")
    assert "Only those that all" in cli("export", "a", "b", "control=none", "out=both").out
    table = pd.read_csv("both/table.csv")
    assert table["KDLOR mean"].equals(table["Same mean"])
    assert not Path("both/control.csv").exists()


def test_no_two_folders_share_a_label_unless_asked(run, cli):
    run("experiment=orncp_table2", "method=median", *WORDS, out="wine/out")
    for out in ("cars/out", "酒", "车", "../elsewhere/out"):
        assert cli("export", "wine/out", f"out={out}").status == 0
    files = [*Path().rglob("*.tex"), *Path("../elsewhere").rglob("*.tex")]
    labels = [label for file in files for label in re.findall(r"label\{(.*)\}", file.read_text())]
    assert {"tab:wine:out:table", "tab:cars:out:table"} < set(labels)
    assert len(set(labels)) == len(labels)


def test_a_caption_says_when_the_methods_have_different_kernels(run, cli):
    words = "dataset=machine_cpu", "protocol.trials=1"
    run("method=kdlor,lda,rankboost,median", "method.n_rounds=2", *words)
    mixed = "kernels are mixed (RBF for KDLOR; linear for LDA)"
    for name in ("table.tex", "runtime.md"):
        assert mixed in Path("out", name).read_text()
    assert cli("export", "out", "method=kdlor,median", "out=alike").status == 0
    assert "mixed" not in Path("alike/table.tex").read_text()
