"""What a user of Hydra expects, and that no key is passed over in silence."""

import re
from pathlib import Path

import pandas as pd
import pytest
import yaml
from hydra import compose, initialize_config_dir
from omegaconf import OmegaConf

from ornc_bench.config.library import Library
from ornc_bench.config.run import read_run

SVC = "_target_: sklearn.svm.SVC\n"
BOOSTER = "_target_: sklearn.ensemble.GradientBoostingRegressor\nn_estimators: 3\n"


def write(name, text):
    Path("conf", name).parent.mkdir(parents=True, exist_ok=True)
    Path("conf", f"{name}.yaml").write_text(text)


def spec(*words):
    Path("conf").mkdir(exist_ok=True)
    return read_run(words, "conf")


def estimators(*words):
    return [cell.recipe.pipeline[-1] for cell in spec(*words).cells]


def tuned(*words):
    return [axis.name for axis in spec(*words, "kernel=linear").cells[0].recipe.axes]


def test_interpolation_resolves_after_every_override():
    write("method/mine", SVC + "C: 1\ngamma: ${method.C}\nrandom_state: ${seed}\nlabel: C ${.C}")
    found = spec("method=mine", "method.C=100,5", "seed=7").cells
    assert [(c.recipe.pipeline[-1].gamma, c.recipe.pipeline[-1].random_state) for c in found] == [
        (100, 7),
        (5, 7),
    ]
    assert found[0].label == "C 100 (C=100)"
    assert estimators("method=mine", "method.degree=${protocol.trials}")[0].degree == 10
    write("method/late", SVC + "gamma: ${method.C}\nsize: 3\ndegree: ${.size}")
    (late,) = estimators("method=late", "method.C=4", "method.size=2")
    assert (late.gamma, late.degree) == (4, 2)


def test_text_is_interpolated_where_it_names_a_key():
    found = spec("out=runs/${dataset.name}_${seed}", "seed=3", "note=${x}$ and \\${y}")
    assert (found.out, found.presentation.note) == (Path("runs/abalone_3"), "${x}$ and \\${y}")
    stamped = spec("hydra.run.dir=o/${now:%Y-%f}", "method=kdlor,mor").out
    assert re.fullmatch(r"o/\d{4}-\d{6}", stamped.as_posix())


def test_a_mandatory_value_comes_from_the_command_line():
    write("method/mine", SVC + "C: ???")
    assert [each.C for each in estimators("method=mine", "method.C=2,3")] == [2, 3]
    with pytest.raises(ValueError, match=r"method.C is \?\?\?"):
        spec("method=mine")


def test_a_tilde_removes_a_key():
    assert tuned("~method.search.lam") == ["method.ridge"]
    assert tuned("~method.search") == []
    assert estimators("~method.thresholds")[0].thresholds == "optimal"
    assert len(spec("~kernel", "~preprocess").cells[0].recipe.pipeline) == 1
    assert spec("experiment=rwlda_convergence", "~note").presentation.note == ""


def test_a_sweep_keeps_each_distinct_value_as_it_was_written():
    write("method/2024", BOOSTER)
    found = estimators("method=2024", "method.max_features=1,1.0,1")
    assert [repr(each.max_features) for each in found] == ["1", "1.0"]
    found = estimators("method=2024", "method.init={a:['b c']},'zero'")
    assert [each.init for each in found] == [{"a": ["b c"]}, "zero"]


def test_glob_sweeps_a_group():
    write("method/rw_mine", SVC)
    methods = [cell.method for cell in spec("method=glob(rw_*,exclude=*nda)").cells]
    assert methods == ["rw_lda", "rw_mahalanobis", "rw_mine", "rw_olda"]
    assert {"qp_orncp", "median", "rw_mine"} < {c.method for c in spec("method=glob(*)").cells}


def test_a_nested_key_can_be_spelled_as_in_hydra():
    assert estimators("method=ensemble_qp_orncp", "method.estimator.lam=3")[0].estimator.lam == 3
    assert tuned("method=ensemble_qp_orncp", "method.estimator.lam=3") == ["method.ridge"]


