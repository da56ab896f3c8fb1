"""Build a pipeline from the `preprocess`, `kernel` and `method` files, which share one shape.

Each file becomes a `Component`: its unfitted steps, with their fixed and their tuned parameters.
`cells.py` chains those with `build_method`. `sweeps.py` builds them earlier, only to learn which
keys an override may set.
"""

import re
from collections.abc import Collection, Mapping, Sequence
from typing import Any

from hydra.utils import get_object, instantiate
from sklearn.base import clone
from sklearn.pipeline import Pipeline

from ornc_bench.common.errors import InputError, one_line, unknown
from ornc_bench.common.per_row import first_estimator
from ornc_bench.common.rules import BOUNDS, FLAG, LIST, NULL, TEXT, Rule, at_least, one_of
from ornc_bench.config.intervals import Interval, read_candidates
from ornc_bench.config.keys import check
from ornc_bench.config.method import Axis, Method
from ornc_bench.config.targets import accepted
from ornc_bench.config.tree import Origin, is_within

_MAPPING = Rule("a mapping", lambda value: isinstance(value, dict))
_LATEX = Rule("LaTeX whose braces and dollar signs pair up", lambda value: _is_balanced(value))
# The keys that only a method's file may have, each with its rule.
_METHOD_KEYS = {
    "latex_label": _LATEX,
    "task": one_of("ordinal", "nominal"),
    "takes_kernel": FLAG,
    "default_kernel": TEXT,
    "baseline": FLAG,
    "table_input": one_of("matrix", "frame"),
    "image_pixels": Rule("a side from 1 to 1024", lambda n: at_least(1).accepts(n) and n <= 1024)
    | NULL,
}
# The keys of a file that are no parameters of its estimators.
RESERVED = {
    "_target_": TEXT,
    "label": TEXT,
    "steps": LIST,
    "search": _MAPPING,
    "search_bounds": BOUNDS,
    "search_with": _MAPPING,
    **_METHOD_KEYS,
}


def _is_balanced(latex: Any) -> bool:
    """Say whether this is text whose unescaped braces and dollar signs pair up, by their count."""
    if not isinstance(latex, str):
        return False
    signs = re.sub(r"\\.", "", latex)
    return signs.count("{") == signs.count("}") and signs.count("$") % 2 == 0


def _names_a_target(value: Any) -> bool:
    """Say whether a value holds a `_target_` at any depth, and so describes an object to build."""
    if isinstance(value, dict):
        return "_target_" in value or any(map(_names_a_target, value.values()))
    return isinstance(value, list) and any(map(_names_a_target, value))


