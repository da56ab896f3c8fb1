"""`StagedSearchCV`: choose parameters by cross-validation, without trying all of a large grid.

It is exported, and `Learner` tunes every method with it. This module is its scikit-learn interface.
`stages.py` or `sampling.py` decides which candidates to try, `cross_validation.py` keeps their
scores, and `fold_scores.py` fits them.
"""

import warnings
from collections.abc import Callable, Iterable, Mapping, Sequence
from copy import deepcopy
from typing import Any, ClassVar, Self

import numpy as np
from numpy.typing import ArrayLike
from sklearn.base import BaseEstimator, MetaEstimatorMixin, clone, is_classifier
from sklearn.exceptions import FitFailedWarning
from sklearn.metrics import check_scoring, get_scorer
from sklearn.model_selection import check_cv
from sklearn.utils import get_tags, indexable
from sklearn.utils.metaestimators import available_if
from sklearn.utils.validation import check_is_fitted

from ornc_bench.common.arrays import Array
from ornc_bench.common.folds import stratified_sample
from ornc_bench.common.reuse import charged_seconds
from ornc_bench.common.rules import BOUNDS, FLAG, NULL, Rule, at_least, one_of
from ornc_bench.common.validation import RandomState, check_parameters, random_generator
from ornc_bench.config.targets import accepted
from ornc_bench.learning.cross_validation import CrossValidation, FoldScorer
from ornc_bench.learning.fold_scores import Fold, SearchData, Template, count_rows
from ornc_bench.learning.sampling import (
    DEFAULT_BUDGET,
    SampledSpace,
    is_distribution,
    search_by_sampling,
)
from ornc_bench.learning.stages import ParameterGrid, Point, Space

_WHOLE_GRID = 20  # a grid of up to this many candidates is tried whole
_PARAMETER_GRID = Rule(
    "a dictionary with a list of candidates or a distribution for each parameter",
    lambda grid: (
        isinstance(grid, Mapping)
        and all(
            is_distribution(values)
            or (
                isinstance(values, Sequence | np.ndarray)
                and not isinstance(values, str)
                and len(values)
            )
            for values in grid.values()
        )
    ),
)
_SCORING = Rule(
    "the name of one scorer, a callable or None",
    lambda scoring: scoring is None or isinstance(scoring, str) or callable(scoring),
)


def _best_estimator_has(method: str) -> Callable[["StagedSearchCV"], bool]:
    """Return a check for `available_if`: the search refits, and its estimator has this method."""

    def check(search: "StagedSearchCV") -> bool:
        return bool(search.refit) and hasattr(
            vars(search).get("best_estimator_", search.estimator), method
        )

    return check


