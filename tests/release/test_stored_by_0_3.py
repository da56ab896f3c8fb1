"""What users stored with release 0.3.0 opens whole."""

import io
import shutil
from pathlib import Path

import pandas as pd
import pytest

import ornc_bench

STORED = Path(__file__).parent / "stored/0.3.0"


def assert_answers_as_it_did(cli, folder, rows, expected, tolerance):
    ornc_bench.load_model(STORED / folder).save("again")
    expected = pd.read_csv(STORED / expected)
    for model in (STORED / folder, "again"):
        answers = pd.read_csv(io.StringIO(cli("predict", model, STORED / rows).out))
        pd.testing.assert_frame_equal(answers, expected, atol=tolerance)


@pytest.mark.parametrize("arrow", ["arrow17", "arrow27"])
def test_a_model_of_accented_text_and_zoned_times_answers_as_it_did(cli, arrow):
    assert_answers_as_it_did(
        cli, f"text_model_{arrow}", "new_reviews.csv", f"text_predicted_{arrow}.csv", 1e-9
    )


def test_a_model_of_deep_scans_keeps_its_mapping(cli, pretrained):
    assert_answers_as_it_did(cli, "scan_model", "new_scans", "scan_predicted.csv", 1e-3)


def test_a_run_gives_its_table_again(cli):
    assert cli("export", STORED / "run", "out=again").status == 0
    before, after = pd.read_csv(STORED / "run/table.csv"), pd.read_csv("again/table.csv")
    pd.testing.assert_frame_equal(after, before)


@pytest.mark.names_figures
def test_an_analysis_is_replaced_by_one_with_the_same_files_and_columns(cli):
    shutil.copytree(STORED / "analysis", "analysis")
    result = cli("infer", "stars ~ desk", f"dataset.path={STORED}/reviews.csv", "out=analysis")
    assert "Replaced the earlier analysis" in result.out
    for old in (STORED / "analysis").iterdir():
        assert (new := Path("analysis", old.name)).exists()
        if old.suffix == ".csv":
            assert pd.read_csv(new).columns.tolist() == pd.read_csv(old).columns.tolist()
