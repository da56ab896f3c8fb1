"""Find the columns that can say nothing about a new row, such as indices, identifiers and repeats.

`training.py` calls `find_useless` after parsing and before the audit, and `names_the_groups` after
the audit. It leaves those columns out, and tells the user why.
"""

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

IDENTIFIER = "it is an identifier"  # a reason to leave a column out, as the user reads it
_SAMPLE_ROWS = 1000  # a quick first test on so many rows spares most columns the full one
_EXPECTED_TIES = 8  # a measurement that should have so many ties would hardly have none by chance


def _numbers_the_rows(numbers: Array) -> bool:
    """Say whether whole numbers are serial numbers: close together, and yet hardly ever equal.

    A measurement whose values lay so close together would often repeat. For example, 600 values
    with a median step of 2 between neighbours should have about 600 / (3 * 2) = 100 ties. If they
    have at most a twentieth of that, they number the rows. Fewer than `FEW_LEVELS` different
    values, or fewer than `_EXPECTED_TIES` expected ties, prove nothing.
    """
    if len(np.unique(numbers[:_SAMPLE_ROWS])) < 0.95 * len(numbers[:_SAMPLE_ROWS]):
        return False
    distinct = np.unique(numbers)
    if len(distinct) < FEW_LEVELS or np.abs(distinct).max() >= 2**53:
        return False
    steps = np.diff(distinct).astype(np.int64)
    # Uniform values with a median step of s, in their own unit, have about n / 3s ties.
    expected = len(numbers) / 3 / (np.median(steps) / np.gcd.reduce(steps))
    return bool(expected >= _EXPECTED_TIES and len(numbers) - len(distinct) <= expected / 20)


def _tells_rows_apart(n_distinct: int, n_rows: int) -> bool:
    """Say whether a column has so many different values that it identifies rows.

    That takes one value for each row, or at least 10 values and one for every 10 rows. The ids of a
    few shops have fewer, and can serve as levels.
    """
    return n_distinct == n_rows or n_distinct >= max(10, n_rows / 10)


def _why_numbers_are_useless(reading: Reading, place: int, numbers: Array) -> str | None:
    """Return the reason why a column of numbers is a row index or an identifier, or else None.

    `numbers` are its values in the rows to judge by. Only whole numbers are suspected. The signs
    are a first column that counts up from 0 or 1, a heading such as "index" or "id" over values
    that differ enough, and values that look like serial numbers.
    """
    sheet, known = reading.sheet, numbers[~np.isnan(numbers)]
    if (known[:_SAMPLE_ROWS] % 1).any() or (known % 1).any():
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
    """Return the reason why a category is an identifier or nearly unique to each row, or None.

    `codes` are the rows' level numbers, with NaN for a gap. If the user has listed the column in
    `dataset.categorical` (`is_declared`), its heading does not count against it.
    """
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
    """Return the reason to leave out the feature at this place, or None to keep it.

    `rows` are all those with a target, and show whether it is empty or constant. `distinct_rows`
    are the judged rows without their copies, and show whether it is an identifier. A column in
    `dataset.as_is` is left out only if it is empty.
    """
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
    names_images = all(text.lower().endswith(IMAGE_ENDINGS) for text in values.texts[:_SAMPLE_ROWS])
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
    """Find the columns that equal an earlier one in these rows. Return the reasons, by place.

    A category of three or more levels also repeats one that has other names for the same levels. Of
    a column of codes and a column of their names, the names are kept.
    """

    def pattern(values: Values, of_rows: Array) -> bytes:
        """Return bytes that are equal for two columns if one repeats the other in these rows."""
        cells = values.numbers[of_rows]
        is_relabelled = values.column.kind == "category" and len(values.texts) > 2
        return pattern_of(cells) if is_relabelled else cells.tobytes()

    found, earlier = {}, dict[tuple[bool, bytes], list[Values]]()
    for place in sorted(places, key=lambda each: reading.guesses[each].is_code):
        values = reading.values[place]
        sample = pattern(values, rows[:: 1 + len(rows) // _SAMPLE_ROWS])
        alike = earlier.setdefault((values.is_measured, sample), [])
        same = next((e for e in alike if pattern(e, rows) == pattern(values, rows)), None)
        if same is None:
            alike.append(values)
        else:
            verb = "repeats" if reading.guesses[place].named_by is None else "is a code for"
            found[place] = f"it {verb} '{same.name}'"
    return found


def find_useless(reading: Reading, judged: Array) -> dict[int, str]:
    """Return the reason to leave out each useless feature, by its place in the sheet.

    A feature is useless if it is empty or constant, is a row index or an identifier, holds the
    paths of images that no key names, or repeats another. Indices and identifiers are recognised
    from the `judged` rows alone, and the rest from all the rows that have a target.
    """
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
    """Say whether a category only renames the groups, as a patient's name renames their id.

    `groups` has an entry for each of the `rows`. Each group must have just one level, and there
    must be at least 10 levels, and at least 9 for every 10 groups.
    """
    if values.column.kind != "category" or len(values.texts) < 10:
        return False
    codes = values.numbers[rows]
    codes, groups = codes[~np.isnan(codes)], groups[~np.isnan(codes)]
    n_groups, n_levels = len(np.unique(groups)), len(np.unique(codes))
    n_pairs = len(np.unique(equal_rows([codes, groups], len(codes))))
    return n_levels >= max(10, 0.9 * n_groups) and n_pairs == n_groups
