"""PyTorch networks as methods: seeded, timed fairly, given images, saved and bundled."""

import importlib.util
import json
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from PIL import Image

import ornc_bench
from ornc_bench.models.building import keeps_rows
from ornc_bench.models.state import names_in_state, read_state, write_state

pytestmark = pytest.mark.filterwarnings("ignore")
needs_torch = pytest.mark.skipif(not importlib.util.find_spec("torch"), reason="needs torch")
SMALL_CORN = ("method=corn", "method.lr=0.01", "method.width=8", "method.epochs=5")
METHODS = """
import numpy as np
from sklearn.base import BaseEstimator, RegressorMixin

class Constant(RegressorMixin, BaseEstimator):
    def predict(self, X):
        return np.full(len(X), self.answer_)

class LateTorch(Constant):
    def fit(self, X, y):
        import torch
        self.answer_ = 9 * torch.rand(()).item()
        return self

class SlowImport(Constant):
    def fit(self, X, y):
        import slow_to_import
        self.answer_ = 1
        return self

class Unsaveable(Constant):
    def fit(self, X, y):
        print(file=open(".fits", "a"), flush=True)
        self.answer_, self.link_ = 1, lambda x: x
        return self

class Dropout(Constant):
    def fit(self, X, y):
        return self

    def predict(self, X):
        return np.random.randint(3, size=len(X))

class Redness(RegressorMixin, BaseEstimator):
    image_pixels = 6

    def _red(self, X):
        images = np.stack([np.zeros((6, 6, 3), "u1") if a is None else a for a in X["photo"]])
        assert (images.shape[1:], images.dtype) == ((6, 6, 3), np.uint8)
        return images[..., 0].mean(axis=(1, 2))

    def fit(self, X, y):
        self.line_ = np.polyfit(self._red(X), y, 1)
        return self

    def predict(self, X):
        return np.polyval(self.line_, self._red(X))
"""


@pytest.fixture
def mine(checkout):
    shutil.copytree(checkout / "examples", "mine", ignore=shutil.ignore_patterns("__pycache__"))
    Path("mine/methods.py").write_text(METHODS)
    slow = "import time\nend = time.process_time() + 0.5\nwhile time.process_time() < end: pass"
    Path("mine/slow_to_import.py").write_text(slow)
    for name in ("LateTorch", "SlowImport", "Unsaveable", "Dropout", "Redness"):
        Path(f"mine/method/{name.lower()}.yaml").write_text(f"_target_: methods.{name}\n")
    return ("-cd", "mine")


@pytest.fixture
def table():
    rng = np.random.default_rng(0)
    frame = pd.DataFrame(rng.normal(size=(90, 3)), columns=list("abc"))
    frame.assign(y=np.digitize(frame["a"] + frame["b"], [-0.7, 0.7])).to_csv("t.csv", index=False)
    return ("dataset=file", "dataset.path=t.csv", "jobs=1")


@pytest.fixture
def photos():
    rng, grades = np.random.default_rng(0), np.arange(60) % 3
    for number, grade in enumerate(grades):
        pixels = rng.uniform(0, 110, (4, 4, 3)) + np.array([70 * grade, 0, 0])
        Image.fromarray(pixels.astype(np.uint8)).resize((40, 30), 0).save(f"{number}.png")
    frame = pd.DataFrame({"photo": [f"{n}.png" for n in range(60)], "grade": grades})
    frame.assign(photo=frame["photo"].mask(frame.index == 3)).to_csv("p.csv", index=False)
    return ("dataset=file", "dataset.path=p.csv", "dataset.image=photo", "jobs=1")


