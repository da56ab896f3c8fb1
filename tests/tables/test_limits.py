import gzip
import resource
import subprocess
import sys
import warnings
import zipfile
from pathlib import Path

import numpy as np
import openpyxl
import pandas as pd
import pytest
from PIL import Image

from ornc_bench.common import machine
from ornc_bench.common.errors import InputError
from ornc_bench.tables.formats.reading import read_sheet
from ornc_bench.tables.options import TableOptions


@pytest.mark.parametrize("kind", ["png", "json", "html", "pdf"])
def test_an_unknown_format_gets_the_list_of_known_ones(refused, kind):
    texts = {"json": '[{"a": 1, "b": 2},\n{"a": 3, "b": 4}]', "html": "<!doctype html><p>a, b"}
    if kind in texts:
        Path("t").write_text(texts[kind])
    else:
        Image.new("L", (9, 9)).save("t", kind)
    assert "JSON Lines, ARFF, LIBSVM" in refused("dataset=file", "dataset.path=t")


def test_a_zip_must_hold_one_table(refused):
    with zipfile.ZipFile("t.zip", "w") as archive:
        archive.writestr("a.csv", "x")
        archive.writestr("b.csv", "x")
    assert "holds a.csv, b.csv" in refused("dataset=file", "dataset.path=t.zip")


def test_the_unpacked_size_is_limited(refused, monkeypatch):
    monkeypatch.setattr("ornc_bench.tables.formats.limits.MAX_BYTES", 10**6)
    Path("t.gz").write_bytes(gzip.compress(b"1,2\n" * 10**6))
    with zipfile.ZipFile("t.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("t.csv", b"1,2\n" * 10**6)
    for name in ("t.gz", "t.zip"):
        assert "larger than the limit" in refused("dataset=file", f"dataset.path={name}")


def test_the_cells_of_a_small_file_are_limited(refused):
    Path("sparse").write_text("1 1:1\n2 2000000000:1\n")
    book = openpyxl.Workbook()
    book.active["A1"] = book.active["XFD1048576"] = 1
    book.save("far.xlsx")
    for name in ("sparse", "far.xlsx"):
        assert "the limits are" in refused("dataset=file", f"dataset.path={name}")


@pytest.mark.slow
def test_a_cap_on_the_process_is_respected():
    Path("t.gz").write_bytes(gzip.compress(b"1,2\n" * 10**6, 1) * 20)
    commands = ["dataset=file dataset.path=t.gz", "protocol.train_size=4000 kernel.rank=null"]
    # One process for both, since starting it is most of the cost.
    script = "import sys; from ornc_bench.cli import main\n"
    script += "print([main(['jobs=1', *words.split()]) for words in sys.argv[1:]])"
    result = subprocess.run(
        [sys.executable, "-c", script, *commands],
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_AS, (25 * 10**8,) * 2),
        capture_output=True,
        text=True,
    )
    assert result.stdout.endswith("[2, 2]\n"), result.stderr
    of_reading, of_fitting = result.stderr.splitlines()
    assert "the limit here leaves" in of_reading
    assert "this process's limit leaves" in of_fitting


@pytest.mark.parametrize(
    "file", ["memory.max", "job/memory.max", "memory/job/memory.limit_in_bytes"]
)
def test_a_containers_limit_is_respected(monkeypatch, file):
    Path("groups", file).parent.mkdir(parents=True)
    Path("groups", file).write_text("123456789\n")
    Path("own").write_text("0::/job/step\n")
    monkeypatch.setattr(machine, "_CGROUPS", Path("groups"))
    monkeypatch.setattr(machine, "_OWN_CGROUPS", Path("own"))
    assert machine.machine_bytes() == 123456789


@pytest.mark.parametrize("form", ["parquet", "stata", "feather"])
def test_a_damaged_file_is_read_or_refused_and_never_crashes(form):
    rng, frame = np.random.default_rng(0), pd.DataFrame({"x": [0.5, 2, 7], "y": [1, 2, 1]})
    getattr(frame, f"to_{form}")("whole")
    whole, n_refused = Path("whole").read_bytes(), 0
    for place in rng.integers(len(whole), size=60):
        Path("t").write_bytes(whole[:place] + b"\xf7" + whole[place + 1 :])
        try:
            with warnings.catch_warnings(action="ignore"):
                read_sheet(Path("t"), TableOptions())
        except InputError:
            n_refused += 1
    assert n_refused
