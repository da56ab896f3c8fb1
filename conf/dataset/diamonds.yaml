label: Diamonds
_target_: ornc_bench.data.tabular.load_benchmark
source: diamonds
target: cut
order: [Fair, Good, Very Good, Premium, Ideal]
drop: [rownames]
brings: [protocol=holdout, preprocess=standardize]
