"""Put files into a folder all together, and never over a file that someone else wrote.

The folder's manifest lists what ornc-bench wrote there, with each file's checksum.
"""

import hashlib
import json
import os
import shutil
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path

from ornc_bench.errors import InputError, listed
from ornc_bench.results.folder import CONFIG, PREDICTIONS, PRIVATE, RECORDS, SEARCH, TRIALS

_MANIFEST = ".written"
_SETS_OF_ENDINGS = ((".csv", ".md", ".tex"), (".png", ".pdf"))  # of a table, and of a figure
Manifest = dict[str, str | None]  # None where the checksum is not known


def _checksum(path: Path) -> str:
    with path.open("rb") as content:
        return hashlib.file_digest(content, "sha256").hexdigest()


def _recognised(out: Path) -> list[str]:
    """A run's files in a folder that lost its manifest, as one from git or a copy may have."""
    config = out / CONFIG
    if not (config.is_file() and b"\nornc_bench:" in config.read_bytes()):
        return []
    names = [CONFIG, TRIALS, PREDICTIONS, RECORDS, "report.html", f"{PRIVATE}/samples.npz"]
    if not config.read_bytes().startswith(b"format: 1"):
        names.append(SEARCH)
    for endings in _SETS_OF_ENDINGS:
        for first in (*out.glob(f"*{endings[0]}"), *out.glob(f"{PRIVATE}/*{endings[0]}")):
            files = [first.with_suffix(ending) for ending in endings]
            if all(file.is_file() for file in files):
                names += [file.relative_to(out).as_posix() for file in files]
    return names


def _manifest(out: Path) -> Manifest:
    try:
        written = json.loads((out / _MANIFEST).read_bytes())
    except (OSError, ValueError):
        written = _recognised(out)
    manifest: Manifest = written if isinstance(written, dict) else dict.fromkeys(written)
    inside = out.resolve()
    return {k: v for k, v in manifest.items() if (out / k).resolve().is_relative_to(inside)}


def _check_free(out: Path, names: Iterable[str], manifest: Manifest, ending: str = "") -> None:
    taken = [
        name
        for name in sorted(names)
        if os.path.lexists(out / name) and (name not in manifest or not (out / name).is_file())
    ]
    if taken:
        raise InputError(
            f"out={out} holds {listed(taken)}, which ornc-bench did not write. "
            f"Move what is in the way, or choose another folder.{ending}"
        )


def check_writable(out: Path, names: Iterable[str] = ()) -> None:
    """Refuse, before any fit, a folder that is unwritable or has others' files by these names."""
    try:
        tempfile.TemporaryFile(dir=next(p for p in (out, *out.parents) if p.exists())).close()
    except OSError as error:
        raise InputError(f"Cannot write to out={out}: {error.strerror}.") from None
    _check_free(out, names, _manifest(out))


@dataclass
class Stage:
    """Files are written to `folder`. `notices` tells afterwards what became of earlier ones."""

    folder: Path
    notices: list[str] = field(default_factory=list)


def _set_aside(path: Path) -> Path:
    names = (path.with_stem(f"{path.stem}.edited-{number}") for number in count(1))
    return path.rename(next(name for name in names if not os.path.lexists(name)))


def _move_in(stage: Stage, out: Path, *, whole_run: bool) -> None:
    files = sorted(path for path in stage.folder.rglob("*") if path.is_file())
    new: Manifest = {path.relative_to(stage.folder).as_posix(): _checksum(path) for path in files}
    old, had_manifest = _manifest(out), (out / _MANIFEST).exists()
    _check_free(out, new, old, " Nothing was changed, and no trial needs fitting again.")
    present = [name for name in old if (out / name).is_file()]
    edited = [n for n in present if old[n] and _checksum(out / n) not in (old[n], new.get(n))]
    if whole_run and CONFIG in present:
        stage.notices.append(f"Replaced the earlier run in {out}.")
    for name in (name for name in edited if name in new):
        kept = _set_aside(out / name)
        stage.notices.append(f"{name} had been changed, so it is kept as {kept}.")
    manifest = stage.folder / _MANIFEST
    manifest.write_text(json.dumps(new if whole_run else old | new, indent=0))
    for name in [*new, _MANIFEST]:
        (out / name).parent.mkdir(exist_ok=True)
        (stage.folder / name).replace(out / name)
    # Without a manifest only the name says whose a file is, which is too little to delete it.
    if whole_run and had_manifest:
        for name in set(present) - set(edited) - new.keys():
            (out / name).unlink()


@contextmanager
def staged(out: Path, *, whole_run: bool) -> Iterator[Stage]:
    """A scratch folder whose files move into `out` only once all of them are complete.

    A whole run also removes what an earlier run wrote there and this one did not.
    """
    check_writable(out)
    out.mkdir(parents=True, exist_ok=True)
    stage = Stage(Path(tempfile.mkdtemp(prefix=".staging-", dir=out)))
    try:
        yield stage
        _move_in(stage, out, whole_run=whole_run)
    finally:
        shutil.rmtree(stage.folder, ignore_errors=True)
