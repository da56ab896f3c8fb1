"""Reasons for single rows, the report's words, and what a model keeps of a text."""

import warnings
import zipfile
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

import ornc_bench

FILLER = [f"w{letter}{other}" for letter in "abcdef" for other in "klmnop"]
POM = ("method=pom", "method.alpha=0.001", "protocol.cv=2")
FEW_TREES = ("method.n_estimators=10", "method.search={}", "protocol.cv=2")


def tickets(n_rows=400, seed=0):
    rng = np.random.default_rng(seed)
    mood, load = rng.integers(3, size=n_rows), rng.normal(size=n_rows)
    telling = np.take(["thanks", "hello", "outage"], mood)
    notes = [" ".join([word, *rng.choice(FILLER, 7)]) for word in telling]
    y = np.searchsorted([0.4, 1.6], mood + 0.5 * load + rng.normal(0, 0.2, n_rows))
    return pd.DataFrame({"note": notes, "=load": load, "noise": rng.normal(size=n_rows), "y": y})


def test_a_linear_models_moves_are_the_shares_of_its_score(fit):
    frame = tickets().drop(columns="note").assign(site=np.resize([*"aabc"], 400))
    model = fit(*POM, "dataset.target=y", data=frame)
    moves = model.contributions(frame)
    top = model.predict_proba(frame)[:, -1]
    log_odds = np.log(top / (1 - top))
    np.testing.assert_allclose(moves.sum(axis=1), log_odds - log_odds.mean(), atol=1e-8)
    assert np.corrcoef(moves["=load"], frame["=load"])[0, 1] == pytest.approx(1)


def test_a_wide_model_keeps_only_the_stand_ins_that_change_its_moves(fit):
    rng = np.random.default_rng(0)
    frame = pd.DataFrame(rng.normal(size=(500, 20))).add_prefix("x")
    frame["y"] = np.searchsorted([0.5, 1.5], frame["x0"] ** 2 + 0.3 * frame["x1"])
    model = fit("method=ordinal_gp", "protocol.cv=2", data=frame)
    counts = [len(each["shares"]) for each in model.profile.stand_ins.values()]
    assert counts[0] == 10
    assert sum(counts) < 50
    moves, rows = model.contributions(frame[:10]), frame[:10]
    for name in ("x0", "x1", "x2"):
        every_value = rows.loc[rows.index.repeat(500)].assign(**{name: np.tile(frame[name], 10)})
        with warnings.catch_warnings(action="ignore"):  # of drift
            own, others = (model.predict_proba(each) @ range(3) for each in (rows, every_value))
        exact = own - others.reshape(10, 500).mean(axis=1)
        np.testing.assert_allclose(moves[name], exact, atol=0.1)


def test_another_models_moves_are_changes_in_the_expected_rank(fit):
    frame = tickets().drop(columns="note").assign(noise=np.resize([0.0, 0, 0, 1], 400))
    model = fit("method=ordinal_forest", *FEW_TREES, data=frame)
    own, at_0, at_1 = (
        model.predict_proba(each) @ range(3)
        for each in (frame[:5], frame[:5].assign(noise=0), frame[:5].assign(noise=1))
    )
    moves = model.contributions(frame[:5])["noise"]
    np.testing.assert_allclose(moves, own - 0.75 * at_0 - 0.25 * at_1, atol=1e-8)


@pytest.mark.parametrize("words", [POM, ("method=ordinal_gp", "method.rank=50")])
def test_reasons_name_the_users_columns_with_a_direction(fit, cli, words):
    fit(*words, "out=model", data=tickets())
    notes = [f"{word} wak wbl wcm wdn weo wfp wal" for word in ("outage", "thanks", "hello")]
    new = pd.DataFrame({"note": notes, "=load": [0, 0, -2], "noise": 1}, index=[7, 8, 9])
    reasons = ornc_bench.load_model("model").explain(new, 2)
    expected = ["note raises", "note lowers", "=load lowers"]
    assert reasons["reason_1"].str.split(" (", regex=False).str[0].tolist() == expected
    assert reasons.index.tolist() == [7, 8, 9]
    new.to_csv("new.csv", index=False)
    assert "not a cause" in cli("predict", "model", "new.csv", "explain=2", "out=out.csv").out
    written = pd.read_csv("out.csv").filter(like="reason")
    assert written.to_numpy().tolist() == reasons.replace("^=", "'=", regex=True).values.tolist()


def test_with_no_order_a_reason_moves_the_predicted_class(fit):
    frame = tickets().drop(columns="note")
    frame["y"] = np.where(frame["=load"] + frame["noise"] / 4 > 0, "x", "z")
    frame.loc[:99, "y"] = "other"
    model = fit("method=lda", data=frame)
    reasons = model.explain(pd.DataFrame({"=load": [2, -2], "noise": 0}), 1)
    assert reasons["reason_1"].str.startswith("=load raises").all()


def test_the_folder_shows_shared_words_and_holds_no_rare_text(fit):
    frame = tickets(600)
    frame.loc[0, "note"] += " zebulon"
    streets = np.random.default_rng(1).integers(1000, 1400, 600)
    frame.insert(0, "street", [f"quayside{n}" for n in streets])
    sizes = frame["street"].value_counts()
    fit("method=ordinal_forest", *FEW_TREES, "out=model", data=frame)
    page = Path("model/report.html").read_text()
    assert page.index("outage (+") < page.index("thanks (-") < page.index("outage (+") + 80
    with zipfile.ZipFile("model/pipeline.npz") as arrays:
        held = b"".join(map(arrays.read, arrays.namelist()))
    held += b"".join(path.read_bytes() for path in Path("model").iterdir())
    for secret in ["zebulon", frame["note"][1], *sizes.index[sizes < 5]]:
        assert secret.encode() not in held
        assert secret.encode("utf-32-le") not in held


def test_a_refit_from_the_table_learns_the_text_again(fit):
    frame = tickets()
    (model := fit(*POM, "keep_data=true", data=frame)).save("model")
    Path("model/pipeline.npz").unlink()
    with pytest.warns(UserWarning, match="refitted"):
        again = ornc_bench.load_model("model")
    pd.testing.assert_frame_equal(again.contributions(frame), model.contributions(frame), atol=1e-5)


def test_odds_ratios_cover_the_weekday_and_give_way_to_a_text(fit):
    frame = tickets()
    assert "dataset.drop=[note]" in fit(*POM, data=frame).report
    days = pd.Series(pd.date_range("2024-01-01", periods=400))
    frame = frame.assign(note=days, y=(frame["y"] + (days.dt.day_of_week == 5)).clip(upper=2))
    assert "note (weekday): Sat, against Mon" in fit(*POM, data=frame).report