def test_an_experiment_in_hydras_global_form_is_applied(cli):
    write(
        "experiment/mine",
        "# @package _global_\ndefaults: [{override /method: svor_imc}, {override /dataset: boston}]"
        "\nseed: 3\nmetric: qwk\nmethod: {C: 10, search_with: {tol: 0.1}}\nprotocol: {trials: 2}",
    )
    found = spec("experiment=mine")
    (cell,) = found.cells
    assert (cell.dataset.name, cell.seed, found.presentation.metric) == ("boston", 3, "qwk")
    assert (cell.recipe.pipeline[-1].C, cell.protocol.options["trials"]) == (10, 2)
    assert cell.recipe.search_with["method0__tol"] == 0.1
    assert "mine" in cli("--config-dir", "conf", "list").out


@pytest.mark.parametrize(
    ("file", "text", "words", "expected"),
    [
        ("method/x", f"# @package _global_\nseed: 4\nmethod:\n  {SVC}", "", "sets seed"),
        ("method/x", SVC + "gamma: ${method.c}", "", r"method.gamma \(method/x.yaml\)"),
        ("method/x", SVC + "C: 1\ngamma: ${.C}", "method.search.C=[1,2]", "which is tuned"),
        ("preprocess/x", "task: nominal", "", "only a method's file"),
        ("dataset/x", "defaults: [boston, _self_]\nbinz: 3", "", "Did you mean 'bins'"),
        (
            "dataset/x",
            "defaults: [orncp_toy, _self_]\nbins: 3",
            "",
            "key in dataset/x.yaml: 'bins'",
        ),
        ("dataset/x", "defaults: [boston, _self_]\nbrings: [metric=qwk]", "", "sets metric"),
        ("dataset/x", "defaults: [boston, _self_]\nbrings: [method.rigde=1]", "", "method.ridge"),
        ("protocol/x", "defaults: [kfold, _self_]\ntrain_size: 9", "", "'train_size'"),
        ("experiment/x", "rows: [{overrides: [metric=qwk]}]", "", "sets metric"),
        ("experiment/x", "overrides: [method.lamda=1]", "dataset=boston", "'method.lam'"),
        ("experiment/x", "# @package _global_\nsede: 1", "", "'seed'"),
        ("experiment/x", "# @package _global_\nout: 1", "", "out must be text"),
        ("experiment/x", "figure_names: [a]", "", "mapping of names"),
        ("experiment/x", "{}", "hydra.job.chdir=true", "out=DIR"),
        ("experiment/x", "{}", "~method.tol", "nothing in this run sets"),
        ("experiment/x", "{}", "~method", "needs a method"),
        ("experiment/x", "{}", "out=${seed} seed=1,2", "differs between the cells"),
        ("experiment/x", "{}", "method=glob(z*)", "matches nothing"),
    ],
)
def test_a_key_that_would_be_ignored_is_refused(refused, file, text, words, expected):
    write(file, text)
    message = refused("--config-dir", "conf", file.replace("/", "="), *words.split())
    assert re.search(expected, message), message


def test_cfg_job_says_where_each_value_came_from(cli):
    write("method/mine", "defaults: [qp_orncp, _self_]\ntol: 0.01")
    write("experiment/study", "overrides: [protocol.trials=2]")
    words = ("method=mine", "experiment=study", "method.lam=3", "note=a: #b")
    shown = cli("--config-dir", "conf", "--cfg", "job", *words).out
    for line, source in {
        "tol: 0.01": "method/mine.yaml",
        "label: QP-OrNCP": "method/qp_orncp.yaml",
        "thresholds: paper": "dataset/abalone.yaml",
        "bins: 10": "dataset/_benchmark.yaml",
        "trials: 2": "experiment/study.yaml",
        "lam: 3": "command line",
        "seed: 0": "default",
    }.items():
        assert re.search(f"{line} +# {source}\n", shown), line
    assert yaml.safe_load(shown)["note"] == "a: #b"


