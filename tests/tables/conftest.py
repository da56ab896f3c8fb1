from pathlib import Path

import pytest

from ornc_bench.config.run import read_run
from ornc_bench.data.load import load_dataset


@pytest.fixture
def load():
    """Load a file with the command line's words."""

    def call(path, *words):
        spec = read_run(["dataset=file", f"dataset.path={path}", *words])
        return load_dataset(spec.cells[0].dataset, spec.places, 0)

    return call


@pytest.fixture
def read(load):
    """Load a text."""

    def call(text, *words):
        Path("t.txt").write_bytes(text.encode())
        return load("t.txt", *words)

    return call


@pytest.fixture
def problems(read):
    """The message with which a text is refused."""

    def call(text, *words):
        with pytest.raises(ValueError, match=r"t\.txt") as caught:
            read(text, *words)
        return str(caught.value)

    return call
