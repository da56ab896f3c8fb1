import numpy as np
import pandas as pd
import pytest

import ornc_bench
from ornc_bench.data.tabular import load_frame
from ornc_bench.tables.options import TableOptions


def labelled(labels):
    return "x,y\n" + "".join(f"{np.cos(i):.2f},{label}\n" for i, label in enumerate(labels))


def test_an_inner_list_merges_labels(read):
    data = read(labelled("ABCDdB"), "dataset.order=[[D,C],B,A]")
    assert (data.classes.tolist(), data.y.tolist()) == (["D+C", "B", "A"], [2, 1, 0, 0, 0, 1])
    assert read(labelled(["[0-9)", "[9-20]"]), "dataset.order=[[9-20],[0-9)]").y.tolist() == [1, 0]


def test_an_order_keeps_apart_labels_that_differ_in_case(read):
    text = labelled(["Aaa", "AAA", "bb", "BB"])
    assert read(text, "dataset.order=[BB,Aaa,AAA]").y.tolist() == [1, 2, 0, 0]
    assert "'Aaa', 'AAA' as one" in read(text).notices[0]


def test_a_label_that_looks_missing_counts_if_the_order_lists_it(read):
    assert read(labelled(["NA", "EU", "EU"]), "dataset.order=[NA,EU]").y.tolist() == [0, 1, 1]


@pytest.mark.parametrize("protocol", ["holdout", "per_class protocol.train_size=5", "kfold"])
def test_a_declared_scale_keeps_its_gaps(run, protocol):
    pd.DataFrame({"x": np.cos(np.arange(60)), "y": [1, 2, 5] * 20}).to_csv("t.csv", index=False)
    words = ("dataset=file", "dataset.path=t.csv", "dataset.order=[0,1,2,3,4,5]", "kernel=linear")
    result = run(*words, "method=median,kdlor", *f"protocol={protocol} protocol.trials=2".split())
    assert result.trials["mae"][0] == pytest.approx((1 + 0 + 3) / 3)
    assert "rare" not in result.err


def test_rows_with_no_target_are_counted_and_can_be_left_out(problems, read):
    text, order = (
        labelled(["low", "", "high", "No opinion", "low", "NA"]),
        "dataset.order=[low,high]",
    )
    message = problems(text, order)
    assert "lacks 'No opinion' (1 row, at row 5)" in message
    assert "'dataset.missing={y:[No opinion]}'" in message
    assert "missing in 2 rows, from row 3" in message
    data = read(text, order, "dataset.missing=[no opinion]", "dataset.skip_missing_target=true")
    assert (data.y.tolist(), data.source_rows.tolist()) == ([0, 1, 0], [0, 2, 4])
    assert "Left out 3 rows, from row 3, with no target." in data.notices


def test_predictions_and_given_splits_count_the_rows_of_the_source(tmp_path):
    frame = pd.DataFrame({"x": np.cos(np.arange(8)), "y": [np.nan, 1, 2, np.nan, 1, 2, 2, 1]})
    (tmp_path / "splits.txt").write_text("0 1 2 6")
    words = ("method=median", "protocol=splits", "protocol.path=splits.txt")
    with pytest.warns(UserWarning, match="Left out 2 rows"):
        results = ornc_bench.run(*words, "dataset.skip_missing_target=true", data=frame)
    assert results.predictions[0].rows.tolist() == [4, 5, 7]


def test_advice_fits_the_target(problems, read):
    halves = problems(labelled([2.5, 3, 3.5, 4.0] * 5))
    assert halves.endswith("dataset.order=[2.5,3,3.5,4]")
    assert "bins" not in halves
    assert len(read(labelled([2.5, 3, 3.5, 4.0] * 5), halves.split()[-1]).classes) == 4
    assert "dataset.bins" in problems(labelled(range(100, 400)))
    assert "dataset.bins" in read(labelled([*range(100, 300)] * 3)).notices[0]
    names = [f"class{number:02}" for number in range(30)]
    assert f"dataset.order=[{','.join(names)}]" in read(labelled(names * 2)).order_problem


def test_a_frequency_table_is_its_expanded_rows(read, problems):
    rows = [(dose, grade, count) for dose in "pqr" for grade, count in ((1, 2), (2, 0), (3, 5))]
    text = "dose,Freq,y\n" + "".join(f"{dose},{count},{grade}\n" for dose, grade, count in rows)
    expanded = "dose,y\n" + "".join(f"{dose},{grade}\n" * count for dose, grade, count in rows)
    assert problems(text).endswith("dataset.weight=Freq")
    data = read(text, "dataset.weight=Freq")
    assert data.X.equals(read(expanded).X)
    assert (data.classes[data.y] == read(expanded).classes[read(expanded).y]).all()
    halves = text.replace("5", "0.5")
    assert read(halves, "dataset.weight=Freq").weights.tolist() == [2, 0.5] * 3
    assert "whole counts" in problems(halves, "dataset.weight=Freq", "dataset.weight_kind=counts")
    assert read(text, "dataset.weight=Freq", "dataset.weight_kind=relative").weights.sum() == 21
    assert len(read(text, "dataset.weight=Freq", "dataset.weight_kind=ignored").y) == 9
    assert "limits" in problems(text.replace("5", "5000000000"), "dataset.weight=Freq")


def test_a_frequency_table_is_binned_by_its_people(read):
    text = "x,n,y\n" + "".join(f"{y % 2},{6 if y == 1 else 1},{y}\n" for y in range(1, 8))
    data = read(text, "dataset.weight=n", "dataset.bins=2")
    assert (data.schema.bin_edges, data.y.tolist()) == ((1,), [0] * 6 + [1] * 6)


def test_bins_keep_their_edges_in_the_schema(read):
    assert read(labelled(range(1, 10)), "dataset.bins=3").schema.bin_edges == (3, 6)


@pytest.mark.parametrize("spelling", ["No\u00a0opinion", "no  opinion"])
@pytest.mark.parametrize("kind", [list, lambda labels: pd.Categorical(labels, ordered=True)])
def test_a_missing_label_is_found_however_it_is_spaced(kind, spelling):
    frame = pd.DataFrame({"x": np.cos(range(6)), "y": kind(["a", "b", spelling] * 2)})
    data = load_frame(frame, TableOptions(missing=["No opinion"], skip_missing_target=True))
    assert (data.classes.tolist(), data.y.tolist()) == (["a", "b"], [0, 1, 0, 1])


def test_keys_find_fractions_that_are_stored_in_single_precision():
    frame = pd.DataFrame({"x": [1, -99.9, 2], "y": [0.3, 0.1, 0.3]}, dtype="float32")
    data = load_frame(frame, TableOptions(missing=["-99.9"], order=["0.1", "0.3"]))
    assert (data.X["x"].isna().tolist(), data.y.tolist()) == ([False, True, False], [1, 0, 1])


def test_the_order_that_is_advised_for_thirds_fits_them(problems, read):
    text = labelled([1 / 3, 2 / 3, 1] * 2)
    assert read(text, problems(text).split()[-1]).y.tolist() == [0, 1, 2] * 2


@pytest.mark.parametrize("kind", [int, str])
def test_new_rows_fall_into_the_bins_of_equal_width(new_rows, kind):
    def frame(targets):
        return pd.DataFrame({"x": np.cos(targets), "y": list(map(kind, targets))})

    data = load_frame(frame([0, 1, 9, 12]), TableOptions(bins=3, binning="width"))
    assert data.schema.bin_edges == (4,)
    assert new_rows(data, frame([3, 4, 10])).y.tolist() == [0, 0, 1]
