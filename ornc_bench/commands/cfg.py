"""`--cfg job`: print each cell's config as YAML, with the source of each value beside it.

The words are read as for a run, but no data is loaded and nothing is fitted.
"""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import yaml

from ornc_bench.config.library import user_import_path
from ornc_bench.config.run import read_run
from ornc_bench.config.specs import Cell

_COMMENT_COLUMN = 48


def _spell_inline(value: Any) -> str:
    """Spell a value as YAML on one line."""
    text = yaml.safe_dump([value], default_flow_style=True, allow_unicode=True, width=float("inf"))
    return text.strip()[1:-1]


def _annotate_lines(
    values: Mapping[str, Any], sources: Mapping[str, str], prefix: str
) -> Iterator[str]:
    """Yield the YAML lines of nested values, each with its source as a comment.

    `sources` goes by dotted key. `prefix` is the dotted path to these values, such as "method.".
    """
    indent = "  " * prefix.count(".")
    for key, value in values.items():
        if isinstance(value, dict) and value:
            yield f"{indent}{_spell_inline(key)}:"
            yield from _annotate_lines(value, sources, f"{prefix}{key}.")
        else:
            line = f"{indent}{_spell_inline(key)}: {_spell_inline(value)}"
            source = sources.get(f"{prefix}{key}")
            yield f"{line:<{_COMMENT_COLUMN}}  # {source}" if source else line


def _annotate_cell(cell: Cell) -> str:
    """Return a cell's config as YAML with its sources.

    Outside the groups, only the seed and the keys that were set are shown.
    """
    values = {
        key: value
        for key, value in cell.config.items()
        if cell.sources.get(key) != "default" or key == "seed"
    }
    return "\n".join(_annotate_lines(values, cell.sources, "")) + "\n"


def print_config(words: Sequence[str], config_dir: str | None) -> int:
    """Print one YAML document for each cell of the run that the words describe. Return 0."""
    with user_import_path(config_dir):
        print("---\n".join(map(_annotate_cell, read_run(words, config_dir).cells)), end="")
    return 0
