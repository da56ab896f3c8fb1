"""The `dataset.*` keys that say how to read a table."""

import re
import shlex
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, fields, replace
from typing import Any

from ornc_bench.common.errors import InputError, one_line

EVERY_COLUMN = "*"  # among the columns of `dataset.missing`


@dataclass(frozen=True)
class TableOptions:
    target: str | None = None
    group: str | None = None
    time: str | None = None
    weight: str | None = None
    weight_kind: str | None = None
    drop: Sequence[str] | None = None
    categorical: Sequence[str] | None = None
    text: Sequence[str] | None = None
    image: str | None = None
    as_is: Sequence[str] | None = None
    missing: Sequence[Any] | Mapping[str, Any] | None = None  # for all columns, or by column
    skip_missing_target: bool = False
    order: Sequence[Any] | None = None  # an inner list merges labels
    bins: int | None = None
    binning: str = "frequency"
    ties: str = "keep"
    header: bool | None = None
    header_rows: int | None = None
    sheet: str | int | None = None
    separator: str | None = None
    encoding: str | None = None
    decimal: str | None = None
    day_first: bool | None = None


def missing_by_column(missing: Sequence[Any] | Mapping[str, Any] | None) -> dict[str, list[str]]:
    """Give `dataset.missing` one form: a list of texts for each name, or for `EVERY_COLUMN`."""
    by_name = missing if isinstance(missing, Mapping) else {EVERY_COLUMN: missing}
    lists = {str(k): v if isinstance(v, list | tuple) else [v] for k, v in by_name.items()}
    return {name: list(map(str, own)) for name, own in lists.items() if own and own != [None]}


@dataclass(frozen=True)
class Problem:
    """`answer` holds the `dataset.*` keys that most likely settle it, if any do."""

    text: str
    answer: Mapping[str, Any] = field(default_factory=dict)
    doubted_column: str | None = None  # naming it in `dataset.as_is` settles it too


def missing_answer(key: str, values: Iterable[str], *, is_target: bool) -> dict[str, Any]:
    """Count these values of a column as missing. Rows that then lack a target are left out."""
    return {"missing": {key: list(values)}} | ({"skip_missing_target": True} if is_target else {})


def _spelled(value: Any, signs: str = r""",\[\]"'""") -> str:
    if isinstance(value, Mapping):
        pairs = (f"{_spelled(key, signs + ':')}:{_spelled(each)}" for key, each in value.items())
        return f"{{{','.join(pairs)}}}"
    if isinstance(value, list | tuple):
        return f"[{','.join(map(_spelled, value))}]"
    text = str(value).lower() if isinstance(value, bool) else str(value)
    return '"{}"'.format(text.replace('"', '""')) if re.search(f"[{signs}]", text) else text


def key_to_paste(name: str, value: Any) -> str:
    """Spell a `dataset.*` word, in quotes if a shell would take it apart."""
    word = f"dataset.{name}={value if isinstance(value, str) else _spelled(value)}"
    return word if re.fullmatch(r"[\w.,=+\-\[\]]+", word) else shlex.quote(word)


def _extended(given: Iterable[Any] | None, more: Iterable[Any]) -> list[str]:
    return list(dict.fromkeys(map(str, [*(given or []), *more])))


def with_answer(options: TableOptions, answer: Mapping[str, Any]) -> TableOptions:
    """Apply an answer. A list grows, so that pasting it undoes nothing that the user has listed."""
    changes = dict(answer)
    for key in changes.keys() & {"drop", "categorical", "as_is"}:
        changes[key] = _extended(getattr(options, key), changes[key])
    if "missing" in changes:
        missing = missing_by_column(options.missing)
        more = {name: _extended(missing.get(name), new) for name, new in answer["missing"].items()}
        changes["missing"] = missing | more
    return replace(options, **changes)


def words_between(options: TableOptions, changed: TableOptions) -> str:
    """Spell the keys that turn the first options into the second."""
    values = {each.name: getattr(changed, each.name) for each in fields(changed)}
    return " ".join(key_to_paste(k, v) for k, v in values.items() if v != getattr(options, k))


def words_for(options: TableOptions, **answer: Any) -> str:
    return words_between(options, with_answer(options, answer))


def quoted(text: object, most: int = 40) -> str:
    line = one_line(text)
    return f"'{line}'" if len(line) <= most else f"'{line[:most]}...'"


def refusal(source: str, problems: Sequence[str], *endings: str) -> InputError:
    """Make one error of all the problems: a line for one, and a list for several."""
    if len(problems) == 1:
        return InputError(" ".join([f"{source}: {problems[0]}", *endings]))
    lines = [f"{source} has {len(problems)} problems:", *(f"- {text}" for text in problems)]
    return InputError("\n".join([*lines, *endings]))


def refusal_with_words(
    source: str, problems: Sequence[Problem], options: TableOptions, answered: TableOptions
) -> InputError:
    """End the message with the words that turn `options` into `answered`."""
    endings = []
    if doubted := list(dict.fromkeys(p.doubted_column for p in problems if p.doubted_column)):
        subject = "the column is what it seems" if len(doubted) == 1 else "they are what they seem"
        endings.append(f"If {subject}, {words_for(options, as_is=doubted)} asks no more.")
    if words := words_between(options, answered):
        endings.append(f"To go on, add: {words}")
    return refusal(source, [each.text for each in problems], *endings)
