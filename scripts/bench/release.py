"""Whole commands, by this checkout and by the first release."""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median

RELEASE = "058085b"
_REPEATS = {
    "--help": 5,
    "method=qp_orncp dataset=abalone": 3,
    "experiment=orncp_table2 protocol.trials=2": 1,
}


@contextmanager
def released_code() -> Iterator[Path]:
    """A folder that holds the release's package, taken from git."""
    with tempfile.TemporaryDirectory() as folder:
        paths = ["ornc_bench", "conf", "datasets"]
        archive = subprocess.check_output(["git", "archive", RELEASE, *paths])
        subprocess.run(["tar", "-x", "-C", folder], input=archive, check=True)
        subprocess.run([sys.executable, "-m", "compileall", "-q", folder], check=True)
        yield Path(folder)


def run_cold(code: Path, words: list[str], out: Path) -> float:
    """The seconds of one command with an empty trial store, by the package in `code`."""
    with tempfile.TemporaryDirectory() as store:
        start = time.perf_counter()
        subprocess.run(
            [sys.executable, "-P", "-m", "ornc_bench", *words, f"cache_dir={store}", f"out={out}"],
            env={**os.environ, "PYTHONPATH": str(code)},
            check=True,
            capture_output=True,
        )
        return time.perf_counter() - start


def command_times() -> Iterator[tuple[str, float, float]]:
    """Each command with our seconds and the release's. The two take turns, against drift."""
    with released_code() as released, tempfile.TemporaryDirectory() as scratch:
        sides = {"ours": Path.cwd(), "released": released}
        for command, repeats in _REPEATS.items():
            rounds = [
                [run_cold(code, command.split(), Path(scratch, k)) for k, code in sides.items()]
                for _ in range(repeats)
            ]
            ours, theirs = map(median, zip(*rounds, strict=True))
            yield f"ornc-bench {command}", ours, theirs
