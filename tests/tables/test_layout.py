"""Where a table starts and ends."""

from pathlib import Path

import numpy as np
import openpyxl
import pandas as pd
import pytest

from ornc_bench.tables.formats.reading import read_sheet
from ornc_bench.tables.options import TableOptions

HEAD = "hours,cups,town,mood\n"
TOWNS = ("Rome", "Oslo", "Bern")
ROWS = [f"{(7 * i) % 11 + 0.5},{i % 4},{TOWNS[i % 3]},{1 + i // 2 % 3}\n" for i in range(30)]
BODY = "".join(ROWS)
SUMS = f"{sum((7 * i) % 11 + 0.5 for i in range(30))},43"
AROUND = {
    "questions": (HEAD + "How long?,How many?,Where?,How?\n" + BODY, "2 header rows"),
    "survey tool": (
        HEAD + 'hours,Cups of tea,town,Mood\n"{""Id"":""a""}",{b},{c},{d}\n' + BODY,
        "3 header rows",
    ),
    "responses": (HEAD + ",Response,Response,Response\n" + BODY, "2 header rows"),
    "one unit": (HEAD + "h,,,\n" + BODY, "2 header rows"),
    "export details": ("Exported:,2024-01-05\nRows:,30\n\n" + HEAD + BODY, "above row 4"),
    "padded details": ("Survey,Sleep,v2,\nYear,2024,,\n,,,\n" + HEAD + BODY, "above row 4"),
    "excel's hint": ("sep=,\n" + HEAD + BODY, "above row 2"),
    "total": (HEAD + BODY + f"{SUMS},Total,60\n", "row 32 ('Total')"),
    "total with gaps": (HEAD + BODY + "TOTAL,43,,\n", "row 32 ('TOTAL')"),
    "total first": (HEAD + f"{SUMS},All towns,60\n" + BODY, "row 2 ('All towns')"),
    "bare sums": (HEAD + BODY + f"{SUMS},,60\n", "row 32"),
    "total and mean": (HEAD + BODY + "Sum,43,,60\nAverage,1.433,,2\n", "row 33 ('Average')"),
    "footnotes": (HEAD + BODY + "\nSource: us\nAll rights reserved,,,\n", "2 rows, from row 33"),
    "comment": (HEAD + "".join([*ROWS[:9], "# checked\n", *ROWS[9:]]), "at row 11"),
    "joined files": (HEAD + "".join([*ROWS[:9], HEAD, *ROWS[9:]]), "repeats: 1 row, at row 11"),
    "statistics": (HEAD + BODY + "Min,,,1\nMax,3,,3\nAverage,1.4,,2\n", "row 33 ('Max')"),
    "subtotals": (
        HEAD
        + "".join([*ROWS[:12], ",18,A total,24\n", *ROWS[12:], ",25,B total,36\n,43,Total,60\n"]),
        "subtotals: 2 rows, from row 14",
    ),
    "code fence": ("```csv\n" + HEAD + BODY + "```\n", "above row 2"),
}


@pytest.mark.parametrize("name", AROUND)
def test_what_stands_around_a_table_is_left_out_with_a_notice(read, name):
    (text, notice), clean = AROUND[name], read(HEAD + BODY)
    data = read(text)
    assert (clean.X.shape, clean.notices) == ((30, 3), ())
    pd.testing.assert_frame_equal(data.X, clean.X)
    assert data.y.tolist() == clean.y.tolist()
    assert notice in " ".join(data.notices)


def test_names_come_from_the_first_header_row_and_any_row_can_name_a_column(read):
    data = read("id_,Drinks,,How are you?\n,Tea,Town,Response\n" + BODY, "dataset.target=Tea")
    assert data.X.columns.tolist() == ["id_", "Town", "How are you?"]
    grouped = read("Habits,,,Result\n" + HEAD + BODY, "dataset.target=mood")
    assert grouped.checksum == read(HEAD + BODY).checksum


@pytest.mark.parametrize(
    "first",
    [",,Rome,1", "NA,,,1", "1.5,many,Rome,1", "1,2,Lund,3", "2.5,,Total,1", "1,2,average,3"],
)
@pytest.mark.parametrize("head", [HEAD, ""])
def test_an_odd_first_row_is_still_data(read, head, first):
    assert len(read(f"{head}{first}\n{BODY}", "dataset.missing=[many]").y) == 31


