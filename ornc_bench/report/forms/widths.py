"""How wide LaTeX sets a text, in ems of Computer Modern. Most other fonts are narrower."""

import re
from functools import cache

from ornc_bench.report.text import has_glyph

BOLD = 1.15  # times as wide
SUBSCRIPT = 0.86  # in \scriptsize, where it is widest beside its text
_LETTERS = {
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
_OTHER, _CODE_POINT = 0.79, 5.0


@cache
def _letter_width(letter: str) -> float:
    return _WIDTHS.get(letter, _OTHER) if has_glyph(letter) else _CODE_POINT


def width(text: str) -> float:
    return sum(map(_letter_width, text))


def source_width(latex: str) -> float:
    """Of a user's own LaTeX, roughly: each command counts as one wide letter."""
    return width(re.sub(r"[${}^_]", "", re.sub(r"\\[A-Za-z]+", "O", latex)))


def joints(word: str) -> list[str]:
    """The word, cut after each sign at which a line may end."""
    return re.findall(r"[+\-_/=]*[^+\-_/=]+[+\-_/=]*", word) or [word]


def widest_joint(text: str) -> float:
    return max((width(piece) for word in text.split() for piece in joints(word)), default=0)


def _pieces(word: str, limit: float) -> list[str]:
    if width(word) <= limit:
        return [word]
    return [each for part in joints(word) for each in ([part] if width(part) <= limit else part)]


def wrapped(text: str, limit: float) -> list[str]:
    """Lines no wider than `limit`. They end at a space if they can, then at a joint."""
    lines = [""]
    for word in text.split():
        space = " " if lines[-1] else ""
        for piece in _pieces(word, limit):
            if lines[-1] and width(lines[-1] + space + piece) > limit:
                lines.append(piece)
            else:
                lines[-1] += space + piece
            space = ""
    return lines
