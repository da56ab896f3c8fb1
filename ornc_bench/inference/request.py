"""Read the keys of `infer` into a `Request`.

This is the first step of both the command and `ornc_bench.infer`, and `building.py` is the next.
docs/inference.md explains each key.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, fields
from typing import Any

from ornc_bench.common.errors import InputError
from ornc_bench.common.rules import one_of
from ornc_bench.config.keys import check, check_key
from ornc_bench.config.root import read_keys
from ornc_bench.solvers.cumulative_link import LINKS
from ornc_bench.tables.options import TableOptions

# The `dataset.*` keys that `infer` does not take.
_NOT_FOR_FORMULAS = ("time", "text", "image", "image_folder")


@dataclass(frozen=True)
class Request:
    """What the user asked of `infer`: the formula, how to read the table, and the other keys.

    `path` is `dataset.path`, and `table` has the other `dataset.*` keys. `read_request` takes each
    field after those for a key of the same name.
    """

    formula: str
    words: Sequence[str]  # as they were typed
    path: str | None
    table: TableOptions
    contrast: Mapping[str, Sequence[str]] = field(default_factory=dict)  # any values, by column
    by: Mapping[str, Sequence[str]] = field(default_factory=dict)
    subset: str | None = None
    impute: int | None = None
    seed: int = 0
    link: str = "logit"
    nominal: str = ""
    scale: str = ""
    reference: Mapping[str, Sequence[str]] = field(default_factory=dict)
    nodes: int | None = None
    intervals: str = "wald"
    confidence: float = 0.95
    compare: str | None = None
    at: str | None = None
    out: str | None = None


def read_request(formula: str, words: Sequence[str]) -> Request:
    """Parse the ``key=value`` words of `infer`. Raise `InputError` for a bad key or value.

    The formula is only stored, since it cannot be parsed without the table.
    """
    own = [each.name for each in fields(Request)[4:]]
    reading = [each.name for each in fields(TableOptions) if each.name not in _NOT_FOR_FORMULAS]
    keys = [*own, *(f"dataset.{name}" for name in ("path", *reading))]
    if any(word.startswith("dataset=") and word != "dataset=file" for word in words):
        raise InputError("infer reads a table of your own. Name it with dataset.path=FILE.")
    values = read_keys([word for word in words if word != "dataset=file"], dict.fromkeys(keys))
    table: dict[str, Any] = {k: v for k, v in values.pop("dataset").items() if v is not None}
    given = {key: value for key, value in values.items() if value is not None}
    for key, value in (given | {f"dataset.{k}": v for k, v in table.items()}).items():
        check_key(key, value)
    check(one_of(*LINKS), "link", given.get("link", "logit"))
    if len(given.get("contrast", ())) > 1:
        raise InputError("contrast takes one column. Name the others in by.")
    if "impute" in given and "imputation" in table:
        raise InputError("Give impute to fill gaps, or dataset.imputation if they are filled.")
    return Request(formula, words, table.pop("path", None), TableOptions(**table), **given)
