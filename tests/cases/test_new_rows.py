"""New rows that are written otherwise than the training rows, or hold what those lacked."""

import numpy as np
import pandas as pd
import pytest

POM = ("method=pom", "method.alpha=0.01")
KINDS = np.random.default_rng(3).integers(0, 3, 200)


@pytest.fixture
def predicted(cli):
    def call(frame, *words, status=0):
        frame.to_csv("new.csv", index=False)
        result = cli("predict", "model", "new.csv", "out=p.csv", *words)
        assert result.status == status, result.err
        result.frame = None if status else pd.read_csv("p.csv")
        return result

    return call


def printed(result, title):
    (line,) = (line for line in result.out.splitlines() if title in line)
    return float(line.replace("|", " ").split()[-2])


@pytest.mark.parametrize(
    ("trained", "new"), [((False, True), (0, 1)), ((0, 1), (False, True)), (("no", "yes"), (0, 1))]
)
def test_a_flag_may_be_spelled_another_way(fitted, predicted, graded, trained, new):
    frame = graded(200, 2 * (KINDS > 0), smoker=np.take(trained, KINDS > 0))
    fitted(frame, *POM)
    expected = predicted(frame).frame
    assert predicted(frame.assign(smoker=np.take(new, KINDS > 0))).frame.equals(expected)


def test_codes_stand_for_the_labels_that_training_had(fitted, predicted, graded):
    frame, jobs = graded(200, KINDS, job=KINDS + 1), {1: "nurse", 2: "clerk", 3: "cook"}
    frame.to_stata("t.dta", write_index=False, value_labels={"job": jobs})
    fitted("t.dta", *POM)
    assert predicted(frame).frame.equals(predicted(frame.assign(job=frame["job"].map(jobs))).frame)


def test_a_column_whose_values_are_mostly_unknown_stops(fitted, predicted, graded):
    frame = graded(200, KINDS, job=np.take(["nurse", "clerk", "cook"], KINDS))
    model = fitted(frame, *POM).model
    translated = frame.assign(job=np.take(["Pfleger", "Schreiber", "cook"], KINDS))
    assert "dataset.as_is=[job]" in predicted(translated, status=2).err
    assert len(predicted(translated, "dataset.as_is=[job]").frame) == 200
    with pytest.raises(ValueError, match="job"):
        model.predict(translated)
    with pytest.warns(UserWarning, match="job"):
        assert len(model.predict(translated, as_is=["job"])) == 200


@pytest.mark.parametrize("lacking", [1, 3, 4])
@pytest.mark.parametrize("as_words", [False, True])
def test_a_class_that_training_lacked_is_scored(fitted, predicted, graded, lacking, as_words):
    frame = graded(400)
    ranks, labels = frame["grade"], ["p", "k", "z", "m"] if as_words else [1, 2, 3, 4]
    frame["grade"] = np.take(labels, ranks - 1)
    fitted(frame[ranks != lacking], *POM, *["dataset.order=[p,k,z,m]"] * as_words)
    result = predicted(frame)
    answers = result.frame[["predicted", "low", "high"]].map(lambda label: labels.index(label) + 1)
    assert "Scores on the 400 rows" in result.out
    assert printed(result, "MAE") == pytest.approx(
        np.abs(answers["predicted"] - ranks).mean(), abs=6e-4
    )
    covered = ranks.between(answers["low"], answers["high"]).mean()
    assert printed(result, "Within low to high") == pytest.approx(100 * covered, abs=0.006)


def test_no_score_is_given_when_many_classes_have_no_place(fitted, predicted, graded):
    frame = graded().assign(grade=lambda rows: np.take([*"pkzm"], rows["grade"] - 1))
    fitted(frame[frame["grade"] != "m"], *POM, "dataset.order=[p,k,z]")
    assert "MAE" not in predicted(frame).out
    assert "Scores on the 200 rows" in predicted(frame, "dataset.order=[p,k,z,m]").out


@pytest.mark.parametrize(("word", "shift", "n_rows"), [("Median", 0, 200), ("Mittelwert", 9, 201)])
def test_fit_and_predict_take_the_same_rows_for_data(
    fitted, predicted, graded, word, shift, n_rows
):
    frame = graded(200, region=np.take(["east", "west", "north"], KINDS))
    last = {**(frame[["a", "b"]].median() + shift), "region": word, "grade": 2}
    frame = pd.concat([frame, pd.DataFrame([last])])
    assert f"{n_rows} rows, 3 features" in fitted(frame, *POM).said
    assert len(predicted(frame).frame) == n_rows


def test_a_stray_sign_does_not_make_a_level_unknown(fitted, predicted, graded):
    frame = graded(200, KINDS, arm=np.take(["drug", "placebo", "usual care"], KINDS))
    typed = frame.assign(arm=frame["arm"].mask(frame.index % 9 == 0, frame["arm"] + "."))
    fitted(frame, *POM)
    expected = predicted(frame).frame
    assert predicted(typed).frame.equals(expected)
    fitted(typed, *POM)
    assert predicted(frame).frame.equals(expected)
