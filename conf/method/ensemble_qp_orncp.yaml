label: Ensemble (QP-OrNCP)
task: ordinal
default_kernel: rbf
_target_: ornc_bench.OrdinalEnsemble
estimator:
  _target_: ornc_bench.QPOrNCP
search:
  ridge: [1e-5, 1e-4, 1e-3, 1e-2, 0.1, 1]
  lam: [1, 10, 100]
search_bounds: {ridge: [1e-9, 100], lam: [0.01, 1e4]}
search_with: {solver: lbfgs, tol: 1e-3}
