"""Find the encoding of a file's bytes, and turn them into text.

`Source` uses this when the user has not set `dataset.encoding`. Only UTF-8, UTF-16, UTF-32 and
Windows-1252 are tried.
"""

import math

from charset_normalizer import from_bytes

from ornc_bench.common.errors import InputError

_ENCODINGS = ["utf_8", "utf_16", "utf_32", "cp1252"]


def encoding_of(content: bytes) -> str:
    """Return Python's name for the encoding of the bytes, such as "utf_8" or "cp1252".

    Only the few in `_ENCODINGS` are tried, which can be told apart without a guess at the language.
    Raise `InputError` if none fits.
    """
    # A table is no prose. With one byte to judge, the library goes by what decodes, and does not
    # refuse a column of Å, Ä and Ö, or take a lone € in UTF-8 for three letters of Windows-1252.
    match = from_bytes(
        content,
        steps=1,
        chunk_size=1,
        threshold=math.inf,
        cp_isolation=_ENCODINGS,
        preemptive_behaviour=False,
    ).best()
    if match is None:
        raise InputError("it is not in UTF-8, UTF-16 or Windows-1252. Set dataset.encoding=NAME.")
    return match.encoding


def decode(content: bytes) -> str:
    """Decode bytes whose encoding is not known, and remove byte-order marks and padding."""
    return unpadded(content.decode(encoding_of(content)))


def unpadded(text: str) -> str:
    """Remove byte-order marks, the NUL that pads fixed widths, and the Ctrl-Z of DOS."""
    for mark in (mark for mark in "\0\x1a\ufeff" if mark in text):
        text = text.replace(mark, "")
    return text
