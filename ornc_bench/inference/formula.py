"""Parse a formula in R's notation into formulaic's terms and our random terms.

`building.py` calls it, and passes the terms to a `Design`. None of the user's text reaches
formulaic, which would evaluate it as Python. Aliases stand for it: v3 for the sheet's column at
place 3, c3 for that column as a category, and t3 for a text.
"""

import math
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

import formulaic
from formulaic.errors import FormulaicError
from formulaic.parser import DefaultFormulaParser

from ornc_bench.common.errors import InputError, listed, quoted
from ornc_bench.inference.functions import FUNCTIONS, is_arithmetic, make_conditions_numeric
from ornc_bench.tables.sheet import Sheet

_MOST_TERMS = 300
_LONGEST = 20_000  # the most letters in a formula
# A column's name that needs no backticks. It may hold dots and spaces.
_NAME = r"[^\W\d][\w.]*(?: +\w[\w.]*)*"
_TOKEN = re.compile(
    rf"""(?P<space>\s+)
    | (?P<keyword>[a-z]+\s*=(?!=)(?:\s*(?:True|TRUE|False|FALSE)\b)?)
    | (?P<function>[^\W\d][\w.]*)\s*\(
    | `(?P<quoted>[^`]+)` | (?P<name>{_NAME.replace(" ", "[ ]")})
    | (?P<text>"[^"]*"|'[^']*')
    | (?P<number>(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?(?!\w))
    | (?P<sign>[=!<>]=|[-+*/:^()\[\],|&<>.])
    | (?P<other>\S+)""",
    re.VERBOSE,
)
# The functions that make a column a category.
_AS_CATEGORY = ("C", "factor", "as.factor", "ordered")
_FOR_REFERENCE = "Write the column by itself, and add the key reference={column:level}."
_ELSEWHERE = {  # what users of R and patsy reach for, and what does that here
    "relevel": _FOR_REFERENCE,
    "Treatment": _FOR_REFERENCE,
    "rcs": "That spline is called ns here: write ns(x, df=3) for rcs(x, 4).",
}
# A random term in aliases, such as (1 | v2/v5) or (1 + log(v3) || v2).
_RANDOM = re.compile(
    r"""(?:^|(?<=\+))\s*\(
    (?P<columns>(?:[^()|]|\((?:[^()]|\([^()]*\))*\))+)
    (?P<bars>\|\|?)
    (?P<groups>(?:\s*[vc]\d+\s*[:/]?)+)\)\s*(?=$|[-+])""",
    re.VERBOSE,
)
_ALIAS = re.compile(r"\b([vct])(\d+)\b")
_PARSER = DefaultFormulaParser(include_intercept=False, feature_flags=set())  # no ~, and no |
_RANDOM_HINT = "A random term is added in brackets, as in + (1 | g), + (1 | a/b) or + (1 + x | g)."
_EXAMPLE = '"pain ~ arm + age + (1 | patient)"'


def split_formula(formula: str) -> tuple[str, str]:
    """Split a formula at its ~ into the target's name and the right side.

    The name loses any backticks, and a wrapper such as ``factor(...)``. Raise `InputError` if the
    formula is too long or lacks a side.
    """
    if len(formula) > _LONGEST:
        raise InputError(f"A formula may have up to {_LONGEST} letters.")
    if not (sides := re.fullmatch(r"((?:`[^`]*`|[^`~])+)~(.+)", formula.strip(), re.DOTALL)):
        raise InputError(f"A formula has a target, a ~ and terms, as in {_EXAMPLE}.")
    left = sides[1].strip()
    if wrapped := re.fullmatch(rf"(?:{'|'.join(_AS_CATEGORY)})\((.+)\)", left):
        left = wrapped[1].strip()
    return left.strip("`"), sides[2]


def places_in(expression: str) -> set[int]:
    """Return the places of the columns in an aliased expression: {0, 3} for "log(v3):c0"."""
    return {int(place) for kind, place in _ALIAS.findall(expression) if kind != "t"}


def _count_terms(node: Any) -> float:
    """Bound the number of terms in a parse tree, before formulaic multiplies them out.

    A power also counts for the work of expanding it. Past the limit, the count is not exact.
    """
    if not hasattr(node, "operator"):
        return 1
    counts, symbol = [_count_terms(each) for each in node.args], node.operator.symbol
    if symbol == "**":
        order = int(power) if (power := str(node.args[1])).isdecimal() else 1
        # It walks through every ordering, and keeps one of each.
        walked = counts[0] ** min(order, 20) / 1000 + order
        return max(walked, sum(math.comb(int(counts[0]), k + 1) for k in range(min(order, 20))))
    total = {":": math.prod(counts), "*": math.prod(counts) + sum(counts)}.get(symbol, sum(counts))
    return min(total, _MOST_TERMS + 1)