@needs_torch
def test_a_network_with_an_own_metric_reruns_from_its_bundle_to_the_same_table(run, cli, mine):
    words = ("dataset=machine_cpu", "protocol.trials=2", "protocol.repeats=2", "metric=far_off,rps")
    trials = run(*mine, *SMALL_CORN, "method=corn,latetorch", *words).trials
    assert trials["rps"][:4].is_unique
    assert trials["mae"][4:].nunique() > 1
    assert cli("export", "out", "bundle=true", "out=bundle").status == 0
    assert "torch==" in Path("bundle/requirements.txt").read_text()
    shutil.rmtree("mine")
    # It has an empty store, and a worker for each core where the run had one.
    again = subprocess.run([sys.executable, "bundle/reproduce.py"], capture_output=True, text=True)
    assert again.returncode == 0, again.stdout + again.stderr
    for name in ("table.csv", "table_rps.csv"):
        assert Path("bundle/rerun/tables", name).read_text() == Path("out", name).read_text()


def test_a_first_trial_is_not_charged_for_an_import(run, mine):
    seconds = run(*mine, "method=slowimport", "dataset=machine_cpu", "protocol.trials=1").trials
    assert seconds["fit_seconds"][0] < 0.5  # of CPU time, all of which the import alone would take


@needs_torch
def test_a_network_is_saved_as_arrays_and_opens_when_trusted(cli, refused, mine, table):
    words = (*SMALL_CORN, *table, "protocol.trials=1")
    model = ornc_bench.fit(*mine, *words, "out=model")
    model.save("later")  # once the user's modules are forgotten
    assert {path.suffix for path in Path("model").glob("pipeline*")} == {".npz"}
    with zipfile.ZipFile("model/pipeline.npz") as archive:
        arrays = [np.load(archive.open(name), allow_pickle=False) for name in archive.namelist()]
    assert (8, 8) in [each.shape for each in arrays]
    assert "trusted=[corn.CORN]" in refused("predict", *mine, "model", "t.csv")
    for folder in ("model", "later"):
        loaded = ornc_bench.load_model(folder, trusted=["corn.CORN"], config_dir="mine")
        rows = pd.read_csv("t.csv")
        np.testing.assert_allclose(loaded.predict_proba(rows), model.predict_proba(rows), atol=1e-6)


@pytest.mark.slow
def test_a_class_of_a_script_can_be_saved(table):
    fit = f"import ornc_bench; ornc_bench.fit(*{table}, 'out=m', estimators={{'a': SlowImport()}})"
    Path("script.py").write_text(METHODS.replace("import slow_to_import", "") + fit)
    subprocess.run([sys.executable, "script.py"], check=True)
    assert Path("m/pipeline.skops").exists()


@needs_torch
def test_torchs_objects_come_back_as_they_were():
    import torch
    from torch import nn

    layers = nn.ModuleDict(
        {"lstm": nn.LSTM(3, 4), "block": nn.TransformerEncoderLayer(4, 2, 8), "a": nn.Linear(4, 4)}
    )
    layers["tied"] = nn.Linear(4, 4)
    layers["tied"].weight = layers["a"].weight
    optimiser = torch.optim.Adam(layers.parameters())

    def answer(net):
        return net["tied"](net["a"](net["block"](net["lstm"](torch.ones(2, 1, 3))[0])))

    answer(layers).sum().backward()
    optimiser.step()
    others = [torch.ones(2, dtype=torch.bfloat16) / 3, torch.Generator().manual_seed(5), torch.int8]
    content, foreign = write_state([layers.eval(), optimiser, *others])
    assert not foreign
    assert names_in_state(content) == ["torch.nn.functional.relu"]
    with pytest.raises(ValueError, match=r"trusted=\[torch.nn.functional.relu\]"):
        read_state(content, [], ())
    again, adam, third, generator, kind = read_state(content, [], names_in_state(content))
    assert torch.equal(answer(again), answer(layers))
    assert again["tied"].weight is again["a"].weight
    assert again["a"].weight in adam.state
    assert (third.tolist(), third.dtype, kind) == (others[0].tolist(), torch.bfloat16, torch.int8)
    assert torch.rand(1, generator=generator) == torch.rand(1, generator=others[1])


