"""`ornc-bench predict` on files as people save them."""

import gzip
import io
import tracemalloc
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from sklearn.linear_model import Ridge
from sklearn.metrics import log_loss

import ornc_bench

SHARES = ["p_low", "p_mid", "p_high", "p_top"]
WRITERS = {
    "csv": lambda f: f.to_csv("new", index=False),
    "with an index": lambda f: f.to_csv("new"),
    "german": lambda f: f.to_csv("new", sep=";", decimal=",", date_format="%d.%m.%Y", index=False),
    "utf-16": lambda f: f.to_csv("new", sep="\t", encoding="utf-16", index=False),
    "cp1252": lambda f: f.assign(note="é").to_csv("new", encoding="cp1252", index=False),
    "old mac": lambda f: f.to_csv("new", lineterminator="\r", index=False),
    "upper case": lambda f: Path("new").write_text(f.to_csv(index=False).upper()),
    "title and note": lambda f: Path("new").write_text(
        f"Visits\n\n{f.to_csv(index=False)}\nSource: the clinic\n"
    ),
    "fenced": lambda f: Path("new").write_text(f"```csv\n{f.to_csv(index=False)}```\n"),
    "long cells": lambda f: f.assign(note='a, "b"\nc').to_csv("new", index=False),
    "gzip": lambda f: Path("new").write_bytes(gzip.compress(f.to_csv().encode("utf-8-sig"))),
    "zip": lambda f: f.to_csv("new", compression="zip", index=False),
    "parquet": lambda f: f.astype({"clinic": "category"}).to_parquet("new"),
    "xlsx": lambda f: f.to_excel(Path("new").open("wb"), index=False, engine="openpyxl"),  # noqa: SIM115
    "stata": lambda f: f.astype({"clinic": "category"}).to_stata("new", write_index=False),
}


@pytest.fixture
def small_pieces(monkeypatch):
    monkeypatch.setattr("ornc_bench.tables.formats.delimited._PIECE_CHARACTERS", 1)
    monkeypatch.setattr("ornc_bench.tables.formats.delimited._PIECE_LINES", 16)
    monkeypatch.setattr("ornc_bench.tables.formats.source._CELLS_AT_ONCE", 1)
    monkeypatch.setattr("ornc_bench.tables.formats.source._FEWEST_ROWS", 16)


def assert_equal_answers(frame, model, rows):
    assert frame["row"].tolist() == list(range(len(rows)))
    assert frame["predicted"].tolist() == model.predict(rows).tolist()
    np.testing.assert_allclose(frame.filter(like="p_"), model.predict_proba(rows), atol=1e-12)
    np.testing.assert_array_equal(frame[["low", "high"]].T, model.predict_range(rows))


@pytest.mark.filterwarnings("ignore:Missing values")
@pytest.mark.parametrize("form", WRITERS)
def test_any_form_gives_the_models_own_answers(model, predict, visits, small_pieces, form):
    rows = visits(90, 1).query("clinic != 'east'").drop(columns=["grade", "patient"])
    WRITERS[form](rows.iloc[:, ::-1])
    frame = predict("new").frame
    assert frame.columns.tolist() == ["row", "predicted", *SHARES, "low", "high"]
    assert_equal_answers(frame, model, rows)


@pytest.mark.filterwarnings("ignore:Missing values")
def test_the_model_reads_its_training_rows_as_its_fit_did(model, visits):
    table = pd.read_parquet("model/training.parquet")
    expected = model.classifier.forecaster_.predict_proba(table)
    np.testing.assert_allclose(model.predict_proba(visits().iloc[:, ::-1]), expected, atol=1e-12)