def _vanishing_powers(node: Any) -> Iterator[str]:
    """Yield each lone factor that is raised to a power or crossed with itself, with the power.

    Both ``v1**2`` and ``v1:v1`` give "v1^2". In a formula, as in R, that is the factor itself, and
    never what the user meant.
    """
    if not hasattr(node, "operator"):
        return
    first, last, symbol = node.args[0], node.args[-1], node.operator.symbol
    if len(node.args) == 2 and not hasattr(first, "operator"):
        if symbol == "**" and str(last) != "1":
            yield f"{first}^{last}"
        elif symbol in ("*", ":") and str(first) == str(last):
            yield f"{first}^2"
    for each in node.args:
        yield from _vanishing_powers(each)


@dataclass(frozen=True)
class WrittenRandomTerm:
    """A random term as a formula has it, such as ``(1 + week | a:b)``.

    Its groups are the rows that agree in some columns. Each group gets its own effect of the
    `slopes`, which are formulaic's terms, and perhaps its own intercept.
    """

    places: tuple[int, ...]  # of the columns that make the groups
    group_name: str  # their names, joined by colons
    has_intercept: bool
    slopes: tuple[Any, ...]
    is_correlated: bool  # it has one bar, and not two


@dataclass
class Aliases:
    """The translation between the user's words for one sheet and their aliases.

    `others` are the places of the columns that a dot in a formula means. `texts` collects the
    quoted texts and levels as they are met, and t3 stands for ``texts[3]``.
    """

    sheet: Sheet
    others: Sequence[int]
    texts: list[str] = field(default_factory=list)

    def for_text(self, text: str) -> str:
        """Return the alias of a text or a level, and register it if it is new."""
        if text not in self.texts:
            self.texts.append(text)
        return f"t{self.texts.index(text)}"

    def _for_token(self, token: re.Match[str]) -> str:
        """Return what formulaic is to see for one token of the user's.

        Raise `InputError` for an unknown column or function, or for what is no token of a formula.
        """
        if name := token["quoted"] or token["name"]:
            return f"v{self.sheet.find(name)}"
        if token["function"]:
            name = token["function"].removeprefix("np.")
            if name in _ELSEWHERE:
                raise InputError(f"a formula cannot call {quoted(name)}. {_ELSEWHERE[name]}")
            if name not in FUNCTIONS and name not in _AS_CATEGORY:
                raise InputError(
                    f"a formula cannot call {quoted(name)}. It may call C, {listed(FUNCTIONS)}. "
                    "A column's name with brackets goes between backticks."
                )
            return "C(" if name in _AS_CATEGORY else f"{name}("
        if token["other"]:
            raise InputError(
                f"cannot read {quoted(token[0])} in the formula. A column's name that begins with "
                "a digit or holds a sign goes between backticks."
            )
        if token["text"]:
            return f"'{self.for_text(token['text'][1:-1])}'"
        if token[0] == ".":
            return f"({' + '.join(f'v{place}' for place in self.others) or 1})"
        spelling = token[0].replace("TRUE", "True").replace("FALSE", "False")
        return " " if token["space"] else spelling.replace("^", "**")

    def hide(self, text: str) -> str:
        """Rewrite the user's text in aliases and in formulaic's notation.

        With dose and age at the places 1 and 2, "factor(dose) + I(age^2)" becomes "c1 + I(v2**2)".
        """
        hidden = "".join(map(self._for_token, _TOKEN.finditer(text)))
        hidden = re.sub(r"\bC\(\s*v(\d+)\s*\)", r"c\1", hidden)
        if "C(" in hidden:
            raise InputError("C() takes one column. reference={column:level} sets its reference.")
        return hidden

    def show(self, hidden: str, *, to_paste: bool = False) -> str:
        """Put the user's words back in place of the aliases, so that "c1[T.t0]" may be "dose[low]".

        With `to_paste`, columns are spelled as a formula needs them: in backticks if their names
        hold signs, and in C() if they were.
        """

        def original(alias: re.Match[str]) -> str:
            if alias[1] == "t":
                return self.texts[int(alias[2])]
            name = self.sheet.columns[int(alias[2])].name
            if not to_paste:
                return name
            name = name if re.fullmatch(_NAME, name) else f"`{name}`"
            return f"C({name})" if alias[1] == "c" else name

        return _ALIAS.sub(original, hidden.replace("[T.", "["))

    def _parse(self, hidden: str) -> list[Any]:
        """Parse an aliased right side with no random terms into formulaic's, without the constant.

        Raise `InputError` if it cannot be read, has too many terms, has a power that changes
        nothing, or has a factor that is no column nor an allowed function of one.
        """
        shown = quoted(self.show(hidden, to_paste=True).strip(), 200)
        try:
            tree = _PARSER.get_ast(hidden)
            if hidden.count("+") > _MOST_TERMS or _count_terms(tree) > _MOST_TERMS:
                raise InputError(f"a formula may have up to {_MOST_TERMS} terms.")
            if power := next(_vanishing_powers(tree), None):
                power = self.show(power, to_paste=True)
                raise InputError(
                    f"in a formula, {power} only crosses a term with itself, which changes "
                    f"nothing. For the power, write I({power})."
                )
            terms = [term for term in formulaic.Formula(hidden) if term != "1"]
        except (FormulaicError, SyntaxError, RecursionError, TypeError):
            hint = _RANDOM_HINT if "|" in hidden else f"Write a formula as in {_EXAMPLE}."
            raise InputError(f"cannot read {shown}. {hint}") from None
        for factor in (str(factor.expr) for term in terms for factor in term.factors):
            if not (places_in(factor) and is_arithmetic(factor)):
                raise InputError(
                    f"{quoted(self.show(factor))} is no column, nor a function of one."
                )
        rewritten = (
            ":".join(make_conditions_numeric(f.expr) for f in term.factors) for term in terms
        )
        return list(formulaic.Formula(list(rewritten)))

    def _read_random(self, found: re.Match[str]) -> Iterator[WrittenRandomTerm]:
        """Yield the random terms of one bracket, which are several if its groups are nested.

        So ``(1 | school/class)`` gives one for school, and one for school:class.
        """
        slopes = tuple(self._parse(found["columns"]))
        has_intercept = "1" in list(formulaic.Formula(found["columns"]))
        if not (slopes or has_intercept):
            raise InputError(_RANDOM_HINT)
        places: list[int] = []
        for part in found["groups"].split("/"):
            places += [int(place) for _, place in _ALIAS.findall(part)]
            name = ":".join(self.show(f"v{place}") for place in places)
            yield WrittenRandomTerm(
                tuple(places), name, has_intercept, slopes, found["bars"] == "|"
            )

    def read_side(self, side: str) -> tuple[list[Any], list[WrittenRandomTerm]]:
        """Read a formula's right side. Return formulaic's terms, and the random ones apart."""
        hidden, random_terms = self.hide(side), list[WrittenRandomTerm]()

        def take_out(found: re.Match[str]) -> str:
            before = hidden[: found.start()]
            if before.count("(") > before.count(")"):  # within a call, a bar means "or"
                return found[0]
            random_terms.extend(self._read_random(found))
            return " 1 "

        fixed = self._parse(_RANDOM.sub(take_out, hidden).strip() or "1")
        return fixed, [*dict.fromkeys(random_terms)]

    def read_list(self, text: str, formula: Sequence[Any]) -> list[Any]:
        """Parse the value of `nominal` or `scale`, such as "[arm, log(age)]", into terms.

        `formula` holds the formula's own terms. A column's name needs no backticks here, nor C() if
        the formula has it as a category.
        """
        names = {
            column.name: f"c{place}" if f"c{place}" in formula else f"v{place}"
            for place, column in enumerate(self.sheet.columns)
        }
        hidden = [names.get(entry) or self.hide(entry) for entry in _split_list(text)]
        return self._parse(" + ".join(hidden)) if hidden else []


def _split_list(text: str) -> Iterator[str]:
    """Split a list at the commas that are not between brackets, backticks or quotation marks.

    The list loses its square brackets, and each entry any quotes around it. So "[a, poly(x, 2)]"
    gives "a" and "poly(x, 2)".
    """
    pieces: list[str] = []
    for piece in re.sub(r"^\[(.*)\]$", r"\1", text.strip()).split(","):
        entry = ",".join(pieces := [*pieces, piece]).strip()
        if entry.count("(") <= entry.count(")") and not (
            entry.count("`") % 2 or entry.count('"') % 2
        ):
            yield from filter(None, [re.sub(r"""^(["'])(.*)\1$""", r"\2", entry)])
            pieces = []
    yield from pieces
