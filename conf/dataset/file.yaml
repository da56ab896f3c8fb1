loader: file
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
