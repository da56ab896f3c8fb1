"""Which columns are free text, scales and categories of many levels."""

import numpy as np
import pandas as pd
import pytest

from ornc_bench.data.tabular import load_frame
from ornc_bench.tables.options import TableOptions

N = 300
Y = np.arange(N) % 3


def drawn(words, n_words, joint=" "):
    rng = np.random.default_rng(0)
    return [joint.join(rng.choice(list(words), n_words)) for _ in range(N)]


def loaded(values, name="x", **options):
    noise = np.random.default_rng(1).normal(size=len(values))
    frame = pd.DataFrame({"noise": noise, name: values, "y": np.arange(len(values)) % 3})
    return load_frame(frame, TableOptions(**options))


def column_of(values, name="x", **options):
    return loaded(values, name, **options).schema.columns[1]


ENGLISH = ["it", "was", "very", "good", "bad", "fit", "size", "late", "soft", "thin"]


@pytest.mark.parametrize(
    ("values", "kind"),
    [
        (drawn(ENGLISH, 8), "text"),
        (drawn(ENGLISH, 3), "text"),
        ([text if n % 9 == 0 else None for n, text in enumerate(drawn(ENGLISH, 6))], "text"),
        (drawn("很好差快慢质量服务", 12, ""), "text"),
        (drawn("ดมากแยสงเรว", 25, ""), "text"),
        (drawn(["очень", "плохо", "хорошо", "быстро", "нет"], 6), "text"),
        (np.resize(drawn(ENGLISH, 8)[:100], N), "text"),  # three raters for each
        ([*drawn(ENGLISH, 9)[:6], *["fine"] * (N - 6)], "text"),  # a few remarks
        ([*drawn(ENGLISH, 9)[:3], *[None] * (N - 3)], "text"),
        (np.resize(drawn(ENGLISH, 8)[:7], N), "category"),  # answers from a list
        (np.resize(drawn(ENGLISH, 3)[:50], N), "category"),
    ],
)
def test_free_text_is_told_from_categories(values, kind):
    column = column_of(values)
    assert (column.kind, column.role) == (kind, "feature")
    assert bool(column.levels) == (kind == "category")


def test_dataset_text_names_what_is_not_recognised():
    words = drawn("abcdefgh", 7, "")
    assert "dataset.text" in loaded(words).notices[0]
    assert column_of(words, text=["x"]).kind == "text"
    with pytest.raises(ValueError, match="both name 'x'"):
        loaded(words, text=["x"], categorical=["x"])


def test_the_ratings_of_one_sentence_stay_together():
    sentences = np.resize(drawn(ENGLISH, 8)[:100], N)
    data = load_frame(pd.DataFrame({"sentence": sentences, "y": Y}), TableOptions())
    assert pd.Series(data.groups).groupby(sentences).nunique().eq(1).all()
    assert len(set(data.groups)) == 100


def test_a_changed_word_changes_the_key_of_the_data():
    texts = drawn(ENGLISH, 8)
    first, second = loaded(texts), loaded([f"not {texts[0]}", *texts[1:]])
    assert first.key == loaded(texts).key != second.key
    assert first.checksum != second.checksum


@pytest.mark.parametrize(
    "scale",
    [
        ["<18", "18-24", "25-34", "35 to 64", "65+"],
        ["Less than $40k", "$40-75k", "$75-125k", "$125k or more"],
        ["0", "1", "2-10", "11-100", "Over 100"],
        ["(0, 9.5]", "(9.5, 20]", "(20, 1,000]"],
    ],
)
def test_bands_are_a_scale(scale):
    column = column_of(np.random.default_rng(0).choice(scale, N))
    assert (column.ordered, list(column.levels)) == (True, scale)


@pytest.mark.parametrize("levels", [["1-0", "2-1", "0-3"], ["2 door", "4 door", "5 door"]])
def test_scores_and_labels_with_numbers_are_no_scale(levels):
    assert not column_of(np.random.default_rng(0).choice(levels, N)).ordered


def test_a_declared_scale_keeps_its_order_and_its_empty_levels():
    scale = ["never", "seldom", "often", "always"]
    values = pd.Categorical(np.resize(["always", "never", "often", "never"], N), scale, True)
    assert list(column_of(values).levels) == scale


@pytest.mark.parametrize("name", ["street", "street_name", "product_id"])
def test_of_many_levels_the_schema_lists_only_common_ones(name):
    codes = np.r_[np.zeros(500, int), np.random.default_rng(0).integers(1, 4000, 7500)]
    data = loaded(codes if name == "product_id" else [f"s{code}" for code in codes], name)
    column, sizes = data.schema.columns[1], data.X[name].value_counts()
    assert data.groups is None
    assert len(sizes) == len(set(codes))
    assert 0 < len(column.levels) <= 200
    assert sizes[list(column.levels)].min() >= 5
    assert column.unlisted == pytest.approx(1 - sizes[list(column.levels)].sum() / 8000)
