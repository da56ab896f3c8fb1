"""`OrNCP`: the combinatorial objective that the paper states and then relaxes.

The fit solves the relaxation, `QPOrNCP`, and improves on its direction with the searches in
`solvers/count.py`.
"""

from typing import Any, ClassVar

import numpy as np

from ornc_bench.common.rules import POSITIVE, Rule, at_least, one_of
from ornc_bench.common.validation import RandomState, random_generator
from ornc_bench.ordinal.pairwise import QPOrNCP
from ornc_bench.ordinal.thresholds import THRESHOLD_RULES, ThresholdClassifier
from ornc_bench.ordinal.training import TrainingSet
from ornc_bench.solvers.count import climb, eq5_problem, solve_milp

# solver="auto" runs the mixed-integer program only within both of these limits.
_MILP_MAX_CONDITIONS = 300  # samples times classes
_MILP_MAX_FEATURES = 2


class OrNCP(ThresholdClassifier):
    """Ordinal nearest-centroid projection: maximise a count of rightly ordered samples.

    The count is the paper's eq. 5, which `QPOrNCP` relaxes. The search starts from that
    relaxation's solution, and never scores below it.

    Parameters
    ----------
    lam : float, default=10
        The `lam` of the `QPOrNCP` that gives the starting point.
    ridge : float, default=1e-3
        The `ridge` of that `QPOrNCP`.
    thresholds : {"optimal", "paper", "nearest_centroid"}, default="optimal"
        How the projection is cut into classes: for the least training MAE, at the pooled mean
        of each two neighbouring classes, or halfway between the projected class means.
    solver : {"auto", "milp", "line_search"}, default="auto"
        "auto" adds a mixed-integer program (MILP) to the line searches when there are at most
        two features and ``n_samples * n_classes <= 300``.
    box : float, default=10
        The search keeps ``|w_j| * std(x_j) <= box * (n_classes - 1)``, widened to hold the start.
    node_limit : int, default=5000
        Branch-and-bound nodes. Unlike a time limit, it gives the same result on every run.
    n_lines : int, default=300
        The number of exact line searches.
    random_state : int, RandomState instance or None, default=0
        Draws the lines' directions. None uses NumPy's global state.

    Attributes
    ----------
    coef_ : ndarray of shape (n_features,)
        The direction w.
    thresholds_ : ndarray of shape (n_classes - 1,)
        The ascending values of ``X @ coef_`` at which the predicted class changes.
    score_ : float
        The count at `coef_`.
    relaxed_score_ : float
        The count at the starting point.
    optimal_ : bool
        Whether the MILP proved that no w in the box scores more with a margin of 1e-4.
    box_ : ndarray
        The half-widths of the box. With more features than samples, its axes span the samples.
    classes_ : ndarray of shape (n_classes,)
        The labels, lowest first: in the order of an ordered pandas Categorical, or else sorted.
    n_features_in_ : int
        The number of features seen in `fit`.

    References
    ----------
    .. [1] Q. Tian and S. Chen, "A novel ordinal learning strategy: Ordinal nearest-centroid
       projection", 2015, eq. 5.

    Examples
    --------
    >>> from ornc_bench import OrNCP
    >>> X, y = [[0], [1], [4], [5], [8], [9]], [1, 1, 2, 2, 3, 3]
    >>> OrNCP().fit(X, y).predict([[0.5], [4.5], [10]])
    array([1, 2, 3])
    """

    _rules: ClassVar[dict[str, Rule]] = {
        "lam": POSITIVE,
        "ridge": POSITIVE,
        "thresholds": one_of(*THRESHOLD_RULES),
        "solver": one_of("auto", "milp", "line_search"),
        "box": POSITIVE,
        "node_limit": at_least(1),
        "n_lines": at_least(0),
    }

    def __init__(
        self,
        *,
        lam: float = 10,
        ridge: float = 1e-3,
        thresholds: str = "optimal",
        solver: str = "auto",
        box: float = 10,
        node_limit: int = 5000,
        n_lines: int = 300,
        random_state: RandomState = 0,
    ) -> None:
        self.lam = lam
        self.ridge = ridge
        self.thresholds = thresholds
        self.solver = solver
        self.box = box
        self.node_limit = node_limit
        self.n_lines = n_lines
        self.random_state = random_state

    def diagnostics(self) -> dict[str, Any]:
        """Return eq. 5's count at the solution and at its start, and whether it is proven best."""
        return {"eq5": self.score_, "eq5_relaxed": self.relaxed_score_, "eq5_proven": self.optimal_}

    def _fit(self, training: TrainingSet) -> None:
        relaxation = QPOrNCP(lam=self.lam, ridge=self.ridge)
        start = relaxation._solve(training, relaxation._problem(training)).point
        problem = eq5_problem(training.nodes, training.ranks, training.weights)
        spread = np.sqrt(np.average(training.samples**2, axis=0, weights=training.weights))
        reach = self.box * (len(training.counts) - 1)
        varies = spread > 1e-10 * spread.max()
        self.box_ = np.maximum(reach / np.where(varies, spread, np.inf), np.abs(start))

        w = climb(problem, start, self.box_, self.n_lines, random_generator(self.random_state))
        upper_bound = np.inf
        small = len(problem.heads) <= _MILP_MAX_CONDITIONS and len(w) <= _MILP_MAX_FEATURES
        if self.solver == "milp" or (self.solver == "auto" and small):
            result = solve_milp(problem, self.box_, self.node_limit)
            if result is not None:
                w, upper_bound = max(w, result.point, key=problem.score), result.upper_bound
        self.score_, self.relaxed_score_ = problem.score(w), problem.score(start)
        self.optimal_ = bool(self.score_ >= upper_bound - 1e-6)
        self._set_direction(training, w, self.thresholds)
