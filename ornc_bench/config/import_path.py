"""Let a run import the modules beside a user's YAML files, and leave no trace of them."""

import importlib
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from ornc_bench.config.library import own_folder


def _lies_in(module_name: str, folders: list[Path]) -> bool:
    """Whether the module was found directly in one of the folders, as itself or its package."""
    spec = getattr(sys.modules.get(module_name.split(".")[0]), "__spec__", None)
    places = spec and (spec.submodule_search_locations or [spec.origin or ""])
    return any(Path(place).parent in folders for place in places or [])


@contextmanager
def own_modules(config_dir: str | Path | None) -> Iterator[None]:
    """The user's modules may lie in `config_dir`, in its `method` folder, or where they stand."""
    folders = []
    if config_dir is not None:
        folders = [own_folder(config_dir), own_folder(config_dir) / "method", Path.cwd()]
    path, loaded, skips_bytecode = list(sys.path), set(sys.modules), sys.dont_write_bytecode
    sys.path.extend(map(str, folders))
    # Python would take cached bytecode for a file that was edited within the same second.
    sys.dont_write_bytecode = True
    importlib.invalidate_caches()
    try:
        yield
    finally:
        # Forget them, so that the next run reads them as they are by then.
        new = sys.modules.keys() - loaded
        for name in [each for each in new if each.split(".")[0] in new and _lies_in(each, folders)]:
            del sys.modules[name]
        sys.path[:], sys.dont_write_bytecode = path, skips_bytecode
