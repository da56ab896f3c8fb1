label: stratified k-fold cross-validation
_target_: ornc_bench.runs.splitters.KFold
trials: 10  # k: each fold is one trial
by_person: null  # true keeps each person's photos in one fold
cv: null  # inner folds: 5, or 3 above 2000 training rows
search: halving
