label: new people, with one gallery image each
_target_: ornc_bench.runs.splitters.Gallery
train_size: 0.5  # people: a count or a share
trials: 20
cv: null  # inner folds: 5, or 3 above 2000 training rows
search: halving
