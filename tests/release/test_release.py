"""Programs written against release 058085b, and what they stored, keep working."""

import inspect
import io
import json
import shlex
import shutil
import subprocess
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
import sklearn

import ornc_bench
from ornc_bench.evaluation.store import Store

HERE = Path(__file__).parent
ESTIMATORS = json.loads((HERE / "estimators.json").read_text())
RUNS = json.loads((HERE / "runs.json").read_text())
TARGETS = {
    "run": "method=qp_orncp dataset=abalone",
    "test": "pytest",
    "lint": "mypy",
    "bench": "scripts.bench",
    "bench-defaults": "experiment=rank_cost experiment=search_cost",
    "reproduce-table1": "experiment=orncp_table1 experiment=rwlda_table1",
    "reproduce-table2": "experiment=orncp_table2 experiment=rwlda_table2",
    "reproduce-table3": "experiment=rwlda_table3",
    "reproduce-figures": "experiment=orncp_digits experiment=orncp_age experiment=orncp_ensemble",
    "reproduce-studies": "experiment=orncp_thresholds experiment=orncp_readings",
    "reproduce": "experiment=rwlda_convergence verdicts",
    "run ARGS=seed=3": "seed=3",
    "reproduce-table2 QUICK=1": "protocol.trials=2 out=results/runs/quick/orncp_table2",
    "reproduce-table2 FERET_TRAIN_LIST=x": "dataset.train_list=x",
}
OPTIONS = """
    kdlor mor or_m2m or_s2s svor_imc qp_orncp orncp ohrank ensemble_qp_orncp ensemble_svor_imc
    median nmc lda rw_lda narw_lda olda rw_olda nda rw_nda rankboost pyrimidines machine_cpu boston
    abalone bank computer california census usps mnist fgnet morph orl feret orncp_toy rwlda_toy
    many_classes file faces rbf linear none standardize unit_length pca holdout per_class kfold
    splits gallery orncp_table1 orncp_table2 orncp_digits orncp_age orncp_ensemble orncp_readings
    orncp_thresholds rwlda_table1 rwlda_table2 rwlda_table3 rwlda_convergence
"""


@pytest.fixture
def own_files(checkout):
    shutil.copytree(HERE / "conf", "conf")
    frame = pd.read_csv(checkout / "datasets/machine_cpu.csv")
    frame.to_csv("cpu.csv", index=False)
    frame["grade"] = pd.qcut(frame.iloc[:, -1], 3, labels=["low", "mid", "high"])
    frame.set_axis([*"abcdefg", "grade"], axis=1).to_csv("graded.csv", index=False)
    Path("splits.txt").write_text(" ".join(map(str, range(0, 209, 2))))


@pytest.mark.filterwarnings("ignore")
@pytest.mark.parametrize("name", ESTIMATORS)
def test_exported_classes_keep_their_arguments_and_attributes(name):
    released, kind = ESTIMATORS[name], getattr(ornc_bench, name)
    assert name in ornc_bench.__all__
    defaults = {key: each.default for key, each in inspect.signature(kind).parameters.items()}
    assert released["arguments"].items() <= defaults.items()
    y = np.arange(30) % 3
    X = np.random.default_rng(0).normal(size=(30, 3)) + 2 * y[:, None]
    model = kind(**released["arguments"]).fit(X=X, y=y)
    assert [each for each in released["attributes"] if not hasattr(model, each)] == []


@pytest.mark.parametrize("command", RUNS)
def test_commands_give_the_released_trials(command, own_files, run, monkeypatch):
    # That release's search stopped at the ends of its lists, as it does with no `search_bounds`.
    monkeypatch.setattr("ornc_bench.config.components.Component._bounds", lambda *_: None)
    fixed = ["method.n_neighbors=10"] if ",mor," in command else []  # nor did it tune MOR's graph
    trials, released = run(*shlex.split(command), *fixed).trials, RUNS[command]
    assert set(released["trials.csv"]) <= set(trials)
    assert set(released["table.csv"]) <= set(pd.read_csv("out/table.csv"))
    expected = pd.read_csv(io.StringIO(pd.DataFrame(released["rows"]).to_csv(index=False)))
    pd.testing.assert_frame_equal(trials[expected.columns], expected, check_dtype=False, atol=1e-9)


@pytest.mark.parametrize(
    "words",
    [
        "dataset=fgnet dataset.ages=[0,9] dataset.per_age=5 protocol.by_person=true",
        "dataset=faces dataset.path=x.csv dataset.ages=[0,9] dataset.per_age=5",
        "dataset=morph dataset.path=x.csv",
        "dataset=feret dataset.path=x dataset.train_list=y method=lda method.n_components=9",
        "method=orncp method.box=2 method.node_limit=3 method.n_lines=4 method.random_state=5",
        "method=nda,rw_nda method.n_neighbors=3 method.alpha=1 method.mu=2 method.n_iterations=3",
        "method=rankboost method.n_rounds=2 method.n_bins=3",
        "method=ensemble_qp_orncp method.svm_C=2 method.lam=3 method.estimator__tol=0.1",
        "scheduler=tcp://127.0.0.1:1 time_limit=5 data_dir=a cache_dir=b mirror=c jobs=-1 +seed=2",
    ],
)
def test_keys_that_need_other_data_or_machines_are_still_known(cli, words):
    result = cli("--cfg", "job", *words.split())
    assert (result.status, result.err) == (0, "")


