"""Files that a reader could misread, or refuse for no reason."""

import bz2
import csv
from datetime import date, timedelta
from pathlib import Path

import numpy as np
import openpyxl
import pandas as pd
import pyreadstat
import pytest
import xlwt
from odf import opendocument, table

from ornc_bench.tables.formats.reading import read_sheet
from ornc_bench.tables.options import TableOptions

X = [round(float(np.cos(7 * row)), 2) for row in range(30)]
Y = [1 + row * 5 % 7 % 3 for row in range(30)]


def frame_with(cells):
    return pd.DataFrame({"x": X, "k": (list(cells) * 30)[:30], "y": Y})


def text_with(cells):
    """With no quotes added."""
    return "x,k,y\n" + "".join(
        f"{x},{k},{y}\n" for x, k, y in frame_with(cells).astype(object).values
    )


def test_groups_that_are_equal_as_numbers_stay_apart(read):
    assert len(set(read(text_with(["1.1", "1.10", "1.2"]), "dataset.group=k").groups)) == 3


@pytest.mark.parametrize(
    ("usual", "last"),
    [
        ("94305", "02139"),
        ("NA", "007"),
        ("7", " 007"),
        ("7", "0x1F"),
        ("0.5", "038.9"),
        ("7", "9007199254740993"),
        ("3.2020", "10.2020"),
        ("2021.1", "2021.10"),
    ],
)
def test_a_spelling_that_matters_is_kept_wherever_it_stands(usual, last):
    Path("t").write_text("x,k,y\n" + f"0.5,{usual},0\n" * 500 + f"NA,{last},10\n")
    k = read_sheet(Path("t"), TableOptions()).columns[1]
    assert k.cells()[-2:].to_pylist() == [usual, last.strip()]


def test_a_late_hexadecimal_is_a_word_among_numbers(problems):
    assert "but also '0x1F'" in problems(text_with([3, 4]) + "0.5,7,1\n" * 400 + "0.5,0x1F,2\n")


@pytest.mark.parametrize("odd", ["and/, or", '"and/, or"', "and/or"])
def test_a_slash_stays_in_dates_and_words(read, odd):
    rows = (
        f"{1 + n % 12}/{13 + n % 9}/2024,{odd if n == 9 else 'a/b'},{y}" for n, y in enumerate(Y)
    )
    data = read("day,k,y\n" + "\n".join(rows))
    assert data.X["day"][0] == (date(2024, 1, 13) - date(1970, 1, 1)).days
    assert data.X["k"][0] == "a/b"
    assert data.X["k"][9] == ("and, or" if odd == "and/, or" else odd.strip('"'))


def test_a_backslash_escapes_separators_and_no_letters(read):
    assert read(text_with([r"a\, b", r"C:\dir"])).X["k"][:2].tolist() == ["a, b", r"C:\dir"]
    assert read(text_with(["C:\\", "D:\\"])).X["k"][:2].tolist() == ["C:\\", "D:\\"]


def test_single_quotes_may_enclose_cells(read):
    frame_with(["a, b", "c"]).to_csv("t", index=False, quotechar="'", quoting=csv.QUOTE_ALL)
    data = read(Path("t").read_text())
    assert (data.X["x"].tolist(), data.X["k"][0]) == (X, "a, b")


@pytest.mark.parametrize("separator", ",;\t")
@pytest.mark.parametrize("seed", range(6))
def test_valid_csv_is_read_as_such_whatever_its_cells_hold(separator, seed):
    rng = np.random.default_rng(seed)
    bits = [", ", ",", ";", "\n", "\n\n", "\t", '"', "'", "/", "\\", "|", " 7", *["word "] * 4]
    essays = [f"A{''.join(rng.choice(bits, rng.integers(40)))}." for _ in X]
    frame = frame_with(essays)[["k", "x", "y"] if seed % 2 else ["x", "k", "y"]]
    frame.to_csv("t", sep=separator, index=False)
    sheet = read_sheet(Path("t"), TableOptions())
    assert sheet.columns[sheet.find("k")].cells().to_pylist() == essays
    assert not sheet.problems


def test_a_row_of_questions_may_be_longer_than_what_is_sniffed(read):
    questions = [f"How was it, all in all? {'Take your time. ' * 200}{n}" for n in range(9)]
    imports = [f"{{'ImportId': 'QID{n}'}}" for n in range(9)]
    answers = np.random.default_rng(0).integers(1, 4, (30, 9))
    text = pd.DataFrame([questions, imports, *answers.tolist()]).add_prefix("Q").to_csv(index=False)
    assert read(text).X.to_numpy().tolist() == answers[:, :-1].tolist()


@pytest.mark.parametrize(
    ("row", "quote"),
    [
        ('0.5,"big,2"', '"big,2'),
        ('"0.5,big,2"', '"0.5,big,2'),
        ('0.5,"big\nand, so, on, 2"', '"big'),
    ],
)
def test_a_quote_that_leaves_a_row_too_short_is_named(problems, row, quote):
    message = problems(f"{text_with('ab')}{row}\n0.5,a,1\n")
    assert "row 32 has" in message
    assert f"The quote in {quote} joins cells" in message


