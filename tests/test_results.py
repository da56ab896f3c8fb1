"""The committed results against the code. They are also the run folders of format 1."""

import pandas as pd
import pytest

from ornc_bench.report.reproduction import reproduction_page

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
    assert both["error_rate_x"].tolist() == pytest.approx(both["error_rate_y"].tolist(), abs=1e-9)
    assert both["mae_x"].tolist() == pytest.approx(both["mae_y"].tolist(), abs=1e-9, nan_ok=True)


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
