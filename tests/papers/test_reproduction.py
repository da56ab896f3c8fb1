"""The committed results against the code."""

import re
from dataclasses import replace
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from scipy.stats import kstest, loguniform, ttest_rel, uniform

from ornc_bench import load_results
from ornc_bench.data.synthetic import draw_random_gaussians
from ornc_bench.papers.claims import Tally, judge
from ornc_bench.papers.reproduction import render_reproduction_pages
from ornc_bench.runs.results.grid import make_grids

KEY = ["dataset", "method", "kernel", "variant", "train_size", "test_set", "trial"]


@pytest.mark.parametrize(
    ("experiment", "words"),
    [
        ("orncp_table2", ["dataset=machine_cpu"]),
        ("orncp_thresholds", ["dataset=abalone", "kernel=linear"]),
        ("rwlda_table3", []),
    ],
)
@pytest.mark.slow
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


@pytest.mark.slow
def test_the_verdicts_page_is_what_the_results_generate(checkout):
    pages = render_reproduction_pages(checkout / "results")
    for name, page in pages.items():
        assert page == (checkout / "results" / name).read_text(encoding="utf-8")
        assert "not run" not in page.lower()
        assert "partial" not in page
    sections = {each.split("\n")[0]: each for each in pages["comparisons.md"].split("\n## ")}
    verdicts = re.findall(r"^\| (.*) \| \*\*\w+\*\* \| (.*?) \|", pages["README.md"], re.M)
    assert len(verdicts) == 22
    for claim, tally in verdicts:
        results = [row.split(" | ")[5] for row in re.findall(r"^\| \[.*", sections[claim], re.M)]
        assert tally == " / ".join(str(results.count(each)) for each in ("win", "tie", "loss"))


@pytest.fixture
def page_of(monkeypatch):
    """The page of one experiment's results, which need not be saved."""

    def page(name, results):
        Path(name).mkdir()
        Path(name, "trials.csv").touch()
        monkeypatch.setattr("ornc_bench.papers.reproduction.read_folder", lambda _: results)
        return render_reproduction_pages(Path())["README.md"]

    return page


def test_a_verdict_is_of_the_error_whatever_metric_the_run_shows(checkout, page_of):
    run = load_results(checkout / "results/rwlda_table3")
    trials = run.trials.assign(accuracy=100 - run.trials["error_rate"])
    run = replace(run, trials=trials, presentation=replace(run.presentation, metric="accuracy"))
    assert "drawn at random | **supported** | 1 / 0 / 0" in page_of("rwlda_table3", run)


def test_one_data_set_with_a_crippled_rival_supports_nothing(run, cli):
    words = "dataset=machine_cpu", "kernel=linear", "method=svor_imc,qp_orncp", "method.C=0.00001"
    run("experiment=orncp_table2", *words, out="check/orncp_table2")
    assert cli("verdicts", "check").status == 0
    page = Path("check/README.md").read_text()
    assert re.search(r"benchmarks \| partial: 2 of its 32 cells ran in full; .*`method.C`", page)
    assert "**supported**" not in page


def with_setting(results, label, group, **values):
    cells = tuple(
        replace(cell, config={**cell.config, group: {**cell.config[group], **values}})
        if cell.label == label
        else cell
        for cell in results.cells
    )
    return replace(results, cells=cells)


@pytest.mark.parametrize(
    ("change", "expected"),
    [
        (lambda run: with_setting(run, "LDA+Ed-NMC", "protocol", trials=2), "`protocol.trials`"),
        (lambda run: with_setting(run, "LDA+Ed-NMC", "dataset", side=1), "`dataset.side`"),
        (lambda run: with_setting(run, "LDA+RW-LDA+Ed-NMC", "method", mu=9), "`method.mu`"),
        (lambda run: with_setting(run, "LDA+Ed-NMC", "protocol", train_size=5), "1 of its 2"),
        (
            lambda run: replace(run, trials=run.trials.query("label != 'LDA+Ed-NMC' or trial > 0")),
            "1 of its 2",
        ),
    ],
)
def test_a_departure_makes_only_the_claims_that_it_touches_partial(
    checkout, page_of, change, expected
):
    page = page_of("rwlda_table3", change(load_results(checkout / "results/rwlda_table3")))
    assert f"improves LDA on a toy set drawn at random | partial: {expected}" in page
    assert "after normalisation on a toy set drawn at random | **supported**" in page


