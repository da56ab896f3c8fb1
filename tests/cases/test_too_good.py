"""Tables on which a careless split scores better than fresh rows would."""

import numpy as np
import pandas as pd
import pytest
from sklearn.neighbors import KNeighborsRegressor
from sklearn.tree import DecisionTreeRegressor

import ornc_bench


def assert_whole(groups, test_rows):
    is_tested = np.isin(np.arange(len(groups)), test_rows)
    assert 0 < is_tested.mean() < 1
    assert not set(groups[is_tested]) & set(groups[~is_tested])


def patients(graded, name, ids, n_visits=4):
    rng, who = np.random.default_rng(1), np.repeat(np.arange(len(ids)), n_visits)
    height, own = rng.normal(170, 9, len(ids)).round(1), rng.normal(0, 2, len(ids))
    frame = graded(len(who), own[who], height=height[who])
    frame.insert(0, name, np.asarray(ids)[who])
    return frame.sample(frac=1, random_state=0, ignore_index=True)


@pytest.mark.filterwarnings("ignore")
@pytest.mark.parametrize("words", [[], ["dataset.weight_kind=counts"]])
def test_whole_weights_do_not_let_a_method_learn_noise_by_heart(words):
    rng = np.random.default_rng(0)
    frame = pd.DataFrame(rng.normal(size=(150, 3)), columns=[*"abc"])
    frame = frame.assign(gewicht=rng.integers(5, 20, 150), answer=rng.integers(1, 6, 150))
    trials = ornc_bench.run(
        *("method=median", "dataset.weight=gewicht", "protocol.trials=3", "jobs=1", *words),
        data=frame,
        estimators={"tree": DecisionTreeRegressor()},
    ).trials
    errors = trials.groupby("method")["mae"].mean()
    assert errors["tree"] > errors["median"] > 1


@pytest.mark.filterwarnings("ignore")
def test_an_export_that_was_appended_twice_scores_as_fresh_rows_do(graded):
    frame, fresh = graded(400), graded(2000, seed=1)
    model = ornc_bench.fit(
        *("protocol.trials=5", "jobs=1"),
        data=pd.concat([frame, frame]),
        estimators={"nearest": KNeighborsRegressor(1)},
    )
    error = np.abs(model.predict(fresh) - fresh["grade"]).mean()
    assert model.held_out["mae"] == pytest.approx(error, rel=0.15)


@pytest.mark.parametrize("protocol", ["holdout", "kfold"])
def test_some_copied_rows_stay_with_their_originals(tested, graded, protocol):
    origins = np.r_[0:200, 20:60]
    run = tested(graded().iloc[origins], f"protocol={protocol}", "protocol.trials=3")
    assert "40 rows are copies" in run.said
    for rows in run.rows:
        assert_whole(origins, rows)


def test_rows_that_are_equal_by_chance_are_no_copies(tested):
    rng = np.random.default_rng(0)
    frame = pd.DataFrame(rng.integers(1, 4, (500, 4)), columns=["q1", "q2", "q3", "grade"])
    assert "copies" not in tested(frame).said


@pytest.mark.parametrize(
    ("name", "ids"),
    [
        ("PatNum", 1000 + np.arange(60)),
        ("RID", 7 * np.arange(60) + 2),
        ("case", np.arange(60)),
        ("Versuchsperson", np.arange(60) + 1),
        ("患者", [f"K-{n:03}" for n in range(60)]),
    ],
)
def test_a_repeated_subject_becomes_the_group(tested, graded, name, ids):
    frame = patients(graded, name, ids)
    run = tested(frame)
    assert "240 rows, 3 features" in run.said
    assert f"same '{name}' stay on one side of every split: 60 groups" in run.said
    assert_whole(frame[name].to_numpy(), run.rows[0])


def test_a_subject_that_is_taken_as_it_is_stays_a_feature(tested, graded):
    said = tested(patients(graded, "PatNum", np.arange(60)), "dataset.as_is=[PatNum]").said
    assert "4 features" in said
    assert "groups" not in said


@pytest.mark.parametrize("name", ["SEQN", "löpnummer", "x7"])
def test_a_serial_number_is_left_out_whatever_it_is_called(tested, graded, name):
    frame = graded().sort_values("grade")
    frame.insert(1, name, 1000 + np.arange(200))
    said = tested(frame.sample(frac=1, random_state=0)).said
    assert "2 features" in said
    assert f"Left out the column '{name}'" in said


@pytest.mark.parametrize(
    "spell", [lambda g: np.take(["mild", "mäßig", "schwer", "akut"], g - 1), lambda g: 10 * g]
)
def test_the_target_in_another_spelling_stops_the_run(stopped, tested, graded, spell):
    frame = graded(400)
    corrected = np.where(np.arange(400) < 12, 5 - frame["grade"], frame["grade"])
    frame.insert(2, "stufe", spell(corrected))
    stop = stopped(frame)
    assert stop.words == ["dataset.drop=[stufe]"]
    assert "2 features" in tested(frame, *stop.words).said
    assert "3 features" in tested(frame, "dataset.as_is=[stufe]").said


@pytest.mark.parametrize("spelling", ["%m.%Y", "%m/%Y", "%Y-%m", "%b %Y"])
def test_a_time_column_keeps_the_future_out_of_training(tested, graded, spelling):
    months = pd.date_range("2021-01-01", periods=24, freq="MS").repeat(10)
    months = months[np.random.default_rng(0).permutation(240)]
    frame = graded(240, month=months.strftime(spelling))
    run = tested(frame, "dataset.time=month", "protocol.trials=3")
    for rows, n_train in zip(run.rows, run.trials["n_train"], strict=True):
        assert n_train == (months < months[rows].min()).sum()


def test_a_protocol_that_shuffles_is_refused_with_a_time_column(stopped, graded):
    stop = stopped(graded(day=np.arange(200) // 2), "dataset.time=day", "protocol=holdout")
    assert "protocol=time" in stop.said


def test_groups_are_told_apart_as_they_are_spelled(tested, graded):
    wards = [f"{floor}.{room}" for floor in (1, 2) for room in range(1, 16)]
    assert "30 of ward" in tested(graded(120, ward=np.repeat(wards, 4)), "dataset.group=ward").said
