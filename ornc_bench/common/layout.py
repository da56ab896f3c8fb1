"""Rewrite a user's paths so that they tell nothing of the machine, in bundles and all we store.

A path within the working folder becomes relative, and each folder beyond it becomes ``outside/N``.
So ``/home/ann/trial/visits.csv`` is ``visits.csv`` or ``outside/1/visits.csv``. To *respell* a text
is to put these new paths in it. A real path that a later command must find again is kept by
`remember` in the user's own cache, which is never passed on.
"""

import hashlib
import os
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, Self

from ornc_bench.common.paths import absolute, default_cache_dir
from ornc_bench.common.scratch import atomically


def values_in(value: Any) -> Iterator[Any]:
    """Yield the single values in nested mappings, lists and tuples."""
    if isinstance(value, Mapping | list | tuple):
        for each in value.values() if isinstance(value, Mapping) else value:
            yield from values_in(each)
    else:
        yield value


class PortablePaths:
    """A mapping from real paths to portable ones, which it can apply to texts.

    It covers the working folder, the folder of each of the `named` paths, and the other `folders`.
    `respelled` gives the new spelling of each named path that changes. Only those are replaced in
    texts.
    """

    def __init__(self, named: Iterable[str], folders: Iterable[Path] = ()) -> None:
        here, named = Path.cwd(), sorted(set(named))
        # A table's images lie beside it, so its whole folder keeps its shape.
        folders = {*folders, *(absolute(text).parent for text in named)}
        self._places = {here: Path()}
        for folder in sorted(folders, key=lambda each: (-len(each.parts), each)):
            if not folder.is_relative_to(here):
                self._places[folder] = Path("outside", str(len(self._places)))
        self._tell_apart([absolute(text) for text in named])
        places = {text: str(self.place_of(absolute(text))) for text in named}
        self.respelled = {
            text: place for text, place in places.items() if Path(text) != Path(place)
        }

    def _tell_apart(self, paths: Sequence[Path]) -> None:
        """Let outside files of one name keep as many of their folders' names as tell them apart.

        So /a/treated/d.csv and /a/control/d.csv end in treated/d.csv and control/d.csv.
        """
        for path in sorted(set(paths)):
            if self._places.get(path.parent, Path()).parent == Path("outside"):
                others, n_kept = set(paths) - {path}, 1
                while any(other.parts[-n_kept:] == path.parts[-n_kept:] for other in others):
                    n_kept += 1
                self._places[path.parent] /= Path(*path.parts[1:][-n_kept:-1])

    @classmethod
    def of_absolute_paths(cls, values: Iterable[object]) -> Self:
        """Make a layout for the absolute paths of the values that name an existing file or folder.

        Other values are ignored. For a relative path, it is the absolute form that will be
        respelled.
        """
        texts = {each for each in values if isinstance(each, str) and each.strip("/\\. ")}
        found = {text for text in texts if os.path.lexists(absolute(text))}
        typed = {text for text in found if Path(text).is_absolute()}
        return cls({*(text.rstrip("/") for text in typed), *(str(absolute(t)) for t in found)})

    def place_of(self, path: Path) -> str | None:
        """Return an absolute path's portable form, or None if it lies in none of the folders."""
        for folder, place in self._places.items():
            if path.is_relative_to(folder):
                return (place / path.relative_to(folder)).as_posix()
        return None

    def respell(self, text: str) -> str:
        """Return the text with each named path made portable, also where it starts a longer one.

        Only whole names match: the path /a/b is replaced in /a/b/c, but not in /a/bc or /a/b.csv.
        """
        if not any(path in text for path in self.respelled):
            return text
        paths = "|".join(map(re.escape, sorted(self.respelled, key=len, reverse=True)))
        alone = rf"(?<![\w./~}}-])({paths})(?![\w-]|\.\w)"
        return re.sub(alone, lambda found: self.respelled[found[1]], text)

    def restore(self, text: str) -> str:
        """Return a respelled text with the real outside paths again, for the user's own screen."""
        for path, place in self.respelled.items():
            text = text.replace(place, path) if place.startswith("outside/") else text
        return text

    def respell_all(self, value: Any) -> Any:
        """Respell every text in nested mappings, lists and tuples."""
        if isinstance(value, Mapping):
            return {key: self.respell_all(each) for key, each in value.items()}
        if type(value) in (list, tuple):
            return type(value)(map(self.respell_all, value))
        return self.respell(value) if isinstance(value, str) else value


def _file_for_key(key: str) -> Path:
    """Return the cache file in which the text for this key is remembered."""
    name = hashlib.sha256(key.encode(errors="replace")).hexdigest()
    return default_cache_dir() / "paths" / f"{name}.txt"


def remember(key: str, text: str) -> None:
    """Keep a text with real paths in the user's cache, for `recall` to find under this key.

    A failure to write is ignored, and the user must then give the paths again.
    """
    with suppress(OSError), atomically(_file_for_key(key)) as temporary:
        temporary.write_bytes(os.fsencode(text))


def recall(key: str) -> str | None:
    """Return the text that was last remembered under this key, or None."""
    with suppress(OSError):
        return os.fsdecode(_file_for_key(key).read_bytes())
    return None
