# Your own table. docs/files.md explains the keys; null leaves the choice to the reader.
_target_: ornc_bench.data.tabular.load_file
path: null
target: null
group: null
time: null
weight: null
weight_kind: null
drop: []
categorical: []
text: []
image: null
image_folder: null
as_is: []
missing: []
skip_missing_target: false
order: null
bins: null
binning: frequency
ties: keep
header: null
header_rows: null
sheet: null
separator: null
encoding: null
decimal: null
day_first: null
brings: [protocol=holdout, preprocess=standardize]
