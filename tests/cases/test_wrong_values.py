"""Cells that do not mean what they seem to."""

import numpy as np
import pandas as pd
import pytest

POM = ("method=pom", "method.alpha=0.01")


def with_code(values, code, every=12):
    return np.where(np.arange(len(values)) % every, values, code)


def draws(low, high, size=300):
    return np.random.default_rng(3).integers(low, high + 1, size)


@pytest.mark.parametrize(
    ("values", "code"),
    [(draws(180, 350) / 10, -999), (draws(1, 5), 8), (draws(18, 85), 99), (draws(0, 10), -9)],
)
def test_a_code_among_a_features_values_stops_the_run(stopped, tested, graded, values, code):
    frame = graded(300, mesure=with_code(values, code))
    stop = stopped(frame)
    assert stop.words == [f"dataset.missing={{mesure:[{code}]}}"]
    assert "'mesure' (25)" in tested(frame, *stop.words).said


def test_a_blanked_code_gives_the_model_of_a_blank_cell(fitted, graded):
    bmi = draws(180, 350) / 10
    coded, blank = (graded(300, bmi / 4, bmi=with_code(bmi, code)) for code in (-999, np.nan))
    expected = fitted(blank, *POM).model.predict_proba(blank)
    model = fitted(coded, *POM, "dataset.missing={bmi:[-999]}").model
    np.testing.assert_allclose(model.predict_proba(coded), expected)


def test_the_advice_for_the_target_spares_other_columns(stopped, tested, graded):
    frame = graded(300, rooms=draws(1, 9))
    frame["grade"] = with_code(frame["grade"], 9)
    stop = stopped(frame)
    assert stop.words == ["dataset.missing={grade:[9]}", "dataset.skip_missing_target=true"]
    said = tested(frame, *stop.words).said
    assert "275 rows, 3 features, 4 classes" in said
    assert "'rooms'" not in said
    everywhere = tested(frame, "dataset.missing=[9]", stop.words[1]).said
    assert f"'rooms' ({(frame['rooms'] == 9).sum()})" in everywhere


def test_labelled_refusals_are_no_classes(stopped, tested, graded):
    frame = graded(300)
    frame["grade"] = with_code(with_code(frame["grade"], 8), 9, 25)
    labels = {1: "poor", 2: "fair", 3: "good", 4: "great", 8: "dk", 9: "keine Angabe"}
    frame.to_stata("t.dta", write_index=False, value_labels={"grade": labels})
    said = tested("t.dta", *stopped("t.dta").words).said
    assert "4 classes" in said


def test_pasting_the_words_once_answers_every_question(stopped, tested, graded):
    frame = graded(300, age=with_code(draws(18, 85), 999), **{"q 1": with_code(draws(1, 5), 8, 7)})
    frame.insert(0, "grade, in words", np.take([*"wxyz"], frame["grade"] - 1))
    frame["grade"] = with_code(frame["grade"], 8, 20)
    stop = stopped(frame, "dataset.target=grade")
    assert all(name in stop.said for name in ("'age'", "'q 1'", "'grade'", "'grade, in words'"))
    assert "285 rows, 4 features" in tested(frame, "dataset.target=grade", *stop.words).said


@pytest.mark.parametrize("name", ["Freq", "Anzahl"])
def test_a_table_of_frequencies_stops_until_its_counts_are_named(stopped, tested, name):
    cells = pd.MultiIndex.from_product([[*"abc"], [*"wxyz"], [1, 2, 3]], names=["u", "v", "grade"])
    frame = cells.to_frame(index=False)
    frame.insert(2, name, draws(1, 30, 36))
    stop = stopped(frame)
    assert stop.words == [f"dataset.weight={name}"]
    said = tested(frame, *stop.words).said
    assert f"{frame[name].sum()} rows, 2 features" in said
    assert "groups" not in said


@pytest.mark.parametrize("name", ["stage", "etap"])
def test_a_target_in_the_first_column_is_asked_about(stopped, graded, name):
    frame = graded(300, children=draws(0, 4)).rename(columns={"grade": name})
    assert stopped(frame[[name, "a", "b", "children"]]).words == [f"dataset.target={name}"]


@pytest.mark.parametrize("tick", ["1", "x"])
def test_a_checkbox_is_a_yes_or_no(fitted, graded, tick):
    smokes = draws(0, 1)
    boxes = graded(300, 2 * smokes, smoker=np.where(smokes, tick, None))
    plain = boxes.assign(smoker=np.where(smokes, "yes", "no"))
    expected = fitted(plain, *POM).model.predict_proba(plain)
    np.testing.assert_allclose(fitted(boxes, *POM).model.predict_proba(boxes), expected, atol=1e-6)


@pytest.mark.parametrize(
    ("name", "codes"),
    [("area", ["02139", "10001", "60602", "94305"]), ("PLZ", ["10115", "20095", "50667", "80331"])],
)
def test_postcodes_are_categories(fitted, graded, name, codes):
    place = draws(0, 3)
    frame = graded(300, np.take([2, -2, 2, -2], place), **{name: np.take(codes, place)})
    named = frame.assign(**{name: np.take([*"pqrs"], place)})
    expected = fitted(named, *POM).model.held_out["mae"]
    assert fitted(frame, *POM).model.held_out["mae"] == pytest.approx(expected)


