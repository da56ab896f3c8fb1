"""Find the subjects: the patients, firms or cows that each have several of the rows.

`hazards.audit` uses a `SubjectFinder` if the user has named no group, so that no split parts a
subject's rows. A plain heading such as "patient" settles it. Any other candidate must first show
that its rows are alike, and then that the probe's error rises when they are kept together.
"""

from collections.abc import Sequence

import numpy as np

from ornc_bench.common.arrays import Array
from ornc_bench.tables import headings
from ornc_bench.tables.audit.candidates import Grouping, find_candidates, likeliest
from ornc_bench.tables.audit.evidence import LARGEST_SHARE, Evidence
from ornc_bench.tables.audit.probe import ErrorRise
from ornc_bench.tables.cells.numbers import is_number
from ornc_bench.tables.guessing import FEW_LEVELS
from ornc_bench.tables.problems import Problem, keys_to_paste_for

_MOST_TRIES = 3  # candidates that the probe tests


class SubjectFinder:
    """A search for subjects, which records their groups and its notices in `evidence.found`.

    Where only the user can know, it records a question. Without `may_ask` it takes the cautious
    side, and keeps the rows together.
    """

    def __init__(self, evidence: Evidence, *, may_ask: bool) -> None:
        self._evidence, self._reading, self._may_ask = evidence, evidence.reading, may_ask
        # The rows of a patient are alike also when the column that says so is dropped.
        self._columns = self._reading.groupable_columns(evidence.rows)

    def join_named(self) -> None:
        """Keep together the rows that share a value under a heading such as "patient".

        No test is needed, and those columns are recorded as identifiers. Columns that are `as_is`
        or `categorical` are passed over. Nothing is done if the table has no other feature.
        """
        declared = self._reading.roles.as_is | self._reading.roles.categorical
        singles = (Grouping({p: each}) for p, each in self._columns.items() if p not in declared)
        named = [each for each in singles if each.is_named_a_subject]
        places = {place for each in named for place in each.columns}
        if self._evidence.features.keys() <= places:
            return
        self._evidence.found.identifiers |= places
        # A column that hardly repeats comes last, or it could shut out one that it crosses.
        for candidate in sorted(named, key=lambda each: not each.repeats):
            if (joined := self._evidence.joined_with(candidate.groups())) is not None:
                self._keep_together(candidate, joined)

    def list_candidates(self) -> list[Grouping]:
        """List the groupings that are worth a test, apart from the identifiers already found.

        A single column need not be a feature, but those in a combination must be.
        """
        found, features = self._evidence.found, self._evidence.features
        first = list(self._columns.items())[: self._evidence.n_searched]
        columns = {place: each for place, each in first if place not in found.identifiers}
        return find_candidates(columns, features.keys(), self._reading.roles.as_is)

    def join_those_that_matter(self, candidates: Sequence[Grouping]) -> None:
        """Test the likeliest candidates with the probe, and adopt those that raise its error.

        At most `_MOST_TRIES` are tested. The likeness of the others is measured anew after each,
        since the groups may have changed. The search stops once there is a question for the user.
        """
        for _ in range(_MOST_TRIES):
            alike = {each: self._evidence.likeness(each) for each in candidates}
            if self._evidence.found.questions or (best := likeliest(alike)) is None:
                return
            self._test_candidate(best)
            candidates = [each for each in candidates if each is not best and alike[each].is_clear]

    def _test_candidate(self, candidate: Grouping) -> None:
        """Keep a candidate's rows together if that clearly raises the probe's error, or ask first.

        A candidate that would make too large a group is dropped. A label that is also a feature
        gets a second test, without that feature. If the rise remains, its rows are kept together
        and it is recorded as an identifier, unless it is declared `categorical`.

        If the rise goes, the label carries the effect itself. An ordinary category is then left
        alone. Of any other label, only the user knows whether new rows will have the same values.
        """
        evidence, place = self._evidence, min(candidate.columns)
        joined = evidence.joined_with(candidate.groups())
        if joined is None or np.bincount(joined).max() > LARGEST_SHARE * len(joined):
            return
        if not (gap := evidence.gap(joined)).is_clear:
            return
        if not (candidate.is_label and place in evidence.features):
            self._keep_together(candidate, joined, gap)
            return
        # If the gap remains without the label, then the other features betray its groups.
        rest, is_a_category = (
            evidence.gap(joined, without=[place]),
            self._is_a_category(place, joined),
        )
        if rest.is_clear or (rest.is_wide and not is_a_category):
            self._keep_together(candidate, joined, gap)
            evidence.found.identifiers |= {place} - self._reading.roles.categorical
        elif not is_a_category and self._may_ask:
            evidence.found.questions.append(self._ask_about_new_values(candidate, place, gap))
        elif not is_a_category:
            self._keep_together(candidate, joined, gap)

    def _is_a_category(self, place: int, groups: Array) -> bool:
        """Say whether the label at `place` is an ordinary category, whose levels new rows share.

        It is if it makes few `groups`, is declared `categorical`, has a heading such as "product",
        or spells out another column's codes. So is any label once the subjects have been found.
        """
        return (
            groups.max() + 1 < FEW_LEVELS
            or place in self._reading.roles.categorical
            or headings.names_things(self._columns[place].name)
            or any(guess.named_by == place for guess in self._reading.guesses.values())
            or self._evidence.found.subjects is not None  # then it is a site or the like
        )

    def _keep_together(
        self, candidate: Grouping, joined: Array, gap: ErrorRise | None = None
    ) -> None:
        """Adopt the `joined` groups, with a notice that names the candidate and how to undo this.

        The groups of the first candidate that is adopted become the findings' `subjects`.
        """
        groups, found = candidate.groups(), self._evidence.found
        keys = list(map(self._reading.sheet.key_for, candidate.columns))
        self._evidence.keep_together(
            joined,
            f"Rows with the same {candidate} stay on one side of every split: "
            f"{groups.max() + 1} groups.",
            f"If they are independent, add {keys_to_paste_for(self._reading.options, as_is=keys)}",
            gap,
        )
        if found.subjects is None:
            found.subjects, found.subject_columns = groups, tuple(candidate.columns)

    def _ask_about_new_values(self, candidate: Grouping, place: int, gap: ErrorRise) -> Problem:
        """Make the question of whether new rows will have the same values of a label, or new ones.

        It is for a label that carries the effect itself, as a cow or a postcode does. It proposes
        the column as `dataset.group`.
        """
        key = self._reading.sheet.key_for(place)
        first_cell = self._columns[place].raw.distinct.texts[0]
        as_levels = {"categorical" if is_number(first_cell) else "as_is": [key]}
        return Problem(
            f"rows with the same {candidate} are alike. "
            f"{gap.sentence('on values that it has not seen')} If new rows will have the same "
            f"values, {keys_to_paste_for(self._reading.options, **as_levels)} asks no more. "
            "If they will "
            "have new ones, it is the group.",
            {"group": key},
        )
