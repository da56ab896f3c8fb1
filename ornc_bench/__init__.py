"""Ordinal regression and re-weighted LDA as scikit-learn estimators.

The names in ``__all__`` are the public Python interface; the modules behind them are internal.
"""

from importlib import import_module
from typing import Any

__version__ = "0.1.0"

# Imported on first use, so that `ornc-bench --help` does not wait for scikit-learn.
_MODULE_OF = {
    "KDLOR": "ordinal.kdlor",
    "LDA": "discriminant.lda",
    "MOR": "ordinal.mor",
    "MedianRank": "ordinal.median",
    "NDA": "discriminant.nda",
    "NaRWLDA": "discriminant.rw_lda",
    "NearestMean": "discriminant.nearest_mean",
    "OHRank": "ordinal.ohrank",
    "OLDA": "discriminant.olda",
    "ORM2M": "ordinal.or_m2m",
    "ORS2S": "ordinal.or_s2s",
    "OrNCP": "ordinal.orncp",
    "OrdinalEnsemble": "ordinal.ensemble",
    "PrincipalComponents": "features.pca",
    "QPOrNCP": "ordinal.qp_orncp",
    "RBFFeatures": "features.rbf",
    "RWLDA": "discriminant.rw_lda",
    "RankBoost": "discriminant.rankboost",
    "SVORIMC": "ordinal.svor_imc",
}
__all__ = list(_MODULE_OF)


def __getattr__(name: str) -> Any:
    if name not in _MODULE_OF:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_MODULE_OF[name]}"), name)


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
