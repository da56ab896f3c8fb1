"""Crashes, signals and clusters, on real processes that the tests start."""

import json
import os
import resource
import signal
import subprocess
import sys
import time
from contextlib import suppress
from functools import partial
from pathlib import Path

import pandas as pd
import psutil
import pytest

from ornc_bench.runs import cluster

MODULE = """
import multiprocessing, os, sys, time
from pathlib import Path
from sklearn.neighbors import KNeighborsClassifier

class Moody(KNeighborsClassifier):
    def __init__(self, mood="calm", folder="."):
        super().__init__()
        self.mood, self.folder = mood, folder

    def fit(self, X, y):
        print("a method may print")
        Path(self.folder, f"fit-{os.getpid()}-{time.time_ns()}").touch()
        if self.mood == "crash":
            os._exit(9)
        if self.mood in ("orphan", "exit"):
            child = multiprocessing.get_context("fork").Process(target=time.sleep, args=(600,))
            child.start()
            Path(self.folder, f"child-{child.pid}").touch()
            os._exit(7) if self.mood == "orphan" else sys.exit(3)
        if self.mood == "raise":
            raise RuntimeError("no luck")
        held = Path(self.folder, "hold")
        while self.mood == "hang" or (held.exists() and len(list(held.parent.glob("fit-*"))) > 2):
            time.sleep(0.05)
        return super().fit(X, y)
"""
MOODY = (
    "--config-dir",
    "conf",
    "method=moody",
    "dataset=machine_cpu",
    "protocol.trials=6",
    "jobs=2",
)
ALL_MOODS = (*MOODY, "method.mood=crash,hang,raise,calm", "protocol.trials=1", "time_limit=3")
NO_DASK = "needs the extra cluster"
TUNED = ("method=qp_orncp", "dataset=machine_cpu", "kernel.rank=40", "protocol.trials=3")


def wait_for(condition, seconds=90):
    deadline = time.monotonic() + seconds
    while not (found := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.05)
    return found


def is_gone(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def numbers(out):
    return pd.read_csv(Path(out, "trials.csv")).drop(columns=["fit_seconds", "tune_seconds"])


@pytest.fixture
def start(tmp_path):
    """Start a process, and end it with the test."""
    Path("conf/method").mkdir(parents=True)
    Path("conf/moody.py").write_text(MODULE)
    Path("conf/method/moody.yaml").write_text(f"_target_: moody.Moody\nfolder: '{tmp_path}'\n")
    started = []

    def call(*words, module="ornc_bench", **options):
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
        started.append(
            subprocess.Popen([sys.executable, "-m", module, *words], **{**pipes, **options})
        )
        return started[-1]

    yield call
    for process in started:
        process.kill()
        process.wait()


def finish(process, status=0):
    out, err = process.communicate(timeout=120)
    assert process.returncode == status, err
    assert "Traceback" not in err
    return out + err


def assert_each_mood_costs_only_itself(out):
    trials = numbers(out)
    assert trials["status"].tolist() == ["failed", "failed", "failed", "ok"]
    for warning, expected in zip(
        trials["warning"], ["exit status 9", "time limit of 3 s", "no luck"], strict=False
    ):
        assert expected in warning
    assert Path(out, "table.md").read_text().count("failed") == 3


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL])
@pytest.mark.slow
def test_a_stopped_run_resumes_and_leaves_no_worker(start, run, number):
    Path("hold").touch()
    process = start(*MOODY, "jobs=1", "out=out")
    wait_for(
        lambda: (
            len(list(Path().glob("fit-*"))) == 3
            and len(list(Path("cache").rglob("[!.]*.npz"))) == 2
        )
    )
    children = psutil.Process(process.pid).children(recursive=True)
    assert {f"{child.pid}" for child in children} > {
        fit.name.split("-")[1] for fit in Path().glob("fit-*")
    }
    process.send_signal(number)
    finish(process, -number if number == signal.SIGKILL else 128 + number)
    wait_for(lambda: all(map(is_gone, children)), 10 if number == signal.SIGKILL else 0)
    assert not Path("out").exists()
    Path("hold").unlink()
    assert "4 fitted, 2 from the store" in run(*MOODY, "jobs=1").out
    # The same estimator, which needs no worker of its own.
    Path("conf/method/plain.yaml").write_text("_target_: sklearn.neighbors.KNeighborsClassifier")
    assert numbers("out")["mae"].equals(run(*MOODY, "method=plain", out="whole").trials["mae"])


def test_crashes_and_time_limits_cost_only_their_own_trials(start, run):
    run(*ALL_MOODS, status=1)
    assert_each_mood_costs_only_itself("out")


def test_a_method_that_dies_beside_its_own_child_ends_with_its_own_status(start, run):
    run(*MOODY, "method.mood=orphan,exit,calm", "protocol.trials=1", status=1)
    orphan, exited, _ = numbers("out")["warning"]
    assert "exit status 7." in orphan
    assert "exit status 3." in exited
    children = [int(path.name.split("-")[1]) for path in Path().glob("child-*")]
    assert len(children) == 2
    for pid in children:
        with suppress(psutil.NoSuchProcess):
            wait_for(partial(is_gone, psutil.Process(pid)), 10)


