"""What a table of scores marks, and what its caption claims."""

import re
from dataclasses import replace
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from scipy import stats

from ornc_bench.report.figures.scores import draw_critical_differences, draw_times
from ornc_bench.report.findings import write_findings
from ornc_bench.report.page import list_chosen_parameters
from ornc_bench.report.render import make_tables
from ornc_bench.report.tables.runtime import make_runtime_tables
from ornc_bench.report.tables.scores import make_score_tables
from ornc_bench.runs.results.grid import make_grids

NAN = np.nan


def table_of(results):
    return make_score_tables(make_grids(results)[0])[0]


def marks(row):
    return "".join("B" if v.bold else "u" if v.underlined else "." for v in row[1:])


@pytest.mark.parametrize(
    ("test", "expected", "named"),
    [
        ("corrected", "Bu.", "Nadeau and Bengio"),
        ("paired", "B..", "the paired"),
        ("none", "B..", ""),
    ],
)
def test_the_chosen_test_marks_and_is_named(made_up, test, expected, named):
    scores = np.array([[[1] * 6, [1.02, 1.2, 1.05, 1.1, 1.15, 1.04], [2, 2.1] * 3]])
    assert stats.ttest_1samp(scores[0, 1], 1).pvalue < 0.05
    table = table_of(made_up(scores, test=test))
    assert marks(table.rows[0]) == expected
    assert named in table.key if named else "test" not in table.key
    assert "†" not in table.full_caption() + "".join(map(str, table.rows[0]))


def test_a_worse_method_is_never_a_tie_where_a_better_one_is_not(made_up):
    steady, erratic = [1.5, 1.51] * 3, [0.9, 3.1] * 3
    assert marks(table_of(made_up([[[1.36] * 6, steady, erratic]])).rows[0]) == "B.."


def test_marks_keep_the_order_of_the_means(made_up):
    rng = np.random.default_rng(0)
    spreads = rng.choice([0.01, 0.1, 0.5], (30, 6, 1))
    scores = 2 + rng.uniform(0, 0.3, (30, 6, 1)) + spreads * rng.normal(size=(30, 6, 8))
    found = [
        "".join(np.array(list(marks(row)))[np.argsort(own.mean(axis=1))])
        for row, own in zip(table_of(made_up(scores)).rows, scores, strict=False)
    ]
    assert all(re.fullmatch(r"Bu*\.*", each) for each in found)
    assert len(set(found)) > 2


def test_a_test_with_no_power_marks_nothing(made_up):
    table = table_of(made_up([[[1, 1, 1], [1.3, 1.2, 1.22], [2, 2.1, 2]]], test_to_train=9))
    assert marks(table.rows[0]) == "B.."
    assert "has no power" in table.key
    assert "underlined" not in table.full_caption()


def test_a_failed_trial_stays_in_view_and_in_the_ranks(made_up):
    scores = np.tile([[1.0, 1.1, 1.2], [2, 2.1, 2.2], [3, 3.1, 3.2]], (6, 1, 1))
    scores[0, 0, 2], scores[1, 1] = NAN, NAN
    tables = {t.name: t for t in make_tables([make_grids(made_up(scores, "ABC"))], ())[0]}
    first, second, *_, last = tables["table"].rows
    assert (str(first[1]), str(second[2])) == ("1.050 ± 0.071 (2/3)", "failed")
    assert not first[1].bold
    assert [value.text for value in last] == ["Mean rank", "1.00", "2.17", "2.83"]
    assert "ranked by its finished trials, and last where it has none" in tables["table"].key
    assert tables["ranks"].frame["Method"].tolist() == ["A", "B", "C"]
    assert "where trials of A, B failed" in tables["ranks"].caption
    assert len(tables["wilcoxon"].frame) == 3


def test_few_data_sets_get_ranks_and_no_test_of_them(made_up):
    tables, (omission,) = make_tables([make_grids(made_up((4, 3)))], ())
    by_name = {table.name: table for table in tables}
    assert "wilcoxon" not in by_name
    assert "too few data sets" in by_name["ranks"].caption
    assert "no Friedman test" in omission.text
    results = made_up((5, 3))
    means = results.trials.pivot_table("mae", "dataset", "label")
    tables, omissions = make_tables([make_grids(results)], ())
    p_value = stats.friedmanchisquare(*means.T.values).pvalue
    assert f"Friedman's test gives p = {p_value:.3f}" in tables[1].caption
    assert not omissions


