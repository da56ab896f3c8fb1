"""The forms in which texts are compared."""

import unicodedata

# The scripts that put no spaces between words, as a class of characters for pyarrow.
UNSPACED = r"\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}\p{Tibetan}"


def tidied(text: str) -> str:
    """With one form for each letter, and no extra spaces."""
    return " ".join(unicodedata.normalize("NFKC", text).split())


def folded(text: str) -> str:
    """The form in which names and labels are compared: tidied, and with no case."""
    return tidied(text).casefold()
