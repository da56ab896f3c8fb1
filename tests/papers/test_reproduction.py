"""The committed results against the code."""

import numpy as np
import pandas as pd
import pytest
from scipy.stats import ttest_rel

from ornc_bench import load_results
from ornc_bench.papers.claims import Tally, judge
from ornc_bench.papers.reproduction import reproduction_page
from ornc_bench.results.grid import grids

KEY = ["dataset", "method", "kernel", "variant", "train_size", "test_set", "trial"]


@pytest.mark.parametrize(
    ("experiment", "words"),
    [
        ("orncp_table2", ["dataset=machine_cpu"]),
        ("orncp_thresholds", ["dataset=abalone", "kernel=linear"]),
        ("rwlda_table3", []),
    ],
)
def test_cheap_cells_come_out_as_committed(run, checkout, experiment, words):
    fresh = run(f"experiment={experiment}", *words, "protocol.trials=2").trials
    committed = pd.read_csv(checkout / "results" / experiment / "trials.csv")
    assert not committed.duplicated(KEY).any()
    texts = dict.fromkeys(["variant", "test_set"], object)
    both = fresh.astype(texts).merge(committed.astype(texts), on=KEY)
    assert len(both) == len(fresh)
    ours, theirs = (both[[f"mae_{side}", f"error_rate_{side}"]].to_numpy() for side in "xy")
    both["same"] = np.isclose(ours, theirs, rtol=1e-9, equal_nan=True).all(axis=1)
    # Another BLAS can tip a near tie in the search, but hardly in every trial of a cell.
    assert both.groupby(KEY[:4], dropna=False)["same"].any().all()
    assert (~both["same"]).sum() <= 1


def test_the_verdicts_page_is_what_the_results_generate(checkout):
    page = reproduction_page(checkout / "results")
    assert page == (checkout / "results/README.md").read_text(encoding="utf-8")
    assert "not run" not in page.lower()


def test_every_cell_of_table_2_is_filled_and_beats_the_median(checkout):
    trials = pd.read_csv(checkout / "results/orncp_table2/trials.csv")
    cells = trials.groupby(["kernel", "dataset", "method"])["mae"]
    assert cells.count().tolist() == [10] * (2 * 8 * 7)
    means = cells.mean().unstack()
    assert means.drop(columns="median").lt(means["median"], axis=0).all(axis=None)


@pytest.mark.parametrize("test", [{"pairs": [["QP-OrNCP", "OR-S2S"]]}, {"contrast": "spread"}])
def test_a_claims_count_agrees_with_scipy(checkout, test):
    folder = checkout / "results/orncp_digits"
    trials = pd.read_csv(folder / "trials.csv").query("method != 'median'")
    maes = trials.pivot(
        index=["kernel", "dataset", "train_size", "trial"], columns="label", values="mae"
    )
    spread = maes.std(axis=1)
    sides = (
        (maes["QP-OrNCP"], maes["OR-S2S"]) if "pairs" in test else (spread["rbf"], spread["linear"])
    )
    found = ttest_rel(*(side.unstack("trial") for side in sides), axis=1)
    wins, losses = (
        ((found.pvalue < 0.05) & (sign * found.statistic > 0)).sum() for sign in (-1, 1)
    )
    judged = judge(
        {"claim": "", "experiments": ["digits"], **test}, {"digits": grids(load_results(folder))[0]}
    )
    assert judged.tally == Tally(wins, len(found.pvalue) - wins - losses, losses)
