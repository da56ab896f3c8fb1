"""Checking a model: subgroups, another model, its mistakes, ranges by class, and other formats."""

import io
import json
import re
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pandas as pd
import pytest
from scipy import stats

import ornc_bench
from ornc_bench import TableClassifier
from ornc_bench.learning.ranges import RangeRule
from ornc_bench.models.checking import estimate

pytestmark = pytest.mark.filterwarnings("ignore")
RANKS = {"low": 0, "mid": 1, "high": 2, "top": 3}


def numbers_in(text, start):
    """Return the numbers after `start` on the first line that begins with it."""
    words = " +".join(map(re.escape, start.split()))
    line = re.search(rf"^{words}(.*)", text, re.M)[1]
    return [float(each) for each in re.findall(r"-?\d+\.?\d*", line)]


def errors_of(model, rows):
    return np.abs(pd.Series(model.predict(rows)).map(RANKS) - rows["grade"].map(RANKS))


def by_formula(values, groups):
    """The mean and its jackknife interval over the groups, written out."""
    without = np.array([values[groups != each].mean() for each in groups.unique()])
    margin = stats.t.ppf(0.975, len(without) - 1) * np.sqrt((len(without) - 1) * without.var())
    return [values.mean(), values.mean() - margin, values.mean() + margin]


def test_each_subgroup_has_its_score_and_an_interval_by_groups(predict, model, visits):
    rows = visits(400, seed=1)
    spelled = rows["clinic"].mask(rows.index % 7 == 0, rows["clinic"].str.upper() + ".")
    rows.assign(clinic=spelled).to_csv("new.csv", index=False)
    said = predict("new.csv", "by=[clinic,age]", "metric=mae").out
    errors, north = errors_of(model, rows), rows["clinic"] == "north"
    for name, own in (("All", rows.index), ("clinic = north", north)):
        patients = rows["patient"][own]
        expected = [len(patients), patients.nunique(), *by_formula(errors[own], patients)]
        assert numbers_in(said, name)[:5] == pytest.approx(expected, abs=6e-4)
    assert len(re.findall(r"^age = [\d.]+ to [\d.]+", said, re.M)) == 4
    assert numbers_in(said, "age = (missing)")[0] == rows["age"].isna().sum()


def test_intervals_cover_when_rows_share_their_errors():
    rng, units, hits = np.random.default_rng(0), np.arange(200) // 10, []
    for _ in range(400):
        values = rng.normal(size=20)[units] + rng.normal(size=200)
        found = estimate(lambda rows, values=values: values[rows].mean(), np.arange(200), units)
        hits.append(found.low < 0 < found.high)
    assert 0.92 < np.mean(hits) < 0.98


def test_against_gives_the_paired_difference(predict, model, fit, visits):
    train = visits().query("grade != 'top'")
    old = fit("method=median", "dataset.target=grade", "dataset.order=[low,mid,high]", data=train)
    old.save("old")
    rows = visits(300, seed=1)
    rows.to_csv("new.csv", index=False)
    said = predict("new.csv", "against=old", "metric=mae", "dataset.order=[low,mid,high,top]").out
    ours, theirs = errors_of(model, rows), errors_of(old, rows)
    expected = [ours.mean(), theirs.mean(), *by_formula(ours - theirs, rows["patient"])]
    assert numbers_in(said[said.index("The other") :], "MAE in ranks All") == pytest.approx(
        expected, abs=6e-4
    )
    assert re.search(r"\) +better", said)


def test_groups_that_the_audit_found_count_too(cli, refused, visits):
    words = ("dataset.target=grade", "dataset.order=[low,mid,high,top]", "method=pom", "jobs=1")
    ornc_bench.fit(*words, "protocol.trials=1", "out=found", data=visits())
    visits(seed=1).to_csv("new.csv", index=False)
    assert "the groups of patient" in cli("predict", "found", "new.csv", "metric=mae").err
    visits(seed=1).rename(columns={"patient": "who"}).to_csv("new.csv", index=False)
    assert "dataset.as_is=[patient]" in refused("predict", "found", "new.csv", "metric=mae")
    for word, units in (
        ("dataset.as_is=[patient]", "the rows"),
        ("dataset.group=who", "the groups of who"),
    ):
        said = cli("predict", "found", "new.csv", "metric=mae", word).err
        assert f"take {units} as" in " ".join(said.split())


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["by=klinic"], "Did you mean 'clinic'"),
        (["by={clinic:[east]}"], "by takes the names of columns"),
        (["metric=maee"], "Did you mean 'mae'"),
        (["metric=cost"], "needs a run with costs"),
        (["metric=fit_seconds"], "says nothing of predictions"),
        (["against=nowhere"], "no model folder"),
        (["coverage_by_class=yes_please"], "true or false"),
    ],
)
def test_bad_keys_leave_no_output(refused, model, visits, words, message):
    visits(seed=1).to_csv("new.csv", index=False)
    assert message in refused("predict", "model", "new.csv", "out=out.csv", *words)
    assert not Path("out.csv").exists()


