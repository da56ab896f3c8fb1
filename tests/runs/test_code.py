"""A trial's key follows the code that the trial can reach, and no other."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

from ornc_bench.config.library import user_import_path
from ornc_bench.config.run import read_run
from ornc_bench.runs.plan import plan_run

WORDS = ("method=mine", "dataset=boston", "protocol.trials=1")
STEP = """
_target_: sklearn.linear_model.Ridge
steps:
  - _target_: sklearn.preprocessing.FunctionTransformer
"""
NAMES_F = STEP + "    func: {_target_: feat.f, _partial_: true}"


def write(files):
    for name, text in files.items():
        Path("conf", name).parent.mkdir(parents=True, exist_ok=True)
        Path("conf", name).write_text(text)


def key():
    with user_import_path("conf"):
        return plan_run(read_run(WORDS, "conf"), {})[0].jobs[0].key


def test_an_edited_function_is_refitted_and_a_script_beside_it_is_not(run):
    write({"method/mine.yaml": NAMES_F, "feat.py": "def f(X): return 1 * X"})
    assert run("--config-dir", "conf", *WORDS).trials["mae"][0] < 1.2
    write({"plot.py": "print(1)"})
    assert "0 fitted" in run("--config-dir", "conf", *WORDS).out
    before = Path("conf/feat.py").stat()
    write({"feat.py": "def f(X): return 0 * X"})
    os.utime("conf/feat.py", ns=(before.st_atime_ns, before.st_mtime_ns))
    assert run("--config-dir", "conf", *WORDS).trials["mae"][0] > 2.4


@pytest.mark.parametrize(
    ("method", "feat"),
    [
        (NAMES_F, "import helper\ndef f(X): ..."),
        (NAMES_F, "def f(X):\n    from helper import A"),
        (NAMES_F, "from pack import inner\ndef f(X): ..."),
        (NAMES_F, "import importlib\ndef f(X): importlib.import_module('helper')"),
        (NAMES_F, "import importlib\ndef f(X): importlib.import_module('hel' + 'per')"),
        (NAMES_F, "import functools, helper\n@functools.cache\ndef f(X): ..."),
        (NAMES_F, "from importlib import import_module as im\ndef f(X): im('helper')"),
        (NAMES_F, "from typing import *\nif not TYPE_CHECKING: import helper\ndef f(X): ..."),
        (NAMES_F, "from pack import *\ndef f(X): ..."),
        (NAMES_F, "import sys\ndef f(X):\n    sys.path.append('conf/pack')\n    import far"),
        (NAMES_F, "import helper\nf = lambda X: helper.A"),
        (STEP + "func: {_target_: feat.f, _partial_: true}", "import helper\ndef f(X): ..."),
        (STEP + "search: {func: [{_target_: feat.f, _partial_: true}]}", "from helper import f"),
        ("_target_: feat.make", "from helper import make"),
    ],
)
def test_every_way_to_reach_a_module_enters_the_key(method, feat):
    helper = "A = %d\ndef f(X): ...\nfrom sklearn.svm import SVC\ndef make(): return SVC(C=A)"
    package = {
        "pack/__init__.py": "",
        "pack/inner.py": "from . import far",
        "pack/far.py": "import helper",
    }
    write({"method/mine.yaml": method, "feat.py": feat, "helper.py": helper % 1, **package})
    before = key()
    assert key() == before
    write({"helper.py": helper % 2})
    assert key() != before


def test_an_installed_package_counts_by_its_version_and_build(monkeypatch, run):
    def install(version, checksum):
        site = "site-packages/"
        write(
            {
                f"{site}outside/__init__.py": "def f(X): return X",
                f"{site}Out_Side.dist-info/METADATA": f"Name: Out_Side\nVersion: {version}",
                f"{site}Out_Side.dist-info/RECORD": f"outside/__init__.py,sha256={checksum},18",
            }
        )
        return key()

    write({"method/mine.yaml": NAMES_F, "feat.py": "from outside import f", "site-packages/x": ""})
    monkeypatch.syspath_prepend("conf/site-packages")
    assert len({install("1.0", "a"), install("1.0", "b"), install("1.1", "b")}) == 3
    run("--config-dir", "conf", *WORDS)
    del sys.modules["outside"]
    versions = yaml.safe_load(Path("out/config.yaml").read_text())["versions"]
    assert versions["out-side"] == "1.1"
    assert {"python", "numpy", "scipy", "scikit-learn"} < versions.keys()


KEYS = """
from pathlib import Path
from ornc_bench.config.run import read_run
from ornc_bench.runs.code import our_checksum
from ornc_bench.runs.plan import plan_run

def keys():
    spec = read_run(["method=svor_imc,lda", "dataset=boston", "protocol.trials=1"])
    return {cell.cell.method: cell.jobs[0].key for cell in plan_run(spec, {})}

history = [keys()]

def changed_by(name, text):
    with Path("ornc_bench", name).open("a") as file:
        file.write(text)
    our_checksum.cache_clear()
    history.append(keys())
    before, after = history[-2:]
    print(*[method for method in after if after[method] != before[method]], sep=",", end=";")

changed_by("ordinal/kdlor.py", "A = 1")
changed_by("report/frame.html", "text")
"""


def test_any_module_of_ours_enters_every_key(checkout):
    for folder in ("ornc_bench", "conf", "datasets"):
        shutil.copytree(checkout / folder, folder)
    printed = subprocess.check_output([sys.executable, "-c", KEYS], text=True)
    assert printed.split(";")[:-1] == ["svor_imc,lda", ""]


def test_a_worker_refuses_code_that_changed_after_the_run_began(run, monkeypatch):
    def plan_then_edit(*arguments):
        plan = plan_run(*arguments)
        write({"feat.py": "def f(X): return 0 * X"})
        return plan

    write({"method/mine.yaml": NAMES_F, "feat.py": "def f(X): return X"})
    monkeypatch.setattr("ornc_bench.execution.plan_run", plan_then_edit)
    assert "other code" in run("--config-dir", "conf", *WORDS, status=1).trials["warning"][0]
    assert not list(Path().glob("cache/trials/*"))


def test_a_built_in_method_has_no_code_of_the_users():
    (planned,) = plan_run(read_run(["dataset=boston"]), {})
    code = planned.jobs[0].fit_call.code
    assert (code.users_sources, code.added_versions) == ({}, {})
