"""Children by fork and by a new interpreter, and the one that draws a run's figures."""

import os
import signal
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import psutil
import pytest

from ornc_bench.runs import processes
from ornc_bench.runs.processes import Child, ChildDied

SMALL = ("method=kdlor", "dataset=machine_cpu", "kernel=linear", "protocol.trials=2")


def ask(child, expression):
    child.send(eval, expression)
    return child.receive(60)


@pytest.fixture
def own_server(monkeypatch):
    monkeypatch.setattr(processes, "FORK_SERVER", server := processes._ForkServer())
    return server


@pytest.mark.parametrize("can_fork", [True, False])
def test_a_child_takes_the_parents_surroundings_and_reports_its_end(monkeypatch, can_fork):
    monkeypatch.setattr(processes, "_CAN_FORK", can_fork)
    monkeypatch.setenv("COLOUR", "red")
    Path("own.py").write_text("import os, sys, time")
    with closing(Child(["own"], ["."])) as child:
        own = "__import__('own')"
        assert ask(child, f"{own}.os.getcwd(), {own}.os.getenv('COLOUR')") == (
            str(Path.cwd()),
            "red",
        )
        assert ask(child, f"'sklearn' in {own}.sys.modules") == can_fork
        with pytest.raises(ChildDied, match="exit status 4"):
            ask(child, f"{own}.os._exit(4)")
    with closing(Child([])) as child:
        process = psutil.Process(ask(child, "__import__('os').getpid()"))
        child.send(signal.pause)
        with pytest.raises(TimeoutError):
            child.receive(0.01)
    assert not process.is_running()


def test_without_a_fork_a_run_gives_the_same_numbers(run, monkeypatch):
    forked = run(*SMALL).trials["mae"]
    monkeypatch.setattr(processes, "_CAN_FORK", False)
    assert run(*SMALL, "cache_dir=own").trials["mae"].equals(forked)


def test_forks_have_one_blas_thread_and_their_own_random_numbers():
    with closing(Child([])) as first, closing(Child([])) as second:
        pools = ask(first, "__import__('threadpoolctl').threadpool_info()")
        assert {pool["num_threads"] for pool in pools} == {1}
        draw = "__import__('numpy').random.random()"
        assert ask(first, draw) != ask(second, draw)


def test_a_server_with_a_thread_forks_no_library_and_a_dead_one_is_replaced(
    own_server, monkeypatch
):
    for name in ("pandas", "cloudpickle", "psutil", "sklearn/linear_model", "sklearn/pipeline"):
        Path(name).mkdir(parents=True)
        Path(name, "__init__.py").touch()
    Path("sklearn/__init__.py").write_text(
        "import threading, time\nthreading.Thread(target=time.sleep, args=(600,)).start()"
    )
    monkeypatch.syspath_prepend(".")
    with own_server.hold():
        with closing(Child([])) as child:
            assert not ask(child, "'sklearn' in __import__('sys').modules")
            server = ask(child, "__import__('os').getppid()")
            child.send(signal.pause)
            os.kill(server, signal.SIGKILL)
            with pytest.raises(ChildDied):
                child.receive(60)
        os.waitid(os.P_PID, server, os.WEXITED | os.WNOWAIT)
        with closing(Child([])) as child:
            server = ask(child, "__import__('os').getppid()")
    assert not psutil.pid_exists(server)


@pytest.mark.draws
def test_a_painter_draws_the_same_files_and_may_die(run, monkeypatch):
    def files(out):
        run(*SMALL, "latex_prefix=x", out=out)
        return {file.name: file.read_bytes() for file in Path(out).iterdir()}

    alone = files("alone")
    assert "scores.pdf" in alone
    monkeypatch.setattr("ornc_bench.cli._has_spare_core", lambda: True)
    with monkeypatch.context() as patch:
        patch.setattr("ornc_bench.report.figures.saving.save_figures", None)
        assert files("painted") == alone
    monkeypatch.setattr("ornc_bench.cli._PAINTERS_MODULES", ["absent"])
    assert files("died") == alone


def test_a_plain_run_imports_neither_the_papers_nor_the_models_nor_matplotlib():
    script = "import sys, ornc_bench.commands.run; print(*sys.modules)"
    loaded = set(subprocess.check_output([sys.executable, "-c", script], text=True).split())
    assert not loaded & {"ornc_bench.papers", "ornc_bench.models", "matplotlib", "skops"}
