"""The pages that tell a reader whether the two papers hold up, from the runs in one folder."""

import re
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

import pandas as pd
import yaml
from jinja2 import Environment, FileSystemLoader, StrictUndefined

from ornc_bench.common.errors import InputError, counted
from ornc_bench.common.paths import shipped
from ornc_bench.config.run import read_run
from ornc_bench.papers.claims import Judgement, judge, result
from ornc_bench.papers.coverage import departures
from ornc_bench.papers.relaxation import relaxation_tables
from ornc_bench.report.catalogue import all_tables
from ornc_bench.report.forms.plain import markdown
from ornc_bench.report.table import Section, Table, Value, values
from ornc_bench.report.text import markdown_text
from ornc_bench.results.contents import Contents
from ornc_bench.results.folder import read_folder
from ornc_bench.results.grid import Case, Grid, grids

_NEAR = 0.1  # MAE; the largest standard deviation in the published table


def _published(name: str) -> Any:
    return yaml.safe_load(
        (shipped("conf") / "published" / f"{name}.yaml").read_text(encoding="utf-8")
    )


def _readings(grid: Grid) -> dict[str, Any]:
    """Each reading's MAE against the published figure, and the rows that lose to a constant."""
    paper = _published("orncp_table2")["values"]
    records = [
        (label, case.condition, case.dataset_label, entry.mean, entry.cell.dataset)
        for case in grid.cases
        for label, entry in grid.complete_entries(case).items()
        if entry.cell.dataset in paper and label in ("median", *paper[entry.cell.dataset])
    ]
    found = pd.DataFrame(records, columns=["method", "reading", "dataset", "mae", "name"])
    quoted = {row.dataset: paper[row.name] for row in found.itertuples()}
    constant = found[found["method"] == "median"].groupby("dataset")["mae"].first()
    reached: dict[str, list[str]] = {dataset: [] for dataset in quoted}
    sections = []
    for method, cells in found[found["method"] != "median"].groupby("method", sort=False):
        target = {dataset: row[method][0] for dataset, row in quoted.items()}
        rows = [[Value("published"), *(Value(f"{figure:.2f}") for figure in target.values())]]
        for reading, maes in cells.groupby("reading", sort=False):
            rows.append([Value(reading)])
            for dataset, mae in maes.set_index("dataset")["mae"].reindex(target).items():
                is_near = abs(mae - target[dataset]) <= _NEAR
                rows[-1].append(Value(f"{mae:.2f}", is_near))
                if is_near:
                    reached[dataset].append(f"{method}, {reading}")
        sections.append(Section(method, rows))
    text = f"Mean MAE under each reading. Bold: within {_NEAR} of the published figure."
    best = {dataset: min(each[0] for each in row.values()) for dataset, row in quoted.items()}
    return {
        "table": markdown(Table("readings", "", text, values("Reading", *quoted), sections, found)),
        "reached": {dataset: readings for dataset, readings in reached.items() if readings},
        "unreached": [dataset for dataset, readings in reached.items() if not readings],
        "lose_to_constant": {
            k: f"{mae:.2f}" for k, mae in best.items() if mae > constant.get(k, mae)
        },
    }


def _empty_cells(grid: Grid) -> list[tuple[Case, float, float, float]]:
    """OR-S2S where the paper has no figure: the mean, the deviation and the seconds per trial."""
    return [
        (case, entry.mean, entry.std, entry.trials["fit_seconds"].mean())
        for (case, label), entry in sorted(grid.entries.items())
        if label == "OR-S2S" and entry.complete and not grid.published(case, label)
    ]


def _leaks(by_table: Mapping[str, Grid]) -> list[tuple[str, str, float, float]]:
    """Mean MAE over all methods and sizes: on the paper's splits, and on splits by person."""
    means = []
    for grid in (by_table["table"], by_table["by_person"]):
        trials = grid.trials[grid.trials["method"] != "median"]
        means.append(trials.groupby(["dataset_label", "kernel"])["score"].mean().dropna())
    return [(*key, mixed, means[1][key]) for key, mixed in means[0].items() if key in means[1]]


def _as_judged(run: Contents) -> Contents:
    """With the verdicts' metric and test, so that no table disagrees with the verdict above it.

    The claims are about errors: the MAE, or the error rate. That is the default metric.
    """
    return replace(run, presentation=replace(run.presentation, metric=None, test="paired"))


def _verdicts(
    runs: Mapping[str, Contents], every_grid: Mapping[str, Mapping[str, Grid]]
) -> dict[str, list[Judgement]]:
    papers = _published("_claims")
    tried = [c for claims in papers.values() for c in claims if runs.keys() & {*c["experiments"]}]
    names = {name for claim in tried for name in claim["experiments"]}
    designs = {name: read_run([f"experiment={name}"]).cells for name in names}
    return {
        paper: [
            judge(claim, every_grid, departures(claim, runs, designs) if claim in tried else ())
            for claim in claims
        ]
        for paper, claims in papers.items()
    }


def _anchor(heading: str) -> str:
    """Spell it as GitHub does."""
    return re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-")


def reproduction_pages(folder: Path) -> dict[str, str]:
    """Render the verdicts and the comparisons behind them, by their files' names."""
    known = {path.stem for path in (shipped("conf") / "experiment").glob("*.yaml")}
    runs = {
        p.parent.name: _as_judged(read_folder(p.parent))
        for p in sorted(folder.glob("*/trials.csv"))
        if p.parent.name in known
    }
    if not runs:
        raise InputError(f"{folder} holds no experiment's folder, such as orncp_table2.")
    every_grid = {name: {grid.name: grid for grid in grids(run)} for name, run in runs.items()}
    main = {name: next(iter(found.values())) for name, found in every_grid.items()}
    templates = Environment(
        loader=FileSystemLoader(Path(__file__).parent),
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    templates.filters |= {"anchor": _anchor, "counted": counted, "markdown": markdown_text}
    ages, verdicts = every_grid.get("orncp_age", {}), _verdicts(runs, every_grid)
    readme = templates.get_template("reproduction.md").render(
        note=runs["orncp_table2"].presentation.note if "orncp_table2" in runs else "",
        verdicts=verdicts,
        tables={
            name: {
                table.name: markdown(table)
                for table in all_tables([list(found.values())], [relaxation_tables])[0]
            }
            for name, found in every_grid.items()
        },
        figures={
            name: sorted(path.stem for path in (folder / name).glob("*.png")) for name in runs
        },
        readings=_readings(main["orncp_readings"]) if "orncp_readings" in main else None,
        empty_cells=_empty_cells(main["orncp_table2"]) if "orncp_table2" in main else [],
        leaks=_leaks(ages) if {"table", "by_person"} <= ages.keys() else [],
    )
    comparisons = templates.get_template("comparisons.md").render(verdicts=verdicts, result=result)
    return {"README.md": readme, "comparisons.md": comparisons}
