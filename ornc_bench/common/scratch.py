"""Write out of sight, so that neither a kill nor a full disk leaves half a result behind."""

import ctypes
import glob
import os
import shutil
import sys
import uuid
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

_WORKING_FOLDER, _EXCHANGE = -100, 2  # Linux's AT_FDCWD and RENAME_EXCHANGE


@contextmanager
def lock(folder: Path, *, wait: bool = True) -> Iterator[None]:
    """Lock the folder itself, which leaves no file behind. Windows cannot."""
    with ExitStack() as stack:
        if sys.platform != "win32":
            import fcntl

            stack.callback(os.close, handle := os.open(folder, os.O_RDONLY))
            fcntl.flock(handle, fcntl.LOCK_EX | (0 if wait else fcntl.LOCK_NB))
        yield


def remove_abandoned_scratch(path: Path) -> None:
    """Remove what killed writers left beside this path. A living writer holds its lock."""
    for folder in path.parent.glob(f".{glob.escape(path.name[:100])}.partial-*"):
        with suppress(OSError), lock(folder, wait=False):
            shutil.rmtree(folder)


@contextmanager
def scratch_beside(path: Path) -> Iterator[Path]:
    """Give a hidden folder beside the path. It vanishes afterwards, or else with the next one."""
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
    """Make an error of writing name the file as the user would have got it.

    A full disk's error names no file. It is the one in `scratch` that was written last.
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
    """Order files by their time. The clock is coarse, so of equals a whole block's end is last."""
    found = file.stat()
    return found.st_mtime_ns, found.st_size % 4096 == 0


@contextmanager
def atomically(path: Path) -> Iterator[Path]:
    """Give a temporary path that replaces `path` if the block succeeds, and vanishes otherwise."""
    with scratch_beside(path) as folder, naming_failed_writes(folder / path.name, path):
        yield (temporary := folder / path.name)
        with temporary.open("rb+") as written:
            os.fsync(written.fileno())
        temporary.replace(path)


def exchange(first: Path, second: Path) -> bool:
    """Swap two folders in one step, and say whether the system could."""
    if sys.platform != "linux" or not (rename := getattr(ctypes.CDLL(None), "renameat2", None)):
        return False
    paths = _WORKING_FOLDER, os.fsencode(first), _WORKING_FOLDER, os.fsencode(second)
    return bool(rename(*paths, _EXCHANGE) == 0)
