label: MOR
task: ordinal
default_kernel: rbf
_target_: ornc_bench.MOR
search:
  ridge: [1e-5, 1e-4, 1e-3, 1e-2, 0.1, 1]
  n_neighbors: [10, 100, null]
search_bounds: {ridge: [1e-9, 100]}
search_with: {block_size: 500}
