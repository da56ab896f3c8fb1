"""New rows that differ from the training rows, with no labels."""

import numpy as np
import pandas as pd
import pytest

from ornc_bench.data.tabular import load_frame
from ornc_bench.models.drift import DriftWatch, describe_columns
from ornc_bench.tables.options import TableOptions

FILLER = np.array([f"w{letter}{other}" for letter in "abcdefghij" for other in "klmnopqrst"])


def table(n_rows, seed):
    rng = np.random.default_rng(seed)
    return pd.DataFrame(
        {
            "age": np.where(rng.random(n_rows) < 0.1, np.nan, rng.normal(50, 10, n_rows)),
            "visits": rng.poisson(2, n_rows).astype(float),
            "site": pd.Categorical(rng.choice([*"abc"], n_rows, p=[0.7, 0.25, 0.05]), [*"abc"]),
            "street": pd.Categorical([f"s{n}" for n in rng.integers(600, size=n_rows)]),
            "note": list(map(" ".join, rng.choice(FILLER, (n_rows, 8)))),
        }
    )


def watcher(frame, **options):
    y = np.random.default_rng(0).integers(3, size=len(frame))
    data = load_frame(frame.assign(y=y), TableOptions(**options))
    usual = describe_columns(data)

    def warning(*pieces):
        watch = DriftWatch(data.schema, usual)
        for piece in pieces:
            watch.add(piece)
        return "".join(watch.warnings())

    return warning


def test_fresh_rows_from_the_same_source_are_passed_19_times_in_20():
    watchers = [watcher(table(600, seed)) for seed in range(8)]
    sizes = [12, 50, 200, 600, 2000]
    alarms = [w(table(n, [1, k, n])) for k, w in enumerate(watchers) for n in sizes]
    assert sum(map(bool, alarms)) <= 2


def test_the_rows_of_a_patient_count_as_less_than_so_many_patients():
    def patients(seed):
        people = table(60, seed)[["age", "visits"]].assign(patient=range(60))
        return people.loc[people.index.repeat(15)].reset_index(drop=True)

    warning = watcher(patients(0), group="patient")
    assert sum(bool(warning(patients(seed))) for seed in range(1, 21)) <= 1
    assert "'age'" in warning(patients(1).eval("age = age + 15"))


@pytest.mark.parametrize(
    ("name", "change"),
    [
        ("age", lambda cells: cells + 5),
        ("age", lambda cells: 50 + 2 * (cells - 50)),
        ("age", lambda cells: cells.where(cells.index % 3 > 0)),
        ("site", lambda cells: cells.where(cells.index % 3 > 0, "c")),
        ("street", lambda cells: cells.cat.rename_categories(lambda level: f"new {level}")),
        ("note", lambda cells: cells.str.replace(r"wa\w", "refund", regex=True)),
    ],
)
def test_the_column_that_changed_is_named_and_no_other(name, change):
    new = table(400, 1)
    new[name] = change(new[name])
    assert f"by more than chance in '{name}'. " in watcher(table(1000, 0))(new[:200], new[200:])


def test_predict_and_python_warn(predict, model, visits):
    visits(seed=1).drop(columns="grade").to_csv("same.csv", index=False)
    assert "Drift" not in predict("same.csv").err
    (older := visits(seed=1).eval("age = age + 20")).to_csv("older.csv", index=False)
    assert "by more than chance in 'age'." in predict("older.csv").err
    with pytest.warns(UserWarning, match="Drift.*'age'"):
        model.predict(older.dropna())
