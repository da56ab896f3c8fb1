"""Parse ``key=value`` words with Hydra's grammar, but keep paths and free text away from it.

This is the first step of every command that takes keys. It also reads the `overrides` of an
experiment, and what a data set `brings`. Paths, column names and labels may hold signs that Hydra
would refuse or misread, so their keys have small parsers here. Whether a key exists is checked
later.
"""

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
from ornc_bench.config.intervals import read_candidates

# Each key with the values that it takes in turn; more than one is a sweep.
Settings = dict[str, list[Any]]
# A function from a group's name to the names of its options.
OptionNames = Callable[[str], list[str]]

GROUPS = ("dataset", "method", "kernel", "preprocess", "protocol")
ENCODER_KEYS = ("encoder.image", "encoder.text")
_MAX_SWEPT_VALUES = 100_000
# Keys whose value is one text as it was typed, commas and all.
_TEXT_KEYS = {
    *("out", "mistakes", "against", "data_dir", "cache_dir", "mirror", "scheduler", "note"),
    *("control", "latex_prefix", "method.latex_label"),
    *("protocol.path", "dataset.target", "dataset.train_list", "dataset.decimal"),
    *("dataset.weight", "dataset.sheet", "dataset.separator", "dataset.encoding"),
    *("dataset.group", "dataset.time", "dataset.image", "method.label", "dataset.label"),
    *("at", "compare", "nominal", "scale", "subset", "dataset.strata", "dataset.imputation"),
}
# Keys whose value is one list of names.
_NAME_LIST_KEYS = {
    *("dataset.drop", "dataset.categorical", "dataset.text", "dataset.as_is"),
    *("keep", "trusted"),
}
# Keys for which [a,b] is a sweep, as a,b is.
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
    """Remove one pair of matching quotes from around a text, if it has them."""
    return text[1:-1] if len(text) > 1 and text[0] == text[-1] and text[0] in "'\"" else text


def _unbracket(text: str) -> str:
    """Remove one pair of square brackets from around a text, if it has them."""
    return text[1:-1] if text.startswith("[") and text.endswith("]") else text


def read_names(text: str) -> list[str]:
    """Split a list such as ``[age, "a, b"]`` into its names, which all stay text.

    The brackets are optional. A name with a comma goes between single or double quotes.
    """
    quote = "'" if text.lstrip("[ ").startswith("'") or ",'" in text.replace(", ", ",") else '"'
    reader = csv.reader([_unbracket(text)], quotechar=quote, skipinitialspace=True)
    return [Verbatim(name.strip()) for name in next(reader, [])]


def _read_order(text: str) -> list[Any]:
    """Parse `dataset.order` into labels, of which an inner list merges some into one class.

    ``[low,high]`` gives ["low", "high"], and ``[a,[b,c]]`` gives [["a"], ["b", "c"]]. If no inner
    list has several labels, brackets are taken for a part of a label.
    """
    entries = re.findall(_ENTRY, _unbracket(text))
    if any(re.fullmatch(_LIST, entry) and len(read_names(entry)) > 1 for entry in entries):
        return [read_names(entry) for entry in entries]
    return read_names(text)


def _read_by_column(key: str, text: str, example: str) -> dict[str, list[str]]:
    """Parse a mapping such as ``{age:[98,99],sex:9}`` into a list of texts for each column.

    `key` and `example` serve the `InputError` for anything else.
    """
    body = text[1:].removesuffix("}")
    if not text.startswith("{") or not re.fullmatch(rf"(?:{_PAIR})*+", body):
        raise InputError(f"Cannot read {key}={text}. Write it as {example}.")
    pairs = re.findall(_PAIR, body)
    return {str(read_names(f"[{name}]")[0]): read_names(codes) for name, codes in pairs}


def _exists(text: str) -> bool:
    """Say whether a text is the path of an existing file or folder."""
    try:
        return bool(text) and user_path(text).exists()
    except OSError:  # too long for a file name
        return False


