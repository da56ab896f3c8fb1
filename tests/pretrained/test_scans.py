"""Deep scans share one mapping to 8 bits, and a model marks what is unlike its images."""

import io
import struct
import zlib
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from PIL import Image

import ornc_bench
from ornc_bench.common.errors import InputError
from ornc_bench.common.photos import open_photo
from ornc_bench.pretrained.embedding import window_of
from ornc_bench.pretrained.survey import survey_photos

RAMP = np.linspace(0, 1, 4096).reshape(64, 64)
FIT = ("method=pom", "dataset=folder", "dataset.path=photos", "jobs=1", "out=model")


def write(pixels, name, **options):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Image.fromarray(np.rint(pixels).astype(np.uint16)).save(name, **options)
    return Path(name)


def shades(*paths):
    window = window_of(survey_photos(paths, Path("cache")))
    return [np.asarray(open_photo(path.read_bytes(), None, window))[:, :, 0] for path in paths]


def test_scans_keep_their_relative_brightness_and_a_hot_pixel_costs_no_shade():
    hot = 4000 * RAMP
    hot[5, 5] = 65535
    dim, bright = shades(write(500 * RAMP, "dim.png"), write(hot, "hot.png"))
    np.testing.assert_allclose(dim, 500 * RAMP / 16, atol=1)
    np.testing.assert_allclose(bright, (hot / 16).clip(max=255), atol=1.5)


def test_a_stuck_column_costs_no_shade():
    stuck = 1000 * RAMP
    stuck[:, 9] = 65535
    assert len(np.unique(shades(write(stuck, "stuck.png"))[0])) > 200


def test_a_small_bright_object_keeps_its_brightness():
    scans = np.full((2, 512, 512), 100.0)
    scans[:, 50:54, 70:74] = [[[500]], [[4000]]]
    dim, bright = shades(write(scans[0], "dim.png"), write(scans[1], "bright.png"))
    assert (dim.max(), bright.max()) == (31, 249)


def test_values_far_from_zero_keep_their_shades():
    (scan,) = shades(write(31744 + 2000 * RAMP, "offset.png"))
    assert len(np.unique(scan)) > 200


def test_a_tiff_with_white_at_zero_is_no_negative():
    plain = write(65535 * RAMP, "plain.tif").read_bytes()
    black_is_zero, white_is_zero = (struct.pack("<HHIH", 262, 3, 1, kind) for kind in (1, 0))
    assert plain.count(black_is_zero) == 1
    Path("white.tif").write_bytes(plain.replace(black_is_zero, white_is_zero))
    np.testing.assert_allclose(shades(Path("white.tif"))[0], 255 * (1 - RAMP), atol=1)


def deep_colour_png(peak):
    def chunk(kind, content):
        checksum = struct.pack(">I", zlib.crc32(kind + content))
        return struct.pack(">I", len(content)) + kind + content + checksum

    lines = b"".join(b"\0" + line.repeat(3).astype(">u2").tobytes() for line in peak * RAMP)
    header = chunk(b"IHDR", struct.pack(">IIBBBBB", 64, 64, 16, 2, 0, 0, 0))
    body = chunk(b"IDAT", zlib.compress(lines)) + chunk(b"IEND", b"")
    Path("colour.png").write_bytes(b"\x89PNG\r\n\x1a\n" + header + body)
    return Path("colour.png")


def test_twelve_bits_of_colour_are_refused_and_sixteen_are_read():
    np.testing.assert_allclose(shades(deep_colour_png(65535))[0], 255 * RAMP, atol=1.5)
    with pytest.raises(InputError, match=r"16-bit colour that fills too few.*colour\.png"):
        shades(deep_colour_png(4095))


@pytest.mark.filterwarnings("ignore")
def test_a_model_maps_new_scans_as_it_did_those_of_training(cli, encoder):
    rng = np.random.default_rng(0)
    for grade, number in np.ndindex(3, 12):
        write(rng.uniform(0, 500 * 2.8**grade, (16, 16)), f"photos/{grade}/{number}.png")
    assert cli("fit", *FIT).status == 0
    model = ornc_bench.load_model("model")
    alone = [write(rng.uniform(0, peak, (16, 16)), f"{peak}.png") for peak in (500, 3900)]
    assert [model.predict({"image": str(path)})[0] for path in alone] == [0, 2]


def test_predict_marks_the_images_that_are_unlike_those_of_training(cli, encoder, photos):
    photos(each=30), photos("new", each=100, seed=1)
    assert cli("fit", *FIT, "dataset.order=[mild,moderate,severe]").status == 0
    Image.new("RGB", (32, 32), "white").save("new/mild/page.png")
    result = cli("predict", "model", "new")
    marked = pd.read_csv(io.StringIO(result.out)).query("unfamiliar")["image"].tolist()
    assert "mild/page.png" in marked
    assert len(marked) <= 4
    assert f"unlike every training image in {len(marked)} row" in result.err
    with pytest.warns(
        UserWarning, match="unlike every training image in 1 row, at the positions 1"
    ):
        ornc_bench.load_model("model").predict(
            pd.DataFrame({"image": ["new/mild/0.png", "new/mild/page.png"]})
        )
