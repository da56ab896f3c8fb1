label: splits given in a file
_target_: ornc_bench.runs.splitters.GivenSplits
path: null  # the data set's own splits, else DATA_DIR/splits/NAME.txt
trials: null  # all
cv: null  # inner folds: 5, or 3 above 2000 training rows
search: halving
