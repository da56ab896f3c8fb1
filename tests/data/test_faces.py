"""The loaders of the licensed sets, on look-alike folders that the tests draw."""

import bz2
import io
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from PIL import Image

from ornc_bench.data import images
from ornc_bench.data.images import align

EYES = np.array([[30, 40], [60, 40]])


def face(person, photo):
    pattern = np.kron(np.random.default_rng(person).uniform(40, 200, (12, 9)), np.ones((10, 10)))
    noise = np.random.default_rng([person, photo]).normal(0, 12, pattern.shape)
    return Image.fromarray((pattern + noise).clip(0, 255).astype(np.uint8))


@pytest.mark.parametrize("eyes", [[[60, 70], [110, 95]], [[150, 40], [20, 60]]])
def test_alignment_puts_the_eyes_at_fixed_places(eyes):
    down, across = np.mgrid[:200, :180]
    dots = sum(np.exp(-((across - x) ** 2 + (down - y) ** 2) / 18) for x, y in eyes)
    Image.fromarray((255 * dots).astype(np.uint8)).save("face.png")
    crop = align(Path("face.png"), np.array(eyes), (100, 100))
    rows, columns = np.mgrid[:100, :100] + 0.5
    for half, expected in ((columns < 50, 28), (columns > 50, 72)):
        centre = [np.average(axis, weights=crop * half) for axis in (columns, rows)]
        assert centre == pytest.approx([expected, 35], abs=0.1)


@pytest.mark.parametrize(("scale", "orientation"), [(0, 0), (2, 4), (4, 2)])
def test_a_grating_excites_its_own_gabor_filter(scale, orientation):
    down, across = np.mgrid[:80, :64]
    angle, frequency = np.pi * orientation / 8, np.pi / 2 / np.sqrt(2) ** scale
    grating = 3 + np.cos(frequency * (across * np.cos(angle) + down * np.sin(angle)))
    middle = images.compute_gabor_magnitudes(grating[None])[0, :, 5 * 8 + 4]
    assert middle.argmax() == 8 * scale + orientation
    assert middle.max() == pytest.approx(0.5, abs=0.05)


def test_gabor_features_are_cached_and_a_damaged_cache_is_redone(monkeypatch):
    faces, cache = np.random.default_rng(0).random((2, 80, 64)), Path("cache")
    features = images.compute_gabor_features(faces, cache)
    assert features.shape == (2, 3200)
    (entry,) = cache.rglob("*.npz")
    entry.write_bytes(entry.read_bytes()[:999])
    assert (images.compute_gabor_features(faces, cache) == features).all()
    monkeypatch.setattr(images, "compute_gabor_magnitudes", None)
    assert (images.compute_gabor_features(faces, cache) == features).all()


@pytest.fixture
def feret():
    root = Path("look-alike/dvd2")
    images, truths = (
        root / "gray_feret_cd1/data/images",
        root / "gray_feret_cd1/data/ground_truths/name_value",
    )
    lists, decoy = (
        root / "gray_feret_cd2/partitions/by_previously_reported/feret",
        root / "gray_feret_cd1/test",
    )
    for folder in (images, truths, lists, decoy):
        folder.mkdir(parents=True)
    stems = {}
    for person, photo in np.ndindex(14, 4):
        stem = stems[person, photo] = f"{person:05}fa{photo:03}_931230"
        if photo == 0:
            content = io.BytesIO()
            face(person, photo).convert("P").save(content, "TIFF")
            (images / f"{stem}.tif.bz2").write_bytes(bz2.compress(content.getvalue()))
        else:
            face(person, photo).save(images / f"{stem}.{('tif', 'pgm', 'png')[photo - 1]}")
        (truths / f"{stem}.gnd").write_text(
            "id=1\nleft_eye_coords= 60 40\nright_eye_coords= 30 40\n"
        )

    def listed(path, people, photos):
        path.write_text(
            "".join(f"{stems[person, photo]}\n" for person in people for photo in photos)
        )

    listed(Path("train.names"), range(8), range(4))
    listed(lists / "gallery.names", range(8, 14), [0])
    listed(decoy / "gallery.names", [0], [0])
    listed(lists / "probe_fafb_expression.names", range(8, 14), [1])
    listed(lists / "probe_fafc_diffcamera_diffillum.names", range(8, 11), [2])
    listed(lists / "probe_dup1_temporal_zero_to_34_months.names", range(8, 13), [3])
    listed(lists / "probe_dup2_at_least_18_months.names", range(8, 10), [3])
    return ["experiment=rwlda_table2", "dataset.path=look-alike", "dataset.train_list=train.names"]


