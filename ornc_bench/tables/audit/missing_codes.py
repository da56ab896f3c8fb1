"""Find the values that stand for "no answer", such as -999, 8 on a scale of 1 to 5, or "dk".

`tables/training.py` and `tables/variables.py` call `ask_about_codes`, whose questions propose
`dataset.missing`. A number is suspected if it is written like a code and also lies apart from the
column's other values, or if its value label says so. No value is changed here.
"""

import re
from collections.abc import Iterator, Mapping

import numpy as np

from ornc_bench.common.arrays import Array
from ornc_bench.common.errors import counted, listed, quoted
from ornc_bench.tables.problems import Problem, keys_to_paste_for, missing_answer
from ornc_bench.tables.reading import Reading
from ornc_bench.tables.values import Values

# Numbers that are written like codes, such as -1, 8, 77, 98, 99.9 and -999.
_CODE = re.compile(r"-[1-9]|[789]|-?(9+[6789](\.9+)?|9\.9+|66+|77+|88+)")
# Those among them that are suspected on weaker evidence: -1 to -9, and runs of nines.
_NINES = re.compile(r"-[1-9]|-?9{2,}(\.9+)?")
# Labels that mean "no answer", in several languages.
_NO_ANSWER = re.compile(
    r"(do ?n.?t|do not) know\b.*|can.?t (choose|say)|refus(ed|al)\b.*|declined? to .*|missing\b.*"
    r"|no (opinion|answer|response)|prefer not.*|unknown|not (applicable|asked|answered|stated)"
    r"|inapplicable|iap|dk|n/?a|dk/\w+|wei(ß|ss) nicht|keine angabe|verweigert|ne sai[st] pas|nsp"
    r"|no sabe\b.*|no contesta|ns/nc|não sabe|non so|weet niet|vet (ej|inte|ikke)",
    re.IGNORECASE,
)
_LONGEST_SCALE = 11  # the most steps of a rating scale, as from 0 to 10
_FEWEST_CODES = 2  # with fewer rows that hold a code, more evidence is needed
_FEWEST_NEIGHBOURS = 5  # rows near the end of the other values, to show that they end abruptly
_MOST_CODED = 0.4  # the most rows with a code of one digit, for each other row


def _looks_like_code(number: float) -> bool:
    """Say whether the number is one that is often used for "missing", such as -1, 9 or 999."""
    return bool(_CODE.fullmatch(f"{number:.15g}"))


def _is_scale(values: Array) -> bool:
    """Say whether sorted distinct values form a rating scale: up to 11 steps of 1, from 0 or 1."""
    steps = np.arange(values[0], values[0] + len(values))
    return values[0] in (0, 1) and len(values) <= _LONGEST_SCALE and bool((values == steps).all())


