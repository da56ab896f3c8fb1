import gc
import os
import shutil
import socket
import sys
import zlib
from contextlib import ExitStack
from pathlib import Path
from types import SimpleNamespace

# Before NumPy loads: the test processes already fill the cores.
os.environ.setdefault("OMP_NUM_THREADS", "1")

import numpy as np
import pandas as pd
import pytest
from PIL import Image

from ornc_bench.cli import main
from ornc_bench.config.library import Library
from ornc_bench.runs import processes
from ornc_bench.runs.packages import InstallFolder
from ornc_bench.runs.processes import FORK_SERVER
from ornc_bench.runs.serving import python_command

MIRROR = os.environ.get("ORNC_DATA_DIR")
TONES = {"awful": -1, "dreadful": -1, "fine": 0, "fair": 0, "lovely": 1, "superb": 1}


def pytest_addoption(parser):
    parser.addoption("--no-skips", action="store_true", help="count a skipped test as failed")
    parser.addoption("--slow", action="store_true", help="also run the tests marked slow")


def pytest_runtest_setup(item):
    if item.get_closest_marker("slow") and not item.config.getoption("--slow"):
        pytest.skip("slow: run `make test ARGS=--slow`")


def pytest_collection_finish():
    # The libraries' objects live to the end, so the collector need not walk them again and again.
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    report = yield
    if report.skipped and item.config.getoption("--no-skips"):
        report.outcome, report.longrepr = "failed", f"Skipped: {report.longrepr}"
    return report


@pytest.fixture(scope="session", autouse=True)
def one_fork_server():
    """Its imports take seconds. Every run still gets new workers."""
    warming = f"__import__('runpy').run_path({str(Path(__file__).with_name('warm_server.py'))!r})"
    with ExitStack() as stack:
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(processes, "python_command", lambda s: python_command(f"{warming}; {s}"))
            stack.enter_context(FORK_SERVER.hold())
        yield


@pytest.fixture(scope="session", autouse=True)
def built_in_files_are_composed_once():
    """Composing them again is a fifth of a small run."""
    read, known = Library._read, {}

    def read_once(library, group, name):
        if not isinstance(name, str) or name in library.estimators or library.is_own(group, name):
            return read(library, group, name)
        if (key := (library._built_in, group, name)) not in known:
            known[key] = read(library, group, name)
        return known[key].copy()

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Library, "_read", read_once)
        yield


@pytest.fixture(scope="session", autouse=True)
def no_waiting_for_the_disk():
    """Skip fsync, and list the environment's packages once, which saves a fifth of a small run."""
    installed = InstallFolder(Path(np.__file__).parents[1])
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(os, "fsync", lambda _: None)
        patch.setattr(
            "ornc_bench.runs.code.InstallFolder",
            lambda root: installed if root == installed._folder else InstallFolder(root),
        )
        yield


def save_empty(figure, path, **options):
    path.touch()


@pytest.fixture(autouse=True)
def isolated(tmp_path, monkeypatch, request):
    """Own folders for every test, and downloads that go to a port of ours that refuses them."""
    with socket.socket() as unheard:
        unheard.bind(("127.0.0.1", 0))
        monkeypatch.setenv("ORNC_MIRROR", f"http://127.0.0.1:{unheard.getsockname()[1]}")
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        monkeypatch.setenv("ORNC_DATA_DIR", str(tmp_path / "data"))
        monkeypatch.setenv("ORNC_CACHE_DIR", str(tmp_path / "cache"))
        monkeypatch.setattr("ornc_bench.data.download._unreachable", {})
        monkeypatch.setattr("ornc_bench.cli._has_spare_core", lambda: False)
        if request.node.get_closest_marker("names_figures"):
            monkeypatch.setattr("matplotlib.figure.Figure.savefig", save_empty)
        elif not request.node.get_closest_marker("draws"):
            monkeypatch.setattr("ornc_bench.report.render._save_figures", lambda *_: [])
            monkeypatch.setattr("ornc_bench.report.model_page._drawings", lambda _: [])
            monkeypatch.setattr("ornc_bench.learning.importance._MOST_SHUFFLES", 1)
        monkeypatch.chdir(tmp_path)
        yield


