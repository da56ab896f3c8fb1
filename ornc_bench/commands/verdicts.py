"""`ornc-bench verdicts`: judge the papers' claims from a folder of experiments.

`papers/reproduction.py` makes the pages, and this module writes them into that folder.
"""

from collections.abc import Sequence

from ornc_bench.common.errors import InputError
from ornc_bench.common.paths import user_path
from ornc_bench.common.scratch import atomically
from ornc_bench.papers.reproduction import render_reproduction_pages


def verdicts(words: Sequence[str]) -> int:
    """Write the pages of verdicts into the folder that the one word names, and return 0.

    Raise `InputError`, and write nothing, if that would replace a file that this command did not
    make.
    """
    if len(words) != 1:
        raise InputError("Usage: ornc-bench verdicts DIR")
    folder = user_path(words[0])
    pages = {folder / name: page for name, page in render_reproduction_pages(folder).items()}
    for path in pages:
        if path.exists() and b"`ornc-bench verdicts` generates" not in path.read_bytes():
            raise InputError(f"{path} was not written by ornc-bench, so it stays as it is.")
    for path, page in pages.items():
        with atomically(path) as temporary:
            temporary.write_text(page, encoding="utf-8")
        print(f"Written to {path}")
    return 0
