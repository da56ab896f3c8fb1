"""Fit and score a search's candidates on one fold, doing once what they have in common.

`StagedSearchCV` splits its estimator into a `Template`, and makes a `Fold` of each split.
`cross_validation.py` then asks the folds for scores. Candidates that agree on a pipeline's
transformers share their output. On that output, estimators that declare `SharesWork` share whatever
they choose to.
"""

import copy
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import numpy as np
from scipy import sparse
from sklearn.base import clone
from sklearn.pipeline import Pipeline
from sklearn.utils import _safe_indexing, get_tags

from ornc_bench.common.arrays import Array
from ornc_bench.common.contracts import SharesWork
from ornc_bench.config.targets import accepted

Step = tuple[str, Any]
_CACHE_BYTES = 120e6  # of transformed features that each fold keeps for later candidates
_BYTES_PER_FEATURE_VALUE = 3 * 8  # the features, and what estimators keep of them


class SearchData(NamedTuple):
    """What a search was given, before it is split into folds."""

    X: Any
    y: Any
    fit_parameters: Mapping[str, Any]
    score_parameters: Mapping[str, Any]


@dataclass(frozen=True)
class Candidate:
    """The unfitted steps for one point of the grid, without the template's fixed transformers.

    Candidates with the same `key` have the same transformers, and so can share their output. If the
    estimator was not split into steps, `final` is all of it, and its name is empty.
    """

    transformers: Sequence[Step]
    key: Hashable
    final: Step


class Template:
    """An estimator that is split for tuning, and from which each `Candidate` is made.

    A pipeline has three parts: the `fixed` transformers before the first tuned one, which a fold
    fits only once; the other transformers; and the last step. Any other estimator is a last step
    alone. `tuned` names the grid's parameters, and `fit_parameters` the extra arguments of `fit`.
    """

    def __init__(self, estimator: Any, tuned: Sequence[str], fit_parameters: Iterable[str]) -> None:
        self._owners = [name.split("__")[0] for name in tuned]
        # A subclass of Pipeline may fit in a way of its own, so it counts as a lone estimator.
        is_split = type(estimator) is Pipeline and set(self._owners) <= estimator.named_steps.keys()
        # A fit parameter that names no step is routed by the pipeline itself.
        is_split = is_split and all("__" in name for name in fit_parameters)
        steps: list[Step] = estimator.steps if is_split else [("", estimator)]
        *transformers, self._final = steps
        names = [name for name, _ in transformers]
        first = min((names.index(name) for name in self._owners if name in names), default=None)
        self.fixed: list[Step] = transformers[:first]
        self._tuned: list[Step] = transformers[len(self.fixed) :]
        self._transformer_names = names

    def candidate(self, parameters: Mapping[str, Any], positions: Sequence[Any]) -> Candidate:
        """Return copies of the steps after the fixed ones, with these parameters set.

        `positions` is the same candidate as a point of the grid. Those that belong to transformers
        become its `key`.
        """
        pairs = zip(self._owners, positions, strict=True)
        return Candidate(
            [_configured(step, parameters) for step in self._tuned],
            tuple(at for owner, at in pairs if owner in self._transformer_names),
            _configured(self._final, parameters),
        )


def _step_parameters(name: str, parameters: Mapping[str, Any]) -> dict[str, Any]:
    """Return the parameters that start with ``name__``, without that prefix. "" selects all."""
    prefix = f"{name}__" if name else ""
    return {k.removeprefix(prefix): v for k, v in parameters.items() if k.startswith(prefix)}


def _configured(step: Step, parameters: Mapping[str, Any]) -> Step:
    """Return the step's name and a clone of its estimator, with its share of the parameters set."""
    name, default = step
    estimator = clone(parameters.get(name, default), safe=False)  # a whole step can be tuned too
    own = clone(_step_parameters(name, parameters), safe=False)
    return name, estimator.set_params(**own) if own else estimator


def take(X: Any, places: Array, axis: int = 0) -> Any:
    """Select rows by position, or columns with ``axis=1``, from any array-like."""
    if type(X) is np.ndarray or hasattr(X, "iloc"):
        return X.take(places, axis=axis)
    return _safe_indexing(X, places, axis=axis)


def _accepts_all(function: Callable[..., Any], parameters: Mapping[str, Any]) -> bool:
    """Say whether the function accepts all of these keyword arguments."""
    return not parameters or len(accepted(function, parameters)) == len(parameters)


def _own_copy(X: Any) -> Any:
    """Copy the rows, since an estimator may overwrite what the next candidate needs."""
    return X.copy() if hasattr(X, "copy") else X


