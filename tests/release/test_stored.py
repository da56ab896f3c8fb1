"""What users stored with a release opens whole."""

import io
import shutil
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
import sklearn

import ornc_bench

HERE = Path(__file__).parent


@pytest.mark.parametrize("name", ["run", "run_with_records"])
@pytest.mark.draws
def test_a_format_1_folder_opens_whole(cli, name):
    stored = HERE / "stored" / name
    shutil.copytree(stored, "old")
    assert cli("export", "old", "out=again").status == 0
    # The release drew a critical-difference diagram from two data sets, which are too few.
    figures = {path.name for path in stored.glob("*.png") if "critical" not in path.name}
    assert figures <= {path.name for path in Path("again").iterdir()}
    before, after = pd.read_csv(stored / "table.csv"), pd.read_csv("again/table.csv")
    pd.testing.assert_frame_equal(after[before.columns], before)

    assert cli("export", "old", "metric=off_by_one").status == 0
    with np.load(stored / "predictions.npz") as saved:
        near = [
            100 * np.mean(abs(saved[f"{i}/true"] - saved[f"{i}/predicted"]) <= 1) for i in (0, 1)
        ]
    assert pd.read_csv("old/table.csv").filter(like="mean").iloc[0, 0] == pytest.approx(
        np.mean(near)
    )
    for raw in ("trials.csv", "config.yaml", "predictions.npz"):
        assert Path("old", raw).read_bytes() == (stored / raw).read_bytes()


def test_an_old_store_entry_is_fitted_again_and_never_touched(run):
    shutil.copytree(HERE / "stored/cache", "cache")
    (entry,) = Path("cache").rglob("*.npz")
    content = entry.read_bytes()
    assert "1 fitted" in run("experiment=orncp_table1", "method=qp_orncp", "protocol.trials=1").out
    assert entry.read_bytes() == content


@pytest.mark.parametrize("must_refit", [False, True])
def test_a_format_1_model_gives_its_predictions(cli, must_refit):
    shutil.copytree(HERE / "stored/model", "model")
    if must_refit:
        Path("model/pipeline.skops").unlink()
    result = cli("predict", "model", HERE / "stored/new_visits.csv")
    assert result.status == 0, result.err
    expected = pd.read_csv(HERE / "stored/predicted.csv")
    pd.testing.assert_frame_equal(pd.read_csv(io.StringIO(result.out)), expected, atol=1e-3)
    # Only another scikit-learn excuses a refit: a model may have been saved without its table.
    if f"scikit-learn: {sklearn.__version__}," not in Path("model/model.yaml").read_text():
        pytest.skip("the answers agree, but only its own scikit-learn must open it with no refit")
    assert ("refitted" in result.err) == must_refit


@pytest.mark.parametrize("name", ["weighted", "auto"])
def test_a_format_1_model_with_no_table_answers_as_it_did_also_once_saved_again(cli, name):
    ornc_bench.load_model(HERE / f"stored/{name}_model").save("again")
    expected = pd.read_csv(HERE / f"stored/{name}_predicted.csv")
    for folder in (HERE / f"stored/{name}_model", "again"):
        answers = cli("predict", folder, HERE / "stored/new_visits.csv").out
        pd.testing.assert_frame_equal(pd.read_csv(io.StringIO(answers)), expected, atol=1e-9)


@pytest.mark.parametrize("n_renamed", [1, 2, 3])
def test_a_format_1_save_that_was_cut_short_is_not_taken_for_a_model(n_renamed):
    shutil.copytree(HERE / "stored/weighted_model", "model")
    for name in ["check.parquet", "model.yaml", "pipeline.skops"][:n_renamed]:
        shutil.copy(HERE / "stored/model" / name, "model")
    with pytest.raises(ValueError, match="does not belong with"):
        ornc_bench.load_model("model")


def test_a_format_1_model_opens_without_its_manifest():
    shutil.copytree(HERE / "stored/weighted_model", "model", ignore=shutil.ignore_patterns(".*"))
    assert ornc_bench.load_model("model").method == "pom"
