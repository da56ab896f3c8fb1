import gzip
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

from ornc_bench.tables.target import cut_into_bins

CLEAN = (
    "alcohol,résidu,colour,quality\n"
    "9.5,1200.25,red,low\n10.125,3,rosé,mid\n11,-4.5,red,high\n,7.75,rosé,low\n"
    "12.5,8,white,mid\n9.75,1,red,high\n"
)
X = [
    [9.5, 1200.25, 0],
    [10.125, 3, 1],
    [11, -4.5, 0],
    [np.nan, 7.75, 1],
    [12.5, 8, 2],
    [9.75, 1, 0],
]
ORDER = "dataset.order=[low,mid,high]"
HEADER, *ROWS = CLEAN.splitlines()
ARFF = "% wine\n@relation w\n@attribute alcohol real\n@attribute 'résidu' numeric\n"
ARFF += "@attribute colour {red,rosé,white}\n@attribute quality {high,low,mid}\n@data\n"
VARIANTS = {
    "clean": CLEAN,
    "semicolons": CLEAN.replace(",", ";").replace(".", ","),
    "thousands": CLEAN.replace(",", ";").replace(".", ",").replace("1200", "1.200"),
    "quoted thousands": CLEAN.replace("1200.25", '"1,200.25"'),
    "tabs": CLEAN.replace(",", "\t"),
    "crlf": CLEAN.replace("\n", "\r\n"),
    "bom": CLEAN.encode("utf-8-sig"),
    "utf-16": CLEAN.encode("utf-16"),
    "utf-16 with no bom": CLEAN.encode("utf-16-le"),
    "windows-1252": CLEAN.encode("cp1252"),
    "title": "Wines, 2024\n\n" + CLEAN,
    "padded title": "Wines,,,\n,,,\n" + CLEAN,
    "empty rows": CLEAN.replace("\n", "\n\n,,,\n"),
    "trailing separators": CLEAN.replace("\n", ",,\n"),
    "spaces and case": CLEAN.replace(",", " , ")
    .replace("quality", "QUALITY")
    .replace("low", "Low ", 1),
    "na": CLEAN.replace("\n,", "\nNA,"),
    "gzip": gzip.compress(CLEAN.encode(), mtime=0),
    "arff": ARFF + "\n".join(ROWS).replace("\n,", "\n?,").replace("white", "'white'"),
    "saved index": "\n".join(
        [f",{HEADER}", *(f"{7 * i % 11},{row}" for i, row in enumerate(ROWS))]
    ),
    "r row names": "\n".join([HEADER, *(f'"{i + 1}",{row}' for i, row in enumerate(ROWS))]),
    "useless columns": "\n".join(
        [
            f"name,same,{HEADER},again",
            *(f"w{i},1,{row},{row.split(',')[1]}" for i, row in enumerate(ROWS)),
        ]
    ),
}


