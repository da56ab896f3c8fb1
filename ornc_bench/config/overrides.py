"""Parse ``key=value`` words with Hydra's grammar, but keep paths and free text away from it."""

import csv
import re
import shlex
from collections.abc import Callable, Iterable, Sequence
from enum import Enum
from itertools import islice
from typing import Any

from hydra.core.override_parser.overrides_parser import OverridesParser
from hydra.core.override_parser.types import Glob, QuotedString
from hydra.errors import HydraException

from ornc_bench.common.errors import InputError
from ornc_bench.common.paths import user_path
from ornc_bench.common.text import DEEPEST, is_nested_too_deeply

# Each key with the values that it takes in turn; more than one is a sweep.
Settings = dict[str, list[Any]]
OptionNames = Callable[[str], list[str]]

GROUPS = ("dataset", "method", "kernel", "preprocess", "protocol")
ENCODER_KEYS = ("encoder.image", "encoder.text")
_MAX_SWEPT_VALUES = 100_000
_TEXT_KEYS = {
    *("out", "data_dir", "cache_dir", "mirror", "scheduler", "note"),
    *("control", "latex_prefix", "method.latex_label"),
    *("protocol.path", "dataset.target", "dataset.train_list", "dataset.decimal"),
    *("dataset.weight", "dataset.sheet", "dataset.separator", "dataset.encoding"),
    *("dataset.group", "dataset.time", "dataset.image", "method.label", "dataset.label"),
    *("at", "compare", "nominal", "scale"),
}
_NAME_LIST_KEYS = {
    *("dataset.drop", "dataset.categorical", "dataset.text", "dataset.as_is"),
    *("keep", "trusted"),
}
LIST_IS_SWEEP = {*GROUPS, "protocol.train_size"}
_HYDRA_KEYS = {"hydra.run.dir": "out", "hydra.sweep.dir": "out"}
_FOR_A_FOLDER = "out=DIR names the run folder."
_FOR_HYDRAS = {  # what takes the place of its plugins
    "sweeper": "A search is set by method.search, as in method.search.C=[0.1,1,10].",
    "launcher": "jobs=N runs trials at once, and scheduler=ADDRESS sends them to a Dask cluster.",
}
_WITHOUT = {"kernel": "linear", "preprocess": "none"}  # what ~kernel and ~preprocess choose

# Neither Hydra's grammar nor YAML's takes labels such as >10 or don't as they are typed.
_QUOTED = r"""(?:"(?:[^"]|"")*+"|'(?:[^']|'')*+')"""
_ITEM = rf"(?>\s*{_QUOTED}\s*(?=[,\]])|[^,\[\]]*)"
_LIST = rf"\[{_ITEM}(?:,{_ITEM})*+\]"
_ENTRY = rf"\s*({_LIST}|{_QUOTED}|[^,]+?)\s*(?:,|$)"
_PAIR = rf"(?>\s*({_QUOTED}|[^,]+?)\s*:{_ENTRY})"


class Removal(Enum):
    """The value of ``~key``."""

    REMOVED = "removed"


class AsTyped(str):
    """A path or free text. Its ``${...}`` is replaced if it names a key, and otherwise stays."""


class Verbatim(str):
    """A column's name or an existing path, in which ``${...}`` means nothing."""


def _unquote(text: str) -> str:
    return text[1:-1] if len(text) > 1 and text[0] == text[-1] and text[0] in "'\"" else text


def _unbracket(text: str) -> str:
    return text[1:-1] if text.startswith("[") and text.endswith("]") else text


def read_names(text: str) -> list[str]:
    quote = "'" if text.lstrip("[ ").startswith("'") or ",'" in text.replace(", ", ",") else '"'
    reader = csv.reader([_unbracket(text)], quotechar=quote, skipinitialspace=True)
    return [Verbatim(name.strip()) for name in next(reader, [])]


def _read_order(text: str) -> list[Any]:
    """Read labels, of which an inner list merges some. Brackets may also be part of a label."""
    entries = re.findall(_ENTRY, _unbracket(text))
    if any(re.fullmatch(_LIST, entry) and len(read_names(entry)) > 1 for entry in entries):
        return [read_names(entry) for entry in entries]
    return read_names(text)


def _read_by_column(key: str, text: str, example: str) -> dict[str, list[str]]:
    """Read one value or a list for each column."""
    body = text[1:].removesuffix("}")
    if not text.startswith("{") or not re.fullmatch(rf"(?:{_PAIR})*+", body):
        raise InputError(f"Cannot read {key}={text}. Write it as {example}.")
    pairs = re.findall(_PAIR, body)
    return {str(read_names(f"[{name}]")[0]): read_names(codes) for name, codes in pairs}


def _exists(text: str) -> bool:
    try:
        return bool(text) and user_path(text).exists()
    except OSError:  # too long for a file name
        return False


