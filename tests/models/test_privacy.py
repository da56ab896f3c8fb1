"""What is stored names no rare level and no place on the machine."""

import io
import shutil
import zipfile
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from sklearn.compose import make_column_transformer
from sklearn.linear_model import Ridge
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import OneHotEncoder

import ornc_bench
from ornc_bench.common.layout import PortablePaths

QUICKLY = ("jobs=1", "protocol.trials=2")


def readable(path):
    """Return all the text in a file, also if it is compressed."""
    if path.suffix == ".parquet":
        frame = pd.read_parquet(path)
        levels = [str(list(frame[name].cat.categories)) for name in frame.select_dtypes("category")]
        return frame.to_csv() + "".join(levels)
    content = path.read_bytes()
    if path.suffix in (".npz", ".skops"):
        with zipfile.ZipFile(path) as archive:
            content = b"".join(map(archive.read, archive.namelist()))
    return content.replace(b"\0", b"").decode(errors="replace")  # NumPy's texts are UTF-32


def holders_of(text, folder):
    files = [path for path in Path(folder).rglob("*") if path.is_file()]
    assert len(files) > 3
    return [path.name for path in files if text.lower() in readable(path).lower()]


def customers(n_people=60):
    """Each person has three rows and an effect of their own. "the shop" has many rows."""
    rng = np.random.default_rng(0)
    names = ["".join(rng.choice([*"abcdefgh"], 6)) + "@secret.example" for _ in range(n_people)]
    who = np.append(np.repeat(np.arange(n_people), 3), np.full(40, n_people))
    wait = rng.normal(size=len(who)).round(2)
    latent = wait + rng.normal(0, 2, n_people + 1)[who]
    email = np.take([*names, "the shop"], who)
    return pd.DataFrame({"email": email, "wait": wait, "y": np.digitize(latent, [-1, 1])})


def one_hot_ridge():
    encoder = make_column_transformer((OneHotEncoder(handle_unknown="ignore"), [0]))
    pipeline = make_pipeline(encoder, Ridge())
    pipeline.table_input = encoder.table_input = "frame"
    return pipeline


@pytest.mark.filterwarnings("ignore")
@pytest.mark.parametrize("n_people", [60, 250])
@pytest.mark.parametrize("method", ["pom", "ordinal_forest", "own"])
def test_no_file_of_a_model_names_a_rare_level(method, n_people):
    frame = customers(n_people)
    frame.loc[0, "email"] = frame.loc[0, "email"].upper()  # a notice quotes the two spellings
    own = {"estimators": {"own": one_hot_ridge()}} if method == "own" else {}
    words = (f"method={method}", "dataset.as_is=[email]", "keep_data=false", "out=model")
    if method == "ordinal_forest":  # its search would take most of the time
        words += ("method.max_features=0.5", "method.min_samples_leaf=1", "method.n_estimators=10")
    ornc_bench.fit(*QUICKLY, *words, data=frame, **own)
    assert holders_of("secret", "model") == []
    assert "model.yaml" in holders_of("the shop", "model")


@pytest.mark.filterwarnings("ignore")
def test_a_rare_level_is_recognised_in_any_spelling_and_predicts_as_with_its_name():
    frame = customers()
    ornc_bench.fit(
        *QUICKLY,
        "method=pom",
        "method.alpha=0.1",
        "method.class_weight=null",
        "dataset.as_is=[email]",
        "out=model",
        data=frame,
    )
    X, model = frame[["email", "wait"]], ornc_bench.load_model("model")
    parameters = {"method.alpha": 0.1, "method.class_weight": None}
    named = ornc_bench.TableClassifier("pom", parameters=parameters, as_is=["email"])
    expected = named.fit(X, frame["y"]).predict_proba(X)
    shouted = X.assign(email=X["email"].str.upper() + " ")
    np.testing.assert_allclose(model.predict_proba(shouted), expected, atol=1e-6)
    stranger = model.predict_proba(X.assign(email="new@example.org"), as_is=["email"])
    assert np.abs(stranger - expected).max() > 0.3