def test_every_caption_has_three_sentences_at_most(made_up):
    for shape in ((1, 1), (1, 15), (4, 11), (17, 12)):
        results = made_up(shape, control="Ordinal boosting", title="A study")
        for table in make_tables([make_grids(results), make_grids(results, "error_rate")], ())[0]:
            assert len(re.findall(r"\.(?: |$)", table.full_caption())) <= 3, table.full_caption()
            assert len(table.full_caption()) < 340


def test_the_details_are_in_the_setup_tables_and_are_each_methods_own(run):
    Path("conf/method").mkdir(parents=True)
    Path("conf/method/mine.yaml").write_text(
        "_target_: sklearn.svm.SVC\nkernel: rbf\nsearch: {C: [1, 10]}\n"
    )
    words = "dataset=machine_cpu,boston", "kernel=linear", "protocol.trials=2"
    trials = run("--config-dir", "conf", "method=mine,kdlor", *words).trials
    assert not re.search("kernel|threshold|rows", Path("out/table.md").read_text().lower())
    methods = pd.read_csv("out/setup_methods.csv", index_col="Method").iloc[:, 0]
    assert methods["mine"] == "C in {1, 10}; kernel = rbf"
    assert "thresholds" in methods["KDLOR"]
    data = pd.read_csv("out/setup_data.csv", index_col="Data set")
    assert data.loc["MachineCPU"].tolist()[1:] == [209, 6, 10, 150, 59, 2]
    assert data["Train"].to_dict() == trials.groupby("dataset_label")["n_train"].max().to_dict()


def under_two_kernels(made_up, n_datasets, **shown):
    """A ran with the RBF kernel and with the linear one. Own, which is best, takes none."""
    scores = np.tile([[2, 2.1], [3, 3.2], [1, 1.3]], (n_datasets, 1, 1))
    results = made_up(scores, ["rbf", "linear", "Own"], **shown)
    cells = tuple(
        cell
        if cell.label == "Own"
        else replace(cell, label="A", kernel=cell.label, takes_kernel=True)
        for cell in results.cells
    )
    names = {k: [getattr(cells[n], k) for n in results.trials["cell"]] for k in ("label", "kernel")}
    return make_grids(replace(results, cells=cells, trials=results.trials.assign(**names)))[0]


def test_no_kernel_is_put_down_to_a_method_that_takes_none(made_up):
    grid, clause = under_two_kernels(made_up, 5, pairs=[("A", "Own")]), "do not apply to Own"
    tables = [table for table in make_tables([[grid]], ())[0] if not table.subject]
    shown = [*tables, next(draw_critical_differences(grid)), next(draw_times(grid))]
    assert [each.name for each in shown if clause not in each.caption] == []
    assert (
        "where the methods that take a kernel have the RBF kernel"
        in next(write_findings(grid)).headline
    )
    assert clause in next(write_findings(under_two_kernels(made_up, 1))).details[-1]
    cases = {label: list(found) for label, _, found in list_chosen_parameters(grid)}
    assert (cases["A"][0], cases["Own"][0]) == ("Wine quality (red) 0, RBF", "Wine quality (red) 0")
    assert [each.title for each in next(make_runtime_tables(grid)).sections] == [
        "RBF kernel",
        "linear kernel",
    ]


def test_a_search_that_chose_none_is_counted(made_up):
    results = made_up(np.ones((1, 1, 3)), "A", ["Wine"])
    results.cells[0].config["method"]["search"] = {"class_weight": [None, "balanced"]}
    results.trials["method.class_weight"] = [NAN, "balanced", NAN]
    ((_, _, found),) = list_chosen_parameters(make_grids(results)[0])
    assert found == {"Wine": {"class_weight": "none (2/3)"}}


def test_a_method_with_only_a_total_time_shows_it_beside_the_others(made_up):
    results = made_up(np.ones((2, 2, 2)), ["Old", "New"])
    results.trials.loc[results.trials["label"] == "Old", "tune_seconds"] = NAN
    _, table = make_runtime_tables(make_grids(results)[0])
    assert [value.text for value in table.rows[0][3:]] == ["0.900", "0.750", "0.150", "0.900"]


def test_each_test_set_stands_below_its_own_published_figures(made_up):
    quoted = {"faces/near": {"A": [1.5]}, "faces/far": {"A": [7.5]}}
    paper = {"metric": "mae", "source": "a paper", "values": quoted}
    results = made_up([[[1, 7]]], "A", ["Faces"], published=paper)
    results.trials[["test_set", "trial"]] = [["near", 0], ["far", 0]]
    _, table = make_score_tables(make_grids(results)[0])
    assert [row[-1].text for row in table.rows] == ["1.50", "1.00", "7.50", "7.00"]
