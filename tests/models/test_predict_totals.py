"""`ornc-bench predict` leaves out totals and the empty rows at the end."""

from pathlib import Path

import pandas as pd
import pytest

EMPTY = pd.DataFrame([{}])
WRITERS = {
    "csv": lambda f: f.to_csv("new", index=False),
    "german": lambda f: f.to_csv("new", sep=";", decimal=",", index=False),
    "parquet": lambda f: f.to_parquet("new", index=False),
    "xlsx": lambda f: (f.to_excel("new.xlsx", index=False), Path("new.xlsx").rename("new")),
}


@pytest.fixture(autouse=True)
def pieces_of_eight_lines(monkeypatch):
    monkeypatch.setattr("ornc_bench.tables.formats.delimited._PIECE_CHARACTERS", 1)
    monkeypatch.setattr("ornc_bench.tables.formats.delimited._PIECE_LINES", 8)
    monkeypatch.setattr("ornc_bench.tables.formats.source._CELLS_AT_ONCE", 1)
    monkeypatch.setattr("ornc_bench.tables.formats.source._FEWEST_ROWS", 8)


def summary(rows, statistic="sum", **words):
    return pd.DataFrame([{**rows[["dose", "age"]].agg(statistic).round(2), **words}])


@pytest.mark.parametrize(
    ("form", "n_rows"), [("csv", 14), ("csv", 15), ("german", 13), ("parquet", 16), ("xlsx", 15)]
)
def test_a_total_and_empty_rows_are_left_out_wherever_a_piece_ends(predict, visits, form, n_rows):
    rows = pd.concat([visits(n_rows)[:3], EMPTY, visits(n_rows)[4:]])
    WRITERS[form](rows)
    clean = predict("new")
    WRITERS[form](pd.concat([rows, summary(rows, patient="Total", grade="top"), *[EMPTY] * 10]))
    result = predict("new")
    pd.testing.assert_frame_equal(result.frame, clean.frame)
    assert (result.frame["row"].tolist(), result.out) == (list(range(n_rows)), clean.out)
    assert f"Left out row {n_rows + 1 + (form != 'parquet')} ('Total')" in result.err
    assert ("Left out 10 empty rows at the end." in result.err) == (form != "xlsx")


@pytest.mark.parametrize(
    "below",
    [
        lambda rows: [EMPTY, summary(rows)],
        lambda rows: [summary(rows, clinic="Итого").drop(columns="age")],
        lambda rows: [summary(rows).assign(age="Sum:")],
        lambda rows: [summary(pd.concat([rows, rows]), patient="Total")],
        lambda rows: [summary(rows, each, clinic=each) for each in ("sum", "mean", "max")],
    ],
    ids=["no word", "another language", "among numbers", "stale", "statistics"],
)
def test_totals_of_other_forms(predict, visits, below):
    WRITERS["csv"](pd.concat([rows := visits(20), *below(rows)]))
    assert predict("new").frame["row"].tolist() == list(range(20))


def test_rows_keep_their_places_around_totals(predict, visits):
    first, second = visits(5), visits(5, 1)
    total = summary(pd.concat([first, second]), clinic="Total")
    parts = [first, summary(first, clinic="A total"), second, summary(second, clinic="B total")]
    WRITERS["csv"](pd.concat([total, *parts]))
    assert predict("new").frame["row"].tolist() == [1, 2, 3, 4, 5, 7, 8, 9, 10, 11]


@pytest.mark.filterwarnings("ignore:On held-out rows")
def test_a_category_called_total_stays(fit, predict, visits):
    rows = visits(60).replace({"clinic": {"east": "Total", "west": "Total care"}})
    fit(
        "method=median",
        "dataset.target=grade",
        "dataset.order=[low,mid,high,top]",
        data=rows.drop(columns="patient"),
    ).save("m")
    rows.loc[[0, 59], ["clinic", "age"]] = "Total", None
    WRITERS["csv"](rows)
    result = predict("new", folder="m")
    assert (len(result.frame), "total" in result.err) == (60, False)
    WRITERS["csv"](pd.concat([rows, summary(rows, clinic="Total")]))
    assert len(predict("new", folder="m").frame) == 60


def test_an_inch_mark_does_not_cut_a_cell_of_two_lines(predict, visits):
    text = visits(20).assign(note=["x"] + ["a\nb"] * 19).to_csv(index=False)
    Path("new").write_text(text.replace(",x\n", ',15"\n'))
    assert len(predict("new").frame) == 20
