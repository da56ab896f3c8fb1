"""Results of any shape with no fitting, and the programs that show what a reader would see."""

import subprocess
from pathlib import Path
from types import SimpleNamespace
from xml.etree import ElementTree

import numpy as np
import pandas as pd
import pytest

from ornc_bench.config.presentation import Presentation
from ornc_bench.execution import make_results
from ornc_bench.runs.results.csv_text import arrange_search, arrange_trials
from ornc_bench.runs.results.run_data import (
    CellSummary,
    DataSummary,
    Predictions,
    Provenance,
    RunData,
)

METHODS = [
    *("Ordinal boosting", "QP-OrNCP", "SVOR-IMC", "Logistic AT", "Auto", "Ordinal forest", "POM"),
    *("Ordinal GP", "KDLOR", "PCA+LDA+NaRW-LDA+Ed-NMC", "SVC", "SVR", "Ordinal MLP", "MOR"),
    "OHRank",
]
DATASETS = ["Wine quality (red)", "ERA", "Squash (unstored)", "Contact lenses", "Made-up set"]
_NAMES = ("dataset", "dataset_label", "method", "label", "kernel", "variant", "condition", "table")


def _cell(dataset, label, n_classes):
    name = label.lower()
    return CellSummary(
        *(dataset.lower(), dataset, name, label, "linear", "", None, "", "table"),
        config={
            "dataset": {"name": dataset.lower()},
            "method": {"name": name, "label": label, "search": {"C": [0.001, 0.1, 10, 1000]}},
            "protocol": {"name": "holdout"},
        },
        task="ordinal",
        baseline=name == "median",
        takes_kernel=False,
        thresholds=None,
        trial_name="random split",
        size_is_per_class=False,
        learner_key="",
        data=DataSummary(dataset, False, (f"400 rows, 7 features, {n_classes} classes",)),
    )


def _trial(cell, number, score, test_to_train):
    return {
        **{name: getattr(cell, name) for name in _NAMES},
        "trial": number,
        "n_train": 300,
        "n_test": 300 * test_to_train,
        "status": "ok" if score == score else "failed",
        "warning": "" if score == score else "It broke.",
        "mae": score,
        "error_rate": 30 * score,
        "fit_seconds": len(cell.label) ** 2 / 10,
        "tune_seconds": len(cell.label) ** 2 / 12,
        "method.C": 0.1,
    }


@pytest.fixture
def made_up():
    """`scores` is the MAE by data set, method and trial, or a shape. NaN is a failed trial."""

    def build(scores, labels=METHODS, datasets=None, n_classes=3, test_to_train=1 / 3, **shown):
        if isinstance(scores, tuple):
            rng = np.random.default_rng(0)
            scores = rng.uniform(0.2, 1.2, (*scores, 1)) + rng.uniform(0, 0.3, (*scores, 4))
        datasets = datasets or [f"{DATASETS[n % 5]} {n}" for n in range(len(scores))]
        cells, rows = [], []
        for dataset, by_method in zip(datasets, scores, strict=True):
            for label, own in zip(labels, by_method, strict=False):
                cells.append(cell := _cell(dataset, label, n_classes))
                found = [_trial(cell, *each, test_to_train) for each in enumerate(own)]
                rows += [{**row, "cell": len(cells) - 1} for row in found]
        ranks = np.arange(n_classes)
        answers = dict.fromkeys(range(len(rows)), Predictions(ranks, ranks, ranks, ranks))
        trials = arrange_trials(pd.DataFrame(rows).assign(id=range(len(rows))))
        rest = Presentation(**shown), Provenance("0", "ornc-bench", {}, "")
        search = arrange_search(pd.DataFrame())
        return make_results(RunData(tuple(cells), trials, search, answers, {}, {}, *rest))

    return build


def _output(*command):
    result = subprocess.run(command, capture_output=True, stdin=subprocess.DEVNULL, timeout=120)
    assert result.returncode == 0, (result.stdout[-1500:], result.stderr[-1500:])
    return result.stdout.decode(errors="replace")


@pytest.fixture
def program():
    return _output


@pytest.fixture
def typeset(needs):
    """Compile an article, and give LaTeX's log and each word's text, page and box in points."""
    needs("pdflatex", "pdftotext")

    def compile_article(bodies, options="", more=""):
        lengths = r"\typeout{TEXT \the\oddsidemargin,\the\textwidth,\the\textheight}"
        Path("main.tex").write_text(
            rf"\documentclass[{options}]{{article}}\usepackage{{booktabs{more}}}\pagestyle{{empty}}"
            + rf"\begin{{document}}{lengths}"
            + "\\clearpage\n".join(bodies)
            + r"\end{document}"
        )
        log = _output("pdflatex", "-halt-on-error", "main.tex")
        margin, width, _ = (
            float(each.removesuffix("pt")) * 72 / 72.27
            for each in log.partition("TEXT ")[2].splitlines()[0].split(",")
        )
        boxes = _output("pdftotext", "-bbox", "main.pdf", "-")
        tree = ElementTree.fromstring("".join(c for c in boxes if c.isprintable()))
        words = [
            SimpleNamespace(text=word.text, page=n, **{k: float(v) for k, v in word.items()})
            for n, page in enumerate(tree.findall(".//{*}page"))
            for word in page
        ]
        return SimpleNamespace(log=log, words=words, left=72 + margin, right=72 + margin + width)

    return compile_article
