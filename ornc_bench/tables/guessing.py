"""Guess each column's kind, unit and levels from a training table. Nothing else guesses them.

A `Reading` calls `Guesser.guess` once the columns have their roles. The guesses become the
`Schema`, and only `Schema.parse` turns the cells into values.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field, replace

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from ornc_bench.common.arrays import Array
from ornc_bench.common.errors import listed, quoted
from ornc_bench.common.text import UNSPACED, tidied
from ornc_bench.tables import headings
from ornc_bench.tables.cells.dates import is_date, months_as_days, read_dates
from ornc_bench.tables.cells.levels import group_spellings, label_codes
from ornc_bench.tables.cells.missing import MissingValues, is_gap_among_numbers, missing_values
from ornc_bench.tables.cells.numbers import amounts_of
from ornc_bench.tables.cells.scales import rising_order, scale_of
from ornc_bench.tables.columns import UNTICKED, Column, Kind
from ornc_bench.tables.options import TableOptions
from ornc_bench.tables.parsing import written_words
from ornc_bench.tables.roles import Roles
from ornc_bench.tables.sheet import Distinct, RawColumn, Sheet, text_array

SENTENCE = 5  # texts of so many words, on average, are sentences
_PHRASE = 2.5  # texts of so many words, on average, are phrases. A person's name has fewer
FEW_LEVELS = 20  # up to so many different values are taken for answers from a list
_SAMPLE_SIZE = 1000  # the rows or texts that a quick test looks at, in place of a whole column
_AS_CODES = "so it is a category. If it is a quantity, name it in dataset.as_is."


def count_words(texts: list[str]) -> Array:
    """Count the words in each text. A word needs a letter, so a bare number is none.

    In a script with no spaces, such as Chinese, two characters count as a word.
    """
    cells = text_array(texts)
    spaced = pc.count_substring_regex(cells, rf"[^\PL{UNSPACED}][^\s{UNSPACED}]*")
    unspaced = pc.count_substring_regex(cells, f"[{UNSPACED}]")
    return np.asarray(spaced.to_numpy() + unspaced.to_numpy() / 2)


def _are_whole(numbers: Array) -> bool:
    """Say whether none of the numbers has a fraction. NaN is ignored."""
    return not (np.floor(numbers) < numbers).any()


def pattern_of(numbers: Array) -> bytes:
    """Return bytes that are equal for two columns if one only relabels the other's values.

    So [7, 7, 3] and [1, 1, 2] have the same pattern, and [1, 2, 2] has another.
    """
    return bytes(pd.factorize(numbers)[0].tobytes())


def _are_dates(texts: list[str], n_rows: int) -> bool:
    """Say whether most of a column's distinct texts, from `n_rows` rows, are valid dates.

    Two things that look like dates do not count: seasons such as 2012-13, and versions such as
    4.1.12 that recur in many rows.
    """
    if 2 * sum(map(is_date, texts)) <= len(texts):
        return False
    has_season = any(re.fullmatch(r"\d{4}[-/](00|1[3-9]|[2-9]\d)", text) for text in texts)
    are_versions = all(re.fullmatch(r"\d\.\d{1,2}\.\d{1,2}", text) for text in texts)
    if has_season or (are_versions and 2 * len(texts) < n_rows):
        return False
    return bool(np.isnan(read_dates(texts[:50], None).days).mean() <= 0.5)


def _is_free_text(name: str, found: Distinct, sizes: Array) -> bool:
    """Say whether a column of words is free text, and not a category.

    `name` is its heading, and `sizes` counts the rows of each text in `found`. If most rows differ,
    sentences are free text, and so are five or more phrases unless the heading announces names or
    identifiers. Otherwise it takes sentences of which the typical one is rare.
    """
    if not len(present := np.flatnonzero(sizes)):
        return False
    texts = [found.texts[n] for n in present[:: 1 + len(present) // _SAMPLE_SIZE]]
    if all(text.isascii() and " " not in text for text in texts):  # counting takes milliseconds
        return False
    n_words = count_words(texts).mean()
    if 2 * len(present) > sizes.sum():
        are_phrases = n_words >= _PHRASE and len(present) >= 5 and not headings.names_people(name)
        return bool(n_words >= SENTENCE or are_phrases)
    # A few remarks of one row each are no list of answers, and a model must not name them.
    most_rows = FEW_LEVELS if len(present) > FEW_LEVELS else 1
    return bool(n_words >= SENTENCE and np.median(sizes[present]) <= most_rows)


@dataclass
class Guess:
    """The guessed description of one column, with what the user should be told about it."""

    column: Column
    notices: list[str] = field(default_factory=list)  # each follows "The column 'x'"
    problem: str = ""  # why the column cannot be used as it is
    is_code: bool = False  # a category that is spelled in numbers
    named_by: int | None = None  # the place of a column that spells the same category in words

    def of_kind(self, kind: Kind, notice: str = "") -> "Guess":
        """Return a copy with this kind, and with `notice`, if any, in place of its notices."""
        return replace(
            self, column=replace(self.column, kind=kind), notices=[notice] * bool(notice)
        )


def _guess_numbers(guess: Guess, raw: RawColumn, missing: MissingValues) -> Guess:
    """Decide whether a column that may hold numbers is a number or a category. Return that guess.

    Numbers may have a unit and a few stray words, which parsing reports later. Units that differ
    become the guess's problem. These are categories instead:

    - whole numbers that the format declares as text, if they repeat or have leading zeros;
    - a short scale with a step that is no number, such as 1, 2, 3, 4+;
    - identifiers of which some have letters, under a heading such as "patient";
    - a column that is mostly words, unless it has only a few different ones beside many numbers.
    """
    amounts = amounts_of(raw)
    numbers, units, has_unit = amounts.likeliest, dict(amounts.units), amounts.has_unit
    is_feature = guess.column.role == "feature"
    if raw.is_declared_text and is_feature and not units and _are_whole(numbers):
        # Digits that a format calls text are codes. If nearly all differ, only numbers can serve.
        texts, n_present = raw.distinct.texts, raw.distinct.sizes().sum()
        is_padded = any(re.match(r"0\d", text) for text in texts)
        if is_padded or len(texts) <= max(FEW_LEVELS, 0.9 * n_present):
            return guess.of_kind("category")
    # People leave out the sign of a currency, and still mean it.
    if units and has_unit is not None and not amounts.is_money:
        if n_bare := int(np.count_nonzero(np.nan_to_num(numbers[~has_unit]))):
            units["none"] = n_bare
        are_letters = sum(len(name) == 1 for name in units) > 2  # as seats are: 12A, 12B, 12C
        are_levels = (are_letters or len(raw.distinct.texts) <= FEW_LEVELS) and _are_whole(numbers)
        if len(units) > 1 and (are_levels or n_bare > 2 * amounts.units.total()):
            numbers, units = np.where(has_unit, np.nan, numbers), {}
    is_number = ~np.isnan(numbers)
    words = written_words(raw, np.flatnonzero(~is_number), missing)
    if words.texts:
        n_different = len(np.unique(numbers[is_number]))
        # "4+" beside 1, 2 and 3 is a step of a scale, unlike a typo or the limit in "<0.5".
        are_steps = all(
            n > 1 or not w.isalnum() for w, n in zip(words.texts, words.sizes(), strict=True)
        )
        is_short = n_different <= FEW_LEVELS and _are_whole(numbers)
        is_scale = are_steps and is_short and rising_order(missing.present(raw).texts)
        # A subject may be 207, and the next 207a.
        if is_scale or headings.names_subject_or_identifier(raw.name):
            return guess.of_kind("category")
        # A measurement that most rows lack has many different numbers, and only a few words.
        is_sparse = len(words.texts) <= 3 and n_different > FEW_LEVELS / 2
        if words.sizes().sum() > is_number.sum() and not is_sparse:
            notice = "is mostly words, so its numbers count as text." if n_different else ""
            return guess.of_kind("category", notice)
    unit = next(iter(units), "")
    guess = guess.of_kind(
        "number", unit and f"holds amounts in {unit}, which were read as numbers."
    )
    if len(units) > 1:
        counts = listed((f"{name} ({count})" for name, count in units.items()), 10)
        guess.problem = (
            f"its units differ: {counts}. Convert them, or name it in dataset.categorical."
        )
    return replace(guess, column=replace(guess.column, unit=unit))


def _guess_kind(guess: Guess, raw: RawColumn, missing: MissingValues, n_rows: int) -> Guess:
    """Decide from a column's cells whether it holds numbers, dates or a category.

    Return the guess with that kind. Levels or dates that the format declares settle it. Free text
    counts as a category here, and `Guesser._with_levels` tells the two apart.
    """
    if raw.levels is not None or raw.is_date:
        return guess.of_kind("date" if raw.is_date else "category")

    def texts_of(column: RawColumn) -> list[str]:
        return [t for t in missing.present(column).texts if not is_gap_among_numbers(t)]

    # Rows from all over it save several passes over a long column.
    rows = np.arange(0, n_rows, 1 + n_rows // _SAMPLE_SIZE)
    if not raw.value_labels and months_as_days(texts_of(raw.take(rows[:FEW_LEVELS]))) is not None:
        months = months_as_days(texts_of(raw))
        if months is not None and len(np.unique(months)) >= 3:
            return guess.of_kind("date")
    if raw.text is None:
        return guess.of_kind("number")
    sample = raw.take(rows) if len(rows) < n_rows else raw
    if raw.numbers is None and amounts_of(sample).readable.mean() < 0.5:
        words = written_words(sample, np.arange(len(rows)), missing)
        if 2 * words.sizes().sum() > len(rows) and not re.search(r"\d", "".join(words.texts)):
            return guess.of_kind("category")
        if words.texts and _are_dates(words.texts, len(rows)):
            return guess.of_kind("date")
    return _guess_numbers(guess, raw, missing)


def _is_code(raw: RawColumn) -> bool:
    """Say whether a column's whole numbers are codes of a category, and no quantity.

    They are if the heading says so, as "zip" does, or if they repeat and some have leading zeros,
    as 02139 has.
    """
    if not _are_whole(amounts_of(raw).likeliest):
        return False
    if raw.text is None or not pc.any(pc.starts_with(raw.text, "0")).as_py():
        return headings.names_codes(raw.name)
    is_padded = pc.any(pc.match_substring_regex(raw.text, r"^0\d\d")).as_py()
    do_repeat = is_padded and 2 * len(raw.distinct.texts) <= len(raw.text)
    return headings.names_codes(raw.name) or bool(do_repeat)


@dataclass
class Guesser:
    """A guesser of the kinds and levels of one sheet's columns.

    A category's levels come from the `rows`, which are those with a target. Codes, checkboxes, free
    text and scales are recognised from the `judged` rows. The catalogue's data sets have no judged
    rows, and so keep their columns as they are.
    """

    sheet: Sheet
    roles: Roles
    options: TableOptions
    rows: Array
    judged: Array

    def guess(self, places: Iterable[int], *, seeks_names: bool = False) -> dict[int, Guess]:
        """Guess the kind and the levels of the columns at these places. Return them by place.

        With `seeks_names`, a column of whole numbers becomes a category if another column has a
        name for each of them. See `find_named_codes`.
        """
        places = list(places)
        with ThreadPoolExecutor(pa.cpu_count() if self.sheet.n_rows > 50_000 else 1) as threads:
            guesses = dict(zip(places, threads.map(self._guess_kind, places), strict=True))
        for place, names in self.find_named_codes(guesses).items() if seeks_names else ():
            notice = f"holds a code for each {quoted(self.sheet.columns[names].name)}, {_AS_CODES}"
            guess = guesses[place].of_kind("category", notice)
            guesses[place] = replace(guess, is_code=True, named_by=names)
        return {place: self._with_levels(place, guess) for place, guess in guesses.items()}

    def _missing(self, place: int) -> MissingValues:
        """Return the values that mean "missing" in the column at this place."""
        own = self.roles.missing.get(place, ())
        return missing_values(self.options, own, self.sheet.columns[place])

    def _guess_kind(self, place: int) -> Guess:
        """Guess one column's kind, with no levels yet. A kind that the user has set comes first."""
        raw, roles, role = self.sheet.columns[place], self.roles, self.roles.role_of(place)
        guess = Guess(
            Column(raw.name, "category", role, missing=tuple(roles.missing.get(place, ())))
        )
        if place == roles.image or (role == "feature" and place in roles.text):
            return guess.of_kind("image" if place == roles.image else "text")
        if role == "group" or (role == "feature" and place in roles.categorical):
            return guess
        guess = _guess_kind(guess, raw, self._missing(place), self.sheet.n_rows)
        is_plain_number = guess.column.kind == "number" and not guess.column.unit
        may_be_code = role == "feature" and len(self.judged) and place not in roles.as_is
        if is_plain_number and may_be_code and _is_code(raw):
            return replace(guess.of_kind("category", f"holds codes, {_AS_CODES}"), is_code=True)
        return guess

    def find_named_codes(self, guesses: Mapping[int, Guess]) -> dict[int, int]:
        """Find the features whose whole numbers are codes for the words in another column.

        Return the place of the words for each place of codes. The two must match one to one in the
        judged rows, as 1, 2, 3 may match "north", "south", "west". There must be three names or
        more, with two rows for each on average. If several columns of numbers match one of names,
        none is a code: they describe what is named, as a country's area and population do.
        """
        numeric = {
            place: amounts_of(self.sheet.columns[place]).likeliest
            for place, guess in guesses.items()
            if guess.column.kind == "number" and place in self.roles.features
        }
        # The first rows rule out nearly all pairs, so that few columns are compared in full.
        head, by_pattern, found = self.judged[:_SAMPLE_SIZE], defaultdict(list), {}
        for place, numbers in numeric.items():
            if _are_whole(numbers[head]):
                by_pattern[pattern_of(numbers[head])].append(place)
        for place, raw in enumerate(self.sheet.columns) if by_pattern else ():
            if place in numeric or place == self.roles.target or raw.text is None or raw.is_ordered:
                continue
            first = self._missing(place).present(raw.take(head))
            codes = by_pattern.get(pattern_of(first.spread(range(len(first.texts)))), [])
            if not codes or any(re.match(r"\W?\d", text) for text in first.texts):
                continue
            names = self._missing(place).present(raw)
            whole = pattern_of(names.spread(range(len(names.texts)))[self.judged])
            codes = [code for code in codes if pattern_of(numeric[code][self.judged]) == whole]
            if len(codes) == 1 and 3 <= len(names.texts) <= len(self.judged) / 2:
                found[codes[0]] = place
        return {code: place for code, place in found.items() if code not in self.roles.as_is}

    def _with_levels(self, place: int, guess: Guess) -> Guess:
        """Return the guess with its category's levels, or as "text" if it proves to be free text.

        Spellings of one level are merged. Three or more levels are ordered if the format says so,
        or if their numbers spell a scale. A checkbox becomes a category with `UNTICKED` as its
        first level, even if it holds a number. Only features and unused columns get levels.
        """
        raw, column, missing = self.sheet.columns[place], guess.column, self._missing(place)
        if column.role not in ("feature", "unused") or column.kind not in ("category", "number"):
            return guess
        is_checkbox = self._is_checkbox(column, raw, missing)
        if column.kind == "number" and not is_checkbox:
            return guess
        found, is_declared = missing.present(raw), place in self.roles.categorical
        may_be_text = not (is_declared or guess.is_code or raw.is_ordered)
        if may_be_text and _is_free_text(raw.name, found, found.sizes(self.judged)):
            return guess.of_kind("text")
        sizes = found.sizes(self.rows)
        texts = [text for text, size in zip(found.texts, sizes, strict=True) if size]
        groups = group_spellings(
            texts, sizes[sizes > 0].tolist(), are_declared=is_declared or raw.levels is not None
        )
        levels, scale = [tidied(each[0]) for each in groups], None
        spellings = (list(dict.fromkeys(map(tidied, each))) for each in groups if len(each) > 1)
        if merged := next((each for each in spellings if len(each) > 1), None):
            guess.notices.append(
                f"has {listed(map(quoted, merged))} as one level. dataset.categorical parts them."
            )
        if is_checkbox:
            levels = [UNTICKED, *levels]
        elif len(self.judged):
            declared = [tidied(each) for each in raw.levels or () if not missing.lists(each)]
            if raw.is_ordered and not raw.value_labels:
                scale = declared
            elif not (is_declared or guess.is_code):
                # An order that the format gives counts for more, unless it is only the alphabet's.
                scale, given = scale_of(levels), [each for each in declared if each in levels]
                scale = scale if given in ([], scale, sorted(given), levels) else None
            place_of = {level: number for number, level in enumerate(declared)}
            levels = scale or sorted(levels, key=lambda each: place_of.get(each, len(declared)))
        is_ordered, codes = len(scale or ()) > 2, label_codes(levels, raw.value_labels)
        column = replace(
            column, kind="category", levels=tuple(levels), ordered=is_ordered, codes=codes
        )
        return replace(guess, column=column)

    def _is_checkbox(self, column: Column, raw: RawColumn, missing: MissingValues) -> bool:
        """Say whether the judged rows hold one whole number or one word, and otherwise gaps."""
        if not len(self.judged):
            return False
        if column.kind == "category":
            sizes = missing.present(raw).sizes(self.judged)
            return bool(np.count_nonzero(sizes) == 1 and sizes.sum() < len(self.judged))
        cells = amounts_of(raw).likeliest[self.judged]
        cells = np.where(np.isin(cells, missing.codes), np.nan, cells) if missing.words else cells
        low, high = np.fmin.reduce(cells), np.fmax.reduce(cells)
        return bool(low == high and not low % 1 and np.isnan(cells).any())
