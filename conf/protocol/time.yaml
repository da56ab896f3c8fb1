label: each period after all that came before it
_target_: ornc_bench.runs.splitters.Time
trials: 5  # periods to test, by dataset.time
cv: null  # inner folds: 5, or 3 above 2000 training rows
search: staged
