label: Logistic AT
task: ordinal
default_kernel: linear
_target_: ornc_bench.LogisticAT
search:
  alpha: [1e-3, 1e-2, 0.1, 1, 10, 100]
  class_weight: [null, balanced]
search_bounds: {alpha: [1e-5, 1e5]}
