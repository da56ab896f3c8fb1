# The sets of the survey by Gutierrez et al. (2016), each with its 30 public splits.
_target_: ornc_bench.data.tabular.load_benchmark
separator: space
header: false
brings: [protocol=splits, preprocess=standardize]
