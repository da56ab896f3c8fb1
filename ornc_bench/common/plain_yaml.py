"""Read plain data from YAML, and refuse a text that would take without end to read."""

from typing import Any

import yaml

from ornc_bench.common.text import DEEPEST, is_nested_too_deeply

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_MOST_VALUES, _MOST_FOR_A_LETTER = 20_000, 10  # once every alias is written out


class TooComplex(yaml.YAMLError):
    """The message says which limit the text passes."""


def check_yaml(content: str | bytes) -> None:
    """Refuse deep nesting, and aliases that multiply, as ten lists of ten aliases each do.

    It counts the values as they go by, and builds none.
    """
    most = max(_MOST_VALUES, _MOST_FOR_A_LETTER * len(content))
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
    """Return the plain data in a text, which is checked first."""
    check_yaml(content)
    return yaml.load(content, _LOADER)
