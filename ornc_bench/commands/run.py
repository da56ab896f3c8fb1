"""The main command: configuration, data, trials, store, report."""

import sys
from collections.abc import Sequence

import yaml

from ornc_bench.commands.export import show
from ornc_bench.config.run import read_run
from ornc_bench.data.dataset import Dataset
from ornc_bench.errors import DataUnavailable, InputError, LicenceNeeded
from ornc_bench.evaluation.metrics import find_metric
from ornc_bench.evaluation.outcome import Failure
from ornc_bench.evaluation.plan import PlannedCell, plan_run
from ornc_bench.evaluation.runner import run_jobs
from ornc_bench.report.folder import Run, check_writable, staged
from ornc_bench.report.render import check_figures, render
from ornc_bench.report.saving import cell_config, save_run
from ornc_bench.specs import Cell


def print_config(words: Sequence[str], config_dir: str | None) -> int:
    cells = [cell_config(cell) for cell in read_run(words, config_dir).cells]
    print(
        yaml.safe_dump_all(cells, sort_keys=False, allow_unicode=True, default_flow_style=None),
        end="",
    )
    return 0


def _announce(cell: Cell, data: Dataset) -> None:
    print(f"{cell.dataset.label}: " + "\n  ".join([*data.describe(), *data.notices]), flush=True)


def _report_absent(plan: Sequence[PlannedCell], skip_unlicensed: bool) -> bool:
    """Say which data sets are absent, and whether there is anything left to run."""
    absent = {p.cell.dataset.label: p.data for p in plan if isinstance(p.data, DataUnavailable)}
    message = "\n".join(f"{label} is unavailable. {reason}" for label, reason in absent.items())
    can_run = any(planned.jobs for planned in plan)
    only_licences = all(isinstance(reason, LicenceNeeded) for reason in absent.values())
    if not can_run and not (skip_unlicensed and only_licences):
        raise InputError(message)
    if message:
        print(message, file=sys.stderr, flush=True)
    return can_run


def _check_labels_are_ordered(plan: Sequence[PlannedCell], metric: str | None) -> None:
    for planned in plan:
        if isinstance(planned.data, Dataset) and planned.data.unordered:
            raise InputError(
                f"metric={metric} needs ordered labels, unlike {planned.cell.dataset.label}'s."
            )


def run(words: Sequence[str], config_dir: str | None, skip_unlicensed: bool) -> int:
    spec = read_run(words, config_dir)
    metric = spec.presentation.metric
    needs_order = metric is not None and find_metric(str(metric)).needs_order
    check_figures(spec.presentation.figures)
    check_writable(spec.out)
    plan = plan_run(spec, _announce)
    if not _report_absent(plan, skip_unlicensed):
        return 0
    if needs_order:
        _check_labels_are_ordered(plan, metric)
    results, n_fitted = run_jobs(spec, [planned.jobs for planned in plan])
    print(f"Trials: {n_fitted} fitted, {len(results) - n_fitted} from the store.")
    with staged(spec.out, whole_run=True) as folder:
        save_run(spec, plan, results, folder)
        saved = Run(folder)
        tables = render(saved, folder)
    show(saved, tables, spec.out)
    failed = any(isinstance(result, Failure) for result in results.values())
    undelivered = any(type(planned.data) is DataUnavailable for planned in plan)
    return int(failed or undelivered)
