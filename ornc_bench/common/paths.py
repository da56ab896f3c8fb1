"""Where things are on disk, and how they get there whole."""

import hashlib
import os
import uuid
from datetime import datetime
from pathlib import Path

from platformdirs import user_cache_path

PACKAGE = Path(__file__).parents[1]
MANIFEST = ".written"  # in a folder that we write to, the list of our files


def shipped(folder: str) -> Path:
    """Find `conf` or `datasets`: inside the package in a wheel, beside it in a checkout."""
    inside = PACKAGE / folder
    return inside if inside.is_dir() else PACKAGE.parent / folder


def user_path(text: str | Path) -> Path:
    """Make a path of what the user typed. A leading ~ is expanded only if there is such a home."""
    return Path(os.path.expanduser(text))  # noqa: PTH111


def absolute(path: str | Path) -> Path:
    """Make a typed path absolute. Unlike with `Path.resolve`, a link keeps its name."""
    return Path(os.path.abspath(user_path(path)))  # noqa: PTH100


def default_cache_dir() -> Path:
    return user_path(os.environ.get("ORNC_CACHE_DIR") or user_cache_path("ornc-bench"))


def file_checksum(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def new_folder_in(parent: str) -> Path:
    """Name a folder that tells the time, and that no other run has."""
    return Path(parent, f"{datetime.now():%Y-%m-%d_%H-%M-%S}_{uuid.uuid4().hex[:4]}")
