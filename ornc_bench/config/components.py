"""Build a pipeline from the `preprocess`, `kernel` and `method` files, which share one shape."""

import copy
import inspect
from collections.abc import Mapping, Sequence
from typing import Any

from hydra.utils import get_object, instantiate
from sklearn.pipeline import Pipeline

from ornc_bench.config.keys import check
from ornc_bench.errors import InputError, unknown
from ornc_bench.rules import FLAG, LIST, TEXT, Rule, one_of
from ornc_bench.specs import Axis, Model

_MAPPING = Rule("a mapping", lambda value: isinstance(value, dict))
_RESERVED = {
    "_target_": TEXT,
    "label": TEXT,
    "task": one_of("ordinal", "nominal"),
    "default_kernel": TEXT,
    "baseline": FLAG,
    "steps": LIST,
    "search": _MAPPING,
    "search_with": _MAPPING,
}


class Component:
    """The steps of one group: `steps`, then `_target_`. Any other key is a parameter.

    A parameter goes to the last step that has it, or failing that to an estimator inside a step.
    """

    def __init__(self, group: str, name: str, config: dict[str, Any]) -> None:
        self.group, self.name, self.config = group, name, config
        for key in _RESERVED.keys() & config.keys():
            check(_RESERVED[key], f"{key} in {group}/{name}.yaml", config[key])
        if group == "method" and "_target_" not in config:
            raise InputError(f"method/{name}.yaml needs a _target_: the estimator's import path.")
        parameters = {key: value for key, value in config.items() if key not in _RESERVED}
        self.steps = self._instantiate(parameters)
        self.paths: dict[str, str] = {}
        everything = [
            f"{step}__{path}" for step, made in self.steps.items() for path in made.get_params()
        ]
        for path in sorted(everything, key=lambda path: -path.count("__")):
            self.paths[path.split("__", 1)[1]] = self.paths[path.rsplit("__", 1)[1]] = path
        for key, value in parameters.items():
            if not (isinstance(value, dict) and "_target_" in value):
                self._fix(key, value)

    def _instantiate(self, parameters: dict[str, Any]) -> dict[str, Any]:
        try:
            nodes = list(self.config.get("steps", []))
            if target := self.config.get("_target_"):
                accepted = inspect.signature(get_object(target)).parameters
                is_open = any(each.kind == each.VAR_KEYWORD for each in accepted.values())
                own = {
                    key: value for key, value in parameters.items() if is_open or key in accepted
                }
                nodes.append({"_target_": target, **own})
            steps = [instantiate(node, _convert_="all") for node in nodes]
        except Exception as error:  # importing the user's module can raise anything
            cause = " ".join(str(error.__cause__ or error).split())
            raise InputError(f"Cannot build {self.group}/{self.name}.yaml: {cause}") from None
        for place, step in enumerate(steps, 1):
            action = "predict" if self.group == "method" and place == len(steps) else "transform"
            if not all(hasattr(step, needed) for needed in ("get_params", "fit", action)):
                raise InputError(
                    f"{self.group}/{self.name}.yaml: {type(step).__name__} is not a scikit-learn "
                    f"estimator with get_params, fit and {action}."
                )
        return {f"{self.group}{place}": step for place, step in enumerate(steps)}

    def keys(self) -> list[str]:
        """What can follow `group.` in an override."""
        prefixes = ("", "search.", "search_with.")
        return ["label", *(prefix + name for prefix in prefixes for name in self.paths)]

    def _checked_path(self, name: str, values: Sequence[Any]) -> str:
        if name not in self.paths:
            raise unknown(f"parameter in {self.group}/{self.name}.yaml:", name, self.keys())
        step, *inner, leaf = self.paths[name].split("__")
        owner = self.steps[step]
        owner = owner.get_params()["__".join(inner)] if inner else owner
        if rule := getattr(owner, "_rules", {}).get(leaf):
            for value in values:
                check(rule, f"{self.group}.{name}", value)
        return self.paths[name]

    def _fix(self, name: str, value: Any) -> None:
        """Set a parameter, and stop tuning it."""
        step, path = self._checked_path(name, [value]).split("__", 1)
        self.steps[step].set_params(**{path: value})
        search = self.config.get("search", {})
        for tuned in [each for each in search if self.paths.get(each) == self.paths[name]]:
            del search[tuned]

    def overridden(self, settings: Mapping[str, Any]) -> "Component":
        """A copy with the given keys changed."""
        other = copy.deepcopy(self)
        for key, value in settings.items():
            section, _, name = key.partition(".")
            if name:
                other.config.setdefault(section, {})[name] = value
            else:
                other.config[key] = value
                if key != "label":
                    other._fix(key, value)
                if self.group == "kernel" and f"search_with.{key}" not in settings:
                    # Whoever asks for an exact kernel means the search too.
                    other.config.get("search_with", {}).pop(key, None)
        return other

    def axes(self) -> list[Axis]:
        axes = []
        for name, values in self.config.get("search", {}).items():
            if not isinstance(values, list) or not values:
                raise InputError(f"{self.group}.search.{name} must be a list of candidates.")
            path = self._checked_path(name, values)
            if all(isinstance(value, int | float) for value in values):
                values = sorted(values)  # the staged search steps to neighbouring values
            axes.append(Axis(f"{self.group}.{name}", path, tuple(values)))
        return axes

    def search_with(self) -> dict[str, Any]:
        wanted = self.config.get("search_with", {})
        return {self._checked_path(name, [value]): value for name, value in wanted.items()}


def build_model(components: Sequence[Component]) -> Model:
    """Chain the components, of which the method is the last."""
    method = components[-1]
    return Model(
        pipeline=Pipeline([step for each in components for step in each.steps.items()]),
        axes=tuple(axis for each in components for axis in each.axes()),
        search_with={k: v for each in components for k, v in each.search_with().items()},
        task=method.config.get("task", "ordinal"),
        baseline=method.config.get("baseline", False),
        recipe={each.group: {"name": each.name, **each.config} for each in components},
    )
