"""Turn a formula's terms into columns of numbers, for the table's rows and for new ones.

`formula.py` parses the terms, and writes them in aliases such as v3. A `Design` has formulaic
evaluate them into the design matrix, from which a `Regression` picks its columns. A *factor* is one
column or call, such as ``log(age)``, and a *term* is a product of factors.
"""

import re
import warnings
from collections.abc import Collection, Iterator, Mapping, Sequence
from copy import copy
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from itertools import pairwise
from math import prod
from typing import Any, Literal

import formulaic
import numpy as np
import pandas as pd
from formulaic.errors import FormulaicError

from ornc_bench.common.arrays import Array, row_blocks
from ornc_bench.common.errors import InputError, counted, one_line, quoted, suggestion
from ornc_bench.common.groups import equal_rows
from ornc_bench.inference.formula import Aliases, WrittenRandomTerm, places_in
from ornc_bench.inference.functions import BASES, FUNCTIONS
from ornc_bench.solvers.maximum_likelihood import MOST_DENSE
from ornc_bench.tables.cells.levels import find_levels, level_key
from ornc_bench.tables.cells.scales import rising_order
from ornc_bench.tables.columns import MAX_LEVELS, Column
from ornc_bench.tables.schema import Schema

Part = Literal["location", "nominal", "scale"]
MOST_CELLS = 10**8  # the limit on rows times parameters
_CELLS_AT_ONCE = 4_000_000  # of a matrix that is worked out for several values of a column


@dataclass(frozen=True)
class Term:
    """One fixed term of a model, such as ``arm:age``, with its columns in the design matrix.

    Its `part` says how it acts: "location" alike at all cuts, "nominal" with its own effect at each
    cut, and "scale" on the spread of the classes.
    """

    factors: tuple[str, ...]  # by their aliases
    part: Part
    columns: tuple[int, ...]  # of the design's matrix

    def __str__(self) -> str:
        return ":".join(self.factors)

    @property
    def is_basis(self) -> bool:
        """Whether it holds a spline or a polynomial, whose single coefficients mean nothing."""
        return any(factor.partition("(")[0] in BASES for factor in self.factors)

    def without(self, columns: Collection[int]) -> "Term":
        """Return a copy that lacks these columns of the design."""
        return replace(self, columns=tuple(each for each in self.columns if each not in columns))

    def is_inside(self, other: "Term") -> bool:
        """Say whether `other` is an interaction of this term with more, as ``a:b`` is of ``a``.

        Both must be in the scale, or neither.
        """
        on_one_side = (self.part == "scale") == (other.part == "scale")
        return on_one_side and set(self.factors) < set(other.factors)


def make_nominal(terms: Sequence[Term], chosen: Term) -> list[Term]:
    """Return the terms, with `chosen` and those inside it given their own effect at each cut.

    So a nominal ``arm:age`` makes ``arm`` and ``age`` nominal too. Without those, the fit would
    depend on reference levels and on where each number has its zero.
    """
    return [
        replace(term, part="nominal") if term == chosen or term.is_inside(chosen) else term
        for term in terms
    ]


def is_too_large(n_rows: int, n_parameters: int) -> bool:
    """Say whether a model exceeds the limit on its parameters, or on rows times parameters."""
    return n_parameters > MOST_DENSE or n_rows * n_parameters > MOST_CELLS


def check_size(n_rows: int, n_parameters: int) -> None:
    """Raise an `InputError` that gives the limits if a model `is_too_large`."""
    if is_too_large(n_rows, n_parameters):
        raise InputError(
            f"the model has about {n_parameters} parameters on {n_rows} rows. The limits are "
            f"{MOST_DENSE} parameters, and {MOST_CELLS:,} for their product."
        )


def name_level(value: Any) -> str:
    """Spell a level as text. A number gets no exponent and no needless zeros, so 2.0 is "2".

    A time of midnight shows only its date.
    """
    if isinstance(value, pd.Timestamp):
        return str(value).removesuffix(" 00:00:00")
    return value if isinstance(value, str) else np.format_float_positional(value + 0.0, trim="-")