def test_headers_that_look_like_data_and_data_that_looks_like_a_header(read):
    words = "".join(f"{TOWNS[i % 3]},{'ab'[i % 2]},{'uv'[i // 3]}\n" for i in range(6))
    assert len(read(words).y) == len(read("town,kind,class\n" + words).y) == 6
    assert read("2019,2020,town,mood\n" + BODY).X.columns[0] == "2019"
    assert len(read(HEAD + BODY, "dataset.header_rows=3").y) == 28
    assert len(read(BODY, "dataset.header=true").y) == 29
    assert (
        len(
            read(
                HEAD + BODY,
                "dataset.header=false",
                "dataset.categorical=[1,2,4]",
                "dataset.target=3",
            ).y
        )
        == 31
    )


@pytest.mark.parametrize("count_line", ["30,3,low,high", "30,3,1,2,3", "30,3"])
def test_a_line_that_counts_the_rows_is_skipped(read, count_line):
    body = BODY.replace("Rome", "1").replace("Oslo", "5").replace("Bern", "2")
    assert read(f"{count_line}\n{body}").checksum == read(body).checksum


@pytest.mark.parametrize("separator", [",", "\t"])
@pytest.mark.parametrize(
    ("closed", "others"), [(True, '"Oslo"'), (False, '"Oslo"'), (False, "Oslo")]
)
def test_a_stray_quote_swallows_no_rows(read, separator, closed, others):
    rows = [row.replace("Oslo", others) for row in ROWS]
    rows[6] = rows[6].replace("Rome", '"Rome')
    rows[20] = rows[20].replace("Bern", '15"') if closed else rows[20]
    data = read((HEAD + "".join(rows)).replace(",", separator))
    assert data.y.tolist() == read(HEAD + BODY).y.tolist()


@pytest.mark.parametrize(
    "cell",
    ['"l1\nl2\nl3\nl4\nl5"', '"a, b\nc, d, e, f"', "Action|Drama|War", f'"{"x" * 140000}"'],
    ids=["lines", "commas", "pipes", "long"],
)
def test_cells_that_hold_lines_or_separators(read, cell):
    data = read(
        HEAD + BODY.replace("Oslo", cell)
        if len(cell) < 99
        else HEAD + BODY.replace("Oslo", cell, 1) + "\n \n"
    )
    assert data.X.shape == (30, 3)
    assert data.X["town"][1] == " ".join(cell.strip('"').split())


def test_rows_are_numbered_by_their_lines(problems):
    text = HEAD + BODY.replace("Oslo", '"a\nb"', 1) + "\n1,2,3,4,5\nx,1,Rome,1\n1,2\n"
    message = problems(text)
    assert "2 rows have the wrong length: row 34 has 5 cells" in message
    assert "'x' (1 cell, at row 35)" in message


def test_separator_and_encoding_can_be_given(read, load):
    clean = read(HEAD + BODY)
    for separator, name in (("~", "~"), ("\t", "tab"), ("§", "§")):
        text = (HEAD + BODY).replace(",", separator)
        assert read(text, f"dataset.separator={name}").checksum == clean.checksum
    Path("ru.csv").write_bytes((HEAD + BODY).replace("Rome", "Рим").encode("cp1251"))
    assert load("ru.csv", "dataset.encoding=cp1251").X["town"][0] == "Рим"


def test_the_sheet_with_the_most_rows_is_read_unless_one_is_named(load):
    book = openpyxl.Workbook()
    book.active.title = "old"
    for sheet, count in ((book.active, 9), (book.create_sheet("data"), 30)):
        for row in [["x", "y"], *([(7 * i) % 11 + 0.5, i % 3] for i in range(count))]:
            sheet.append(row)
    book["old"]["B999"].number_format = "0.00"
    book.save("book.xlsx")
    assert (len(load("book.xlsx").y), len(load("book.xlsx", "dataset.sheet=Old").y)) == (30, 9)
    with pytest.raises(ValueError, match=r"no sheet 'new'\. The choices are: old, data"):
        load("book.xlsx", "dataset.sheet=new")


@pytest.mark.parametrize("pattern", ["{}_plums_{}.csv", "{}_plums-{}.arff", "matlab/{}_plums.{}"])
def test_a_folder_of_partitions_is_named_and_counted_by_its_data_set(run, pattern):
    table = np.c_[np.cos(np.arange(30)).round(2), np.arange(30) % 3]
    head = {"v": "x,y\n", "f": "@relation r\n@attribute x real\n@attribute y {0,1,2}\n@data\n"}
    Path("folder/matlab").mkdir(parents=True)
    for number, size in enumerate((21, 29)):
        for side, rows in (("train", table[:size]), ("test", table[size:])):
            text = "".join(f"{x},{y:.0f}\n" for x, y in rows)
            Path("folder", pattern.format(side, number)).write_text(
                head.get(pattern[-1], "") + text
            )
    result = run("dataset=file", "dataset.path=folder", "method=median")
    assert "plums: 30 rows, 1 feature," in result.out
    assert result.trials["n_test"].tolist() == [9, 1]


