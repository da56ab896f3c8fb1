"""Numbers, dates and text, as people write them and as formats declare them."""

import datetime
import shlex

import numpy as np
import openpyxl
import pandas as pd
import pytest

import ornc_bench
from ornc_bench.tables.cells.dates import read_dates

ARFF = "@relation r\n@attribute x numeric\n@attribute g {%s}\n@attribute c {%s}\n@data\n"


def table(cells, separator=",", other=None):
    rows = zip(cells, other or "abab" * 99, [1, 2, 2] * 99, strict=False)
    return "".join(f'"{a}"{separator}"{b}"{separator}{y}\n' for a, b, y in [("x", "z", "y"), *rows])


@pytest.mark.parametrize(
    ("cells", "separator", "expected"),
    [
        (["1.125", "2", "3.375", "4"], ",", [1.125, 2, 3.375, 4]),
        (["1.125", "2", "3.375", "4"], "\t", [1.125, 2, 3.375, 4]),
        (["1,125", "2", "3,375", "4"], ";", [1.125, 2, 3.375, 4]),
        (["1.327", "847", "1.000.000", "2,5"], ";", [1327, 847, 1e6, 2.5]),
        (["1'327", "1 847.5", "\u22124", "1e-2"], ",", [1327, 1847.5, -4, 0.01]),
        (["1.234,50-", "2,00", "0,75-", "4,10"], ";", [-1234.5, 2, -0.75, 4.1]),
        (["1 año", "7 años", "3 años", "4 años"], ",", [1, 7, 3, 4]),
        (["71.5 kg", "80kg", "0", "NA"], ",", [71.5, 80, 0, np.nan]),
        (["$1,200.50", "-$3", "($4)", "5"], ",", [1200.5, -3, -4, 5]),
        (["12,5 €", "3 €", "4€", "1.000,0 €"], ";", [12.5, 3, 4, 1000]),
        (["1 year", "2 years", "30 Years", "4 years"], ",", [1, 2, 30, 4]),
        (["5%", "7.5 %", "9%", "\uff11%"], ",", [5, 7.5, 9, 1]),
        (
            ["1970-01-03", "1970-01-02T12:00Z", "1970-01-02 03:00+03:00", ""],
            ",",
            [2, 1.5, 1.125, np.nan],
        ),
        (["1/2/1970", "13/1/70", "31/01/1970 6:00 PM", "1/1/1970"], ",", [31, 12, 30.75, 0]),
        (["1/2/1970", "1/13/1970", "1/31/1970", "1/1/1970"], ",", [1, 12, 30, 0]),
        (["2 Jan 1970", "January 5, 1970", "03-Feb-1970", "Mar 1970"], ",", [1, 4, 33, 59]),
        (["1970/01/02 6:00:00 PM GMT+1", "1970/01/03 12:00:00 AM EST"] * 2, ",", [1.75, 2] * 2),
        (["06:00", "18:00:00", "12:00", "0:00"], ",", [0.25, 0.75, 0.5, 0]),
    ],
)
def test_cells_that_become_numbers(read, cells, separator, expected):
    np.testing.assert_allclose(read(table(cells, separator)).X["x"], expected)


@pytest.mark.parametrize(
    "cells",
    [
        ["1st", "2nd", "3rd"],
        ["1-2", "3-5", "6+"],
        ["2010-11", "2011-12", "2012-13"],
        ["4.1.12", "4.2.10", "5.0.11"],
        [f"{row}{seat}" for row in range(4) for seat in "ABCD"],
    ],
)
def test_levels_with_digits_stay_text(read, cells):
    assert read(table(cells * 3)).X["x"].tolist() == cells * 3


@pytest.mark.parametrize("other", [["1,2", "a", "b", "a"], ["a", "b", "b", "c, 1,5"]])
def test_text_has_no_say_in_the_decimal_mark(read, other):
    assert read(table(["1.125", "2", "3.375", "4"], ",", other)).X["x"].max() == 4


