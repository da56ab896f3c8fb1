from pathlib import Path

import pandas as pd
import pytest

from ornc_bench.config.run import read_run
from ornc_bench.data.load import load_dataset
from ornc_bench.tables.formats.frames import frame_sheet
from ornc_bench.tables.new_rows import NewRowReader, sheets_of
from ornc_bench.tables.options import TableOptions
from ornc_bench.tables.reading import data_rows
from ornc_bench.tables.training import typed_table


@pytest.fixture(autouse=True)
def every_training_sheet_parses_to_its_frame(monkeypatch):
    """Read each table that a test loads once more, as new rows, and compare."""
    made = []

    def typed_and_kept(sheet, options, **arguments):
        made.append((sheet, options, typed_table(sheet, options, **arguments)))
        return made[-1][-1]

    monkeypatch.setattr("ornc_bench.data.tabular.typed_table", typed_and_kept)
    yield
    for sheet, options, table in made:
        parsed = table.schema.parse(data_rows(sheet), options)
        assert not any(each.problem for each in parsed.values.values())
        again = parsed.features.take(table.source_rows).reset_index(drop=True)
        names = [each.name for each in table.schema.features() if each.kind != "image"]
        assert again.columns.tolist() == table.features.columns.tolist()
        pd.testing.assert_frame_equal(
            again[names].astype(object), table.features[names].astype(object)
        )
        assert parsed.positions[table.source_rows].tolist() == table.y.tolist()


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


@pytest.fixture
def new_rows():
    """Read a text or a frame by the schema of a data set."""

    def call(data, rows):
        schema = data.schema
        options = TableOptions(header=schema.conventions.has_header)
        if isinstance(rows, str):
            Path("new.txt").write_text(rows)
            (sheet,) = sheets_of(Path("new.txt"), schema, options)
        else:
            sheet = frame_sheet("new", rows)
        return NewRowReader(schema, options).read(sheet)

    return call
