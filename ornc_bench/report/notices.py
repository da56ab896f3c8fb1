"""What went wrong in a run's trials, or may have."""

from collections import Counter

from ornc_bench.common.errors import counted
from ornc_bench.results.contents import Contents


def trial_warnings(results: Contents) -> list[str]:
    """Each distinct warning or failure once, with where it happened and how often."""
    noted = results.trials.query("warning != '' and status != 'unavailable'")
    lines = []
    for (dataset, status, text), rows in noted.groupby(
        ["dataset_label", "status", "warning"], sort=False
    ):
        kind, count = "Failed" if status == "failed" else "Warning", len(rows)
        who = ", ".join(rows["label"].unique())
        lines.append(f"{kind} in {counted(count, 'trial')} of {who} on {dataset}: {text}")
    return lines


def edge_notices(results: Contents) -> list[str]:
    """The parameters whose winner was the last value that the search could try, in most trials."""
    if "on_edge" not in results.trials:
        return []
    lines = []
    for (dataset, label), rows in results.trials.query("status == 'ok'").groupby(
        ["dataset_label", "label"], sort=False
    ):
        counts = Counter(key for keys in rows["on_edge"] for key in keys.split())
        lines += [
            f"{label} on {dataset}: {key}, in {count} of {counted(len(rows), 'trial')}"
            for key, count in counts.items()
            if 2 * count > len(rows)
        ]
    return lines
