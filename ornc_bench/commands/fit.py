"""`ornc-bench fit`: compare the methods, fit the best on all rows, and write a model folder.

`fitting.py` has the steps, which `ornc_bench.fit` shares. This module saves and prints the result.
"""

from collections.abc import Sequence
from dataclasses import replace

from ornc_bench.commands.run import Printer
from ornc_bench.common.paths import new_folder_in
from ornc_bench.config.library import user_import_path
from ornc_bench.config.run import read_run
from ornc_bench.fitting import execute_fit
from ornc_bench.models.folder import REPORT
from ornc_bench.models.model import save_model
from ornc_bench.report.model_page import comparison_table, describe_coverage, error_table
from ornc_bench.report.table import format_for_terminal
from ornc_bench.runs.results.ownership import MISTAKES


def fit(words: Sequence[str], config_dir: str | None) -> int:
    """Make and save a model, and print its scores. Return 1 if any trial failed, or else 0."""
    printer = Printer()
    with user_import_path(config_dir):
        spec = read_run(words, config_dir)
        out = spec.out or new_folder_in("results/models")
        model, assessment = execute_fit(replace(spec, out=out), printer)
        notices = save_model(model, out)
    for table in filter(None, [comparison_table(assessment), error_table(assessment)]):
        print(f"\n{format_for_terminal(table)}")
    if model.card.schema.ordered:
        print(f"\n{describe_coverage(assessment)}")
    chosen = " ".join(f"{key}={value}" for key, value in model.parameters.items())
    print(f"\nKept {model.card.label}" + (f", with {chosen}" if chosen else "."))
    if assessment.keeps_rows:
        print(f"{model.card.label} keeps training rows inside the model. Guard it like the data.")
    if spec.mistakes:
        print(
            f"{spec.mistakes / MISTAKES} shows the worst mistakes. Guard that folder like the data."
        )
    print(*notices, f"Written to {out}. Its {REPORT} explains the model.", sep="\n")
    return int((assessment.comparison.trials["status"] == "failed").any())
