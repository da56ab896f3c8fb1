"""`--cfg job`: a cell's config as YAML, with the source of each value beside it."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import yaml

from ornc_bench.config.library import user_import_path
from ornc_bench.config.run import read_run
from ornc_bench.config.specs import Cell

_COMMENT_COLUMN = 48


def _spell_inline(value: Any) -> str:
    text = yaml.safe_dump([value], default_flow_style=True, allow_unicode=True, width=float("inf"))
    return text.strip()[1:-1]


def _annotate_lines(
    values: Mapping[str, Any], sources: Mapping[str, str], prefix: str
) -> Iterator[str]:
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
    """Write a cell's config as YAML. Outside the groups, only keys that were set are shown."""
    values = {
        key: value
        for key, value in cell.config.items()
        if cell.sources.get(key) != "default" or key == "seed"
    }
    return "\n".join(_annotate_lines(values, cell.sources, "")) + "\n"


def print_config(words: Sequence[str], config_dir: str | None) -> int:
    with user_import_path(config_dir):
        print("---\n".join(map(_annotate_cell, read_run(words, config_dir).cells)), end="")
    return 0
