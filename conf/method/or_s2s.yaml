label: OR-S2S
task: ordinal
default_kernel: rbf
_target_: ornc_bench.ORS2S
search:
  ridge: [1e-5, 1e-4, 1e-3, 1e-2, 0.1, 1]
  lam: [1, 10, 100]
search_bounds: {ridge: [1e-9, 100], lam: [0.01, 1e3]}  # beyond it, a certified fit can take minutes
search_with: {solver: lbfgs, tol: 1e-3}
