"""OrNCP, eq. 5: the combinatorial objective that the paper states and then relaxes."""

from typing import ClassVar

import numpy as np

from ornc_bench.ordinal.base import ThresholdClassifier
from ornc_bench.ordinal.qp_orncp import QPOrNCP
from ornc_bench.ordinal.thresholds import THRESHOLD_RULES
from ornc_bench.ordinal.training import TrainingSet
from ornc_bench.rules import POSITIVE, Rule, at_least, one_of
from ornc_bench.solvers.count import climb, eq5_problem, solve_milp

_MILP_MAX_CONDITIONS = 300
_MILP_MAX_FEATURES = 2


class OrNCP(ThresholdClassifier):
    """Maximise eq. 5's count, starting from `QPOrNCP` and never scoring below it.

    Parameters
    ----------
    lam, ridge, thresholds
        As in `QPOrNCP`; the first two set the starting point.
    solver : {"auto", "milp", "line_search"}, default="auto"
        "auto" adds the MILP to the line searches when there are at most two features and
        ``n_samples * n_classes <= 300``.
    box : float, default=10
        The search keeps ``|w_j| * std(x_j) <= box * (n_classes - 1)``, widened to hold the start.
    node_limit : int, default=5000
        Branch-and-bound nodes. Unlike a time limit, it gives the same result on every run.
    n_lines : int, default=300
        Exact line searches.
    random_state : int, default=0

    Attributes
    ----------
    score_, relaxed_score_ : float
        Eq. 5 at `coef_`, and at the QP solution.
    optimal_ : bool
        Whether the MILP proved that no w in the box scores more with a margin of 1e-4.
    box_ : ndarray
        The half-widths of the box.
    coef_, thresholds_, classes_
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
        random_state: int | None = 0,
    ) -> None:
        self.lam = lam
        self.ridge = ridge
        self.thresholds = thresholds
        self.solver = solver
        self.box = box
        self.node_limit = node_limit
        self.n_lines = n_lines
        self.random_state = random_state

    def _fit(self, training: TrainingSet) -> None:
        relaxation = QPOrNCP(lam=self.lam, ridge=self.ridge)
        start = relaxation._solve(training, relaxation._problem(training)).point
        problem = eq5_problem(training.nodes, training.ranks)
        spread = training.samples.std(axis=0)
        reach = self.box * (len(training.counts) - 1)
        varies = spread > 1e-10 * spread.max()
        self.box_ = np.maximum(reach / np.where(varies, spread, np.inf), np.abs(start))

        w = climb(problem, start, self.box_, self.n_lines, self.random_state)
        upper_bound = np.inf
        small = len(problem.heads) <= _MILP_MAX_CONDITIONS and len(w) <= _MILP_MAX_FEATURES
        if self.solver == "milp" or (self.solver == "auto" and small):
            result = solve_milp(problem, self.box_, self.node_limit)
            if result is not None:
                w, upper_bound = max(w, result.point, key=problem.score), result.upper_bound
        self.score_, self.relaxed_score_ = problem.score(w), problem.score(start)
        self.optimal_ = bool(self.score_ >= upper_bound - 1e-6)
        self._set_direction(training, w, self.thresholds)
