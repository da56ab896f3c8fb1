"""An augmented set's copies are found in any number, and photos of one kind are not joined."""

from pathlib import Path

import numpy as np
import pytest
from PIL import Image, ImageEnhance
from scipy.ndimage import gaussian_filter

from ornc_bench.pretrained.copies import find_image_copies
from ornc_bench.pretrained.survey import survey_photos


def discs(count, texture=160):
    """Make photos that share a bright disc, as retinas do, and have a texture of their own."""
    rng, (y, x) = np.random.default_rng(0), np.mgrid[-1:1:96j, -1:1:96j]
    for _ in range(count):
        shades = 150 - 50 * (x**2 + y**2) + texture * gaussian_filter(rng.normal(size=x.shape), 3)
        grey = (shades * (x**2 + y**2 < 0.9)).clip(0, 255)
        yield Image.fromarray((grey[:, :, None] * [1, 0.6, 0.3]).astype(np.uint8))


def groups_of(images, ending="png"):
    paths = [Path(f"{number}.{ending}") for number in range(len(images))]
    for image, path in zip(images, paths, strict=True):
        image.save(path, quality=90)
    return find_image_copies(survey_photos(paths, Path("cache")), Path("cache"))


def cropped(image, rng):
    share = rng.uniform(0.8, 0.95)
    left, top = rng.uniform(0, 1 - share, 2)
    return image.crop([round(image.width * at) for at in (left, top, left + share, top + share)])


def brightened(image, rng):
    return ImageEnhance.Brightness(image).enhance(rng.uniform(0.7, 1.3))


VERSIONS = {
    "flips and turns": lambda image, _: map(image.transpose, Image.Transpose),
    "twelve sizes": lambda image, _: (image.resize((n, n)) for n in range(60, 180, 10)),
    "crops": lambda image, rng: (cropped(image, rng) for _ in range(3)),
    "brightness": lambda image, rng: (brightened(image, rng) for _ in range(3)),
    "all at once": lambda image, rng: (
        brightened(cropped(image, rng), rng).transpose(turn) for turn in (0, 2, 5)
    ),
}


@pytest.mark.parametrize("ending", ["png", "jpg"])
@pytest.mark.parametrize("versions", VERSIONS.values(), ids=VERSIONS)
@pytest.mark.slow
def test_versions_stay_with_their_photo_and_with_no_other(versions, ending):
    rng = np.random.default_rng(0)
    images = [each for image in discs(12) for each in (image, *versions(image, rng))]
    groups = groups_of(images, ending).reshape(12, -1)
    assert (groups == groups[:, :1]).all()
    assert len(set(groups[:, 0])) == 12


def test_photos_that_differ_only_in_faint_detail_are_not_joined():
    assert len(set(groups_of(list(discs(60, texture=40))))) == 60


def test_the_frames_of_a_fixed_camera_do_not_become_one_group():
    scene, rng = np.asarray(next(discs(1))), np.random.default_rng(0)
    frames = [(scene + rng.normal(0, 4, scene.shape)).clip(0, 255) for _ in range(40)]
    groups = groups_of([Image.fromarray(each.astype(np.uint8)) for each in frames])
    assert np.bincount(groups).max() <= 12


def test_the_groups_do_not_depend_on_the_order_of_the_files():
    images = [each for image in discs(8) for each in (image, image.rotate(90))]
    assert groups_of(images).tolist() == groups_of(images[::-1])[::-1].tolist()


def test_real_retinas_keep_their_mirror_images_and_are_otherwise_apart(mirror):
    with np.load(mirror / "retinamnist/retinamnist.npz") as arrays:
        retinas = [Image.fromarray(each) for each in arrays["train_images"][:200]]
    groups = groups_of([*retinas, *(each.transpose(0) for each in retinas)]).reshape(2, -1)
    assert (groups[0] == groups[1]).all()
    assert len(set(groups[0])) >= 197  # the set has a few eyes twice
