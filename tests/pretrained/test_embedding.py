"""Each content is embedded once for each encoder, and summed up without a leak."""

import shutil
import sqlite3
import tracemalloc
from contextlib import closing
from pathlib import Path

import numpy as np
import pytest
from PIL import Image
from sklearn.linear_model import Ridge

from ornc_bench.common.arrays import stack_vectors
from ornc_bench.features.cross_fitting import CrossFitPlan
from ornc_bench.features.embeddings import EmbeddingScore
from ornc_bench.pretrained.embedding import embed_photos, embed_texts
from ornc_bench.pretrained.locating import locate
from ornc_bench.pretrained.survey import survey_photos


def survey(paths):
    return survey_photos(list(map(Path, paths)), Path("cache"))


def embed(paths, encoder):
    return embed_photos(survey(paths), locate(str(encoder.folder)), Path("cache"))


def test_only_new_contents_and_a_new_revision_are_embedded(encoder, photos):
    paths = photos(each=2)["path"].tolist()
    shutil.copy(paths[0], "renamed.png")
    first = embed([*paths, "renamed.png"], encoder)
    assert (encoder.seen, first[-1]) == (6, first[0])
    assert (embed(paths[::-1], encoder), encoder.seen) == (first[5::-1], 6)
    Image.new("RGB", (4, 4), "white").save(paths[0])
    assert (stack_vectors(embed(paths, encoder))[0].min(), encoder.seen) == (1, 7)
    (encoder.folder / "model.safetensors").write_bytes(b"other weights")
    embed(paths, encoder)
    assert encoder.seen == 13


def test_a_stopped_run_keeps_what_it_has_embedded(encoder):
    texts, located = [f"lovely {n}" * (1 + n % 3) for n in range(50)], locate("any/name")
    encoder.most = 32
    with pytest.raises(KeyboardInterrupt):
        embed_texts(texts, located, Path("cache"))
    encoder.most = np.inf
    resumed = embed_texts(texts, located, Path("cache"))
    assert encoder.seen == 50
    assert resumed == [embed_texts([text], located, Path("other"))[0] for text in texts]


def test_a_cache_that_is_damaged_or_cannot_be_written_only_costs_time(encoder, photos):
    paths = photos(each=1)["path"]
    first = embed(paths, encoder)
    for file in Path("cache/embeddings").iterdir():
        file.write_bytes(b"no database" * 100)
    assert embed(paths, encoder) == first
    shutil.rmtree("cache")
    Path("cache").touch()
    assert (embed(paths, encoder), encoder.seen) == (first, 9)


def test_memory_does_not_grow_with_the_files_that_are_read(encoder):
    for number in range(40):
        Image.new("L", (500, 500), number).save(f"{number}.bmp")
    embed(["0.bmp"], encoder)
    tracemalloc.start()
    embed(Path().glob("*.bmp"), encoder)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 6 * 500**2


@pytest.mark.parametrize(
    "damage",
    ["substr(vector, 1, 20)", "zeroblob(length(vector))", "'text'", "NULL", "7", "{first}"],
)
def test_a_damaged_entry_is_made_again(encoder, photos, damage):
    paths = photos(each=2)["path"]
    first = embed(paths, encoder)
    for file in Path("cache/embeddings").iterdir():
        with closing(sqlite3.connect(file)) as database, database:
            value = damage.format(first="(SELECT vector FROM vectors WHERE rowid = 1)")
            database.execute(f"UPDATE vectors SET vector = {value} WHERE rowid = 2")
    assert (embed(paths, encoder), encoder.seen) == (first, 7)
    assert (embed(paths, encoder), encoder.seen) == (first, 7)


@pytest.mark.parametrize("seed", range(3))
def test_the_scores_are_those_of_scikit_learns_ridge_on_the_other_folds(seed, monkeypatch):
    monkeypatch.setattr("ornc_bench.features.embeddings._RIDGES", (0.5,))
    rng = np.random.default_rng(seed)
    vectors, weights = rng.normal(3, 2, (60, 12)), rng.uniform(0.5, 2, 60)
    ranks = np.digitize(vectors[:, 0], [2, 4])
    lesson = CrossFitPlan.plan(ranks, weights, None, None, rng, is_ordinal=True)
    summary, numbers = EmbeddingScore.learn(vectors, lesson)
    X = (vectors - vectors.mean(axis=0)) / np.sqrt(vectors.var(axis=0).sum())
    for fit, own in enumerate(lesson.weights.T):
        centred = lesson.targets - np.average(lesson.targets, 0, own)
        expected = Ridge(0.5, fit_intercept=False).fit(X, centred, own).predict(X)
        tested = lesson.fit_of_row == fit
        np.testing.assert_allclose(numbers[tested, :2], expected[tested], atol=1e-9)
    np.testing.assert_allclose(summary(vectors)[:, :2], expected, atol=1e-9)
    np.testing.assert_allclose(summary(vectors)[:, 2:], numbers[:, 2:], atol=1e-9)
