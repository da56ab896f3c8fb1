"""Ask about what would spoil a result, where only the user can know."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from ornc_bench.common.arrays import Array
from ornc_bench.common.copies import equal_rows, is_frequency_table, numbered, patterns_recur
from ornc_bench.common.errors import counted, listed
from ornc_bench.tables.audit.missing_codes import missing_codes
from ornc_bench.tables.options import Problem, missing_answer, quoted
from ornc_bench.tables.sheet import Sheet
from ornc_bench.tables.usefulness import COUNT_NAME
from ornc_bench.tables.values import Values

_FEWEST_ROWS = 20  # below which anything can look like a pattern
_SAMPLE = 2000
_MOST_COMBINATIONS, _MOST_FACTORS = 100_000, 30  # of a table of frequencies
_UNLIKELY = 1e-3


def _errors_by_level(levels: Array, answers: Array) -> int:
    """Count the rows whose answer is not the commonest of their level. Both are numbered."""
    size = answers.max() + 1
    pairs, counts = np.unique(levels * size + answers, return_counts=True)
    commonest = np.zeros(levels.max() + 1, dtype=int)
    np.maximum.at(commonest, pairs // size, counts)
    return int(len(answers) - commonest.sum())


def _restates(values: Array, y: Array, *, has_order: bool) -> bool:
    """Say whether the column nearly always tells the class, or only merges classes."""
    levels, n_rows, n_classes = numbered(values), len(y), len(np.unique(y))
    n_levels, constant_errors = levels.max() + 1, n_rows - np.bincount(y).max()
    # One strong measurement can part two or three classes almost perfectly, but hardly more.
    allowed = (0.05 if n_classes > 3 else 0.02) * constant_errors
    if n_levels > n_rows / 5:
        changes = np.count_nonzero(np.diff(y[np.argsort(levels, kind="stable")]))
        further = changes - (n_classes - 1)  # few rows may have only one or two by luck
        return has_order and bool(further + 2 * np.sqrt(further) <= 2 * allowed)
    if n_classes > 2 and n_levels <= 2 * n_classes:
        allowed = 0.2 * constant_errors  # as when some labels were corrected in one column only
    if _errors_by_level(levels, y) <= allowed:
        return True
    n_uncommon = n_rows - np.bincount(levels).max()
    return bool(n_levels < n_classes and _errors_by_level(y, levels) + 1 <= 0.04 * n_uncommon)


def _is_count(values: Values, rows: Array, others: Sequence[Array], y: Array) -> bool:
    """Say whether the other columns are those of a cross-table, which this one fills."""
    if values.kind != "number" or not (values.codes[rows] >= 0).all():
        return False
    if (values.codes[rows] % 1).any() or not others:
        return False
    patterns = equal_rows(others, len(y))
    if values.column.name.casefold() == "freq":
        return patterns_recur(patterns)
    if not is_frequency_table(patterns, y):
        return False
    varies_widely = values.codes[rows].std() > 0.25 * values.codes[rows].mean()
    # By chance, two rows with equal features would now and then have the same class too.
    sizes, agreement = np.bincount(patterns), ((np.bincount(y) / len(y)) ** 2).sum()
    by_chance = (1 - agreement) ** (sizes @ (sizes - 1) / 2)
    return bool(
        (varies_widely and by_chance < _UNLIKELY) or COUNT_NAME.fullmatch(values.column.name)
    )


def ask_about_count(sheet: Sheet, place: int) -> Problem:
    key, name = sheet.key_for(place), quoted(sheet.columns[place].name)
    text = f"{name} looks like the number of times that each row occurs."
    return Problem(text, {"weight": key}, key)


@dataclass(frozen=True)
class Questioner:
    """`features` are by their place in the sheet. `y` has the classes of the `rows` to judge."""

    sheet: Sheet
    features: Mapping[int, Values]
    rows: Array
    y: Array
    as_is: set[int]

    @property
    def _doubted(self) -> dict[int, Values]:
        features = self.features.items()
        return {p: each for p, each in features if p not in self.as_is and each.kind != "image"}

    def about_codes(self, target: Mapping[int, Values]) -> Iterator[Problem]:
        """`target` is empty if the user has listed its labels."""
        for place, values in (self._doubted | dict(target)).items():
            if place in self.as_is:
                continue
            if codes := missing_codes(values, self.rows, is_target=place in target):
                key = self.sheet.key_for(place)
                yield Problem(
                    f"{quoted(values.column.name)} holds {listed(map(quoted, codes))} in "
                    f"{counted(sum(codes.values()), 'row')}, which looks like a code for a "
                    "missing value.",
                    missing_answer(key, codes, is_target=place in target),
                    key,
                )

    def about_counts(self) -> Iterator[Problem]:
        if len(self.rows) > _MOST_COMBINATIONS or len(self.features) > _MOST_FACTORS:
            return
        columns = {place: each.codes[self.rows] for place, each in self.features.items()}
        for place, values in reversed(self._doubted.items()):
            others = [column for other, column in columns.items() if other != place]
            if _is_count(values, self.rows, others, self.y):
                yield ask_about_count(self.sheet, place)
                return

    def about_leaks(self) -> Iterator[Problem]:
        if len(self.rows) < _FEWEST_ROWS or len(self.features) < 2:
            return
        # In a fixed shuffle, so that a file that is sorted by class does not pass for a leak.
        sample = np.random.default_rng(0).permutation(len(self.rows))[:_SAMPLE]
        rows, y = self.rows[sample], self.y[sample]
        counts = np.bincount(y)
        if counts.max() > len(y) - _FEWEST_ROWS / 2 or np.count_nonzero(counts) > len(y) / 4:
            return
        for place, values in self._doubted.items():
            if _restates(values.codes[rows], y, has_order=values.numbers is not None):
                key = self.sheet.key_for(place)
                yield Problem(
                    f"{quoted(values.column.name)} alone gives the target away, so a new row "
                    "would hardly have it.",
                    {"drop": [key]},
                    key,
                )
