"""Note the files that a method's code reads, so that a changed file never gets an old result.

Each worker has an `InputWatcher`, which sees the files that a trial opens, lists or looks for.
Their checksums go into `Outcome.inputs`, and `store.py` uses that outcome only while they still
match. `own_files.py` covers files that compiled code opens unseen.
"""

import os
import sys
import threading
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import wraps
from importlib.util import source_from_cache
from pathlib import Path
from typing import Any

from ornc_bench.common.arrays import digest
from ornc_bench.common.paths import PACKAGE, file_checksum
from ornc_bench.runs.code import INSTALL_FOLDERS, Code

_ABSENT = "absent"  # stands in for the checksum of a path that cannot be hashed
_UNSETTLED = "changed during the run"  # no file has this checksum, so the trial is fitted again
_SYSTEM_FOLDERS = ("/proc", "/sys", "/lib", "/usr/lib", f"{sys.base_prefix}/lib", str(PACKAGE))


def hash_file(path: str) -> str:
    """Return a hash of a file's bytes, or of the names in a folder.

    For a path that is missing, unreadable or of another kind, it returns "absent".
    """
    place = Path(path)
    with suppress(OSError):
        if place.is_dir():
            return digest(*sorted(each.name for each in place.iterdir()))
        if place.is_file():  # reading a pipe or a device would take from it
            return file_checksum(place)
    return _ABSENT


def _is_software(path: Path) -> bool:
    """Tell whether a path belongs to the system, Python, an installed package or ornc-bench.

    Such a file does not count as a trial's input.
    """
    return not INSTALL_FOLDERS.isdisjoint(path.parts) or any(
        map(path.is_relative_to, _SYSTEM_FOLDERS)
    )


def stat_file(path: Path) -> tuple[int, ...]:
    """Return a file's inode, size, modification time and change time, or () if it cannot be found.

    These change when the file does, and are quicker to get than its checksum.
    """
    with suppress(OSError):
        found = path.stat()
        return found.st_ino, found.st_size, found.st_mtime_ns, found.st_ctime_ns
    return ()


