"""The `Schema`, which describes a table's columns and classes, and parses any sheet like it.

A `Reading` builds it from the training table, and a model's card stores it. Training rows and new
rows both pass through `Schema.parse`, so the two cannot be read differently.
"""

from collections.abc import Collection
from dataclasses import dataclass, field
from typing import Any

from ornc_bench.tables.classes import ClassPlacer, target_column_to_parse
from ornc_bench.tables.columns import Column, Conventions, Kind, Role
from ornc_bench.tables.matching import matched_columns
from ornc_bench.tables.options import TableOptions
from ornc_bench.tables.parsing import FileStyle, Parser
from ornc_bench.tables.sheet import Sheet
from ornc_bench.tables.values import Parsed

_NO_OPTIONS = TableOptions()


@dataclass(frozen=True)
class Schema:
    """The description of a training table: its columns in their order, and its classes.

    `labels` are the classes, lowest first if `ordered`. If the target was cut into bins,
    `bin_edges` holds the upper edge of each but the last, and a value on an edge is in the lower
    bin.
    """

    columns: tuple[Column, ...]
    labels: tuple[Any, ...]
    ordered: bool = True
    bin_edges: tuple[float, ...] = ()
    conventions: Conventions = field(default_factory=Conventions)

    def parse(
        self,
        sheet: Sheet,
        options: TableOptions = _NO_OPTIONS,
        roles: Collection[Role] = ("feature", "target", "weight"),
        style: FileStyle | None = None,
    ) -> Parsed:
        """Convert the cells of the columns with these roles to values. No kind or level is guessed.

        If the target is among them, the result also has each row's position on the scale. A cell
        that cannot be read becomes a gap, and is noted in its column's `Values`.

        Raise `InputError` if the sheet lacks a needed feature. The other columns may be absent. The
        pieces of one file share a `style`, so that what one shows of decimal marks and dates holds
        for the next.
        """
        columns = dict(enumerate(self.columns))
        matched = matched_columns(sheet, self.columns, has_header=self.conventions.has_header)
        wanted = {p: (columns[p], raw) for p, raw in matched.items() if columns[p].role in roles}
        target = next((p for p, (column, _) in wanted.items() if column.role == "target"), None)
        if target is not None:
            column, raw = wanted[target]
            wanted[target] = (
                target_column_to_parse(column, options, is_binned=bool(self.bin_edges)),
                raw,
            )
        values = Parser(sheet, options, self.conventions, style or FileStyle()).parse(wanted)
        if target is None:
            return Parsed(sheet.n_rows, values)
        placer = ClassPlacer(self.target, self.labels, self.bin_edges, self.ordered, options)
        return Parsed(sheet.n_rows, values, placer.place(values[target]))

    @property
    def target(self) -> Column:
        """The target's column. A schema of features alone has none: ask `name_of` first."""
        (target,) = (column for column in self.columns if column.role == "target")
        return target

    def name_of(self, role: Role) -> str | None:
        """Return the name of the first column with this role, or None if there is none."""
        return next((column.name for column in self.columns if column.role == role), None)

    def features(self, *kinds: Kind) -> list[Column]:
        """List the features of these kinds, or else all of them."""
        features = (each for each in self.columns if each.role == "feature")
        return [each for each in features if not kinds or each.kind in kinds]

    @property
    def embedded(self) -> list[Column]:
        """The columns of images or texts that a pretrained encoder turns into vectors."""
        return [column for column in self.columns if column.encoder]

    @property
    def pixels(self) -> dict[str, int]:
        """The side of the images in each column that holds pixels, and no embeddings."""
        return {column.name: column.pixels for column in self.columns if column.pixels}

    @property
    def calendars(self) -> list[str]:
        """The names of the time columns of which only the month, weekday and hour are features."""
        return [column.name for column in self.columns if column.is_calendar]

    @property
    def flagged(self) -> list[str]:
        """The names of the numbers and dates whose gaps get a flag."""
        return [column.name for column in self.features() if column.flags_gaps]

    @property
    def n_encoded(self) -> int:
        """The number of features after encoding. With texts or many levels, it is an estimate."""
        return sum(each.n_encoded for each in self.features())
