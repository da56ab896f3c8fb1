label: SVC
task: ordinal
takes_kernel: false  # it has its own
_target_: sklearn.svm.SVC
search:
  gamma: [1e-3, 1e-2, 0.1, 1]
  C: [0.1, 1, 10, 100]
  class_weight: [null, balanced]
search_bounds: {gamma: [1e-5, 1e3], C: [1e-3, 1e3]}
search_with: {tol: 0.1}
