"""Find the columns that say whom a row is about, when some have several rows.

A name can settle it. Otherwise the values must: the rows of one subject are alike, while those of
the next number are no more alike than any two. No quantity behaves so.
"""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np
from scipy.stats import rankdata

from ornc_bench.common.arrays import Array
from ornc_bench.common.copies import numbered
from ornc_bench.tables.cells.dates import is_date
from ornc_bench.tables.cells.numbers import plain_numbers
from ornc_bench.tables.usefulness import ID_NAME, LIKE_ID_NAME, THING_NAME
from ornc_bench.tables.values import POSTCODE_NAME, Values

_ENDING = r"[\W_]?(id|no\.?|nr|num|number|code|key|name)?"
_PERSON_NAME = re.compile(
    r"(pat(ient)?|subj(ect)?|participant|person|respondent|user|customer|client|student|pupil"
    rf"|rater|animal|speaker){_ENDING}|seqn|mrn|usubjid",
    re.IGNORECASE,
)
_PLACE_NAME = re.compile(
    r"(firm|company|issuer|household|family|school|hospital|clinic|site|group)"
    rf"{_ENDING}|(.*[\W_])?name|ticker|symbol|isin|cusip",
    re.IGNORECASE,
)
# Numbers of different values. Fewer are levels, such as regions.
_FEWEST_PERSONS, _FEWEST_NAMED, _FEWEST_UNNAMED = 5, 10, 20
_MOST_ROWS_EACH, _MOST_ROWS_FOR_A_WORD = 50, 20  # on average
_MOST_COLUMNS, _MOST_PAIRS = 40, 3000
_SEED = 73_019_244  # not 0, whose numbers may be the very ones that made a simulated table
_SURE = 4  # standard errors
# Distances within a subject, as shares of that between any two rows.
_FIXED, _ALIKE, _RELATED = 0.15, 0.7, 0.95


class Subject(NamedTuple):
    place: int
    groups: Array  # for each row of the sheet. A row with no value is a group of its own
    is_identifier: bool  # so it is no feature


@dataclass
class _Candidate:
    """A column's present values in the `rows`, which are ascending."""

    values: Values
    rows: Array

    def __post_init__(self) -> None:
        self.keys = self.values.codes
        if self.values.numbers is None:  # a dropped column is read as text, whatever it holds
            texts, places = self.values.distinct()
            self.has_digits = all(re.search(r"\d", text) for text in texts[:_FEWEST_UNNAMED])
            self.is_number = False
            if self.has_digits and not np.isnan(numbers := plain_numbers(texts)).any():
                self.is_number = not self.values.is_code
                self.keys = np.append(numbers, np.nan)[places]
        else:
            self.has_digits = self.is_number = True
        self.rows = self.rows[~np.isnan(self.keys[self.rows])]
        self.distinct, self.codes, self.sizes = np.unique(
            self.keys[self.rows], return_inverse=True, return_counts=True
        )

    @property
    def rows_each(self) -> float:
        return float(self.sizes.mean())

    @property
    def can_be_split(self) -> bool:
        repeats = len(self.sizes) >= _FEWEST_PERSONS and self.sizes.max() > 1
        return repeats and 2 * self.sizes.max() <= len(self.rows) and not (self.distinct % 1).any()

    @cached_property
    def name_strength(self) -> int:
        """3 for a person's name, 2 for an identifier's, 1 for a place's, and otherwise 0."""
        name, count = self.values.column.name, len(self.sizes)
        if THING_NAME.fullmatch(name):
            return 0
        has_few_rows = count >= _FEWEST_NAMED and self.rows_each <= _MOST_ROWS_EACH
        if _PERSON_NAME.fullmatch(name) and (count >= _FEWEST_NAMED or self.has_digits):
            return 3
        if ID_NAME.search(name) and (has_few_rows or count >= _FEWEST_UNNAMED):
            return 2
        if LIKE_ID_NAME.fullmatch(name) and has_few_rows and self.is_numbering:
            return 2
        return int(has_few_rows and bool(_PLACE_NAME.fullmatch(name)))

    @property
    def is_numbering(self) -> bool:
        """Whether nearly every number of its range is taken, and each by about as many rows."""
        if not self.is_number:
            return self.has_digits
        is_dense = len(self.distinct) >= 0.8 * (np.ptp(self.distinct) + 1)
        return bool(is_dense and self.sizes.var() <= 1.5 * self.rows_each)

    @property
    def is_laid_out(self) -> bool:
        """Whether each value's rows stand together, or nearly all values have equally many."""
        stand_together = np.count_nonzero(np.diff(self.codes)) < 1.1 * len(self.sizes)
        return self.has_equal_sizes or (self.has_digits and bool(stand_together))

    @property
    def has_equal_sizes(self) -> bool:
        return bool(np.bincount(self.sizes)[2:].max() >= 0.9 * len(self.sizes))

    @property
    def may_be_unnamed_subject(self) -> bool:
        most = _MOST_ROWS_EACH if self.is_number else _MOST_ROWS_FOR_A_WORD
        are_years = self.is_number and 1800 <= self.distinct[0] <= self.distinct[-1] <= 2100
        # A price or a number of hours repeats too, but only a few of its values do, and often.
        is_even = np.median(self.sizes) >= 2 and self.sizes.max() <= 0.15 * len(self.rows)
        is_many = len(self.sizes) >= _FEWEST_UNNAMED and self.rows_each <= most
        return bool(is_even and is_many and not are_years)

    def closeness(self, columns: Sequence[Values | Array]) -> Array:
        """For each column, the distance within a subject as a share of that between any two rows.

        It is 1 unless those rows are surely closer than the rows of neighbouring numbers.
        """
        rng = np.random.default_rng(_SEED)
        order = np.lexsort([rng.random(len(self.rows)), self.codes])
        firsts = rng.permutation(np.flatnonzero(np.diff(self.codes[order]) == 0))[:_MOST_PAIRS]
        following = (self.codes[order[firsts]] + 1) % len(self.sizes)
        starts = np.cumsum(self.sizes) - self.sizes
        neighbours = starts[following] + rng.integers(self.sizes[following])
        places = [firsts, firsts + 1, neighbours, rng.integers(len(order), size=len(firsts))]
        rows, shares = self.rows[order[np.array(places)]], []
        for column in columns:
            cells = (column.codes if isinstance(column, Values) else column)[rows]
            ranks = rankdata(np.nan_to_num(cells, nan=-np.inf)).reshape(cells.shape)
            distances = np.abs(ranks[1:] - ranks[0])
            if isinstance(column, Values) and column.numbers is None:
                distances = np.sign(distances)
            within, across, anywhere = distances.mean(axis=1)
            lead = distances[1] - distances[0]
            is_sure = lead.mean() * np.sqrt(len(lead)) > _SURE * lead.std()
            is_erratic = 2 * across >= within + anywhere > 0
            shares.append(within / max(anywhere, across) if is_sure and is_erratic else 1.0)
        return np.array(shares)