def test_another_numeric_column_has(read):
    cells = ["847", "950", "1.327", "2.077"]
    assert read(table(cells, ";", ["0,5", "1", "2", "1"])).X["x"].max() == 2077
    assert read(table(cells, ";", ["0.5", "1", "2", "1"])).X["x"].max() == 950
    assert read(table(cells, ";"), "dataset.decimal=comma").X["x"].max() == 2077


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (table(["847", "950", "1.327", "2.077"], ";"), "'1.327' has two readings (2 cells"),
        (table(["847", "950", "1.327", "2.077"], "\t"), "two readings"),
        (table(["1.125", "2", "3", "4"], ",", ["1,2", "1", "2,3", "3"]), "two readings"),
        ("x;y\n" + "847;1\n950;2\n" * 400 + "1.327;1\n", "two readings (1 cell, at row 802)"),
        (table(["71.5 kg", "150 lb", "80 kg", "60 kg"]), "units differ: kg (3), lb (1)"),
        (table(["$5", "€4", "$3", "$9"]), "units differ"),
        (table(["0.5", "40%", "30%", "0.25"]), "units differ"),
        (table(["1/2/2020", "3/4/2020", "5/5/2020", "1/1/2021"]), "could swap in 2 dates"),
        (table(["13/2/2020", "14/2/2020", "2/15/2020", "30/2/2020"]), "(2 cells, from row 4)"),
        (table(["2020-01-01", "soon", "2020-01-03", "2020-02-01"]), "holds dates, but also 'soon'"),
        (table(["$760", "$6,812", "$5", "$9"], ";"), "two readings"),
        (table(["684 €", "1.252 €", "5 €", "9 €"]), "two readings"),
        (table(["1", "1,2", "3", "2,4"]), "lists of choices"),
        (table(["1.5 mW", "2 MW", "3 mW", "4 mW"]), "units differ"),
        (table([f"21/01/{day:02}" for day in range(1, 29)]), "may start with the year"),
    ],
    ids=range(15),
)
def test_what_is_ambiguous_is_refused(problems, text, expected):
    assert expected in problems(text)


def test_day_first_settles_it(read):
    text = table(["1/2/1970", "3/1/1970", "1/1/1970", "2/2/1970"])
    assert read(text, "dataset.day_first=true").X["x"].tolist() == [31, 2, 0, 32]
    assert read(text, "dataset.day_first=false").X["x"].tolist() == [1, 59, 0, 32]


def test_typed_cells_of_a_workbook_are_not_guessed_again(load):
    book = openpyxl.Workbook()
    day = datetime.date(1970, 1, 3)
    for row in [
        ["x", "z", "d", "y"],
        [1.125, "0,5", day, 1],
        [2, "1,5", "1970-01-05", 2],
        ["3,5", "2", day, 1],
    ]:
        book.active.append(row)
    book.save("book.xlsx")
    assert load("book.xlsx").X.to_numpy().tolist() == [[1.125, 0.5, 2], [2, 1.5, 4], [3.5, 2, 2]]


def test_a_frame_or_parquet_file_is_believed(load):
    frame = pd.DataFrame(
        {
            "code": ["007", "7", "7", "010"] * 3,
            "region": ["NA", "EU", None] * 4,
            "kind": pd.Categorical(["AA", "aa"] * 6),
            "count": pd.array([1, None, 4] * 4, "Int64"),
            "when": pd.date_range("1970-01-01", periods=4, tz="CET").tolist() * 3,
            "grade": pd.Categorical(["low", "high"] * 6, ["low", "mid", "high"], ordered=True),
        }
    )
    frame.to_parquet("t.parquet")
    data = load("t.parquet")
    levels = [column.levels for column in data.schema.features("category")]
    assert levels == [("007", "010", "7"), ("EU", "NA"), ("AA", "aa")]
    np.testing.assert_array_equal(data.X[["count", "when"]][:3], [[1, 0], [np.nan, 1], [4, 2]])
    assert data.y[:2].tolist() == [0, 2]
    assert "as the data declares it" in " ".join(data.describe())
    with pytest.warns(UserWarning, match="No row has the label mid"):
        results = ornc_bench.run("method=median", "protocol.trials=1", data=frame)
    assert results.cells[0].data.sha256 == data.checksum


def test_arff_is_believed(read):
    rows = "1,AA,mid % checked\n2.5,Aa,low\n?,NA,high\n4,null,'mid'\n5,?,low,\n6,AA,low"
    data = read(ARFF % ("AA,Aa,NA,null", "low,mid,high") + rows)
    assert data.X["g"].cat.codes.tolist() == [0, 1, 2, 3, -1, 0]
    assert (data.classes.tolist(), data.y.tolist()) == (["low", "mid", "high"], [1, 0, 2, 1, 0, 0])
    assert read(ARFF % ("a,b", "1,2,U") + "1,a,1\n3,b,U\n2,a,2").classes.tolist() == ["1", "2", "U"]
    assert read(ARFF % ("a,b", "3,1,2") + "1,a,1\n3,b,3\n2,a,2").classes.tolist() == [1, 2, 3]
    sparse = read(
        ARFF % ("a,b", "u,v") + "{0 2}\n{1 b, 2 v}, {2}\n{}", "dataset.weight_kind=counts"
    )
    assert sparse.X.to_numpy().tolist() == [[2, "a"], [0, "b"], [0, "b"], [0, "a"]]
    assert sparse.y.tolist() == [0, 1, 1, 0]
    assert read(ARFF % ("a,b", "u,v") + "1,a,u,{0.5}\n3,b,v").weights.tolist() == [0.5, 1]


