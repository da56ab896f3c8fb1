"""A stored trial counts only while the files that its code read are unchanged."""

import os
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

WORDS = ("--config-dir", "conf", "dataset=boston", "protocol.trials=2")
METHOD = """
_target_: sklearn.linear_model.Ridge
steps:
  - _target_: sklearn.preprocessing.FunctionTransformer
    func: {{_target_: {}.f, _partial_: true}}
"""
MODULE = """
import functools, glob, os, sqlite3, subprocess, tempfile
from pathlib import Path
import numpy as np, pandas as pd, pyarrow.parquet as pq
{}
def f(X): return float(scale()) * X
"""
# Each finds a factor for the features in a file of its own. At 0 nothing can be learned.
READERS = {
    "plain": "def scale(): return Path('plain.txt').read_text()",
    "at_import": "S = (Path(__file__).parent / 'beside.txt').read_text()\ndef scale(): return S",
    "cached": "@functools.cache\ndef scale(): return np.loadtxt('cached.txt')",
    "sharing_a": "from shared import scale",
    "sharing_b": "from shared import scale",
    "frame": "def scale(): return pd.read_csv('frame.txt', header=None)[0][0]",
    "mapped": "def scale(): return np.memmap('mapped.bin', 'float64')[0]",
    "arrow": "def scale(): return pq.read_table('arrow.parquet')['s'][0].as_py()",
    "database": "def scale(): return next(sqlite3.connect('s.db').execute('select s from t'))[0]",
    "program": "def scale(): return subprocess.check_output(['cat', 'program.txt'])",
    "tested": "def scale(): return os.path.exists('tested.new')",
    "listed": "def scale(): return len(glob.glob('listed/*.new'))",
    "tried": """
def scale():
    try:
        return Path('tried.new').read_text()
    except FileNotFoundError:
        return 0""",
}
WRITER = """
def scale():
    pd.Series([1]).to_csv('log.csv', mode='a')
    with tempfile.TemporaryDirectory() as folder:
        np.save(f'{folder}/scratch.npy', 1.0)
        np.load(f'{folder}/scratch.npy')
    Path('scratch.txt').write_text(str(os.getpid()))
    return bool(Path('scratch.txt').read_text())"""


def write_methods(modules):
    Path("conf/method").mkdir(parents=True)
    for name, text in modules.items():
        Path(f"conf/{name}.py").write_text(MODULE.format(text))
        Path(f"conf/method/{name}.yaml").write_text(METHOD.format(name))
    return f"method={','.join(modules)}"


def write_factor(factor):
    for name in ("plain", "conf/beside", "cached", "shared", "frame", "program"):
        Path(f"{name}.txt").write_text(str(factor))
        os.utime(f"{name}.txt", (0, 0))
    np.float64(factor).tofile("mapped.bin")
    pd.DataFrame({"s": [factor]}).to_parquet("arrow.parquet")
    with closing(sqlite3.connect("s.db")) as database:
        pd.DataFrame({"s": [factor]}).to_sql("t", database, if_exists="replace")
    Path("listed").mkdir(exist_ok=True)
    for name in ("tested", "tried", "listed/one") if factor else ():
        Path(f"{name}.new").write_text("1")


@pytest.mark.slow
def test_a_changed_file_refits_the_methods_that_read_it_and_no_others(run):
    methods = write_methods({**READERS, "writer": WRITER}) + ",median"
    Path("conf/shared.py").write_text("S = open('shared.txt').read()\ndef scale(): return S")
    Path("log.csv").touch()
    write_factor(0)
    before = run(*WORDS, methods, "metric=rps").trials.query("method in @READERS")
    assert before["mae"].min() > 2.4
    assert "Trials: 0 fitted" in run(*WORDS, methods, "metric=rps").out

    write_factor(1)
    after = run(*WORDS, methods)
    # One file lies in the config folder, which counts for each of the user's modules.
    assert f"Trials: {2 * len(READERS) + 2} fitted, 2 from the store" in after.out
    assert after.trials.query("method in @READERS")["mae"].max() < 1.2
    # The probabilities are entries of their own, which that run did not renew.
    assert run(*WORDS, "method=plain", "metric=rps").trials["rps"].max() < before["rps"].min()
    Path("plain.txt").write_text("2")
    assert "Trials: 2 fitted" in run(*WORDS, methods).out


def test_a_copy_of_the_project_reads_its_own_files(run, monkeypatch):
    method = write_methods({name: READERS[name] for name in ("plain", "at_import")})
    write_factor(0)
    run(*WORDS, f"{method},median")
    shutil.copytree("conf", "copy/conf")
    monkeypatch.chdir("copy")
    write_factor(1)
    copy = run(*WORDS, f"{method},median")
    assert "4 fitted, 2 from the store" in copy.out
    assert copy.trials["mae"][:4].max() < 1.2


def test_a_file_that_changes_during_a_run_is_not_trusted(run):
    text = (
        "def scale():\n    S = open('n.txt').read()\n    os.system('echo 1 >n.txt')\n    return S"
    )
    method = write_methods({"racing": text})
    Path("n.txt").write_text("0")
    run(*WORDS, method)
    Path("n.txt").write_text("0")
    assert "2 fitted" in run(*WORDS, method).out
