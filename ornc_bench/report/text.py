"""Keep a name as plain text in LaTeX, Markdown and file names."""

import re
import unicodedata
from collections.abc import Mapping
from typing import Any

_LATEX = {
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
    "ł": r"\l{}",
    "Ł": r"\L{}",
    **{
        letter: f"\\{name}{{}}"
        for letter, name in {"ø": "o", "Ø": "O", "æ": "ae", "Æ": "AE", "œ": "oe"}.items()
    },
}
_ACCENTS = dict(
    zip(
        "\u0300\u0301\u0302\u0303\u0304\u0306\u0307\u0308\u030a\u030b\u030c\u0327",
        "`'^~=u.\"rHvc",
        strict=True,
    )
)
_GREEK_CAPITALS = "Gamma Delta Theta Lambda Xi Pi Sigma Upsilon Phi Psi Omega"


def _latex_letter(letter: str) -> str:
    if letter in _LATEX:
        return _LATEX[letter]
    if letter.isascii():
        return letter if letter.isprintable() else " "
    base, *marks = list(unicodedata.normalize("NFD", letter))
    if base.isascii() and base.isalpha() and len(marks) == 1 and marks[0] in _ACCENTS:
        return f"\\{_ACCENTS[marks[0]]}{{{base}}}"
    name = unicodedata.name(letter, "").replace("LAMDA", "LAMBDA")
    if (greek := re.fullmatch(r"GREEK (SMALL|CAPITAL) LETTER (\w+)", name)) and letter < "\u03ca":
        if greek[1] == "SMALL" and greek[2] != "OMICRON":
            return f"$\\{greek[2].lower()}$"
        if greek[2].title() in _GREEK_CAPITALS.split():
            return f"$\\{greek[2].title()}$"
    return f"{{[}}U+{ord(letter):04X}{{]}}"  # pdflatex has no glyph for it without a package


def has_glyph(letter: str) -> bool:
    return "U+" not in latex_text(letter)


def latex_text(text: str) -> str:
    return "".join(map(_latex_letter, unicodedata.normalize("NFKC", text)))


def markdown_text(text: str) -> str:
    return re.sub(r"([\\`*_\[\]<>|&~$])", r"\\\1", " ".join(text.split()))


def file_name(text: str) -> str:
    return re.sub(r"\W+", "_", text).strip("_").lower()[:80] or "unnamed"


def kernel_title(kernel: str) -> str:
    return "RBF" if kernel == "rbf" else kernel


def metric_heading(name: str) -> str:
    """Short enough to stand above a column."""
    if name in ("mae", "amae", "mmae", "qwk", "rps", "cs5"):
        return name.upper()
    return "Seconds" if name == "fit_seconds" else name.replace("_", " ").capitalize()


def spelled(value: Any) -> str:
    """A parameter's value, briefly."""
    if isinstance(value, Mapping):
        own = [f"{k} = {spelled(v)}" for k, v in value.items() if k != "_target_" and v is not None]
        return str(value.get("_target_", "")).rpartition(".")[2] + f"({', '.join(own)})"
    if isinstance(value, list):
        return f"[{', '.join(map(spelled, value))}]"
    if isinstance(value, float):
        return re.sub(r"e\+?(-?)0*", r"e\1", f"{value:g}")
    return "none" if value is None else str(value)
