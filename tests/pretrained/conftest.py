from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from PIL import Image

GRADES = ["mild", "moderate", "severe"]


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
