import shutil
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from scipy.io import savemat

from ornc_bench.common.errors import DataUnavailable
from ornc_bench.config.run import read_run
from ornc_bench.config.specs import EncoderNames, Places
from ornc_bench.data.ages import load_fgnet
from ornc_bench.data.digits import area_average, read_usps
from ornc_bench.data.download import list_remote_files
from ornc_bench.data.load import load_dataset


def load(name, *words):
    spec = read_run([f"dataset={name}", *words])
    return load_dataset(spec.cells[0].dataset, spec.places, 0)


@pytest.mark.parametrize(
    ("name", "shape", "mean"),
    [
        ("abalone", (4177, 8), 9.9337),
        ("boston", (506, 13), 22.5328),
        ("machine_cpu", (209, 6), 105.6220),
    ],
)
def test_bundled_tables(checkout, name, shape, mean):
    assert load(name).X.shape == shape
    target = pd.read_csv(checkout / "datasets" / f"{name}.csv").iloc[:, -1]
    assert np.array(target, dtype=float).mean() == pytest.approx(mean, abs=5e-5)


@pytest.mark.parametrize(
    ("name", "shape", "n_classes"),
    [
        ("pyrimidines", (74, 27), 10),
        ("bank", (8192, 32), 10),
        ("computer", (8192, 21), 10),
        ("california", (20640, 8), 10),
        ("census", (22784, 16), 10),
        ("fgnet", (460, 256), 20),
    ],
)
def test_downloaded_sets_have_equal_classes(mirror, name, shape, n_classes):
    data = load(name)
    assert (data.X.shape, len(data.classes)) == (shape, n_classes)
    assert np.ptp(np.bincount(data.y)) <= 1


@pytest.mark.parametrize(
    ("name", "shape", "n_texts", "counts"),
    [
        ("clothing_reviews", (23486, 8), 2, [842, 1565, 2871, 5077, 13131]),
        ("cefr_sentences", (7453, 1), 1, [120, 927, 2807, 2675, 820, 104]),
        ("birdstrikes", (9985, 10), 0, [8939, 549, 186, 311]),
        ("nonvoters", (5836, 115), 0, [1451, 2574, 1811]),
        ("fireman", (40688, 10), 0, [2543] * 16),
    ],
)
def test_the_applied_sets_are_whole(mirror, name, shape, n_texts, counts):
    data = load(name)
    assert (data.X.shape, np.bincount(data.y).tolist()) == (shape, counts)
    assert len(data.schema.features("text")) == n_texts
    assert [len(split.test) for split in data.splits] == ([8138] if name == "fireman" else [])


@pytest.mark.parametrize("name", ["pyrimidines", "machine_cpu", "boston", "abalone"])
def test_bins_are_those_that_the_public_splits_were_stratified_by(mirror, name):
    y, splits = load(name).y, np.loadtxt(mirror / "splits" / f"{name}.txt", dtype=int)
    assert len({tuple(np.bincount(y[rows])) for rows in splits}) == 1


@pytest.mark.parametrize(("name", "count"), [("usps", 1100), ("mnist", 6313)])
def test_digits_are_upright_and_rightly_labelled(mirror, name, count):
    data = load(name)
    assert np.bincount(data.y).tolist() == [count] * 10
    zero, six, seven = (data.images[data.y == digit].mean(axis=0) for digit in (0, 6, 7))
    assert zero[3:5, 3:5].mean() < 0.5 * zero.max()
    assert six[4:].sum() > 1.2 * six[:4].sum()
    assert six[1:4, :4].sum() > six[1:4, 5:].sum()
    assert seven[:4].sum() > seven[4:].sum()


