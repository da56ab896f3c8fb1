"""Random tables, written in each format and dialect, come back equal."""

import csv
import gzip
import zipfile
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from sklearn.datasets import dump_svmlight_file

from ornc_bench.tables.formats.reading import read_sheet
from ornc_bench.tables.options import TableOptions
from ornc_bench.tables.training import typed_table

LEVELS = ["red", "São Paulo", "a,b", "x;y", "p|q", 'say "hi"', "it's", "5% off", "œuf €"]


def random_table(rng):
    n_rows, columns = int(rng.integers(25, 400)), {}
    for place, kind in enumerate(["real", *rng.choice(["real", "whole", "text", "date"], 4)]):
        if kind == "real":
            values = pd.Series((rng.normal(size=n_rows) * 10 ** rng.integers(5)).round(2))
        elif kind == "whole":
            values = pd.Series(rng.integers(-5000, 5000, n_rows), dtype=float)
        elif kind == "text":
            values = pd.Series(rng.choice(rng.choice(LEVELS, 3, replace=False), n_rows))
        else:
            values = pd.Series(pd.to_datetime(rng.integers(0, 20000, n_rows), unit="D"))
        columns[f"{kind}{place}"] = values.mask(rng.random(n_rows) < rng.choice([0, 0.1]))
    return pd.DataFrame({**columns, "grade": rng.integers(1, 5, n_rows)})


def write_text(frame, path, rng):
    separator = str(rng.choice([*",;\t|"]))
    frame.to_csv(
        path,
        index=False,
        sep=separator,
        decimal="." if separator == "," else str(rng.choice([*".,"])),
        quoting=int(rng.choice([csv.QUOTE_MINIMAL, csv.QUOTE_ALL, csv.QUOTE_NONNUMERIC])),
        lineterminator=str(rng.choice(["\n", "\r\n", "\r"])),
        encoding=str(rng.choice(["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252"])),
        na_rep=str(rng.choice(["", "NA", "?"])),
        date_format=str(rng.choice(["%Y-%m-%d", "%d.%m.%Y", "%m/%d/%Y %H:%M", "%d %b %Y"])),
    )


def write_spaced(frame, path, rng):
    frame.to_csv(path, index=False, sep=" ", na_rep="NA")


def write_xls(frame, path, rng):
    xlwt = pytest.importorskip("xlwt")
    book, style = xlwt.Workbook(), xlwt.easyxf(num_format_str="YYYY-MM-DD")
    sheet = book.add_sheet("data")
    for row, cells in enumerate([frame.columns, *frame.astype(object).to_numpy()]):
        for column, cell in enumerate(cells):
            if pd.notna(cell):
                sheet.write(row, column, cell, *[style] * isinstance(cell, pd.Timestamp))
    book.save(path)


def write_arff(frame, path, rng):
    def spelled(value):
        if pd.isna(value):
            return "?"
        text = value.strftime("%d/%m/%Y") if isinstance(value, pd.Timestamp) else str(value)
        return "'{}'".format(text.replace("'", "\\'")) if isinstance(value, str) else text

    lines, is_sparse = ["% a comment", "@RELATION 'a table'"], rng.random() < 0.5
    for name, column in frame.items():
        kind = {"date": 'date "dd/MM/yyyy"', "text": ""}.get(name[:4], "REAL")
        levels = f"{{{', '.join(map(spelled, column.dropna().unique()))}}}"
        lines.append(f"@ATTRIBUTE\t{name} {kind or levels}")
    lines.append("@DATA")
    for row in frame.astype(object).to_numpy():
        pairs = (f"{place} {spelled(cell)}" for place, cell in enumerate(row) if cell != 0)
        lines.append(f"{{{', '.join(pairs)}}}" if is_sparse else ",".join(map(spelled, row)))
    Path(path).write_text("\n".join(lines), encoding="utf-8")


WRITERS = {
    "xlsx": lambda f, path, rng: f.to_excel(path, index=False, startrow=int(rng.integers(3))),
    "ods": lambda f, path, _: f.to_excel(path, index=False),
    "xls": write_xls,
    "parquet": lambda f, path, _: f.to_parquet(path),
    "dta": lambda f, path, _: f.to_stata(path, write_index=False, version=118),
    "sav": lambda f, path, _: pytest.importorskip("pyreadstat").write_sav(f, path),
    "arff": write_arff,
    "txt": write_spaced,
    "csv": write_text,
}


def packed(path, rng):
    if (choice := rng.integers(3)) == 1:
        Path("packed").write_bytes(gzip.compress(path.read_bytes()))
    elif choice == 2:
        with zipfile.ZipFile("packed", "w", zipfile.ZIP_DEFLATED) as archive:
            archive.write(path, f"folder/{path}")
            archive.writestr(f"__MACOSX/._{path}", "x")
            archive.writestr("README.txt", "x")
    return Path("packed") if choice else path


@pytest.mark.parametrize(
    ("form", "seed"),
    [(form, seed) for form in WRITERS for seed in range(60 if form == "csv" else 4)],
)
def test_a_random_table_comes_back_equal(form, seed):
    rng, path = np.random.default_rng(seed), Path(f"table.{form}")
    frame = random_table(rng)
    WRITERS[form](frame, str(path), rng)
    table = typed_table(read_sheet(packed(path, rng), TableOptions()), TableOptions())
    assert np.take(table.schema.labels, table.y).tolist() == frame.pop("grade").tolist()
    assert table.features.columns.tolist() == frame.columns.tolist()
    for name, column in frame.items():
        if name.startswith("date"):
            column = (column - pd.Timestamp(0)).dt.days
        found = table.features[name].astype(object)
        assert found.where(found.notna(), None).tolist() == [
            None if pd.isna(cell) else cell for cell in column
        ]


@pytest.mark.parametrize("zero_based", [True, False])
def test_libsvm(load, zero_based):
    rng = np.random.default_rng(0)
    X, y = rng.normal(size=(50, 4)).round(3) * (rng.random((50, 4)) < 0.5), rng.integers(-1, 2, 50)
    X[0] = 0
    dump_svmlight_file(X, y, "data", zero_based=zero_based, comment="made up")
    data = load("data")
    assert (data.X.to_numpy() == X).all()
    assert (data.classes[data.y] == y).all()
