"""Bytes to text, and the form in which texts are compared."""

import unicodedata

from charset_normalizer import CharsetMatch, from_bytes

from ornc_bench.errors import InputError

_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]


def _best_match(content: bytes) -> CharsetMatch:
    if not (matches := from_bytes(content, cp_isolation=_ENCODINGS, threshold=1)):
        raise InputError("it is not in UTF-8, UTF-16 or Windows-1252. Set dataset.encoding=NAME.")
    # By its own order, the library would take a lone € in UTF-8 for three letters of Windows-1252.
    return min(matches, key=lambda match: "utf_8" not in match.could_be_from_charset)


def decode(content: bytes, encoding: str | None = None) -> str:
    return content.decode(encoding) if encoding else str(_best_match(content))


def encoding_of(content: bytes) -> str:
    return _best_match(content).encoding


def tidied(text: str) -> str:
    """With one form for each letter, and no extra spaces."""
    return " ".join(unicodedata.normalize("NFKC", text).split())


def folded(text: str) -> str:
    """The form in which names and labels are compared: tidied, and with no case."""
    return tidied(text).casefold()
