"""The output says what an odds ratio is conditional on, and where a main effect holds."""

import gc
import weakref
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

import ornc_bench


@pytest.fixture
def trial():
    rng = np.random.default_rng(0)
    arm, week = rng.choice(["drug", "placebo"], 300), rng.integers(0, 12, 300)
    pain = np.digitize((arm == "drug") * (1 - week / 4) + rng.logistic(size=300), [-1, 1])
    return pd.DataFrame({"arm": arm, "week": week, "pain": pain, "site": rng.integers(9, size=300)})


@pytest.mark.names_figures
def test_adjusted_effects_are_called_conditional_also_in_the_latex(trial):
    analysis = ornc_bench.infer("pain ~ arm * week", "reference={arm:placebo}", "out=a", data=trial)
    for text in (" ".join(str(analysis).split()), Path("a/coefficients.tex").read_text()):
        assert "over the population" not in text
        assert "conditional on the other terms" in text
        assert "arm at week = 0; week at arm = placebo." in text


def test_a_main_effect_is_the_effect_where_it_is_said_to_hold(trial):
    analysis = ornc_bench.infer("pain ~ arm * week", data=trial)
    chances = analysis.predict(pd.DataFrame({"arm": ["drug", "placebo"], "week": 0}))
    highest = chances["probability"].to_numpy()[2::3]
    drug, placebo = highest / (1 - highest)
    assert analysis.coefficients.loc["arm[placebo]", "odds_ratio"] == pytest.approx(placebo / drug)
    assert "holds in one place" not in str(ornc_bench.infer("pain ~ arm + week", data=trial))


@pytest.mark.filterwarnings("ignore")
def test_a_point_of_a_mixed_likelihood_is_freed_without_the_garbage_collector(trial):
    fit = ornc_bench.infer("pain ~ arm + (1 | site)", data=trial).model.fit
    gc.disable()
    try:
        here = fit.likelihood.at(fit.found.point)
        here.gradient()
        reference = weakref.ref(here)
        del here
        assert reference() is None
    finally:
        gc.enable()