@pytest.mark.parametrize("mark", [".", "-"])
def test_numbers_stay_numbers_however_many_are_missing(fitted, graded, mark):
    crp, is_gap = draws(10, 900) / 10, np.arange(300) % 5 < 3
    blank = graded(300, crp / 20, crp=np.where(is_gap, np.nan, crp))
    expected = fitted(blank, *POM).model.predict_proba(blank)
    model = fitted(blank.assign(crp=np.where(is_gap, mark, crp)), *POM).model
    np.testing.assert_allclose(model.predict_proba(blank), expected)


@pytest.mark.filterwarnings("ignore:Missing values")
def test_a_gap_tells_that_no_test_was_ordered(fitted, graded):
    is_sick = draws(0, 1)
    frame = graded(300, 3 * is_sick, lactate=np.where(is_sick, draws(10, 40) / 10, np.nan))
    rows = pd.DataFrame({"a": 0, "b": 0, "lactate": [frame["lactate"].median(), np.nan]})
    measured, unmeasured = fitted(frame, *POM).model.predict(rows)
    assert measured > 2 >= unmeasured


def test_columns_that_only_skipped_rows_fill_are_left_out(tested, graded):
    visits = graded().assign(age=np.nan)
    enrolment = pd.DataFrame({"age": draws(20, 80, 50)})
    frame = pd.concat([visits, enrolment])
    said = tested(frame, "dataset.target=grade", "dataset.skip_missing_target=true").said
    assert "200 rows, 2 features" in said
    assert "'age': its values are all in the rows with no target" in said


def test_a_time_with_a_zone_keeps_the_hour_that_is_written(fitted, graded):
    rng = np.random.default_rng(0)
    moments = pd.Timestamp("2024-03-01") + pd.to_timedelta(rng.integers(0, 2400, 500), "h")
    local = graded(500, 3 * (moments.hour < 12), opened=moments.strftime("%Y-%m-%dT%H:%M:%S"))
    zoned = local.assign(opened=local["opened"] + rng.choice(["-07:00", "+09:00", "Z"], 500))
    expected, model = fitted(local, *POM).model.predict_proba(local), fitted(zoned, *POM).model
    for rows in (local, zoned):
        np.testing.assert_allclose(model.predict_proba(rows), expected, atol=1e-6)


def test_the_order_in_time_follows_the_instant(tested, graded):
    instants = pd.date_range("2024-03-01", periods=120, freq="5min", tz="UTC")
    zones = np.resize(["America/Los_Angeles", "Asia/Tokyo"], 120)
    written = [
        each.tz_convert(zone).isoformat() for each, zone in zip(instants, zones, strict=True)
    ]
    run = tested(graded(120, at=written), "dataset.time=at")
    assert sorted(run.rows[0]) == list(range(run.trials["n_train"][0], 120))


def test_the_time_column_keeps_its_weekday_as_a_feature(fitted, graded):
    days = pd.date_range("2018-01-01", periods=400)
    model = fitted(
        graded(400, 4 * (days.day_of_week > 4), day=days), *POM, "dataset.time=day"
    ).model
    friday, saturday = model.predict(
        pd.DataFrame({"a": 0, "b": 0, "day": ["2031-01-03", "2031-01-04"]})
    )
    assert saturday == 4 > friday
    with pytest.raises(ValueError, match="day"):
        model.predict({"a": 0, "b": 0})


def test_new_rows_may_lack_a_time_column_that_was_of_no_use(fitted, graded):
    frame = graded(400, day=pd.date_range("2018-01-01", periods=400))
    model = fitted(frame, *POM, "dataset.time=day").model
    assert (model.predict_proba(frame[["a", "b"]]) == model.predict_proba(frame)).all()


def test_a_code_that_a_column_names_is_a_category(fitted, graded):
    country = draws(0, 7, 400)
    named = graded(400, 2 * (country % 2), land=np.take([f"{c}land" for c in "abcdefgh"], country))
    both = named.assign(s003=8 + 13 * country)[["s003", *named]]
    expected, found = fitted(named, *POM).model.held_out["mae"], fitted(both, *POM)
    assert found.features == ["a", "b", "land"]
    assert found.model.held_out["mae"] == pytest.approx(expected)


@pytest.mark.parametrize(
    "bands",
    [
        ["1 year", "2 years", "3 years", "4 years", "5 years or more"],
        ["weniger als 1", "1", "2", "3", "4 oder mehr"],
    ],
)
def test_an_open_band_among_numbers_makes_a_scale(fitted, graded, bands):
    columns = fitted(graded(300, stay=np.take(bands, draws(0, 4)))).model.card.schema.columns
    assert (columns[2].levels, columns[2].ordered) == (tuple(bands), True)


@pytest.mark.parametrize(
    "labels", [["grade_0", "grade_1", "grade_2", "grade_10"], ["<5", "5-9", "10-19", "20+"]]
)
def test_labels_with_numbers_need_no_order(tested, graded, labels):
    frame = graded()
    said = tested(frame.assign(grade=np.take(labels, frame["grade"] - 1))).said
    assert " < ".join(f"{label} (50)" for label in labels) in said


def test_a_name_that_is_not_found_in_another_encoding_points_to_the_key(stopped, tested, graded):
    graded().rename(columns={"a": "나이", "grade": "만족도"}).to_csv(
        "k.csv", index=False, encoding="cp949"
    )
    assert "dataset.encoding" in stopped("k.csv", "dataset.target=만족도").said
    assert "200 rows" in tested("k.csv", "dataset.target=만족도", "dataset.encoding=cp949").said
