"""Leave out the columns that can say nothing about a new row: indices, identifiers and repeats."""

from collections.abc import Sequence

import numpy as np
import pandas as pd

from ornc_bench.common.arrays import Array
from ornc_bench.common.groups import equal_rows
from ornc_bench.tables import headings
from ornc_bench.tables.formats.image_folders import IMAGE_ENDINGS
from ornc_bench.tables.guessing import FEW_LEVELS, pattern_of
from ornc_bench.tables.problems import key_to_paste
from ornc_bench.tables.reading import Reading
from ornc_bench.tables.sheet import numbered_name
from ornc_bench.tables.values import Values

IDENTIFIER = "it is an identifier"
_SAMPLE = 1000  # rows. Columns that differ on so many need no full comparison
_EXPECTED_TIES = 8  # a measurement would hardly escape so many


def _numbers_the_rows(numbers: Array) -> bool:
    """Say whether whole numbers lie so close together that a measurement would often repeat."""
    if len(np.unique(numbers[:_SAMPLE])) < 0.95 * len(numbers[:_SAMPLE]):
        return False
    distinct = np.unique(numbers)
    if len(distinct) < FEW_LEVELS or np.abs(distinct).max() >= 2**53:
        return False
    steps = np.diff(distinct).astype(np.int64)
    # Uniform values with a median step of s, in their own unit, have about n / 3s ties.
    expected = len(numbers) / 3 / (np.median(steps) / np.gcd.reduce(steps))
    return bool(expected >= _EXPECTED_TIES and len(numbers) - len(distinct) <= expected / 20)


def _tells_rows_apart(n_distinct: int, n_rows: int) -> bool:
    """Say whether there are too many values for levels, such as the ids of a few shops are."""
    return n_distinct == n_rows or n_distinct >= max(10, n_rows / 10)


def _why_numbers_are_useless(reading: Reading, place: int, numbers: Array) -> str | None:
    sheet, known = reading.sheet, numbers[~np.isnan(numbers)]
    if (known[:_SAMPLE] % 1).any() or (known % 1).any():
        return None
    name, is_first = sheet.columns[place].name, sheet.spacers.issuperset(range(place))
    if is_first and numbers[0] in (0, 1) and (np.diff(numbers) == 1).all():
        return "it is a row index"
    if sheet.n_header_rows:
        n_distinct = len(pd.unique(known))
        is_index = is_first if name == numbered_name(place) else headings.names_an_index(name)
        if is_index and n_distinct == len(numbers):
            return "it is a row index"
        if headings.names_an_identifier(name) and _tells_rows_apart(n_distinct, len(known)):
            return IDENTIFIER
        if headings.may_name_an_identifier(name) and n_distinct == len(known) >= FEW_LEVELS:
            return IDENTIFIER
    is_number = reading.values[place].column.kind == "number"
    if is_number and len(reading.roles.features) > 1 and _numbers_the_rows(known):
        return "it numbers the rows. If it is a quantity, name it in dataset.as_is"
    return None


def _why_levels_are_useless(name: str, codes: Array, *, is_declared: bool) -> str | None:
    known = codes[~np.isnan(codes)]
    n_distinct, advice = len(pd.unique(known)), "If it is free text, name it in dataset.text"
    if n_distinct == len(known) > len(codes) / 2:
        return f"its text is unique to each row. {advice}"
    is_named = not is_declared and headings.names_an_identifier(name)
    if is_named and _tells_rows_apart(n_distinct, len(known)):
        return IDENTIFIER
    if n_distinct > max(FEW_LEVELS, 0.9 * len(known)):
        return f"its text is nearly unique to each row. {advice}"
    return None


def _why_useless(reading: Reading, place: int, rows: Array, distinct_rows: Array) -> str | None:
    values, roles = reading.values[place], reading.roles
    cells = values.numbers[rows]
    if np.isnan(cells).all():
        is_empty = np.isnan(values.numbers).all()
        return "it is empty" if is_empty else "its values are all in the rows with no target"
    if place in roles.as_is:
        return None
    if np.fmin.reduce(cells) == np.fmax.reduce(cells):
        return "it is constant"
    # Such paths must not count as words or levels, since a folder's name often tells the class.
    is_named = place in (roles.image, *roles.text, *roles.categorical)
    names_images = all(text.lower().endswith(IMAGE_ENDINGS) for text in values.texts[:_SAMPLE])
    if values.texts and names_images and not is_named:
        words = key_to_paste("image", reading.sheet.key_for(place))
        return f"it names image files. With {words} the methods learn from the images"
    if values.is_measured:
        return _why_numbers_are_useless(reading, place, values.numbers[distinct_rows])
    if values.column.kind != "category":
        return None
    codes = values.numbers[distinct_rows]
    return _why_levels_are_useless(values.name, codes, is_declared=place in roles.categorical)


def _find_repeats(reading: Reading, places: Sequence[int], rows: Array) -> dict[int, str]:
    """Find the columns that equal an earlier one. A category may do so under other names."""

    def pattern(values: Values, of_rows: Array) -> bytes:
        cells = values.numbers[of_rows]
        is_relabelled = values.column.kind == "category" and len(values.texts) > 2
        return pattern_of(cells) if is_relabelled else cells.tobytes()

    found, earlier = {}, dict[tuple[bool, bytes], list[Values]]()
    for place in sorted(places, key=lambda each: reading.guesses[each].is_code):
        values = reading.values[place]
        sample = pattern(values, rows[:: 1 + len(rows) // _SAMPLE])
        alike = earlier.setdefault((values.is_measured, sample), [])
        same = next((e for e in alike if pattern(e, rows) == pattern(values, rows)), None)
        if same is None:
            alike.append(values)
        else:
            verb = "repeats" if reading.guesses[place].named_by is None else "is a code for"
            found[place] = f"it {verb} '{same.name}'"
    return found


def find_useless(reading: Reading, judged: Array) -> dict[int, str]:
    """Give the reason for each feature that is of no use, by the `judged` rows."""
    rows, features = np.flatnonzero(reading.y >= 0), sorted(reading.roles.features)
    # An export that was appended to itself must not hide its identifiers.
    columns = [reading.y, *(each.numbers for each in reading.values.values())]
    patterns = equal_rows((each[judged] for each in columns), len(judged))
    distinct = judged[np.sort(np.unique(patterns, return_index=True)[1])]
    distinct = distinct if len(distinct) >= FEW_LEVELS else judged
    found = {p: why for p in features if (why := _why_useless(reading, p, rows, distinct))}
    left = [p for p in features if p not in found and p not in reading.roles.as_is]
    comparable = [p for p in left if reading.values[p].column.kind not in ("text", "image")]
    return found | _find_repeats(reading, comparable, rows)


def names_the_groups(values: Values, rows: Array, groups: Array) -> bool:
    """Say whether a category is another name for the groups of these rows, as a patient's is."""
    if values.column.kind != "category" or len(values.texts) < 10:
        return False
    codes = values.numbers[rows]
    codes, groups = codes[~np.isnan(codes)], groups[~np.isnan(codes)]
    n_groups, n_levels = len(np.unique(groups)), len(np.unique(codes))
    n_pairs = len(np.unique(equal_rows([codes, groups], len(codes))))
    return n_levels >= max(10, 0.9 * n_groups) and n_pairs == n_groups
