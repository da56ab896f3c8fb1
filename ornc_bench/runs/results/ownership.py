"""Put files into a folder all together, and never over a file that someone else wrote.

The folder's manifest lists what ornc-bench wrote there, with each file's checksum. New files are
written to a scratch folder, and one rename of that commits them. They then move into place. If that
is cut short, our readers find them where they wait, and the next writer goes on. People and LaTeX
read the folder itself, so on Linux a finished stand-in takes its place while the files move.
"""

import json
import os
import re
import shutil
import tempfile
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass, field
from itertools import count, islice
from pathlib import Path

from ornc_bench.common.errors import InputError, listed
from ornc_bench.common.paths import MANIFEST, file_checksum
from ornc_bench.common.scratch import (
    exchange,
    lock,
    naming_failed_writes,
    remove_abandoned_scratch,
    scratch_beside,
)
from ornc_bench.runs.results.folder import (
    CONFIG,
    MODEL,
    PREDICTIONS,
    PRIVATE,
    RECORDS,
    SEARCH,
    TRIALS,
)
from ornc_bench.runs.results.old_formats import checksums_of_format_1

_SCRATCH, _COMMITTED, _REMOVALS = ".staging-files", ".pending", ".remove"
_KEPT = "replaced"
_MOST_LINKED = 2000  # files in a folder for which a stand-in is made
_RUN_CONFIG = re.compile(rb"format: (\d+)\r?\nornc_bench: .*\ncommand: ")
ANALYSIS = "analysis.yaml"
_KINDS = {
    CONFIG: "run",
    MODEL: "model",
    ANALYSIS: "analysis",
}  # of folder, by the file that marks it
MODEL_FILES = (
    MODEL,
    "pipeline.npz",
    "pipeline.skops",
    "profile.json",
    "check.parquet",
    "ranges.parquet",
    "training.parquet",
    "report.html",
)
# The endings of a table's files and of a figure's, and one that format 1 did not have.
_SETS_OF_ENDINGS = {(".csv", ".md", ".tex"): "_tabular.tex", (".png", ".pdf"): "_figure.tex"}
Manifest = dict[str, str | None]  # None where the checksum is not known


def is_unfinished(out: Path) -> bool:
    return (out / _COMMITTED).is_dir()


def _list_files(folder: Path) -> list[Path]:
    return sorted(path for path in folder.rglob("*") if path.is_file())


def _finish(out: Path) -> None:
    """Carry out what is left of the last commit."""
    pending = out / _COMMITTED
    if (pending / _REMOVALS).exists():
        for name in json.loads((pending / _REMOVALS).read_bytes()):
            if (out / name).resolve().is_relative_to(out.resolve()):
                (out / name).unlink(missing_ok=True)
        (pending / _REMOVALS).unlink()
    for file in _list_files(pending):
        place = out / file.relative_to(pending)
        place.parent.mkdir(exist_ok=True)
        file.replace(place)
    shutil.rmtree(pending, ignore_errors=True)


def _finish_behind_a_stand_in(out: Path) -> None:
    """Finish the commit so that the folder's path always shows all old files or all new ones.

    The stand-in has hard links to everything. The folder itself comes back afterwards, since a
    shell or a server may be working in it.
    """
    place = out.resolve()
    with ExitStack() as stack:
        if len(list(islice(place.rglob("*"), _MOST_LINKED))) < _MOST_LINKED:
            with suppress(OSError):  # its parent is not ours to write in, or there are no links
                other = stack.enter_context(scratch_beside(place)) / place.name
                shutil.copytree(place, other, symlinks=True, copy_function=os.link)
                stack.enter_context(lock(other))
                _finish(other)
                if exchange(place, other):
                    stack.callback(exchange, place, other)
                    place = other
        _finish(place)


def _remove_scratch(out: Path) -> None:
    """Remove the scratch folders, since those of a writer that was killed may hold rows of data."""
    for folder in out.glob(".staging-*"):
        shutil.rmtree(folder, ignore_errors=True)


@contextmanager
def _open_scratch(out: Path) -> Iterator[Path]:
    """Wait for any other writer, and give an empty folder whose files `commit` puts into `out`."""
    out.mkdir(parents=True, exist_ok=True)
    with lock(out):
        _finish(out)
        _remove_scratch(out)
        remove_abandoned_scratch(out.resolve())
        (out / _SCRATCH).mkdir()
        try:
            with naming_failed_writes(out / _SCRATCH, out):
                yield out / _SCRATCH
        finally:
            _remove_scratch(out)


def _commit(out: Path, removing: Sequence[str]) -> None:
    (out / _SCRATCH / _REMOVALS).write_text(json.dumps(removing))
    for file in _list_files(out / _SCRATCH):
        with file.open("rb+") as written:
            os.fsync(written.fileno())
    (out / _SCRATCH).rename(out / _COMMITTED)
    _finish_behind_a_stand_in(out)


def read_committed(out: Path, name: str) -> bytes | None:
    """Read a file as the last commit has it, or return None if there is none."""
    for path in (out / _COMMITTED / name, out / name):
        with suppress(FileNotFoundError, NotADirectoryError):
            return path.read_bytes()
    return None


