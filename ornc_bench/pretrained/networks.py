"""Run an encoder with transformers, on a GPU if there is one.

`embedding.py` imports this only when it has something to embed, since torch is slow to import.

Saved models and the cache depend on these numbers. To change how they are made, raise
`cache.RECIPE` and the model folder's format, and keep this way for the models that were saved.
"""

import inspect
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from typing import Any

import numpy as np
import torch
import transformers
from PIL import Image

from ornc_bench.common.arrays import Array
from ornc_bench.common.errors import InputError, error_text, listed
from ornc_bench.pretrained.locating import LocatedEncoder

_SAFELY = {"trust_remote_code": False, "local_files_only": True}  # run no code, and fetch nothing
_MOST_TOKENS = 512  # of a text. The rest of it is ignored
_MOST_LETTERS = 100_000  # far more than those tokens hold. A tokenizer would split all the rest
# Decodes one photo, given the least side in pixels that is needed. A large one may come smaller.
Decoder = Callable[[int], Image.Image]


@contextmanager
def _quietly() -> Iterator[None]:
    """Hide transformers' bar and its report of the weights, which `_load_model` checks itself."""
    logging = transformers.logging
    level, had_bars = logging.get_verbosity(), logging.is_progress_bar_enabled()
    logging.set_verbosity_error()
    logging.disable_progress_bar()
    try:
        yield
    finally:
        logging.set_verbosity(level)
        if had_bars:
            logging.enable_progress_bar()


def _load_model(located: LocatedEncoder, half: str) -> Any:
    """Load an encoder's network in float32, ready for inference on the best device.

    Of a model for both images and texts, such as CLIP, it returns the attribute that `half` names.
    Of an encoder-decoder model it returns the encoder. Raises `ValueError` if the file lacks any
    weights but the pooler's.
    """
    model, report = transformers.AutoModel.from_pretrained(
        located.folder,
        use_safetensors=True,
        attn_implementation=None,  # its config may name a kernel on the Hub, which is code
        output_loading_info=True,
        **_SAFELY,
    )
    if lacking := sorted(key for key in report["missing_keys"] if "pooler" not in key):
        raise ValueError(f"its file lacks the weights {listed(lacking, 3)}")
    model = model.get_encoder() if model.config.is_encoder_decoder else getattr(model, half, model)
    device = torch.accelerator.current_accelerator(check_available=True) or "cpu"
    return model.to(device, torch.float32).eval()


def _run(model: Any, inputs: Any, **options: Any) -> Any:
    """Move a batch of inputs to the model's device, and return its output with no gradients."""
    with torch.inference_mode():
        return model(**inputs.to(next(model.parameters()).device), **options)


def _with_unit_length(vectors: Any) -> Any:
    return torch.nn.functional.normalize(vectors, dim=-1)


class ImageNetwork:
    """An image encoder, which is called on a batch of photos and returns a row for each.

    A transformer's embedding is its class token joined to the mean of its other tokens, the
    patches. A convolutional network's is the mean over its last feature map. Making one raises
    `ValueError` if the network gives one image different numbers each time.
    """

    def __init__(self, located: LocatedEncoder) -> None:
        self._processor = transformers.AutoImageProcessor.from_pretrained(located.folder, **_SAFELY)
        self._model = _load_model(located, "vision_model")
        blank = self._processor(Image.new("RGB", (64, 64)), return_tensors="pt")["pixel_values"]
        self._size = blank.shape[-1], blank.shape[-2]
        if hasattr(self._model.config, "mask_ratio"):  # ViT-MAE would hide patches at random
            self._model.config.mask_ratio = 0.0
        trial = Image.effect_mandelbrot(self._size, (-2, -1.5, 1, 1.5), 50).convert("RGB")
        first, second = (self([lambda _: trial]) for _ in range(2))
        if not np.allclose(first, second, atol=1e-3 * np.abs(first).max()):
            raise ValueError("it gives one image different numbers each time")

    def _fit_in(self, decode: Decoder) -> Image.Image:
        """Decode a photo, and resize all of it to the network's input size.

        The usual crop would cut off whatever lies near its edge.
        """
        return decode(2 * max(self._size)).resize(self._size, Image.Resampling.BICUBIC)

    def __call__(self, photos: Iterable[Decoder]) -> Array:
        images = list(map(self._fit_in, photos))
        inputs = self._processor(images, do_resize=False, do_center_crop=False, return_tensors="pt")
        if "noise" in inspect.signature(self._model.forward).parameters:  # it would shuffle them
            n_patches = self._model.embeddings.patch_embeddings.num_patches
            inputs["noise"] = torch.arange(float(n_patches)).expand(len(images), -1)
        states = _run(self._model, inputs).last_hidden_state.cpu().numpy()
        if states.ndim == 4:
            return np.asarray(states.mean(axis=(2, 3)))
        return np.hstack([states[:, 0], states[:, 1:].mean(axis=1)])


class TextNetwork:
    """A text encoder, which is called on a batch of texts and returns a row of length 1 for each.

    The embedding averages over a text's first tokens, and then over the layers, each scaled to unit
    length. The last layer alone knows a text's topic, and the earlier ones more of its style and
    tone.
    """

    def __init__(self, located: LocatedEncoder) -> None:
        self._tokenizer = transformers.AutoTokenizer.from_pretrained(located.folder, **_SAFELY)
        if len(self._tokenizer.get_vocab().keys() - self._tokenizer.all_special_tokens) < 3:
            raise ValueError("it has no tokenizer, so all texts would get the same embedding")
        self._tokenizer.pad_token = self._tokenizer.pad_token or self._tokenizer.eos_token
        self._tokenizer.padding_side = "right"  # so that no token's position depends on its batch
        self._model = _load_model(located, "text_model")
        positions = getattr(self._model.config, "max_position_embeddings", _MOST_TOKENS)
        self._n_tokens = min(_MOST_TOKENS, positions, self._tokenizer.model_max_length)
        self(["a test"])  # a model of another kind fails here

    def __call__(self, texts: Iterable[str]) -> Array:
        inputs = self._tokenizer(
            [text[:_MOST_LETTERS] for text in texts],
            padding=True,
            truncation=True,
            max_length=self._n_tokens,
            return_tensors="pt",
        )
        layers = _run(self._model, inputs, output_hidden_states=True).hidden_states[1:]
        is_token = inputs["attention_mask"][:, :, None]
        means = [_with_unit_length((layer * is_token).sum(dim=1)) for layer in layers]
        return np.asarray(_with_unit_length(sum(means)).cpu().numpy())


@lru_cache(maxsize=2)
def load_network(located: LocatedEncoder, kind: str) -> Any:
    """Return the `ImageNetwork` or the `TextNetwork`, as `kind` is "image" or "text".

    The last two stay loaded, so that a service does not load one for each row. Any failure is
    raised as `InputError`.
    """
    try:
        with _quietly():
            return (ImageNetwork if kind == "image" else TextNetwork)(located)
    except Exception as error:  # transformers raises many kinds
        raise InputError(
            f"{located.encoder.name} cannot serve as encoder.{kind}. {error_text(error)[:300]}"
        ) from None
