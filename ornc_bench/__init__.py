"""Compare ordinal regression and re-weighted LDA methods, which are scikit-learn estimators.

The names in ``__all__`` are the public Python interface; the modules behind them are internal.
"""

from importlib import import_module
from typing import TYPE_CHECKING

__version__ = "0.3.0"

# Imported on first use, so that `ornc-bench --help` does not wait for scikit-learn.
_MODULE_OF = {
    "Analysis": "analysis",
    "AutoOrdinal": "ordinal.auto",
    "CalibratedOrdinal": "learning.calibrated",
    "CumulativeLink": "ordinal.linear_link",
    "KDLOR": "ordinal.kdlor",
    "LDA": "discriminant.lda",
    "LogisticAT": "ordinal.linear_link",
    "MOR": "ordinal.mor",
    "MedianRank": "ordinal.median",
    "Model": "models.model",
    "NDA": "discriminant.lda",
    "NaRWLDA": "discriminant.rw_lda",
    "NearestMean": "discriminant.matching",
    "OHRank": "ordinal.svor",
    "OLDA": "discriminant.lda",
    "ORM2M": "ordinal.pairwise",
    "ORS2S": "ordinal.pairwise",
    "OrNCP": "ordinal.orncp",
    "OrdinalBoosting": "ordinal.boosting",
    "OrdinalEnsemble": "ordinal.ensemble",
    "OrdinalForest": "ordinal.forest",
    "OrdinalGP": "ordinal.gp",
    "OrdinalMLP": "ordinal.mlp",
    "PrincipalComponents": "features.pca",
    "QPOrNCP": "ordinal.pairwise",
    "RBFFeatures": "features.rbf",
    "RWLDA": "discriminant.rw_lda",
    "RWMahalanobis": "discriminant.mahalanobis",
    "RankBoost": "discriminant.rankboost",
    "Results": "runs.results.results",
    "SVOREXC": "ordinal.svor",
    "SVORIMC": "ordinal.svor",
    "StagedSearchCV": "learning.search",
    "TableClassifier": "learning.classifier",
    "fit": "api",
    "get_scorer": "learning.scorers",
    "infer": "analysis",
    "load_model": "api",
    "load_results": "api",
    "run": "api",
}
__all__ = [
    "KDLOR",
    "LDA",
    "MOR",
    "NDA",
    "OLDA",
    "ORM2M",
    "ORS2S",
    "RWLDA",
    "SVOREXC",
    "SVORIMC",
    "Analysis",
    "AutoOrdinal",
    "CalibratedOrdinal",
    "CumulativeLink",
    "LogisticAT",
    "MedianRank",
    "Model",
    "NaRWLDA",
    "NearestMean",
    "OHRank",
    "OrNCP",
    "OrdinalBoosting",
    "OrdinalEnsemble",
    "OrdinalForest",
    "OrdinalGP",
    "OrdinalMLP",
    "PrincipalComponents",
    "QPOrNCP",
    "RBFFeatures",
    "RWMahalanobis",
    "RankBoost",
    "Results",
    "StagedSearchCV",
    "TableClassifier",
    "fit",
    "get_scorer",
    "infer",
    "load_model",
    "load_results",
    "run",
]

if TYPE_CHECKING:
    from ornc_bench.analysis import Analysis, infer
    from ornc_bench.api import fit, load_model, load_results, run
    from ornc_bench.discriminant.lda import LDA, NDA, OLDA
    from ornc_bench.discriminant.mahalanobis import RWMahalanobis
    from ornc_bench.discriminant.matching import NearestMean
    from ornc_bench.discriminant.rankboost import RankBoost
    from ornc_bench.discriminant.rw_lda import RWLDA, NaRWLDA
    from ornc_bench.features.pca import PrincipalComponents
    from ornc_bench.features.rbf import RBFFeatures
    from ornc_bench.learning.calibrated import CalibratedOrdinal
    from ornc_bench.learning.classifier import TableClassifier
    from ornc_bench.learning.scorers import get_scorer
    from ornc_bench.learning.search import StagedSearchCV
    from ornc_bench.models.model import Model
    from ornc_bench.ordinal.auto import AutoOrdinal
    from ornc_bench.ordinal.boosting import OrdinalBoosting
    from ornc_bench.ordinal.ensemble import OrdinalEnsemble
    from ornc_bench.ordinal.forest import OrdinalForest
    from ornc_bench.ordinal.gp import OrdinalGP
    from ornc_bench.ordinal.kdlor import KDLOR
    from ornc_bench.ordinal.linear_link import CumulativeLink, LogisticAT
    from ornc_bench.ordinal.median import MedianRank
    from ornc_bench.ordinal.mlp import OrdinalMLP
    from ornc_bench.ordinal.mor import MOR
    from ornc_bench.ordinal.orncp import OrNCP
    from ornc_bench.ordinal.pairwise import ORM2M, ORS2S, QPOrNCP
    from ornc_bench.ordinal.svor import SVOREXC, SVORIMC, OHRank
    from ornc_bench.runs.results.results import Results
else:

    def __getattr__(name: str) -> object:
        if name not in _MODULE_OF:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"{__name__}.{_MODULE_OF[name]}"), name)


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
