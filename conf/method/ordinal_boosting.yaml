label: Boosting
task: ordinal
takes_kernel: false
_target_: ornc_bench.OrdinalBoosting
random_state: null  # null takes each trial's seed
search:
  max_leaf_nodes: [4, 12]
  class_weight: [null, balanced]
search_bounds: {max_leaf_nodes: [4, 108]}
search_with: {learning_rate: 0.3, refit: false}