@pytest.mark.parametrize(
    ("name", "part", "expected"),
    [
        ("orncp_digits", "kernel == 'rbf'", "lower the MAE on digits | not run"),
        ("orncp_readings", "method != 'median'", "Mean MAE under each reading"),
        ("orncp_age", "kernel == 'rbf' or table == 'table'", "| FG-NET | rbf |"),
    ],
)
def test_a_part_of_an_experiment_gets_a_page(checkout, page_of, name, part, expected):
    run = load_results(checkout / "results" / name)
    trials = run.trials.query(f"trial == 0 and method in ('qp_orncp', 'median') and ({part})")
    trials = trials[trials["train_size"] == trials["train_size"].iloc[0]]
    if name == "orncp_digits":  # as if neither data set could be downloaded
        run = replace(run, cells=tuple(replace(cell, data=None) for cell in run.cells))
        trials = trials.assign(status="unavailable", mae=np.nan)
    assert expected in page_of(name, replace(run, trials=trials))


def test_every_cell_of_table_2_is_filled_and_beats_the_median(checkout):
    trials = pd.read_csv(checkout / "results/orncp_table2/trials.csv")
    cells = trials.groupby(["kernel", "dataset", "method"])["mae"]
    assert cells.count().tolist() == [10] * (8 * (2 * 6 + 1))
    means = cells.mean().unstack()
    constant = means.pop("median")["linear"]
    assert means.lt(constant, axis=0, level="dataset").all(axis=None)


@pytest.mark.parametrize(
    "test",
    [
        {"pairs": [["QP-OrNCP", "OR-S2S"]]},
        {"pairs": [["QP-OrNCP", "SVOR-IMC"]], "margin": 0.1},
        {"contrast": "spread"},
    ],
)
def test_a_claims_count_agrees_with_scipy(checkout, test):
    folder = checkout / "results/orncp_digits"
    trials = pd.read_csv(folder / "trials.csv").query("method != 'median'")
    maes = trials.pivot(
        index=["kernel", "dataset", "train_size", "trial"], columns="label", values="mae"
    )
    spread = maes.std(axis=1)
    sides = spread["rbf"], spread["linear"]
    if "pairs" in test:
        sides = maes["QP-OrNCP"], (1 + test.get("margin", 0)) * maes[test["pairs"][0][1]]
    found = ttest_rel(*(side.unstack("trial") for side in sides), axis=1)
    wins, losses = (
        ((found.pvalue < 0.05) & (sign * found.statistic > 0)).sum() for sign in (-1, 1)
    )
    judged = judge(
        {"claim": "", "experiments": ["digits"], **test},
        {"digits": {"table": make_grids(load_results(folder))[0]}},
    )
    assert judged.tally == Tally(wins, len(found.pvalue) - wins - losses, losses)


def test_a_reconstruction_far_from_the_papers_figure_gets_no_verdict(checkout):
    found = {"orl": {"table": make_grids(load_results(checkout / "results/rwlda_table1"))[0]}}
    claim = {"claim": "", "experiments": ["orl"], "pairs": [["PCA+OLDA+Ed-NMC", "RankBoost"]]}
    assert judge(claim | {"rebuilt": "PCA+OLDA+Ed-NMC"}, found).verdict == "supported"
    withheld = judge(claim | {"rebuilt": "RankBoost"}, found)
    assert (withheld.verdict[:8], withheld.tally) == ("withheld", None)


def test_random_toy_sets_follow_their_rule():
    first = draw_random_gaussians(3, 10, [0.1, 3], 2000, seed=0)
    classes = np.concatenate([first.redraw(trial).X.reshape(3, -1, 2) for trial in range(60)])
    variances = np.linalg.eigvalsh([np.cov(each.T) for each in classes])
    assert kstest(classes.mean(axis=1).ravel(), uniform(0, 10).cdf).pvalue > 0.05
    assert kstest(variances.ravel(), loguniform(0.1, 3).cdf).pvalue > 0.05