@dataclass
class _Features:
    """A fold's training and held-out rows after some transformers.

    `fitted` holds those transformers, which were fitted on the training rows. `shared` holds, for
    each class of estimator, the dictionary that its `fit_shared` gets with these rows.
    """

    train: Any
    held_out: Any
    fitted: list[Step] = field(default_factory=list)
    shared: dict[type, dict[Any, Any]] = field(default_factory=dict)

    @property
    def n_bytes(self) -> int:
        """An estimate of the memory that the features and the work shared on them take."""
        return _BYTES_PER_FEATURE_VALUE * int(getattr(self.train, "size", 0))


def _rows_of(value: Any, rows: Array, n_rows: int) -> Any:
    """Return these rows of an argument that has `n_rows` entries, and any other argument whole."""
    is_sequence = sparse.issparse(value) or isinstance(value, list) or np.ndim(value) > 0
    return take(value, rows) if is_sequence and count_rows(value) == n_rows else value


def count_rows(X: Any) -> int:
    return int(X.shape[0]) if hasattr(X, "shape") else len(X)


class Fold:
    """One split of a search's data, on which candidates are fitted and scored.

    `train` and `test` are row numbers. The template's fixed transformers are fitted at once. The
    output of the others is cached for each of their settings.
    """

    def __init__(
        self,
        estimator: Any,
        template: Template,
        data: SearchData,
        train: Array,
        test: Array,
    ) -> None:
        X, y, fit_parameters, score_parameters = data
        n_rows = count_rows(X)
        self._y: Any = None if y is None else take(y, train)
        self._truth: Any = None if y is None else take(y, test)
        self._fit_parameters = {k: _rows_of(v, train, n_rows) for k, v in fit_parameters.items()}
        self._score_parameters = {k: _rows_of(v, test, n_rows) for k, v in score_parameters.items()}
        self.n_test_rows = len(test)
        self.test_weight = np.sum(self._score_parameters.get("sample_weight", len(test)))
        sides = [take(X, train), take(X, test)]
        if get_tags(estimator).input_tags.pairwise:
            sides = [take(side, train, axis=1) for side in sides]
        self._raw_held_out = sides[1]
        fixed = [(name, clone(step, safe=False)) for name, step in template.fixed]
        self._start = self._fit_transformers(fixed, _Features(*sides))
        self._cache: dict[Hashable, _Features] = {}

    def _fit_transformers(self, steps: Sequence[Step], features: _Features) -> _Features:
        """Fit copies of the transformers on the training rows, and transform both sides."""
        train, held_out, fitted = features.train, features.held_out, list(features.fitted)
        for name, template in steps:
            if template is None or template == "passthrough":
                continue
            step, parameters = copy.deepcopy(template), _step_parameters(name, self._fit_parameters)
            if hasattr(step, "fit_transform"):
                train = step.fit_transform(_own_copy(train), self._y, **parameters)
            else:
                step.fit(_own_copy(train), self._y, **parameters)
                train = step.transform(_own_copy(train))
            held_out = step.transform(_own_copy(held_out))
            fitted.append((name, step))
        return _Features(train, held_out, fitted)

    def _features(self, candidate: Candidate) -> _Features:
        """Return the rows after the candidate's transformers, from the cache if they are there.

        Once the cache is over its size, each new entry replaces the oldest.
        """
        if candidate.key not in self._cache:
            if sum(each.n_bytes for each in self._cache.values()) > _CACHE_BYTES:
                del self._cache[next(iter(self._cache))]
            self._cache[candidate.key] = self._fit_transformers(candidate.transformers, self._start)
        return self._cache[candidate.key]

    def score(self, candidate: Candidate, scorer: Callable[..., Any], *, whole: bool) -> float:
        """Fit a candidate on the training rows, and return its score on the held-out rows.

        With `whole`, the scorer gets the fitted pipeline and the raw rows. Otherwise it gets the
        last step and the transformed rows.
        """
        features, (name, template) = self._features(candidate), candidate.final
        estimator, parameters = (
            copy.deepcopy(template),
            _step_parameters(name, self._fit_parameters),
        )
        rows = features.held_out
        if isinstance(estimator, SharesWork) and _accepts_all(estimator.fit_shared, parameters):
            shared = features.shared.setdefault(type(estimator), {})
            estimator.fit_shared(features.train, self._y, shared, **parameters)
        else:
            estimator.fit(_own_copy(features.train), _own_copy(self._y), **parameters)
            rows = _own_copy(rows)
        if whole and name:
            estimator = Pipeline([*features.fitted, (name, estimator)])
            rows = _own_copy(self._raw_held_out)
        return float(scorer(estimator, rows, self._truth, **self._score_parameters))