def test_fgnet_reads_alike_from_its_zip(mirror, monkeypatch):
    for folder, pattern in (("images", "00[1-3]*"), ("points", "00[1-3]*")):
        for file in (mirror / "fgnet/FGNET" / folder).glob(pattern):
            Path("copy/FGNET", folder).mkdir(parents=True, exist_ok=True)
            shutil.copyfile(file, Path("copy/FGNET", folder, file.name))
    archive = Path(shutil.make_archive("FGNET", "zip", "copy"))
    monkeypatch.setattr("ornc_bench.data.ages.fetch_source", lambda source, _: [source])
    others = Places(mirror, Path()), 0, EncoderNames()
    unpacked = load_fgnet(Path("copy/FGNET"), *others)
    assert load_fgnet(archive, *others).checksum == unpacked.checksum
    assert len(set(unpacked.people)) == 3


def test_area_average_shares_a_straddling_pixel():
    image = np.zeros((1, 3, 3))
    image[0, 0, 1] = 9
    np.testing.assert_allclose(area_average(image, 2), [[[2, 2], [0, 0]]])


def test_the_faulty_usps_copy_is_refused():
    data = np.random.default_rng(0).integers(0, 255, (256, 3, 10))
    data[:, :, 5] = data[:, :, 4]
    savemat("usps.mat", {"data": data})
    with pytest.raises(DataUnavailable, match="faulty"):
        read_usps("usps.mat")


def test_lda_on_orl_and_under_the_gallery_protocol(mirror, run):
    errors = (
        run("method=nmc,lda", "dataset=orl", "protocol.trials=8")
        .trials.groupby("method")["error_rate"]
        .mean()
    )
    assert 3 < errors["lda"] < 7 < errors["nmc"] < 13
    gallery = run("method=rw_lda", "dataset=orl", "protocol=gallery", "protocol.trials=2").trials
    assert gallery[["n_train", "n_test"]].to_numpy().tolist() == [[200, 180]] * 2
    assert gallery["error_rate"].max() < 50


def test_svor_meets_the_outside_figure_on_the_public_splits(mirror, run):
    trials = run("method=svor_imc", "dataset=pyrimidines", "protocol=splits").trials
    assert len(trials) == 20
    assert trials["mae"].mean() == pytest.approx(1.375, abs=0.06)


def test_a_real_partition_folder_is_announced_by_one_partition(mirror):
    spec = read_run(["dataset=file", f"dataset.path={mirror / 'tae'}"])
    data = load_dataset(spec.cells[0].dataset, spec.places, 0)
    assert (spec.cells[0].dataset.label, len(data.splits)) == ("tae", 30)
    assert data.describe()[0].startswith("151 rows")
    last = np.loadtxt(mirror / "tae/test_tae.29")
    assert (data.classes[data.y[data.splits[29].test]] == last[:, -1]).all()


@pytest.mark.parametrize(
    ("name", "shape", "n_classes", "n_splits"),
    [
        ("contact_lenses", (24, 6), 3, 30),
        ("bondrate", (57, 37), 5, 30),
        ("era", (1000, 4), 9, 30),
        ("winequality_white", (4898, 11), 7, 0),
        ("diamonds", (53940, 9), 5, 0),
    ],
)
def test_the_ordinal_sets_have_their_known_shapes(mirror, name, shape, n_classes, n_splits):
    spec = read_run([f"dataset={name}"])
    data = load_dataset(spec.cells[0].dataset, spec.places, 0)
    assert (data.each_row_once().X.shape, len(data.classes), len(data.splits)) == (
        shape,
        n_classes,
        n_splits,
    )


def test_every_download_is_pinned_to_the_mirrors_files(mirror):
    for source, files in list_remote_files().items():
        assert all(file.local_copy(mirror / source) for file in files), source


def test_pom_gives_orcas_figure_and_the_outside_ones_stand_beside_it(mirror, run):
    run("experiment=survey", "dataset=survey_toy", "method=pom", "method.alpha=0", "~method.search")
    table = pd.read_csv("out/comparison.csv", index_col="Method")
    assert table.loc["POM", "Toy"] == pytest.approx(0.981, abs=5e-4)
    outside = pd.read_csv(mirror / "survey_reference.csv").query("dataset == 'survey_toy'")
    assert table.query("Source == 'published'")["Toy"].to_dict() == dict(
        zip(outside["method"], outside["mae"], strict=True)
    )
    assert table.loc["POM", "Mean rank"] == 10
