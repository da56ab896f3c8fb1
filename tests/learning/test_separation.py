"""Groups, time and weights, in the protocols and in the inner folds."""

from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from sklearn.linear_model import Ridge
from sklearn.neighbors import KNeighborsClassifier

import ornc_bench
from ornc_bench.common.folds import group_folds, time_folds
from ornc_bench.config.run import read_run
from ornc_bench.learning.cell_learners import learner_for
from ornc_bench.runs.plan import plan_run

FILE = ("dataset=file", "dataset.path=firms.csv")
LINEAR = ("method=kdlor", "kernel=linear", "protocol.trials=2")


@pytest.fixture(autouse=True)
def firms():
    """A firm's rows are alike and share a rating, which its features do not explain."""
    rng = np.random.default_rng(0)
    firm = rng.permutation(np.repeat(range(120), 5))
    frame = pd.DataFrame(rng.normal(size=(120, 4))[firm] + rng.normal(0, 0.02, (600, 4)))
    frame = frame.add_prefix("x").assign(
        rating=rng.choice(5, 120, p=[0.1, 0.2, 0.4, 0.2, 0.1])[firm],
        firm=[f"F{each}" for each in firm],
        day=pd.Timestamp("2020-01-01") + pd.to_timedelta(rng.integers(0, 90, 600), "D"),
    )
    frame.drop(columns="day").to_csv("firms.csv", index=False)
    return frame


def planned(frame, *words):
    spec = read_run(["method=kdlor", "dataset.target=rating", *words], "conf", frame=frame)
    (cell,) = plan_run(spec, {})
    return cell


def outer_and_inner_splits(cell):
    for job in cell.jobs:
        train, test = job.trial.split.train, job.trial.split.test
        yield train, test
        inner = learner_for(cell.cell).inner_splits(job.data.take(train), np.random.default_rng(0))
        assert len(inner) > 1
        yield from ((train[a], train[b]) for a, b in inner)


@pytest.fixture(autouse=True)
def own_files(firms):
    Path("conf/protocol").mkdir(parents=True)
    for name in ("GroupKFold", "KFold"):
        Path(f"conf/protocol/{name}.yaml").write_text(f"_target_: sklearn.model_selection.{name}")
    Path("conf/method").mkdir()
    Path("conf/method/knn.yaml").write_text(
        "_target_: sklearn.neighbors.KNeighborsRegressor\nsearch: {n_neighbors: [1, 5, 25, 250]}"
    )
    Path("whole.txt").write_text(" ".join(map(str, np.flatnonzero(firms["firm"] < "F6"))))
    Path("parted.txt").write_text(" ".join(map(str, range(400))))


@pytest.mark.slow
def test_nearest_neighbours_win_only_while_firms_leak(run):
    words = ("-cd", "conf", "method=knn,median", *FILE, "dataset.target=rating")
    leaking = run(*words, "dataset.drop=[firm]", "dataset.as_is=[firm]")
    maes = leaking.trials.groupby("method")["mae"].mean()
    assert maes["knn"] < 0.1 * maes["median"]
    assert leaking.trials["method.n_neighbors"].max() == 1
    dropped = run(*words, "dataset.drop=[firm]").trials.groupby("method")["mae"].mean()
    assert dropped["knn"] >= dropped["median"]

    honest = run(*words, "dataset.group=firm")
    maes = honest.trials.groupby("method")["mae"].mean()
    assert maes["knn"] >= maes["median"]
    assert honest.trials["method.n_neighbors"].median() == 250
    assert "identifier" not in honest.err
    assert "rows with the same firm stay on one side" in Path("out/table.md").read_text()


@pytest.mark.parametrize(
    "protocol",
    [
        "holdout",
        "holdout protocol.train_size=200",
        "kfold",
        "per_class protocol.train_size=12",
        "splits protocol.path=whole.txt",
        "GroupKFold",
        "time",
    ],
)
def test_no_group_is_on_both_sides_inside_or_out(firms, protocol):
    day = "dataset.time=day" if protocol == "time" else "dataset.drop=[day]"
    cell = planned(firms, "dataset.group=firm", day, *f"protocol={protocol}".split())
    assert cell.data.X.columns.tolist() == ["x0", "x1", "x2", "x3", *cell.data.schema.calendars]
    for train, test in outer_and_inner_splits(cell):
        assert min(len(train), len(test)) > 0
        assert not set(firms["firm"][train]) & set(firms["firm"][test])


@pytest.mark.parametrize("protocol", ["splits protocol.path=parted.txt", "KFold"])
def test_splits_that_part_a_group_are_refused(firms, protocol):
    with pytest.raises(ValueError, match=r"groups in dataset\.group on both sides"):
        planned(firms, "dataset.group=firm", *f"protocol={protocol}".split())


@pytest.mark.parametrize("words", [[], ["dataset.group=firm"]])
def test_time_trains_on_the_past_inside_and_out(firms, words):
    cell = planned(firms, "dataset.time=day", "protocol=time", *words)
    assert len(cell.jobs) == 5
    for train, test in outer_and_inner_splits(cell):
        assert firms["day"][train].max() < firms["day"][test].min()


