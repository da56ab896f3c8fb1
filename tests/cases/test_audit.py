"""The audit finds hazards by the rows alone. No heading here tells what its column holds."""

import re
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from sklearn.ensemble import ExtraTreesRegressor

import ornc_bench
from ornc_bench import TableClassifier
from ornc_bench.common.errors import InputError
from ornc_bench.tables.formats.frames import frame_sheet
from ornc_bench.tables.options import TableOptions
from ornc_bench.tables.training import typed_table

TWO_ERRORS = re.compile(r"errs by (\d\.\d\d) on random splits, and by (\d\.\d\d)")
GRADES = ["minimal", "low", "high", "critical"]


def audited(frame, **options):
    return typed_table(frame_sheet("t", frame), TableOptions(**options))


def ranks(latent):
    return 1 + np.searchsorted([-1.2, -0.4, 0.4, 1.2], latent)


def assert_errors_differ(text):
    usual, apart = map(float, TWO_ERRORS.search(text).groups())
    assert apart > 1.08 * usual


def same_partition(first, second):
    return (pd.factorize(first)[0] == pd.factorize(second)[0]).all()


def answers(rng, n_rows):
    """Five questions with five answers each, so that chance makes some rows equal."""
    items = rng.integers(1, 6, (n_rows, 5))
    frame = pd.DataFrame(items, columns=[*"abcde"])
    return frame.assign(f=ranks(0.3 * (items[:, 0] - 3) + rng.normal(size=n_rows)))


def partly_appended(rng):
    once = answers(rng, 500)
    return pd.concat([once, once[:400]], ignore_index=True)


def visits(rng, n_subjects=120, n_visits=5):
    """Each subject has an effect of its own, and two fixed measurements that betray it."""
    who = np.repeat(np.arange(n_subjects), n_visits)
    fixed, x = rng.normal(100, 15, (2, n_subjects)).round(1), rng.normal(size=len(who)).round(2)
    latent = 0.4 * x + rng.normal(size=n_subjects)[who] + rng.normal(0, 0.3, len(who))
    frame = pd.DataFrame({"a": fixed[0, who], "b": fixed[1, who], "c": x, "d": ranks(latent)})
    return frame.set_axis(who).sample(frac=1, random_state=0)


def herd(rng):
    """Only the label tells which rows are of one cow."""
    frame = visits(rng, 65, 8)
    return frame.assign(a=[f"K{7919 * who % 9973}" for who in frame.index]).drop(columns="b")


def drifting(rng, n_days=700):
    days, x = np.repeat(np.arange(n_days), 2), rng.normal(size=2 * n_days).round(2)
    latent = 0.6 * x + 1.2 * np.sin(days / 60) + rng.normal(0, 0.4, len(x))
    dates = pd.Timestamp("2021-01-01") + pd.to_timedelta(days, "D")
    return pd.DataFrame({"a": dates.strftime("%Y-%m-%d"), "b": x, "c": ranks(latent)})


@pytest.mark.filterwarnings("ignore")
@pytest.mark.parametrize(
    ("make", "make_fresh"),
    [(partly_appended, lambda rng: answers(rng, 3000)), (visits, lambda rng: visits(rng, 1500, 2))],
    ids=["partly appended", "subjects with no identifier"],
)
@pytest.mark.slow
def test_a_method_that_memorises_scores_as_it_does_on_fresh_rows(make, make_fresh):
    rng = np.random.default_rng(0)
    trees = {"trees": ExtraTreesRegressor(10, random_state=0)}
    model, fresh = ornc_bench.fit("jobs=1", data=make(rng), estimators=trees), make_fresh(rng)
    error = np.abs(model.predict(fresh) - fresh.iloc[:, -1]).mean()
    assert model.held_out["mae"] == pytest.approx(error, rel=0.15)


@pytest.mark.parametrize("seed", range(3))
def test_copies_among_few_possible_answers_stay_together(seed):
    table = audited(partly_appended(np.random.default_rng(seed)))
    assert (table.groups[:400] == table.groups[500:]).all()
    assert_errors_differ(" ".join(table.notices))


def test_a_stray_cell_hides_no_copy_and_is_no_target(tested):
    once = visits(np.random.default_rng(0), 200, 1)
    lines = pd.concat([once, once[:120]]).to_csv(index=False).splitlines()
    lines = [line + (",,s" if number == 57 else ",,") for number, line in enumerate(lines)]
    Path("t.csv").write_text("\n".join(lines))
    said = tested("t.csv").said
    assert "target: d" in said
    assert "120 rows are copies" in said


@pytest.mark.parametrize("seed", range(3))
def test_subjects_are_found_by_their_fixed_measurements(seed):
    frame = visits(np.random.default_rng(seed))
    table = audited(frame)
    assert pd.Series(table.groups).groupby(frame.index).nunique().max() == 1
    assert table.groups.max() > 90
    assert table.features.columns.tolist() == [*"abc"]
    assert_errors_differ(" ".join(table.notices))


def test_a_label_with_an_effect_of_its_own_gets_a_question_with_both_errors(stopped, tested):
    frame = herd(np.random.default_rng(0))
    stop = stopped(frame)
    assert_errors_differ(stop.said)
    assert stop.words == ["dataset.group=a"]
    assert "dataset.as_is=[a]" in stop.said
    assert same_partition(audited(frame, group="a").groups, frame.index)
    assert audited(frame, as_is=["a"]).groups is None


