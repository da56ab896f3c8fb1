"""The forms in which texts are compared, and how deeply a text may be nested."""

import re
import unicodedata
from itertools import accumulate

DEEPEST = 40  # levels of brackets, lists or mappings in a key's value or a YAML file

# The scripts that put no spaces between words, as a class of characters for pyarrow.
UNSPACED = r"\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}\p{Tibetan}"


def tidied(text: str) -> str:
    """With one form for each letter, and no extra spaces."""
    return " ".join(unicodedata.normalize("NFKC", text).split())


def folded(text: str) -> str:
    """The form in which names and labels are compared: tidied, and with no case."""
    return tidied(text).casefold()


def is_nested_too_deeply(text: str) -> bool:
    """Say whether its brackets pass `DEEPEST`. Parsers recurse, and end at about a thousand."""
    steps = (1 if sign in "([{" else -1 for sign in re.findall(r"[()\[\]{}]", text))
    return max(accumulate(steps), default=0) > DEEPEST
