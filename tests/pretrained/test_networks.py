"""The real networks, against transformers called directly."""

import json
import shutil
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from ornc_bench.common.arrays import stack_vectors
from ornc_bench.common.errors import InputError
from ornc_bench.pretrained.embedding import embed_photos, embed_texts
from ornc_bench.pretrained.locating import DEFAULT_IMAGE_ENCODER, locate
from ornc_bench.pretrained.survey import survey_photos

pytestmark = pytest.mark.usefixtures("pretrained")
MINILM = "sentence-transformers/all-MiniLM-L6-v2"


def embed_one(name):
    pixels = np.random.default_rng(0).integers(0, 256, (224, 224, 3), dtype=np.uint8)
    Image.fromarray(pixels).save("photo.png")
    photos = survey_photos([Path("photo.png")], Path("cache"))
    return pixels, stack_vectors(embed_photos(photos, locate(name), Path("cache")))[0]


def test_an_image_is_dinos_class_token_and_mean_patch_of_the_whole_photo():
    import torch
    from transformers import AutoModel

    pixels, ours = embed_one(DEFAULT_IMAGE_ENCODER)
    scaled = (pixels / 255 - [0.485, 0.456, 0.406]) / [0.229, 0.224, 0.225]
    model = AutoModel.from_pretrained(locate(DEFAULT_IMAGE_ENCODER).folder)
    tokens = model(torch.tensor(scaled.transpose(2, 0, 1)[None]).float())[0][0].detach().numpy()
    np.testing.assert_allclose(ours, np.append(tokens[0], tokens[1:].mean(axis=0)), atol=1e-3)


def test_a_text_is_the_mean_of_its_layers_whatever_else_is_in_its_batch():
    from transformers import AutoModel, AutoTokenizer

    located, text = locate(MINILM), "The dress fits well."
    texts = [text, "This gown is just my size.", "Interest rates rose. " * 2000]
    ours = stack_vectors(embed_texts(texts, located, Path("cache")))
    tokens = AutoTokenizer.from_pretrained(located.folder)(text, return_tensors="pt")
    layers = AutoModel.from_pretrained(located.folder)(**tokens, output_hidden_states=True)[2][1:]
    means = np.array([layer[0].detach().numpy().mean(axis=0) for layer in layers])
    expected = (means / np.linalg.norm(means, axis=1, keepdims=True)).sum(axis=0)
    np.testing.assert_allclose(ours[0], expected / np.linalg.norm(expected), atol=1e-5)
    assert ours[0] @ ours[1] > ours[0] @ ours[2] + 0.1


@pytest.fixture
def resnet():
    from transformers import ResNetConfig, ResNetModel

    ResNetModel(ResNetConfig(hidden_sizes=[4, 8], depths=[1, 1])).save_pretrained("net")
    shutil.copy(locate(DEFAULT_IMAGE_ENCODER).folder / "preprocessor_config.json", "net")

    def configure(**changes):
        file = Path("net/config.json")
        file.write_text(json.dumps(json.loads(file.read_text()) | changes))

    return configure


def test_a_convolutional_network_in_a_folder_gives_its_maps_mean(resnet):
    assert embed_one("net")[1].shape == (8,)


def test_weights_that_the_file_lacks_are_not_made_up(resnet):
    resnet(depths=[1, 2])
    with pytest.raises(InputError, match="lacks the weights"):
        embed_one("net")


def test_a_models_own_code_never_runs(resnet):
    Path("net/own.py").write_text(f"open({str(Path('ran').absolute())!r}, 'w')")
    resnet(model_type="own", auto_map={"AutoConfig": "own.Config", "AutoModel": "own.Model"})
    with pytest.raises(InputError, match=r"cannot serve as encoder\.image"):
        embed_one("net")
    assert not Path("ran").exists()


def test_a_kernel_that_a_model_names_is_not_fetched(resnet, monkeypatch):
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_OFFLINE", True)
    resnet(attn_implementation="nobody/kernel")
    assert embed_one("net")[1].shape == (8,)


def test_an_encoder_of_the_other_kind_is_refused():
    with pytest.raises(InputError, match=r"cannot serve as encoder\.image"):
        embed_one(MINILM)
    with pytest.raises(InputError, match=r"cannot serve as encoder\.text"):
        embed_texts(["a"], locate(DEFAULT_IMAGE_ENCODER), Path("cache"))


def test_a_folder_with_no_tokenizer_is_refused():
    Path("net").mkdir()
    for name in ("config.json", "model.safetensors"):
        Path("net", name).symlink_to(locate(MINILM).folder / name)
    with pytest.raises(InputError, match=r"cannot serve as encoder\.text.*[Tt]okenizer"):
        embed_texts(["a"], locate("net"), Path("cache"))


def test_a_model_that_masks_patches_sees_them_all_and_in_their_order():
    import torch
    from transformers import ViTMAEConfig, ViTMAEModel

    sizes = {"hidden_size": 8, "intermediate_size": 8, "num_attention_heads": 1}
    model = ViTMAEModel(ViTMAEConfig(**sizes, num_hidden_layers=1)).eval()
    model.save_pretrained("net")
    shutil.copy(locate(DEFAULT_IMAGE_ENCODER).folder / "preprocessor_config.json", "net")
    pixels, ours = embed_one("net")
    shutil.rmtree("cache")
    assert embed_one("net")[1].tolist() == ours.tolist()
    model.config.mask_ratio = 0.0
    scaled = (pixels / 255 - [0.485, 0.456, 0.406]) / [0.229, 0.224, 0.225]
    tokens = model(torch.tensor(scaled.transpose(2, 0, 1)[None]).float())[0][0].detach().numpy()
    np.testing.assert_allclose(ours, np.append(tokens[0], tokens[1:].mean(axis=0)), atol=1e-4)


def test_the_tokenizer_never_sees_all_of_a_huge_text(monkeypatch):
    from ornc_bench.pretrained.networks import load_network

    network, lengths = load_network(locate(MINILM), "text"), []
    tokenize = network._tokenizer

    def noting(texts, **options):
        lengths.extend(map(len, texts))
        return tokenize(texts, **options)

    monkeypatch.setattr(network, "_tokenizer", noting)
    huge, long = network(["Interest rates rose. " * n for n in (300_000, 300)])
    assert max(lengths) <= 100_000
    np.testing.assert_allclose(huge, long, atol=1e-6)
