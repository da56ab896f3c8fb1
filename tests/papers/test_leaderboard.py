"""The leaderboard against the committed trials."""

import runpy

import pandas as pd
import pytest
import yaml

from ornc_bench import load_results


@pytest.fixture
def script(checkout):
    return runpy.run_path(str(checkout / "scripts/leaderboard.py"))


def test_the_page_is_what_the_results_generate(checkout, script):
    page = script["leaderboard_page"](checkout / "results")
    assert page == (checkout / "results/leaderboard.md").read_text(encoding="utf-8")


def test_the_survey_is_ranked_with_the_published_methods(checkout, script):
    trials = pd.read_csv(checkout / "results/survey/trials.csv", low_memory=False)
    means = trials.groupby(["dataset", "label"])[["mae", "rps", "fit_seconds"]].mean()
    quoted = yaml.safe_load((checkout / "conf/published/survey.yaml").read_text())["values"]
    theirs = pd.DataFrame(quoted).map(lambda figures: figures[0])
    maes = pd.concat({"ours": means["mae"].unstack("dataset").round(4), "published": theirs})
    found = script["standings"](load_results(checkout / "results/survey"))
    found = found.set_index(["Source", "Method"])
    assert found["Mean rank"].to_dict() == pytest.approx(maes.rank().mean(axis=1).to_dict())
    ours = means.groupby("label").mean().loc[found.loc["ours"].index]
    assert found.loc["ours", ["MAE", "RPS", "Seconds"]].to_numpy() == pytest.approx(ours.to_numpy())


def test_with_nothing_published_our_methods_are_ranked_alone(run, script):
    words = "dataset=machine_cpu,boston", "kernel=linear", "protocol.trials=1", "metric=mae,rps"
    maes = run("method=kdlor,pom,median", *words).trials.pivot(
        index="dataset", columns="label", values="mae"
    )
    found = script["standings"](load_results("out")).set_index("Method")
    assert found["MAE"].to_dict() == pytest.approx(maes.mean().to_dict())
    assert found["Mean rank"].dropna().to_dict() == (
        maes.drop(columns="median").rank(axis=1).mean().to_dict()
    )


def test_auto_comes_out_as_committed(checkout, mirror, run):
    words = "experiment=survey", "dataset=contact_lenses", "method=auto", "protocol.trials=1"
    committed = pd.read_csv(checkout / "results/survey/trials.csv", low_memory=False)
    expected = committed.query("dataset == 'contact_lenses' and method == 'auto' and trial == 0")
    assert run(*words).trials["rps"].tolist() == pytest.approx(expected["rps"].tolist(), abs=0.002)


def test_the_applied_sets_pair_the_splits_that_the_peers_ran(checkout, script):
    sizes = script["applied_trials"](checkout / "results").groupby(["dataset", "trial"])["n_test"]
    assert sizes.size().eq(7).all()
    assert sizes.nunique().eq(1).all()
    assert sizes.size()["clothing_reviews"].index.tolist() == [0]