@pytest.mark.parametrize(
    "text",
    [
        "defaults: [qp_orncp, _self_]\nthresholds: optimal",
        "_target_: ornc_bench.OrdinalEnsemble\n"
        "estimator: {_target_: ornc_bench.QPOrNCP, thresholds: optimal}",
    ],
)
def test_what_a_user_wrote_beats_the_data_sets_default(text):
    write("method/mine", text)
    for words, expected in (((), "optimal"), (("method.thresholds=paper",), "paper")):
        (model,) = estimators("method=mine", "dataset=boston", *words)
        assert getattr(model, "estimator", model).thresholds == expected


def test_so_do_a_search_and_the_other_groups_files():
    write("method/mine", "defaults: [kdlor, _self_]\nsearch: {thresholds: [paper, optimal]}")
    assert "method.thresholds" in tuned("method=mine")
    assert "method.thresholds" in tuned("method.search.thresholds=[paper,optimal]")
    write("preprocess/few", "defaults: [pca, _self_]\nn_components: 9")
    assert spec("dataset=orl", "preprocess=few").cells[0].recipe.pipeline[0].n_components == 9


def test_of_a_fixed_value_and_a_search_the_later_file_wins():
    write("method/fixed", SVC + "C: 2")
    write("method/searched", "defaults: [fixed, _self_]\nsearch: {C: [1, 3]}")
    write("method/both", SVC + "C: 2\nsearch: {C: [1, 3]}")
    assert (tuned("method=searched"), tuned("method=both")) == (["method.C"], [])
    assert "stays fixed" in spec("method=both").notices[0]
    write("method/shared", "defaults: [fixed, _self_]\ngrid: {C: [1, 3]}\nsearch: ${.grid}")
    assert tuned("method=shared") == ["method.C"]


@pytest.mark.parametrize(
    ("text", "words", "kernels"),
    [
        ("", "experiment=orncp_table2", [None]),
        ("", "experiment=orncp_table2 kernel=rbf", [None]),
        ("", "kernel=linear,rbf", ["linear", "rbf"]),
        ("takes_kernel: false", "kernel=linear,rbf", [None]),
        ("takes_kernel: true", "experiment=orncp_table2", ["linear", "rbf"]),
        ("default_kernel: rbf", "", ["rbf"]),
    ],
)
def test_a_kernel_reaches_only_methods_that_take_one(text, words, kernels):
    write("method/mine", BOOSTER + text)
    found = spec("method=mine", "dataset=boston", *words.split()).cells
    assert [cell.config.get("kernel", {}).get("name") for cell in found] == kernels
    assert [len(cell.recipe.pipeline) for cell in found] == [2 + (k == "rbf") for k in kernels]


@pytest.mark.names_figures
def test_a_method_with_no_kernel_is_fitted_once_and_stands_under_each(run):
    write("method/mine", BOOSTER)
    words = ("experiment=orncp_table2", "method=kdlor,mine,median", "dataset=machine_cpu")
    result = run("--config-dir", "conf", *words, "protocol.trials=1")
    assert result.out.startswith("Planned: 4 trials in 4 cells.\n")
    assert result.trials["kernel"].tolist() == ["linear", "rbf", "linear", "linear"]
    rows = Path("out/table.csv").read_text().splitlines()[1:]
    assert [row.split(",")[0] for row in rows] == ["linear", "rbf"]
    assert rows[0].split(",")[5:] == rows[1].split(",")[5:] != [""] * 6
    assert "the kernels named do not apply to mine" in Path("out/table.md").read_text()
    settings = pd.read_csv("out/setup_methods.csv", index_col="Method").iloc[:, 0]
    assert "RBF map" in settings["KDLOR"]
    assert not re.search("map|kernel|thresholds", settings["mine"])


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        ("method.lam=range(1,1001) seed=range(1000)", "10000000 trials in 1000000 cells"),
        ("seed=range(1000000000000)", "limit of 100000 values"),
        ("protocol.trials=1000000", "max_trials=1000000"),
        ("max_trials=19 method=kdlor,mor", "20 trials in 2 cells"),
    ],
)
def test_a_huge_run_is_refused_before_any_cell_is_built(refused, monkeypatch, words, expected):
    monkeypatch.delattr("ornc_bench.config.cells.CellBuilder.build_cells")
    assert expected in refused(*words.split())


