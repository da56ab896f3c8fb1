import json
import shutil
import subprocess
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

PACKAGES = ("ordinal", "rms", "emmeans", "survey", "mice", "jsonlite")
PREAMBLE = """
library(ordinal); library(splines)
d <- read.csv("for_r.csv", stringsAsFactors = TRUE); d$y <- ordered(d$y)
"""
# Each line of input names a file of code, and gets one line of JSON back.
SERVER = """
input <- file("stdin", "r")
while (length(path <- readLines(input, 1))) {
    answer <- tryCatch(
        {capture.output(value <- source(path, chdir = TRUE)$value); value},
        error = function(e) list(error = conditionMessage(e))
    )
    cat(jsonlite::toJSON(answer, digits = NA, auto_unbox = TRUE, na = "null"), "\\n")
}
"""


@pytest.fixture(scope="session")
def r_process():
    """One R for all tests, since it takes seconds to load its packages."""
    check = (
        f"quit(status = sum(!nzchar(sapply(c{PACKAGES}, function(p) system.file(package = p)))))"
    )
    if not shutil.which("Rscript") or subprocess.run(["Rscript", "-e", check]).returncode:
        pytest.skip(f"needs R with {', '.join(PACKAGES)}")
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(["Rscript", "-e", SERVER], text=True, **pipes) as process:
        yield process


@pytest.fixture
def in_r(r_process):
    """Run R code on a frame `d`, whose `y` is a factor, and return its last value."""

    def run(frame, code):
        frame.to_csv("for_r.csv", index=False)
        Path("code.R").write_text(PREAMBLE + code)
        print(Path("code.R").resolve(), file=r_process.stdin, flush=True)
        answer = json.loads(r_process.stdout.readline())
        assert "error" not in answer, answer
        return answer

    return run


@pytest.fixture(scope="session")
def make_trial():
    """Rows with a known model: the logit, with slopes of 0.8 for x, 0.6 for m, and 0.5 and 1."""

    def make(n_rows=300, seed=0, *, patient_sd=0.0, rater_sd=0.0, visits=5, spread=0.0):
        random = np.random.default_rng(seed)
        patient, rater = np.arange(n_rows) // visits, random.integers(8, size=n_rows)
        arm, is_male = random.integers(3, size=n_rows)[patient], random.random(n_rows) < 0.5
        x = random.normal(size=n_rows)
        hidden = 0.8 * x + 0.6 * is_male + 0.5 * arm
        hidden += random.logistic(size=n_rows) * np.exp(spread * is_male)
        hidden += random.normal(0, patient_sd, n_rows)[patient]
        hidden += random.normal(0, rater_sd, n_rows)[rater]
        return pd.DataFrame(
            {
                "y": 1 + np.searchsorted([-0.5, 0.8, 2], hidden),
                "x": x,
                "age": random.uniform(20, 80, n_rows).round(1),
                "arm": np.array(["a", "b", "c"])[arm],
                "sex": np.where(is_male, "m", "f"),
                "patient": [f"p{each}" for each in patient],
                "site": [f"s{each // 6}" for each in patient],
                "rater": [f"r{each}" for each in rater],
                "count": random.integers(1, 5, n_rows),
                "weight": random.uniform(0.5, 4, n_rows),
            }
        )

    return make