def test_an_edit_to_the_users_module_is_refitted(start, run):
    run(*MOODY, "jobs=1", out="before")
    Path("conf/moody.py").write_text(MODULE.replace("__init__()", "__init__(n_neighbors=150)"))
    assert "6 fitted" in run(*MOODY, "jobs=1", out="after").out
    assert numbers("after")["mae"].mean() > 2 > numbers("before")["mae"].mean()


@pytest.mark.slow
def test_two_runs_share_a_store_and_jobs_changes_no_number(start, run):
    other = start(*TUNED, "jobs=2", "out=b")
    wait_for(psutil.Process(other.pid).children)
    run(*TUNED, out="a")
    finish(other)
    run(*TUNED, "cache_dir=own", out="c")
    assert numbers("a").equals(numbers("b"))
    assert numbers("a").equals(numbers("c"))
    assert len(list(Path("cache").rglob("*.npz"))) == 3


@pytest.mark.parametrize("limit", [100, 5000])
@pytest.mark.slow
def test_writes_that_the_system_refuses_leave_no_partial_file(start, limit):
    """The smaller limit stops the store, and the larger one the report."""
    process = start(
        *MOODY,
        "jobs=1",
        "out=out",
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (limit, limit)),
    )
    assert "File too large" in finish(process, status=1)
    assert not list(Path("out").rglob("*"))
    assert len(list(Path("cache").rglob("*.npz"))) == (0 if limit == 100 else 6)


@pytest.fixture
def dask(start):
    """A scheduler, and a call that adds a worker. They run where the user's module is not."""
    distributed = pytest.importorskip("distributed", reason=NO_DASK)
    Path("elsewhere").mkdir()
    local = ("--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0")
    quiet = {
        "module": "dask",
        "cwd": "elsewhere",
        "stdout": subprocess.DEVNULL,
        "stderr": subprocess.DEVNULL,
    }
    start("scheduler", *local, "--port", "0", "--scheduler-file", "scheduler.json", **quiet)
    file = Path("elsewhere/scheduler.json")
    address = json.loads(wait_for(lambda: file.exists() and file.read_text()))["address"]
    with distributed.Client(address) as client:

        def add_workers(count):
            workers = [
                start("worker", address, *local, "--nthreads", "1", "--no-nanny", **quiet)
                for _ in range(count)
            ]
            client.wait_for_workers(count, timeout=90)
            return workers

        yield f"scheduler={address}", add_workers, client


def test_dask_gives_the_local_numbers_and_survives_faults(start, run, dask):
    scheduler, add_workers, client = dask
    workers = add_workers(2)
    run(*TUNED, "cache_dir=own", out="local")
    run(*TUNED, scheduler, out="remote")
    assert numbers("remote").equals(numbers("local"))
    received = client.run(
        lambda dask_worker: [
            key for log in dask_worker.transfer_incoming_log for key in log["keys"]
        ]
    )
    assert sum(key.startswith("data-") for keys in received.values() for key in keys) == 1

    Path("conf/feat.py").write_text("def f(X):\n    import helper\n    return helper.SIGN * X")
    Path("conf/helper.py").write_text("SIGN = float(open('sign.txt').read())")
    Path("elsewhere/sign.txt").write_text("-1")
    Path("conf/method/feat.yaml").write_text(
        "_target_: sklearn.linear_model.Ridge\nsteps:\n"
        "- _target_: sklearn.preprocessing.FunctionTransformer\n"
        "  func: {_target_: feat.f, _partial_: true}"
    )
    run(*MOODY, "method=feat", "protocol.trials=1", scheduler, out="shipped")
    assert numbers("shipped")["mae"][0] < 2
    assert "0 fitted" in run(*MOODY, "method=feat", "protocol.trials=1", scheduler).out
    Path("elsewhere/sign.txt").write_text("0")
    assert run(*MOODY, "method=feat", "protocol.trials=1", scheduler).trials["mae"][0] > 2

    run(*ALL_MOODS, scheduler, out="moods", status=1)
    assert_each_mood_costs_only_itself("moods")
    assert not any(psutil.Process(worker.pid).children() for worker in workers)

    Path("hold").touch()
    before = len(list(Path().glob("fit-*")))
    process = start(*MOODY, scheduler, "out=survivor")
    wait_for(lambda: len(list(Path().glob("fit-*"))) == before + 2)
    workers[0].kill()
    Path("hold").unlink()
    finish(process)
    assert numbers("survivor")["status"].tolist() == ["ok"] * 6


def test_a_cluster_with_no_worker_does_not_hang(dask, run, monkeypatch):
    monkeypatch.setattr(cluster, "_NO_WORKER_SECONDS", 1)
    assert "no worker" in run(*TUNED, dask[0], status=1).err


def test_an_unreachable_scheduler_is_bad_input(refused, monkeypatch):
    pytest.importorskip("distributed", reason=NO_DASK)
    monkeypatch.setattr(cluster, "_CONNECT_SECONDS", 0.5)
    assert "Cannot reach" in refused(
        f"scheduler={os.environ['ORNC_MIRROR'].replace('http', 'tcp')}"
    )
