"""`ornc-bench infer`: fit a formula, print its answers, and write an analysis folder.

`inference/` does the fitting, and `report/analysis/` the text and the folder. `analysis.py` takes
the same steps for Python.
"""

import sys
from collections.abc import Sequence

from ornc_bench.common.errors import InputError
from ornc_bench.common.paths import new_folder_in, user_path
from ornc_bench.inference.answers import Answers
from ornc_bench.inference.building import build_models
from ornc_bench.inference.request import read_request
from ornc_bench.report.analysis.folder import save_analysis
from ornc_bench.report.analysis.text import format_analysis
from ornc_bench.runs.results.ownership import ANALYSIS, check_writable


def infer(words: Sequence[str]) -> int:
    """Fit the one formula among the words, print the analysis and write its folder. Return 0."""
    # A key's name is followed by its "=", and a formula has its "~" before any.
    formulas = [word for word in words if "~" in word.partition("=")[0][1:]]
    if len(formulas) != 1 or formulas[0].endswith("~"):
        raise InputError(
            'Usage: ornc-bench infer "pain ~ arm + age" dataset.path=FILE [KEY=VALUE ...], with '
            "one formula in quotes. compare=FORMULA gives a second."
        )
    request = read_request(formulas[0], [word for word in words if word != formulas[0]])
    out = user_path(request.out) if request.out else new_folder_in("results/analyses")
    check_writable(out, [ANALYSIS, "report.html"])
    answers = Answers(request, *build_models(request, None))
    for text in answers.warnings:
        print(f"Warning: {text}", file=sys.stderr)
    print(format_analysis(answers), flush=True)
    print("", *save_analysis(answers, out), f"Written to {out}, with a report.html.", sep="\n")
    return 0
