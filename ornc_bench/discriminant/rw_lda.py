"""Re-weighted LDA (RW-LDA, eq. 15 of Ma et al.) and its naive form (eq. 20).

Both are exported transformers that go between `LDA` and `NearestMean`, and learn a weight for each
axis. A sample's *rivals* are the classes other than its own. This module scales the input and
explains a failed fit, and `solvers/ranking.py` solves the linear program.
"""

import warnings
from dataclasses import replace
from typing import ClassVar, Self

import numpy as np
from numpy.typing import ArrayLike
from sklearn.base import OneToOneFeatureMixin, TransformerMixin

from ornc_bench.common.arrays import Array, class_means
from ornc_bench.common.errors import ZeroWeightsWarning
from ornc_bench.common.rules import POSITIVE, Rule, at_least, one_of
from ornc_bench.common.validation import Estimator, check_test_data, check_training_data, record_gap
from ornc_bench.solvers.ranking import RankingProblem, project_gradient, solve_ranking

# The values of mu that `explain_zero_weights` tries. At the top, the weights cost next to nothing.
_MU_LADDER = [10.0**power for power in range(-3, 5)]


def with_unit_variance(rows: Array, classes: Array) -> tuple[Array, Array, float]:
    """Centre the rows, and scale them by one factor so that the columns' variances sum to 1.

    Returns the scaled rows, their class means, and the total variance before scaling, which is
    given as 1 for constant rows.
    """
    variance = float(rows.var(axis=0).sum()) or 1.0
    scaled = (rows - rows.mean(axis=0)) / np.sqrt(variance)
    return scaled, class_means(scaled, classes), variance


def explain_zero_weights(problem: RankingProblem, tol: float) -> str:
    """Return a warning's text that says why every weight came out zero, and what to change.

    It solves the problem again, also with larger values of mu. Either no mu helps, or the gradient
    solver missed a better solution, or mu was too small, and the text then names one that is
    enough.
    """

    def helps(mu: float) -> bool:
        """Say whether, with this mu, some weights do better than all zeros."""
        other = replace(problem, mu=mu)
        return solve_ranking(other, tol).objective < (1 - tol) * other.at_zero().objective

    if not helps(max(problem.mu, _MU_LADDER[-1])):
        message = "Every weight is zero, and no mu helps: the classes overlap too much."
        if problem.worst_only:
            message += " Use narw_lda (NaRWLDA), which counts every rival."
        return message
    if helps(problem.mu):
        return "Every weight is zero: the gradient steps found no better. Use solver=auto."
    enough = next(mu for mu in _MU_LADDER if mu > problem.mu and helps(mu))
    return f"Every weight is zero: mu={problem.mu:g} is too small. mu={enough:g} is enough."


class RWLDA(OneToOneFeatureMixin, TransformerMixin, Estimator):
    """Rescale the input's axes so that each sample is nearest to its own class mean, by a margin.

    It minimises ``v * sum(weights_) + mu * sum(slacks)`` with one slack per sample. v is the
    input's total variance, so `mu` does not depend on units. Put it after `LDA`, `OLDA` or `NDA`.

    Parameters
    ----------
    mu : float, default=1
        Cost of the slacks. If it is so small that every weight is zero, the fit warns.
    solver : {"auto", "gradient"}, default="auto"
        "auto" solves the linear program. "gradient" is the paper's projected gradient descent,
        which takes `n_iterations` steps whatever the gap.
    tol : float, default=1e-6
        The relative duality gap that "auto" must reach.
    n_iterations : int, default=200
        The number of steps of "gradient".

    Attributes
    ----------
    weights_ : ndarray of shape (n_features,)
        The weights w. `transform` multiplies by their square roots, the paper's alpha.
    path_ : ndarray of shape (n_steps, n_features)
        The best weights so far at each step. Only with ``solver="gradient"``.
    objective_ : float
        The objective at the solution.
    duality_gap_ : float
        A proven bound on how far `objective_` is above the optimum, as a share of it.
    classes_ : ndarray of shape (n_classes,)
        The labels, sorted.
    n_features_in_ : int
        The number of features seen in `fit`.

    References
    ----------
    .. [1] Y. Ma, Y. Ijiri, S. Lao and M. Kawade, "Re-weighting Linear Discrimination Analysis under
       Ranking Loss", eq. 15.

    Examples
    --------
    >>> from sklearn.datasets import load_iris
    >>> from sklearn.pipeline import make_pipeline
    >>> from ornc_bench import LDA, NearestMean, RWLDA
    >>> X, y = load_iris(return_X_y=True)
    >>> model = make_pipeline(LDA(), RWLDA(), NearestMean()).fit(X, y)
    >>> round(model.score(X, y), 2)
    0.99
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
        rows, means, variance = with_unit_variance(rows, classes)
        problem = RankingProblem(rows, classes, means, self.mu, self._worst_rival_only)
        if self.solver == "gradient":
            solution, path = project_gradient(problem, self.n_iterations)
            self.path_ = path / variance
            self.objective_, self.duality_gap_ = solution.objective, solution.gap
        else:
            solution = solve_ranking(problem, self.tol)
            record_gap(self, solution.objective, solution.gap)
        self.weights_ = solution.point / variance
        if not self.weights_.any():
            warnings.warn(explain_zero_weights(problem, self.tol), ZeroWeightsWarning, stacklevel=2)
        return self

    def transform(self, X: ArrayLike) -> Array:
        """Return X with each column multiplied by the square root of its weight."""
        return np.asarray(check_test_data(self, X) * np.sqrt(self.weights_))


class NaRWLDA(RWLDA):
    """The naive form of `RWLDA`: one slack for each sample and rival class, and not per sample.

    Parameters
    ----------
    mu : float, default=1
        Cost of the slacks. If it is so small that every weight is zero, the fit warns.
    solver : {"auto", "gradient"}, default="auto"
        "auto" solves the linear program. "gradient" is the paper's projected gradient descent,
        which takes `n_iterations` steps whatever the gap.
    tol : float, default=1e-6
        The relative duality gap that "auto" must reach.
    n_iterations : int, default=200
        The number of steps of "gradient".

    Attributes
    ----------
    weights_ : ndarray of shape (n_features,)
        The weights w. `transform` multiplies by their square roots, the paper's alpha.
    path_ : ndarray of shape (n_steps, n_features)
        The best weights so far at each step. Only with ``solver="gradient"``.
    objective_ : float
        The objective at the solution.
    duality_gap_ : float
        A proven bound on how far `objective_` is above the optimum, as a share of it.
    classes_ : ndarray of shape (n_classes,)
        The labels, sorted.
    n_features_in_ : int
        The number of features seen in `fit`.

    References
    ----------
    .. [1] Y. Ma, Y. Ijiri, S. Lao and M. Kawade, "Re-weighting Linear Discrimination Analysis under
       Ranking Loss", eq. 20.

    Examples
    --------
    >>> from sklearn.datasets import load_iris
    >>> from sklearn.pipeline import make_pipeline
    >>> from ornc_bench import LDA, NaRWLDA, NearestMean
    >>> X, y = load_iris(return_X_y=True)
    >>> model = make_pipeline(LDA(), NaRWLDA(), NearestMean()).fit(X, y)
    >>> round(model.score(X, y), 2)
    0.99
    """

    _worst_rival_only: ClassVar[bool] = False