@pytest.mark.names_figures
def test_feret_table_has_eight_rows_by_four_probe_sets(feret, run):
    result = run(*feret, "preprocess.n_components=20", "method.mu=10")
    assert "training: 32 images of 8 people" in result.out
    assert result.trials.groupby("test_set", sort=False)["n_test"].max().to_dict() == {
        "fafb": 6,
        "fafc": 3,
        "dup1": 5,
        "dup2": 2,
    }
    assert len(result.trials) == 32
    assert (result.trials.query("method == 'nmc'")["error_rate"] == 0).all()
    table = pd.read_csv("out/table.csv")
    assert table["FERET, dup2 published mean"].tolist()[:2] == [78.21, 64.53]


def test_feret_names_what_is_missing(feret, refused):
    assert "dataset.train_list" in refused(*feret[:2])
    next(Path().rglob("00009fa001*.gnd")).write_text("id=1\n")
    assert "no eye positions for 00009fa001_931230" in refused(*feret)
    next(Path().rglob("00001fa003*.png")).unlink()
    assert "no image 00001fa003_931230" in refused(*feret)


@pytest.fixture
def manifest():
    Path("set").mkdir()
    rows = [(f"{age}_{i}.png", age, *EYES.ravel(), i) for age in (16, 17, 18) for i in range(8)]
    for name, age, *_, person in rows:
        face(age, person).save(f"set/{name}")
    frame = pd.DataFrame(rows, columns=["path", "age", "x1", "y1", "x2", "y2", "person"])
    frame.to_csv("set/list.csv", index=False)
    return frame


@pytest.mark.names_figures
def test_morph_takes_the_path_of_fgnet(manifest, run):
    result = run(
        *(
            "experiment=orncp_age",
            "dataset=morph",
            "dataset.path=set/list.csv",
            "dataset.ages=[16,18]",
        ),
        *(
            "dataset.per_age=7",
            "protocol.train_size=[3,4]",
            "protocol.trials=2",
            "method=qp_orncp,median",
            "kernel=linear",
        ),
    )
    assert result.trials.query("method == 'qp_orncp'")["mae"].tolist() == [0] * 8
    written = {path.relative_to("out").as_posix() for path in Path("out").rglob("*.png")}
    assert {"figure9_morph.png", "cumulative_morph.png", "private/figure7_morph.png"} <= written
    assert Path("out/report.html").read_text().count("<img") == len(written) - 1


def test_the_licensed_sets_take_an_encoder(feret, manifest, encoder, run):
    quick = ("encoder.image=any/name", "preprocess.n_components=10")
    people = run(*feret, *quick, "method=nmc,rankboost")
    assert ("52 rows, 48 features" in people.out, len(people.trials)) == (True, 8)
    words = ("dataset.path=set/list.csv", "dataset.ages=[16,18]", "dataset.per_age=7")
    ages = run("dataset=morph", *words, *quick, "protocol.train_size=4", "method=nmc")
    assert "21 rows, 48 features" in ages.out
    assert "images are embedded by any/name" in Path("out/table.tex").read_text()


def test_a_manifest_names_what_is_missing(manifest, refused):
    assert "age 16 has 8 photos, but needs 31" in refused(
        "dataset=morph", "dataset.path=set/list.csv"
    )
    Path("set/17_2.png").unlink()
    assert "17_2.png is missing" in refused("dataset=faces", "dataset.path=set/list.csv")
    manifest.assign(x2=manifest["x2"].mask(manifest.index == 3)).to_csv("set/list.csv", index=False)
    assert "16_3.png has no eye position" in refused("dataset=faces", "dataset.path=set/list.csv")


def test_an_absent_licensed_set_is_no_failure(run):
    result = run("method=median", "dataset=orncp_toy,morph", "protocol.trials=1")
    assert result.trials["status"].tolist() == ["ok", "unavailable"]
    assert "path,age,x1,y1,x2,y2" in result.err