def _may_repeat_subjects(values: Values, rows: Array) -> bool:
    """Judge by a sample, which spares most columns of a long table a closer look."""
    sample = rows[:: 1 + len(rows) // _MOST_PAIRS]
    cells = values.codes[sample]
    if values.kind == "date" or (np.nan_to_num(cells) % 1).any():
        return False
    if values.numbers is None and any(map(is_date, values.distinct()[0][:1])):
        return False
    name = values.column.name
    if POSTCODE_NAME.fullmatch(name):
        return False
    is_named = _PERSON_NAME.fullmatch(name) or ID_NAME.search(name)
    return bool(is_named) or len(np.unique(cells)) >= len(sample) / _MOST_ROWS_EACH


def _judged_by_values(
    candidate: _Candidate, others: Sequence[Values], y: Array, *, is_first: bool
) -> bool | None:
    """Return None if it names no subjects, and otherwise whether it does nothing else."""
    if not candidate.can_be_split or not candidate.may_be_unnamed_subject:
        return None
    of_target, *of_features = candidate.closeness([y, *others])
    n_fixed, n_alike = (sum(share <= most for share in of_features) for most in (_FIXED, _ALIKE))
    is_related = n_alike > 0 or of_target <= _RELATED
    if not candidate.is_number:
        # A product or a street is related to the target too, and is a feature.
        is_subject = n_fixed >= 2 or (is_related and candidate.is_laid_out)
        return True if is_subject or (n_alike and candidate.has_digits and is_first) else None
    if not is_related:
        return None
    return (candidate.is_numbering or is_first) and (n_fixed > 0 or candidate.is_laid_out)


def find_subjects(
    columns: Mapping[int, Values], y: Array, rows: Array, distinct_rows: Array
) -> list[Subject]:
    """Return the likeliest first. The copies of a row are no evidence, so `distinct_rows` judge."""
    found, first_columns = [], dict(list(columns.items())[:_MOST_COLUMNS])
    for place, values in columns.items():
        if not _may_repeat_subjects(values, rows):
            continue
        if not (candidate := _Candidate(values, rows)).can_be_split:
            continue
        is_identifier: bool | None = True
        if not candidate.name_strength:
            if place not in first_columns:
                continue
            others = [each for other, each in first_columns.items() if other != place]
            judged = _Candidate(values, distinct_rows)
            is_identifier = _judged_by_values(judged, others, y, is_first=place == min(columns))
        if is_identifier is not None:
            own = candidate.distinct[-1] + 1 + np.arange(len(y))
            groups = numbered(np.where(np.isnan(candidate.keys), own, candidate.keys))
            merit = candidate.rows_each >= 1.1, candidate.name_strength, is_identifier, -place
            found.append((merit, Subject(place, groups, is_identifier)))
    return [subject for _, subject in sorted(found, key=lambda pair: pair[0], reverse=True)]
