"""One checksum for arrays, text and bytes."""

import hashlib

import numpy as np

from ornc_bench.arrays import Array


def digest(*parts: Array | str | bytes | None) -> str:
    """SHA-256 over the parts, with their types and shapes."""
    hashed = hashlib.sha256()
    for part in parts:
        if isinstance(part, np.ndarray):
            hashed.update(f"{part.dtype}{part.shape}".encode())
            hashed.update(np.ascontiguousarray(part).data)
        else:
            hashed.update(repr(part).encode())
    return hashed.hexdigest()
