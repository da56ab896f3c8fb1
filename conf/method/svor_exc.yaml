label: SVOR-EXC
task: ordinal
default_kernel: rbf
_target_: ornc_bench.SVOREXC
search:
  C: [0.1, 1, 10, 100]
  class_weight: [null, balanced]
search_bounds: {C: [1e-3, 1e4]}
search_with: {solver: lbfgs, tol: 1e-3}