@pytest.fixture
def small_auto(monkeypatch):
    """`AutoOrdinal` with all its members, each as small as can be."""
    monkeypatch.setattr("ornc_bench.ordinal.auto._FOLDS", 2)
    for name, value in {
        "_FOLD_TREES": 2,
        "_SHARP_GRID": [[1], [1]],
        "_SMOOTH_GRID": [[1], [1]],
    }.items():
        monkeypatch.setattr(f"ornc_bench.ordinal.members.{name}", value)
    monkeypatch.setattr("ornc_bench.ordinal.members._FOLD_ROUNDS", 5)


@pytest.fixture
def needs():
    """Skip the test, before it does any work, unless these programs are installed."""

    def check(*programs):
        for program in programs:
            if not shutil.which(program):
                pytest.skip(f"needs {program}")

    return check


@pytest.fixture
def checkout(request):
    return request.config.rootpath


@pytest.fixture
def mirror(checkout, monkeypatch):
    folder = (checkout / MIRROR).resolve() if MIRROR else None
    if folder is None or not (folder / "splits").is_dir():
        pytest.skip("needs the real data sets and public splits: set ORNC_DATA_DIR to the mirror")
    monkeypatch.setenv("ORNC_DATA_DIR", str(folder))
    return folder


def thumbnails(photos):
    small = [decode(8).resize((4, 4), Image.Resampling.BOX) for decode in photos]
    return np.array(small, np.float32).reshape(len(small), -1) / 255


def tones(texts):
    """It knows synonyms, which is what an encoder adds to the words."""
    noise = [np.random.default_rng(zlib.crc32(text.encode())).normal(0, 0.1, 6) for text in texts]
    tone = [[sum(TONES.get(word, 0) for word in text.split())] for text in texts]
    return np.hstack([tone, noise]).astype(np.float32)


@pytest.fixture
def encoder(monkeypatch, tmp_path):
    """A folder that stands in for every encoder, with no torch. `seen` counts what it embeds."""
    folder = tmp_path / "0123abc"
    folder.mkdir()
    (folder / "model.safetensors").write_bytes(b"weights")
    found = SimpleNamespace(folder=folder, seen=0, most=np.inf, asked=[])

    def load_network(located, kind):
        def network(inputs):
            if found.seen >= found.most:
                raise KeyboardInterrupt
            vectors = thumbnails(inputs) if kind == "image" else tones(list(inputs))
            found.seen += len(vectors)
            return vectors

        return network

    def download(*name):
        found.asked.append(name)
        return folder

    networks = SimpleNamespace(load_network=load_network)
    monkeypatch.setitem(sys.modules, "ornc_bench.pretrained.networks", networks)
    monkeypatch.setattr("ornc_bench.pretrained.locating._check_installed", lambda: None)
    monkeypatch.setattr("ornc_bench.pretrained.locating._download", download)
    return found


@pytest.fixture
def pretrained():
    """Skip unless the two encoders are at hand, so that a plain `make test` downloads nothing."""
    reason = "needs the extra pretrained and two encoders: see .ci/run"
    pytest.importorskip("torch", reason=reason)
    hub = pytest.importorskip("huggingface_hub", reason=reason)
    for name in ("facebook/dinov2-small", "sentence-transformers/all-MiniLM-L6-v2"):
        if not hub.try_to_load_from_cache(name, "model.safetensors"):
            pytest.skip(reason)


@pytest.fixture
def cli(capsys):
    """Run the command line in this process."""

    def call(*words):
        capsys.readouterr()
        status = main([str(word) for word in words])
        return SimpleNamespace(status=status, **capsys.readouterr()._asdict())

    return call


@pytest.fixture
def run(cli):
    """Run an experiment with one worker, check its exit status, and read its trials."""

    def call(*words, status=0, out="out"):
        result = cli("jobs=1", f"out={out}", *words)
        assert result.status == status, result.err
        result.folder, result.trials = Path(out), pd.read_csv(Path(out, "trials.csv"))
        return result

    return call


@pytest.fixture
def refused(cli):
    """Run a command that must end in one line and exit status 2, and return the line."""

    def call(*words):
        result = cli(*words)
        assert result.status == 2
        assert len(result.err.splitlines()) == 1
        assert not Path("results").exists()
        return result.err

    return call