@pytest.mark.parametrize("name", ["torch.load", "torch.nn.DataParallel", "torch.nn.functional"])
def test_only_layers_and_optimisers_open_without_trust(name):
    structure = json.dumps({"pipeline": {"named": name}, "objects": []}).encode()
    np.savez("p.npz", structure=np.frombuffer(structure, np.uint8))
    with pytest.raises(ValueError, match="If you trust it"):
        read_state(Path("p.npz").read_bytes(), [], ())


def test_what_cannot_be_saved_is_refused_after_its_first_trial(cli, mine, table):
    words = ("fit", *mine, *table, "protocol.trials=30", "out=model")
    result = cli(*words, "method=unsaveable")
    assert result.status == 2
    assert "It holds Unsaveable.fit.<locals>.<lambda>, which cannot be imported" in result.err
    assert len(Path(".fits").read_text()) <= 2 * 6  # with a trial's five folds, and the next trial
    assert "eval() mode" in cli(*words, "method=dropout").err
    assert not Path("model").exists()
    kept = cli(*words, "method=unsaveable", "protocol.trials=1", "keep_data=true")
    assert "will need trusted=[methods.Unsaveable]" in kept.out


@needs_torch
def test_kept_rows_are_told_from_copies_of_the_weights():
    import torch

    network = torch.nn.Sequential(torch.nn.Linear(5, 30), torch.nn.Linear(30, 3))
    assert not keeps_rows([network, network.state_dict()], 300)
    assert keeps_rows([network, torch.utils.data.TensorDataset(torch.ones(240, 5))], 300)
    assert keeps_rows([np.ones((48, 3, 8, 8))], 48)


def test_a_method_gets_the_images_themselves_and_needs_no_encoder(cli, mine, photos):
    table = pd.read_csv("p.csv")
    table.assign(grade=table["grade"].mask(table.index == 9, 2)).to_csv("p.csv", index=False)
    result = cli("fit", *mine, "method=redness", *photos, "mistakes=review", "out=model")
    assert result.status == 0, result.err
    assert "encoder" not in result.out
    assert sum(path.stat().st_size for path in Path("model").glob("*.json")) < 100_000
    Image.new("RGB", (50, 50)).save("black.png")
    Path("new.csv").write_text("photo\n0.png\n1.png\n2.png\nblack.png\n")
    words = ("trusted=[methods.Redness]", "explain=1", "out=new_out.csv")
    assert cli("predict", *mine, "model", "new.csv", *words).status == 0
    answers = pd.read_csv("new_out.csv")
    assert answers["predicted"].tolist()[:3] == [0, 1, 2]
    assert answers["reason_1"][2].startswith("photo raises")
    assert not answers["unfamiliar"][:3].any()
    assert "data:image/jpeg" in Path("review/mistakes.html").read_text()


def test_a_run_on_pixels_merges_with_one_on_embeddings(run, refused, mine, photos, encoder):
    run(*mine, "method=redness,median", *photos, "protocol.trials=2", out="a")
    assert encoder.seen == 0
    run("method=pom", *photos, "protocol.trials=2", out="b")
    table = ornc_bench.load_results("a").merge(ornc_bench.load_results("b")).table()
    assert table["redness mean"][0] < 0.1 < table["median mean"][0]
    shutil.copy("7.png", "4.png")
    run("method=pom", *photos, "protocol.trials=2", out="c")
    assert "differ in their data" in refused("export", "a", "c", "out=both")


@pytest.mark.slow
def test_the_base_install_needs_no_torch(checkout):
    words = "'method=pom', 'dataset=machine_cpu', 'protocol.trials=1', 'jobs=1', 'out=model'"
    code = f"import sys, ornc_bench as o; o.fit({words}); o.load_model('model')"
    subprocess.run([sys.executable, "-c", f"{code}; assert 'torch' not in sys.modules"], check=True)
