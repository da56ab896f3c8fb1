"""The functions that a formula may call, and the check that a call holds nothing else.

formulaic evaluates each factor as Python. So `formula.py` passes on only those that `is_arithmetic`
accepts, and `design.py` evaluates them with `FUNCTIONS`. A function's `_state` is where formulaic
keeps what it learned from the fitted rows, such as knots, so that new rows are encoded alike.
"""

import ast
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
from formulaic.transforms import basis_spline, center, poly, scale
from formulaic.utils.stateful_transforms import stateful_transform
from scipy.interpolate import BSpline

from ornc_bench.common.arrays import Array
from ornc_bench.common.errors import InputError

BASES = ("bs", "ns", "poly")  # whose single coefficients mean nothing alone
_WIDEST = 50  # columns of one spline or polynomial
# The only nodes of Python's syntax that a factor may hold.
_ARITHMETIC = (
    *(ast.Expression, ast.Call, ast.keyword, ast.Name, ast.Load, ast.Constant, ast.List),
    *(ast.BinOp, ast.Add, ast.Sub, ast.Mult, ast.Div, ast.Pow, ast.BitAnd, ast.BitOr),
    *(ast.UnaryOp, ast.USub, ast.UAdd, ast.Compare),
    *(ast.Eq, ast.NotEq, ast.Lt, ast.LtE, ast.Gt, ast.GtE),
)


def _check_sizes(**sizes: Any) -> None:
    """Raise `ValueError` unless each argument is None or a whole number from 1 to `_WIDEST`."""
    for name, size in sizes.items():
        if size is not None and size not in range(1, _WIDEST + 1):
            raise ValueError(f"{name} must be a whole number from 1 to {_WIDEST}")


def _b_spline(
    x: Any, df: int | None = None, knots: Any = None, degree: int = 3, _state: Any = None
) -> Any:
    """Return the B-spline basis of ``bs()``, whose end pieces go on beyond the fitted range."""
    _check_sizes(df=df, degree=degree)
    knots = None if knots is None else np.sort(knots, axis=None)
    return basis_spline(x, df, knots, degree, extrapolation="extend", _state=_state)


def _natural_spline(
    x: Any, df: int = 1, knots: Sequence[float] | None = None, _state: Any = None
) -> dict[int, Array]:
    """Return the natural cubic spline basis of ``ns()``, as columns numbered from 1.

    Cubic B-splines are combined so that they have no curvature at the ends of the training values,
    and they go on straight beyond those. With no `knots`, there are ``df - 1`` inner ones at even
    quantiles, which gives `df` columns.
    """
    _check_sizes(df=df)
    x = np.asarray(x, dtype=float)
    if "knots" not in _state:
        inner = (
            np.quantile(x, np.arange(1, df) / df) if knots is None else np.sort(knots, axis=None)
        )
        if not ((x.min() < inner) & (inner < x.max())).all():
            raise ValueError("its knots must lie inside the range of its values")
        _state["knots"] = np.pad([x.min(), *inner, x.max()], 3, mode="edge").tolist()
    places = np.array(_state["knots"])
    splines, ends = BSpline(places, np.eye(len(places) - 4)[:, 1:], 3), places[[0, -1]]
    straight_at_ends = np.linalg.qr(splines(ends, nu=2).T, mode="complete").Q[:, 2:]
    inside = x.clip(*ends)
    values = (splines(inside) + (x - inside)[:, None] * splines(inside, nu=1)) @ straight_at_ends
    return dict(enumerate(values.T, 1))


def _polynomial(x: Any, degree: int = 1, raw: bool = False, _state: Any = None) -> dict[int, Array]:
    """Return the columns of ``poly()`` by degree: orthogonal polynomials, or powers if `raw`."""
    _check_sizes(degree=degree)
    if not _state and not raw and degree >= len(np.unique(x)):
        raise ValueError("its degree must be less than the number of different values")
    return dict(enumerate(np.asarray(poly(x, degree, raw, _state=_state)).T, 1))


def _with_one_argument(function: Callable[[Array], Array]) -> Callable[[Any], Array]:
    """Wrap a NumPy function so that it takes exactly one argument, which it reads as floats.

    NumPy would take a second argument for the array to write to.
    """
    return lambda x: function(np.asarray(x, dtype=float))


OF_ONE_NUMBER = {
    "I": _with_one_argument(np.positive),
    **{
        name: _with_one_argument(getattr(np, name))
        for name in ("log", "log2", "log10", "log1p", "exp", "sqrt", "abs", "sin", "cos")
    },
}
FUNCTIONS: dict[str, Callable[..., Any]] = {
    **OF_ONE_NUMBER,
    "center": center,
    "scale": scale,
    "poly": stateful_transform(_polynomial),
    "bs": stateful_transform(_b_spline),
    "ns": stateful_transform(_natural_spline),
    "c": lambda *numbers: np.array(list(map(float, numbers))),
}


def _could_be_endless(node: ast.BinOp) -> bool:
    """Say whether an operation could take boundless time or memory, as 9**9**9 does.

    That is a power with no name in it, or any operation on a list or a text, such as a list times a
    number. Python itself would work those out, and not NumPy.
    """
    if isinstance(node.op, ast.Pow) and not any(isinstance(n, ast.Name) for n in ast.walk(node)):
        return True
    return any(
        isinstance(side, ast.List) or isinstance(getattr(side, "value", None), str)
        for side in (node.left, node.right)
    )


def is_arithmetic(call: str) -> bool:
    """Say whether the text holds only the listed functions, columns, numbers and operators."""
    try:
        nodes = list(ast.walk(ast.parse(call, mode="eval")))
    except SyntaxError:
        return False
    return (
        all(isinstance(node, _ARITHMETIC) for node in nodes)
        and all(getattr(n.func, "id", "") in FUNCTIONS for n in nodes if isinstance(n, ast.Call))
        and not any(_could_be_endless(node) for node in nodes if isinstance(node, ast.BinOp))
    )


def _is_condition(node: ast.AST) -> bool:
    """Say whether an expression is a comparison, or several that are joined by &, | or *."""
    if isinstance(node, ast.BinOp) and isinstance(node.op, ast.BitAnd | ast.BitOr | ast.Mult):
        return _is_condition(node.left) and _is_condition(node.right)
    return isinstance(node, ast.Compare)


def _as_number(node: ast.expr) -> ast.expr:
    """Wrap a condition in I(), which makes it 0 or 1. Return anything else as it is."""
    return ast.Call(ast.Name("I"), [node], []) if _is_condition(node) else node


def make_conditions_numeric(call: str) -> str:
    """Rewrite a factor so that the conditions in a sum, or after a sign, count as 0 or 1.

    NumPy would take a sum of conditions for "or". So ``I((v1 > 0) + (v2 > 0))`` becomes
    ``I(I(v1 > 0) + I(v2 > 0))``, which can be 2. Raise `InputError` for a chain of comparisons.
    """
    for node in ast.walk(tree := ast.parse(call, mode="eval")):
        if isinstance(node, ast.BinOp) and isinstance(node.op, ast.Add | ast.Sub):
            node.left, node.right = _as_number(node.left), _as_number(node.right)
        elif isinstance(node, ast.UnaryOp):
            node.operand = _as_number(node.operand)
        elif isinstance(node, ast.Compare) and len(node.ops) > 1:
            raise InputError("put each comparison in brackets, as in I((age > 60) & (week > 2)).")
    return ast.unparse(tree)
