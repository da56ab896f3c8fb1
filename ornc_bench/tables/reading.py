"""The steps that every table to learn from takes: find its rows, its classes and its values.

A sheet comes from `formats/`, and `data_rows` cleans it. A `Reading` then guesses and parses its
columns. `training.py` extends that class for a method, and `variables.py` for a formula. The audit
looks at the same object.
"""

from collections.abc import Iterable
from dataclasses import replace
from functools import cached_property

import numpy as np

from ornc_bench.common.arrays import Array
from ornc_bench.common.errors import listed, quoted
from ornc_bench.tables import headings
from ornc_bench.tables.cells.levels import label_codes
from ornc_bench.tables.cells.missing import USUAL_WORDS
from ornc_bench.tables.classes import ClassPlacer, target_column_to_parse
from ornc_bench.tables.columns import Column, Conventions, Role
from ornc_bench.tables.formats.layout import EMPTY
from ornc_bench.tables.guessing import Guess, Guesser
from ornc_bench.tables.options import TableOptions
from ornc_bench.tables.parsing import FileStyle, Parser, cell_problems
from ornc_bench.tables.problems import Problem, refusal
from ornc_bench.tables.roles import Roles
from ornc_bench.tables.schema import Schema
from ornc_bench.tables.sheet import Sheet
from ornc_bench.tables.stray_rows import trimmed
from ornc_bench.tables.target import Classes, TargetProblem, bin_numbers, guess_classes
from ornc_bench.tables.totals import without_totals
from ornc_bench.tables.values import Values

# With so many gaps, a number gets a further feature that flags them. A flag for fewer says little,
# and standardising makes its rows outliers.
_FEWEST_FLAGGED_GAPS = 5
_UNUSED_CELLS = 3_000_000  # the audit sees as many unused columns as hold so many cells
_FEWEST_UNUSED = 20  # but it may see so many columns, however long the table is


def data_rows(sheet: Sheet) -> Sheet:
    """Return the sheet without its empty rows, notes, repeated headers, stray cells and totals.

    Raise `InputError` if it has no row or no column of data.
    """
    whole = trimmed(sheet)
    if not whole.n_rows or not whole.columns:
        raise refusal(whole.source, whole.problems or [EMPTY])
    (sheet,) = without_totals(lambda: [whole])
    return sheet


