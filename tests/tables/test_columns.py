"""Which columns are left out, and which stop the run."""

import re

import numpy as np
import pandas as pd
import pytest

from ornc_bench.data.tabular import load_frame
from ornc_bench.tables.options import TableOptions

RNG = np.random.default_rng(0)
Y = np.sort(RNG.integers(1, 4, 300))
NOISE = RNG.normal(size=300)


def with_column(name, values, **options):
    frame = pd.DataFrame({"noise": NOISE, name: values, "y": Y})
    return load_frame(frame, TableOptions(**options))


@pytest.mark.parametrize(
    ("name", "values", "reason"),
    [
        *(
            (name, 500 + 3 * np.arange(300), "identifier")
            for name in ("RespondentID", "PassengerId", "patient_id", "ID", "caseid", "Case ID")
        ),
        ("patient_id", RNG.integers(0, 90, 300), "identifier"),
        ("firm_id", [f"F{i // 5}" for i in range(300)], "identifier"),
        ("text", [f"n{i % 290}" for i in range(300)], "nearly unique"),
        ("name", [f"Dr Ann {'ABCDEFGHIJ'[i % 10]}. Lee{i}" for i in range(300)], "unique"),
    ],
)
def test_identifiers_are_left_out(name, values, reason):
    data = with_column(name, values)
    assert data.X.columns.tolist() == ["noise"]
    assert f"Left out the column '{name}'" in data.notices[0]
    assert reason in data.notices[0]


@pytest.mark.parametrize(
    ("name", "values"),
    [
        ("acid", RNG.normal(size=300)),
        ("paid", RNG.integers(0, 200, 300)),
        ("amount_paid", RNG.permutation(9000)[:300]),
        ("celsius", RNG.integers(-1, 40, 300)),
        ("shop_id", RNG.integers(0, 5, 300)),
        ("change", RNG.integers(-1, 4, 300)),
        ("percent", RNG.integers(0, 100, 300)),
        ("rating_0_9", RNG.integers(0, 10, 300)),
        ("weight", RNG.integers(50, 98, 300)),
        ("signal", Y + RNG.normal(0, 0.4, 300)),
        ("answer", RNG.choice(["I agree with all of it", "I do not agree at all"], 300)),
    ],
)
def test_ordinary_columns_get_no_remark(name, values):
    data = with_column(name, values)
    assert (data.X.shape[1], data.notices) == (2, ())


@pytest.mark.parametrize(
    ("values", "expected"),
    [
        (np.where(NOISE > 1.5, -1, RNG.integers(18, 90, 300)), "missing={x:[-1]}"),
        (RNG.choice([1, 2, 3, 4, 5, 98, 99], 300), "missing={x:[98,99]}"),
        (RNG.choice([1, 2, 3, 4, 5, 9], 300), "missing={x:[9]}"),
        (np.where(NOISE > 1.5, 9999999, RNG.integers(0, 9e4, 300)), "missing={x:[9999999]}"),
        (np.take(["a", "b", "c", "d"], Y), "drop=[x]"),
        ((Y % 3) + RNG.random(300), "drop=[x]"),
    ],
)
def test_what_only_the_user_can_know_stops_the_run(values, expected):
    with pytest.raises(ValueError, match=f"To go on, add: '?dataset.{re.escape(expected)}"):
        with_column("x", values)
    assert with_column("x", values, as_is=["x"]).X.shape[1] == 2


def test_the_thin_tail_of_a_quantity_holds_no_code():
    ages = np.r_[np.repeat(np.arange(18, 80), 60), np.repeat([85, 88, 90, 91, 93, 94], 4), 99, 99]
    rooms = np.r_[np.repeat(np.arange(7), [8, 112, 743, 2413, 400, 48, 21]), 8]
    frame = pd.DataFrame({"age": ages, "rooms": RNG.permutation(rooms)})
    data = load_frame(frame.assign(y=RNG.integers(3, size=len(ages))), TableOptions())
    assert data.X.max().tolist() == [99, 8]


def test_unique_codes_in_a_file_sorted_by_class_are_no_leak():
    codes = [f"c{n * 2 // 3}" for n in range(300)]
    assert with_column("code", codes, categorical=["code"]).X.shape[1] == 2


@pytest.mark.parametrize("kind", ["int64", "UInt64", "int64[pyarrow]"])
def test_long_identifiers_stay_apart(kind):
    firms = pd.Series(10**17 + np.arange(300) // 2, dtype=kind)
    assert with_column("firm", firms, group="firm").groups.tolist() == [i // 2 for i in range(300)]


def test_na_may_name_a_group_but_is_a_gap_among_numbers(read, problems):
    text, words = "g,x,y\n{},1.5,a\nNA,2.5,b\n{},7,a\n", ("dataset.group=g", "dataset.order=[a,b]")
    assert read(text.format("EU", "US"), *words).groups.tolist() == [0, 1, 2]
    assert "the group 'g' is missing in 1 row, at row 3" in problems(text.format(4, 7), *words)


def test_times_in_several_zones_keep_their_hour_and_their_order():
    times = [pd.Timestamp("1970-01-02 06:00+06:00"), pd.Timestamp("1970-01-03 00:00Z")]
    assert with_column("when", times * 150).X["when"][:2].tolist() == [1.25, 2]
    assert with_column("when", times * 150, time="when").times[:2].tolist() == [1, 2]


def test_a_frames_rows_keep_their_positions_after_an_empty_one():
    frame = pd.DataFrame({"x": [0.5, None, 2, 7], "y": [1, None, 2, 1]})
    assert load_frame(frame, TableOptions()).source_rows.tolist() == [0, 2, 3]