@pytest.mark.parametrize("seed", range(40))
def test_folds_hold_for_any_few_rows(seed):
    rng = np.random.default_rng(seed)
    n_rows, n_folds = rng.integers(2, 40), rng.integers(1, 8)
    times = rng.choice(6, n_rows, p=rng.dirichlet(np.ones(6) / 2))
    pairs = time_folds(times, None, n_folds, rng)
    assert bool(np.ptp(times)) <= len(pairs) <= n_folds
    for train, test in pairs:
        assert train.tolist() == np.flatnonzero(times < times[test].min()).tolist()
    folds = group_folds(rng.integers(0, 3, n_rows), times, n_folds + 1, rng)
    tested = sorted(row for _, test in folds for row in test)
    assert tested == (list(range(n_rows)) if np.ptp(times) else [])
    assert not any(set(times[train]) & set(times[test]) for train, test in folds)


@pytest.mark.parametrize(
    ("change", "words", "message"),
    [
        ({}, "protocol=time", r"needs dataset\.time"),
        ({"day": "spring"}, "dataset.time=day", "neither dates nor numbers"),
        ({"day": 7}, "dataset.time=day protocol=time", "no period"),
        ({"day": [None, *range(599)]}, "dataset.time=day", "missing in 1 row, at row 1"),
        ({"firm": ["a", "b", None] * 200}, "dataset.group=firm", "missing in 200 rows, from row 3"),
        ({"firm": "a"}, "dataset.group=firm", "the same in every row"),
        ({}, "dataset.group=frim", "Did you mean 'firm'"),
        ({}, "dataset.group=rating", r"also in dataset\.group"),
        ({"w": -1}, "dataset.weight=w", "numbers of 0 or more"),
        ({"w": 0}, "dataset.weight=w", "one class or none"),
    ],
)
def test_bad_context_is_named(firms, change, words, message):
    with pytest.raises(ValueError, match=message):
        planned(firms.assign(**change), *words.split())


@pytest.mark.parametrize(
    ("column", "is_group"),
    [
        ({"patient_no": np.arange(600) // 3}, True),
        ({"subjectId": np.arange(600) % 15}, True),
        ({"company": [f"Acme {n // 4}" for n in range(600)]}, True),
        ({"row_id": np.arange(600)}, False),
        ({"age": np.arange(600) % 70}, False),
        ({"region": [f"r{n % 25}" for n in range(600)]}, False),
    ],
)
def test_only_repeated_identifiers_become_groups(firms, column, is_group):
    data = planned(firms.drop(columns="firm").assign(**column)).data
    assert (data.groups is not None) == is_group


def weighted_frame():
    """The heavy rows rise with x. The light ones, of which there are more, fall."""
    rng = np.random.default_rng(1)
    x, is_heavy = rng.uniform(0, 3, 300), np.arange(300) % 4 == 0
    y = np.where(is_heavy, x, 3 - x).astype(int)
    return pd.DataFrame({"x": x, "w": np.where(is_heavy, 5000.5, 10.5), "y": y})


@pytest.mark.parametrize("estimator", [ornc_bench.QPOrNCP(), Ridge()])
def test_relative_weights_reach_the_fit_the_search_and_the_metrics(estimator):
    frame, name = weighted_frame(), next(iter(estimator.get_params()))
    words = ("dataset.weight=w", "protocol.trials=2", f"method.search.{name}=[1,2]")
    ornc_bench.run(*words, "out=out", data=frame, estimators={"mine": estimator})
    results = ornc_bench.load_results("out")
    answers = results.predictions[0]
    errors = np.abs(answers.true - answers.predicted)
    assert results.trials["mae"][0] == pytest.approx(
        np.average(errors, weights=frame["w"][answers.rows])
    )
    assert results.score("accuracy")[0] == pytest.approx(100 - results.trials["error_rate"][0])
    assert max(results.trials["mae"].max(), results.search["score"].max()) < 0.25
    assert errors.mean() > 0.7


def test_a_method_that_takes_no_weights_is_refused_by_name():
    with pytest.raises(
        ValueError, match=r"near cannot run .* KNeighborsClassifier takes no sample"
    ):
        ornc_bench.run(
            "dataset.weight=w", data=weighted_frame(), estimators={"near": KNeighborsClassifier()}
        )
    with pytest.raises(ValueError, match=r"lda cannot run .* LDA takes no sample_weight"):
        ornc_bench.run("dataset.weight=w", "method=lda", data=weighted_frame())


def test_a_frequency_table_runs_as_its_people_do():
    rng = np.random.default_rng(2)
    table = pd.DataFrame(
        [(a, b, y) for a in "pqr" for b in range(3) for y in range(3)], columns=[*"aby"]
    )
    table["n"] = rng.poisson(12 / (1 + abs(table["b"] - table["y"])))
    people = table.loc[table.index.repeat(table["n"])].drop(columns="n")
    counted = ornc_bench.run(*LINEAR, "dataset.weight=n", data=table).trials
    assert (counted["n_train"] + counted["n_test"] == len(people)).all()
    assert counted["mae"].equals(ornc_bench.run(*LINEAR, data=people).trials["mae"])
