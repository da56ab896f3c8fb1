"""Write DIR/leaderboard.md from the runs of `survey`, `benchmarks` and `applied` in DIR."""

import sys
from collections.abc import Iterator
from pathlib import Path

import pandas as pd

from ornc_bench.report.standings import list_standings
from ornc_bench.report.table import format_as_markdown, tabulate_frame
from ornc_bench.report.tables.runtime import average_seconds
from ornc_bench.report.tables.scores import make_published_ranks_tables
from ornc_bench.runs.results.folder import TRIALS, read_folder
from ornc_bench.runs.results.grid import Grid, make_grids
from ornc_bench.runs.results.run_data import RunData

_INTRODUCTION = """\
# Leaderboard

`make leaderboard` runs three experiments and generates this page. Every method is tuned on training
rows alone: for MAE, but on the applied sets for RPS. Lower is better in every column. RPS
is the ranked probability score, which judges the predicted probabilities. The seconds are those of
tuning and the final fit, for one split on one core.
[The comparisons](../docs/comparisons.md) say how to add your own method.
"""
_TITLES = {"survey": "The ordinal sets of the 2016 survey", "benchmarks": "The eight benchmarks"}
_APPLIED_TABLES = [("rps", "RPS", ".3f"), ("mae", "MAE", ".3f"), ("fit_seconds", "Seconds", ".1f")]


def _mean_scores(grid: Grid) -> dict[str, float]:
    """Each data set counts equally. A method that lacks one has no mean."""
    means = [{k: e.mean for k, e in grid.scored_entries(case).items()} for case in grid.cases]
    return dict(pd.DataFrame(means).dropna(how="all").mean(skipna=False))


def standings(run: RunData) -> pd.DataFrame:
    """A row for each method, the best first. Published methods join the ranks if there are any."""
    mae, rps = make_grids(run, "mae")[0], make_grids(run, "rps")[0]
    ours = pd.DataFrame(
        {
            "RPS": _mean_scores(rps),
            "Seconds": average_seconds(mae).groupby("Method")["Total"].mean(),
        }
    ).assign(Source="ours")
    if outside := make_published_ranks_tables(mae):
        ranked = outside[0].frame.rename(columns={"Mean": "MAE"})
    else:
        ranks = {label: rank for each in list_standings(mae) for label, rank in each.means.items()}
        ranked = pd.DataFrame({"Mean rank": ranks, "MAE": _mean_scores(mae), "Source": "ours"})
        ranked = ranked.rename_axis("Method").reset_index()
    joined = ranked.merge(ours.rename_axis("Method").reset_index(), how="left")
    columns = ["Method", "Source", "Mean rank", "MAE", "RPS", "Seconds"]
    return joined.sort_values("Mean rank", kind="stable")[columns]


def _section(folder: Path) -> Iterator[str]:
    run = read_folder(folder)
    frame, finished = standings(run), run.trials[run.trials["status"] == "ok"]
    text = (
        f"Means over {finished['dataset'].nunique()} data sets, with "
        f"{finished['trial'].nunique()} splits each. The ranks are by MAE, within each data set."
    )
    if frame["Mean rank"].isna().any():
        text += " Baselines are not ranked."
    if (frame["Source"] == "ours").all():
        frame = frame.drop(columns="Source")
    elif paper := run.presentation.published:
        text += f" The other figures are quoted from {paper['source']}."
    if n_missing := len(run.trials) - len(finished):
        text += f" Trials that failed or had no data: {n_missing}."
    text += f" {run.presentation.note}" if run.presentation.note else ""
    yield format_as_markdown(
        tabulate_frame("leaderboard", text, frame, [".2f", ".3f", ".3f", ".2f"])
    )
    yield (
        f"Each data set's [MAE]({folder.name}/table.md) and [RPS]({folder.name}/table_rps.md) "
        "have their own tables.\n"
    )
    if (folder / "critical_difference.png").exists():
        yield f"![The mean ranks among our methods]({folder.name}/critical_difference.png)\n"


def applied_trials(results: Path) -> pd.DataFrame:
    """Join our trials and the peers', and keep the splits that every method has finished."""
    runs = [read_folder(trials.parent) for trials in sorted(results.glob(f"applied*/{TRIALS}"))]
    cells = [cell for run in runs for cell in run.cells if cell.data]
    setups = {(c.dataset, c.data and c.data.sha256, c.train_size, c.config["seed"]) for c in cells}
    if len(setups) > len({cell.dataset for cell in cells}):
        raise SystemExit("The applied runs differ in their data or splits. Run make peers again.")
    trials = pd.concat([run.trials for run in runs]).query("status == 'ok'")
    n_methods = trials.groupby(["dataset", "trial"])["label"].transform("nunique")
    return trials[n_methods == trials["label"].nunique()]


def _applied_section(results: Path) -> Iterator[str]:
    trials = applied_trials(results)
    by_data = trials.groupby("dataset_label", sort=False)
    for column, title, form in _APPLIED_TABLES:
        means = trials.pivot_table(column, "dataset_label", "label", sort=False)
        means.insert(0, "Splits", by_data["trial"].nunique())
        frame = means.rename_axis("Data set").reset_index()
        text = f"{title}, as the mean over the splits that all methods ran."
        formats = ["d", *[form] * trials["label"].nunique()]
        yield format_as_markdown(tabulate_frame("applied", text, frame, formats))


def leaderboard_page(results: Path) -> str:
    parts = [_INTRODUCTION]
    for name, title in _TITLES.items():
        parts.append(f"## {title}\n")
        parts += _section(results / name) if (results / name / TRIALS).exists() else ["Not run.\n"]
    parts.append("## The applied sets\n")
    parts += (
        _applied_section(results) if (results / "applied" / TRIALS).exists() else ["Not run.\n"]
    )
    return "\n".join(parts)


if __name__ == "__main__":
    (results,) = map(Path, sys.argv[1:])
    (results / "leaderboard.md").write_text(leaderboard_page(results), encoding="utf-8")
    print(f"Written to {results / 'leaderboard.md'}")
