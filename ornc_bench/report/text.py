"""Spell names for LaTeX, Markdown and files, and estimate how wide they are set.

The tables, the figures and the pages all use these helpers. Widths are in ems, and come from a
small table of letters, so no LaTeX is needed. A *joint* is a place inside a word where a line may
end: after one of the signs + - _ / =.
"""

import re
import unicodedata
from collections.abc import Mapping
from functools import cache, lru_cache, reduce
from typing import Any

from ornc_bench.common.errors import one_line

_LATEX = {  # the characters that LaTeX needs spelled in another way
    **{sign: f"\\{sign}" for sign in "&%$#_{}"},
    "\\": r"\textbackslash{}",
    "~": r"\textasciitilde{}",
    "^": r"\textasciicircum{}",
    "<": "$<$",
    ">": "$>$",
    "|": "$|$",
    # Braces keep these from being read as an argument of the line break before them.
    "[": "{[}",
    "]": "{]}",
    "*": "{*}",
    '"': "''",
    "±": r"$\pm$",
    "†": r"\dag{}",
    "°": r"$^\circ$",
    "≤": r"$\leq$",
    "≥": r"$\geq$",
    "\u00d7": r"$\times$",
    "\u2013": "--",
    "\u2014": "---",
    "\u2019": "'",
    "ß": r"\ss{}",
    "\u0131": r"\i{}",
    "€": r"\texteuro{}",
    "£": r"\pounds{}",
    "\u2212": "$-$",
    "\u2018": "`",
    "\u201c": "``",
    "\u201d": "''",
    "ł": r"\l{}",
    "Ł": r"\L{}",
    **{
        letter: f"\\{name}{{}}"
        for letter, name in {"ø": "o", "Ø": "O", "æ": "ae", "Æ": "AE", "œ": "oe"}.items()
    },
}
_ACCENTS = dict(  # LaTeX's accent command for each combining mark
    zip(
        "\u0300\u0301\u0302\u0303\u0304\u0306\u0307\u0308\u030a\u030b\u030c\u0323\u0327",
        "`'^~=u.\"rHvdc",
        strict=True,
    )
)
# Those that have a command in LaTeX.
_GREEK_CAPITALS = "Gamma Delta Theta Lambda Xi Pi Sigma Upsilon Phi Psi Omega"
BOLD = 1.15  # bold text is this many times as wide
SUBSCRIPT = 0.86  # a subscript's relative width in \scriptsize, where that is largest
_LETTERS = {  # by their width in ems
    0.28: "il.,:;!'|[]",
    0.34: "fj -",
    0.40: "rstI()",
    0.45: "cez",
    0.50: "0123456789ago/*${}_\u2013°",
    0.56: "bdhknpquvxyJS",
    0.70: "EFLPZ",
    0.92: "mM%#",
    1.03: "W\u2014",
}
_WIDTHS = {letter: ems for ems, letters in _LETTERS.items() for letter in letters}
_OTHER = 0.79  # ems of a letter that is not listed above
_SQUARE = 1.0  # ems of a full-width letter, such as a Chinese one
_CODE_POINT = 5.0  # ems of a character that is printed as [U+XXXX]
# The Unicode categories of emoji and the like, and of what is invisible.
_IN_NO_TEXT_FONT = ("So", "Cc", "Cf", "Cn", "Co", "Cs")


def _escape_letter(letter: str) -> str:
    """Return the LaTeX for one character.

    Special signs, accented Latin letters and Greek letters become commands. What no text font has,
    such as an emoji, becomes its code point, as in [U+1F600]. Other letters, such as Chinese ones,
    stay.
    """
    if letter in _LATEX:
        return _LATEX[letter]
    if letter.isascii():
        return letter if letter.isprintable() else " "
    base, *marks = list(unicodedata.normalize("NFD", letter))
    if base.isascii() and base.isalpha() and all(mark in _ACCENTS for mark in marks):
        return reduce(lambda inner, mark: f"\\{_ACCENTS[mark]}{{{inner}}}", marks, base)
    name = unicodedata.name(letter, "").replace("LAMDA", "LAMBDA")
    if (greek := re.fullmatch(r"GREEK (SMALL|CAPITAL) LETTER (\w+)", name)) and letter < "\u03ca":
        if greek[1] == "SMALL" and greek[2] != "OMICRON":
            return f"$\\{greek[2].lower()}$"
        if greek[2].title() in _GREEK_CAPITALS.split():
            return f"$\\{greek[2].title()}$"
    if unicodedata.category(letter) in _IN_NO_TEXT_FONT:
        return f"{{[}}U+{ord(letter):04X}{{]}}"
    return letter


def list_unicode_notices(latex: str) -> list[str]:
    """List a notice if this LaTeX is not all ASCII, since pdflatex lacks such letters.

    The notice names no table, so that the caller can drop repeats of it.
    """
    if latex.isascii():
        return []
    return [
        "Some names have letters that pdflatex lacks. Compile with lualatex or xelatex, and choose "
        "a font for their script with \\usepackage{fontspec}\\setmainfont{FONT}."
    ]


