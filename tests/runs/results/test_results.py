import os
import pickle
import shutil
from dataclasses import replace
from pathlib import Path

import numpy as np
import pandas as pd
import psutil
import pytest
from sklearn.linear_model import Ridge

import ornc_bench

STORED = Path(__file__).parents[2] / "release/stored/run"
WORDS = ("dataset=machine_cpu,boston", "kernel=linear", "protocol.trials=2", "jobs=1")


@pytest.fixture(scope="module")
def cache(tmp_path_factory):
    return f"cache_dir={tmp_path_factory.mktemp('store')}"


@pytest.fixture
def results(cache):
    return ornc_bench.run("method=kdlor,median", *WORDS, cache)


def test_saved_results_come_back_equal_and_hold_no_file_open(results):
    probabilities = np.random.default_rng(0).dirichlet(np.ones(10), 59)
    first = replace(results.predictions[0], probabilities=probabilities)
    results = replace(results, predictions={**results.predictions, 0: first})
    results.save("out")
    loaded = ornc_bench.load_results("out")
    assert loaded.cells == results.cells
    assert [cell.id for cell in loaded.cells] == [cell.id for cell in results.cells]
    assert len({cell.id for cell in loaded.cells}) == 4
    for name in ("trials", "search"):
        pd.testing.assert_frame_equal(getattr(loaded, name), getattr(results, name))
    pd.testing.assert_frame_equal(loaded.table("amae"), results.table("amae"))
    pd.testing.assert_frame_equal(loaded.table(), pd.read_csv("out/table.csv"))
    assert (loaded.predictions[0].probabilities == probabilities).all()
    assert not [file for file in psutil.Process().open_files() if file.path.endswith(".npz")]
    assert pickle.loads(pickle.dumps(loaded)).score("qwk").equals(results.score("qwk"))


def test_the_search_results_hold_the_chosen_candidate(results):
    best = results.search.loc[results.search.groupby("id")["score"].idxmin()].set_index("id")
    chosen = results.search.merge(results.trials[["id", "method.ridge"]]).set_index("id")
    sizes = results.search.groupby("id").size().tolist()
    assert sizes[:2] == [6, 6]
    assert set(sizes[2:]) <= {2, 3, 4, 5}  # the second set is large enough for halving
    assert chosen["score"].tolist() == pytest.approx(best["score"].tolist())
    assert chosen["score"].between(0.7, 1.6).all()


def test_select_keeps_ids_predictions_and_the_asked_order(results):
    part = results.select(method=["median", "KDLOR"], dataset="boston")
    assert [cell.id for cell in part.cells] == [results.cells[i].id for i in (3, 2)]
    assert part.score("amae").tolist() == results.score("amae")[[6, 7, 4, 5]].tolist()
    assert part.search["id"].unique().tolist() == [2, 3]
    with pytest.raises(ValueError, match="Did you mean 'kdlor'"):
        results.select(method="kdlr")


def test_a_format_1_run_merges_with_a_new_one_and_saves_as_format_3(cache):
    old = ornc_bench.load_results(STORED).select(kernel="linear")
    merged = old.merge(ornc_bench.run("method=or_m2m", *WORDS, cache), old)
    merged.save("both")
    table = ornc_bench.load_results("both").table("mmae")
    assert table.filter(like="trials").to_numpy().tolist() == [[2] * 4] * 2
    assert table["SVOR-IMC mean"].equals(old.table("mmae")["SVOR-IMC mean"])
    assert Path("both/config.yaml").read_text().startswith("format: 3")


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        (["method=nmc", "seed=1"], "splits"),
        (["method=nmc", "dataset.bins=9"], "data or splits"),
        (["method=kdlor", "method.ridge=1"], "different settings"),
    ],
)
def test_merging_refuses_what_cannot_be_paired(results, cache, words, expected):
    with pytest.raises(ValueError, match=expected):
        results.merge(ornc_bench.run(*WORDS, *words, cache))


def test_a_later_format_is_refused():
    shutil.copytree(STORED, "later")
    config = Path("later/config.yaml")
    config.write_text(config.read_text().replace("format: 1", "format: 99"))
    with pytest.raises(ValueError, match="newer ornc-bench"):
        ornc_bench.load_results("later")


@pytest.mark.parametrize("name", ["table.tex", "ranks.csv", "predictions.npz", "report.html"])
def test_a_users_file_is_refused_before_any_fit(refused, name):
    Path("mine").mkdir()
    Path("mine", name).write_text("precious")
    assert name in refused("method=kdlor,median", *WORDS, "out=mine")
    assert [path.read_text() for path in Path("mine").iterdir()] == ["precious"]