class Component:
    """One group's part of a pipeline: its unfitted steps, and what is to be tuned in them.

    The steps are those under the key `steps`, and then `_target_` or a live `estimator`. Any key
    that is not `RESERVED` is a parameter. It goes to the last step that has it, or failing that to
    an estimator inside a step. `helpers` are the keys that a ``${...}`` uses, which need not be
    parameters. `origins` says where each dotted key of `config` came from.

    The attribute `steps` has the estimators by names such as "method0", and `paths` maps a
    parameter such as "C" to its name in the pipeline, "method0__C". Making a component may delete
    overruled entries of the search from `config`, and raises `InputError` if it cannot be built.
    """

    def __init__(
        self,
        group: str,
        name: str,
        config: dict[str, Any],
        origins: Mapping[str, Origin],
        helpers: Collection[str] = (),
        estimator: Any = None,
    ) -> None:
        self.group, self.config, self._origins = group, config, origins
        self._where = f"{group}/{name}.yaml" if estimator is None else f"estimators['{name}']"
        self._check_reserved_keys(needs_target=group == "method" and estimator is None)
        parameters = {key: value for key, value in config.items() if key not in RESERVED}
        self.steps, passed = self._build_steps(parameters, estimator)
        self.paths: dict[str, str] = {}  # a parameter's short and full names, to its place
        everything = [
            f"{step}__{path}" for step, made in self.steps.items() for path in made.get_params()
        ]
        for path in sorted(everything, key=lambda path: -path.count("__")):
            self.paths[path.split("__", 1)[1]] = self.paths[path.rsplit("__", 1)[1]] = path
        for key, value in parameters.items():
            if key in passed and (_names_a_target(value) or key not in self.paths):
                continue
            if key in self.paths or key not in helpers:
                value = self._instantiate(value)
                step, path = self._find_checked_path(key, [value]).split("__", 1)
                self.steps[step].set_params(**{path: value})
        self._is_users = estimator is not None or any(each.by_user for each in origins.values())
        self.notices: list[str] = []
        self._settle_search()
        self._settle_bounds()

    def _check_reserved_keys(self, *, needs_target: bool) -> None:
        """Refuse a reserved key with a bad value or in the wrong group, or no `_target_`."""
        for key in RESERVED.keys() & self.config.keys():
            check(RESERVED[key], f"{key} in {self._where}", self.config[key])
            if key in _METHOD_KEYS and self.group != "method":
                raise InputError(f"{self._where} sets {key}, which only a method's file can.")
        if needs_target and "_target_" not in self.config:
            raise InputError(f"{self._where} needs a _target_: the estimator's import path.")

    def _cannot_build(self, error: Exception) -> InputError:
        """Make the error that blames this file for an exception in building its steps."""
        return InputError(f"Cannot build {self._where}: {one_line(error.__cause__ or error)}")

    def _instantiate(self, value: Any) -> Any:
        """Return the value, with any `_target_` in it called."""
        if not _names_a_target(value):
            return value
        try:
            return instantiate({"value": value}, _convert_="all")["value"]
        except Exception as error:  # the user's module can raise anything
            raise self._cannot_build(error) from None

    def _build_steps(
        self, parameters: dict[str, Any], estimator: Any
    ) -> tuple[dict[str, Any], Collection[str]]:
        """Return the steps by name, and the names of the parameters that `_target_` was given.

        A live estimator is cloned. Raise `InputError` for a step that cannot be built, or is no
        scikit-learn transformer, or as a method's last step no predictor.
        """
        nodes, passed = list(self.config.get("steps", [])), {}
        try:
            live = [] if estimator is None else [clone(estimator)]
            if target := self.config.get("_target_"):
                passed = accepted(get_object(target), parameters)
                nodes.append({"_target_": target, **passed})
        except Exception as error:
            raise self._cannot_build(error) from None
        steps = [*map(self._instantiate, nodes), *live]
        for place, step in enumerate(steps, 1):
            action = "predict" if self.group == "method" and place == len(steps) else "transform"
            if not all(hasattr(step, needed) for needed in ("get_params", "fit", action)):
                raise InputError(
                    f"{self._where}: {type(step).__name__} is not a scikit-learn "
                    f"estimator with get_params, fit and {action}."
                )
        return {f"{self.group}{place}": step for place, step in enumerate(steps)}, passed

    def _declared(self, key: str) -> Any:
        """Return the file's value of a key, or else the first estimator's attribute, or None."""
        first = first_estimator(next(iter(self.steps.values()), None))
        value = self.config.get(key, getattr(first, key, None))
        check(RESERVED[key] | NULL, f"{key} of {self._where}", value)
        return value

    @property
    def image_pixels(self) -> int | None:
        """The side of the images that it wants in place of their embeddings, or None."""
        side: int | None = self._declared("image_pixels")
        return side

    @property
    def takes_frame(self) -> bool:
        """Whether it wants the typed DataFrame and not a matrix, as it must for images."""
        return self._declared("table_input") == "frame" or self.image_pixels is not None

    def override_keys(self) -> set[str]:
        """Return the keys that can follow the group's name in an override, such as "search.C"."""
        prefixes = ("", "search.", "search_bounds.", "search_with.")
        keys = {"label", *(prefix + name for prefix in prefixes for name in self.paths)}
        if self.group == "method":
            keys.add("latex_label")
            if self._is_users or self.takes_frame:  # our other methods need their matrix
                keys.add("table_input")
            if self._is_users:
                keys.add("image_pixels")
        nested = [name.replace("__", ".") for name in self.paths if "__" in name]
        keys |= {key for key in nested if f"{key.rsplit('.', 1)[0]}._target_" in self._origins}
        keys |= {key for key in self._origins if key.split(".")[0] not in RESERVED}
        return (keys | {"search", "search_bounds", "search_with"}) if self.steps else keys

    def _find_checked_path(self, name: str, values: Sequence[Any]) -> str:
        """Return a parameter's name in the pipeline, after checking `values` against its rule.

        Raise `InputError` if no step has it, or if its estimator's `_rules` refuse a value.
        """
        if name not in self.paths:
            raise unknown(f"parameter in {self._where}:", name, self.paths)
        step, *inner, leaf = self.paths[name].split("__")
        owner = self.steps[step]
        owner = owner.get_params()["__".join(inner)] if inner else owner
        if rule := getattr(owner, "_rules", {}).get(leaf):
            for value in values:
                check(rule, f"{self.group}.{name}", value)
        return self.paths[name]

    def _find_strength(self, key: str) -> int:
        """Return the greatest strength of a source that sets the key, a part or a parent."""
        related = (leaf for leaf in self._origins if is_within(leaf, key) or is_within(key, leaf))
        return max(self._origins[leaf].strength for leaf in related)

    def _parameter_of(self, leaf: str) -> str:
        """Name the parameter that a dotted key sets: a whole mapping, or a nested estimator's key.

        So "class_weight.1" gives "class_weight", but "estimator.C" stays as it is if `estimator`
        has a `_target_`.
        """
        first = leaf.split(".")[0]
        return leaf if _names_a_target(self.config.get(first)) else first

    def _settle_search(self) -> None:
        """Where a parameter has both a fixed value and candidates, let the stronger source decide.

        So ``method.C=1`` on the command line deletes the file's ``search.C`` from `config`. If one
        source gives both, the parameter stays fixed, with a notice. An override of a kernel's
        parameter also deletes the file's value for it in `search_with`.
        """
        for leaf, fixed in self._origins.items():
            key = self._parameter_of(leaf)
            path = self.paths.get(key.replace(".", "__"))
            if path is None or key.split(".")[0] in RESERVED:
                continue
            for name in [n for n in self.config.get("search", {}) if self.paths.get(n) == path]:
                search_strength = self._find_strength(f"search.{name}")
                is_tie = search_strength == fixed.strength and "." not in key
                if fixed.strength > search_strength or is_tie:
                    del self.config["search"][name]
                if is_tie:
                    notice = f"{fixed.source} both fixes and searches {key}, so it stays fixed."
                    self.notices.append(notice)
            # Whoever asks for an exact kernel means the search too.
            quick = self._origins.get(f"search_with.{key}")
            if self.group == "kernel" and fixed.is_override and quick and not quick.is_override:
                del self.config["search_with"][key]

    def _settle_bounds(self) -> None:
        """Drop a parameter's `search_bounds` if a stronger source has replaced its candidates."""
        bounds = self.config.get("search_bounds", {})
        for name in bounds.keys() & self.config.get("search", {}).keys():
            if self._find_strength(f"search.{name}") > self._find_strength(f"search_bounds.{name}"):
                del bounds[name]

    def axes(self) -> list[Axis]:
        """Return an `Axis` for each parameter under `search`. Refuse a bad name or candidate."""
        axes = [self._make_axis(*each) for each in self.config.get("search", {}).items()]
        for name in self.config.get("search_bounds", {}):
            self._find_checked_path(name, [])
        return axes

    def _make_axis(self, name: str, written: Any) -> Axis:
        """Make one parameter's `Axis` from a list, or from a text such as "interval(0,1)"."""
        key, wrong = f"{self.group}.{name}", f"{self.group}.search.{name} must be"
        try:
            candidates = read_candidates(written) if isinstance(written, str) else written
        except ValueError as error:
            raise InputError(f"Cannot search {key} in {written}: {error}.") from None
        if isinstance(candidates, Interval):
            ends = candidates.low, candidates.high
            return Axis(key, self._find_checked_path(name, ends), ends, ends, interval=candidates)
        if not isinstance(candidates, list) or not candidates:
            raise InputError(f"{wrong} a list of candidates, a range(a,b) or an interval(a,b).")
        values = self._instantiate(candidates)
        spellings = [
            each["_target_"] if isinstance(each, dict) and "_target_" in each else each
            for each in candidates
        ]
        path = self._find_checked_path(name, values)
        return Axis(key, path, tuple(values), tuple(spellings), self._find_bounds(name))

    def _find_bounds(self, name: str) -> tuple[float, ...] | None:
        """Return a parameter's lowest and highest value from `search_bounds`, or None."""
        bounds = self.config.get("search_bounds", {}).get(name)
        return None if bounds is None else tuple(bounds)

    def search_with(self) -> dict[str, Any]:
        """Return the values that hold only while tuning, by their names in the pipeline."""
        wanted = self._instantiate(self.config.get("search_with", {}))
        return {self._find_checked_path(name, [value]): value for name, value in wanted.items()}


def build_method(components: Sequence[Component]) -> Method:
    """Chain the components, of which the method is the last, into one pipeline with its grid.

    The first that has any steps decides whether the pipeline takes the typed DataFrame.
    """
    method, first = components[-1], next(each for each in components if each.steps)
    return Method(
        pipeline=Pipeline([step for each in components for step in each.steps.items()]),
        axes=tuple(axis for each in components for axis in each.axes()),
        search_with={k: v for each in components for k, v in each.search_with().items()},
        task=method.config.get("task", "ordinal"),
        baseline=method.config.get("baseline", False),
        takes_frame=first.takes_frame,
        image_pixels=method.image_pixels,
    )
