import subprocess
import sys
from pathlib import Path

import pytest
import yaml

from ornc_bench.config.run import read_run


def cells(*words, config_dir=None):
    return read_run(words, config_dir).cells


def write(path, text):
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    Path(path).write_text(text)


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        ("method=qp_ornpc", "'qp_orncp'"),
        ("dataset=abalon", "'abalone'"),
        ("experiment=orncp_tabel2", "'orncp_table2'"),
        ("kernel=RBF", "'rbf'"),
        ("method.lamda=3", "'method.lam'"),
        ("+fold=3", "Unknown key 'fold'"),
        ("trials=3", "'protocol.trials'"),
        ("method=kdlor method.lam=3", "'method.lam'"),
        ("kernel=linear kernel.rank=5", "'kernel.rank'"),
        ("method.lam=-1", "method.lam must be a positive number"),
        ("method.search.ridge=[0,1]", "method.ridge must be a positive number"),
        ("method.thresholds=optimum", "Did you mean optimal"),
        ("protocol.trials=0", "at least 1"),
        ("protocol.cv=1", "at least 2"),
        ("protocol.train_size=1.5", "protocol.train_size"),
        ("protocol.train_size=5000", "10 to 4176 rows"),
        ("protocol=per_class protocol.train_size=500", "has 417"),
        ("protocol=gallery", "enroll"),
        ("protocol=splits", "protocol.path"),
        ("protocol=null", "Unknown protocol"),
        ("method=svor_imc method.search.C={low:1}", "list of candidates"),
        ("jobs=0", "jobs must be"),
        ("jobs=1,2", "one value"),
        ("seed=x", "seed must be"),
        ("seed=range(1,5,0)", "Cannot read"),
        ("metric=mea", "'mae'"),
        ("method=[a", "Cannot read"),
        ("method=", "needs a value"),
        ("method.label=null", "method.label must be text"),
        ("out=/dev/null/x", "Cannot write to"),
        ("lst", "'list'"),
        ("dataset=rwlda_toy", "no order"),
        ("method=lda dataset=rwlda_toy metric=mae", "ordered labels"),
        ("dataset=file", "dataset.path"),
        ("dataset=file dataset.path=nothing.csv", "nothing.csv"),
        ("export nowhere", "not a readable run folder"),
        ("--config-dir nowhere", "not a folder"),
    ],
)
def test_bad_input_gets_one_line(refused, words, expected):
    assert expected in refused(*words.split())


def test_a_data_set_brings_its_papers_protocol():
    (cell,) = cells("dataset=census")
    assert (cell.protocol.name, cell.protocol.options["train_size"], cell.kernel) == (
        "holdout",
        6000,
        "rbf",
    )
    assert cell.recipe.pipeline[-1].thresholds == "paper"
    assert cells("dataset=file", "dataset.path=x")[0].recipe.pipeline[-1].thresholds == "optimal"
    (cell,) = cells("dataset=orl", "method=nmc")
    assert [type(step).__name__ for step in cell.recipe.pipeline] == [
        "PrincipalComponents",
        "NearestMean",
    ]
    assert cells("dataset=orl", "method=nmc", "protocol=kfold")[0].protocol.options["trials"] == 10


def test_a_given_parameter_is_fixed_where_it_exists():
    found = cells("method=[kdlor,qp_orncp,ensemble_qp_orncp]", "method.lam=3,30", "kernel.width=1")
    assert [cell.variant for cell in found] == ["", *["method.lam=3", "method.lam=30"] * 2]
    assert all([axis.name for axis in cell.recipe.axes] == ["method.ridge"] for cell in found)
    assert (found[2].recipe.pipeline[-1].lam, found[3].recipe.pipeline[-1].estimator.lam) == (30, 3)


def test_other_keys_narrow_or_extend_an_experiment():
    assert len(cells("experiment=orncp_table2")) == 8 * (6 * 2 + 1)
    assert len(cells("experiment=orncp_table2", "dataset=boston", "kernel=linear")) == 7
    fewer = cells("experiment=orncp_table1", "method=qp_orncp", "protocol.trials=20")
    assert [cell.protocol.options["trials"] for cell in fewer] == [20, 1, 10]
    unset = cells("experiment=orncp_table1", "method=qp_orncp", "~protocol.trials")
    assert [cell.protocol.options.get("trials") for cell in unset] == [None] * 3
    narrowed = cells("experiment=rwlda_table3", "method=rw_lda,nda", "preprocess=standardize")
    assert [(cell.label, cell.variant) for cell in narrowed if cell.table == "table"] == [
        ("MV-Norm+LDA+RW-LDA+Ed-NMC", "preprocess=standardize"),
        ("NDA (preprocess=standardize)", "preprocess=standardize"),
    ]


