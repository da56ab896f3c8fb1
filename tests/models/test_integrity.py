"""A model that would answer otherwise than when it was saved does not open."""

import shutil
import unicodedata
from pathlib import Path

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc
import pytest

import ornc_bench
from ornc_bench.features.words import Words

STORED = Path(__file__).parents[1] / "release/stored"
CARD = Path("model/model.yaml")


@pytest.fixture(params=["today's", "0.3.0/text_model_arrow27", "weighted_model"])
def saved(request):
    if request.param == "today's":
        request.getfixturevalue("model")
    else:
        shutil.copytree(STORED / request.param, "model")


def test_reversed_labels_are_refused(saved):
    labels = list(map(str, ornc_bench.load_model("model").card.schema.labels))
    old, new = (f"labels: [{', '.join(each)}]".encode() for each in (labels, labels[::-1]))
    assert old in CARD.read_bytes()
    CARD.write_bytes(CARD.read_bytes().replace(old, new))
    with pytest.raises(ValueError, match=r"model\.yaml was changed or cut short"):
        ornc_bench.load_model("model")


def test_a_card_that_is_cut_short_anywhere_is_named(saved):
    whole = CARD.read_bytes()
    for length in range(0, len(whole) - 2, 41):
        CARD.write_bytes(whole[:length])
        with pytest.raises(ValueError, match=r"model\.yaml was changed or cut short"):
            ornc_bench.load_model("model")


def test_a_card_with_the_line_ends_of_windows_opens(saved):
    labels = ornc_bench.load_model("model").classes_.tolist()
    CARD.write_bytes(CARD.read_bytes().replace(b"\n", b"\r\n"))
    assert ornc_bench.load_model("model").classes_.tolist() == labels


def test_words_do_not_depend_on_how_pyarrow_or_the_file_spells_accents(monkeypatch):
    monkeypatch.delattr(pc, "utf8_normalize")
    texts = pd.Series([unicodedata.normalize(form, "Đẹp 한국 ﬁn") for form in ("NFC", "NFD")])
    assert Words.of(texts).vocabulary == ["đẹp", "한국", "fin"]


def test_the_check_tries_the_words_that_the_model_uses(fit, monkeypatch):
    rng = np.random.default_rng(0)
    tones = rng.integers(3, size=300)
    words = np.take(["gâché", "été", "réussi"], tones)
    texts = [f"{word} {' '.join(map(str, rng.integers(99, size=6)))}" for word in words]
    frame = pd.DataFrame({"review": texts, "stars": np.where(rng.random(300) < 0.7, tones, 1)})
    fit("method=pom", "dataset.text=[review]", "out=model", data=frame)
    ornc_bench.load_model("model")

    def decomposed(texts, _form):
        spelled = [unicodedata.normalize("NFKD", text) for text in texts.to_pylist()]
        return pa.array(spelled, texts.type)

    monkeypatch.setattr("ornc_bench.features.words.normalised", decomposed)
    with pytest.raises(ValueError, match="no longer gives its saved check predictions"):
        ornc_bench.load_model("model")