class StagedSearchCV(MetaEstimatorMixin, BaseEstimator):
    """Tune an estimator by cross-validation, on a coarse grid first and then near its winner.

    A grid of up to 20 candidates is tried whole. A larger one starts with three values of each
    numeric parameter, then steps to the best neighbour until none is better. Of equal candidates,
    the one nearest the middle of the grid wins. A candidate that raises an error is passed over
    with a warning.

    If a parameter has a distribution, the candidates are drawn instead. Half of the `budget` is
    spread evenly over the whole space, and the rest ever closer to the best so far.

    Candidates share work. A pipeline's transformers are fitted once per fold for each setting
    that they take. An estimator shares more if it has ``fit_shared(X, y, shared)``: a `fit` that
    may keep what it computes in the dictionary `shared`, which the next candidate also gets.

    Parameters
    ----------
    estimator : estimator
        Any scikit-learn estimator or pipeline.
    param_grid : dict
        For each parameter, a list of candidates or a distribution such as
        ``scipy.stats.loguniform(1e-4, 0.1)``. Of lists, put first the two that trade off most,
        since only they also step together.
    scoring : str, callable or None, default=None
        Any scikit-learn scorer; higher is better. None is the estimator's `score`.
    cv : int, splitter, iterable of splits or None, default=None
        Any scikit-learn splitter. None is 5 folds, stratified for a classifier. A fold that
        would train a classifier on one class is left out.
    strategy : {"staged", "grid"}, default="staged"
        "grid" tries every listed candidate, and no other. Drawn candidates are then all spread
        over the whole space.
    budget : int or None, default=None
        The most candidates to try. Lists with more combinations are drawn from, and `bounds` do
        not apply. None is 20 if there is a distribution, and otherwise no limit.
    bounds : dict or None, default=None
        ``(lowest, highest)`` for some parameters with positive candidates. While the score
        improves, the search steps past the end of their list, in the ratio of its last two values.
    search_with : dict or None, default=None
        Parameters that hold while tuning and not in the final fit, such as a loose tolerance.
    coarse_rows : int or None, default=2000
        With more rows than this, the coarse grid is scored on a sample of this size.
    halve_after : int or None, default=None
        Successive halving: once the folds so far have held out this many rows, only the better
        half of a step's candidates goes on to the next fold; after twice as many rows the best
        quarter, and so on down to two. None, or "grid", scores them all on every fold.
    weight_folds : bool, default=False
        Weight each fold's score by the number or the weight of its test rows.
    refit : bool or callable, default=True
        Fit the best candidate on all rows. A callable chooses it: it takes `cv_results_`, and
        returns `best_index_`.
    random_state : int, RandomState instance or None, default=0
        Draws the candidates, and the sample for the coarse grid.

    Attributes
    ----------
    best_estimator_ : estimator
        The best candidate, fitted on all rows. Only with `refit`.
    best_params_ : dict
        Its parameters.
    best_score_ : float
        Its mean score over the folds.
    best_index_ : int
        Its place in `cv_results_`.
    on_edge_ : list of str
        The parameters whose best value is the last that the search could try.
    cv_results_ : dict
        The candidates that were scored on all rows, under scikit-learn's keys: "params",
        "param_NAME", "splitK_test_score", and "mean_", "std_" and "rank_test_score".
    scorer_ : callable
        The scorer that `scoring` names.
    n_splits_ : int
        The number of folds that were used.
    refit_time_ : float
        The CPU seconds of the final fit, over all threads and child processes. Only with `refit`.
    classes_ : ndarray of shape (n_classes,)
        The labels, if the best estimator has them.
    n_features_in_ : int
        The number of features seen in `fit`.

    References
    ----------
    .. [1] T. Hastie, R. Tibshirani and J. Friedman, "The Elements of Statistical Learning",
       Springer, 2001, chapter 7.

    Examples
    --------
    >>> from sklearn.datasets import load_iris
    >>> from sklearn.pipeline import make_pipeline
    >>> from ornc_bench import QPOrNCP, RBFFeatures, StagedSearchCV
    >>> X, y = load_iris(return_X_y=True)
    >>> grid = {"rbffeatures__width": [0.1, 0.3, 1, 3, 10, 30], "qporncp__lam": [1, 3, 10, 30, 100]}
    >>> model = make_pipeline(RBFFeatures(), QPOrNCP())
    >>> search = StagedSearchCV(model, grid, scoring="neg_mean_absolute_error", cv=3).fit(X, y)
    >>> len(search.cv_results_["params"]) < 30
    True
    >>> search.predict(X[[0, 75, 140]])
    array([0, 1, 2])
    """

    _rules: ClassVar[dict[str, Rule]] = {
        "param_grid": _PARAMETER_GRID,
        "scoring": _SCORING,
        "strategy": one_of("staged", "grid"),
        "budget": at_least(1) | NULL,
        "bounds": BOUNDS | NULL,
        "coarse_rows": at_least(1) | NULL,
        "halve_after": at_least(1) | NULL,
        "weight_folds": FLAG,
        "refit": FLAG | Rule("a callable", callable),
    }

    def __init__(
        self,
        estimator: Any,
        param_grid: Mapping[str, Any],
        *,
        scoring: str | Callable[..., float] | None = None,
        cv: Any = None,
        strategy: str = "staged",
        budget: int | None = None,
        bounds: Mapping[str, Sequence[float]] | None = None,
        search_with: Mapping[str, Any] | None = None,
        coarse_rows: int | None = 2000,
        halve_after: int | None = None,
        weight_folds: bool = False,
        refit: bool | Callable[[Mapping[str, Any]], int] = True,
        random_state: RandomState = 0,
    ) -> None:
        self.estimator = estimator
        self.param_grid = param_grid
        self.scoring = scoring
        self.cv = cv
        self.strategy = strategy
        self.budget = budget
        self.bounds = bounds
        self.search_with = search_with
        self.coarse_rows = coarse_rows
        self.halve_after = halve_after
        self.weight_folds = weight_folds
        self.refit = refit
        self.random_state = random_state

    def fit(
        self,
        X: ArrayLike,
        y: ArrayLike | None = None,
        *,
        groups: ArrayLike | None = None,
        score_weight: ArrayLike | None = None,
        **fit_parameters: Any,
    ) -> Self:
        """Search, and fit the winner. `groups` goes to the splitter, and the rest to `fit`.

        A pipeline takes ``STEP__sample_weight``. Plain `sample_weight` also goes to the scorer,
        and `score_weight` goes to the scorer alone.
        """
        check_parameters(self)
        X, y, groups = indexable(X, y, groups)
        self.scorer_ = check_scoring(self.estimator, self.scoring)
        splitter = check_cv(self.cv, y, classifier=is_classifier(self.estimator))
        rows = np.arange(count_rows(X))  # a split may also be a mask or a list
        splits = [(rows[train], rows[test]) for train, test in splitter.split(X, y, groups)]
        grid = self._make_space()
        weights = fit_parameters.get("sample_weight") if score_weight is None else score_weight
        data = SearchData(X, y, fit_parameters, self._score_parameters(weights))
        # Only the final fit's warnings matter. Those that the caller made errors still raise.
        with warnings.catch_warnings(record=True):
            validation, best = self._search(grid, data, splits)

        self.cv_results_ = validation.results()
        if callable(self.refit):
            best = list(validation.means)[self.refit(self.cv_results_)]
        self.n_splits_ = len(validation.fold_scores[best])
        self.best_index_ = list(validation.means).index(best)
        self.best_params_, self.best_score_ = grid.parameters(best), validation.means[best]
        self.on_edge_ = grid.edges_at(best)
        self._report_failures(validation.failures)
        del validation  # its folds' features would stay in memory through the final fit
        if self.refit:
            start = charged_seconds()
            winner = clone(self.estimator).set_params(**clone(self.best_params_, safe=False))
            winner.fit(X, y, **fit_parameters)
            self.best_estimator_, self.refit_time_ = winner, charged_seconds() - start
        return self

    def _make_space(self) -> Space:
        """Lay out the candidates: as a grid, unless they are drawn or exceed the budget."""
        if any(map(is_distribution, self.param_grid.values())):
            return SampledSpace(self.param_grid)
        may_pass_ends = self.strategy == "staged" and self.budget is None
        grid = ParameterGrid(self.param_grid, (may_pass_ends and self.bounds) or {})
        return SampledSpace(self.param_grid) if grid.size > (self.budget or grid.size) else grid

    def _search(
        self,
        grid: Space,
        data: SearchData,
        splits: Sequence[tuple[Array, Array]],
    ) -> tuple[CrossValidation, Point]:
        """Search the grid on these splits, and return the scores on all rows and the best point.

        A small grid is scored whole. A large one starts from its best coarse point, which is found
        on a sample if there are many rows. The search then climbs to better neighbours. Any other
        space is sampled.
        """
        quick = clone(self.estimator).set_params(**clone(dict(self.search_with or {}), safe=False))
        template = Template(quick, grid.names, data.fit_parameters)
        classes = self._class_codes(data.y)

        # These scorers see an estimator through its predictions alone.
        needs_only_predictions = (
            self.scoring is None
            or hasattr(self.scorer_, "response_method")
            or isinstance(self.scorer_, type(get_scorer("accuracy")))
        )
        scorer = FoldScorer(self.scorer_, needs_whole_pipeline=not needs_only_predictions)

        def on(pairs: Iterable[tuple[Array, Array]]) -> CrossValidation:
            """Set up a cross-validation on the splits, less any with an empty side or one class."""
            folds = [
                Fold(quick, template, data, train, test)
                for train, test in pairs
                if len(train) and len(test) and (classes is None or np.ptp(classes[train]))
            ]
            return CrossValidation(
                grid,
                template,
                folds,
                scorer,
                weight_folds=self.weight_folds,
                halve_after=self.halve_after if self.strategy == "staged" else None,
            )

        validation, n_rows = on(splits), count_rows(data.X)
        coarse = walk = validation.walk()
        if isinstance(grid, SampledSpace):
            budget, rng = self.budget or DEFAULT_BUDGET, random_generator(self.random_state)
            closes_in = self.strategy == "staged"
            return validation, search_by_sampling(grid, walk, budget, rng, closes_in=closes_in)
        assert isinstance(grid, ParameterGrid)
        if self.strategy == "grid" or grid.size <= (self.budget or _WHOLE_GRID):
            return validation, walk.climb_from(walk.best_after(grid.all_points()), grid)
        if self.coarse_rows and n_rows > self.coarse_rows:
            strata = np.zeros(n_rows, dtype=int) if classes is None else classes
            rows = stratified_sample(strata, self.coarse_rows, random_generator(self.random_state))
            sampled = ((np.intersect1d(a, rows), np.intersect1d(b, rows)) for a, b in splits)
            coarse = on(sampled).walk()
        start = coarse.best_after(grid.coarse_points())
        del coarse
        return validation, walk.climb_from(start, grid)

    def _score_parameters(self, weights: ArrayLike | None) -> dict[str, Any]:
        """Return the weights as keyword arguments for the scorer, or warn if it takes none."""
        if weights is None:
            return {}
        # scikit-learn's scorers pass any argument on, so the function inside them decides.
        function = getattr(self.scorer_, "_score_func", self.scorer_)
        function = self.estimator.score if self.scoring is None else function
        if not accepted(function, {"sample_weight": weights}):
            warnings.warn("The scorer takes no sample_weight, so it is unweighted.", stacklevel=3)
            return {}
        return {"sample_weight": weights}

    def _class_codes(self, y: Any) -> Array | None:
        """Number the labels from 0, or return None unless this tunes a classifier of one target."""
        if not is_classifier(self.estimator) or y is None or np.ndim(y) != 1:
            return None
        return np.unique(np.asarray(y), return_inverse=True)[1]

    def _report_failures(self, failures: Sequence[Exception]) -> None:
        """Raise the first failure if no candidate has a score, and warn if only some failed.

        It also warns if there is no score because no fold could be used.
        """
        if np.isnan(self.best_score_) and failures:
            raise failures[0]
        if np.isnan(self.best_score_):
            message = "No fold could score the candidates, so the middle of the grid was taken."
            warnings.warn(message, FitFailedWarning, stacklevel=3)
        elif failures:
            message = f"Some candidates failed and were passed over: {failures[0]}"
            warnings.warn(message, FitFailedWarning, stacklevel=3)

    @property
    def _winner(self) -> Any:
        check_is_fitted(self, "best_estimator_")
        return self.best_estimator_

    @property
    def classes_(self) -> Array:
        return np.asarray(self._winner.classes_)

    @property
    def n_features_in_(self) -> int:
        return int(self._winner.n_features_in_)

    @property
    def feature_names_in_(self) -> Array:
        return np.asarray(self._winner.feature_names_in_)

    @available_if(_best_estimator_has("predict"))  # type: ignore[untyped-decorator]
    def predict(self, X: ArrayLike) -> Any:
        """Call the best estimator's `predict`."""
        return self._winner.predict(X)

    @available_if(_best_estimator_has("predict_proba"))  # type: ignore[untyped-decorator]
    def predict_proba(self, X: ArrayLike) -> Any:
        """Call the best estimator's `predict_proba`."""
        return self._winner.predict_proba(X)

    @available_if(_best_estimator_has("decision_function"))  # type: ignore[untyped-decorator]
    def decision_function(self, X: ArrayLike) -> Any:
        """Call the best estimator's `decision_function`."""
        return self._winner.decision_function(X)

    @available_if(_best_estimator_has("transform"))  # type: ignore[untyped-decorator]
    def transform(self, X: ArrayLike) -> Any:
        """Call the best estimator's `transform`."""
        return self._winner.transform(X)

    def score(self, X: ArrayLike, y: ArrayLike | None = None) -> float:
        """Score the best estimator with the scorer that chose it."""
        winner = self._winner
        return float(self.scorer_(winner, X, y))

    def __sklearn_tags__(self) -> Any:
        tags, inner = super().__sklearn_tags__(), deepcopy(get_tags(self.estimator))
        tags.estimator_type = inner.estimator_type
        for kind in ("classifier", "regressor", "transformer", "input", "target"):
            setattr(tags, f"{kind}_tags", getattr(inner, f"{kind}_tags"))
        return tags
