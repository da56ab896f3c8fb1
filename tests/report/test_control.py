"""One method against the others, and the sentences that open the report."""

import numpy as np
import pytest
from scipy import stats
from statsmodels.stats.multitest import multipletests

from ornc_bench.report.findings import write_findings
from ornc_bench.report.render import make_tables
from ornc_bench.runs.results.grid import make_grids


def tables_of(results, metric=None):
    return {table.name: table for table in make_tables([make_grids(results, metric)], ())[0]}


def opening(results):
    (finding,) = write_findings(make_grids(results)[0])
    return " ".join([finding.headline, *finding.details])


def test_holm_corrects_for_the_controls_tests_alone(made_up):
    rng = np.random.default_rng(1)
    means = 2 + rng.normal(0, 0.1, (12, 10)) + np.linspace(0, 0.3, 10)
    means[0, 1] = means[0, 2]
    tables = tables_of(made_up(means[..., None], "ABCDEFGHIJ", control="c"))
    found = tables["control"].frame.set_index("Against").sort_index()
    gaps = means[:, [2]] - np.delete(means, 2, axis=1)
    p_values = [stats.wilcoxon(column).pvalue for column in gaps.T]
    assert found["p"].tolist() == pytest.approx(p_values)
    assert found["Holm p"].tolist() == pytest.approx(multipletests(p_values, method="holm")[1])
    assert found["Mean difference"].tolist() == pytest.approx(gaps.mean(axis=0))
    tally = [(gaps < 0).sum(axis=0), (gaps == 0).sum(axis=0), (gaps > 0).sum(axis=0)]
    assert found[["Wins", "Ties", "Losses"]].T.to_numpy().tolist() == np.array(tally).tolist()
    assert (found["Favours"]["A"], found["Favours"]["J"]) == ("A", "C")
    assert "favours C when negative" in tables["control"].caption
    assert "wilcoxon" not in tables


def test_on_one_data_set_the_trials_are_tested(made_up):
    scores = np.array([[[1.0, 1.2, 1.1, 1.3, 1.0], [1.2, 1.3, 1.1, 1.6, 1.2]]])
    (row,) = tables_of(made_up(scores, "AB", control="A", test="paired"))["control"].frame.values
    assert row[2:6].tolist() == ["B", 4, 1, 0]
    assert row[-1] == pytest.approx(stats.ttest_rel(*scores[0]).pvalue)


def test_a_higher_score_wins_where_the_metric_says_so(made_up):
    results = made_up(np.ones((6, 2, 2)), "AB", control="A")
    results.trials["accuracy"] = np.where(results.trials["label"] == "A", 80.0, 70)
    table = tables_of(results, "accuracy")["control"]
    assert [str(value) for value in table.rows[0]][:3] == ["B", "6/0/0", "+10.00"]
    assert "favours A when positive" in table.caption


def test_too_few_data_sets_for_any_p_to_be_small_are_owned_up(made_up):
    table = tables_of(made_up((4, 11), control="POM"))["control"]
    assert "with 4 data sets and 10 tests, Holm's p cannot fall below 1" in table.key


def test_an_unknown_control_is_refused_before_any_fit(refused):
    assert "Did you mean 'kdlor'" in refused("method=kdlor,median", "control=kdlorr")


def test_a_lead_that_never_varies_is_credited_to_the_sign_test(made_up):
    scores = np.array([1, 1.2, 1.1, 1.3, 1, 1.4]) + np.array([[[0], [0.5]]])
    text = opening(made_up(scores, "AB", test="paired"))
    p_value = stats.binomtest(6, 6).pvalue
    assert f"it is the same in every trial (p = {p_value:.3f} by the sign test)" in text


def test_the_report_opens_with_the_winner_its_lead_and_how_sure_that_is(made_up):
    scores = np.array([[[1.3, 1.4, 1.2, 1.5], [1, 1.2, 1, 1.2], [2.5] * 4]])
    text = opening(made_up(scores, ["A", "B", "median"], ["Wine"], test="paired"))
    low, high = stats.ttest_rel(*scores[0, :2]).confidence_interval()
    assert text.startswith("B has the best MAE on Wine: 1.100 ranks. It leads A (1.350 ranks)")
    assert (
        f"by 0.250. That lead is significant: its 95% interval runs from {low:.3f} to {high:.3f}"
        in text
    )
    assert "The baseline median has 2.500 ranks." in text
    assert "too few" in opening(made_up(scores[..., :2]))
    assert "No method beats this baseline" in opening(made_up(scores, ["A", "median", "B"]))
    assert "A, B share the best MAE" in opening(made_up(np.ones((1, 2, 3)), "AB"))