def write(content, name="wine.csv"):
    Path(name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return name


def assert_is_the_wine(data):
    np.testing.assert_array_equal(data.X.iloc[:, :2], np.array(X)[:, :2])
    assert data.X.iloc[:, 2].cat.codes.tolist() == [row[2] for row in X]
    assert data.y.tolist() == [0, 1, 2, 0, 1, 2]
    assert data.classes.tolist() == ["low", "mid", "high"]
    assert data.X.shape == (6, 3)


@pytest.mark.parametrize("variant", VARIANTS)
def test_every_spelling_of_a_file_reads_alike(variant, load):
    data = load(write(VARIANTS[variant]), ORDER, "dataset.target=Quality")
    assert_is_the_wine(data)
    left_out = {"saved index": 1, "r row names": 1, "useless columns": 3}.get(variant, 0)
    assert sum("Left out" in notice for notice in data.notices) == left_out


@pytest.mark.parametrize("name", ["wine.xlsx", "wine.parquet", "wine.xlsx.gz", "wine.parquet.gz"])
def test_binary_formats(name, load):
    frame, plain = pd.read_csv(write(CLEAN)).set_axis([5, 1, 9, 2, 7, 0]), name.removesuffix(".gz")
    frame.to_excel(plain, startrow=2) if "xlsx" in name else frame.to_parquet(plain)
    if name != plain:
        write(gzip.compress(Path(plain).read_bytes()), name)
    assert_is_the_wine(load(name, ORDER))


@pytest.mark.parametrize("name", ["my wine, v=2 (é) 'x' ${a}.csv", "[1].csv", "~w.csv"])
def test_awkward_paths(name, load):
    assert_is_the_wine(load(write(CLEAN, name), ORDER))


def test_drop_and_categorical(load):
    data = load(
        write(CLEAN.replace("12.5", "9.5")),
        ORDER,
        "dataset.drop=[RÉSIDU]",
        "dataset.categorical=[colour]",
    )
    assert data.X.shape == (6, 2)


def test_a_file_with_no_header_keeps_its_first_row(load):
    data = load(write("1.5 2 -1\n0.5 4 1\n2.5 3 0\n"))
    assert data.X.to_numpy().tolist() == [[1.5, 2], [0.5, 4], [2.5, 3]]
    assert data.classes.tolist() == [-1, 0, 1]


@pytest.mark.parametrize(
    ("content", "words", "expected"),
    [
        (CLEAN, [], ["wine.csv", "'quality'", "dataset.order"]),
        (
            CLEAN.replace("white,mid", "white,"),
            [ORDER],
            ["wine.csv", "'quality'", "row 6", "blank"],
        ),
        (
            CLEAN.replace("white,mid", "white,medium"),
            [ORDER],
            ["row 6", "'medium'", "dataset.order lacks"],
        ),
        (CLEAN.replace("11,", "eleven,"), [ORDER], ["wine.csv", "'alcohol'", "row 4", "'eleven'"]),
        (CLEAN.replace("9.5,", "n.d.,"), [ORDER], ["'alcohol'", "row 2", "'n.d.'"]),
        (CLEAN.replace("11,", "1_1,"), [ORDER], ["'alcohol'", "row 4"]),
        (
            CLEAN.replace("red,high", "red,red,high"),
            [ORDER],
            ["wine.csv", "row 4", "5 cells", "4 columns"],
        ),
        (CLEAN, ["dataset.target=qualty"], ["wine.csv", "Did you mean 'quality'"]),
        (CLEAN, [ORDER, "dataset.drop=[color]"], ["Did you mean 'colour'"]),
        (CLEAN, ["dataset.target=résidu"], ["'résidu'", "row 2", "dataset.bins=10"]),
        ("x,y\n1,1\n4,inf\n3,2\n", [], ["'y'", "row 3", "infinite"]),
        ("x,y\n1,1\n4,1\n", [], ["'y'", "one class"]),
        ("x,y\n1,1.5\n4,1.5\n", ["dataset.bins=3"], ["'y'", "one class"]),
        ('x,y\n"1,234",1\n"2,500",2\n', [], ["'x'", "row 2", "dataset.decimal"]),
        ("", [], ["wine.csv", "empty"]),
        ("x,y\n", [], ["wine.csv", "empty"]),
        (gzip.compress(CLEAN.encode(), mtime=0)[:40], [], ["Cannot read wine.csv"]),
        (b"PK\x03\x04 broken", [], ["Cannot read wine.csv"]),
    ],
)
def test_bad_files_are_refused_with_the_place(refused, content, words, expected):
    message = refused("dataset=file", f"dataset.path={write(content)}", *words)
    assert [part for part in expected if part not in message] == []


def test_bins(load):
    values = np.array([5, 1, 1, 1, 1, 2, 3, 40.0])
    assert cut_into_bins(values, 4, "frequency", "split").tolist() == [3, 0, 0, 1, 1, 2, 2, 3]
    assert cut_into_bins(values, 4, "frequency", "keep").tolist() == [2, 0, 0, 0, 0, 1, 1, 2]
    assert cut_into_bins(values, 4, "width", "keep").tolist() == [0] * 7 + [1]
    data = load(write("x,y\n" + "".join(f"{v * 3},{v}\n" for v in values)), "dataset.bins=4")
    assert "leaves 3 bins of the 4" in data.notices[0]


def test_two_files_with_gaps_and_a_rare_class_make_one_table(run):
    rng, labels = np.random.default_rng(0), np.r_[np.repeat([3, 5, 7], 20), 9]
    for name in ("a.csv", "b, c.csv"):
        frame = pd.DataFrame(
            {"x": labels + rng.normal(size=61), "kind": rng.choice(["u", "v"], 61), "y": labels}
        )
        frame.iloc[::9, :2] = None
        frame.to_csv(name, index=False)
    result = run(
        "dataset=file", "dataset.path=a.csv,b, c.csv", "kernel=linear", "protocol.trials=2"
    )
    assert "3 (20) < 5 (20) < 7 (20) < 9 (1)" in result.out
    assert "MAE in ranks" in result.out
    assert "The class 9 is rare" in result.err
    assert pd.read_csv("out/table.csv")["dataset"].tolist() == ["a", "b, c"]
    saved = np.load("out/predictions.npz")
    assert (saved["0/true"] == labels[saved["0/rows"]]).all()
    assert np.abs(saved["0/predicted"] - saved["0/true"]).mean() / 2 == pytest.approx(
        result.trials["mae"][0]
    )


def test_orca_folder_brings_its_partitions(run):
    y = np.arange(30) % 3 + 1
    table = np.c_[y + np.linspace(0, 0.3, 30), np.cos(np.arange(30)), y]
    Path("toy").mkdir()
    for number, size in ((0, 21), (1, 18), (10, 24)):
        np.savetxt(f"toy/train_toy.{number}", table[:size])
        np.savetxt(f"toy/test_toy.{number}", table[size:])
    words = (
        "dataset=file",
        "dataset.path=toy",
        "kernel=linear",
        "dataset.as_is=[1]",
        "~method.search",
    )
    assert run(*words).trials[["n_train", "n_test", "mae"]].to_numpy().tolist() == [
        [21, 9, 0],
        [18, 12, 0],
        [24, 6, 0],
    ]
    assert run(*words, "protocol=kfold", "protocol.trials=3").trials["n_test"].sum() == 30