@pytest.mark.parametrize("form", ["dta", "sav"])
def test_value_labels_give_levels_and_their_order(load, form):
    frame = pd.DataFrame(
        {"age": [30, 41, 99, 35, 50, 22], "sex": [1, 2] * 3, "mood": [3, 1, 9, 1, 3, 4]}
    )
    moods = {1: "bad", 2: "so-so", 3: "good", 4: "fine", 9: "Refused"}
    labels = {"age": {99: "No answer"}, "sex": {1: "m", 2: "f"}, "mood": moods}
    if form == "dta":
        frame.to_stata("t", write_index=False, value_labels=labels)
    else:
        pytest.importorskip("pyreadstat").write_sav(frame, "t", variable_value_labels=labels)
    with pytest.raises(ValueError, match=r"missing=\{age:\[99\],mood:\[Refused\]\}"):
        load("t")
    data = load("t", "dataset.as_is=[age,mood]")
    assert data.classes.tolist() == list(moods.values())
    assert data.X["sex"].tolist() == ["m", "f"] * 3
    data = load("t", "dataset.missing=[9,No answer]", "dataset.skip_missing_target=true")
    assert (data.y.tolist(), data.X["age"].max()) == ([2, 0, 0, 2, 3], 50)


def test_spss_declares_its_missing_values(load):
    frame = pd.DataFrame({"age": [30, 41, 99, 35], "mood": [1, 2, 1, 3]})
    pytest.importorskip("pyreadstat").write_sav(
        frame,
        "t",
        missing_ranges={"age": [99], "mood": [2]},
        variable_value_labels={"mood": {1: "bad", 2: "unsure", 3: "good"}},
    )
    data = load("t", "dataset.skip_missing_target=true")
    assert (data.classes.tolist(), data.X["age"].isna().sum()) == (["bad", "good"], 1)


def test_all_problems_come_at_once_and_their_keys_can_be_pasted(problems, read):
    rows = ["0.5,1,2,low", "1.5,many,4,high", '2.5,2,"a lot, really",', "0.1,3,4,low"] * 3
    message = problems("\n".join(rows))
    assert "t.txt has 4 problems" in message
    for part in ("'many' (3 cells, from row 2)", "missing in 3 rows", "dataset.order=[high,low]"):
        assert part in message
    keys = shlex.split(message.partition("To go on, add: ")[2])
    data = read("\n".join(rows), *keys, "dataset.order=[low,high]")
    assert (data.X.shape, data.ordered) == ((9, 3), True)


def test_dates_that_a_spreadsheet_half_converted_are_refused(load):
    dates = [*(datetime.date(2020, month, 3) for month in (1, 2, 9)), "13/03/2020", "25/03/2020"]
    pd.DataFrame({"d": dates, "y": [1, 2, 1, 2, 1]}).to_excel("t.xlsx", index=False)
    with pytest.raises(ValueError, match="may have swapped day and month"):
        load("t.xlsx")


def test_arff_as_other_tools_write_it(read, problems):
    head = '@relation r\n@attribute x real[0,9]\n@attribute d date "M/d/yyyy hh:mm a"\n'
    head += "@attribute c {very low,high}\n@data\n"
    data = read(head + "1,'1/2/1970 06:00 PM',very low\n5,'2/1/1970 06:00 AM',high%ok")
    assert data.X.to_numpy().tolist() == [[1, 1.75], [5, 31.25]]
    assert data.classes.tolist() == ["very low", "high"]
    assert "value 5% not found in nominal declaration, at line 6" in problems(head + "1,?,'5%'")


def test_a_column_of_lists_is_text(load):
    pd.DataFrame({"tags": [[1], [1, 2]] * 3, "y": [1, 2, 2] * 2}).to_parquet("t.parquet")
    assert load("t.parquet").X["tags"].tolist() == ["[1]", "[1 2]"] * 3


@pytest.mark.parametrize(
    ("zone", "hours"), [("+02:00", 2), (" UTC+2", 2), (" GMT-0330", -3.5), ("Z", 0), (" EST", 0)]
)
def test_a_zones_offset_is_kept_beside_the_written_time(zone, hours):
    dates = read_dates([f"1970-01-01 06:00{zone}"], None)
    assert (dates.days[0], 24 * dates.zone_offsets[0]) == pytest.approx((0.25, hours))
