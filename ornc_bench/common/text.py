"""Normalise texts for comparison, and limit how deeply a text's brackets may be nested.

Column names, labels and levels are matched in their `tidied` or `folded` form, mostly by `tables/`.
`config/` and `plain_yaml.py` check the nesting before they parse a value.
"""

import re
import unicodedata
from itertools import accumulate

DEEPEST = 40  # levels of brackets, lists or mappings in a key's value or a YAML file

# The scripts that put no spaces between words, as a class of characters for pyarrow.
UNSPACED = r"\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}\p{Tibetan}"


def tidied(text: str) -> str:
    """Return the text in Unicode's NFKC form, with single spaces and none at either end."""
    return " ".join(unicodedata.normalize("NFKC", text).split())


def folded(text: str) -> str:
    """Return the text tidied and case-folded, the form in which names and labels are compared."""
    return tidied(text).casefold()


def is_nested_too_deeply(text: str) -> bool:
    """Say whether the text's brackets are nested more than `DEEPEST` levels deep.

    Parsers recurse, and would fail at about a thousand levels.
    """
    steps = (1 if sign in "([{" else -1 for sign in re.findall(r"[()\[\]{}]", text))
    return max(accumulate(steps), default=0) > DEEPEST
