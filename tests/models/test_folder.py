"""A saved model lasts, and runs no code that its user has not named."""

import hashlib
import io
import json
import re
import shutil
import zipfile
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
import skops.io
import yaml
from scipy import sparse
from sklearn.ensemble import (
    BaggingClassifier,
    HistGradientBoostingClassifier,
    RandomForestRegressor,
)
from sklearn.linear_model import LogisticRegression, Ridge
from sklearn.neighbors import KNeighborsClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import FunctionTransformer, MinMaxScaler, StandardScaler

import ornc_bench
from ornc_bench.models import trust
from ornc_bench.models.folder import seal_of
from ornc_bench.models.state import read_state, write_state

pytestmark = pytest.mark.filterwarnings("ignore:Missing values", "error:.*refitted from")


def assert_same(first, second, rows):
    assert first.predict(rows).tolist() == second.predict(rows).tolist()
    np.testing.assert_allclose(first.predict_proba(rows), second.predict_proba(rows), atol=1e-9)
    np.testing.assert_array_equal(first.predict_range(rows), second.predict_range(rows))


def refitted(folder="model", **options):
    with pytest.warns(UserWarning, match="refitted from its training table"):
        return ornc_bench.load_model(folder, **options)


def read_card():
    return yaml.safe_load(Path("model/model.yaml").read_text())


def edit_card(change):
    """As if the model had been saved so."""
    card = {key: value for key, value in (read_card() | change).items() if key != "checksum"}
    Path("model/model.yaml").write_text(yaml.safe_dump(card | {"checksum": seal_of(card)}))


def save_part(name, content):
    """As if the model had been saved with it."""
    Path("model", name).write_bytes(content)
    edit_card({"files": read_card()["files"] | {name: hashlib.sha256(content).hexdigest()}})


def rewrite_schema(old, new):
    with zipfile.ZipFile("model/pipeline.skops") as saved:
        parts = {name: saved.read(name) for name in saved.namelist()}
    assert old in parts["schema.json"]
    parts["schema.json"] = parts["schema.json"].replace(old, new)
    with zipfile.ZipFile(content := io.BytesIO(), "w") as changed:
        for name, part in parts.items():
            changed.writestr(name, part)
    save_part("pipeline.skops", content.getvalue())


@pytest.mark.parametrize(
    "method",
    [
        "method=ensemble_svor_imc kernel=linear method.C=1",
        "method=rw_lda preprocess=quantile method.mu=1e3",
        "method=ohrank kernel.rank=20 kernel.width=1 seed=3 protocol=time dataset.time=seen",
        "method=kdlor kernel=linear preprocess=pca dataset.weight=dose",
        "method=auto",
        "method=ordinal_boosting method.max_leaf_nodes=4",
        "method=pom method.link=probit",
        RandomForestRegressor(5),
        HistGradientBoostingClassifier(max_iter=3),
        KNeighborsClassifier(),
        make_pipeline(MinMaxScaler((-1, 1)), LogisticRegression(class_weight={0: 2})),
    ],
    ids=lambda method: str(method)[:24],
)
@pytest.mark.filterwarnings("ignore::UserWarning:ornc_bench", "ignore:.*(constant|rare|ridge)")
def test_it_loads_as_it_was_and_a_refit_gives_the_same(fit, visits, method, small_auto):
    words, own = (method.split(), None) if isinstance(method, str) else ([], {"mine": method})
    model = fit(*words, "protocol.cv=2", estimators=own)
    model.save("model", keep_data=True)
    assert_same(ornc_bench.load_model("model"), model, visits(40, 1))
    assert Path("model/pipeline.skops").exists() != isinstance(method, str)
    save_part("pipeline.npz", b"of a later version")
    assert_same(refitted(), model, visits(40, 1))


def test_other_check_predictions_cause_a_refit_and_change_no_file(model, visits, cli):
    pipeline = read_state(Path("model/pipeline.npz").read_bytes(), [], ())
    pipeline[-1].coef_ *= 1.001
    save_part("pipeline.npz", changed := write_state(pipeline)[0])
    assert_same(refitted(), model, visits(40, 1))
    visits(5).to_csv("new.csv")
    assert "no longer gives its saved check predictions" in cli("predict", "model", "new.csv").err
    assert Path("model/pipeline.npz").read_bytes() == changed