def _sorted_levels(cells: pd.Series) -> list[Any]:
    """List the levels that occur in a column, in their order.

    Numbers ascend, and a category keeps an order that was declared. Otherwise its names are sorted
    by the numbers in them, if those give an order, and else stay as they are.
    """
    if not isinstance(cells.dtype, pd.CategoricalDtype):
        return sorted(cells.unique())
    levels = list(cells.cat.remove_unused_categories().cat.categories)
    is_declared = cells.cat.ordered or levels != sorted(levels, key=level_key)
    return levels if is_declared else rising_order(levels) or levels


def find_level(asked: str, levels: Sequence[Any], column: Column) -> int:
    """Return the index in `levels` of the one that the user asked for, or raise `InputError`.

    It is found by its name in any case, as a number, or by its code in a labelled file.
    """
    names = list(map(name_level, levels))
    code_of = dict(zip(column.levels, column.codes, strict=False))
    codes = [code_of[name] for name in names if name in code_of]
    (found,) = find_levels([asked], [[name] for name in names], codes)
    if found < 0:
        hint = suggestion(asked, names)
        raise InputError(f"no complete row has {quoted(asked)} in {quoted(column.name)}. {hint}")
    return found


def read_day(asked: str, column: Column) -> float:
    """Turn a date that the user typed into days since 1970, or raise `InputError`."""
    try:
        written = datetime.fromisoformat(asked).replace(tzinfo=None)
    except ValueError:
        text = f"{quoted(column.name)} takes dates such as 2024-01-31, unlike {quoted(asked)}."
        raise InputError(text) from None
    return (written - datetime(1970, 1, 1)) / timedelta(days=1)


def _factors_of(term: Any) -> tuple[str, ...]:
    """Return the factors of one of formulaic's terms, as texts."""
    return tuple(str(factor.expr) for factor in term.factors)


