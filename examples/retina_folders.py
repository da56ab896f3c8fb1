"""Save some of RetinaMNIST as PNG files: 250 graded ones in photos/, and 20 others in new/."""

import sys
from pathlib import Path

import numpy as np
from PIL import Image

with np.load(sys.argv[1]) as arrays:
    for side, count in (("train", 250), ("test", 20)):
        images, grades = arrays[f"{side}_images"][:count], arrays[f"{side}_labels"][:count, 0]
        for number, (pixels, grade) in enumerate(zip(images, grades, strict=True)):
            folder = Path("photos", str(grade)) if side == "train" else Path("new")
            folder.mkdir(parents=True, exist_ok=True)
            Image.fromarray(pixels).save(folder / f"eye{number:03}.png")