@lru_cache(maxsize=2**14)  # a table is set several times, to find the layout that fits
def escape_latex(text: str) -> str:
    """Return LaTeX that prints the text as it is, in ASCII as far as that is possible."""
    return "".join(map(_escape_letter, unicodedata.normalize("NFKC", text)))


def escape_markdown(text: str) -> str:
    """Put the text on one line, with a backslash before each sign that is special in Markdown."""
    return re.sub(r"([\\`*_\[\]<>|&~$])", r"\\\1", " ".join(text.split()))


def make_file_name(text: str) -> str:
    """Make a file's stem of up to 80 characters: "FG-NET, size 5" gives "fg_net_size_5".

    A text with no letter or digit gives "unnamed".
    """
    return re.sub(r"\W+", "_", text).strip("_").lower()[:80] or "unnamed"


def shorten(text: object, most: int = 28) -> str:
    """Put a name on one line of at most `most` characters, with an ellipsis for what is cut.

    The cut is in the middle, since a name's end often tells it from others.
    """
    line = one_line(text)
    n_last = most // 3
    return line if len(line) <= most else f"{line[: most - n_last - 1]}\u2026{line[-n_last:]}"


def name_kernel(kernel: str) -> str:
    """Spell a kernel's name for a reader: "rbf" in capitals, and any other as it is."""
    return "RBF" if kernel == "rbf" else kernel


def name_metric(name: str) -> str:
    """Name a metric briefly enough to stand above a column."""
    if name in ("mae", "amae", "mmae", "rmse", "qwk", "rps", "ece", "cs5"):
        return name.upper()
    spelled = {"fit_seconds": "Seconds", "macro_f1": "Macro F1"}
    return spelled.get(name, name.replace("_", " ").capitalize())


def spell_value(value: Any) -> str:
    """Spell a parameter's value briefly.

    The float 0.00001 gives "1e-5", and None gives "none". A mapping reads as a call of its
    `_target_`, such as "SVC(C = 1)".
    """
    if isinstance(value, Mapping):
        own = [
            f"{k} = {spell_value(v)}" for k, v in value.items() if k != "_target_" and v is not None
        ]
        return str(value.get("_target_", "")).rpartition(".")[2] + f"({', '.join(own)})"
    if isinstance(value, list):
        return f"[{', '.join(map(spell_value, value))}]"
    if isinstance(value, float):
        return re.sub(r"e\+?(-?)0*", r"e\1", f"{value:g}")
    return "none" if value is None else str(value)


@cache
def _measure_letter(letter: str) -> float:
    """Estimate the width in ems of one character, as `escape_latex` would have it printed."""
    if "U+" in escape_latex(letter):
        return _CODE_POINT
    return _SQUARE if unicodedata.east_asian_width(letter) in "WF" else _WIDTHS.get(letter, _OTHER)


@lru_cache(maxsize=2**14)
def measure_ems(text: str) -> float:
    """Estimate a text's width in ems, in Computer Modern. Most other fonts are narrower."""
    return sum(map(_measure_letter, text))


def measure_latex_ems(latex: str) -> float:
    """Estimate the width in ems of a user's own LaTeX. Each command counts as one wide letter."""
    return measure_ems(re.sub(r"[${}^_]", "", re.sub(r"\\[A-Za-z]+", "O", latex)))


def _cut_at_joints(word: str) -> list[str]:
    """Cut a word after each sign at which a line may end: "max_iter=5" gives max_, iter= and 5."""
    return re.findall(r"[+\-_/=]*[^+\-_/=]+[+\-_/=]*", word) or [word]


def measure_widest_piece(text: str) -> float:
    """Estimate the width in ems of the text's widest piece between spaces and joints."""
    return max(
        (measure_ems(piece) for word in text.split() for piece in _cut_at_joints(word)), default=0
    )


def _cut_to_fit(word: str, limit: float) -> list[str]:
    """Cut a word that is wider than `limit` ems at its joints, and a piece still too wide apart.

    Such a piece becomes single letters. A word that fits comes back whole.
    """
    if measure_ems(word) <= limit:
        return [word]
    return [
        each
        for part in _cut_at_joints(word)
        for each in ([part] if measure_ems(part) <= limit else part)
    ]


def wrap_to_ems(text: str, limit: float) -> list[str]:
    """Wrap a text to lines no wider than `limit` ems.

    Lines end at spaces. A word that is wider than a line breaks at its joints, or failing that
    between letters. At 5 ems, "kernel_width=0.5 and more" gives "kernel_", "width=0.5" and "and
    more".
    """
    lines = [""]
    for word in text.split():
        space = " " if lines[-1] else ""
        for piece in _cut_to_fit(word, limit):
            if lines[-1] and measure_ems(lines[-1] + space + piece) > limit:
                lines.append(piece)
            else:
                lines[-1] += space + piece
            space = ""
    return lines
