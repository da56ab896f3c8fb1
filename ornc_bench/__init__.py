"""Compare ordinal regression and re-weighted LDA methods, which are scikit-learn estimators.

The names in ``__all__`` are the public Python interface; the modules behind them are internal.
"""

from importlib import import_module
from typing import TYPE_CHECKING

__version__ = "0.2.0"

# Imported on first use, so that `ornc-bench --help` does not wait for scikit-learn.
_MODULE_OF = {
    "AutoOrdinal": "ordinal.auto",
    "CalibratedOrdinal": "learning.calibrated",
    "CumulativeLink": "ordinal.pom",
    "KDLOR": "ordinal.kdlor",
    "LDA": "discriminant.lda",
    "LogisticAT": "ordinal.logistic_at",
    "MOR": "ordinal.mor",
    "MedianRank": "ordinal.median",
    "Model": "models.model",
    "NDA": "discriminant.nda",
    "NaRWLDA": "discriminant.rw_lda",
    "NearestMean": "discriminant.nearest_mean",
    "OHRank": "ordinal.ohrank",
    "OLDA": "discriminant.olda",
    "ORM2M": "ordinal.or_m2m",
    "ORS2S": "ordinal.or_s2s",
    "OrNCP": "ordinal.orncp",
    "OrdinalBoosting": "ordinal.boosting",
    "OrdinalEnsemble": "ordinal.ensemble",
    "OrdinalForest": "ordinal.forest",
    "OrdinalGP": "ordinal.gp",
    "OrdinalMLP": "ordinal.mlp",
    "PrincipalComponents": "features.pca",
    "QPOrNCP": "ordinal.qp_orncp",
    "RBFFeatures": "features.rbf",
    "RWLDA": "discriminant.rw_lda",
    "RankBoost": "discriminant.rankboost",
    "Results": "results.results",
    "SVOREXC": "ordinal.svor_exc",
    "SVORIMC": "ordinal.svor_imc",
    "StagedSearchCV": "learning.search",
    "TableClassifier": "learning.classifier",
    "fit": "api",
    "get_scorer": "learning.scorers",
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
    "RankBoost",
    "Results",
    "StagedSearchCV",
    "TableClassifier",
    "fit",
    "get_scorer",
    "load_model",
    "load_results",
    "run",
]

if TYPE_CHECKING:
    from ornc_bench.api import fit, load_model, load_results, run
    from ornc_bench.discriminant.lda import LDA
    from ornc_bench.discriminant.nda import NDA
    from ornc_bench.discriminant.nearest_mean import NearestMean
    from ornc_bench.discriminant.olda import OLDA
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
    from ornc_bench.ordinal.logistic_at import LogisticAT
    from ornc_bench.ordinal.median import MedianRank
    from ornc_bench.ordinal.mlp import OrdinalMLP
    from ornc_bench.ordinal.mor import MOR
    from ornc_bench.ordinal.ohrank import OHRank
    from ornc_bench.ordinal.or_m2m import ORM2M
    from ornc_bench.ordinal.or_s2s import ORS2S
    from ornc_bench.ordinal.orncp import OrNCP
    from ornc_bench.ordinal.pom import CumulativeLink
    from ornc_bench.ordinal.qp_orncp import QPOrNCP
    from ornc_bench.ordinal.svor_exc import SVOREXC
    from ornc_bench.ordinal.svor_imc import SVORIMC
    from ornc_bench.results.results import Results
else:

    def __getattr__(name: str) -> object:
        if name not in _MODULE_OF:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"{__name__}.{_MODULE_OF[name]}"), name)


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
