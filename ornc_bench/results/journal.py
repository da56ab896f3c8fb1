"""Change several files of a folder in one step, though the folder may hold others' files too.

The new files are written to a scratch folder, and one rename of that commits them. They then move
into place. If that is cut short, readers find them where they wait, and the next writer goes on.
"""

import json
import os
import shutil
import sys
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

_SCRATCH, _COMMITTED, _REMOVALS = ".staging-files", ".pending", ".remove"


def is_unfinished(out: Path) -> bool:
    return (out / _COMMITTED).is_dir()


def _files(folder: Path) -> list[Path]:
    return sorted(path for path in folder.rglob("*") if path.is_file())


def _finish(out: Path) -> None:
    """Carry out what is left of the last commit."""
    pending = out / _COMMITTED
    if (pending / _REMOVALS).exists():
        for name in json.loads((pending / _REMOVALS).read_bytes()):
            if (out / name).resolve().is_relative_to(out.resolve()):
                (out / name).unlink(missing_ok=True)
        (pending / _REMOVALS).unlink()
    for file in _files(pending):
        place = out / file.relative_to(pending)
        place.parent.mkdir(exist_ok=True)
        file.replace(place)
    shutil.rmtree(pending, ignore_errors=True)


def _remove_scratch(out: Path) -> None:
    """Those of a writer that was killed may hold rows of data."""
    for folder in out.glob(".staging-*"):
        shutil.rmtree(folder, ignore_errors=True)


@contextmanager
def _locked(folder: Path) -> Iterator[None]:
    """Lock the folder itself, which leaves no file behind. Windows cannot."""
    with ExitStack() as stack:
        if sys.platform != "win32":
            import fcntl

            stack.callback(os.close, handle := os.open(folder, os.O_RDONLY))
            fcntl.flock(handle, fcntl.LOCK_EX)
        yield


@contextmanager
def locked_scratch(out: Path) -> Iterator[Path]:
    """Wait for any other writer, and give an empty folder whose files `commit` puts into `out`."""
    out.mkdir(parents=True, exist_ok=True)
    with _locked(out):
        _finish(out)
        _remove_scratch(out)
        (out / _SCRATCH).mkdir()
        try:
            yield out / _SCRATCH
        finally:
            _remove_scratch(out)


def commit(out: Path, removing: Sequence[str]) -> None:
    (out / _SCRATCH / _REMOVALS).write_text(json.dumps(removing))
    for file in _files(out / _SCRATCH):
        with file.open("rb+") as written:
            os.fsync(written.fileno())
    (out / _SCRATCH).rename(out / _COMMITTED)
    _finish(out)


def committed_bytes(out: Path, name: str) -> bytes | None:
    """Read a file as the last commit has it, or return None if there is none."""
    for path in (out / _COMMITTED / name, out / name):
        with suppress(FileNotFoundError, NotADirectoryError):
            return path.read_bytes()
    return None
