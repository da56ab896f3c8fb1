"""RW-LDA (eq. 15) and its naive form (eq. 20)."""

import warnings
from typing import ClassVar, Self

import numpy as np
from numpy.typing import ArrayLike

from ornc_bench.arrays import Array, class_means
from ornc_bench.discriminant.base import SupervisedTransformer
from ornc_bench.errors import ZeroWeightsWarning
from ornc_bench.rules import POSITIVE, Rule, at_least, one_of
from ornc_bench.solvers.ranking_loss import RankingProblem, project_gradient
from ornc_bench.solvers.ranking_lp import solve_ranking_lp
from ornc_bench.validation import check_test_data, check_training_data, record_gap


class RWLDA(SupervisedTransformer):
    """Rescale the input's axes so that each sample is nearest to its own class mean, by a margin.

    It minimises ``v * sum(weights_) + mu * sum(slacks)`` with one slack a sample. v is the input's
    total variance, so `mu` does not depend on units. Put it after `LDA`, `OLDA` or `NDA`.

    Parameters
    ----------
    mu : float, default=1
        Cost of the slacks. If it is so small that every weight is zero, the fit warns.
    solver : {"auto", "gradient"}, default="auto"
        "auto" solves the linear program. "gradient" is the paper's projected gradient descent:
        it takes `n_iterations` steps whatever the gap, and `path_` holds the best so far at each.
    tol : float, default=1e-6
        The relative duality gap for "auto".
    n_iterations : int, default=200

    Attributes
    ----------
    weights_ : ndarray of shape (n_features,)
        The paper's w. `transform` multiplies by its square root, the paper's alpha.
    objective_, duality_gap_ : float
    """

    _rules: ClassVar[dict[str, Rule]] = {
        "mu": POSITIVE,
        "solver": one_of("auto", "gradient"),
        "tol": POSITIVE,
        "n_iterations": at_least(1),
    }
    _worst_rival_only: ClassVar[bool] = True

    def __init__(
        self, *, mu: float = 1, solver: str = "auto", tol: float = 1e-6, n_iterations: int = 200
    ) -> None:
        self.mu = mu
        self.solver = solver
        self.tol = tol
        self.n_iterations = n_iterations

    def fit(self, X: ArrayLike, y: ArrayLike) -> Self:
        """Fit on X of shape (n_samples, n_features) and labels y of shape (n_samples,)."""
        rows, classes = check_training_data(self, X, y)
        variance = float(rows.var(axis=0).sum()) or 1.0
        rows = rows - rows.mean(axis=0)
        rows /= np.sqrt(variance)
        means = class_means(rows, classes)
        problem = RankingProblem(rows, classes, means, self.mu, self._worst_rival_only)
        if self.solver == "gradient":
            solution, path = project_gradient(problem, self.n_iterations)
            self.path_ = path / variance
            self.objective_, self.duality_gap_ = solution.objective, solution.gap
        else:
            solution = solve_ranking_lp(problem, self.tol)
            record_gap(self, solution.objective, solution.gap)
        self.weights_ = solution.point / variance
        if not self.weights_.any():
            message = (
                f"Every weight is zero: mu={self.mu:g} is too small, "
                "or the classes overlap so much that no weighting beats none."
            )
            warnings.warn(message, ZeroWeightsWarning, stacklevel=2)
        return self

    def transform(self, X: ArrayLike) -> Array:
        """X with each column multiplied by the square root of its weight."""
        return np.asarray(check_test_data(self, X) * np.sqrt(self.weights_))


class NaRWLDA(RWLDA):
    """`RWLDA` with one slack for each sample and rival class. Same parameters and attributes."""

    _worst_rival_only: ClassVar[bool] = False
