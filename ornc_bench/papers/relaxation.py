"""The table of OrNCP against its relaxation."""

import pandas as pd

from ornc_bench.report.table import Table, tabulate_frame
from ornc_bench.runs.results.grid import Grid


def make_relaxation_tables(grid: Grid) -> list[Table]:
    """Tabulate how much of OrNCP's eq. 5 the QP relaxation reaches, if OrNCP ran."""
    trials = grid.results.trials
    if "eq5" not in trials or trials["eq5"].isna().all():
        return []
    rows = trials.dropna(subset="eq5")
    share = 100 * rows["eq5_relaxed"] / rows["eq5"]
    frame = pd.DataFrame(
        {
            "Data set": rows["dataset_label"],
            "Trial": rows["trial"],
            "Proven optimal": rows["eq5_proven"].map({True: "yes", False: "no"}),
            "OrNCP": rows["eq5"],
            "QP-OrNCP": rows["eq5_relaxed"],
            "Share (%)": share,
        }
    )
    text = (
        "Eq. 5 on the training rows, at OrNCP's solution and at the QP relaxation that it starts "
        f"from. The relaxation reaches {share.mean():.1f}% on average. "
        "A proof covers the directions within the search's bounds, method.box."
    )
    return [
        tabulate_frame("relaxation", text, frame, [".4f", ".4f", ".1f"], "OrNCP and its relaxation")
    ]
