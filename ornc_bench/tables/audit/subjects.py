"""Find whom the rows are about, when a patient, a firm or a cow has several of them.

A plain heading settles it. Any other candidate must first show that its rows are alike, and then
that the probe's error rises when they are kept together.
"""

from collections.abc import Sequence

import numpy as np

from ornc_bench.common.arrays import Array
from ornc_bench.tables import headings
from ornc_bench.tables.audit.candidates import Candidate, find_candidates, likeliest
from ornc_bench.tables.audit.evidence import LARGEST_SHARE, Evidence
from ornc_bench.tables.audit.probe import Gap
from ornc_bench.tables.cells.numbers import is_number
from ornc_bench.tables.guessing import FEW_LEVELS
from ornc_bench.tables.problems import Problem, words_for

_MOST_TRIES = 3  # candidates that the probe tests


class SubjectFinder:
    """Where only the user can know, it asks. If it may not, it takes the cautious side."""

    def __init__(self, evidence: Evidence, *, may_ask: bool) -> None:
        self._evidence, self._reading, self._may_ask = evidence, evidence.reading, may_ask
        # The rows of a patient are alike also when the column that says so is dropped.
        self._columns = self._reading.groupable_columns(evidence.rows)

    def join_named(self) -> None:
        declared = self._reading.roles.as_is | self._reading.roles.categorical
        singles = (Candidate({p: each}) for p, each in self._columns.items() if p not in declared)
        named = [each for each in singles if each.is_named_a_subject]
        places = {place for each in named for place in each.columns}
        if self._evidence.features.keys() <= places:
            return
        self._evidence.found.identifiers |= places
        # A column that hardly repeats comes last, or it could shut out one that it crosses.
        for candidate in sorted(named, key=lambda each: not each.repeats):
            if (joined := self._evidence.joined_with(candidate.groups())) is not None:
                self._keep_together(candidate, joined)

    def list_candidates(self) -> list[Candidate]:
        found, features = self._evidence.found, self._evidence.features
        first = list(self._columns.items())[: self._evidence.n_searched]
        columns = {place: each for place, each in first if place not in found.identifiers}
        return find_candidates(columns, features.keys(), self._reading.roles.as_is)

    def join_those_that_matter(self, candidates: Sequence[Candidate]) -> None:
        for _ in range(_MOST_TRIES):
            alike = {each: self._evidence.likeness(each) for each in candidates}
            if self._evidence.found.questions or (best := likeliest(alike)) is None:
                return
            self._try(best)
            candidates = [each for each in candidates if each is not best and alike[each].is_clear]

    def _try(self, candidate: Candidate) -> None:
        """Keep a candidate's rows together if that raises the probe's error, or ask whether to."""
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
        rest, is_a_list = evidence.gap(joined, without=[place]), self._is_a_list(place, joined)
        if rest.is_clear or (rest.is_wide and not is_a_list):
            self._keep_together(candidate, joined, gap)
            evidence.found.identifiers |= {place} - self._reading.roles.categorical
        elif not is_a_list and self._may_ask:
            evidence.found.questions.append(self._ask_about_new_values(candidate, place, gap))
        elif not is_a_list:
            self._keep_together(candidate, joined, gap)

    def _is_a_list(self, place: int, groups: Array) -> bool:
        """Say whether a label is a list of levels, which new rows will have too."""
        return (
            groups.max() + 1 < FEW_LEVELS
            or place in self._reading.roles.categorical
            or headings.names_things(self._columns[place].name)
            or any(guess.named_by == place for guess in self._reading.guesses.values())
            or self._evidence.found.subjects is not None  # then it is a site or the like
        )

    def _keep_together(self, candidate: Candidate, joined: Array, gap: Gap | None = None) -> None:
        groups, found = candidate.groups(), self._evidence.found
        keys = list(map(self._reading.sheet.key_for, candidate.columns))
        self._evidence.keep_together(
            joined,
            f"Rows with the same {candidate} stay on one side of every split: "
            f"{groups.max() + 1} groups.",
            f"If they are independent, add {words_for(self._reading.options, as_is=keys)}",
            gap,
        )
        found.subjects = groups if found.subjects is None else found.subjects

    def _ask_about_new_values(self, candidate: Candidate, place: int, gap: Gap) -> Problem:
        """Ask about a label that carries the effect itself, as a cow or a postcode does."""
        key = self._reading.sheet.key_for(place)
        first_cell = self._columns[place].raw.distinct.texts[0]
        as_levels = {"categorical" if is_number(first_cell) else "as_is": [key]}
        return Problem(
            f"rows with the same {candidate} are alike. "
            f"{gap.sentence('on values that it has not seen')} If new rows will have the same "
            f"values, {words_for(self._reading.options, **as_levels)} asks no more. If they will "
            "have new ones, it is the group.",
            {"group": key},
        )
