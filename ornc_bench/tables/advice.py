"""Keys to paste, and one error for all of a file's problems."""

import re
import shlex
from collections.abc import Iterable, Sequence
from typing import Any

from ornc_bench.errors import InputError, one_line
from ornc_bench.tables.options import TableOptions


def _spelled(value: Any) -> str:
    if isinstance(value, list | tuple):
        return f"[{','.join(map(_spelled, value))}]"
    text = str(value)
    return '"{}"'.format(text.replace('"', '""')) if re.search(r"""[,\[\]"']""", text) else text


def key_to_paste(name: str, value: str | Iterable[Any]) -> str:
    """A `dataset.*` word, quoted if a shell would take it apart."""
    word = f"dataset.{name}={value if isinstance(value, str) else _spelled(list(value))}"
    return word if re.fullmatch(r"[\w.,=+\-\[\]]+", word) else shlex.quote(word)


def key_with_more(options: TableOptions, name: str, more: Iterable[Any]) -> str:
    """For a key that holds a list. Pasting it must not undo what the user has listed."""
    return key_to_paste(name, [*(getattr(options, name) or []), *more])


def quoted(text: object, most: int = 40) -> str:
    line = one_line(text)
    return f"'{line}'" if len(line) <= most else f"'{line[:most]}...'"


def refusal(source: str, problems: Sequence[str]) -> InputError:
    if len(problems) == 1:
        return InputError(f"{source}: {problems[0]}")
    return InputError("\n- ".join([f"{source} has {len(problems)} problems:", *problems]))
