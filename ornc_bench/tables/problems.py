"""What stops a table from being used, and the `dataset.*` words that let the user go on.

All of a table's problems go into one message. An answer may raise further questions, so `settle`
tries the answers itself, and one paste is enough.
"""

import re
import shlex
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, fields, replace
from typing import Any, Protocol, TypeVar

from ornc_bench.common.errors import InputError
from ornc_bench.tables.options import TableOptions, missing_by_column

_MOST_ROUNDS = 8  # of answers that raise further questions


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
    """Spell the keys that add this answer to the options."""
    return words_between(options, with_answer(options, answer))


def refusal(source: str, problems: Sequence[str], *endings: str) -> InputError:
    """Make one error of all the problems: a line for one, and a list for several."""
    if len(problems) == 1:
        joint = "\n" if "\n" in problems[0] else " "
        return InputError(joint.join([f"{source}: {problems[0]}", *endings]))
    lines = [f"{source} has {len(problems)} problems:", *(f"- {text}" for text in problems)]
    return InputError("\n".join([*lines, *endings]))


def _with_answers(options: TableOptions, problems: Iterable[Problem]) -> TableOptions:
    for problem in problems:
        options = with_answer(options, problem.answer)
    return options


def refusal_with_words(
    source: str, problems: Sequence[Problem], options: TableOptions
) -> InputError:
    """Make one error of the problems, which ends with the words that answer them all."""
    endings = []
    if doubted := list(dict.fromkeys(p.doubted_column for p in problems if p.doubted_column)):
        subject = "the column is what it seems" if len(doubted) == 1 else "they are what they seem"
        endings.append(f"If {subject}, {words_for(options, as_is=doubted)} asks no more.")
    if words := words_between(options, _with_answers(options, problems)):
        endings.append(f"To go on, add: {words}")
    return refusal(source, [each.text for each in problems], *endings)


class Attempt(Protocol):
    """One reading of a table under one set of options. It has succeeded if it has no problems."""

    problems: list[Problem]
    order_problem: str  # it stops only an ordinal method, and is told along with the others


_Attempt = TypeVar("_Attempt", bound=Attempt)


def settle(
    source: str, attempt: Callable[[TableOptions], _Attempt], options: TableOptions
) -> _Attempt:
    """Return the attempt under these options, or raise one error with all of its problems."""
    reading, answered = attempt(options), options
    if not (problems := reading.problems):
        return reading
    for _ in range(_MOST_ROUNDS):
        if answered == (answered := _with_answers(answered, reading.problems)):
            break
        try:
            reading = attempt(answered)
        except InputError:
            break
        problems = [*problems, *(each for each in reading.problems if each not in problems)]
    unordered = [Problem(reading.order_problem)] if reading.order_problem else []
    raise refusal_with_words(source, [*problems, *unordered], options)
