"""Find installed fonts for the letters that matplotlib's own font lacks, such as Chinese ones.

The user's names for columns, classes and methods may be in any script. So `use_fonts_for` is called
on a finished figure, just before it is saved.
"""

from contextlib import suppress
from functools import cache

from matplotlib import font_manager, rcParams
from matplotlib.figure import Figure
from matplotlib.ft2font import FT2Font
from matplotlib.text import Text

_OWN_FAMILY = "DejaVu Sans"  # the font that comes with matplotlib
_LETTERS_SHOWN = 6  # in the notice of letters that no font has


def _letters_in(path: str, letters: frozenset[str]) -> frozenset[str]:
    """Return those of the letters that a font file has: none if it is damaged or not scalable."""
    with suppress(OSError, RuntimeError):  # a font may be damaged
        if (font := FT2Font(path)).scalable:
            return frozenset(each for each in letters if font.get_char_index(ord(each)))
    return frozenset()


@cache
def _choose_families(letters: frozenset[str]) -> tuple[list[str], frozenset[str]]:
    """Choose few font families that cover these letters. Return them, and the letters still left.

    It takes the installed font that has most of the remaining letters, again and again, and
    registers each with matplotlib.
    """
    # matplotlib's own list is cached, and so misses a font that was installed since.
    paths = sorted(font_manager.findSystemFonts(), key=lambda path: ("Regular" not in path, path))
    held, families = {path: _letters_in(path, letters) for path in paths}, []
    while held and held[best := max(held, key=lambda path: len(held[path] & letters))] & letters:
        with suppress(OSError, RuntimeError):
            font_manager.fontManager.addfont(best)
            families.append(FT2Font(best).family_name)
            letters -= held[best]
        del held[best]
    return families, letters


def use_fonts_for(figure: Figure) -> str:
    """Give a figure's texts the fonts that they need, and return a notice if a letter has none.

    The notice is otherwise empty. Call this within `use_figure_style`, which undoes its changes to
    matplotlib's settings.
    """
    texts = figure.findobj(Text)
    written = frozenset("".join(text.get_text() for text in texts))
    unusual = frozenset(each for each in written if not each.isascii() and each.isprintable())
    if not unusual or not (
        lacking := unusual - _letters_in(font_manager.findfont(_OWN_FAMILY), unusual)
    ):
        return ""
    families, left = _choose_families(lacking)
    rcParams["font.family"] = [_OWN_FAMILY, *families]  # for the ticks that drawing adds
    rcParams["pdf.fonttype"] = 3  # type 42 cannot hold OpenType's outlines
    for text in texts:
        text.set_fontfamily(rcParams["font.family"])
    if not left:
        return ""
    return (
        f"No installed font has {' '.join(sorted(left)[:_LETTERS_SHOWN])}, so the figures show "
        "boxes. Install one that does, such as Noto Sans for that script, and make them again."
    )
