"""A bundle makes a run's tables again in another place, and holds no data unless asked."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

METHOD = """
from pathlib import Path
from sklearn.linear_model import Ridge
from helper import FACTOR

class Mine(Ridge):
    def predict(self, X):
        shift = float(Path(__file__).with_name("shift.txt").read_text())
        return FACTOR * super().predict(X) + shift
"""
LOADER = """
from pathlib import Path
import pandas as pd

def load():
    Path(".env").read_text()
    return pd.read_csv("raw/more.csv")
"""
QUICK = ("protocol.trials=2", "kernel=linear")
SECRET = "7.654321"


@pytest.fixture
def project(tmp_path, monkeypatch):
    """An author's folder, with a table inside it and one beside it."""
    files = {
        "conf/method/mine.yaml": "_target_: mine.Mine\nlabel: Mine\n",
        "conf/method/unused.yaml": "_target_: unused.Unused\n",
        "conf/dataset/beside.yaml": f"defaults: [file, _self_]\npath: {tmp_path}/beside/b.csv\n",
        "conf/dataset/loaded.yaml": "defaults: [file, _self_]\n_target_: loader.load\n",
        "conf/mine.py": METHOD,
        "conf/shift.txt": "0.1",
        "helper.py": "FACTOR = 0.9",
        "loader.py": LOADER,
        "unrelated.py": "",
        ".env": "PASSWORD=1",
    }
    rng = np.random.default_rng(0)
    for name in ("../beside/b.csv", "raw/more.csv", "a.csv"):
        x = np.append(rng.normal(size=59).round(3), float(SECRET))
        grade = np.searchsorted([-0.5, 0.5], x + rng.normal(size=60))
        files[name] = pd.DataFrame({"x": x, "grade": grade}).to_csv(index=False)
    for name, text in files.items():
        (path := tmp_path / "author" / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
    monkeypatch.chdir(tmp_path / "author")


def names(folder):
    return sorted(p.relative_to(folder).as_posix() for p in Path(folder).rglob("*") if p.is_file())


def reproduce(folder):
    environment = {k: v for k, v in os.environ.items() if k != "PYTHONPATH"} | {"PIP_NO_INDEX": "1"}
    command = [sys.executable, folder / "reproduce.py"]
    return subprocess.run(command, env=environment, capture_output=True, text=True, cwd="/")


@pytest.mark.slow
def test_a_reviewer_gets_the_same_tables_from_an_empty_store(project, run, cli, tmp_path):
    run("--config-dir", Path("conf").absolute(), "method=mine,kdlor", "dataset=beside", *QUICK)
    result = cli("export", "out", "bundle=true", "metric=amae", "out=bundle")
    assert result.status == 0, result.err
    assert "lacks your data: conf/shift.txt, outside/1/b.csv" in result.out
    assert names("bundle/project") == [
        *("conf/dataset/beside.yaml", "conf/method/mine.yaml", "conf/mine.py", "helper.py")
    ]
    contents = [Path("bundle", name).read_bytes() for name in names("bundle")]
    assert not any(each.encode() in text for text in contents for each in (SECRET, str(tmp_path)))
    assert f"pandas=={pd.__version__}" in Path("bundle/requirements.txt").read_text().split()

    moved = Path(shutil.move("bundle", tmp_path / "reviewer"))
    assert "project/conf/shift.txt is absent" in reproduce(moved).stderr
    shutil.move("conf/shift.txt", moved / "project/conf")
    shutil.move(tmp_path / "beside", moved / "project/outside/1")
    shutil.rmtree("conf")
    table = moved / "project/outside/1/b.csv"
    right = table.read_text()
    table.write_text(right.replace(SECRET, "7"))
    assert "checksum differs" in reproduce(moved).stderr

    table.write_text(right)
    (moved / "tables/setup_data.md").write_text("something else")
    again = reproduce(moved)
    assert "Trials: 4 fitted, 0 from the store" in again.stdout, again.stderr
    assert "The data set beside is the same.\n" in again.stdout
    assert "tables/table.md is the same." in again.stdout
    assert (again.returncode, again.stdout.count("DIFFERS")) == (1, 1)  # the one that was edited
    assert [each.name for each in (moved / "rerun").iterdir()] == ["tables"]
    ours, theirs = (pd.read_csv(moved / each / "table.csv") for each in ("tables", "rerun/tables"))
    pd.testing.assert_frame_equal(ours, theirs, check_exact=True)


def test_data_goes_in_when_asked_but_no_hidden_file(project, run, cli):
    Path("conf/experiment").mkdir()
    Path("conf/experiment/e.yaml").write_text("overrides: [dataset=loaded, out=first]")
    run("--config-dir", "conf", "experiment=e", "method=median", *QUICK, out="first")
    run("method=median", "dataset=file", f"dataset.path={Path('a.csv').absolute()}", *QUICK)
    result = cli("export", "first", "out", "bundle=true", "keep_data=true", "out=bundle")
    assert result.status == 0, result.err
    assert names("bundle/project") == [
        *(
            "a.csv",
            "conf/dataset/loaded.yaml",
            "conf/experiment/e.yaml",
            "loader.py",
            "raw/more.csv",
        )
    ]
    about = json.loads(Path("bundle/bundle.json").read_text())
    assert (about["format"], about["to_supply"], len(about["datasets"])) == (1, [], 2)
    assert "dataset.path=a.csv" in about["runs"][1]


@pytest.mark.parametrize(
    ("file", "old", "new", "named"),
    [
        ("a.csv", SECRET, "7", "the data of a"),
        ("helper.py", "0.9", "0.8", "the code or the packages of Mine"),
        ("conf/shift.txt", "0.1", "0.2", "the files that Mine reads"),
        ("conf/method/mine.yaml", "label", "alpha: 2\nlabel", "method.alpha"),
    ],
)
def test_a_run_that_would_not_come_out_again_is_refused(project, run, cli, file, old, new, named):
    run("--config-dir", "conf", "method=mine", "dataset=file", "dataset.path=a.csv", *QUICK)
    Path(file).write_text(Path(file).read_text().replace(old, new))
    result = cli("export", "out", "bundle=true", "out=bundle")
    assert (result.status, Path("bundle").exists()) == (2, False)
    assert named in result.err


def test_a_bundle_needs_a_new_folder_and_paths_that_it_can_move(project, run, refused, monkeypatch):
    monkeypatch.setenv("BESIDE", str(Path("../beside").resolve()))
    run("method=median", "dataset=file", "dataset.path=${oc.env:BESIDE}/b.csv", *QUICK)
    assert "add out=DIR" in refused("export", "out", "bundle=true")
    assert "not empty" in refused("export", "out", "bundle=true", "out=conf")
    assert "from parts" in refused("export", "out", "bundle=true", "out=bundle")
    assert "only with bundle=true" in refused("export", "out", "keep_data=true")
    assert not list(Path().glob("*bundle*"))


def test_a_bundle_shows_neither_what_was_left_out_nor_where_the_files_lay(project, run, refused):
    shutil.copy("a.csv", "../beside")
    paths = f"dataset.path={Path('a.csv').absolute()},{Path('../beside/a.csv').resolve()}"
    run("method=median,kdlor", "dataset=file", paths, *QUICK)
    assert "Run that part alone" in refused("export", "out", "method=kdlor", "bundle=true", "out=b")
    assert "would show the path" in refused("export", "out", "bundle=true", "out=b")


def test_downloads_are_not_the_users_data(mirror, run, cli):
    run("method=median", "dataset=tae", "protocol.trials=1")
    assert cli("export", "out", "bundle=true", "keep_data=true", "out=bundle").status == 0
    assert names("bundle/project") == []
