"""The features of a raw DataFrame, and new rows that come from Python."""

from datetime import UTC, date, datetime

import numpy as np
import pandas as pd
import pytest

from ornc_bench.common.errors import InputError
from ornc_bench.tables.formats.frames import frame_sheet
from ornc_bench.tables.new_rows import NewRowReader
from ornc_bench.tables.options import TableOptions
from ornc_bench.tables.schema import Schema
from ornc_bench.tables.training import typed_features, typed_table

Y = np.random.default_rng(1).integers(0, 3, 120)
OPTIONS = TableOptions(missing={"dose": [-1], "town": ["Elsewhere"]})


@pytest.fixture(scope="module")
def frame():
    rng = np.random.default_rng(0)
    return pd.DataFrame(
        {
            "patient": np.repeat(np.arange(40), 3),
            "dose": np.where(rng.random(120) < 0.1, -1, rng.normal(5, 4, 120).round(2)),
            "share": [f"{each}%" for each in rng.integers(2, 90, 120)],
            "flag": rng.integers(0, 2, 120),
            "town": rng.choice(["Ulm", "Bonn", "NA", "Elsewhere"], 120),
            "smokes": rng.random(120) < 0.5,
            "ticked": rng.choice([1, np.nan], 120),
            "zip": rng.choice([10115, 80331], 120),
            "seen": [f"2024-03-{day:02}" for day in rng.integers(1, 29, 120)],
            "same": 1,
        }
    )


def schema_of(typed):
    return Schema(typed.columns, (0, 1, 2), conventions=typed.conventions)


def test_features_are_typed_as_a_table_is(frame):
    typed = typed_features(frame.set_axis(frame.index[::-1]), Y, OPTIONS)
    table = typed_table(frame_sheet("X", frame.assign(grade=Y)), OPTIONS)
    pd.testing.assert_frame_equal(typed.features, table.features)
    assert (typed.columns, typed.notices) == (table.schema.columns[:-1], table.notices)
    assert typed.groups.tolist() == table.groups.tolist() == frame["patient"].tolist()


def test_every_row_stays_and_given_groups_are_joined_with_copies():
    rows = pd.DataFrame(np.random.default_rng(0).normal(size=(60, 3)))
    rows = pd.concat([rows, rows[:58], pd.DataFrame([{}]), rows.sum().to_frame().T])
    y = np.concatenate([Y[:60], Y[:60]])
    typed = typed_features(rows, y, TableOptions(), np.arange(120) // 2)
    assert (typed.features.shape, list(typed.features)) == ((120, 3), ["0", "1", "2"])
    assert len(set(typed.groups[[0, 1, 60, 61]])) == 1
    read = NewRowReader(schema_of(typed), TableOptions()).read_features
    for given in (rows[:2], rows.to_numpy()[:2]):
        pd.testing.assert_frame_equal(read(given), typed.features[:2])


@pytest.mark.parametrize("names", [["same"], []])
def test_a_frame_may_have_no_usable_column(frame, names):
    typed = typed_features(frame[names], Y, TableOptions())
    reader = NewRowReader(schema_of(typed), TableOptions())
    assert typed.features.shape == reader.read_features(frame).shape == (120, 0)
    assert (reader.read_features({"same": 1}).shape, list(reader.warnings())) == ((1, 0), [])


def test_a_word_among_numbers_is_refused(frame):
    with pytest.raises(InputError, match="'dose' holds numbers, but also 'lots'"):
        typed_features(frame.replace({"dose": {-1: "lots"}}), Y, TableOptions())


def test_an_unseen_level_keeps_its_text(frame):
    reader = NewRowReader(schema_of(typed_features(frame, Y, OPTIONS)), OPTIONS)
    towns = reader.read_features(frame[:3].assign(town=["Kiel", "ulm", None]))["town"]
    assert towns.cat.categories.tolist() == ["Bonn", "NA", "Ulm", "Kiel"]
    assert towns.cat.codes.tolist() == [3, 2, -1]
    assert (len(list(reader.warnings())), len(list(reader.warnings(gaps=False)))) == (2, 1)
    with pytest.raises(InputError, match="one row"):
        reader.read_features(frame.to_dict("list"))


ODD_CELLS = {
    "dose": [-1, -1.0, 500, np.float32(0.1), "2.5", "lots", True, np.inf, 2**60],
    "share": [50, 0.5, 0, 20.5],
    "flag": [True, "yes", 0.0],
    "town": ["ulm", " Bonn", "Kiel", "?", "", 3],
    "smokes": [1, "no", np.True_, "False"],
    "ticked": [1, 0, "1", "(blank)"],
    "zip": ["10115", 10115.0, 99999],
    "seen": [
        *("2024-02-30", "1990-01-01", "13.3.2024", 5, date(2024, 3, 2)),
        *(pd.Timestamp("2024-03-02 10:30"), datetime(2024, 3, 2, 5, tzinfo=UTC)),
    ],
}


def test_a_few_rows_are_read_as_many_are(frame):
    schema, rng = schema_of(typed_features(frame, Y, OPTIONS)), np.random.default_rng(0)

    def outcome(read, rows):
        reader = NewRowReader(schema, OPTIONS)
        try:
            features = read(reader, rows)
        except InputError as error:
            return pd.DataFrame(), str(error)
        return features, list(reader.warnings())

    odd = [
        (name, cell)
        for name, cells in ODD_CELLS.items()
        for cell in [*cells, None, [np.nan, pd.NA, pd.NaT][rng.integers(3)]]
    ]
    for name, cell in odd:
        first, second = frame.sample(2, random_state=rng).to_dict("records")
        first[name], second = cell, second if rng.random() < 0.7 else {}
        for rows, whole in ((first, pd.DataFrame([first])), (pd.DataFrame([first, second]),) * 2):
            quick = outcome(NewRowReader.read_features, rows)
            general = outcome(lambda r, X: r.read(frame_sheet("X", X)).features, whole)
            pd.testing.assert_frame_equal(quick[0], general[0], rtol=1e-15)
            assert quick[1] == general[1]
