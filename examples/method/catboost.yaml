# Needs `pip install catboost`. Its manual advises the defaults, with early stopping.
label: CatBoost
takes_kernel: false
_target_: stopped_catboost.StoppedCatBoost
