"""Make the table that sets OrNCP against its relaxation, QP-OrNCP.

OrNCP searches for the best value of Tian and Chen's eq. 5, starting from the relaxation's solution,
and its trials record the value at both. `execution.py` adds this table to any run that has them.
"""

import pandas as pd

from ornc_bench.report.table import Table, tabulate_frame
from ornc_bench.runs.results.grid import Grid


def make_relaxation_tables(grid: Grid) -> list[Table]:
    """Make the table `relaxation`: the share of OrNCP's eq. 5 that its QP relaxation reaches.

    It has a row for each trial of OrNCP. The list is empty if there is none.
    """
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