def test_counted_people_are_each_evidence(cli, fit):
    cells = pd.DataFrame(np.ndindex(4, 3), columns=["dose", "grade"])
    cells["n"] = 300 // (1 + np.abs(cells["dose"] - 1.5 * cells["grade"])).astype(int)
    fit("method=pom", "dataset.target=grade", "dataset.weight=n", "out=counts", data=cells)
    cells.to_csv("cells.csv", index=False)
    cells.loc[cells.index.repeat(cells["n"])].drop(columns="n").to_csv("people.csv", index=False)
    said = [cli("predict", "counts", f, "against=counts").err for f in ("cells.csv", "people.csv")]
    assert numbers_in(said[0], "All") == numbers_in(said[1], "All")


def test_dates_are_cut_into_quarters_and_a_metric_may_fail_on_one_row(cli, model, visits):
    Path("mine/metric").mkdir(parents=True)
    text = "_target_: sklearn.metrics.r2_score\nhigher_is_better: true\n"
    Path("mine/metric/r2.yaml").write_text(text)
    rows = visits(seed=1)
    rows.assign(site=np.where(rows.index, "many", "one")).to_parquet("new.parquet")
    result = cli("predict", "-cd", "mine", "model", "new.parquet", "by=[site,seen]", "metric=r2")
    assert result.status == 0, result.err
    assert numbers_in(result.err, "site = one")[:-1] == [1, 1]
    assert len(re.findall(r"^seen = 2024-..-.. to 2024-..-.. +[56]\d ", result.err, re.M)) == 4


def test_scores_need_the_target(refused, model, visits):
    visits().drop(columns="grade").to_csv("new.csv", index=False)
    assert "need the column 'grade'" in refused("predict", "model", "new.csv", "by=clinic")


def test_flipped_labels_come_first_and_stay_out_of_the_model(cli):
    rng = np.random.default_rng(0)
    frame = pd.DataFrame(rng.normal(size=(800, 3)).round(3), columns=["a", "b", "loss"])
    grades = np.digitize(frame["a"] + frame["b"] + rng.normal(0, 0.4, 800), [-1.2, -0.4, 0.4, 1.2])
    flipped = rng.choice(800, 40, replace=False)
    grades[flipped] = np.where(grades[flipped] < 2, 4, 0)
    names = [f"=<b>case</b>-{n}" for n in range(800)]
    frame.assign(name=names, grade=grades).to_csv("t.csv", index=False)
    words = ("fit", "method=pom", "dataset=file", "dataset.path=t.csv", "jobs=1", "out=model")
    assert cli(*words, "mistakes=review").status == 0
    listed = pd.read_csv("review/held_out.csv")
    assert sorted(listed["row"]) == list(range(800))
    assert listed["loss"].is_monotonic_decreasing
    assert listed["row"][:40].isin(flipped).mean() > 2 / 3
    assert listed.query("doubtful")["row"].isin(flipped).mean() > 2 / 3
    assert listed["true"].tolist() == grades[listed["row"]].tolist()
    assert listed["name"].tolist() == [f"'{names[row]}" for row in listed["row"]]
    assert listed["input_loss"].tolist() == frame["loss"][listed["row"]].tolist()
    held_out = ornc_bench.load_model("model").held_out
    assert listed["loss"].mean() == pytest.approx(held_out["rps"], abs=1e-3)
    assert (listed["true"] - listed["predicted"]).abs().mean() == pytest.approx(
        held_out["mae"], abs=0.01
    )
    page = Path("review/mistakes.html").read_text()
    assert f"&lt;b&gt;case&lt;/b&gt;-{listed['row'][0]}<" in page
    assert not any(
        b"case</b>" in path.read_bytes() or b"review" in path.read_bytes()
        for path in Path("model").iterdir()
    )
    assert "model's folder" in cli(*words, "mistakes=model/review").err
    assert "holds a list of mistakes" in cli(*words, "out=review").err


def test_a_class_is_not_doubted_for_being_rare(fit):
    rng = np.random.default_rng(0)
    frame = pd.DataFrame({"x": rng.normal(size=2000)})
    frame["y"] = np.digitize(0.5 * frame["x"] + rng.logistic(size=2000), [2.5, 3, 3.5])
    fit("method=pom", "mistakes=review", data=frame)
    assert pd.read_csv("review/held_out.csv").query("true == 3")["doubtful"].mean() < 0.05


