"""Find the values that stand for "no answer", such as -999, 8 on a scale of 1 to 5, or "dk"."""

import re
from collections.abc import Iterator, Mapping

import numpy as np

from ornc_bench.common.arrays import Array
from ornc_bench.common.errors import counted, listed, quoted
from ornc_bench.tables.problems import Problem, missing_answer, words_for
from ornc_bench.tables.reading import Reading
from ornc_bench.tables.values import Values

_CODE = re.compile(r"-[1-9]|[789]|-?(9+[6789](\.9+)?|9\.9+|66+|77+|88+)")
_NINES = re.compile(r"-[1-9]|-?9{2,}(\.9+)?")
_NO_ANSWER = re.compile(
    r"(do ?n.?t|do not) know\b.*|can.?t (choose|say)|refus(ed|al)\b.*|declined? to .*|missing\b.*"
    r"|no (opinion|answer|response)|prefer not.*|unknown|not (applicable|asked|answered|stated)"
    r"|inapplicable|iap|dk|n/?a|dk/\w+|wei(ß|ss) nicht|keine angabe|verweigert|ne sai[st] pas|nsp"
    r"|no sabe\b.*|no contesta|ns/nc|não sabe|non so|weet niet|vet (ej|inte|ikke)",
    re.IGNORECASE,
)
_LONGEST_SCALE = 11
_FEWEST_CODES, _FEWEST_NEIGHBOURS = 2, 5  # rows
_MOST_CODED = 0.4  # rows with a code of one digit, for each other row


def _is_code(number: float) -> bool:
    return bool(_CODE.fullmatch(f"{number:.15g}"))


def _is_scale(values: Array) -> bool:
    steps = np.arange(values[0], values[0] + len(values))
    return values[0] in (0, 1) and len(values) <= _LONGEST_SCALE and bool((values == steps).all())


def _lie_beyond_a_scale(gap: float, n_coded: int, counts: Array) -> bool:
    """Tell 8 on a scale to 5 from the tail of a count, such as that of children."""
    thins_out = 2 * counts[: 1 + len(counts) // 4].sum() > counts.sum()
    if n_coded > _MOST_CODED * counts.sum():
        return False
    ends_at_once = bool(counts[-1] >= max(_FEWEST_NEIGHBOURS, 0.03 * counts.sum()))
    if gap < 3 or n_coded < _FEWEST_CODES:
        return gap >= 2 and not thins_out and ends_at_once and counts[-1] >= 2 * _FEWEST_NEIGHBOURS
    return not thins_out or ends_at_once


def _stand_apart(codes: Array, n_coded: int, values: Array, counts: Array) -> bool:
    """Say whether the codes, which all lie on one side of the other values, are too far out."""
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
    if not (_is_code(np.fmin.reduce(numbers)) or _is_code(np.fmax.reduce(numbers))):
        return []
    values, counts = np.unique(numbers[np.isfinite(numbers)], return_counts=True)
    if values[0] == -values[-1] and len(values) <= _LONGEST_SCALE:
        return []  # a scale about its middle
    n_low = next((n for n, v in enumerate(values) if v >= 0 or not _is_code(v)), len(values))
    n_high = next((n for n, v in enumerate(values[::-1]) if v <= 0 or not _is_code(v)), 0)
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
    """Return each likely code in these rows with its count. A feature's level may be any word."""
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

    That is so if it lies next to the other values, or if too many rows have it for mere gaps.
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
    """Ask about likely codes in the features, and in the target unless its labels are listed."""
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
                f"  If it is a class, add: {words_for(options, as_is=[key])}\n"
                f"  If those rows have no answer, add: {words_for(options, **answer)}"
            )
        else:
            yield Problem(f"{found}, which looks like a code for a missing value.", answer, key)
