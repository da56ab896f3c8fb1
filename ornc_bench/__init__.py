"""Compare ordinal regression and re-weighted LDA methods, which are scikit-learn estimators.

The names in ``__init__.pyi`` are the public Python interface, and the modules behind them are
internal. Each is imported on first use, so that ``--help`` does not wait for scikit-learn.
"""

import lazy_loader

__version__ = "0.4.0"
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
