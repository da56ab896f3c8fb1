"""Say which of a table's cells cannot be read, each time with a count and a remedy."""

from collections.abc import Iterator, Mapping

import numpy as np

from ornc_bench.common.arrays import Array
from ornc_bench.common.errors import listed
from ornc_bench.tables.options import Problem, TableOptions, missing_answer, quoted
from ornc_bench.tables.sheet import Sheet
from ornc_bench.tables.values import Values

_WORDS_SHOWN = 8


def _words_problem(sheet: Sheet, values: Values, place: int, *, is_target: bool) -> Problem:
    words = values.column.take(values.words).cells().unique().to_pylist()
    text = (
        f"column {quoted(values.column.name)} holds {values.kind}s, but also "
        f"{listed(map(quoted, words), _WORDS_SHOWN)} ({sheet.where(values.words, 'cell')})."
    )
    remedies = ["Correct them"]
    if values.words.tolist() == [0]:
        remedies.append(
            f"take that row as a header with dataset.header_rows={sheet.n_header_rows + 1}"
        )
    if is_target:
        remedies.append("list all of the target's labels in dataset.order")
    else:
        remedies.append("read the column as text by naming it in dataset.categorical")
    if len(words) > _WORDS_SHOWN:
        answer = {} if is_target else {"categorical": [sheet.key_for(place)]}
        return Problem(f"{text} {', or '.join(remedies)}.", answer)
    text += f" {', or '.join(remedies)}, or count them as missing."
    return Problem(text, missing_answer(sheet.key_for(place), words, is_target=is_target))


def value_problems(
    sheet: Sheet, columns: Mapping[int, Values], target: int | None
) -> Iterator[Problem]:
    for place, each in columns.items():
        name = f"column {quoted(each.column.name)}"
        if each.problem:
            yield Problem(f"{name}: {each.problem}")
        if each.numbers is not None and len(rows := np.flatnonzero(np.isinf(each.numbers))):
            yield Problem(
                f"{name} is infinite in {sheet.where(rows)}. Correct that, or count it as missing.",
                missing_answer(sheet.key_for(place), ["inf", "-inf"], is_target=place == target),
            )
        if len(each.words):
            yield _words_problem(sheet, each, place, is_target=place == target)


def blank_target_problems(
    sheet: Sheet, name: str, blank: Array, options: TableOptions
) -> Iterator[Problem]:
    if len(blank) and not options.skip_missing_target:
        yield Problem(
            f"the target {quoted(name)} is blank or missing in {sheet.where(blank)}. "
            "Such rows can be left out.",
            {"skip_missing_target": True},
        )