def _read_format(path: Path) -> int | None:
    """Read the version at the head of one of our YAML files, or None if it is not one."""
    ours = _RUN_CONFIG.match(path.read_bytes()) if path.is_file() else None
    return int(ours[1]) if ours else None


def _recognise_files(out: Path) -> list[str]:
    """List what looks like our files, in a folder that lost its manifest to git or to a copy."""
    if _read_format(out / MODEL):
        return list(MODEL_FILES)
    if _read_format(out / ANALYSIS):
        names = [ANALYSIS, "report.html"]
    elif run_format := _read_format(out / CONFIG):
        names = [CONFIG, TRIALS, PREDICTIONS, RECORDS, "report.html", f"{PRIVATE}/samples.npz"]
        names += [SEARCH] if run_format > 1 else []
    else:
        return []
    for endings, newer in _SETS_OF_ENDINGS.items():
        for first in (*out.glob(f"*{endings[0]}"), *out.glob(f"{PRIVATE}/*{endings[0]}")):
            files = [first.with_suffix(ending) for ending in endings]
            if all(file.is_file() for file in files):
                files.append(first.with_name(first.stem + newer))
                names += [file.relative_to(out).as_posix() for file in files]
    return names


def _read_manifest(out: Path) -> Manifest:
    """Read the manifest, without any names that lead out of the folder."""
    try:
        written = json.loads((out / MANIFEST).read_bytes())
    except (OSError, ValueError):
        return {}
    inside = out.resolve()
    files = {name: out / name for name in written if (out / name).resolve().is_relative_to(inside)}
    if isinstance(written, dict):
        return {name: written[name] for name in files}
    return checksums_of_format_1(files, out / MANIFEST)


def _find_manifest(out: Path) -> Manifest:
    """Read the manifest, or guess it. A guessed file has no checksum, so it is never lost."""
    if (out / MANIFEST).exists():
        return _read_manifest(out)
    return dict.fromkeys(name for name in _recognise_files(out) if (out / name).exists())


def _check_free(out: Path, names: Collection[str], manifest: Manifest, ending: str = "") -> None:
    own = next((mark for mark in (MODEL, ANALYSIS) if mark in names), CONFIG)
    for mark, kind in _KINDS.items():
        if names and mark != own and mark in manifest and (out / mark).exists():
            held = f"{'an' if mark == ANALYSIS else 'a'} {kind}"
            raise InputError(f"out={out} holds {held}, which would be lost. Choose another folder.")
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


def check_writable(out: Path, names: Collection[str] = ()) -> None:
    """Refuse, before any fit, a folder that is unwritable or has others' files by these names."""
    try:
        tempfile.TemporaryFile(dir=next(p for p in (out, *out.parents) if p.exists())).close()
    except OSError as error:
        raise InputError(f"Cannot write to out={out}: {error.strerror}.") from None
    if not is_unfinished(out):  # else its manifest lags behind its files, until the next write
        _check_free(out, names, _find_manifest(out))


@dataclass
class Stage:
    """A scratch `folder` to write to. `notices` tells afterwards what became of earlier files."""

    folder: Path
    notices: list[str] = field(default_factory=list)


def _set_aside(out: Path, names: Iterable[str]) -> Path:
    folders = (out / f"{_KEPT}-{number}" for number in count(1))
    folder = next(each for each in folders if not os.path.lexists(each))
    for name in names:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy2(out / name, folder / name)
    return folder


def _account_for(stage: Stage, out: Path, *, whole_run: bool) -> list[str]:
    """Check that the staged files may go in, and add their manifest. Return the files to remove."""
    files = sorted(path for path in stage.folder.rglob("*") if path.is_file())
    new: Manifest = {
        path.relative_to(stage.folder).as_posix(): file_checksum(path) for path in files
    }
    old = _find_manifest(out)
    _check_free(out, new, old, " Nothing was changed, and no trial needs fitting again.")
    now = {name: file_checksum(out / name) for name in old if (out / name).is_file()}
    if whole_run and (kind := next((k for mark, k in _KINDS.items() if mark in now), None)):
        stage.notices.append(f"Replaced the earlier {kind} in {out}.")
    if changed := [name for name in now if name in new and now[name] not in (old[name], new[name])]:
        folder = _set_aside(out, changed)
        stage.notices.append(f"{listed(changed, 5)} may hold your changes: see {folder}.")
    stale = [name for name in now.keys() - new.keys() if name.endswith((".md", ".pdf"))]
    if stale and not whole_run:
        names = listed(sorted({Path(name).stem for name in stale}), 5)
        stage.notices.append(f"These are left from before, and were not made again: {names}.")
    (stage.folder / MANIFEST).write_text(json.dumps(new if whole_run else old | new, indent=0))
    return [name for name in now.keys() - new.keys() if whole_run and now[name] == old[name]]


@contextmanager
def stage_files(out: Path, *, whole_run: bool) -> Iterator[Stage]:
    """Give a scratch folder whose files move into `out` only once all of them are complete.

    A whole run also removes what an earlier run wrote there and this one did not.
    """
    check_writable(out)
    with _open_scratch(out) as folder:
        yield (stage := Stage(folder))
        _commit(out, removing=_account_for(stage, out, whole_run=whole_run))
