"""Read plain data from YAML, and refuse a text that would exhaust the time, memory or stack.

Config files and the files of stored runs and models are checked here. They may come from someone
else, and a few lines of aliases can stand for billions of values.
"""

from typing import Any

import yaml

from ornc_bench.common.text import DEEPEST, is_nested_too_deeply

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
# With every alias written out, a text may hold the larger of these two numbers of values.
_MOST_VALUES = 20_000
_MOST_VALUES_PER_CHARACTER = 10


class TooComplex(yaml.YAMLError):
    """A YAML text is nested too deeply, or expands to too many values. The message says which."""


def check_yaml(content: str | bytes) -> None:
    """Raise `TooComplex` for deep nesting, or for aliases that expand to too many values.

    Ten lists, each of ten aliases to the one before, stand for about 10^10 values. So it counts the
    values as the parser goes by, each alias at its full size, and builds none. The brackets in a
    text with a ``${...}`` interpolation must not be nested too deeply either.
    """
    most = max(_MOST_VALUES, _MOST_VALUES_PER_CHARACTER * len(content))
    n_values, size_of, open_lists = 0, dict[str | None, int](), list[tuple[str | None, int]]()
    for event in yaml.parse(content, _LOADER):
        if isinstance(event, yaml.CollectionStartEvent):
            open_lists.append((event.anchor, n_values))
            size_of[event.anchor] = most + 1  # an alias within its own list never ends
        elif isinstance(event, yaml.CollectionEndEvent):
            anchor, before = open_lists.pop()
            size_of[anchor] = n_values - before
        n_values += size_of.get(event.anchor, 1) if isinstance(event, yaml.AliasEvent) else 1
        text = event.value if isinstance(event, yaml.ScalarEvent) else ""
        if len(open_lists) > DEEPEST or ("${" in text and is_nested_too_deeply(text)):
            raise TooComplex(f"it is nested more than {DEEPEST} levels deep.")
        if n_values > most:
            raise TooComplex(f"its aliases stand for more than {most} values.")


def load_yaml(content: str | bytes) -> Any:
    """Return the plain data in a YAML text, or raise `YAMLError` if it is bad or too complex."""
    check_yaml(content)
    return yaml.load(content, _LOADER)
