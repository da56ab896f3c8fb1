"""Settle which rows no split may part, besides the groups that the user has named."""

from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np

from ornc_bench.common.arrays import Array
from ornc_bench.common.copies import copy_groups, joined_groups, numbered
from ornc_bench.tables.options import quoted

_LARGEST_SHARE = 0.25  # of the rows, in a group that arises from joining others


@dataclass
class FoundGroups:
    """Groups of the table's rows, which grow as more is found. Each step leaves a notice."""

    groups: Array | None
    notices: list[str] = field(default_factory=list)

    def add_subjects(self, name: str, groups: Array) -> None:
        if self._join(groups):
            self.notices.append(
                f"Rows with the same {quoted(name)} stay on one side of every split: "
                f"{len(np.unique(groups))} groups. If they are independent, name it in "
                "dataset.as_is."
            )

    def add_texts(self, name: str, groups: Array) -> None:
        if self._join(groups):
            n_sharing = np.count_nonzero(np.bincount(groups)[groups] > 1)
            self.notices.append(
                f"{n_sharing} rows share a sentence in {quoted(name)} with another. Those stay on "
                "one side of every split."
            )

    def add_copies(self, features: Sequence[Array], y: Array, rows: Array) -> None:
        """`features` and `y` are of the file's rows, among which `rows` are the table's."""
        found = copy_groups(features, y)
        if found is not None and self._join(found[rows]):
            n_copies = len(found) - len(np.unique(found))
            copies = "1 row is a copy" if n_copies == 1 else f"{n_copies} rows are copies"
            self.notices.append(f"{copies} of others. Copies stay on one side of every split.")

    def _join(self, more: Array) -> bool:
        """Join them unless that changes nothing, or leaves nothing to split.

        The latter happens when groups cross, as raters and the items that they all rate do.
        """
        if self.groups is None:
            self.groups = numbered(more)
            return True
        before = numbered(self.groups)
        joined = joined_groups(before, numbered(more))
        largest = max(np.bincount(before).max(), _LARGEST_SHARE * len(joined))
        if joined.max() == before.max() or np.bincount(joined).max() > largest:
            return False
        self.groups = joined
        return True