def test_across_data_sets_it_names_those_that_the_winner_does_not_beat(made_up):
    means = 1 + np.arange(10)[:, None] * [0, 0.001, 0.01] + [0.02, 0.0135, 0.5]
    means[:, 1] += [0, 0, 0, 0.02, 0.02, 0.02, 0, 0, 0, 0]
    text = opening(made_up(means[..., None], "ABC"))
    assert text.startswith("A has the best mean rank in MAE over 10 data sets: 1.40.")
    assert "Against B, which is next with 1.60, it wins 6, ties 0 and loses 4" in text
    assert "better than 1 of the 2 others, but not than B." in text
    assert "chosen after it had won" in text
    assert "chosen after" not in opening(made_up(means[..., None], "ABC", control="A"))
    assert "too few for Wilcoxon's test" in opening(made_up(means[:3, :, None], "ABC"))


def test_equal_differences_and_a_test_with_no_power_prove_nothing(made_up):
    scores = np.array([[[0.1, 0.2, 0.3], [0.2, 0.3, 0.4], [5, 5.11, 5.2]]])
    table = tables_of(made_up(scores, "ABC", control="A"))["control"]
    assert table.frame["p"].tolist() == pytest.approx([1 / 4, 0], abs=1e-4)
    assert not any(value.bold for row in table.rows for value in row)
    assert "has no power" in opening(made_up([scores[0]] * 2, "ABC"))


def test_a_method_with_failed_trials_stays_in_the_opening(made_up):
    results = made_up([[[0.3, np.nan, 0.3], [1, 1, 1.3], [np.nan] * 3]], "ABC", control="A")
    assert opening(results).startswith("A has the best MAE")
    assert opening(results).endswith("that of the others. Every trial of C failed.")
    assert "every trial failed (C)" in tables_of(results)["control"].caption


@pytest.mark.parametrize("n_datasets", [1, 6])
def test_the_baseline_costs_the_other_tests_nothing(made_up, n_datasets):
    scores = np.random.default_rng(0).normal([[1], [1.1], [2.5]], 0.02, (n_datasets, 3, 5))
    results = made_up(scores, ["A", "B", "median"], control="A")
    table = tables_of(results)["control"]
    found = table.frame.set_index("Against")
    assert found["Holm p"]["B"] == found["p"]["B"] < 0.05
    assert np.isnan(found["Holm p"]["median"])
    assert "leaves out the baseline median" in table.key
    assert "cannot fall below" not in table.key
    assert "it is significantly better than B." in opening(results)
    alone = tables_of(results.select(method=["A", "median"]))["control"].frame
    assert alone["Holm p"].equals(alone["p"])


@pytest.mark.parametrize(
    ("n_datasets", "start", "tally"),
    [
        (1, "The MAE of B, the control, on", "wins 0, ties 0 and loses 6"),
        (8, "B, the control, has a mean rank of 2.", "wins 0, ties 0 and loses 8"),
    ],
)
def test_the_report_opens_with_the_control_although_it_did_not_win(
    made_up, n_datasets, start, tally
):
    scores = np.random.default_rng(0).normal([[1], [1.5], [1.5], [2]], 0.02, (n_datasets, 4, 6))
    text = opening(made_up(scores, "ABCD", control="B"))
    assert text.startswith(start)
    assert f"Against A, B {tally}" in text
    assert "A has the best" in text
    assert text.endswith(
        "better than D; significantly worse than A; not significantly different from C."
    )


def test_wilcoxons_direction_follows_the_signed_ranks_and_not_the_count_of_wins(made_up):
    gains = np.append(np.linspace(0.3, 0.6, 20), np.linspace(-0.02, -0.01, 21))
    scores = np.stack([1 - gains, np.ones(41)], axis=1)[:, :, None]
    text = opening(made_up(scores, ["A", "B"], control="A"))
    assert "significantly better" in text
    assert "worse" not in text
    assert "no other method" not in text
