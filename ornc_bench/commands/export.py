"""`ornc-bench export`: tables and figures again from a run folder."""

import sys
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from ornc_bench.api import load_results
from ornc_bench.config.root import read_keys
from ornc_bench.errors import InputError, listed
from ornc_bench.files import user_path
from ornc_bench.papers.reporting import write_report
from ornc_bench.report.page import edge_notices, trial_warnings
from ornc_bench.results.folder import CONFIG, write_folder
from ornc_bench.results.ownership import staged
from ornc_bench.results.results import Results

_WARNINGS_SHOWN = 20


def write_and_show(results: Results, out: Path, *, whole_run: bool) -> None:
    with staged(out, whole_run=whole_run) as stage:
        if whole_run:
            write_folder(results, stage.folder)
        tables = write_report(results, stage.folder)
    for table in tables:
        if table.name != "wilcoxon":
            print(f"\n{table.terminal()}", flush=True)
    if edges := edge_notices(results):
        print(f"\nWinners on the edge of the search: {listed(edges, 1)}. See report.html.")
    warnings = trial_warnings(results)
    for warning in warnings[:_WARNINGS_SHOWN]:
        print(warning, file=sys.stderr)
    if len(warnings) > _WARNINGS_SHOWN:
        print(f"report.html lists {len(warnings) - _WARNINGS_SHOWN} more.", file=sys.stderr)
    print("", *stage.notices, f"Written to {out}", sep="\n")


def export(words: Sequence[str]) -> int:
    if not words:
        raise InputError("Usage: ornc-bench export DIR [metric=NAME] [out=DIR]")
    values, source = read_keys(words[1:], {"metric": None, "out": None}), user_path(words[0])
    results, out = load_results(source), user_path(values["out"] or source)
    results = replace(results, presentation=results.presentation.with_metrics(values["metric"]))
    for metric in results.presentation.metrics:
        results.score(metric)  # a wrong metric is refused before a folder is made
    write_and_show(results, out, whole_run=False)
    if (out / CONFIG).exists() and not out.samefile(source):
        print(f"Its tables are now those of {source}, and no longer of its own trials.csv.")
    return 0