class Design:
    """The design matrix of a formula, and the means to encode other rows in the same way.

    `terms` and `scale` are formulaic's terms for the location and for the scale, and `random` has
    any random slopes. `frame` has rows with no gap, and `row_numbers` their numbers in the file,
    for messages. `references` maps a category's place to its reference level. Making a design sets
    its splines' knots, and raises `InputError` if a factor cannot be worked out or the matrix would
    be too large.

    `matrix` has a constant and the location's columns, then another constant and the scale's, and
    then the `slope_columns` of each random term. `column_names` names them in the user's words, and
    the attribute `terms` says which belong to each `Term`. `places` lists the sheet's columns in
    use, and `levels` gives the levels of each category among them, with its reference first.
    """

    def __init__(
        self,
        aliases: Aliases,
        terms: Sequence[Any],
        scale: Sequence[Any],
        schema: Schema,
        frame: pd.DataFrame,
        row_numbers: Array,
        references: Mapping[int, str],
        random: Sequence[WrittenRandomTerm] = (),
    ) -> None:
        self.aliases, self.schema, self.frame = aliases, schema, frame
        every_term = [*terms, *scale, *(slope for each in random for slope in each.slopes)]
        self.factors = sorted({each for term in every_term for each in _factors_of(term)})
        self._used = set(re.findall(r"\b[vc]\d+", " ".join(self.factors)))
        self.places = [*dict.fromkeys(p for t in every_term for p in sorted(places_in(str(t))))]
        self.levels = {
            place: self._list_levels(place, frame[self.name_of(place)], references.get(place))
            for place in self.places
            if f"c{place}" in self._used or self.schema.columns[place].kind == "category"
        }
        numbers = {p: frame[self.name_of(p)].unique() for p in self.places if p not in self.levels}
        self._two_values = {place: sorted(own) for place, own in numbers.items() if len(own) == 2}
        inputs = self._inputs(frame)
        widths = {each: self._check_factor(each, inputs, row_numbers) for each in self.factors}
        check_size(
            len(inputs), sum(prod(map(widths.__getitem__, _factors_of(t))) for t in every_term)
        )
        sloped = [each for each in random if each.slopes]
        sides = [["1", *terms], ["1", *scale]]
        sides += [[*["1"] * each.has_intercept, *each.slopes] for each in sloped]
        parts = [evaluate(formulaic.Formula(side), inputs) for side in sides]
        starts = np.cumsum([part.shape[1] for part in parts]).tolist()
        self.slope_columns = dict.fromkeys(random, range(0)) | {
            each: range(start + each.has_intercept, stop)
            for each, (start, stop) in zip(sloped, pairwise(starts[1:]), strict=True)
        }
        self._specs = [part.model_spec for part in parts]
        self.matrix = np.hstack(parts, dtype=float)
        self.column_names = [aliases.show(n) for spec in self._specs for n in spec.column_names]
        self.terms = [
            *self._list_terms(self._specs[0], "location", 0),
            *self._list_terms(self._specs[1], "scale", parts[0].shape[1]),
        ]

    def of_rows(self, rows: Array | slice) -> "Design":
        """Return the same design with only these rows of its frame and its matrix."""
        design = copy(self)
        design.matrix, design.frame = self.matrix[rows], self.frame.iloc[rows]
        return design

    def name_of(self, place: int) -> str:
        """Return the name of the sheet's column at this place."""
        return self.schema.columns[place].name

    def list_steps(self, place: int) -> list[Any] | None:
        """List the levels of a category, or the values of a number that has only two, or None."""
        return self.levels.get(place) or self._two_values.get(place)

    def as_shown(self, place: int, value: Any) -> Any:
        """Return a column's value as the user knows it: a date's days become a timestamp."""
        is_date = self.schema.columns[place].kind == "date"
        return pd.Timestamp(round(value * 86400), unit="s") if is_date else value

    def spell(self, place: int, value: Any) -> str:
        """Spell a value of the column at this place, for a heading."""
        return name_level(self.as_shown(place, value))

    def is_category(self, factor: str) -> bool:
        """Say whether a factor is a bare column that is a category, by its type or through C()."""
        if not re.fullmatch(r"[vc]\d+", factor):
            return False
        return factor[0] == "c" or self.schema.columns[int(factor[1:])].kind == "category"

    def _list_terms(self, spec: Any, part: Part, first: int) -> Iterator[Term]:
        """Yield the terms of formulaic's `spec` but the constant. Its columns start at `first`."""
        for term, columns in spec.term_indices.items():
            if (factors := _factors_of(term)) != ("1",):
                yield Term(factors, part, tuple(first + each for each in columns))

    def _list_levels(self, place: int, cells: pd.Series, reference: str | None) -> list[Any]:
        """List a category's levels, with its reference first. Refuse one that has too many."""
        levels, name = _sorted_levels(cells), quoted(self.name_of(place))
        if len(levels) > MAX_LEVELS:
            raise InputError(
                f"{name} has over {MAX_LEVELS} levels, the limit for a term. If they are groups, "
                f"write (1 | {self.aliases.show(f'v{place}', to_paste=True)})."
            )
        if reference is not None:
            levels.insert(0, levels.pop(find_level(reference, levels, self.schema.columns[place])))
        return levels

    def _inputs(self, frame: pd.DataFrame, places: Collection[int] | None = None) -> pd.DataFrame:
        """Make the frame that formulaic sees, in which columns and levels go by their aliases.

        It has the columns at these `places`, or else all that are used.
        """
        inputs = {}
        for alias in (a for a in self._used if places is None or int(a[1:]) in places):
            inputs[alias] = cells = frame[self.name_of(place := int(alias[1:]))]
            if self.is_category(alias):
                hidden = [self.aliases.for_text(name_level(each)) for each in self.levels[place]]
                codes = pd.Index(self.levels[place]).get_indexer(cells)
                inputs[alias] = pd.Categorical.from_codes(codes, hidden)
        return pd.DataFrame(inputs, frame.index)

    def _check_comparisons(self, factor: str, inputs: pd.DataFrame) -> None:
        """Raise `ValueError` if a call such as ``I(arm == "a")`` misuses a category or a text.

        Inside a call, a category can only be compared with one of its levels, and a text only with
        a category.
        """
        for alias, text in re.findall(r"\b([vc]\d+)(?: [=!]= '(t\d+)')?", factor):
            name, is_category = quoted(self.aliases.show(alias)), self.is_category(alias)
            if is_category != bool(text):
                raise ValueError(f"{name} is {'a category' if is_category else 'no category'}")
            if text and text not in (levels := inputs[alias].cat.categories):
                asked = self.aliases.show(text)
                hint = suggestion(asked, map(self.aliases.show, levels)).removesuffix(".")
                raise ValueError(f"no complete row has {quoted(asked)} in {name}. {hint}")

    def _check_factor(self, factor: str, inputs: pd.DataFrame, row_numbers: Array) -> int:
        """Work a factor out on its own, so that an error can name it. Return its number of columns.

        Raise `InputError` if it fails, or has no finite value in some row.
        """
        if factor in inputs:
            return len(self.levels[int(factor[1:])]) - 1 if self.is_category(factor) else 1
        try:
            self._check_comparisons(factor, inputs)
            values = evaluate(formulaic.Formula([factor]), inputs)
            if len(rows := np.flatnonzero(~np.isfinite(values).all(axis=1))):
                where = f"{counted(len(rows), 'row')}, from row {row_numbers[rows[0]]}"
                raise ValueError(f"it has no finite value in {where}")
        except (FormulaicError, ValueError) as error:
            cause = re.sub(r"^\S+\(\) ", "it ", one_line(error.__cause__ or error))
            text = f"cannot work out {self.aliases.show(factor)}: {cause}"
            raise InputError(text if text.endswith((".", "?")) else f"{text}.") from None
        return int(values.shape[1])

    def encode(self, frame: pd.DataFrame) -> Array:
        """Make the matrix for other rows, with the fitted knots. Their levels must be known."""
        inputs = self._inputs(frame)
        return np.hstack([evaluate(spec, inputs) for spec in self._specs], dtype=float)

    def _find_terms_with(self, place: int) -> tuple[list[Any], list[int], list[int]]:
        """Return the specs of just the terms that use a column, their columns, and all they use.

        The second holds columns of `matrix`, and the third places of the sheet's columns.
        """
        specs, columns, used, start = [], list[int](), {place}, 0
        for spec in self._specs:
            if terms := [term for term in spec.terms if place in places_in(str(term))]:
                specs.append(own := spec.subset(terms))
                columns += [start + spec.column_indices[name] for name in own.column_names]
                used.update(*(places_in(str(term)) for term in terms))
            start += len(spec.column_names)
        return specs, columns, sorted(used)

    def vary(self, place: int, values: Sequence[Any], *, added: bool = False) -> Iterator[Array]:
        """Yield the matrix as it would be with each of the values in the column at `place`.

        With `added`, each is added to the rows' own numbers. Only the terms that use the column are
        worked out again, once for each different row of what they use. The same array is yielded
        each time, so a caller must be done with it before it asks for the next.
        """
        (specs, columns, used), name = self._find_terms_with(place), self.name_of(place)
        frame = self.frame[list(map(self.name_of, used))]
        kept = (pd.factorize(cells)[0] for key, cells in frame.items() if added or key != name)
        kinds = equal_rows(kept, len(frame))
        firsts, matrix = np.unique(kinds, return_index=True)[1], self.matrix.copy()
        for block in row_blocks(len(values), len(firsts) * len(columns), _CELLS_AT_ONCE):
            rows = frame.iloc[np.tile(firsts, len(values[block]))].reset_index(drop=True)
            cells = np.repeat(values[block], len(firsts))
            rows[name] = rows[name] + cells if added else cells
            inputs = self._inputs(rows, used)
            encoded = np.hstack([evaluate(spec, inputs) for spec in specs], dtype=float)
            for own in np.split(encoded, len(values[block])):
                matrix[:, columns] = own[kinds]
                yield matrix


def evaluate(spec: Any, inputs: pd.DataFrame) -> Any:
    """Have formulaic make the matrix of a formula or a fitted spec, keeping rows with NaN."""
    # Left to itself, formulaic drops a row in silence if a function gives it NaN.
    with warnings.catch_warnings(action="ignore", category=RuntimeWarning):
        return spec.get_model_matrix(inputs, context=FUNCTIONS, output="numpy", na_action="ignore")