def _read_paths(text: str) -> list[str]:
    """Split at commas, except where the comma is part of an existing path."""
    if _exists(text):
        return [Verbatim(text)]
    pieces = _unbracket(text).split(",")
    paths: list[str] = []
    while pieces:
        joined = [_unquote(",".join(pieces[: end + 1]).strip()) for end in range(len(pieces))]
        end = max((end for end, path in enumerate(joined) if _exists(path)), default=None)
        if end is None:
            return [*paths, AsTyped(joined[-1])]
        paths.append(Verbatim(joined[end]))
        pieces = pieces[end + 1 :]
    return paths


def _make_plain(value: Any) -> Any:
    """Replace Hydra's objects for quoted text, which a sweep's values hold at any depth."""
    if isinstance(value, list):
        return [_make_plain(each) for each in value]
    if isinstance(value, dict):
        return {key: _make_plain(each) for key, each in value.items()}
    return value.text if isinstance(value, QuotedString) else value


def _parse_with_hydra(key: str, text: str, option_names: OptionNames | None) -> list[Any]:
    try:
        override = OverridesParser.create().parse_override(f"key={text}")
        if not override.is_sweep_override():
            value = override.value()
            return value if key in LIST_IS_SWEEP and isinstance(value, list) else [value]
        if not isinstance(glob := override.value(), Glob):
            return list(map(_make_plain, islice(override.sweep_iterator(), _MAX_SWEPT_VALUES + 1)))
    except (HydraException, ValueError):  # the second is for a range with a step of 0
        raise InputError(f"Cannot read the value of {key}={text}.") from None
    if key not in GROUPS or option_names is None:
        raise InputError(f"{key}={text}: glob() works for {', '.join(GROUPS)}.")
    if not (matches := glob.filter(option_names(key))):
        raise InputError(f"{key}={text} matches nothing. See ornc-bench list.")
    return matches


def _read_values(key: str, text: str, option_names: OptionNames | None) -> list[Any]:
    if text == "null":
        return [None]
    if key == "dataset.path":
        return _read_paths(text)
    if key in ENCODER_KEYS:
        names = [text] if _exists(text) else read_names(text) or [""]
        return [None if name == "null" else AsTyped(name) for name in names]
    if key in _TEXT_KEYS:
        return [AsTyped(_unquote(text))]
    if key == "dataset.order":
        return [_read_order(text)]
    if key == "dataset.missing":
        is_by_column = text.startswith("{")
        return [_read_by_column(key, text, "{age:[98,99]}") if is_by_column else read_names(text)]
    if key == "reference":
        return [_read_by_column(key, text, "{arm:control}")]
    if key in _NAME_LIST_KEYS:
        return [read_names(text)]
    values = _parse_with_hydra(key, text, option_names)
    if len(values) > _MAX_SWEPT_VALUES:
        raise InputError(f"{key}={text} sweeps more than the limit of {_MAX_SWEPT_VALUES} values.")
    if not values or "" in values:
        raise InputError(f"{key} needs a value.")
    if key in (*GROUPS, "experiment"):  # a file may be named 2024.yaml
        values = [str(value) if type(value) is int else value for value in values]
    # By their spelling, since scikit-learn takes 1 as a count and 1.0 as a share.
    values = list({repr(value): value for value in values}.values())
    return [values] if key == "metric" and len(values) > 1 else values  # one run, with several


def read_key(word: str) -> str:
    """Return the key that a word sets, under our name for it."""
    key = word.partition("=")[0].lstrip("+~")
    if key.split(".")[0].split("/")[0] == "hydra" and key not in _HYDRA_KEYS:
        advice = next((text for part, text in _FOR_HYDRAS.items() if part in key), _FOR_A_FOLDER)
        raise InputError(f"{key} has no effect here. {advice}")
    return _HYDRA_KEYS.get(key, key)


def _read_removal(key: str, word: str) -> Any:
    if "=" in word:
        raise InputError(f"Write ~{key} with no value, to remove the key.")
    if key in (*GROUPS, "seed") and key not in _WITHOUT:
        raise InputError(f"~{key}: every run needs a {key}.")
    return _WITHOUT.get(key, Removal.REMOVED)


def parse_overrides(words: Iterable[str], option_names: OptionNames | None = None) -> Settings:
    """Parse words into settings. Hydra's `+` changes nothing: every key is checked later anyway."""
    settings: Settings = {}
    for word in map(str, words):
        key = read_key(word)
        if is_nested_too_deeply(word):
            raise InputError(f"The value of {key} is nested more than {DEEPEST} levels deep.")
        if key and word.startswith("~"):
            settings[key] = [_read_removal(key, word)]
        elif key and "=" in word:
            settings[key] = _read_values(key, word.partition("=")[2], option_names)
        else:
            raise InputError(f"Expected key=value, not '{word}'. See ornc-bench --help.")
    return settings


def spell_command(verb: str, words: Sequence[str], objects: Sequence[str]) -> str:
    """Spell the command, or the call if it has arguments that only Python can give."""
    if objects:
        return f"ornc_bench.{verb}({', '.join([*map(repr, words), *objects])})"
    return shlex.join(["ornc-bench", *([] if verb == "run" else [verb]), *words])