def test_without_its_data_it_holds_no_table_and_cannot_be_refitted(model, visits):
    with pytest.warns(UserWarning, match="Replaced the earlier model"):
        model.save("model", keep_data=False)
    assert not Path("model/training.parquet").exists()
    assert not set(pd.read_parquet("model/check.parquet")["dose"]) & set(visits()["dose"])
    assert_same(ornc_bench.load_model("model"), model, visits(40, 1))
    Path("model/pipeline.npz").unlink()
    with pytest.raises(ValueError, match=r"no training table .* scikit-learn \d"):
        ornc_bench.load_model("model")


def test_a_class_of_ours_inside_a_foreign_one_may_move_to_another_module(fit, visits):
    model = fit(estimators={"mine": BaggingClassifier(ornc_bench.SVORIMC(), n_estimators=2)})
    model.save("model")
    rewrite_schema(b"ornc_bench.ordinal.svor", b"ornc_bench.elsewhere")
    assert_same(ornc_bench.load_model("model"), model, visits(40, 1))
    assert all(
        trust.import_trusted(f"ornc_bench.{name}", ()).__name__ == name
        for name in trust.list_own_classes()
    )


def test_a_booster_opens_under_the_module_name_of_scikit_learn_1_8(fit, visits):
    model = fit(estimators={"mine": HistGradientBoostingClassifier(max_iter=3)})
    model.save("model")
    rewrite_schema(b'"sklearn._loss._loss"', b'"_loss"')
    assert_same(ornc_bench.load_model("model"), model, visits(40, 1))


def test_foreign_code_is_not_imported_until_it_is_named(cli, checkout, visits):
    shutil.copytree(checkout / "examples", "own")
    with Path("own/rounded_ridge.py").open("a") as module:
        module.write("\nopen('imported', 'w').close()\n")
    visits().drop(columns="patient").to_csv("v.csv", index=False)
    words = ("dataset=file", "dataset.path=v.csv", "dataset.target=age", "dataset.bins=3")
    more = ("dataset.skip_missing_target=true", "protocol.trials=1", "keep_data=true", "out=model")
    key = "trusted=[rounded_ridge.RoundedRidge]"
    assert key in cli("fit", "-cd", "own", "method=rounded_ridge", *words, *more).out
    Path("imported").unlink()
    for _ in ("as saved", "and when it must be refitted"):
        refusal = cli("predict", "-cd", "own", "model", "v.csv")
        assert (refusal.status, refusal.err.split()[-1]) == (2, key)
        assert not Path("imported").exists()
        assert cli("predict", "-cd", "own", "model", "v.csv", key, "out=p.csv").status == 0
        Path("imported").unlink()
        Path("model/pipeline.skops").write_bytes(b"")


@pytest.mark.parametrize(
    "path",
    [
        "json.dumps",
        "sklearn.utils.Bunch",
        "sklearn.base.clone",
        "ornc_bench.run",
        "ornc_bench.Results",
    ],
)
def test_a_recipe_may_name_only_estimators(model, path):
    edit_card({"steps": [{"_target_": path}]})
    Path("model/pipeline.npz").unlink()
    with pytest.raises(ValueError, match=rf"trusted=\[{path}\]"):
        ornc_bench.load_model("model")


def test_a_pipeline_that_holds_a_function_needs_its_name(model):
    save_part("pipeline.skops", skops.io.dumps([FunctionTransformer(json.dumps)]))
    with pytest.raises(ValueError, match=r"trusted=\[json.dumps\]"):
        ornc_bench.load_model("model")


def test_what_could_never_be_opened_is_not_saved(fit):
    model = fit(estimators={"mine": make_pipeline(FunctionTransformer(lambda X: -X), Ridge())})
    with pytest.raises(ValueError, match="<lambda>, which cannot be imported"):
        model.save("model")
    assert not list(Path("model").iterdir())


