"""Put files into a folder all together, and never over a file that someone else wrote.

Runs, models and analyses are all saved through `stage_files`. The folder's *manifest* lists what
ornc-bench wrote there, with each file's checksum. New files are written to a scratch folder, and
one rename of that *commits* them. They then move into place. If that is cut short, `read_committed`
finds them where they wait, and the next writer finishes the move. People and LaTeX read the folder
itself, so on Linux a finished stand-in takes its place while the files move.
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

_SCRATCH = ".staging-files"  # the folder in which new files are written
_COMMITTED = ".pending"  # that folder's name once it is committed, until its files have moved
_REMOVALS = ".remove"  # a JSON list in it of the files that the commit deletes
_KEPT = "replaced"  # edited files are copied to replaced-1, replaced-2 and so on
_MOST_LINKED = 2000  # a folder with this many entries or more gets no stand-in
# How the YAML file of a run, a model or an analysis begins. The group is its format number.
_OUR_YAML_HEAD = re.compile(rb"format: (\d+)\r?\nornc_bench: .*\ncommand: ")
ANALYSIS = "analysis.yaml"
MISTAKES = "mistakes.html"
# The kinds of folder, by the file that marks each.
_KINDS = {CONFIG: "run", MODEL: "model", ANALYSIS: "analysis", MISTAKES: "list of mistakes"}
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
Manifest = dict[str, str | None]  # checksums by file name, with None for an unknown one


def is_unfinished(out: Path) -> bool:
    """Tell whether the folder has a commit whose files have not all moved into place."""
    return (out / _COMMITTED).is_dir()


def _list_files(folder: Path) -> list[Path]:
    """List the files at any depth in a folder, sorted."""
    return sorted(path for path in folder.rglob("*") if path.is_file())


def _finish(out: Path) -> None:
    """Complete the last commit: delete the files that it removes, and move its new ones into place.

    It can be repeated after an interruption, and does nothing if no commit is pending.
    """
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

    A stand-in is made of hard links to everything, and the commit is finished there first. The
    stand-in is swapped with the folder, which is then finished out of sight. The folder itself
    comes back afterwards, since a shell or a server may be working in it.

    The files simply move in one by one if the folder has `_MOST_LINKED` entries or more, or if the
    system cannot link or swap.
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
    """Lock `out`, and yield an empty scratch folder in it whose files `_commit` can put in place.

    It creates `out`, waits for any other writer, and finishes any interrupted commit first.
    Whatever has not been committed when the block ends is deleted.
    """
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
    """Flush the scratch folder's files to disk, commit them by a rename, and move them into `out`.

    `removing` names the files of `out` to delete in the same commit.
    """
    (out / _SCRATCH / _REMOVALS).write_text(json.dumps(removing))
    for file in _list_files(out / _SCRATCH):
        with file.open("rb+") as written:
            os.fsync(written.fileno())
    (out / _SCRATCH).rename(out / _COMMITTED)
    _finish_behind_a_stand_in(out)


def read_committed(out: Path, name: str) -> bytes | None:
    """Return the bytes of a file in `out`, or None if there is no such file.

    If the last commit has a newer one that has not yet moved into place, that is read instead.
    """
    for path in (out / _COMMITTED / name, out / name):
        with suppress(FileNotFoundError, NotADirectoryError):
            return path.read_bytes()
    return None


def _read_format(path: Path) -> int | None:
    """Return the format number at the head of a YAML file of ours, or None for any other path."""
    ours = _OUR_YAML_HEAD.match(path.read_bytes()) if path.is_file() else None
    return int(ours[1]) if ours else None


def _recognise_files(out: Path) -> list[str]:
    """Guess the names of our files in a folder that lost its manifest to git or to a copy.

    The folder must have a model's, an analysis's or a run's YAML file, or the list is empty. A
    table or figure is recognised by having all its endings, such as table.csv, table.md and
    table.tex. Some of the names may not exist.
    """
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
    """Return the manifest's checksums by file name, without any names that lead out of the folder.

    It is empty if the manifest cannot be read.
    """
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
    """Read the folder's manifest, or guess it if there is none.

    A guessed file has no checksum. So it counts as edited by the user, and its content is never
    lost.
    """
    if (out / MANIFEST).exists():
        return _read_manifest(out)
    return dict.fromkeys(name for name in _recognise_files(out) if (out / name).exists())


def _check_free(out: Path, names: Collection[str], manifest: Manifest, ending: str = "") -> None:
    """Raise `InputError` unless files with these names can be written to `out` without loss.

    It refuses a folder that holds another kind of output, such as a run or a model. It also
    refuses a name that is taken by anything but a file in the manifest, and adds `ending` to that
    message.
    """
    own = next((mark for mark in (MODEL, ANALYSIS, MISTAKES) if mark in names), CONFIG)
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
    """Raise `InputError` if `out` cannot be written, or if files with these names may not go there.

    They may not if it holds another kind of output, or someone else's files by these names.
    Commands call this before any fit, so that they fail early. It creates nothing.
    """
    try:
        tempfile.TemporaryFile(dir=next(p for p in (out, *out.parents) if p.exists())).close()
    except OSError as error:
        raise InputError(f"Cannot write to out={out}: {error.strerror}.") from None
    if not is_unfinished(out):  # else its manifest lags behind its files, until the next write
        _check_free(out, names, _find_manifest(out))


@dataclass
class Stage:
    """What `stage_files` yields: a scratch `folder` to write to.

    After the block, `notices` holds messages for the user on what became of earlier files.
    """

    folder: Path
    notices: list[str] = field(default_factory=list)


def _set_aside(out: Path, names: Iterable[str]) -> Path:
    """Copy the named files of `out` into a new folder ``replaced-N`` there, and return that."""
    folders = (out / f"{_KEPT}-{number}" for number in count(1))
    folder = next(each for each in folders if not os.path.lexists(each))
    for name in names:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy2(out / name, folder / name)
    return folder


def _prepare_commit(stage: Stage, out: Path, *, whole_run: bool) -> list[str]:
    """Check that the staged files may go into `out`, add their manifest, and list files to remove.

    A file of ours that was edited since, and is about to be replaced, is first copied aside. Only a
    `whole_run` removes files: those of the old manifest that it has not written again and that
    nobody has edited. Messages for the user are added to `stage.notices`.
    """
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
    """Yield a scratch folder whose files move into `out` together if the block succeeds.

    With `whole_run`, it also removes the unedited files that ornc-bench wrote there before and has
    not written now. Otherwise those stay. It raises `InputError`, and changes nothing, if a new
    file would replace one that ornc-bench did not write, or if `out` holds another kind of output.
    """
    check_writable(out)
    with _open_scratch(out) as folder:
        yield (stage := Stage(folder))
        _commit(out, removing=_prepare_commit(stage, out, whole_run=whole_run))
