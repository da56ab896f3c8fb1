import sys
import zlib
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pandas as pd
import pytest
from PIL import Image

from ornc_bench.files.photos import open_photo

GRADES = ["mild", "moderate", "severe"]
TONES = {"awful": -1, "dreadful": -1, "fine": 0, "fair": 0, "lovely": 1, "superb": 1}


def thumbnails(contents):
    small = [open_photo(each).resize((4, 4), Image.Resampling.BOX) for each in contents]
    return np.array(small, np.float32).reshape(len(small), -1) / 255


def tones(texts):
    """It knows synonyms, which is what an encoder adds to the words."""
    noise = [np.random.default_rng(zlib.crc32(text.encode())).normal(0, 0.1, 6) for text in texts]
    tone = [[sum(TONES.get(word, 0) for word in text.split())] for text in texts]
    return np.hstack([tone, noise]).astype(np.float32)


@pytest.fixture
def encoder(monkeypatch, tmp_path):
    """A folder that stands in for every encoder, with no torch. `seen` counts what it embeds."""
    folder = tmp_path / "0123abc"
    folder.mkdir()
    (folder / "model.safetensors").write_bytes(b"weights")
    found = SimpleNamespace(folder=folder, seen=0, most=np.inf, asked=[])

    def load_network(located, kind):
        def network(inputs):
            if found.seen >= found.most:
                raise KeyboardInterrupt
            vectors = thumbnails(inputs) if kind == "image" else tones(list(inputs))
            found.seen += len(vectors)
            return vectors

        return network

    def download(*name):
        found.asked.append(name)
        return folder

    networks = SimpleNamespace(load_network=load_network)
    monkeypatch.setitem(sys.modules, "ornc_bench.pretrained.networks", networks)
    monkeypatch.setattr("ornc_bench.pretrained.locating._check_installed", lambda: None)
    monkeypatch.setattr("ornc_bench.pretrained.locating._download", download)
    return found


@pytest.fixture
def photos():
    """Write photos that redden with the grade, one subfolder for each, and list them."""

    def write(folder="photos", each=14, seed=0):
        rng, rows = np.random.default_rng(seed), []
        for rank, number in np.ndindex(len(GRADES), each):
            pixels = rng.uniform(0, 110, (4, 4, 3)) + np.array([70 * rank, 0, 0])
            path = Path(folder, GRADES[rank], f"{number}.png")
            path.parent.mkdir(parents=True, exist_ok=True)
            Image.fromarray(pixels.astype(np.uint8)).resize((32, 32), 0).save(path)
            rows.append((path.as_posix(), GRADES[rank]))
        return pd.DataFrame(rows, columns=["path", "grade"])

    return write
