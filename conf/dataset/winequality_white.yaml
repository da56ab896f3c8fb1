label: White wine
_target_: ornc_bench.data.tabular.load_benchmark
source: winequality_white
header: false
brings: [protocol=holdout, preprocess=standardize]