def test_the_classifier_asks_nothing_and_takes_the_cautious_side():
    frame = herd(np.random.default_rng(0))
    with pytest.warns(UserWarning, match="same 'a' stay on one side of every split: 65 groups"):
        TableClassifier("median").fit(frame[["a", "c"]], frame["d"])


def test_a_drifting_target_is_tested_on_later_rows(tested, stopped):
    frame = drifting(np.random.default_rng(0))
    run = tested(frame, "protocol.trials=3")
    assert_errors_differ(run.said)
    for rows, n_train in zip(run.rows, run.trials["n_train"], strict=True):
        assert n_train == (frame["a"] < frame["a"][rows].min()).sum()
    assert "name 'a' in dataset.as_is" in stopped(frame, "protocol=kfold", "protocol.trials=3").said
    assert audited(frame, as_is=["a"]).times is None


def test_a_date_that_tells_nothing_is_shuffled():
    frame = drifting(np.random.default_rng(0))
    table = audited(frame.assign(a=np.random.default_rng(1).permutation(frame["a"])))
    assert (table.times, table.groups) == (None, None)


def reviews(ending):
    rng = np.random.default_rng(0)
    labels, words = (
        rng.choice(GRADES, 300),
        rng.choice([f"mot{c}" for c in "abcdefghijk"], (300, 9)),
    )
    texts = [" ".join(own) + ending.format(label) for own, label in zip(words, labels, strict=True)]
    return pd.DataFrame({"a": texts, "b": rng.normal(size=300).round(2), "c": labels})


@pytest.mark.parametrize("ending", [". Final grade: {}", " [{}]", "。评级{}"])
def test_a_text_that_holds_its_label_stops_the_run(ending):
    with pytest.raises(InputError, match=r"'a' gives the target away.*missed in 0%.*against \d\d%"):
        audited(reviews(ending), order=GRADES)
    assert audited(reviews("."), order=GRADES).features.shape == (300, 2)


@pytest.mark.parametrize("names", [["patient_id", "height", "albumin"], ["k", "l", "m"]])
def test_fixed_features_do_not_give_a_fixed_diagnosis_away(names):
    rng, who = np.random.default_rng(0), np.repeat(np.arange(50), 6)
    fixed = dict(
        zip(names, [101 + np.arange(50), *rng.normal(99, 9, (2, 50)).round(1)], strict=True)
    )
    frame = pd.DataFrame(fixed).assign(pulse=0, y=rng.integers(1, 5, 50)).iloc[who]
    table = audited(frame.assign(pulse=rng.integers(55, 100, 300)).reset_index(drop=True))
    assert same_partition(table.groups, who)
    assert table.features.columns.tolist() == [*names[1:], "pulse"]


def test_years_that_go_together_make_no_groups():
    rng = np.random.default_rng(0)
    years = rng.geometric(0.13, 1300) - 1
    frame = pd.DataFrame({"a": years, "b": rng.binomial(years, 0.6), "c": rng.binomial(years, 0.6)})
    frame = frame.assign(
        d=rng.integers(1000, 20000, 1300), e=ranks(years / 9 + rng.normal(size=1300))
    )
    assert audited(frame).groups is None


def test_a_measurement_in_a_designed_experiment_is_no_count():
    cells = pd.MultiIndex.from_product([range(1, 16), [*"ABC"], range(1, 7)], names=[*"abc"])
    frame, rng = cells.to_frame(index=False), np.random.default_rng(0)
    frame["d"] = (22 + frame["c"] + frame["a"] % 7 + rng.normal(0, 3, 270)).round().astype(int)
    assert len(audited(frame, target="c").y) == 270


@pytest.mark.parametrize("seed", range(12))
def test_a_table_with_no_hazard_gets_no_group_and_no_question(seed):
    rng = np.random.default_rng(seed)
    n_rows = rng.integers(100, 900)
    x, age, level = (
        rng.normal(size=n_rows),
        rng.integers(18, 80, n_rows),
        rng.integers(0, 9, n_rows),
    )
    frame = pd.DataFrame({"a": x.round(1), "b": age, "c": np.take([*"pqrstuvwx"], level)})
    frame["d"] = pd.Timestamp("2022-01-01") + pd.to_timedelta(rng.integers(0, 400, n_rows), "D")
    frame["e"] = ranks(x + np.sin(age / 12) + (level % 3 - 1) / 2 + rng.normal(size=n_rows))
    table = audited(frame)
    assert (table.groups, table.times, table.notices) == (None, None, ())


@pytest.mark.parametrize("make", [partly_appended, visits, drifting])
def test_the_findings_do_not_depend_on_the_order_of_the_rows(make):
    frame = make(np.random.default_rng(0)).reset_index(drop=True)
    order = np.random.default_rng(1).permutation(len(frame))
    first, second = audited(frame), audited(frame.iloc[order].reset_index(drop=True))
    assert first.notices == second.notices != ()
    if first.groups is not None:
        assert same_partition(first.groups[order], second.groups)
