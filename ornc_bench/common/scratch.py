"""Write files so that neither a kill nor a full disk leaves half a result behind.

The writing is done in a hidden *scratch* folder beside the destination, and the result is then
renamed into place. `atomically` does all this for one file. `runs/results/ownership.py` uses the
other functions to do it for a whole folder.
"""

import ctypes
import glob
import os
import shutil
import sys
import uuid
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

# Linux's constants for `renameat2`.
_AT_FDCWD = -100  # relative paths start at the working folder
_RENAME_EXCHANGE = 2  # swap the two paths


@contextmanager
def lock(folder: Path, *, wait: bool = True) -> Iterator[None]:
    """Hold an exclusive lock on a folder during the block. On Windows it does nothing.

    The lock is on the folder itself, and leaves no file behind. If another holds it and `wait` is
    false, it raises `OSError`.
    """
    with ExitStack() as stack:
        if sys.platform != "win32":
            import fcntl

            stack.callback(os.close, handle := os.open(folder, os.O_RDONLY))
            fcntl.flock(handle, fcntl.LOCK_EX | (0 if wait else fcntl.LOCK_NB))
        yield


def remove_abandoned_scratch(path: Path) -> None:
    """Remove the scratch folders that killed writers left beside this path.

    A living writer holds the lock on its folder, which therefore stays.
    """
    if sys.platform == "win32":  # with no locks, nothing tells a killed writer from a living one
        return
    for folder in path.parent.glob(f".{glob.escape(path.name[:100])}.partial-*"):
        with suppress(OSError), lock(folder, wait=False):
            shutil.rmtree(folder)


@contextmanager
def scratch_beside(path: Path) -> Iterator[Path]:
    """Yield a new hidden folder beside the path, which is locked during the block and then removed.

    If the process is killed, the next call for the same path removes it. The path's parent is
    created if it is missing.
    """
    path.parent.mkdir(parents=True, exist_ok=True)
    remove_abandoned_scratch(path)
    (folder := path.parent / f".{path.name[:100]}.partial-{uuid.uuid4().hex[:8]}").mkdir()
    try:
        with lock(folder):
            yield folder
    finally:
        shutil.rmtree(folder, ignore_errors=True)


@contextmanager
def naming_failed_writes(scratch: Path, destination: Path) -> Iterator[None]:
    """Make an `OSError` in the block name its file under `destination`, and not under `scratch`.

    The user never sees the scratch path. A full disk's error names no file, so it is given the one
    in `scratch` that was written last.
    """
    try:
        yield
    except OSError as error:
        if error.errno and not error.filename:
            files = (each for each in (scratch, *scratch.rglob("*")) if each.is_file())
            error.filename = max(files, key=_when_written, default=scratch)
        if isinstance(error.filename, str | Path) and Path(error.filename).is_relative_to(scratch):
            error.filename = str(destination / Path(error.filename).relative_to(scratch))
        raise


def _when_written(file: Path) -> tuple[int, bool]:
    """Return a key that sorts files by when they were last written.

    The clock is coarse. Among equal times, a file that ends on a whole block sorts last, since that
    is where a full disk cuts one off.
    """
    found = file.stat()
    return found.st_mtime_ns, found.st_size % 4096 == 0


@contextmanager
def atomically(path: Path) -> Iterator[Path]:
    """Yield a temporary path to write to, which replaces `path` in one step if the block succeeds.

    If the block fails, the temporary file is removed and `path` stays as it was.
    """
    with scratch_beside(path) as folder, naming_failed_writes(folder / path.name, path):
        yield (temporary := folder / path.name)
        with temporary.open("rb+") as written:
            os.fsync(written.fileno())
        temporary.replace(path)


def exchange(first: Path, second: Path) -> bool:
    """Swap two folders in one step, and return whether that worked. Only Linux can do it."""
    if sys.platform != "linux" or not (rename := getattr(ctypes.CDLL(None), "renameat2", None)):
        return False
    paths = _AT_FDCWD, os.fsencode(first), _AT_FDCWD, os.fsencode(second)
    return bool(rename(*paths, _RENAME_EXCHANGE) == 0)
