"""Where a user's files go in a bundle, so that the run's relative paths still lead to them."""

import re
from collections.abc import Sequence
from pathlib import Path

from ornc_bench.bundles.needs import Needs, absolute
from ornc_bench.common.errors import InputError


class Layout:
    """Mirrors the working folder. Each folder beyond it becomes ``outside/N`` there."""

    def __init__(self, runs: Sequence[Needs]) -> None:
        here = Path.cwd()
        named = sorted({text for needs in runs for text in needs.named_paths})
        # A table's images lie beside it, so its whole folder keeps its shape.
        folders = {absolute(text).parent for text in named}
        folders |= {
            root for needs in runs for root in (needs.config_dir, *needs.modules.values()) if root
        }
        self._places = {here: Path()}
        for folder in sorted(folders, key=lambda each: (-len(each.parts), each)):
            if not folder.is_relative_to(here):
                self._places[folder] = Path("outside", str(len(self._places)))
        places = {text: str(self.place_of(absolute(text))) for text in named}
        self._respelled = {
            text: place for text, place in places.items() if Path(text) != Path(place)
        }

    def place_of(self, path: Path) -> str | None:
        """Return its path in the bundle's working folder, or None if the run does not name it."""
        for folder, place in self._places.items():
            if path.is_relative_to(folder):
                return (place / path.relative_to(folder)).as_posix()
        return None

    def respell(self, text: str) -> str:
        """Replace the paths that lead out of the bundle, in a word or a YAML file."""
        if not self._respelled:
            return text
        paths = "|".join(map(re.escape, sorted(self._respelled, key=len, reverse=True)))
        alone = rf"(?<![\w./~}}-])({paths})(?![\w./-])"
        return re.sub(alone, lambda found: self._respelled[found[1]], text)

    def check_respelled(self, texts: Sequence[str]) -> None:
        """Refuse a path that none of these texts spells out, as one from ``${oc.env:...}``."""
        respelled = "\n".join(map(self.respell, texts))
        for text, place in self._respelled.items():
            if place not in respelled:
                raise InputError(
                    f"The run builds the path {text} from parts, which would lead nowhere in a "
                    "bundle. Write it out, or make it relative, and run it again."
                )
