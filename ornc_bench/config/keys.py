"""The values that the keys outside the estimators may take.

`check_key` is called wherever a value is read: for each resolved cell, for an experiment's file,
and by the commands that have keys of their own. An estimator holds the rules for its own
parameters.
"""

from typing import Any

from ornc_bench.common.errors import InputError
from ornc_bench.common.rules import FLAG, LIST, NULL, POSITIVE, SHARE, TEXT, Rule, at_least, one_of

_AGE_RANGE = Rule(
    "[youngest, oldest]",
    lambda ages: (
        isinstance(ages, list)
        and len(ages) == 2
        and all(map(at_least(0).accepts, ages))
        and ages[0] < ages[1]
    ),
)
_FIGURE_SIZE = Rule(
    "a width, or [width,height], from 2 to 20 inches",
    lambda size: all(
        POSITIVE.accepts(inches) and 2 <= inches <= 20
        for inches in (size if isinstance(size, list) and len(size) == 2 else [size])
    ),
)
_NAME = Rule("a name or a folder", lambda name: TEXT.accepts(name) and name != "")
_NAMES = Rule(
    "a mapping of names to names",
    lambda names: isinstance(names, dict) and all(map(TEXT.accepts, names.values())),
)
# The rule of each dotted key that has one.
_RULES = {
    **dict.fromkeys(
        ("out", "mistakes", "against", "data_dir", "cache_dir", "mirror", "scheduler"), TEXT | NULL
    ),
    "test": one_of("paired", "corrected", "none") | NULL,
    "layout": one_of("columns", "rows") | NULL,
    "figure_size": _FIGURE_SIZE | NULL,
    "seed": at_least(0),
    "jobs": at_least(1) | NULL | Rule("-1", lambda value: value == -1),
    "tune_metric": TEXT | NULL,
    "probabilities": FLAG,
    "keep_data": FLAG,
    "bundle": FLAG,
    "coverage": SHARE,
    "coverage_by_class": FLAG,
    "explain": at_least(1) | NULL,
    "confidence": SHARE,
    "intervals": one_of("wald", "profile"),
    "nodes": Rule("a whole number from 1 to 100", lambda n: at_least(1).accepts(n) and n <= 100)
    | NULL,
    "impute": Rule("a whole number from 2 to 200", lambda n: at_least(2).accepts(n) and n <= 200)
    | NULL,
    "max_trials": at_least(1),
    "time_limit": POSITIVE | NULL,
    "method.label": TEXT,
    "dataset.label": TEXT,
    "protocol.trials": at_least(1) | NULL,
    "protocol.train_size": at_least(1) | SHARE,
    "protocol.cv": at_least(2) | NULL,
    "protocol.search": one_of("halving", "staged", "grid"),
    "protocol.budget": at_least(1) | NULL,
    "protocol.repeats": at_least(1) | NULL,
    "protocol.label_noise": Rule("0", lambda value: value == 0) | SHARE | NULL,
    "protocol.imbalance": Rule("a ratio of 1 or more", lambda r: POSITIVE.accepts(r) and r >= 1)
    | NULL,
    "protocol.by_person": FLAG | NULL,
    "dataset.path": TEXT | NULL,
    "dataset.image": TEXT | NULL,
    "dataset.image_folder": TEXT | NULL,
    **dict.fromkeys(("encoder.image", "encoder.text"), _NAME | NULL),
    "dataset.weight_kind": one_of("counts", "relative", "ignored") | NULL,
    "dataset.bins": at_least(2) | NULL,
    "dataset.binning": one_of("frequency", "width"),
    "dataset.ties": one_of("keep", "split"),
    "dataset.drop": LIST | NULL,
    "dataset.categorical": LIST | NULL,
    "dataset.text": LIST | NULL,
    "dataset.order": LIST | NULL,
    "dataset.as_is": LIST | NULL,
    "dataset.missing": LIST | NULL | Rule("a mapping", lambda value: isinstance(value, dict)),
    "dataset.skip_missing_target": FLAG,
    "dataset.header": FLAG | NULL,
    "dataset.header_rows": at_least(0) | NULL,
    "dataset.separator": TEXT | NULL,
    "dataset.encoding": TEXT | NULL,
    "dataset.day_first": FLAG | NULL,
    "dataset.decimal": one_of("point", "comma") | NULL,
    "dataset.ages": _AGE_RANGE | NULL,
    "dataset.per_age": at_least(1) | NULL,
    "dataset.per_class": at_least(2),
    "dataset.n_classes": at_least(2),
    "dataset.n_features": at_least(1),
    "dataset.noise": POSITIVE,
    "dataset.ordinal": FLAG,
    "experiment.layout": one_of("columns", "rows"),
    "experiment.overrides": LIST,
    "experiment.rows": LIST,
    "experiment.figures": LIST,
    "experiment.pairs": LIST,
    "experiment.figure_names": _NAMES,
}


def check(rule: Rule, key: str, value: Any) -> None:
    """Raise an `InputError` that names the key if the rule does not accept its value."""
    try:
        rule.check(key, value)
    except ValueError as error:
        raise InputError(str(error)) from None


def check_key(key: str, value: Any) -> None:
    """Raise `InputError` if the value breaks this dotted key's rule. A key with no rule passes."""
    if key in _RULES:
        check(_RULES[key], key, value)
