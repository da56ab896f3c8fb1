"""Tables derived from the scores: rankings and paired differences."""

from collections.abc import Iterator

import pandas as pd

from ornc_bench.report.standings import difference, ranked_methods
from ornc_bench.report.table import Table, plain_table
from ornc_bench.report.text import kernel_title
from ornc_bench.results.grid import Grid


def _rankings(grid: Grid) -> Iterator[Table]:
    ranks, tests, findings = [], [], []
    for kernel in grid.kernels:
        if (found := ranked_methods(grid, kernel)) is None:
            continue
        labels, n_sets, ranking = found
        where = {"Kernel": kernel_title(kernel)} if kernel else {}
        ranks += [
            {**where, "Method": label, "Mean rank": rank}
            for label, rank in zip(labels, ranking.mean_ranks, strict=True)
        ]
        tests += [
            {**where, "Method": labels[a], "Against": labels[b], "p": p, "Holm p": adjusted}
            for (a, b), (p, adjusted) in ranking.wilcoxon.items()
        ]
        friedman = f", Friedman p = {ranking.friedman_p:.2g}" if len(labels) > 2 else ""
        findings.append(
            f"{kernel_title(kernel) + ': ' if kernel else ''}{n_sets} data sets{friedman}, "
            f"Nemenyi's critical difference {ranking.critical_difference:.2f}."
        )
    if ranks:
        text = "Mean ranks across data sets; 1 is best. Baselines stay out where they can."
        yield plain_table("ranks", " ".join([text, *findings]), pd.DataFrame(ranks), [".2f"])
        text = (
            "Two-sided Wilcoxon signed-rank tests on the data sets' means, with Holm's correction."
        )
        yield plain_table("wilcoxon", text, pd.DataFrame(tests), [".4f", ".4f"])


def _paired(grid: Grid) -> Iterator[Table]:
    rows = []
    for case in grid.cases:
        entries = grid.complete_entries(case)
        for base, other in grid.results.presentation.pairs:
            if base in entries and other in entries and len(entries[base].scores) > 1:
                plain = difference(entries[other], entries[base], corrected=False)
                corrected = difference(entries[other], entries[base], corrected=True)
                title = ", ".join(filter(None, [grid.title(case), kernel_title(case.kernel)]))
                rows.append([title, other, base, *plain[:3], corrected.low, corrected.high])
    if rows:
        columns = [
            "Data set",
            "Method",
            "Base",
            "Difference",
            "Low",
            "High",
            "Low (NB)",
            "High (NB)",
        ]
        text = (
            f"{grid.metric.title}: each method minus its base on the same splits, with 95% "
            "t intervals. The first holds for further random splits of this data set. The second "
            "(Nadeau-Bengio) allows for the trials' overlap, and so for another sample like it."
        )
        formats = [f"+.{grid.metric.decimals}f"] * 5
        yield plain_table("paired", text, pd.DataFrame(rows, columns=columns), formats)


def analysis_tables(grid: Grid) -> list[Table]:
    return [*_rankings(grid), *_paired(grid)]
