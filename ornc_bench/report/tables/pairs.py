"""The paired differences that an experiment asks for."""

import pandas as pd

from ornc_bench.report.caption import kernel_note
from ornc_bench.report.standings import difference
from ornc_bench.report.table import Table, plain_table
from ornc_bench.report.tables.marks import case_title
from ornc_bench.results.grid import Grid

_COLUMNS = ("Data set", "Method", "Base", "Difference", "Low", "High", "Low (NB)", "High (NB)")


def paired_tables(grid: Grid) -> list[Table]:
    rows = []
    for case in grid.cases:
        entries = grid.complete_entries(case)
        for base, other in grid.results.presentation.pairs:
            if base in entries and other in entries and len(entries[base].scores) > 1:
                plain = difference(entries[other], entries[base], "paired")
                corrected = difference(entries[other], entries[base], "corrected")
                intervals = [plain.low, plain.high, corrected.low, corrected.high]
                rows.append([case_title(grid, case), other, base, plain.mean, *intervals])
    if not rows:
        return []
    text = (
        f"{grid.metric.title}: each method minus its base on the same splits, with 95% "
        "t intervals. The first holds for further random splits of this data set. The second "
        "(Nadeau-Bengio) allows for the trials' overlap, and so for another sample like it."
    ) + kernel_note(grid)
    frame, formats = pd.DataFrame(rows, columns=_COLUMNS), [f"+z.{grid.metric.decimals}f"] * 5
    return [plain_table("paired", text, frame, formats, "Paired differences")]
