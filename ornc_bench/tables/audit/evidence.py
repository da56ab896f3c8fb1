"""Hold the state of one audit: its rows, what it has found so far, and the ways to measure more.

`hazards.audit` makes one `Evidence`, and passes it to each of its steps. A step proposes groups
with `joined_with`, measures them with `likeness` or `gap`, and adopts them with `keep_together`.
The `Findings` go back to `tables/training.py`.
"""

from collections.abc import Collection
from dataclasses import dataclass, field

import numpy as np

from ornc_bench.common.arrays import Array
from ornc_bench.common.groups import joined_groups, numbered
from ornc_bench.tables.audit.candidates import Grouping, Likeness, likeness
from ornc_bench.tables.audit.probe import N_FOLDS, ErrorRise, Probe, row_keys, sample_of_groups
from ornc_bench.tables.problems import Problem
from ornc_bench.tables.reading import Reading

FEWEST_ROWS = 30  # on fewer, the probe measures nothing
LARGEST_SHARE = 0.25  # of the rows in one group. With more, too little is left to split
_MOST_CELLS = 10_000_000  # that are searched for candidates, though 6 columns always are
_MOST_COLUMNS = 200  # that are searched for candidates


@dataclass
class Findings:
    """What the audit found. An array has an entry for each audited row. None means not found."""

    groups: Array | None = None  # that no split may part, joined with any that the user named
    subjects: Array | None = None  # the groups of the first column that says whom a row is about
    subject_columns: tuple[int, ...] = ()  # its place, or the places of several that do together
    identifiers: set[int] = field(default_factory=set)  # the places of all such columns
    times: Array | None = None  # in days from the earliest, if the target drifts with a date
    time_column: str = ""  # the name of that date
    notices: list[str] = field(default_factory=list)  # what was done, for the user
    questions: list[Problem] = field(default_factory=list)  # what only the user can settle


class Evidence:
    """An audit in progress, of some `rows` of a reading, with any `groups` that the user named.

    `y` and `features` hold only those rows, and the methods count rows by their position among
    them. `found` has the findings so far. `keys` orders the rows by their values, so that their
    order in the file does not matter. `n_searched` is the number of columns to search for
    candidates.
    """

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
        """Each row's group so far, from 0. A row that is joined to no other has its own."""
        return np.arange(len(self.y)) if self.found.groups is None else self.found.groups

    def probe_on(self, rows: Array) -> Probe:
        """Return the probe on these rows, which it holds in the order of their keys.

        The same rows give the same probe again, with the predictions that it has already made.
        """
        rows = rows[np.argsort(self.keys[rows], kind="stable")]
        is_ordered = not self.reading.classes.order_problem
        probe = Probe(self.features, self.y, rows, is_ordered=is_ordered)
        return self._probes.setdefault(rows.tobytes(), probe)  # it remembers its predictions

    def likeness(self, candidate: Grouping) -> Likeness:
        """Measure how alike the rows within a candidate's groups are, on the probe's residuals.

        So what the features explain does not count. Nor do pairs of rows that are already in one
        group.
        """
        probe = self.probe_on(candidate.rows)
        groups, known = candidate.groups(probe.rows), self.groups[probe.rows]
        has_order = candidate.has_order and candidate.columns.keys() <= self.features.keys()
        return likeness(probe.residuals(groups), groups, known, has_order=has_order)

    def joined_with(self, more: Array) -> Array | None:
        """Return the groups so far merged with the groups `more`, without adopting them.

        If there are none so far, that is `more`, numbered from 0. Otherwise return None if merging
        changes nothing, or if the largest group would grow beyond `LARGEST_SHARE` of the rows. The
        latter happens when groups cross, as raters and the items that they all rate do.
        """
        if self.found.groups is None:
            return numbered(more)
        joined = joined_groups(self.groups, numbered(more))
        allowed = max(np.bincount(self.groups).max(), LARGEST_SHARE * len(joined))
        is_of_use = joined.max() < self.groups.max() and np.bincount(joined).max() <= allowed
        return joined if is_of_use else None

    def gap(self, joined: Array, without: Collection[int] = ()) -> ErrorRise:
        """Compare the probe's error on folds of the groups so far with that on folds of `joined`.

        It runs on a sample of whole groups, and leaves out the features at the places in `without`.
        """
        probe = self.probe_on(sample_of_groups(self.keys, joined))
        return probe.gap(self.groups[probe.rows], joined[probe.rows], without)

    def keep_together(
        self, joined: Array, notice: str, advice: str = "", gap: ErrorRise | None = None
    ) -> None:
        """Adopt `joined` as the groups that no split may part, and record a notice for the user.

        The notice is `notice`, then the probe's two errors, then `advice`. The errors come from
        `gap`. If that is None they are measured here, or left out if the join is slight or the rows
        or groups are too few.
        """
        # Joining a few rows in a hundred moves the error by less than the choice of folds does.
        joins_many = joined.max() < 0.95 * self.groups.max()
        if gap is None and joins_many and len(joined) >= FEWEST_ROWS and joined.max() >= N_FOLDS:
            gap = self.gap(joined)
        errors = gap.sentence("with those rows kept together") if gap else ""
        self.found.groups = joined
        self.found.notices.append(" ".join(filter(None, [notice, errors, advice])))
