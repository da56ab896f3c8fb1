"""Write datasets/pain_trial.csv, the made-up trial of the walkthrough on effects and tests."""

import numpy as np
import pandas as pd

N_PATIENTS, WEEKS = 180, (2, 4, 8, 12)
ARMS = {"placebo": 0.0, "low dose": -0.6, "high dose": -1.3}
GRADES = ["none", "mild", "moderate", "severe"]
CUTS = np.array([-2.0, -0.2, 1.6])
SMOKING = np.array([0.0, 0.5, 1.3])  # at each cut, so its odds are not proportional


def make_trial(rng: np.random.Generator) -> pd.DataFrame:
    patients = pd.DataFrame(
        {
            "patient": [f"P{number:03}" for number in range(1, N_PATIENTS + 1)],
            "arm": rng.permutation(np.resize(list(ARMS), N_PATIENTS)),
            "age": rng.integers(25, 80, N_PATIENTS),
            "smoker": rng.choice(["no", "yes"], N_PATIENTS, p=[0.6, 0.4]),
            "own": rng.normal(0, 1.2, N_PATIENTS),
        }
    )
    visits = patients.merge(pd.DataFrame({"week": WEEKS}), how="cross")
    hidden = visits.pop("own") + visits["arm"].map(ARMS) + rng.logistic(size=len(visits))
    hidden += 0.03 * (visits["age"] - 50) - 0.08 * (visits["week"] - 6)
    cuts = CUTS - np.outer(visits["smoker"] == "yes", SMOKING)
    visits["pain"] = np.take(GRADES, (hidden.to_numpy()[:, None] > cuts).sum(axis=1))
    visits["pain"] = visits["pain"].mask(rng.random(len(visits)) < 0.04)  # missed visits
    return visits


if __name__ == "__main__":
    make_trial(np.random.default_rng(0)).to_csv("datasets/pain_trial.csv", index=False)
