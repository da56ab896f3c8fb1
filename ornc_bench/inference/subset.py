"""Read the key `subset`, a condition such as ``age >= 60 & sex == "f"`` that chooses rows.

It has the grammar of ``I(...)`` in a formula, and its comparisons need no brackets. A comparison
with a gap is false. `building.py` passes the result to the table's reader, which applies it.
"""

import ast
from functools import partial, reduce
from itertools import pairwise
from typing import Any

import formulaic
import numpy as np
import pandas as pd
from formulaic.errors import FormulaicError

from ornc_bench.common.arrays import Array
from ornc_bench.common.errors import InputError, one_line, quoted
from ornc_bench.inference.design import evaluate, find_level, name_level
from ornc_bench.inference.formula import Aliases, places_in
from ornc_bench.inference.functions import is_arithmetic, make_conditions_numeric
from ornc_bench.tables.values import Values
from ornc_bench.tables.variables import Subset

_HINT = """Write a condition, as in "subset=age >= 60 & sex == 'f'"."""


def _joined(operator: ast.operator, conditions: Any) -> ast.expr:
    """Join conditions by one operator, as in ``a & b & c``."""
    joined: ast.expr = reduce(lambda left, right: ast.BinOp(left, operator, right), conditions)
    return joined


class _ForArrays(ast.NodeTransformer):
    """Rewrites a condition with `and`, `or` and chained comparisons, so that NumPy can take it."""

    def visit_BoolOp(self, node: ast.BoolOp) -> ast.expr:
        operator = ast.BitAnd() if isinstance(node.op, ast.And) else ast.BitOr()
        return _joined(operator, map(self.visit, node.values))

    def visit_Compare(self, node: ast.Compare) -> ast.expr:
        pairs = zip(
            pairwise(map(self.visit, [node.left, *node.comparators])), node.ops, strict=True
        )
        return _joined(ast.BitAnd(), (ast.Compare(a, [sign], [b]) for (a, b), sign in pairs))


class _ForValues(ast.NodeTransformer):
    """Rewrites a condition for columns of numbers, in which a category is its levels' indices."""

    def __init__(self, aliases: Aliases, columns: dict[int, Values]) -> None:
        self._aliases = aliases
        self._categories = {f"v{p}": each for p, each in columns.items() if not each.is_measured}

    def visit_Compare(self, node: ast.Compare) -> ast.expr:
        left, (sign,), (right,) = node.left, node.ops, node.comparators
        category = self._categories.get(getattr(left, "id", ""))
        if category and isinstance(right, ast.Constant) and isinstance(sign, ast.Eq | ast.NotEq):
            asked = self._aliases.show(name_level(right.value))
            right = ast.Constant(find_level(asked, category.texts, category.column))
        else:
            left, right = self.visit(left), self.visit(right)
        # NumPy takes a gap for unequal to anything, but for neither less nor greater.
        signs = [ast.Lt(), ast.Gt()] if isinstance(sign, ast.NotEq) else [sign]
        return _joined(ast.BitOr(), (ast.Compare(left, [each], [right]) for each in signs))

    def visit_Name(self, node: ast.Name) -> ast.expr:
        if category := self._categories.get(node.id):
            raise InputError(
                f"{quoted(category.name)} is a category, so it can only be followed by == or != "
                "and one of its levels in quotes."
            )
        return node

    def visit_Constant(self, node: ast.Constant) -> ast.expr:
        if isinstance(node.value, str):
            text = quoted(self._aliases.show(node.value))
            raise InputError(f"the text {text} can only be compared with a category.")
        return node


def _mark_rows(aliases: Aliases, condition: str, columns: dict[int, Values]) -> Array:
    """Return a mask of the rows that meet an aliased condition, given its columns by place."""
    inputs = pd.DataFrame({f"v{place}": each.numbers for place, each in columns.items()})
    try:
        rewritten = _ForValues(aliases, columns).visit(ast.parse(condition, mode="eval"))
        call = make_conditions_numeric(f"I({ast.unparse(rewritten)})")
        values = np.nan_to_num(evaluate(formulaic.Formula([call]), inputs)[:, 0])
        if not np.isin(values, (0, 1)).all():
            raise InputError(f"it must be true or false in each row. {_HINT}")
    except (FormulaicError, InputError) as error:
        cause = aliases.show(one_line(error.__cause__)) if error.__cause__ else error
        raise InputError(f"{aliases.sheet.source}, in subset: {cause}") from None
    return np.asarray(values == 1)


def read_subset(text: str, aliases: Aliases) -> Subset:
    """Parse the value of the key `subset`. Raise `InputError` if it is no condition on columns."""
    # As words, & and | bind more loosely than a comparison, which is how R reads them.
    hidden = aliases.hide(text).replace("&", " and ").replace("|", " or ").strip()
    try:
        condition = ast.unparse(_ForArrays().visit(ast.parse(hidden, mode="eval")))
    except (SyntaxError, RecursionError, MemoryError):
        condition = ""
    if not (places_in(condition) and is_arithmetic(condition)):
        raise InputError(f"cannot read subset={quoted(text, 200)}. {_HINT}")
    return Subset(places_in(condition), partial(_mark_rows, aliases, condition))
