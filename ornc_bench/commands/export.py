"""`ornc-bench export`: tables and figures again from a run folder."""

import sys
from collections.abc import Sequence
from pathlib import Path

from ornc_bench.config.overrides import parse_overrides
from ornc_bench.config.run import check_known, single_values
from ornc_bench.errors import InputError
from ornc_bench.files import user_path
from ornc_bench.report.folder import Run, check_writable, staged
from ornc_bench.report.page import trial_warnings
from ornc_bench.report.render import render
from ornc_bench.report.table import Table

_WARNINGS_SHOWN = 20


def show(run: Run, tables: Sequence[Table], out: Path) -> None:
    for table in tables:
        if table.name != "wilcoxon":
            print(f"\n{table.terminal()}", flush=True)
    warnings = trial_warnings(run)
    for warning in warnings[:_WARNINGS_SHOWN]:
        print(warning, file=sys.stderr)
    if len(warnings) > _WARNINGS_SHOWN:
        print(f"report.html lists {len(warnings) - _WARNINGS_SHOWN} more.", file=sys.stderr)
    print(f"\nWritten to {out}")


def export(words: Sequence[str]) -> int:
    if not words:
        raise InputError("Usage: ornc-bench export DIR [metric=NAME] [out=DIR]")
    given = parse_overrides(words[1:])
    check_known(given, ["metric", "out"])
    values = single_values({"metric": None, "out": words[0]}, given)
    metric = None if values["metric"] is None else str(values["metric"])
    run, out = (
        Run(user_path(words[0]), metric),
        user_path(values["out"] or words[0]),
    )
    check_writable(out)
    with staged(out, whole_run=False) as folder:
        tables = render(run, folder)
    show(run, tables, out)
    return 0