@pytest.mark.parametrize("name", ["scores.png", "search_results.csv", "runtime.md"])
@pytest.mark.parametrize("has_manifest", [True, False])
@pytest.mark.names_figures
def test_nor_is_one_replaced_beside_an_earlier_run(results, name, has_manifest):
    Path("out").mkdir()
    for earlier in ("config.yaml", "trials.csv"):
        shutil.copy(STORED / earlier, "out")
    if has_manifest:
        Path("out/.written").write_text('["config.yaml", "trials.csv"]')
    Path("out", name).write_text("precious")
    before = {path: path.read_bytes() for path in Path("out").iterdir()}
    with pytest.raises(ValueError, match=f"holds {name}, which ornc-bench did not write"):
        results.save("out")
    assert {path: path.read_bytes() for path in Path("out").iterdir()} == before


def test_a_run_says_that_it_replaces_another_and_keeps_what_was_edited(run, cache):
    assert "Replaced" not in run("method=kdlor,median", *WORDS, cache).out
    for name in ("notes.txt", "table.tex", "ranks.md"):
        Path("out", name).write_text("precious")
    printed = run("method=kdlor,median", *WORDS, "dataset=boston", cache).out
    assert "Replaced the earlier run in out." in printed
    assert "table.tex may hold your changes" in printed
    assert not Path("out/ranks.csv").exists()
    kept = [p for p in Path("out").rglob("*.*") if p.read_bytes() == b"precious"]
    assert sorted(kept) == [
        Path("out", n) for n in ("notes.txt", "ranks.md", "replaced-1/table.tex")
    ]


@pytest.mark.parametrize("has_manifest", [True, False])
@pytest.mark.names_figures
def test_nothing_of_a_users_is_lost_from_a_released_folder(results, cli, has_manifest):
    shutil.copytree(STORED, "out")
    os.utime("out/.written", (0, 0)) if has_manifest else Path("out/.written").unlink()
    own = ["table.tex", "critical_difference_rbf.png", "mine.png", "mine.pdf"]
    for name in own:
        Path("out", name).write_text("precious")
    assert cli("export", "out").status == 0
    with pytest.warns(UserWarning, match=r"Replaced the earlier run|may hold your changes"):
        results.save("out")
    assert ornc_bench.load_results("out").cells == results.cells
    kept = [path.name for path in Path("out").rglob("*.*") if path.read_bytes() == b"precious"]
    assert sorted(kept) == sorted(own)


def test_another_programs_config_is_not_taken_for_a_run(results):
    Path("out").mkdir()
    Path("out/config.yaml").write_text("project: x\nornc_bench:\n  seed: 1")
    with pytest.raises(ValueError, match="did not write"):
        results.save("out")


def test_live_estimators_under_one_name_are_not_taken_for_each_other(cache):
    weak, strong = (
        ornc_bench.run(*WORDS, cache, estimators={"mine": Ridge(alpha=alpha)}) for alpha in (2, 1e6)
    )
    assert weak.cells[0].config["method"]["live_estimator"] == "Ridge(alpha=2)"
    assert weak.provenance.command.endswith("estimators={'mine': ...})")
    with pytest.raises(ValueError, match="different settings"):
        weak.merge(strong)


def test_a_merge_keeps_the_run_in_which_more_trials_finished(results):
    failed = replace(results, trials=results.trials.assign(status="failed", mae=np.nan))
    assert failed.merge(results).trials["mae"].equals(results.trials["mae"])


def test_a_merge_compares_the_methods_on_the_trials_that_all_ran(results):
    shorter = replace(results, trials=results.trials.query("trial == 0")).select(method="median")
    with pytest.warns(UserWarning, match="Only those that all methods ran"):
        merged = results.select(method="kdlor").merge(shorter)
    assert merged.table().filter(like="trials").to_numpy().tolist() == [[1, 1]] * 2
    assert merged.score("amae").tolist() == results.score("amae")[[0, 4, 2, 6]].tolist()
    assert set(merged.search["id"]) < set(merged.predictions) == set(merged.trials["id"])


def test_a_selection_keeps_its_main_table_and_only_a_control_that_it_holds(checkout):
    whole = ornc_bench.load_results(checkout / "results/orncp_table1")
    whole = replace(whole, presentation=replace(whole.presentation, control="mor"))
    part = whole.select(method=["orncp", "kdlor"])
    assert "KDLOR mean" in part.table()
    assert part.presentation.control is None
    assert whole.select(method="MOR").presentation.control == "mor"
