"""Write datasets/health_survey.csv, the made-up survey of the walkthrough on surveys."""

import numpy as np
import pandas as pd

N_STRATA, N_IN_A_CLUSTER = 15, 60
EDUCATION = {"school": 0.0, "college": 0.35, "university": 0.7}
GRADES = ["poor", "fair", "good", "very good", "excellent"]
CUTS = [-2.6, -1.0, 0.6, 2.2]


def make_survey(rng: np.random.Generator) -> pd.DataFrame:
    """Draw two clusters in each stratum, with old people more often than they occur."""
    cluster = np.arange(2 * N_STRATA).repeat(N_IN_A_CLUSTER)
    n_rows, stratum = len(cluster), cluster // 2
    is_young = rng.random(n_rows) < 0.5
    age = np.where(is_young, rng.integers(18, 60, n_rows), rng.integers(60, 90, n_rows))
    schooling = np.digitize(rng.normal(stratum / N_STRATA - 0.5), [-0.2, 0.7])
    log_income = 3.3 + 0.25 * schooling + rng.normal(0, 0.5, n_rows)
    hidden = np.take(list(EDUCATION.values()), schooling) + 0.6 * (log_income - 3.5)
    hidden += rng.normal(0, 0.4, 2 * N_STRATA)[cluster] - 0.03 * (age - 50)
    ranks = np.searchsorted(CUTS, hidden + rng.logistic(size=n_rows))
    is_withheld = rng.random(n_rows) < np.where(ranks < 2, 0.35, 0.15)  # more so in poor health
    weight = np.where(age < 60, 3000, 1000) * (1 + stratum % 3) * rng.lognormal(0, 0.2, n_rows)
    columns = {
        "stratum": stratum + 1,
        "psu": cluster % 2 + 1,
        "weight": weight.round(1),
        "age": age,
        "education": np.take(list(EDUCATION), schooling),
        "income": np.where(is_withheld, np.nan, np.exp(log_income).round(1)),
        "health": np.take(GRADES, ranks),
    }
    return pd.DataFrame(columns)


if __name__ == "__main__":
    make_survey(np.random.default_rng(0)).to_csv("datasets/health_survey.csv", index=False)
