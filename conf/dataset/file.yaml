_target_: ornc_bench.data.tabular.load_file
path: null
target: null
drop: []
categorical: []
order: null
bins: null
binning: frequency
ties: keep
header: null
decimal: null
brings: [protocol=holdout, preprocess=standardize]
