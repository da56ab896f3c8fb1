"""Say what keeps a table from being used, each time with a count and the key to paste."""

from collections.abc import Iterator, Mapping

import numpy as np

from ornc_bench.arrays import Array
from ornc_bench.errors import listed
from ornc_bench.tables.advice import key_with_more, quoted
from ornc_bench.tables.options import TableOptions
from ornc_bench.tables.sheet import Sheet
from ornc_bench.tables.values import Values

_WORDS_SHOWN = 8


def _words_problem(
    sheet: Sheet, columns: Mapping[int, Values], options: TableOptions, target: int
) -> str:
    """One problem for all such columns, so that each key has to be pasted only once."""
    parts, words = [], dict[str, None]()
    for each in columns.values():
        found = each.column.take(each.words).cells().unique().to_pylist()
        words |= dict.fromkeys(found[: _WORDS_SHOWN + 1])
        parts.append(
            f"column {quoted(each.column.name)} holds {each.kind}s, but also "
            f"{listed(map(quoted, found), _WORDS_SHOWN)} ({sheet.where(each.words, 'cell')})"
        )
    remedies = ["Correct them"]
    if len(words) <= _WORDS_SHOWN:
        remedies.append(f"count them as missing with {key_with_more(options, 'missing', words)}")
    if features := [sheet.key_for(place) for place in columns if place != target]:
        key = key_with_more(options, "categorical", features)
        remedies.append(f"read them as text with {key}")
    if all(each.words.tolist() == [0] for each in columns.values()):
        remedies.append(
            f"take that row as a header with dataset.header_rows={sheet.n_header_rows + 1}"
        )
    if target in columns:
        remedies.append("list all of the target's labels in dataset.order")
    return f"{'; '.join(parts)}. {', or '.join(remedies)}"


def value_problems(
    sheet: Sheet, columns: Mapping[int, Values], options: TableOptions, target: int
) -> Iterator[str]:
    for each in columns.values():
        name = f"column {quoted(each.column.name)}"
        if each.problem:
            yield f"{name}: {each.problem}"
        if each.numbers is not None and len(rows := np.flatnonzero(np.isinf(each.numbers))):
            key = key_with_more(options, "missing", ["inf", "-inf"])
            yield f"{name} is infinite in {sheet.where(rows)}. Correct that, or set {key}"
    if with_words := {place: each for place, each in columns.items() if len(each.words)}:
        yield _words_problem(sheet, with_words, options, target)


def blank_target_problems(
    sheet: Sheet, name: str, blank: Array, options: TableOptions
) -> Iterator[str]:
    if len(blank) and not options.skip_missing_target:
        yield (
            f"the target {quoted(name)} is blank or missing in {sheet.where(blank)}. "
            "To leave such rows out, set dataset.skip_missing_target=true"
        )