def test_quotes_that_make_valid_csv_are_not_stray(read):
    rows = [f"{TOWNS[i % 3]},note {i % 5},{'ab'[i % 2]}\n" for i in range(30)]
    rows[4], rows[20] = 'Oslo,"slow,a\n', 'Bern,15",a\n'
    joined = read("town,note,y\n" + "".join(rows))
    assert len(joined.y) == 14
    assert "the 17 lines from row 6 as one row" in joined.notices[0]
    rows[4], rows[20] = 'Oslo,"good, cheap\nfast, clean",a\n', "Bern,x,a\n"
    whole = read("town,note,y\n" + "".join(rows))
    assert (len(whole.y), whole.classes.tolist(), whole.notices) == (30, ["a", "b"], ())


def test_the_options_of_check_boxes_are_a_header_row_and_rare_levels_are_not(read):
    body = "".join(
        f"{'Tea' * (i % 2)},{'Coffee' * (i % 3 > 0)},{TOWNS[i % 3]}\n" for i in range(30)
    )
    assert len(read("Drinks,,Town\nTea,Coffee,Response\n" + body).y) == 30
    assert len(read("a,b,town\nMilk,Juice,Lund\n" + body).y) == 31


@pytest.mark.parametrize("head", ["2021,2020", "2024-01,2024-02", "1a,1b", "10%,20%"])
def test_headings_that_look_like_values(read, head):
    assert read(f"{head},town,mood\n{BODY}").checksum == read(HEAD + BODY).checksum


def test_a_last_row_that_only_sounds_like_a_total_stays(read):
    assert len(read(HEAD + BODY + "1.5,,All-Bran,2\n").y) == 31


def test_sparse_partitions_need_not_all_have_every_feature(load):
    Path("svm").mkdir()
    Path("svm/train_a.0").write_text("1 0:1 2:5\n2 1:3\n")
    Path("svm/test_a.0").write_text("2 1:4\n")
    assert load("svm").X.to_numpy().tolist() == [[1, 0, 5], [0, 3, 0], [0, 4, 0]]


@pytest.mark.parametrize("head", ["", "hours,,,town,mood\n"])
def test_a_blank_column_keeps_its_place(read, new_rows, head):
    text = head + "".join(row.replace(",", ",,", 1) for row in ROWS)
    data = read(text)
    assert data.checksum == read(HEAD + BODY).checksum
    assert new_rows(data, text).features["column 3"][:3].tolist() == [0, 1, 2]
    assert read(text, "dataset.target=3").classes.tolist() == [0, 1, 2, 3]


def test_a_blank_margin_changes_nothing_else(read):
    rows = [f",{7 * place % 31},{row}" for place, row in enumerate([*ROWS, "1,2,Total,3\n"])]
    data = read(f",,{HEAD}{''.join(rows)},Source: us,,,,\n")
    assert (data.X.columns.tolist(), len(data.y)) == (["hours", "cups", "town"], 31)


def test_a_partition_may_have_a_column_of_gaps(load):
    Path("parts").mkdir()
    Path("parts/train_a.0").write_text(BODY)
    Path("parts/test_a.0").write_text("1.5,,Rome,1\n2.5,,Oslo,2\n")
    assert load("parts").X["column 2"].isna().tolist() == [False] * 30 + [True] * 2


def test_a_new_row_that_only_starts_like_a_note_stays(read, new_rows):
    data = read("item,y\n" + "Notebook A4,1\nSourced tea,2\nPen,1\n" * 9)
    rows = new_rows(data, "item,y\nNotebook A4,\nSourced tea,\nPen,\nNotes: none,\n")
    assert rows.features["item"].tolist() == ["Notebook A4", "Sourced tea", "Pen"]


@pytest.mark.parametrize("separator", ",;\t")
@pytest.mark.parametrize("n_words", [[30] * 12, [200_000, *[8] * 11]], ids=["alike", "one huge"])
def test_the_spaces_in_long_texts_part_no_columns(separator, n_words):
    rng = np.random.default_rng(0)
    texts = [" ".join(rng.choice(["good,", "bad.", "a", "it's"], n)) for n in n_words]
    frame = pd.DataFrame({"review text": texts, "star rating": rng.integers(3, size=12)})
    frame.to_csv("t.csv", index=False, sep=separator)
    assert read_sheet(Path("t.csv"), TableOptions()).columns[0].text.to_pylist() == texts