class InputWatcher:
    """Notes the files that the trials of one process read. Call `install` once, and then `watch`.

    A module may keep what it has read, at its import or in an earlier trial. So a trial also
    depends on the files of every earlier one with which it shares a user's module or package.
    """

    def __init__(self) -> None:
        self._checksums: dict[Path, str] = {}
        self._signatures: dict[Path, tuple[int, ...]] = {}
        self._opened: set[Path] = set()  # for reading, and not merely named
        self._written: set[Path] = set()
        self._by_module: defaultdict[str, set[Path]] = defaultdict(set)
        self._of_trial: set[Path] | None = None
        self._thread = threading.local()

    def install(self) -> None:
        """Hook into this process's file access, which cannot be undone.

        It adds an audit hook, and wraps `os.stat` and `os.path.expanduser`. Nothing is noted
        outside a `watch` block.
        """
        sys.addaudithook(self._on_audit_event)
        # These two raise no audit event. The first is behind every test of existence. Compiled
        # readers such as pyarrow's call the second before they open a file by themselves.
        stat, expanduser = os.stat, os.path.expanduser

        @wraps(stat)
        def watched_stat(path: Any, **options: Any) -> os.stat_result:
            try:
                return stat(path, **options)
            except FileNotFoundError:
                self._note(self._record, path)
                raise

        @wraps(expanduser)
        def watched_expanduser(path: Any) -> Any:
            self._note(self._record_if_file, expanded := expanduser(path))
            return expanded

        for functions in (os.supports_fd, os.supports_dir_fd, os.supports_follow_symlinks):
            if stat in functions:
                functions.add(watched_stat)
        os.stat, os.path.expanduser = watched_stat, watched_expanduser

    @contextmanager
    def watch(self, code: Code) -> Iterator[dict[str, str]]:
        """Watch one trial, and yield a dict that ends up with its inputs' checksums by path.

        `code` is the trial's, and tells which earlier trials' files count too. A file that was
        looked for in vain is an input, since it may appear later. The user's modules are not
        inputs, nor are the files that the trials created, nor the folders that hold those.
        """
        inputs: dict[str, str] = {}
        paths = self._of_trial = set()
        try:
            yield inputs
        finally:
            self._of_trial = None
            # The key covers these, and on a cluster they lie in a temporary folder.
            sources = tuple(f"/{name}" for name in code.users_sources)
            paths = {path for path in paths if not path.as_posix().endswith(sources)}
            kept = [self._by_module[name] for name in (*code.users_sources, *code.added_versions)]
            for each in kept:
                each |= paths
            output_folders = {path.parent for path in self._written}
            for path in sorted(paths.union(*kept) & (self._checksums.keys() - output_folders)):
                inputs[str(path)] = self._checksums[path]

    def _on_audit_event(self, event: str, arguments: tuple[Any, ...]) -> None:
        """Note the path in one of Python's audit events, if the event reads, lists or writes one.

        Databases, loaded libraries and files on a subprocess's command line count as read. The
        folders that the import system lists do not.
        """
        match event:
            case "open":
                self._note(self._record_open, arguments[0], arguments[2])
            case "os.listdir" | "os.scandir":
                if "importlib" not in sys._getframe(1).f_globals.get("__name__", ""):
                    self._note(self._record, arguments[0] or ".")
            case "os.mkdir":
                self._note(self._record_open, arguments[0], os.O_WRONLY | os.O_CREAT)
            case "os.rename":
                self._note(self._record_open, arguments[1], os.O_WRONLY | os.O_TRUNC)
            case "sqlite3.connect" | "ctypes.dlopen":
                self._note(self._record_if_file, arguments[0])
            case "subprocess.Popen":
                for word in arguments[1]:
                    self._note(self._record_if_file, word)

    def _note(self, record: Callable[..., None], name: Any, *details: Any) -> None:
        """Call `record` with `name` as an absolute path and `details`, if a trial is watched.

        Cached bytecode stands for its source. Software and the files that the trials created are
        skipped, and so are the events that `record` itself causes.
        """
        if self._of_trial is None or getattr(self._thread, "is_busy", False):
            return
        self._thread.is_busy = True
        try:
            # A descriptor or an impossible name is no input, and the caller's to deal with.
            with suppress(TypeError, ValueError, OSError):
                path = Path(os.fsdecode(name)).absolute()
                if path.parent.name == "__pycache__":
                    path = Path(source_from_cache(path))
                if path not in self._written and not _is_software(path):
                    record(path, *details)
        finally:
            self._thread.is_busy = False

    def _record_open(self, path: Path, flags: int) -> None:
        """Note a file that is opened with these `os.open` flags.

        If it is created or truncated, it is an output from now on. If it is opened for reading, it
        is an input.
        """
        is_new = flags & os.O_TRUNC or (flags & os.O_CREAT and not path.exists())
        if is_new or flags & os.O_WRONLY:
            if path not in self._opened:  # it was only looked for, on the way to writing it
                self._checksums.pop(path, None)
            if is_new:
                self._written.add(path)
        elif not path.is_dir():
            self._record(path)
            if path.exists():
                self._opened.add(path)

    def _record_if_file(self, path: Path) -> None:
        """Note the path as an input if it is an existing file, since it may be any word."""
        if path.is_file():
            self._record(path)

    def _record(self, path: Path) -> None:
        """Note the path as an input of the current trial, and hash it if it is new or has changed.

        If its content differs from when it was first seen, its checksum becomes `_UNSETTLED`.
        """
        signature = stat_file(path)
        if path not in self._checksums or signature != self._signatures[path]:
            checksum, self._signatures[path] = hash_file(str(path)), signature
            if self._checksums.setdefault(path, checksum) != checksum:
                self._checksums[path] = _UNSETTLED
        if self._of_trial is not None:
            self._of_trial.add(path)