def test_flags_and_commands(cli, own_files, checkout, capsys):
    assert set(OPTIONS.split()) <= set(cli("list").out.split())
    assert "own_svor" in cli("-cd", "conf", "list").out
    assert "own_svor" in cli("--config-dir", "conf", "list", "data_dir=elsewhere").out
    for flags in (["-c", "job"], ["--cfg", "all"], ["-m", "--multirun", "--cfg=job"]):
        assert "ornc_bench.QPOrNCP" in cli(*flags).out
    assert cli("download", "abalone").status == 0
    assert cli("--skip-unlicensed", "dataset=feret", "method=lda").status == 0
    shutil.copytree(checkout / "results/rwlda_table3", "papers/rwlda_table3")
    assert cli("verdicts", "papers").status == 0
    assert "RW-LDA improves LDA on a toy set" in Path("papers/README.md").read_text()
    for flag, expected in (("--version", ornc_bench.__version__), ("--help", "--config-dir")):
        with pytest.raises(SystemExit, match="0"):
            cli(flag)
        assert expected in capsys.readouterr().out


@pytest.mark.parametrize("target", TARGETS)
def test_make_targets(checkout, target):
    command = ["make", "--dry-run", "-C", checkout, "ARGS=", *target.split()]
    planned = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    assert [word for word in TARGETS[target].split() if word not in planned] == []


@pytest.mark.parametrize("name", ["run", "run_with_records"])
@pytest.mark.draws
def test_a_format_1_folder_opens_whole(cli, name):
    stored = HERE / "stored" / name
    shutil.copytree(stored, "old")
    assert cli("export", "old", "out=again").status == 0
    # The release drew a critical-difference diagram from two data sets, which are too few.
    figures = {path.name for path in stored.glob("*.png") if "critical" not in path.name}
    assert figures <= {path.name for path in Path("again").iterdir()}
    before, after = pd.read_csv(stored / "table.csv"), pd.read_csv("again/table.csv")
    pd.testing.assert_frame_equal(after[before.columns], before)

    assert cli("export", "old", "metric=off_by_one").status == 0
    with np.load(stored / "predictions.npz") as saved:
        near = [
            100 * np.mean(abs(saved[f"{i}/true"] - saved[f"{i}/predicted"]) <= 1) for i in (0, 1)
        ]
    assert pd.read_csv("old/table.csv").filter(like="mean").iloc[0, 0] == pytest.approx(
        np.mean(near)
    )
    for raw in ("trials.csv", "config.yaml", "predictions.npz"):
        assert Path("old", raw).read_bytes() == (stored / raw).read_bytes()


def test_a_format_1_store_entry_is_read_and_never_touched(run):
    shutil.copytree(HERE / "stored/cache", "cache")
    (entry,) = Path("cache").rglob("*.npz")
    content, outcome = entry.read_bytes(), Store(Path("cache")).load(entry.stem)
    with np.load(HERE / "stored/run_with_records/predictions.npz") as saved:
        assert (outcome.predicted + 1).tolist() == saved["0/predicted"].tolist()
    assert outcome.records["points"].shape == (80, 2)
    trials = run("experiment=orncp_table1", "method=qp_orncp", "protocol.trials=1").trials
    assert outcome.columns["method.lam"] == trials["method.lam"][0]
    assert entry.read_bytes() == content


@pytest.mark.parametrize("must_refit", [False, True])
def test_a_format_1_model_gives_its_predictions(cli, must_refit):
    shutil.copytree(HERE / "stored/model", "model")
    if must_refit:
        Path("model/pipeline.skops").unlink()
    result = cli("predict", "model", HERE / "stored/new_visits.csv")
    assert result.status == 0, result.err
    expected = pd.read_csv(HERE / "stored/predicted.csv")
    pd.testing.assert_frame_equal(pd.read_csv(io.StringIO(result.out)), expected, atol=1e-3)
    # Only another scikit-learn excuses a refit: a model may have been saved without its table.
    if f"scikit-learn: {sklearn.__version__}," in Path("model/model.yaml").read_text():
        assert ("refitted" in result.err) == must_refit


def test_a_format_1_model_with_class_weights_answers_as_it_did_also_once_saved_again(cli):
    ornc_bench.load_model(HERE / "stored/weighted_model").save("again")
    expected = pd.read_csv(HERE / "stored/weighted_predicted.csv")
    for folder in (HERE / "stored/weighted_model", "again"):
        answers = cli("predict", folder, HERE / "stored/new_visits.csv").out
        pd.testing.assert_frame_equal(pd.read_csv(io.StringIO(answers)), expected, atol=1e-9)


@pytest.mark.parametrize("n_renamed", [1, 2, 3])
def test_a_format_1_save_that_was_cut_short_is_not_taken_for_a_model(n_renamed):
    shutil.copytree(HERE / "stored/weighted_model", "model")
    for name in ["check.parquet", "model.yaml", "pipeline.skops"][:n_renamed]:
        shutil.copy(HERE / "stored/model" / name, "model")
    with pytest.raises(ValueError, match="does not belong with"):
        ornc_bench.load_model("model")


def test_a_format_1_model_opens_without_its_manifest():
    shutil.copytree(HERE / "stored/weighted_model", "model", ignore=shutil.ignore_patterns(".*"))
    assert ornc_bench.load_model("model").method == "pom"