@pytest.mark.parametrize(
    ("encoding", "labels"),
    [
        ("cp1252", "ÅÄÖ"),
        ("cp1252", "½°€"),
        ("utf-8", "ÅÄÖ"),
        ("utf-8", "ab€"),
        ("utf-8", "低中高"),
        ("utf-16", "низ"),
        ("utf-16-be", "ÅÄÖ"),
    ],
)
def test_labels_of_one_letter_in_any_encoding(load, encoding, labels):
    Path("t").write_bytes(text_with(labels).encode(encoding))
    data = load("t", "dataset.target=k", f"dataset.order={list(labels)}")
    assert data.y.tolist() == [0, 1, 2] * 10


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
def test_a_label_that_unmarked_utf_16_hides_names_the_encoding(load, encoding):
    Path("t").write_bytes(text_with("ab€").encode(encoding))
    with pytest.raises(ValueError, match=r"dataset\.encoding"):
        load("t", "dataset.target=k", "dataset.order=[a,b,€]")
    assert load("t", f"dataset.encoding={encoding}").X["k"][2] == "€"


@pytest.mark.parametrize("counts", ["30,2,L", "30,2,1,2,3,4,5,6,7", "30,2,low,mid,high,top,more"])
def test_a_line_of_counts_is_skipped_at_any_width(read, new_rows, counts):
    text = frame_with([4, 9, 5, 7]).to_csv(header=False, index=False)
    data = read(f"{counts}\n{text}")
    assert data.checksum == read(text).checksum
    assert new_rows(data, f"{counts}\n{text}").features["column 1"].tolist() == X


def test_two_digit_years_in_arff_are_those_of_csv(read):
    days = ["15/06/45", "15/06/29", "15/06/30", "29/02/68", "15/06/85", "?"]
    head = "@relation r\n@attribute x real\n@attribute k date dd/MM/yy\n@attribute y real\n@data\n"
    found = read(head + text_with(days).partition("\n")[2]).X["k"]
    assert pd.to_datetime(found[:5], unit="D").dt.year.tolist() == [1945, 2029, 1930, 1968, 1985]
    pd.testing.assert_series_equal(found, read(text_with(days)).X["k"])


def write_xlsx(cells, number_format="General", merged=(), epoch=None):
    book = openpyxl.Workbook()
    book.epoch, sheet = epoch or book.epoch, book.active
    for row in [["x", "k", "y"], *frame_with(cells).astype(object).to_numpy().tolist()]:
        sheet.append(row)
        sheet.cell(sheet.max_row, 2).number_format = number_format
    for each in merged:
        sheet.merge_cells(each)
    book.save("t.xlsx")
    return "t.xlsx"


def write_ods(rows):
    """Each cell is given as its attributes, or as None if a merged cell covers it."""
    book, sheet = opendocument.OpenDocumentSpreadsheet(), table.Table(name="data")
    for cells in rows:
        sheet.addElement(row := table.TableRow())
        for cell in cells:
            row.addElement(table.TableCell(**cell) if cell else table.CoveredTableCell())
    book.spreadsheet.addElement(sheet)
    book.save("t.ods")
    return "t.ods"


def number(value, **more):
    return {"valuetype": "float", "value": value, **more}


@pytest.mark.parametrize("number_format", ["h:mm", "[h]:mm"])
@pytest.mark.parametrize("days", [[0.5, 1, 1.1, 58.5, 61.5, 400], [1.25, 2.5]])
def test_durations_in_a_workbook(load, number_format, days):
    assert load(write_xlsx(days, number_format)).X["k"][: len(days)].tolist() == pytest.approx(days)


def test_durations_in_other_workbooks(load):
    mac = write_xlsx([0.5, 1.5, 70], "h:mm", epoch=openpyxl.utils.datetime.MAC_EPOCH)
    assert load(mac).X["k"][:3].tolist() == [0.5, 1.5, 70]
    times = [{"valuetype": "time", "timevalue": f"PT{hours}H00M00S"} for hours in (12, 36)]
    ods = write_ods([times[n % 2], number(y)] for n, y in enumerate(Y))
    assert load(ods).X["column 1"][:2].tolist() == [0.5, 1.5]


def test_early_dates_are_no_durations(load):
    days = [date(1900, 1, 1), date(1950, 1, 1)]
    assert load(write_xlsx(days, "yyyy-mm-dd")).X["k"][:2].tolist() == [-25567, -7305]


@pytest.mark.parametrize("write", [pyreadstat.write_sav, pyreadstat.write_xport])
def test_durations_in_spss_and_sas(load, write):
    write(frame_with([3600.0, 90000, 176400, None]), "t", variable_format={"k": "TIME8"})
    np.testing.assert_allclose(24 * load("t").X["k"][:4], [1, 25, 49, np.nan])