@pytest.mark.parametrize(
    ("name", "count"),
    [
        ("orncp_age", 2 * 2 * 5 * (7 * 2 + 1)),
        ("orncp_digits", 2 * 5 * (6 * 2 + 1)),
        ("orncp_ensemble", 2 * 5 * (6 * 2 + 1)),
        ("orncp_readings", 8 * (8 * 2 + 2)),
        ("orncp_table1", 4 + 4 + 2),
        ("orncp_thresholds", 8 * 2 * 3),
        ("rwlda_convergence", 2 * 3),
        ("rwlda_table1", 9 + 2 * 5),
        ("rwlda_table2", 8),
        ("rwlda_table3", 2 * 6),
        ("rwlda_extensions", 7),
    ],
)
def test_an_experiment_loses_no_cell(name, count):
    assert len(cells(f"experiment={name}")) == count


def test_rows_that_would_share_a_key_or_a_place_are_told_apart(run):
    write(
        "conf/experiment/twins.yaml",
        "overrides: [method=median, dataset=boston, protocol.trials=1]\n"
        "rows: [{label: A}, {label: A}, {label: B}, {label: B, overrides: [dataset.bins=3]}]",
    )
    trials = run("--config-dir", "conf", "experiment=twins").trials.fillna({"variant": ""})
    assert trials[["label", "variant"]].to_numpy().tolist() == [
        ["A", ""],
        ["B", "cell=1"],
        ["B (median dataset.bins=3)", "dataset.bins=3"],
    ]


def test_a_yaml_edit_takes_effect_and_can_build_on_ours():
    for value in (2, 5):
        write(
            "my conf (é)/method/mine.yaml",
            f"defaults: [qp_orncp, _self_]\nsearch: {{lam: [{value}]}}\n",
        )
        axes = cells("method=mine", config_dir="my conf (é)")[0].recipe.axes
        assert {axis.name: axis.values for axis in axes}["method.lam"] == (value,)
        assert len(axes) == 3


def test_a_parameter_fixed_in_a_file_is_not_tuned():
    write("conf/method/mine.yaml", "defaults: [qp_orncp, _self_]\nlam: 7\n")
    (cell,) = cells("method=mine", "kernel=linear", config_dir="conf")
    assert [axis.name for axis in cell.recipe.axes] == ["method.ridge"]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("_target_: no_such_module.Model", "no_such_module"),
        ("_target_: sklearn.svm.SVC\nsearch: {c: [1]}", "Did you mean 'C'"),
        ("_target_: sklearn.svm.SVC\nsearch: {C: 1}", "list of candidates"),
        ("_target_: sklearn.decomposition.PCA", "predict"),
        ("label: x", "needs a _target_"),
        ("a: [", "Cannot read method/mine.yaml"),
    ],
)
def test_a_bad_method_file_is_explained(refused, text, expected):
    write("conf/method/mine.yaml", text)
    assert expected in refused("--config-dir", "conf", "method=mine")


def test_the_documented_own_methods_run(run, checkout):
    pytest.importorskip("mord")
    words = ("method=rounded_ridge,mord_logistic,median", "dataset=boston", "protocol.trials=2")
    trials = run("--config-dir", checkout / "examples", *words).trials
    means = trials.groupby("label")["mae"].mean()
    assert max(means["Rounded ridge"], means["mord AT"]) < 1.2 < means["median"]
    assert trials["method.alpha"].notna().sum() == 4


def test_a_regressor_is_rounded_and_a_random_method_is_seeded(run):
    write(
        "conf/method/forest.yaml",
        "_target_: sklearn.ensemble.RandomForestRegressor\nn_estimators: 5\n",
    )
    words = ("--config-dir", "conf", "method=forest", "dataset=boston", "protocol.trials=2")
    first, second = (run(*words, f"cache_dir={cache}").trials["mae"] for cache in "ab")
    assert first.equals(second)
    assert first.max() < 1.2


def test_cfg_and_list(cli):
    shown = list(yaml.safe_load_all(cli("-m", "--cfg", "job", "method.lam=2,4").out))
    assert [cell["method"]["lam"] for cell in shown] == [2, 4]
    write("conf/dataset/mine.yaml", "_target_: own.load")
    lines = {line.split()[0]: line for line in cli("-cd", "conf", "list").out.splitlines()}
    assert "your own loader" in lines["mine"]
    assert "in the package" in lines["abalone"]
    assert "downloads" in lines["bank"]
    assert "licensed" in lines["feret"]


@pytest.mark.parametrize("word", ["--help", "list"])
def test_light_commands_do_not_import_the_scientific_stack(word):
    command = [sys.executable, "-X", "importtime", "-m", "ornc_bench", word]
    assert (
        " numpy" not in subprocess.run(command, capture_output=True, text=True, check=True).stderr
    )


def test_a_name_is_suggested_only_if_it_is_close(refused):
    message = refused("method=xyz")
    assert "Did you mean" not in message
    assert "kdlor, lda, logistic_at" in message
