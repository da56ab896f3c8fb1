"""Read the keys outside the groups, which have one value for a whole run.

Their defaults are in conf/config.yaml, and `run.py` uses the helpers here to check and collect
them. The commands that build no cells, such as `predict` and `infer`, read their words with
`read_keys`.
"""

from collections.abc import Collection, Mapping, Sequence
from typing import Any

from platformdirs import user_cache_path

from ornc_bench.common.errors import InputError, suggestion
from ornc_bench.common.paths import user_path
from ornc_bench.config.library import Library
from ornc_bench.config.overrides import Removal, Settings, parse_overrides
from ornc_bench.config.specs import Places
from ornc_bench.config.tree import Origin, Tree


def take_single_values(defaults: Mapping[str, Any], given: Settings) -> dict[str, Any]:
    """Return `defaults` with any given values in their place. Refuse a sweep of these keys.

    Other keys of `given` are ignored, and ``~key`` leaves the default.
    """
    values = dict(defaults)
    for key in given.keys() & defaults.keys():
        if len(given[key]) > 1:
            raise InputError(f"{key} takes one value, not {len(given[key])}.")
        if given[key][0] is not Removal.REMOVED:
            values[key] = given[key][0]
    return values


def check_known(given: Collection[str], valid: Collection[str]) -> None:
    """Raise `InputError` for the first given key that is not valid, and suggest one that is."""
    for key in given:
        if key not in valid:
            same_ending = sorted((each for each in valid if each.endswith(f".{key}")), key=len)
            group = key.rpartition(".")[0]
            siblings = sorted(each for each in valid if each.rpartition(".")[0] == group)
            hint = (
                f"Did you mean '{same_ending[0]}'?"
                if same_ending
                else suggestion(key, siblings or sorted(each for each in valid if "." not in each))
            )
            raise InputError(f"Unknown key '{key}'. {hint}")


def read_keys(words: Sequence[str], defaults: Mapping[str, Any]) -> dict[str, Any]:
    """Parse the words of a command that takes only the keys in `defaults`, and return all values.

    Dotted keys come back nested, so "dataset.path" is ``values["dataset"]["path"]``. Raise
    `InputError` for any other key, or for a sweep.
    """
    given = parse_overrides(words)
    check_known(given, defaults)
    tree = Tree()
    for key, value in take_single_values(defaults, given).items():
        tree.set(key, value, Origin("command line", by_user=True))
    values: dict[str, Any] = tree.resolve({})
    return values


def make_places(values: Mapping[str, Any]) -> Places:
    """Make `Places` from the keys of the same names. Unset folders go in the user's cache."""
    cache = user_cache_path("ornc-bench")
    return Places(
        data_dir=user_path(values["data_dir"] or cache / "data"),
        cache_dir=user_path(values["cache_dir"] or cache),
        mirror=values["mirror"],
    )


def read_places(words: Sequence[str], library: Library) -> Places:
    """Parse words that may set only `data_dir`, `cache_dir` and `mirror` into `Places`."""
    root = library.root()
    return make_places(read_keys(words, {k: root[k] for k in ("data_dir", "cache_dir", "mirror")}))
