"""The rows under audit, with what has been found in them so far, and the ways to measure more."""

from collections.abc import Collection
from dataclasses import dataclass, field

import numpy as np

from ornc_bench.common.arrays import Array
from ornc_bench.common.groups import joined_groups, numbered
from ornc_bench.tables.audit.candidates import Candidate, Likeness, likeness
from ornc_bench.tables.audit.probe import N_FOLDS, Gap, Probe, row_keys, sample_of_groups
from ornc_bench.tables.problems import Problem
from ornc_bench.tables.reading import Reading

FEWEST_ROWS = 30  # on fewer, the probe measures nothing
LARGEST_SHARE = 0.25  # of the rows in one group. With more, too little is left to split
_MOST_CELLS, _MOST_COLUMNS = 10_000_000, 200  # that are searched for candidates


@dataclass
class Findings:
    """What the audit found. The arrays are of the rows that it was given."""

    groups: Array | None = None  # with any that the user named
    subjects: Array | None = None  # the groups of the first column that says whom a row is about
    identifiers: set[int] = field(default_factory=set)  # the places of such columns
    times: Array | None = None
    time_column: str = ""
    notices: list[str] = field(default_factory=list)
    questions: list[Problem] = field(default_factory=list)


class Evidence:
    """Some `rows` of a reading, with any `groups` that the user named for them."""

    def __init__(self, reading: Reading, rows: Array, groups: Array | None) -> None:
        self.reading, self.rows, self.y = reading, rows, reading.y[rows]
        self.found = Findings(None if groups is None else numbered(groups))
        by_place = sorted(reading.values.items())
        self.features = {p: v.take(rows) for p, v in by_place if v.column.role == "feature"}
        self.n_searched = min(_MOST_COLUMNS, max(_MOST_CELLS // len(rows), 6))  # columns
        self.keys = row_keys(list(self.features.values())[: self.n_searched], self.y)
        self._probes: dict[bytes, Probe] = {}

    @property
    def groups(self) -> Array:
        """The groups so far, in which every other row is alone."""
        return np.arange(len(self.y)) if self.found.groups is None else self.found.groups

    def probe_on(self, rows: Array) -> Probe:
        rows = rows[np.argsort(self.keys[rows], kind="stable")]
        is_ordered = not self.reading.classes.order_problem
        probe = Probe(self.features, self.y, rows, is_ordered=is_ordered)
        return self._probes.setdefault(rows.tobytes(), probe)  # it remembers its predictions

    def likeness(self, candidate: Candidate) -> Likeness:
        """Measure how alike a candidate's rows are, beyond what the features and groups explain."""
        probe = self.probe_on(candidate.rows)
        groups, known = candidate.groups(probe.rows), self.groups[probe.rows]
        has_order = candidate.has_order and candidate.columns.keys() <= self.features.keys()
        return likeness(probe.residuals(groups), groups, known, has_order=has_order)

    def joined_with(self, more: Array) -> Array | None:
        """Join the groups so far with more, unless that changes nothing or leaves too few.

        The latter happens when groups cross, as raters and the items that they all rate do.
        """
        if self.found.groups is None:
            return numbered(more)
        joined = joined_groups(self.groups, numbered(more))
        allowed = max(np.bincount(self.groups).max(), LARGEST_SHARE * len(joined))
        is_of_use = joined.max() < self.groups.max() and np.bincount(joined).max() <= allowed
        return joined if is_of_use else None

    def gap(self, joined: Array, without: Collection[int] = ()) -> Gap:
        """Try the probe with the groups so far, and with the `joined` ones."""
        probe = self.probe_on(sample_of_groups(self.keys, joined))
        return probe.gap(self.groups[probe.rows], joined[probe.rows], without)

    def keep_together(
        self, joined: Array, notice: str, advice: str = "", gap: Gap | None = None
    ) -> None:
        """Adopt the joined groups, with a notice that gives the probe's two errors."""
        # Joining a few rows in a hundred moves the error by less than the choice of folds does.
        joins_many = joined.max() < 0.95 * self.groups.max()
        if gap is None and joins_many and len(joined) >= FEWEST_ROWS and joined.max() >= N_FOLDS:
            gap = self.gap(joined)
        errors = gap.sentence("with those rows kept together") if gap else ""
        self.found.groups = joined
        self.found.notices.append(" ".join(filter(None, [notice, errors, advice])))
