"""Read a user's own metrics from their files, `DIR/metric/NAME.yaml`.

`run.py` reads those that a run names, and the commands `export` and `predict` do the same.
`learning/metrics.py` then makes a `Metric` of each. A run folder keeps a metric's description and
its scores, and never its code.
"""

import inspect
import re
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from dataclasses import asdict, dataclass, field, replace
from hashlib import sha256
from typing import Any, Literal

from ornc_bench.common.errors import InputError
from ornc_bench.common.rules import FLAG, TEXT, Rule, at_least, one_of
from ornc_bench.config.keys import check
from ornc_bench.config.library import Library
from ornc_bench.config.targets import accepted, check_used, import_target, list_argument_names

# The keys that describe the metric. Any other is an argument of its function.
_RULES = {
    "label": Rule("text", lambda label: TEXT.accepts(label) and label != ""),
    "higher_is_better": FLAG,
    "reads": one_of("ranks", "probabilities"),
    "needs_order": FLAG,
    "decimals": at_least(0),
}


@dataclass(frozen=True)
class OwnMetric:
    """What a metric's file says. `function` is None if only a run folder describes the metric.

    `version` is a checksum of the file's values and of the function's module, by which merged runs
    know that their scores mean the same.
    """

    label: str
    higher_is_better: bool
    version: str
    reads: Literal["ranks", "probabilities"] = "ranks"
    needs_order: bool = True
    decimals: int = 3
    target: str = ""  # the import path of the function
    function: Callable[..., Any] | None = None
    arguments: Mapping[str, Any] = field(default_factory=dict)

    def as_plain_data(self) -> dict[str, Any]:
        """Return the description that a run folder keeps, without the function."""
        plain = asdict(replace(self, function=None))
        return {key: plain[key] for key in (*_RULES, "version")}


def _find_version(values: Mapping[str, Any], function: Callable[..., Any]) -> str:
    """Hash a metric's keys, with the source of its function's module if there is any."""
    text = repr(sorted(values.items()))
    with suppress(OSError, TypeError):
        text += inspect.getsource(inspect.getmodule(function) or function)
    return sha256(text.encode()).hexdigest()[:16]


def _read_metric(library: Library, name: str) -> OwnMetric:
    """Read and check one metric's file, and import its function."""
    where, file = f"metric/{name}.yaml", library.option("metric", name)
    values = library.resolve("metric", file.values, file)
    if not re.fullmatch(r"\w+", name):
        raise InputError(f"{where}: a metric's name may hold only letters, digits and _.")
    if "_target_" not in values:
        raise InputError(f"{where} needs a _target_: the import path of a function.")
    if "higher_is_better" not in values:
        raise InputError(f"{where} needs higher_is_better: true or false.")
    described = {key: value for key, value in values.items() if key in _RULES}
    for key, value in described.items():
        check(_RULES[key], f"{key} in {where}", value)
    if not callable(function := import_target(values["_target_"], where)):
        raise InputError(f"{where}: {values['_target_']} is no function.")
    arguments = {k: v for k, v in values.items() if k not in ("_target_", *_RULES)}
    check_used(
        arguments, [*_RULES, *list_argument_names(function), *accepted(function, arguments)], where
    )
    return OwnMetric(
        **{"label": name, **described},
        version=_find_version(values, function),
        target=values["_target_"],
        function=function,
        arguments=arguments,
    )


def read_own_metrics(library: Library, names: Iterable[str | None]) -> dict[str, OwnMetric]:
    """Return the metrics among these names that the user's `--config-dir` has a file for."""
    own = library.names("metric")
    return {name: _read_metric(library, name) for name in dict.fromkeys(names) if name in own}
