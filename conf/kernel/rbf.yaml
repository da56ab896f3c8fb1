label: RBF
_target_: ornc_bench.RBFFeatures
rank: 1000
literal: false
random_state: null  # null takes each trial's seed
search:
  width: [0.01, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 1, 10]
search_bounds: {width: [1e-3, 1e3]}
search_with: {rank: 300}