def test_rows_that_no_period_holds_out_come_last_with_no_answer(fit, visits):
    words = ("dataset.target=grade", "dataset.order=[low,mid,high,top]", "dataset.time=seen")
    frame = visits().assign(patient=range(240)).set_axis(range(1000, 1240))
    fit("method=pom,median", *words, "mistakes=review", data=frame)
    listed = pd.read_csv("review/held_out.csv")
    assert listed["patient"].tolist() == listed["row"].tolist()
    has_none = listed["predicted"].isna()
    assert has_none.is_monotonic_increasing
    assert listed["seen"][has_none].max() <= listed["seen"][~has_none].min()


def test_ranges_by_class_hold_a_rare_class_too():
    rng = np.random.default_rng(0)
    X = pd.DataFrame({"x": rng.normal(size=24000)})
    y = np.digitize(X["x"] + rng.logistic(size=24000), [2.5, 3.5])
    model = TableClassifier("pom").fit(X[:8000], y[:8000])
    new, true = X[8000:], y[8000:]
    shares = {}
    for by_class in (False, True):
        low, high = model.predict_range(new, coverage_by_class=by_class)
        assert ((low <= model.predict(new)) & (model.predict(new) <= high)).all()
        shares[by_class] = pd.Series((low <= true) & (true <= high)).groupby(true).mean()
    assert shares[False][2] < 0.5
    assert shares[True][2] == pytest.approx(0.9, abs=0.04)
    assert shares[True].min() > 0.86


def test_a_class_with_too_few_rows_is_in_every_range():
    probabilities, true = np.tile([0.9, 0.09, 0.01], (50, 1)), np.array([0] * 47 + [1] * 3)
    rule = RangeRule.from_frame(RangeRule.fit(probabilities, true, None).as_frame(), 3)
    assert rule.ranges(probabilities[:1], np.array([0]), 0.9)[1] == 0
    assert rule.ranges(probabilities[:1], np.array([0]), 0.9, by_class=True)[1] == 2
    old = RangeRule.from_frame(pd.DataFrame({"levels": [1.0], "shares": [0.5]}), 3)
    with pytest.raises(ValueError, match="Fit it again"):
        old.ranges(probabilities, true, 0.9, by_class=True)


def test_the_command_gives_the_same_ranges_by_class(predict, model, visits):
    (rows := visits(seed=1)).to_csv("new.csv", index=False)
    ends = predict("new.csv", "coverage_by_class=true").frame[["low", "high"]].T
    np.testing.assert_array_equal(ends, model.predict_range(rows, coverage_by_class=True))
    assert (ends.to_numpy() != model.predict_range(rows)).any()


@pytest.mark.parametrize("name", ["p.parquet", "p.jsonl"])
def test_other_formats_hold_the_same_answers(predict, cli, refused, visits, name):
    visits(2500).assign(patient="=é 007").to_csv("new.csv", index=False)
    words = ("keep=[patient]", "explain=1")
    expected = predict("new.csv", *words).frame.assign(patient="=é 007")
    for _ in range(2):  # earlier predictions may be replaced
        assert cli("predict", "model", "new.csv", *words, f"out={name}").status == 0
    is_parquet = name.endswith("parquet")
    found = pd.read_parquet(name) if is_parquet else pd.read_json(name, lines=True)
    pd.testing.assert_frame_equal(found, expected, check_dtype=False)
    visits().to_parquet(name) if is_parquet else Path(name).write_text(json.dumps({"row": 1}))
    assert "other than earlier predictions" in refused("predict", "model", "new.csv", f"out={name}")


@pytest.mark.parametrize("write", ["to_csv", "to_parquet"])
def test_a_dash_reads_standard_input(predict, refused, model, visits, monkeypatch, write):
    def pipe(frame):
        getattr(frame, write)(stream := io.BytesIO(), index=False)
        stream.seek(0)
        monkeypatch.setattr("sys.stdin", SimpleNamespace(buffer=stream, isatty=lambda: False))

    pipe(rows := visits(seed=1))
    assert predict("-", "against=model").frame["predicted"].tolist() == model.predict(rows).tolist()
    pipe(rows.drop(columns="dose"))
    assert re.search(r"(?<!/)standard input", refused("predict", "model", "-"))


def test_a_model_takes_a_list_of_dicts(model, visits):
    rows = visits(50, seed=1)
    records = [{k: v for k, v in row.items() if v == v} for row in rows.to_dict("records")]
    assert "age" not in records[0]
    for each in (model, model.classifier):
        np.testing.assert_allclose(each.predict_proba(records), each.predict_proba(rows))
    assert model.explain(records).equals(model.explain(rows))