@pytest.mark.parametrize(
    ("change", "message"), [({"format": 4}, "newer ornc-bench"), ({"schema": 3}, "was changed")]
)
def test_a_card_that_cannot_be_read_is_named(model, change, message):
    edit_card(change)
    with pytest.raises(ValueError, match=message):
        ornc_bench.load_model("model")


def test_runs_and_models_do_not_replace_each_other(model, run, cli):
    words = ("method=median", "dataset=boston", "protocol.trials=1")
    run(*words)
    assert "holds a run" in cli("fit", *words, "out=out").err
    assert "holds a model" in cli(*words, "out=model").err
    Path("model/.written").unlink()
    assert "holds a model" in cli("export", "out", "out=model").err
    assert "no model folder" in cli("predict", "out", "x.csv").err
    assert ornc_bench.load_model("model").report == model.report


@pytest.mark.parametrize("key", ["memory", "inner__memory"])
def test_a_recipe_cannot_point_a_cache_at_its_own_folder(model, key):
    steps = [
        {"_tuple_": [name, {"_target_": path}]}
        for name, path in [
            ("a", "sklearn.preprocessing.StandardScaler"),
            ("b", "sklearn.linear_model.Ridge"),
        ]
    ]
    pipeline = {"_target_": "sklearn.pipeline.Pipeline", "steps": steps, "memory": "model/cache"}
    search = {"_target_": "sklearn.model_selection.GridSearchCV", "estimator": pipeline}
    Path("model/pipeline.npz").unlink()
    edit_card({"steps": [pipeline]})
    refitted()
    edit_card({"steps": [search | {"param_grid": {"_items_": [[key, ["model/cache"]]]}}]})
    with pytest.raises(ValueError, match="may not set memory"):
        ornc_bench.load_model("model")
    assert not Path("model/cache").exists()


def test_a_table_that_stays_behind_is_named(model):
    Path("model/.written").unlink()
    with pytest.warns(UserWarning, match=".") as caught:
        model.save("model", keep_data=False)
    assert any("training.parquet is not this model's" in str(each.message) for each in caught)


def test_our_own_model_opens_without_skops_and_names_no_module(model):
    with np.load("model/pipeline.npz") as saved:
        structure = saved["structure"].tobytes().decode()
    assert '"class": "SVORIMC"' in structure
    assert not re.search("sklearn|ornc_bench", structure)
    assert not Path("model/pipeline.skops").exists()


def test_plain_values_come_back_as_they_were():
    shared, scaler = np.asfortranarray(np.eye(2, 3, dtype="f4")), StandardScaler().fit([[0], [4]])
    value = [{1: (np.inf, None), "tuple": np.int8(3)}, shared, shared, np.array(["é", 2], object)]
    content, foreign = write_state([*value, sparse.eye_array(2, format="csr"), scaler, {5}])
    *loaded, matrix, new_scaler, stranger = read_state(content, foreign, ())
    assert repr(loaded) == repr(value)
    assert loaded[1] is loaded[2]
    assert matrix.toarray().tolist() == [[1, 0], [0, 1]]
    assert new_scaler.transform([[6]]) == 2
    assert foreign == [stranger] == [{5}]


@pytest.mark.parametrize("name", ["Popen", "run", "Results"])
def test_the_arrays_may_name_only_our_estimators(name):
    structure = json.dumps({"pipeline": None, "objects": [{"class": name, "state": {}}]})
    np.savez(content := io.BytesIO(), structure=np.frombuffer(structure.encode(), "u1"))
    with pytest.raises(ValueError, match=f"no class {name}"):
        read_state(content.getvalue(), [], ())


def test_a_loaded_classifier_is_whole(model, visits):
    fitted, loaded = model.classifier, ornc_bench.load_model("model").classifier
    assert vars(loaded).keys() == vars(fitted).keys()
    assert loaded.best_params_ == model.parameters != {}
    assert loaded.feature_names_in_.tolist() == visits().columns.drop("grade").tolist()
    assert loaded.predict(visits(9)).tolist() == model.predict(visits(9)).tolist()
