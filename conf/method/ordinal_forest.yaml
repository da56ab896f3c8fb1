label: Forest
task: ordinal
takes_kernel: false
_target_: ornc_bench.OrdinalForest
random_state: null  # null takes each trial's seed
search:
  min_samples_leaf: [1, 3, 9]
  max_features: [0.33, 1]
  class_weight: [null, balanced]
search_bounds: {min_samples_leaf: [1, 243]}
search_with: {n_estimators: 30}
