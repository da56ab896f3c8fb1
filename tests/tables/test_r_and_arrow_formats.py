"""R's files, Feather and JSON Lines give the table that a CSV file gives."""

import bz2
import lzma
import shutil
import subprocess
from pathlib import Path

import numpy as np
import pandas as pd
import pyarrow as pa
import pytest
from pyarrow import feather

from ornc_bench.common.errors import InputError
from ornc_bench.tables.formats.reading import read_pieces, read_sheet
from ornc_bench.tables.options import TableOptions

RELIEF = ["none", "some", "full"]
ORDER = "dataset.order=[none,some,full]"
IN_R = """
d <- read.csv("t.csv", stringsAsFactors = TRUE, encoding = "UTF-8")
d$relief <- ordered(d$relief, c("none", "some", "full"))
d$day <- as.Date(d$day)
d$at <- as.POSIXct(as.character(d$at), tz = "Asia/Tokyo")
saveRDS(d, "t.rds"); saveRDS(d, "xz.rds", compress = "xz"); saveRDS(d, "v2.rds", version = 2)
class(d) <- c("tbl_df", "tbl", "data.frame"); saveRDS(d, "tibble.rds")
few <- head(d, 9); save(few, d, file = "t.RData")
saveRDS(1:9, "vector.rds")
saveRDS(structure(list(a = 1:2e9), class = "data.frame", row.names = c(NA, -2e9L)), "huge.rds")
"""


def trial(n_rows=60):
    rng = np.random.default_rng(0)
    days = pd.Timestamp("2024-01-01") + pd.to_timedelta(rng.integers(0, 300, n_rows), "D")
    return pd.DataFrame(
        {
            "dose": np.where(np.arange(n_rows) % 9, rng.normal(size=n_rows).round(2), np.nan),
            "arm": rng.choice(["médicament", "placebo"], n_rows),
            "day": days,
            "at": days + pd.to_timedelta(rng.integers(1, 24, n_rows), "h"),
            "relief": pd.Categorical(rng.choice(RELIEF, n_rows), RELIEF, ordered=True),
        }
    )


@pytest.fixture(scope="module")
def from_r(tmp_path_factory):
    if not shutil.which("Rscript"):
        pytest.skip("needs R")
    folder = tmp_path_factory.mktemp("r")
    trial().to_csv(folder / "t.csv", index=False)
    subprocess.run(["Rscript", "-e", IN_R], cwd=folder, check=True)
    return folder


@pytest.fixture
def assert_as_csv(load):
    def check(path, *words):
        trial().to_csv("t.csv", index=False)
        found, expected = load(path, *words), load("t.csv", ORDER)
        pd.testing.assert_frame_equal(found.X, expected.X)
        assert (found.y.tolist(), found.schema.labels) == (expected.y.tolist(), tuple(RELIEF))

    return check


@pytest.mark.parametrize("name", ["t.rds", "xz.rds", "v2.rds", "tibble.rds", "t.RData"])
def test_a_data_frame_of_r_keeps_its_factors_order_and_its_dates(from_r, assert_as_csv, name):
    assert_as_csv(from_r / name)


def test_a_sheet_chooses_among_the_frames_of_a_workspace(from_r):
    assert read_sheet(from_r / "t.RData", TableOptions(sheet="few")).n_rows == 9


@pytest.mark.parametrize(
    ("name", "text"), [("vector", "no data frame"), ("huge", "the limits are")]
)
def test_an_r_file_with_no_table_or_too_large_a_one_is_refused(from_r, name, text):
    with pytest.raises(InputError, match=text):
        read_sheet(from_r / f"{name}.rds", TableOptions())


@pytest.mark.parametrize("compression", ["uncompressed", "zstd"])
def test_feather_keeps_the_order_of_a_categorical(assert_as_csv, compression):
    trial().to_feather("t", compression=compression, chunksize=25)
    assert_as_csv("t")


@pytest.mark.parametrize("pack", [bytes, bz2.compress, lzma.compress])
def test_json_lines_may_be_compressed_and_leave_out_their_gaps(assert_as_csv, pack):
    text = trial().to_json(orient="records", lines=True, date_format="iso")
    first, *others = text.splitlines(keepends=True)
    Path("t").write_bytes(pack((first + "".join(others).replace('"dose":null,', "")).encode()))
    assert_as_csv("t", ORDER)


def test_a_broken_line_of_json_is_named():
    Path("t").write_text('{"a": 1, "y": 2}\n' * 1500 + '{"a": 1, "y"\n{"a": 1, "y": 2}\n')
    with pytest.raises(InputError, match="In line 1501"):
        read_sheet(Path("t"), TableOptions())


@pytest.mark.parametrize("form", ["feather", "json"])
def test_a_long_file_comes_in_pieces(monkeypatch, form):
    monkeypatch.setattr("ornc_bench.tables.formats.source._CELLS_AT_ONCE", 1)
    frame = pd.DataFrame({"x": np.arange(5000.0), "y": 1})
    frame.to_feather("feather", chunksize=1000)
    frame.to_json("json", orient="records", lines=True)
    pieces = list(read_pieces(Path(form), TableOptions()))
    assert [piece.n_rows for piece in pieces] == [1000] * 5
    assert (
        np.concatenate([piece.columns[0].numbers for piece in pieces]).tolist()
        == frame["x"].tolist()
    )


def test_a_small_feather_file_of_too_many_cells_is_refused():
    gaps = pa.nulls(10**7)
    feather.write_feather(pa.table({f"c{n}": gaps for n in range(11)}), "t", chunksize=10**7)
    with pytest.raises(InputError, match="the limits are"):
        read_sheet(Path("t"), TableOptions())
