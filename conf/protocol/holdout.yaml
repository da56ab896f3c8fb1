label: a stratified random split
_target_: ornc_bench.runs.splitters.Holdout
train_size: 0.75  # a count or a share
trials: 10
cv: null  # inner folds: 5, or 3 above 2000 training rows
search: halving