class Reading:
    """One attempt to read a sheet under one set of options, successful if it has no `problems`.

    Call `read_target` and then `read_columns`. They fill `classes`, each row's rank `y`, and the
    `guesses` and `values` by their columns' places. They collect problems and do not raise them.
    `order_problem` says why the classes have no order, which stops only an ordinal method.
    """

    def __init__(self, sheet: Sheet, options: TableOptions, roles: Roles) -> None:
        self.sheet, self.options, self.roles = sheet, options, roles
        self.problems, self.order_problem = [*map(Problem, sheet.problems)], ""
        self.guesses: dict[int, Guess] = {}
        self.values: dict[int, Values] = {}
        self.classes = Classes(())
        self.y = np.zeros(sheet.n_rows, dtype=np.int64)  # -1 where a row has no target
        self._style = FileStyle()
        self._guesser = Guesser(sheet, roles, options, np.arange(sheet.n_rows), np.empty(0, int))

    def parse(self, columns: dict[int, Column]) -> dict[int, Values]:
        """Parse the columns at these places as the given descriptions say, and store nothing.

        It does what `Schema.parse` does, for columns that are not in a schema yet.
        """
        paired = {place: (column, self.sheet.columns[place]) for place, column in columns.items()}
        return Parser(self.sheet, self.options, Conventions(), FileStyle()).parse(paired)

    def _note_cell_problems(self, place: int) -> None:
        """Add the problems that guessing and parsing found in the column at this place."""
        values = self.values[place]
        values = replace(values, problem=self.guesses[place].problem or values.problem)
        self.problems += cell_problems(self.sheet, values, self.sheet.key_for(place), is_new=False)

    def read_target(self, place: int, *, may_be_continuous: bool = False) -> bool:
        """Parse the target at this place, and set `classes` and each row's rank in `y`.

        Return whether the classes were found. If not, a problem says why. A row with no target gets
        the rank -1, and is a problem too unless `dataset.skip_missing_target` is set.
        """
        options, name = self.options, quoted(self.sheet.columns[place].name)
        self.guesses |= self._guesser.guess([place])
        column = self.guesses[place].column
        parsed = target_column_to_parse(column, options, is_binned=bool(options.bins))
        values = self.values[place] = self.parse({place: parsed})[place]
        if values.is_measured and not (options.bins and column.kind == "category"):
            self._note_cell_problems(place)
        is_blank, has_classes = np.isnan(values.numbers), False
        if not (values.is_measured or values.raw.is_declared_text):  # until a label claims "NA"
            are_gaps = [text.lower() in USUAL_WORDS for text in values.texts]
            is_blank = values.distinct.spread(are_gaps, True) > 0
        try:
            self.classes = guess_classes(
                self.sheet, values, options, may_be_continuous=may_be_continuous
            )
            has_classes = True
        except TargetProblem as error:
            answer = error.answer(self.sheet.key_for(place))
            self.problems.append(Problem(f"the target {name}: {error}", answer))
        if len(self.classes.labels) > 1:
            self.y = self._place_classes(place)
            is_blank = self.y < 0
        self.y[is_blank] = -1
        blank = np.setdiff1d(np.flatnonzero(is_blank), values.unreadable)  # those are named already
        if len(blank) and not options.skip_missing_target:
            text = f"the target {name} is blank or missing in {self.sheet.where(blank)}."
            self.problems.append(
                Problem(f"{text} Such rows can be left out.", {"skip_missing_target": True})
            )
        if self.classes.order_problem:
            self.order_problem = (
                f"the target {name}, for an ordinal method: {self.classes.order_problem}"
            )
        return has_classes

    def _place_classes(self, place: int) -> Array:
        """Return each row's rank among the classes, or -1 if it has none.

        Also record the declared scale and its codes in the target's guess, for the schema to keep.
        """
        classes, values, guess = self.classes, self.values[place], self.guesses[place]
        scale = classes.scale or tuple(map(str, classes.labels))
        if (codes := label_codes(scale, values.raw.value_labels)) or classes.scale:
            guess.column = replace(guess.column, levels=scale, codes=codes)
        is_ordered = not classes.order_problem
        placer = ClassPlacer(
            guess.column, classes.labels, classes.bin_edges, is_ordered, self.options
        )
        positions = placer.place(values)
        if classes.bin_edges and self.options.ties == "split":  # then no value has one bin
            present = ~np.isnan(positions)
            positions[present] = bin_numbers(values.numbers[present], self.options)[1]
        return np.asarray(np.nan_to_num(positions, nan=-1).astype(np.int64))

    def read_columns(self, judged: Array, *, seeks_names: bool = False) -> None:
        """Guess and parse the features and the group, time and weight, into `guesses` and `values`.

        `judged` and `seeks_names` are those of `Guesser`. A feature whose name is taken gets its
        column's number, as in "age (5)". Cells that cannot be read add problems.
        """
        rows = np.flatnonzero(self.y >= 0)
        places = {*self.roles.features, *self.roles.context.values()}
        self._guesser = replace(self._guesser, rows=rows, judged=judged)
        self.guesses |= self._guesser.guess(sorted(places), seeks_names=seeks_names)
        taken = set()
        for place in sorted(self.roles.features):
            guess = self.guesses[place]
            if guess.column.name in taken:
                guess.column = replace(guess.column, name=f"{guess.column.name} ({place + 1})")
            taken.add(guess.column.name)
        roles: tuple[Role, ...] = ("feature", "group", "time", "weight")
        parsed = self.schema().parse(self.sheet, self.options, roles, self._style)
        for place, values in parsed.values.items():
            self.values[place] = _with_span(values, rows, may_flag=bool(len(judged)))
            self._note_cell_problems(place)

    @cached_property
    def unused(self) -> dict[int, Values]:
        """The parsed columns that have no role, by place, for the audit.

        Of a large table, these are only the first ones, and the first whose headings name a subject
        or an identifier.
        """
        most, columns = max(_UNUSED_CELLS // self.sheet.n_rows, _FEWEST_UNUSED), self.sheet.columns
        places = [
            p for p in range(len(columns)) if p not in self.values and p not in self.sheet.spacers
        ]
        named = [
            place for place in places if headings.names_subject_or_identifier(columns[place].name)
        ]
        guesses = self._guesser.guess(sorted({*places[:most], *named[:most]}))
        return self.parse({place: guess.column for place, guess in guesses.items()})

    def groupable_columns(self, rows: Array) -> dict[int, Values]:
        """Return these rows of each column whose equal values could make a group, by place.

        These are the features and the unused columns, except for free text, images, times of day,
        and unused codes that another column spells in words.
        """
        codes = {place for place, guess in self.guesses.items() if guess.named_by is not None}

        def may_group(place: int, column: Column) -> bool:
            if column.kind in ("text", "image") or (column.span and column.is_time_of_day):
                return False
            return column.role == "feature" or (column.role == "unused" and place not in codes)

        columns = sorted((self.values | self.unused).items())
        return {place: each.take(rows) for place, each in columns if may_group(place, each.column)}

    def find_named_codes(self) -> dict[int, int]:
        """Map the place of each feature of numeric codes to that of the column of its names."""
        return self._guesser.find_named_codes(self.guesses)

    def blanking_notices(self) -> list[str]:
        """Return a notice of how many cells `dataset.missing` made gaps in each column, if any."""
        by_place = (self.values[place] for place in sorted(self.values))
        counts = [f"{quoted(each.name)} ({each.n_blanked})" for each in by_place if each.n_blanked]
        return [f"Cells that dataset.missing blanked: {listed(counts)}."] if counts else []

    def column_notices(self, places: Iterable[int]) -> list[str]:
        """Return the notices that guessing left for the columns at these places, as sentences."""
        named = ((self.sheet.columns[place].name, self.guesses[place]) for place in sorted(places))
        return [
            f"The column '{name}' {notice}" for name, guess in named for notice in guess.notices
        ]

    def schema(self) -> Schema:
        """Return the schema of what has been read so far. Any other column is "unused"."""
        columns = [Column(raw.name, "category", "unused") for raw in self.sheet.columns]
        for place, guess in self.guesses.items():
            is_parsed = place in self.values and place != self.roles.target
            columns[place] = self.values[place].column if is_parsed else guess.column
        marks, orders = self._style.marks, set(self._style.day_first.values())
        day_first = orders.pop() if len(orders) == 1 else None
        conventions = Conventions(
            self.sheet.n_header_rows > 0,
            self.sheet.separator,
            self.options.decimal or (next(iter(marks)) if len(marks) == 1 else None),
            day_first if self.options.day_first is None else self.options.day_first,
        )
        classes = self.classes
        return Schema(
            tuple(columns),
            tuple(classes.labels),
            not classes.order_problem,
            classes.bin_edges,
            conventions,
        )


def _with_span(values: Values, rows: Array, *, may_flag: bool) -> Values:
    """Return the values with their column's `span` and `flags_gaps` set from these rows.

    Only numbers and dates that are features or the time get those. The gaps get a flag if
    `may_flag` is true and there are `_FEWEST_FLAGGED_GAPS` or more.
    """
    if not values.is_measured or values.column.role not in ("feature", "time"):
        return values
    numbers = values.numbers[rows]
    ends = [extreme.reduce(numbers, initial=np.nan) for extreme in (np.fmin, np.fmax)]
    flags_gaps = may_flag and bool(np.isnan(numbers).sum() >= _FEWEST_FLAGGED_GAPS)
    return values.with_column(span=tuple(np.nan_to_num(ends).tolist()), flags_gaps=flags_gaps)