def _lie_beyond_a_scale(gap: float, n_coded: int, counts: Array) -> bool:
    """Say whether values above a scale are codes, as 8 is above 1 to 5, and not a count's tail.

    `gap` is the distance from the top of the scale to the first of them, and `n_coded` the number
    of their rows. `counts` has the number of rows at each step of the scale.

    A count, such as that of children, has most rows at its lowest steps and few at its top. A scale
    lacks one of those signs, and must lack both if the gap is only 2 or there is only one coded
    row. A gap below 2, or too many coded rows, means no codes.
    """
    thins_out = 2 * counts[: 1 + len(counts) // 4].sum() > counts.sum()
    if n_coded > _MOST_CODED * counts.sum():
        return False
    ends_at_once = bool(counts[-1] >= max(_FEWEST_NEIGHBOURS, 0.03 * counts.sum()))
    if gap < 3 or n_coded < _FEWEST_CODES:
        return gap >= 2 and not thins_out and ends_at_once and counts[-1] >= 2 * _FEWEST_NEIGHBOURS
    return not thins_out or ends_at_once


def _stand_apart(codes: Array, n_coded: int, values: Array, counts: Array) -> bool:
    """Say whether `codes` lie too far from a column's other `values` to be real values.

    Both are sorted and distinct, and the codes all lie on one side. `n_coded` is the number of rows
    with a code, and `counts` the number with each of the values. The first rule that applies
    decides:

    1. Large codes stand apart if they are further from the values than those are wide, as 999 is
       from ages of 18 to 90.
    2. Below a rating scale they must be 2 or more away. Above one, `_lie_beyond_a_scale` decides.
    3. Otherwise they must be in at least two rows, and one must match `_NINES`. Below values that
       are few or negative, they count only if they are further away than the values are wide, and
       no value is negative. Elsewhere the values must end abruptly before them, or a low code must
       be far commoner than a usual value.
    """
    is_below = codes[0] < values[0]
    gap = values[0] - codes[-1] if is_below else codes[0] - values[-1]
    is_far = gap > values[-1] - values[0]
    if is_far and np.abs(codes).max() > max(9.5, 1.5 * np.abs(values).max()):
        return True
    if _is_scale(values):  # -1 beside a scale from 0 is one more step
        return bool(gap >= 2) if is_below else _lie_beyond_a_scale(gap, n_coded, counts)
    if n_coded < _FEWEST_CODES or not any(_NINES.fullmatch(f"{code:.15g}") for code in codes):
        return False
    if is_below and (values[0] < 0 or len(values) <= _LONGEST_SCALE):
        return bool(is_far and values[0] >= 0)
    # The values are dense up to their end, and then there is nothing until a spike at the code.
    near = values <= values[0] + gap if is_below else values >= values[-1] - gap
    has_empty_stretch = near.sum() > 3 and counts[near].sum() >= _FEWEST_NEIGHBOURS
    if is_below:
        return bool(has_empty_stretch or n_coded > max(4 * np.median(counts), counts[0]))
    if not (has_empty_stretch and gap >= 5 and gap * counts[near].sum() >= 60):
        return False
    # Where the values have thinned out, as ages above 90 do, a few more are only their tail.
    return bool(n_coded > counts[near].max() or counts[near].mean() > 0.1 * counts.mean())


def _outlying_codes(numbers: Array) -> list[float]:
    """Return the column's lowest and highest values that seem to be codes, in ascending order.

    They must look like codes and stand apart from the rest. Low codes are negative, and high ones
    positive. Ratings from 1 to 5 with a few of 8 and 9 give [8, 9]. A short scale that is symmetric
    about zero, such as -3 to 3, gives none.
    """
    if not (_looks_like_code(np.fmin.reduce(numbers)) or _looks_like_code(np.fmax.reduce(numbers))):
        return []
    values, counts = np.unique(numbers[np.isfinite(numbers)], return_counts=True)
    if values[0] == -values[-1] and len(values) <= _LONGEST_SCALE:
        return []  # a scale about its middle
    n_low = next(
        (n for n, v in enumerate(values) if v >= 0 or not _looks_like_code(v)), len(values)
    )
    n_high = next((n for n, v in enumerate(values[::-1]) if v <= 0 or not _looks_like_code(v)), 0)
    size, found = len(values), list[float]()
    # A scale to 7 ends in what could be a code, so ever fewer of the outermost are tried.
    for end in range(size - n_high, size):
        rest = slice(n_low, end)
        if end - n_low > 1 and _stand_apart(
            values[end:], counts[end:].sum(), values[rest], counts[rest]
        ):
            found, size = values[end:].tolist(), end
            break
    for start in range(n_low, 0, -1):
        rest = slice(start, size)
        if size - start > 1 and _stand_apart(
            values[:start], counts[:start].sum(), values[rest], counts[rest]
        ):
            return [*values[:start].tolist(), *found]
    return found


def _count_codes(values: Values, rows: Array, *, is_target: bool) -> dict[str, int]:
    """Return each likely code in these rows of a column, as text, with its number of rows.

    In a column of numbers, those are the outlying codes and the numbers whose value label means "no
    answer". Levels are examined only in the target, since a feature's level may be any word. There
    a level counts if it means "no answer", or if it is the label of an outlying code.
    """
    labels = values.raw.value_labels
    if values.column.kind == "number":
        numbers = values.numbers[rows]
        named = (code for code, label in labels.items() if _NO_ANSWER.fullmatch(label))
        counts = {code: np.sum(numbers == code) for code in {*_outlying_codes(numbers), *named}}
        return {f"{code:.15g}": int(counts[code]) for code in sorted(counts) if counts[code]}
    if not is_target or values.is_measured:
        return {}
    texts, places = values.distinct
    code_of = {label: code for code, label in labels.items()}
    codes = np.array([*(code_of.get(text, np.nan) for text in texts), np.nan])
    outlying = _outlying_codes(codes[places[rows]])
    sizes = np.bincount(places[rows] + 1, minlength=len(codes))[1:]
    return {
        text: int(size)
        for text, code, size in zip(texts, codes, sizes, strict=False)
        if size and (code in outlying or _NO_ANSWER.fullmatch(text))
    }


def _may_be_a_class(codes: Mapping[str, int], values: Values, rows: Array) -> bool:
    """Say whether a target's code may be an outcome, as -1 for death is beside 0 to 21 good days.

    That is so if it lies within 2 of another value, or if the codes are in over 15% of the rows,
    too many for mere gaps. It is never so for a target of words, or one with value labels. `codes`
    is what `_count_codes` returned.
    """
    if not values.is_measured or values.raw.value_labels:
        return False
    numbers, listed_codes = values.numbers[rows], np.array(list(codes), dtype=float)
    others = np.unique(numbers[~np.isin(numbers, listed_codes)])
    is_adjacent = np.abs(others[:, None] - listed_codes).min(initial=np.inf) <= 2
    return bool(is_adjacent or sum(codes.values()) > 0.15 * len(rows))


def ask_about_codes(
    reading: Reading, features: Mapping[int, Values], rows: Array
) -> Iterator[Problem]:
    """Yield a question for each column that seems to hold codes for "missing" in these rows.

    The `features` are examined, and so is the target unless `dataset.order` lists its labels.
    Columns that are `as_is` are passed over. A question proposes `dataset.missing`. If a target's
    code may be a class, it spells out both answers and proposes neither.
    """
    target, options = reading.roles.target, reading.options
    columns = dict(features) | (
        {} if options.order or target is None else {target: reading.values[target]}
    )
    for place, values in columns.items():
        if place in reading.roles.as_is or not (
            codes := _count_codes(values, rows, is_target=place == target)
        ):
            continue
        key = reading.sheet.key_for(place)
        answer = missing_answer(key, codes, is_target=place == target)
        where = counted(sum(codes.values()), "row")
        found = f"{quoted(values.name)} holds {listed(map(quoted, codes))} in {where}"
        if place == target and _may_be_a_class(codes, values, rows):
            yield Problem(
                f"{found}, which may be a class or a code for a missing value.\n"
                f"  If it is a class, add: {keys_to_paste_for(options, as_is=[key])}\n"
                f"  If those rows have no answer, add: {keys_to_paste_for(options, **answer)}"
            )
        else:
            yield Problem(f"{found}, which looks like a code for a missing value.", answer, key)
