"""Run in the tests' fork server, so that each of a thousand workers need not do it again."""

from pathlib import Path

import numpy as np
import sklearn.ensemble
import sklearn.model_selection  # noqa: F401
import skops.io  # noqa: F401

import ornc_bench
import ornc_bench.models.comparing
import ornc_bench.models.folder
import ornc_bench.runs.trial
import ornc_bench.runs.worker
from ornc_bench.runs import code
from ornc_bench.runs.packages import InstallFolder

for name in ("AutoOrdinal", "CumulativeLink", "KDLOR", "MedianRank", "QPOrNCP"):
    getattr(ornc_bench, name)
code.our_checksum()
installed = InstallFolder(Path(np.__file__).parents[1])
installed.providing("numpy")
code.InstallFolder = lambda root, known=installed, other=InstallFolder: (
    known if root == known._folder else other(root)
)
