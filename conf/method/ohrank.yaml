label: OHRank
task: ordinal
default_kernel: rbf
_target_: ornc_bench.OHRank
search:
  C: [0.1, 1, 10, 100]
search_bounds: {C: [1e-3, 1e4]}
search_with: {solver: lbfgs, tol: 1e-3}
