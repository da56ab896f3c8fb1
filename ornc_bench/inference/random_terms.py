"""Hold a model's random terms: their groups, and their columns in the design.

`formula.py` parses a `WrittenRandomTerm`, and `building.py` turns it into one or more `RandomTerm`s
once the design and the groups are known. `solvers/random_effects.py` has their parameters.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from ornc_bench.common.arrays import Array
from ornc_bench.inference.design import Design
from ornc_bench.inference.formula import WrittenRandomTerm

INTERCEPT = "1"  # as a random column's name


@dataclass(frozen=True, eq=False)
class RandomTerm:
    """Columns whose effects vary together by group, as in ``(1 + week | patient)``."""

    places: tuple[int, ...]  # of the sheet's columns that make the groups
    group_name: str
    groups: Array  # of the rows, from 0
    columns: dict[str, int]  # of the design, by name. An intercept comes first

    def __str__(self) -> str:
        names = self.columns if INTERCEPT in self.columns else ["0", *self.columns]
        return f"({' + '.join(names)} | {self.group_name})"

    @property
    def n_groups(self) -> int:
        return int(self.groups.max()) + 1

    @property
    def n_parameters(self) -> int:
        """The number of its columns' standard deviations and correlations together."""
        return len(self.columns) * (len(self.columns) + 1) // 2

    @property
    def slopes(self) -> list[str]:
        """The names of its columns but for any intercept."""
        return [name for name in self.columns if name != INTERCEPT]

    def without(self, name: str) -> "RandomTerm":
        """Return a copy that lacks the column of this name."""
        return replace(self, columns={n: c for n, c in self.columns.items() if n != name})

    def lies_within(self, other: "RandomTerm") -> bool:
        """Say whether `other` has the same groups and all of its columns."""
        return self.places == other.places and self.columns.keys() <= other.columns.keys()


def make_random_terms(
    written: WrittenRandomTerm, design: Design, groups: Array
) -> Iterator[RandomTerm]:
    """Yield the term that was written, or with || a term for each of its columns."""
    columns = {INTERCEPT: 0} if written.has_intercept else {}
    columns |= {design.column_names[each]: each for each in design.slope_columns[written]}
    for own in [columns] if written.is_correlated else ({n: c} for n, c in columns.items()):
        yield RandomTerm(written.places, written.group_name, groups, own)
