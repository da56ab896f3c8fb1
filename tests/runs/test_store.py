import errno
import shutil
import tracemalloc
from pathlib import Path

import numpy as np
import pytest

from ornc_bench.config.run import read_run
from ornc_bench.runs import plan
from ornc_bench.runs.memory import INTERPRETER_BYTES, trial_bytes
from ornc_bench.runs.outcome import Outcome
from ornc_bench.runs.store import Store
from ornc_bench.runs.trial import run_trial

WORDS = ("method=kdlor,qp_orncp", "dataset=machine_cpu", "kernel=linear", "protocol.trials=2")


def keys(*words):
    planned = plan.plan_run(read_run(["dataset=machine_cpu", "protocol.trials=2", *words]), {})
    return {job.key for cell in planned for job in cell.jobs}


def snapshot():
    return {path: path.read_bytes() for path in Path("out").rglob("*") if path.is_file()}


def test_a_rerun_fits_only_a_damaged_entry(run):
    first = run(*WORDS)
    assert "0 fitted, 4 from the store" in run(*WORDS).out
    entry = next(Path("cache").rglob("*.npz"))
    entry.write_bytes(entry.read_bytes()[:200])
    again = run(*WORDS)
    assert "1 fitted, 3 from the store" in again.out
    assert again.trials["mae"].equals(first.trials["mae"])


def test_no_damage_returns_a_wrong_number():
    store, outcome = (
        Store(Path()),
        Outcome(np.arange(50), {"a": 1}, ("careful",), {"r": np.ones(2)}, [{"score": 2}]),
    )
    store.save("key", outcome)
    (path,) = Path().rglob("*.npz")
    whole = path.read_bytes()
    for place in range(len(whole)):
        path.write_bytes(whole[:place] + bytes([whole[place] ^ 0x55]) + whole[place + 1 :])
        assert repr(store.load("key")) in ("None", repr(outcome))
    path.write_bytes(whole)
    assert repr(store.load("key")) == repr(outcome)


@pytest.mark.parametrize(
    "change",
    [
        *(
            "method.lam=3",
            "method.search.lam=[1,2]",
            "method.thresholds=optimal",
            "method.tol=1e-7",
        ),
        *("kernel=linear", "kernel.rank=50", "preprocess=none", "seed=1", "dataset.bins=9"),
        *("protocol.cv=4", "protocol.search=grid", "protocol.train_size=149", "method=or_s2s"),
    ],
)
def test_a_changed_setting_changes_every_key(change):
    assert not keys() & keys(change)


def test_what_changes_no_number_changes_no_key():
    assert keys() < keys("jobs=1", "protocol.trials=3", "method.label=Ours", "metric=amae")


def test_changed_data_changes_every_key(checkout):
    shutil.copy(checkout / "datasets/machine_cpu.csv", "own.csv")
    words = ("dataset=file", "dataset.path=own.csv", "dataset.bins=4")
    before = keys(*words)
    Path("own.csv").write_text(Path("own.csv").read_text().replace("125,", "126,", 1))
    after = keys(*words)
    assert not before & after


def test_a_full_disk_leaves_the_earlier_results_whole(run, cli):
    run(*WORDS)
    before = snapshot()

    def full(*_, **__):
        raise OSError(errno.ENOSPC, "No space left on device")

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("ornc_bench.report.render.write_page", full)
        result = cli(*WORDS, "protocol.trials=1", "out=out")
    assert result.status == 1
    assert "No space left on device" in result.err
    assert snapshot() == before


def test_a_job_too_large_for_memory_is_refused_with_advice(refused, monkeypatch):
    monkeypatch.setattr(plan, "machine_bytes", lambda: 1e9)
    message = refused("protocol.train_size=4000", "kernel.rank=null")
    assert "kernel.rank" in message
    assert "method.solver=auto" in refused("method=or_s2s", "method.solver=cvxopt")
    assert "set jobs=" in refused("jobs=8")


@pytest.mark.parametrize(
    "words",
    [
        "method=kdlor method.ridge=0.01 kernel.width=0.1 kernel.rank=null protocol.train_size=1200",
        "method=lda dataset=many_classes dataset.n_classes=5 dataset.n_features=900",
        "method=rankboost protocol.train_size=1500 method.n_rounds=2",
    ],
)
def test_the_memory_estimate_is_near_the_measured_peak(words):
    (planned,) = plan.plan_run(read_run([*words.split(), "protocol.trials=1"]), {})
    (job,), pipeline = planned.jobs, planned.cell.recipe.pipeline
    tracemalloc.start()
    try:
        run_trial(plan.learner_for(planned.cell), job.trial, job.data)
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    estimate = trial_bytes(pipeline, job.data, len(job.trial.split.train))[0] - INTERPRETER_BYTES
    assert 0.8 < estimate / peak < 3


@pytest.mark.names_figures
def test_a_figure_refits_only_the_trials_that_must_record_for_it(run, monkeypatch):
    words = ("dataset=orncp_toy", "method=kdlor,median", "kernel=linear", "protocol.trials=3")
    Path("conf/experiment").mkdir(parents=True)
    Path("conf/experiment/drawn.yaml").write_text("figures: [directions, regions, convergence]")
    drawn = (*words, "--config-dir", "conf", "experiment=drawn")
    assert "6 fitted" in run(*words).out
    assert "1 fitted, 5 from the store" in run(*drawn).out
    assert "0 fitted" in run(*drawn, out="again").out
    assert Path("again/directions.png").exists()
    monkeypatch.setattr("ornc_bench.report.render._save_figures", lambda *_: [])
    assert "6 fitted" in run(*drawn, "cache_dir=other").out
    assert "0 fitted" in run(*words, "cache_dir=other").out
