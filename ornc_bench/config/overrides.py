"""Parse ``key=value`` words with Hydra's grammar, but keep paths and free text away from it."""

import csv
from collections.abc import Iterable
from typing import Any

from hydra.core.override_parser.overrides_parser import OverridesParser
from hydra.errors import HydraException

from ornc_bench.errors import InputError
from ornc_bench.files import user_path

# Each key with the values that it takes in turn; more than one is a sweep.
Settings = dict[str, list[Any]]

GROUPS = ("dataset", "method", "kernel", "preprocess", "protocol")
_TEXT_KEYS = {
    *("out", "data_dir", "cache_dir", "mirror", "scheduler", "note"),
    *("protocol.path", "dataset.target", "dataset.train_list", "dataset.decimal"),
    *("method.label", "dataset.label"),
}
_NAME_LIST_KEYS = {"dataset.drop", "dataset.order", "dataset.categorical"}
_LIST_IS_SWEEP = {*GROUPS, "protocol.train_size"}


def _unquoted(text: str) -> str:
    return text[1:-1] if len(text) > 1 and text[0] == text[-1] and text[0] in "'\"" else text


def _unbracketed(text: str) -> str:
    return text[1:-1] if text.startswith("[") and text.endswith("]") else text


def _names(text: str) -> list[str]:
    quote = "'" if text.lstrip("[ ").startswith("'") or ",'" in text.replace(", ", ",") else '"'
    reader = csv.reader([_unbracketed(text)], quotechar=quote, skipinitialspace=True)
    return [name.strip() for name in next(reader, [])]


def _exists(text: str) -> bool:
    try:
        return bool(text) and user_path(text).exists()
    except OSError:  # too long for a file name
        return False


def _paths(text: str) -> list[str]:
    """Split at commas, except where the comma is part of an existing path."""
    if _exists(text):
        return [text]
    pieces = _unbracketed(text).split(",")
    paths: list[str] = []
    while pieces:
        joined = [_unquoted(",".join(pieces[: end + 1]).strip()) for end in range(len(pieces))]
        end = max((end for end, path in enumerate(joined) if _exists(path)), default=None)
        if end is None:
            return [*paths, joined[-1]]
        paths.append(joined[end])
        pieces = pieces[end + 1 :]
    return paths


def _values(key: str, text: str) -> list[Any]:
    if text == "null":
        return [None]
    if key == "dataset.path":
        return _paths(text)
    if key in _TEXT_KEYS:
        return [_unquoted(text)]
    if key in _NAME_LIST_KEYS:
        return [_names(text)]
    try:
        override = OverridesParser.create().parse_override(f"key={text}")
        values: Any = list(override.sweep_iterator()) if override.is_sweep_override() else None
    except HydraException:
        raise InputError(f"Cannot read the value of {key}={text}.") from None
    if values is None:
        value = override.value()
        values = value if key in _LIST_IS_SWEEP and isinstance(value, list) else [value]
    values = [getattr(value, "text", value) for value in values]  # a quoted string's content
    if not values or "" in values:
        raise InputError(f"{key} needs a value.")
    return [value for place, value in enumerate(values) if value not in values[:place]]


def parse_overrides(words: Iterable[str]) -> Settings:
    """Hydra's `+` is accepted and changes nothing: every key is checked later, new or not."""
    settings: Settings = {}
    for word in words:
        key, equals, text = str(word).partition("=")
        if not equals or not key.strip("+"):
            raise InputError(f"Expected key=value, not '{word}'. See ornc-bench --help.")
        key = key.lstrip("+")
        settings[key] = _values(key, text)
    return settings