def _read_paths(text: str) -> list[str]:
    """Split `dataset.path` into paths at its commas, but for those within an existing path.

    Each time, the longest run of pieces that exists is taken. If none does, all the rest is one
    path.
    """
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
    """Parse a value with Hydra's grammar, and return the values that it sweeps, or the only one.

    A list is one value, unless the key is in `LIST_IS_SWEEP`. ``glob()`` is matched against
    `option_names`. A sweep is cut off one past the limit, for the caller to refuse.
    """
    try:
        override = OverridesParser.create().parse_override(f"key={text}")
        if not override.is_sweep_override():
            value = override.value()
            return value if key in LIST_IS_SWEEP and isinstance(value, list) else [value]
        if override.is_interval_sweep():
            group, _, name = key.partition(".")
            example = (
                f"{group}.search.{name}" if group in ("method", "kernel") else "method.search.C"
            )
            raise InputError(f"{key}={text}: an interval is for a search, as in {example}={text}")
        if not isinstance(glob := override.value(), Glob):
            return list(map(_make_plain, islice(override.sweep_iterator(), _MAX_SWEPT_VALUES + 1)))
    except InputError:
        raise
    except (HydraException, ValueError):  # the second is for a range with a step of 0
        raise InputError(f"Cannot read the value of {key}={text}.") from None
    if key not in GROUPS or option_names is None:
        raise InputError(f"{key}={text}: glob() works for {', '.join(GROUPS)}.")
    if not (matches := glob.filter(option_names(key))):
        raise InputError(f"{key}={text} matches nothing. See ornc-bench list.")
    return matches


def _names_candidates(key: str, text: str) -> bool:
    """Say whether a search's value is a call such as ``interval(0,1)``. Refuse a wrong one."""
    try:
        return read_candidates(text) is not None
    except ValueError as error:
        raise InputError(f"Cannot search {key}={text}: {error}.") from None


def _read_values(key: str, text: str, option_names: OptionNames | None) -> list[Any]:
    """Parse the text after a key's = into the values that it takes in turn, by that key's grammar.

    So ``method.C=1,10`` gives [1, 10], and ``dataset.drop=a,b`` gives one value, [["a", "b"]].
    Hydra's sweeps lose any repeats.
    """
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
    if key in ("by", "contrast"):
        if text.startswith("{"):
            return [_read_by_column(key, text, "{week:[0,4,12]}")]
        return [{name: [] for name in read_names(text)}]
    if key in _NAME_LIST_KEYS:
        return [read_names(text)]
    if ".search." in key and _names_candidates(key, text):
        return [text]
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
    """Return the key that a word sets, without any + or ~, and under our name for it.

    `hydra.run.dir` and `hydra.sweep.dir` mean `out`. Any other key of Hydra's raises `InputError`.
    """
    key = word.partition("=")[0].lstrip("+~")
    if key.split(".")[0].split("/")[0] == "hydra" and key not in _HYDRA_KEYS:
        advice = next((text for part, text in _FOR_HYDRAS.items() if part in key), _FOR_A_FOLDER)
        raise InputError(f"{key} has no effect here. {advice}")
    return _HYDRA_KEYS.get(key, key)


def _read_removal(key: str, word: str) -> Any:
    """Return the value that the word ``~key`` gives: `REMOVED`, or the option that means none.

    Raise `InputError` if the word has a value, or if a run cannot do without the key.
    """
    if "=" in word:
        raise InputError(f"Write ~{key} with no value, to remove the key.")
    if key in (*GROUPS, "seed") and key not in _WITHOUT:
        raise InputError(f"~{key}: every run needs a {key}.")
    return _WITHOUT.get(key, Removal.REMOVED)


def parse_overrides(words: Iterable[str], option_names: OptionNames | None = None) -> Settings:
    """Parse words into each key's list of values. Of two words for one key, the later wins.

    ``["method=a,b", "seed=1"]`` gives ``{"method": ["a", "b"], "seed": [1]}``. `option_names` lists
    a group's options, for ``glob()``. Hydra's `+` changes nothing: every key is checked later
    anyway.
    """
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
    """Spell a command for the shell, or as a Python call if it has `objects`.

    Those are the arguments that only Python can give, as texts such as "data=...". `verb` is the
    command's name, such as "run" or "infer".
    """
    if objects:
        return f"ornc_bench.{verb}({', '.join([*map(repr, words), *objects])})"
    return shlex.join(["ornc-bench", *([] if verb == "run" else [verb]), *words])
