label: OrNCP
task: ordinal
default_kernel: rbf
_target_: ornc_bench.OrNCP
search:
  ridge: [1e-5, 1e-4, 1e-3, 1e-2, 0.1, 1]
search_bounds: {ridge: [1e-9, 100]}
search_with: {solver: line_search, n_lines: 15}
