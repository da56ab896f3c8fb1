"""Read the key `subset`, a condition such as ``age >= 60 & sex == "f"`` that chooses rows.

It has the grammar of ``I(...)`` in a formula, and its comparisons need no brackets. As in R, a
comparison with a gap is unknown, and so is the whole condition unless its other parts settle it.
`building.py` passes the result to the table's reader, which applies it.
"""

import ast
import re
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

import numpy as np

from ornc_bench.common.arrays import Array
from ornc_bench.common.errors import InputError, quoted
from ornc_bench.inference.design import find_level, read_day
from ornc_bench.inference.formula import Aliases, places_in
from ornc_bench.inference.functions import OF_ONE_NUMBER
from ornc_bench.tables.values import Values
from ornc_bench.tables.variables import Subset

_HINT = """Write a condition, as in "subset=age >= 60 & sex == 'f'"."""
_OPERATIONS: dict[type, Any] = {
    **{ast.Add: np.add, ast.Sub: np.subtract, ast.Mult: np.multiply, ast.Div: np.divide},
    **{ast.Pow: np.power, ast.USub: np.negative, ast.UAdd: np.positive},
    **{ast.Eq: np.equal, ast.NotEq: np.not_equal, ast.Lt: np.less, ast.LtE: np.less_equal},
    **{ast.Gt: np.greater, ast.GtE: np.greater_equal},
}


def _join(parts: list[Any], *, by_or: bool) -> Any:
    """Join conditions by "or" or by "and". One true part settles "or", and a false one "and"."""
    values = np.array(np.broadcast_arrays(*parts), dtype=float)
    if not np.isin(np.nan_to_num(values), (0, 1)).all():
        raise InputError(f"it must be true or false in each row. {_HINT}")
    otherwise = np.where(np.isnan(values).any(axis=0), np.nan, not by_or)
    return np.where((values == by_or).any(axis=0), by_or, otherwise)


def _misused(category: Values) -> InputError:
    """Return the error for a category that is taken for a number."""
    return InputError(
        f"{quoted(category.name)} is a category, so it can only be compared with one of its levels "
        "in quotes, by == or !=."
    )


@dataclass(frozen=True)
class _Evaluator:
    """Works out an aliased condition on parsed `columns`, by place. True is 1, and unknown NaN."""

    aliases: Aliases
    columns: dict[int, Values]

    def _values_of(self, node: ast.expr) -> Values | None:
        """Return the category or date that the node names, or None if it is anything else."""
        values = self.columns[int(node.id[1:])] if isinstance(node, ast.Name) else None
        return None if values is None or values.column.kind == "number" else values

    def _side(self, node: ast.expr, sign: ast.cmpop, other: ast.expr) -> Any:
        """Work out one side of a comparison. Beside a category or a date, a text is its value."""
        own, beside = self._values_of(node), self._values_of(other)
        if own and isinstance(other, ast.Constant):
            return own.numbers
        if not beside or places_in(ast.unparse(node)):
            return self.work_out(node)
        is_constant = isinstance(node, ast.Constant)
        asked = self.aliases.show(ast.unparse(node).strip("'"))
        if beside.is_measured:
            if not (is_constant and ast.unparse(node).startswith("'")):
                raise InputError(f"{quoted(beside.name)} is a date, so give a day in quotes.")
            return read_day(asked, beside.column)
        if is_constant and isinstance(sign, ast.Eq | ast.NotEq):
            return find_level(asked, beside.texts, beside.column)
        raise _misused(beside)

    def _compare(self, left: ast.expr, sign: ast.cmpop, right: ast.expr) -> Any:
        """Work out one comparison, which is unknown if either side is."""
        first, second = self._side(left, sign, right), self._side(right, sign, left)
        is_unknown = np.isnan(first) | np.isnan(second)
        return np.where(is_unknown, np.nan, _OPERATIONS[type(sign)](first, second))

    def work_out(self, node: ast.expr) -> Any:
        """Return an expression's value in each row. Raise `InputError` if it is not allowed."""
        match node:
            case ast.BoolOp(operator, parts):
                return _join([*map(self.work_out, parts)], by_or=isinstance(operator, ast.Or))
            case ast.Compare(first, signs, others):
                pairs = zip(pairwise([first, *others]), signs, strict=True)
                return _join([self._compare(a, sign, b) for (a, b), sign in pairs], by_or=False)
            case ast.BinOp(left, operator, right) if type(operator) in _OPERATIONS:
                return _OPERATIONS[type(operator)](self.work_out(left), self.work_out(right))
            case ast.UnaryOp(operator, operand) if type(operator) in _OPERATIONS:
                return _OPERATIONS[type(operator)](self.work_out(operand))
            case ast.Call(ast.Name(name), [argument], []) if name in OF_ONE_NUMBER:
                return OF_ONE_NUMBER[name](self.work_out(argument))
            case ast.Name(name):
                if not (values := self.columns[int(name[1:])]).is_measured:
                    raise _misused(values)
                return values.numbers
            case ast.Constant(str(text)):
                text = quoted(self.aliases.show(text))
                raise InputError(f"the text {text} can only be compared with a category or a date.")
            case ast.Constant(int(number) | float(number)):
                return float(number)
        raise InputError(f"cannot work out {quoted(self.aliases.show(ast.unparse(node)), 200)}.")


def read_subset(text: str, aliases: Aliases) -> Subset:
    """Parse the value of the key `subset`. Raise `InputError` if it is no condition on columns."""
    spelled = re.sub(r"(?<=[=!]=)\s*(TRUE|FALSE|True|False)\b", r" '\1'", text)
    # As words, & and | bind more loosely than a comparison, which is how R reads them.
    hidden = aliases.hide(spelled).replace("&", " and ").replace("|", " or ").strip()
    unreadable = InputError(f"cannot read subset={quoted(text, 200)}. {_HINT}")
    try:
        condition = ast.parse(hidden, mode="eval").body
    except (SyntaxError, RecursionError, MemoryError):
        raise unreadable from None
    if not places_in(hidden):
        raise unreadable

    def judge_rows(columns: dict[int, Values]) -> Array:
        try:
            with np.errstate(all="ignore"):
                return np.asarray(
                    _join([_Evaluator(aliases, columns).work_out(condition)], by_or=True)
                )
        except (InputError, OverflowError, RecursionError) as error:
            raise InputError(f"{aliases.sheet.source}, in subset: {error}") from None

    return Subset(places_in(hidden), judge_rows)
