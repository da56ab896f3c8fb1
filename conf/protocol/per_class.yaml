label: a number of training rows from each class
_target_: ornc_bench.runs.splitters.PerClass
train_size: 10  # a list gives a learning curve
by_person: false
trials: 5
cv: null  # inner folds: 5, or 3 above 2000 training rows
search: halving