def test_a_date_out_of_range_is_one_message(load, capfd):
    with pytest.raises(ValueError, match=r"row 3 of the sheet 'Sheet' has a date"):
        load(write_xlsx([45000, -1e20], "yyyy-mm-dd"))
    assert not capfd.readouterr().err


def test_a_merged_cell_fills_its_rows(load):
    expected = [10] * 5 + [20] * 5 + [10] * 5
    path = write_xlsx(expected[:10], merged=["B2:B6", "B12:B16"])
    assert load(path).X["k"][:15].tolist() == expected
    merged = [number(10, numberrowsspanned=5), *[None] * 4, *[number(20)] * 5] * 3
    path = write_ods([number(x), k, number(y)] for x, k, y in zip(X, merged, Y, strict=True))
    assert load(path).X["column 2"][:15].tolist() == expected


@pytest.mark.parametrize("path", ["t.xlsx", "t.ods"])
def test_the_index_that_pandas_merges_comes_back(load, path):
    frame = frame_with([0, 5]).assign(a=np.repeat([*"uvw"], 10), b=np.repeat([4, 1, 9, 2, 7, 3], 5))
    frame.set_index(["a", "b", "k", "x"]).to_excel(path, startrow=2, startcol=1)
    assert load(path).X.to_dict("list") == frame.drop(columns="y").to_dict("list")


def test_merged_titles_and_notes_stay_no_data(load):
    book = xlwt.Workbook()
    sheet = book.add_sheet("data")
    sheet.write_merge(1, 1, 2, 4, "Visits")
    for row, cells in enumerate([("x", "y"), *zip(X, Y, strict=True)], 2):
        sheet.write(row, 3, cells[0])
        sheet.write(row, 4, cells[1])
    sheet.write(2, 2, "town")
    sheet.write_merge(3, 12, 2, 2, "Rome")
    sheet.write_merge(13, 32, 2, 2, "Oslo")
    sheet.write_merge(33, 34, 2, 4, "Source: us")
    book.save("t.xls")
    assert load("t.xls").X.to_dict("list") == {"town": ["Rome"] * 10 + ["Oslo"] * 20, "x": X}


def test_a_scale_that_parquet_lost_is_asked_for(load):
    grades = pd.Categorical([1, 2, 5] * 10, [5, 4, 3, 2, 1], ordered=True)
    pd.DataFrame({"x": X, "y": grades}).to_parquet("t")
    with pytest.raises(ValueError, match=r"5 levels.* dataset.order=\[1,2,3,4,5\]"):
        load("t")
    assert load("t", "dataset.order=[5,4,3,2,1]").y[:3].tolist() == [4, 3, 0]
    assert load("t", "dataset.target=x", "dataset.bins=2").X["y"][:3].tolist() == [1, 2, 5]
    pd.DataFrame({"x": X, "y": pd.Categorical(Y, ordered=True)}).to_parquet("t")
    assert load("t").classes.tolist() == [1, 2, 3]


def test_parquet_declares_an_order_only_with_its_dictionary(load, refused):
    grades = pd.Categorical(["mid", "high", "low"] * 10, ["low", "mid", "high"], ordered=True)
    pd.DataFrame({"x": X, "y": grades}).to_parquet("t", row_group_size=2)
    assert load("t").classes.tolist() == ["low", "mid", "high"]
    pd.DataFrame({"x": X, "y": grades}).to_parquet("t", use_dictionary=False)
    assert "dataset.order=[" in refused("method=pom", "dataset=file", "dataset.path=t")


@pytest.mark.parametrize("version", [5, 8])
@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_sas_transport(load, version, encoding):
    seen = [date(1970, 1, 1) + timedelta(7 * row % 11) for row in range(30)]
    frame = frame_with([0, 2.5, None]).assign(town=["Umeå", "", "Rome"] * 10, seen=seen)
    pyreadstat.write_xport(frame, "t", file_format_version=version)
    saved = "å".encode(encoding).ljust(2)
    Path("t").write_bytes(Path("t").read_bytes().replace("å".encode(), saved))
    data = load("t", "dataset.target=y")
    np.testing.assert_array_equal(data.X["k"], [0, 2.5, np.nan] * 10)
    assert (data.X["town"][0], data.X["town"].isna().sum()) == ("Umeå", 10)
    assert data.X["seen"][:3].tolist() == [0, 7, 3]


def test_one_space_in_each_line_is_no_separator(read):
    text = "Visits 2024\n" + text_with(["New York", "Old York"]).replace(",k,", ",home town,")
    assert read(text).X.columns.tolist() == ["x", "home town"]


def test_a_total_may_be_a_short_row_and_half_the_rows_are_no_subtotals(read):
    assert len(read(f"{text_with('ab')}Total,7\n").y) == 30
    assert len(read(text_with(["Basic", "Total care"])).y) == 30


def test_bzip2_of_any_level_is_read():
    Path("t.csv.bz2").write_bytes(bz2.compress(b"a,b\n1,2\n3,4\n", compresslevel=1))
    assert read_sheet(Path("t.csv.bz2"), TableOptions()).n_rows == 2