def test_loaders_and_splitters_are_named_as_methods_are(run):
    write("dataset/mine", "_target_: own.load\nn: 40\ntarget: grade\nname: grade\nnote: Mine.")
    write(
        "protocol/mine",
        "_target_: sklearn.model_selection.RepeatedKFold\nn_splits: 2\nn_repeats: 2",
    )
    Path("conf/own.py").write_text(
        "import pandas as pd\n"
        "def load(n, name='other'): return pd.DataFrame({name: range(n), 'x': 0.5}).cumsum() % 3"
    )
    words = (
        "--config-dir",
        "conf",
        "dataset=mine",
        "dataset.n=30",
        "protocol=mine",
        "method=median",
    )
    assert run(*words).trials["n_test"].tolist() == [15] * 4
    assert "0 fitted" in run(*words).out


COMPOSED = {
    "method/base": "a: 1\nb: {c: 2, d: [1, 2]}\ndefaults: [{inner: small}]",
    "method/inner/small": "size: 1\nrate: 1e-3",
    "method/inner/large": "size: 9",
    "method/placed": "\n# @package method.deep\nz: 1",
    "method/remark": "# A remark ends the header.\n# @package method.deep\ny: 1",
    "shared/grid": "C: [1, 2]",
}


@pytest.mark.parametrize(
    "defaults",
    [
        "[base]",
        "[_self_, base]",
        "[base.yaml, _self_, inner/large]",
        "[base, {override inner: large}]",
        "[base, {override inner: null}]",
        "[{inner@b: large}, {optional inner: absent}]",
        "[{inner: [small, large]}]",
        "[/shared/grid@search, /shared/grid, /method/inner/large@_here_]",
        "[{/shared@_global_.method.search: grid}]",
        "[placed, placed@here, remark]",
    ],
)
@pytest.mark.filterwarnings("ignore:.*_self_")
def test_a_defaults_list_composes_as_in_hydra(defaults):
    for name, text in {
        **COMPOSED,
        "method/mine": f"defaults: {defaults}\na: 5\nb: {{d: [3]}}",
    }.items():
        write(name, text)
    with initialize_config_dir(str(Path("conf").resolve()), version_base="1.3"):
        expected = OmegaConf.to_container(compose("method/mine"))["method"]
    assert Library("conf").option("method", "mine").values == expected


@pytest.mark.parametrize(
    ("file", "text", "expected"),
    [
        ("method/x", "defaults: [absent, _self_]", "builds on method/absent.yaml, which does not"),
        ("method/pom", "defaults: [pom, _self_]", "builds on itself"),
        ("experiment/x", "# @package _global_\ndefaults: [x]", "builds on itself"),
        ("method/x", "defaults: pom", "must be a list"),
        ("method/x", "defaults: [[pom]]", "not NAME or GROUP: NAME"),
        ("method/x", "- pom", "must hold keys with values"),
        ("method/x", "5", "method/x.yaml"),
        ("dataset/x", "loader: file\npath: t.csv", "[file, _self_]' or a _target_, in place of"),
        ("protocol/x", "defaults: [holdout]\nkind: kfold", "[kfold, _self_]' or a _target_"),
        ("protocol/x", "trials: 3", "[holdout, _self_]' or a _target_."),
    ],
)
def test_a_file_that_cannot_be_composed_is_named(refused, file, text, expected):
    write(file, text)
    assert expected in refused("--config-dir", "conf", file.replace("/", "="))


def test_a_protocol_that_names_no_search_gets_the_usual_one():
    write("protocol/mine", "_target_: sklearn.model_selection.KFold")
    assert spec("protocol=mine").cells[0].protocol.search == spec().cells[0].protocol.search
