"""Find things on disk: the files that ship with the package, the user's paths and the cache.

Any layer may use these. `layout.py` makes paths fit to store, and `scratch.py` writes files safely.
"""

import hashlib
import os
import uuid
from datetime import datetime
from pathlib import Path

from platformdirs import user_cache_path

PACKAGE = Path(__file__).parents[1]
MANIFEST = ".written"  # in a folder that we write to, the list of our files


def shipped(folder: str) -> Path:
    """Return the path of `conf` or `datasets`, in a wheel's package or beside a checkout's."""
    inside = PACKAGE / folder
    return inside if inside.is_dir() else PACKAGE.parent / folder


def user_path(text: str | Path) -> Path:
    """Make a path of what the user typed. A leading ~ is expanded only if there is such a home."""
    return Path(os.path.expanduser(text))  # noqa: PTH111


def absolute(path: str | Path) -> Path:
    """Make a typed path absolute. Unlike with `Path.resolve`, a link keeps its name."""
    return Path(os.path.abspath(user_path(path)))  # noqa: PTH100


def default_cache_dir() -> Path:
    """Return the cache folder: ``ORNC_CACHE_DIR`` if it is set, or else the platform's own."""
    return user_path(os.environ.get("ORNC_CACHE_DIR") or user_cache_path("ornc-bench"))


def file_checksum(path: Path) -> str:
    """Return the SHA-256 of a file's content, in hexadecimal."""
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def new_folder_in(parent: str) -> Path:
    """Return a path in `parent`, named by the time and a random suffix. Nothing is created."""
    return Path(parent, f"{datetime.now():%Y-%m-%d_%H-%M-%S}_{uuid.uuid4().hex[:4]}")