@pytest.mark.filterwarnings("ignore")
@pytest.mark.parametrize("seed", range(12))
def test_no_row_is_lost_however_few_and_empty_they_are(model, predict, visits, seed):
    rng = np.random.default_rng(seed)
    rows = visits(1 + seed // 2, seed).iloc[:, rng.permutation(6)]
    rows = pd.concat(
        [rows.mask(rng.random(rows.shape) < rng.random((len(rows), 1)) * 1.5), rows[:1]]
    )
    rows = rows.sample(frac=1, random_state=seed)
    Path("new").write_text(rows.to_csv(index=False, sep=",;\t"[seed % 3]) + "\n" * (seed % 2))
    rows = rows[: np.flatnonzero(rows.notna().any(axis=1))[-1] + 1]
    assert_equal_answers(predict("new").frame, model, rows)


def test_strange_rows_are_counted_and_still_predicted(predict, visits, small_pieces):
    rows = visits(50, 1).assign(age=40)
    rows.loc[[3, 30, 40], "clinic"], rows.loc[[5, 45], "dose"] = "south", [99, -6]
    rows.loc[7, "dose"] = 12  # outside, but not far
    rows.loc[8, "grade"], rows.loc[9, "grade"] = "superb", None
    rows.to_csv("new", index=False)
    result = predict("new")
    assert len(result.frame) == 50
    assert "'clinic' has a level that training lacked in 3 rows, such as 'south'" in result.err
    assert "'dose' is far outside its training range in 2 rows, such as 99.0, -6.0" in result.err
    assert "'grade' has a class with no place on the scale in 1 row" in result.err
    assert "the 48 rows with a known grade" in result.out


def test_scores_are_those_of_the_written_answers(predict, visits, small_pieces):
    (rows := visits(70, 2)).to_csv("new")
    result = predict("new", "coverage=0.6")
    ranks = {name[2:]: rank for rank, name in enumerate(SHARES)}
    true = rows["grade"].map(ranks)
    predicted, low, high = (result.frame[name].map(ranks) for name in ("predicted", "low", "high"))
    text = " ".join(result.out.split())
    assert f"MAE in ranks {(true - predicted).abs().mean():.3f}" in text
    assert f"Log loss {log_loss(true, result.frame[SHARES]):.3f}" in text
    assert f"percent {100 * true.between(low, high).mean():.2f} 60.00" in text


@pytest.mark.parametrize("form", ["csv", "parquet"])
def test_kept_columns_are_copied_as_they_are(predict, visits, form):
    rows = visits(3).assign(row=[2**60 + 1, -5, 123456789012], note=["=1+1", "NA", "-3.5"])
    WRITERS[form](rows)
    predict("new", "keep=[patient,row,note,seen]")
    written = pd.read_csv("out.csv", dtype=str, keep_default_na=False)
    assert written["patient"].tolist() == rows["patient"].tolist()
    assert written["input_row"].tolist() == list(map(str, rows["row"]))
    assert written["note"].tolist() == ["'=1+1", "NA", "-3.5"]
    assert written["seen"].tolist() == rows["seen"].dt.strftime("%F").tolist()


@pytest.mark.parametrize(
    ("change", "words", "message"),
    [
        (lambda f: f.rename(columns={"dose": "dosis"}), [], "lacks the column 'dose'"),
        (lambda f: f.drop(columns=["age", "seen"]), [], "lacks the columns 'age', 'seen'"),
        (lambda f: f.rename(columns={"grade": "age"}), [], "2 columns are named 'age'"),
        (lambda f: f.assign(age=[*[30] * 39, "old"]), [], "'old' (1 cell, at row 41)"),
        (lambda f: f.assign(dose="5 mg"), [], "amounts in mg"),
        (lambda f: f.assign(seen="1/2/2024"), [], "dataset.day_first"),
        (lambda f: f[:0], [], "no rows"),
        (lambda f: f, ["keep=[id]"], "no column 'id'"),
        (lambda f: f, ["coverage=90"], "between 0 and 1"),
        (lambda f: f, ["out=new"], "earlier predictions"),
        (lambda f: f, ["out=model/model.yaml"], "end in one of .csv"),
        (lambda f: f, ["covrage=0.8"], "Did you mean 'coverage'"),
    ],
)
def test_bad_input_is_named_and_loses_nothing(
    predict, refused, visits, small_pieces, change, words, message
):
    visits(2).to_csv("good")
    predict("good")
    change(visits(40)).to_csv("new", index=False)
    before = {path: path.read_bytes() for path in Path().iterdir() if path.is_file()}
    assert message in refused("predict", "model", "new", "out=out.csv", *words)
    assert {path: path.read_bytes() for path in Path().iterdir() if path.is_file()} == before


@pytest.mark.parametrize("header", [True, False])
def test_one_row_is_read_as_the_training_file_was(cli, header):
    rng = np.random.default_rng(0)
    price, day = rng.uniform(1, 2, 60).round(3), rng.integers(0, 100, 60)
    frame = pd.DataFrame({"y": price + day / 100, "price": price, "code": rng.choice([7, 8], 60)})
    frame["when"] = pd.Timestamp("2024-01-01") + pd.to_timedelta(day, "D")
    frame.loc[0, ["price", "when"]] = 1.327, pd.Timestamp("2024-04-01")
    form = {"sep": ";", "date_format": "%d/%m/%Y", "index": False, "header": header}
    frame.to_csv("all", **form)
    frame[:1].drop(columns="y").astype({"code": float}).to_csv("one", **form)
    words = ("dataset=file", "dataset.path=all", "dataset.target=1", "dataset.bins=3")
    quick = ("method=kdlor", "kernel=linear", "protocol.trials=1", "dataset.categorical=[3]")
    assert cli("fit", *words, *quick, "out=m").status == 0
    of_all, of_one = (cli("predict", "m", name) for name in ("all", "one"))
    assert "lacked" not in of_one.err
    first, only = (pd.read_csv(io.StringIO(each.out)).iloc[0] for each in (of_all, of_one))
    np.testing.assert_allclose(only, first, atol=1e-12)


def test_a_lone_column_is_a_table(fit, predict):
    frame = pd.DataFrame({"town": ["New York", "Old York"] * 20, "y": [1, 2] * 16 + [2, 1] * 4})
    fit(data=frame, estimators={"ridge": Ridge()}).save("m")
    frame[["town"]][:3].to_csv("new", index=False)
    assert predict("new", folder="m").frame["predicted"].tolist() == [1, 2, 1]


def test_memory_does_not_grow_with_the_file(predict, cli, visits, monkeypatch):
    monkeypatch.setattr("ornc_bench.tables.formats.delimited._PIECE_CHARACTERS", 1)
    monkeypatch.setattr("ornc_bench.tables.formats.source._HEAD_BYTES", 2**12)
    header, body = visits(1000).to_csv(index=False).split("\n", 1)
    peaks = []
    for n_copies in (2, 2, 20):
        Path("new").write_text(f"{header}\n{body * n_copies}")
        tracemalloc.start()
        assert f"Rows: {1000 * n_copies}." in cli("predict", "model", "new", "out=out.csv").out
        peaks.append(tracemalloc.get_traced_memory()[1])
        tracemalloc.stop()
    assert peaks[2] < 1.5 * peaks[1]


def test_python_takes_frames_and_names_what_is_wrong(model, visits):
    assert model.predict_proba(visits()[:0]).shape == (0, 4)
    with pytest.warns(UserWarning, match="training lacked in 2 rows"):
        ornc_bench.load_model("model").predict(visits(2).assign(clinic="south", age=30))
    with pytest.raises(ValueError, match="lacks the column 'dose'"):
        model.predict(visits().drop(columns="dose"))
    with pytest.raises(ValueError, match="DataFrame"):
        model.predict([[1, 2]])


@pytest.mark.filterwarnings("ignore")
@pytest.mark.parametrize("first", ["Rome,old", "Rome,?", "Rome,", ","])
def test_a_file_with_no_header_keeps_its_first_row(cli, first):
    Path("t").write_text("Rome,old,1\nOslo,young,2\nOslo,old,2\nRome,young,1\n" * 8)
    words = ("dataset=file", "dataset.path=t", "dataset.header=false", "protocol.trials=1")
    assert cli("fit", "method=median", *words, "dataset.as_is=[1]", "out=m").status == 0
    for n_more in (0, 2) if first != "," else (2,):
        Path("new").write_text(f"{first}\n" + "Oslo,young\n" * n_more)
        assert f"Rows: {1 + n_more}." in cli("predict", "m", "new").err


@pytest.mark.filterwarnings("ignore:Missing values", "ignore:Every feature")
def test_a_workbook_keeps_an_empty_row_between_others(model, predict, visits):
    rows = visits(4).mask(np.arange(4)[:, None] == [1] * 6)
    WRITERS["xlsx"](rows)
    result = predict("new")
    assert_equal_answers(result.frame, model, rows)
    assert "'clinic' (1)" in result.err
    assert "Every feature is missing in 1 row" in result.err


def test_a_fraction_is_not_taken_for_a_percentage(fit):
    frame = pd.DataFrame(
        {"share": [f"{n * 7 % 100}%" for n in range(60)], "y": np.arange(60) // 9 % 2}
    )
    with pytest.warns(UserWarning, match="."):
        model = fit("method=median", data=frame)
    assert len(model.predict(pd.DataFrame({"share": ["0.6%", "60", "0"]}))) == 3
    for cells in ([0.6], ["60%", "0.6"]):
        with pytest.raises(ValueError, match=r"0\.6 may be a fraction"):
            model.predict(pd.DataFrame({"share": cells}))


def test_a_row_that_is_only_called_a_total_is_predicted_and_named(predict, visits):
    visits(3).assign(patient=["a", "b", "Total"]).to_csv("new", index=False)
    assert "Kept row 4 ('Total'). It looks like a total" in predict("new").err
