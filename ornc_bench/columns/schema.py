"""What a table's columns are, and what its target's classes are."""

from dataclasses import dataclass
from typing import Any, Literal

Kind = Literal["number", "date", "category"]
Role = Literal["feature", "target", "group", "time", "weight", "unused"]
MAX_LEVELS = 200  # of one category, that one-hot encoding tells apart
UNTICKED = "(blank)"  # the first level of a checkbox


@dataclass(frozen=True)
class Column:
    name: str
    kind: Kind
    role: Role
    levels: tuple[str, ...] = ()  # of a text feature; or the target's whole declared scale
    unit: str = ""  # of a feature that holds amounts
    codes: tuple[float, ...] = ()  # the levels' numbers, in a file with value labels
    missing: tuple[str, ...] = ()  # what `dataset.missing` lists for this column alone
    flags_gaps: bool = False  # a further feature says where its number is missing
    span: tuple[float, ...] = ()  # the least and the greatest value of a number or a date

    @property
    def usual_range(self) -> tuple[float, float]:
        """The span with half its width on either side. A new value beyond it gets a warning."""
        low, high = self.span
        return low - (high - low) / 2, high + (high - low) / 2


@dataclass(frozen=True)
class Conventions:
    """How a file was written, where its cells showed it. A few new rows may not show it again."""

    has_header: bool = True
    separator: str | None = None
    decimal: str | None = None
    day_first: bool | None = None


@dataclass(frozen=True)
class Schema:
    """`labels` are the classes, lowest first if `ordered`. `bin_edges` lie between binned ones."""

    columns: tuple[Column, ...]
    labels: tuple[Any, ...]
    ordered: bool = True
    bin_edges: tuple[float, ...] = ()
    conventions: Conventions = Conventions()

    @property
    def target(self) -> Column:
        """The target's column. A schema of features alone has none: ask `name_of` first."""
        (target,) = (column for column in self.columns if column.role == "target")
        return target

    def name_of(self, role: Role) -> str | None:
        return next((column.name for column in self.columns if column.role == role), None)

    def features(self, *kinds: Kind) -> list[Column]:
        return [each for each in self.columns if each.role == "feature" and each.kind in kinds]

    @property
    def encoder_columns(self) -> tuple[list[str], list[str], list[str]]:
        """The names of the features that are text, that are numbers, and whose gaps get a flag."""
        text, numbers = self.features("category"), self.features("number", "date")
        flagged = [column.name for column in numbers if column.flags_gaps]
        return [column.name for column in text], [column.name for column in numbers], flagged

    @property
    def n_encoded(self) -> int:
        """The number of features once text is one-hot encoded."""
        return sum(
            min(len(each.levels), MAX_LEVELS) or 1 + each.flags_gaps
            for each in self.columns
            if each.role == "feature"
        )
