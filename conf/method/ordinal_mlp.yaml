label: MLP
task: ordinal
takes_kernel: false
_target_: ornc_bench.OrdinalMLP
random_state: null  # null takes each trial's seed
search:
  alpha: [0.1, 1, 10]
  n_hidden: [5, 20]
  class_weight: [null, balanced]
search_bounds: {alpha: [1e-3, 100], n_hidden: [5, 80]}
search_with: {max_iter: 100}
