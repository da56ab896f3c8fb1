"""Report what stops a table from being used, with the `dataset.*` words that let the user go on.

Reading and auditing collect `Problem`s, and all of a table's go into one message. An answer may
raise further questions, so `settle` tries the answers itself, and one paste is enough. A *word*
here is an argument on the command line, such as `dataset.bins=10`.
"""

import re
import shlex
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, fields, replace
from typing import Any, Protocol, TypeVar

from ornc_bench.common.errors import InputError
from ornc_bench.tables.options import TableOptions, missing_by_column

_MOST_ROUNDS = 8  # how often `settle` reads a table again, with the answers so far


@dataclass(frozen=True)
class Problem:
    """One reason why a table cannot be used, as a sentence for the user.

    `answer` holds the `dataset.*` keys and values that most likely settle it, if any do.
    """

    text: str
    answer: Mapping[str, Any] = field(default_factory=dict)
    doubted_column: str | None = None  # naming it in `dataset.as_is` settles it too


def missing_answer(key: str, values: Iterable[str], *, is_target: bool) -> dict[str, Any]:
    """Return the answer that counts these values as missing in the column named `key`.

    For the target, it also leaves out the rows that then have none.
    """
    return {"missing": {key: list(values)}} | ({"skip_missing_target": True} if is_target else {})


def _spell_value(value: Any, signs: str = r""",\[\]"'""") -> str:
    """Spell a value as the command line takes it, such as {grade:[8,9]} or true.

    A text is put in double quotes if it has one of the `signs`, which is a regex character class
    without its brackets.
    """
    if isinstance(value, Mapping):
        pairs = (
            f"{_spell_value(key, signs + ':')}:{_spell_value(each)}" for key, each in value.items()
        )
        return f"{{{','.join(pairs)}}}"
    if isinstance(value, list | tuple):
        return f"[{','.join(map(_spell_value, value))}]"
    text = str(value).lower() if isinstance(value, bool) else str(value)
    return '"{}"'.format(text.replace('"', '""')) if re.search(f"[{signs}]", text) else text


def key_to_paste(name: str, value: Any) -> str:
    """Return the word `dataset.NAME=VALUE`, in quotes if a shell would take it apart."""
    word = f"dataset.{name}={value if isinstance(value, str) else _spell_value(value)}"
    return word if re.fullmatch(r"[\w.,=+\-\[\]]+", word) else shlex.quote(word)


def _extended(given: Iterable[Any] | None, more: Iterable[Any]) -> list[str]:
    """Return the given items and then the further ones, as texts and with no repeats."""
    return list(dict.fromkeys(map(str, [*(given or []), *more])))


def with_answer(options: TableOptions, answer: Mapping[str, Any]) -> TableOptions:
    """Return the options with an answer's keys set.

    The lists `drop`, `categorical`, `as_is` and `missing` are extended and not replaced, so that
    pasting the answer undoes nothing that the user has listed.
    """
    changes = dict(answer)
    for key in changes.keys() & {"drop", "categorical", "as_is"}:
        changes[key] = _extended(getattr(options, key), changes[key])
    if "missing" in changes:
        missing = missing_by_column(options.missing)
        more = {name: _extended(missing.get(name), new) for name, new in answer["missing"].items()}
        changes["missing"] = missing | more
    return replace(options, **changes)


def keys_to_paste_between(options: TableOptions, changed: TableOptions) -> str:
    """Return the words to paste that turn `options` into `changed`, or "" if they are equal."""
    values = {each.name: getattr(changed, each.name) for each in fields(changed)}
    return " ".join(key_to_paste(k, v) for k, v in values.items() if v != getattr(options, k))


def keys_to_paste_for(options: TableOptions, **answer: Any) -> str:
    """Return the words to paste that add this answer, such as `as_is=["age"]`, to the options."""
    return keys_to_paste_between(options, with_answer(options, answer))


def refusal(source: str, problems: Sequence[str], *endings: str) -> InputError:
    """Return one error that states all the problems of the table `source`, and then the `endings`.

    A single problem makes a line, and several make a list.
    """
    if len(problems) == 1:
        joint = "\n" if "\n" in problems[0] else " "
        return InputError(joint.join([f"{source}: {problems[0]}", *endings]))
    lines = [f"{source} has {len(problems)} problems:", *(f"- {text}" for text in problems)]
    return InputError("\n".join([*lines, *endings]))


def _with_answers(options: TableOptions, problems: Iterable[Problem]) -> TableOptions:
    """Return the options with the answer of each problem applied in turn."""
    for problem in problems:
        options = with_answer(options, problem.answer)
    return options


def refusal_with_words(
    source: str, problems: Sequence[Problem], options: TableOptions
) -> InputError:
    """Return one error that states the problems, and ends with the words that answer them.

    If some problems doubt a column, it also offers the `dataset.as_is` that would keep those.
    """
    endings = []
    if doubted := list(dict.fromkeys(p.doubted_column for p in problems if p.doubted_column)):
        subject = "the column is what it seems" if len(doubted) == 1 else "they are what they seem"
        endings.append(f"If {subject}, {keys_to_paste_for(options, as_is=doubted)} asks no more.")
    if words := keys_to_paste_between(options, _with_answers(options, problems)):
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
    """Return `attempt(options)` if it has no problems, or else raise one `InputError` with all.

    Before it raises, it applies the problems' own answers and reads the table again, up to
    `_MOST_ROUNDS` times, to collect the problems that those would uncover. Such a reading is never
    returned, since only the user can confirm an answer.
    """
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