@pytest.mark.filterwarnings("ignore")
@pytest.mark.parametrize(
    ("usual", "rare", "later"), [("no", "yes", "TRUE"), ("1", "7", "7.0"), ("Zoë", "Åsa", "åsa")]
)
def test_a_rare_level_is_matched_as_loosely_as_a_common_one(usual, rare, later):
    frame = customers().assign(email=np.where(np.arange(220) < 3, rare, usual))
    frame.loc[:2, "y"] = 2
    model = ornc_bench.fit(*QUICKLY, "method=pom", "dataset.categorical=[email]", data=frame)
    assert rare not in model.card.schema.columns[0].levels
    as_trained, as_later, other = (
        model.predict_proba({"email": each, "wait": 0}) for each in (rare, later, "other")
    )
    assert as_trained.tolist() == as_later.tolist() != other.tolist()


@pytest.mark.filterwarnings("ignore")
def test_a_level_with_many_rows_of_one_group_is_rare():
    frame = customers().assign(patient=np.arange(220) // 10, email="usual")
    frame.loc[:19, "email"] = "secret clinic"
    ornc_bench.fit(*QUICKLY, "method=pom", "dataset.group=patient", "out=model", data=frame)
    assert holders_of("secret", "model") == []


@pytest.fixture(params=["in the working folder", "outside it"])
def table(request, tmp_path, monkeypatch):
    folder = tmp_path / "ann's desk"
    (folder / "work").mkdir(parents=True)
    monkeypatch.chdir(folder / "work")
    path = (folder if request.param == "outside it" else folder / "work") / "rated.csv"
    customers().drop(columns="email").to_csv(path, index=False)
    return path


@pytest.mark.parametrize(
    "words",
    [
        ["method=pom", "dataset=file", *QUICKLY],
        ["fit", "method=pom", "dataset=file", *QUICKLY],
        ["infer", "y ~ wait"],
    ],
    ids=["run", "model", "analysis"],
)
def test_no_absolute_path_is_stored(cli, table, words):
    out = Path("stored").absolute()
    result = cli(*words, f'dataset.path="{table}"', f'out="{out}"')
    assert result.status == 0, result.err
    assert holders_of("s desk", out) == []
    assert holders_of("rated.csv" if table.parent == Path.cwd() else "outside/1/rated.csv", out)


def test_outside_files_of_one_name_keep_the_folders_that_tell_them_apart():
    named = ["/home/ann/treated/raw/d.csv", "/home/ann/control/raw/d.csv", "/home/ann/e.csv"]
    layout = PortablePaths(named)
    stored = [layout.respell(path) for path in named]
    assert stored == [
        "outside/2/treated/raw/d.csv",
        "outside/1/control/raw/d.csv",
        "outside/3/e.csv",
    ]
    assert layout.restore(f"No such file: {stored[2]}") == "No such file: /home/ann/e.csv"


def test_a_run_with_an_absolute_path_can_still_be_bundled_from_another_folder(
    cli, table, monkeypatch
):
    cli("method=median", "dataset=file", f'dataset.path="{table}"', *QUICKLY, "out=run")
    Path("deeper").mkdir()
    monkeypatch.chdir("deeper")
    result = cli("export", "../run", "bundle=true", "keep_data=true", "out=bundle")
    assert result.status == 0, result.err
    assert Path("bundle/project/outside/1/rated.csv").read_bytes() == table.read_bytes()


def test_a_model_finds_its_encoders_folder_without_naming_it(cli, encoder, tmp_path, monkeypatch):
    shutil.copytree(encoder.folder, folder := tmp_path / "secret" / "encoder")
    Path("work").mkdir()
    monkeypatch.chdir("work")
    frame = customers().assign(email=lambda f: np.take(["awful", "fine", "superb"], f["y"]))
    frame.assign(email=frame["email"] + [f" no {n}" for n in range(220)]).to_csv("t.csv")
    words = ("dataset.path=t.csv", "dataset.text=[email]", "dataset.as_is=[email]")
    result = cli("fit", "method=pom", "dataset=file", *words, f"encoder.text={folder}", "out=m")
    assert result.status == 0, result.err
    assert holders_of("secret", "m") == []
    assert len(pd.read_csv(io.StringIO(cli("predict", "m", "t.csv").out))) == 220
    shutil.rmtree(tmp_path / "cache")
    assert "add encoder.text=FOLDER" in cli("predict", "m", "t.csv").err
