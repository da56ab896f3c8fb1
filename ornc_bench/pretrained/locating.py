"""Find an encoder's files, on the Hugging Face Hub or in a folder, and identify them by a checksum.

`locate` serves training, and `locate_again` serves a fitted model, which must get the same files
back. The result goes to `embedding.py`. Nothing here imports torch or loads any weights.
"""

from dataclasses import replace
from fnmatch import fnmatch
from functools import lru_cache
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

from ornc_bench.common.arrays import digest
from ornc_bench.common.errors import InputError, error_text
from ornc_bench.common.layout import PortablePaths, recall, remember
from ornc_bench.common.paths import file_checksum, user_path
from ornc_bench.tables.columns import Encoder

DEFAULT_IMAGE_ENCODER = "facebook/dinov2-small@ed25f3a31f01632728cabb09d1542f84ab7b0056"
_WEIGHTS = "model*.safetensors"
# The files that are downloaded and checksummed. Neither code nor a pickle is ever fetched.
_FILES = [
    *(_WEIGHTS, "model.safetensors.index.json", "config.json", "*processor_config.json"),
    *("tokenizer*.json", "*tokens*.json", "vocab.*", "merges.txt", "*.model"),
]


class LocatedEncoder(NamedTuple):
    """An encoder's identity, and the local folder that holds its files."""

    encoder: Encoder
    folder: Path


def _check_installed() -> None:
    """Raise `InputError` unless torch and transformers are installed."""
    if not all(map(find_spec, ("torch", "transformers"))):
        raise InputError(
            'Images and encoders need the extra "pretrained". To install it, run this in the '
            'checkout: pip install ".[pretrained]"'
        )


@lru_cache(maxsize=64)
def _download(name: str, revision: str) -> Path:
    """Fetch an encoder's files into the Hub's cache, and return their folder, named by its commit.

    An empty `revision` means the latest. Any failure is raised as `InputError`.
    """
    from huggingface_hub import snapshot_download
    from huggingface_hub.utils import disable_progress_bars

    try:
        with disable_progress_bars():
            return Path(snapshot_download(name, revision=revision or None, allow_patterns=_FILES))
    except Exception as error:  # each HTTP client has its own
        raise InputError(
            f"The encoder {name} is no folder, and the Hugging Face Hub did not give it. "
            f"{error_text(error)}"
        ) from None


@lru_cache(maxsize=64)
def _hash_file(path: Path, *_signs_of_change: int) -> str:
    """Return a file's checksum, which is computed again only if the other arguments change."""
    return file_checksum(path)


def _checksum(name: str, folder: Path) -> str:
    """Return one checksum of the names and contents of an encoder's files in this folder.

    Raises `InputError` if none holds weights as safetensors.
    """
    files = [p for p in sorted(folder.iterdir()) if any(fnmatch(p.name, each) for each in _FILES)]
    if not any(fnmatch(file.name, _WEIGHTS) for file in files):
        raise InputError(
            f"The encoder {name} has no model.safetensors. Weights in other formats are never "
            "loaded, since they can run code."
        )
    hashes = (_hash_file(p, p.stat().st_size, p.stat().st_ctime_ns) for p in files)
    return digest(*(file.name for file in files), *hashes)


def locate(asked: str) -> LocatedEncoder:
    """Find an encoder, given as a folder or as NAME or NAME@REVISION on the Hub, and fetch it.

    A folder is tried first. Raises `InputError` if the encoder cannot be had, or the extra
    `pretrained` is not installed.
    """
    _check_installed()
    if (folder := user_path(asked).absolute()).is_dir():
        checksum = _checksum(asked, folder)
        return LocatedEncoder(Encoder(str(folder), checksum[:40], checksum), folder)
    name, _, revision = asked.partition("@")
    folder = _download(name, revision)
    return LocatedEncoder(Encoder(name, folder.name, _checksum(name, folder)), folder)


def as_stored(encoder: Encoder) -> Encoder:
    """Return the encoder as a saved model names it, with no absolute path.

    The real path of its folder is remembered in the user's cache, where `locate_again` finds it.
    """
    if not Path(encoder.name).is_absolute():
        return encoder
    remember(encoder.checksum, encoder.name)
    return replace(encoder, name=PortablePaths([encoder.name]).respell(encoder.name))


def _find_folder(used: Encoder, kind: str) -> str:
    """Return the folder of a model's encoder: at its stored name, or else at the remembered path.

    If neither exists, it raises `InputError`, which tells the user to set the encoder of this
    `kind`.
    """
    for folder in filter(None, (used.name, recall(used.checksum))):
        if Path(folder).is_dir():
            return folder
    raise InputError(
        f"The model's encoder {used.name} is gone. If it has moved, add encoder.{kind}=FOLDER"
    )


def locate_again(used: Encoder, instead: str | None, kind: str) -> LocatedEncoder:
    """Find the encoder that a model was fitted with, and check that its files are the same.

    `instead` is another name or folder at which to look, and `kind` is "image" or "text". Raises
    `InputError` if the encoder is gone or its checksum differs from that of `used`.
    """
    asked = instead or (_find_folder(used, kind) if used.is_folder else used.name)
    is_on_hub = asked == used.name and not used.is_folder
    found = locate(f"{asked}@{used.revision}" if is_on_hub else asked)
    if found.encoder.checksum != used.checksum:
        raise InputError(
            f"The model was fitted with the encoder {used}. It cannot use {found.encoder}, "
            "whose numbers mean something else."
        )
    return found
