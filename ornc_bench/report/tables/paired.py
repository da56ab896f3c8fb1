"""The table of differences between the pairs of methods that an experiment names."""

import pandas as pd

from ornc_bench.report.caption import note_kernels
from ornc_bench.report.standings import compare_entries
from ornc_bench.report.table import Table, tabulate_frame
from ornc_bench.report.tables.values import name_case
from ornc_bench.runs.results.grid import Grid

_PAIRED_COLUMNS = (
    "Data set",
    "Method",
    "Base",
    "Difference",
    "Low",
    "High",
    "Low (NB)",
    "High (NB)",
)


def make_paired_tables(grid: Grid) -> list[Table]:
    """Make the table `paired`: the differences between the pairs that an experiment asks for.

    Each has a plain and a corrected 95% interval. A pair needs two trials or more, and none that
    failed. The list is empty if no pair has that.
    """
    rows = []
    for case in grid.cases:
        entries = grid.complete_entries(case)
        for base, other in grid.results.presentation.pairs:
            if base in entries and other in entries and len(entries[base].scores) > 1:
                plain = compare_entries(entries[other], entries[base], "paired")
                corrected = compare_entries(entries[other], entries[base], "corrected")
                intervals = [plain.low, plain.high, corrected.low, corrected.high]
                rows.append([name_case(grid, case), other, base, plain.mean, *intervals])
    if not rows:
        return []
    text = (
        f"{grid.metric.title}: each method minus its base on the same splits, with 95% "
        "t intervals. The first holds for further random splits of this data set. The second "
        "(Nadeau-Bengio) allows for the trials' overlap, and so for another sample like it."
    ) + note_kernels(grid)
    frame = pd.DataFrame(rows, columns=_PAIRED_COLUMNS)
    formats = [f"+z.{grid.metric.decimals}f"] * 5
    return [tabulate_frame("paired", text, frame, formats, "Paired differences")]
