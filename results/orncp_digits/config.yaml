format: 1
ornc_bench: 0.1.0
command: ornc-bench experiment=orncp_digits
versions: {python: 3.11.7, numpy: 2.4.6, scipy: 1.17.1, scikit-learn: 1.9.1, cvxopt: 1.3.3}
code: 782ff46530795d4406763838170684645fe58b3ad7de431b12300c73a0862773
presentation:
  title: Tian and Chen, Figures 4 to 6
  note: ''
  metric: null
  layout: columns
  published: null
  pairs: []
  figures: [samples]
  figure_names: {samples_usps: figure4_usps, samples_mnist: figure4_mnist, curve_usps: figure5_usps,
    curve_mnist: figure6_mnist}
cells:
- dataset: &id001 {name: usps, loader: usps, source: usps}
  protocol: &id006 {kind: per_class, trials: 5, train_size: 10, path: null, by_person: false,
    cv: 5, search: staged}
  preprocess: &id002 {name: none, label: none}
  kernel: &id003 {name: linear, label: linear}
  method: &id004
    name: kdlor
    label: KDLOR
    task: ordinal
    default_kernel: rbf
    _target_: ornc_bench.KDLOR
    search:
      ridge: [1.0e-05, 0.0001, 0.001, 0.01, 0.1, 1]
    thresholds: paper
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
  data: &id005
    sha256: cc61f38d912c949d0dbfe810cfd60ee80dda62568e79af10d85b6c0a6eae5ee1
    independent_trials: false
    understood: ['11000 rows, 64 features, 10 classes', 'classes (rows): 0 (1100)
        < 1 (1100) < 2 (1100) < 3 (1100) < 4 (1100) < 5 (1100) < 6 (1100) < 7 (1100)
        < 8 (1100) < 9 (1100)']
- dataset: *id001
  protocol: &id007 {kind: per_class, trials: 5, train_size: 20, path: null, by_person: false,
    cv: 5, search: staged}
  preprocess: *id002
  kernel: *id003
  method: *id004
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
  data: *id005
- dataset: *id001
  protocol: &id009 {kind: per_class, trials: 5, train_size: 50, path: null, by_person: false,
    cv: 5, search: staged}
  preprocess: *id002
  kernel: *id003
  method: *id004
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
  data: *id005
- dataset: *id001
  protocol: &id010 {kind: per_class, trials: 5, train_size: 100, path: null, by_person: false,
    cv: 5, search: staged}
  preprocess: *id002
  kernel: *id003
  method: *id004
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
  data: *id005
- dataset: *id001
  protocol: &id011 {kind: per_class, trials: 5, train_size: 200, path: null, by_person: false,
    cv: 5, search: staged}
  preprocess: *id002
  kernel: *id003
  method: *id004
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
  data: *id005
- dataset: *id001
  protocol: *id006
  preprocess: *id002
  kernel: &id008
    name: rbf
    label: RBF
    _target_: ornc_bench.RBFFeatures
    rank: 1000
    literal: false
    random_state: null
    search:
      width: [0.01, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 1, 10]
    search_with: {rank: 300}
  method: *id004
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
  data: *id005
- dataset: *id001
  protocol: *id007
  preprocess: *id002
  kernel: *id008
  method: *id004
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
  data: *id005
- dataset: *id001
  protocol: *id009
  preprocess: *id002
  kernel: *id008
  method: *id004
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
  data: *id005
- dataset: *id001
  protocol: *id010
  preprocess: *id002
  kernel: *id008
  method: *id004
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
  data: *id005
- dataset: *id001
  protocol: *id011
  preprocess: *id002
  kernel: *id008
  method: *id004
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
  data: *id005
- dataset: *id001
  protocol: *id006
  preprocess: *id002
  kernel: *id003
  method: &id012
    name: mor
    label: MOR
    task: ordinal
    default_kernel: rbf
    _target_: ornc_bench.MOR
    search:
      ridge: [1.0e-05, 0.0001, 0.001, 0.01, 0.1, 1]
    thresholds: paper
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
  data: *id005
- dataset: *id001
  protocol: *id007
  preprocess: *id002
  kernel: *id003
  method: *id012
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
  data: *id005
- dataset: *id001
  protocol: *id009
  preprocess: *id002
  kernel: *id003
  method: *id012
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
  data: *id005
- dataset: *id001
  protocol: *id010
  preprocess: *id002
  kernel: *id003
  method: *id012
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
  data: *id005
- dataset: *id001
  protocol: *id011
  preprocess: *id002
  kernel: *id003
  method: *id012
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
  data: *id005
- dataset: *id001
  protocol: *id006
  preprocess: *id002
  kernel: *id008
  method: *id012
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
  data: *id005
- dataset: *id001
  protocol: *id007
  preprocess: *id002
  kernel: *id008
  method: *id012
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
  data: *id005
- dataset: *id001
  protocol: *id009
  preprocess: *id002
  kernel: *id008
  method: *id012
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
  data: *id005
- dataset: *id001
  protocol: *id010
  preprocess: *id002
  kernel: *id008
  method: *id012
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
  data: *id005
- dataset: *id001
  protocol: *id011
  preprocess: *id002
  kernel: *id008
  method: *id012
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
  data: *id005
- dataset: *id001
  protocol: *id006
  preprocess: *id002
  kernel: *id003
  method: &id013
    name: or_m2m
    label: OR-M2M
    task: ordinal
    default_kernel: rbf
    _target_: ornc_bench.ORM2M
    search:
      ridge: [1.0e-05, 0.0001, 0.001, 0.01, 0.1, 1]
      lam: [1, 10, 100]
    thresholds: paper
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
  data: *id005
- dataset: *id001
  protocol: *id007
  preprocess: *id002
  kernel: *id003
  method: *id013
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
  data: *id005
- dataset: *id001
  protocol: *id009
  preprocess: *id002
  kernel: *id003
  method: *id013
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
  data: *id005
- dataset: *id001
  protocol: *id010
  preprocess: *id002
  kernel: *id003
  method: *id013
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
  data: *id005
- dataset: *id001
  protocol: *id011
  preprocess: *id002
  kernel: *id003
  method: *id013
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
  data: *id005
- dataset: *id001
  protocol: *id006
  preprocess: *id002
  kernel: *id008
  method: *id013
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
  data: *id005
- dataset: *id001
  protocol: *id007
  preprocess: *id002
  kernel: *id008
  method: *id013
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
  data: *id005
- dataset: *id001
  protocol: *id009
  preprocess: *id002
  kernel: *id008
  method: *id013
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
  data: *id005
- dataset: *id001
  protocol: *id010
  preprocess: *id002
  kernel: *id008
  method: *id013
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
  data: *id005
- dataset: *id001
  protocol: *id011
  preprocess: *id002
  kernel: *id008
  method: *id013
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
  data: *id005
- dataset: *id001
  protocol: *id006
  preprocess: *id002
  kernel: *id003
  method: &id014
    name: or_s2s
    label: OR-S2S
    task: ordinal
    default_kernel: rbf
    _target_: ornc_bench.ORS2S
    search:
      ridge: [1.0e-05, 0.0001, 0.001, 0.01, 0.1, 1]
      lam: [1, 10, 100]
    search_with: {solver: lbfgs, tol: 0.001}
    thresholds: paper
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
  data: *id005
- dataset: *id001
  protocol: *id007
  preprocess: *id002
  kernel: *id003
  method: *id014
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
  data: *id005
- dataset: *id001
  protocol: *id009
  preprocess: *id002
  kernel: *id003
  method: *id014
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
  data: *id005
- dataset: *id001
  protocol: *id010
  preprocess: *id002
  kernel: *id003
  method: *id014
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
  data: *id005
- dataset: *id001
  protocol: *id011
  preprocess: *id002
  kernel: *id003
  method: *id014
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
  data: *id005
- dataset: *id001
  protocol: *id006
  preprocess: *id002
  kernel: *id008
  method: *id014
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
  data: *id005
- dataset: *id001
  protocol: *id007
  preprocess: *id002
  kernel: *id008
  method: *id014
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
  data: *id005
- dataset: *id001
  protocol: *id009
  preprocess: *id002
  kernel: *id008
  method: *id014
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
  data: *id005
- dataset: *id001
  protocol: *id010
  preprocess: *id002
  kernel: *id008
  method: *id014
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
  data: *id005
- dataset: *id001
  protocol: *id011
  preprocess: *id002
  kernel: *id008
  method: *id014
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
  data: *id005
- dataset: *id001
  protocol: *id006
  preprocess: *id002
  kernel: *id003
  method: &id015
    name: svor_imc
    label: SVOR-IMC
    task: ordinal
    default_kernel: rbf
    _target_: ornc_bench.SVORIMC
    search:
      C: [0.1, 1, 10, 100]
    search_with: {solver: lbfgs, tol: 0.001}
  seed: 0
  task: ordinal
  baseline: false
  thresholds: null
  data: *id005
- dataset: *id001
  protocol: *id007
  preprocess: *id002
  kernel: *id003
  method: *id015
  seed: 0
  task: ordinal
  baseline: false
  thresholds: null
  data: *id005
- dataset: *id001
  protocol: *id009
  preprocess: *id002
  kernel: *id003
  method: *id015
  seed: 0
  task: ordinal
  baseline: false
  thresholds: null
  data: *id005
- dataset: *id001
  protocol: *id010
  preprocess: *id002
  kernel: *id003
  method: *id015
  seed: 0
  task: ordinal
  baseline: false
  thresholds: null
  data: *id005
- dataset: *id001
  protocol: *id011
  preprocess: *id002
  kernel: *id003
  method: *id015
  seed: 0
  task: ordinal
  baseline: false
  thresholds: null
  data: *id005
- dataset: *id001
  protocol: *id006
  preprocess: *id002
  kernel: *id008
  method: *id015
  seed: 0
  task: ordinal
  baseline: false
  thresholds: null
  data: *id005
- dataset: *id001
  protocol: *id007
  preprocess: *id002
  kernel: *id008
  method: *id015
  seed: 0
  task: ordinal
  baseline: false
  thresholds: null
  data: *id005
- dataset: *id001
  protocol: *id009
  preprocess: *id002
  kernel: *id008
  method: *id015
  seed: 0
  task: ordinal
  baseline: false
  thresholds: null
  data: *id005
- dataset: *id001
  protocol: *id010
  preprocess: *id002
  kernel: *id008
  method: *id015
  seed: 0
  task: ordinal
  baseline: false
  thresholds: null
  data: *id005
- dataset: *id001
  protocol: *id011
  preprocess: *id002
  kernel: *id008
  method: *id015
  seed: 0
  task: ordinal
  baseline: false
  thresholds: null
  data: *id005
- dataset: *id001
  protocol: *id006
  preprocess: *id002
  kernel: *id003
  method: &id016
    name: qp_orncp
    label: QP-OrNCP
    task: ordinal
    default_kernel: rbf
    _target_: ornc_bench.QPOrNCP
    search:
      ridge: [1.0e-05, 0.0001, 0.001, 0.01, 0.1, 1]
      lam: [1, 10, 100]
    search_with: {solver: lbfgs, tol: 0.001}
    thresholds: paper
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
  data: *id005
- dataset: *id001
  protocol: *id007
  preprocess: *id002
  kernel: *id003
  method: *id016
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
  data: *id005
- dataset: *id001
  protocol: *id009
  preprocess: *id002
  kernel: *id003
  method: *id016
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
  data: *id005
- dataset: *id001
  protocol: *id010
  preprocess: *id002
  kernel: *id003
  method: *id016
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
  data: *id005
- dataset: *id001
  protocol: *id011
  preprocess: *id002
  kernel: *id003
  method: *id016
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
  data: *id005
- dataset: *id001
  protocol: *id006
  preprocess: *id002
  kernel: *id008
  method: *id016
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
  data: *id005
- dataset: *id001
  protocol: *id007
  preprocess: *id002
  kernel: *id008
  method: *id016
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
  data: *id005
- dataset: *id001
  protocol: *id009
  preprocess: *id002
  kernel: *id008
  method: *id016
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
  data: *id005
- dataset: *id001
  protocol: *id010
  preprocess: *id002
  kernel: *id008
  method: *id016
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
  data: *id005
- dataset: *id001
  protocol: *id011
  preprocess: *id002
  kernel: *id008
  method: *id016
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
  data: *id005
- dataset: *id001
  protocol: *id006
  method: &id017 {name: median, label: median, task: ordinal, default_kernel: rbf,
    _target_: ornc_bench.MedianRank, baseline: true}
  seed: 0
  task: ordinal
  baseline: true
  thresholds: null
  data: *id005
- dataset: *id001
  protocol: *id007
  method: *id017
  seed: 0
  task: ordinal
  baseline: true
  thresholds: null
  data: *id005
- dataset: *id001
  protocol: *id009
  method: *id017
  seed: 0
  task: ordinal
  baseline: true
  thresholds: null
  data: *id005
- dataset: *id001
  protocol: *id010
  method: *id017
  seed: 0
  task: ordinal
  baseline: true
  thresholds: null
  data: *id005
- dataset: *id001
  protocol: *id011
  method: *id017
  seed: 0
  task: ordinal
  baseline: true
  thresholds: null
  data: *id005
- dataset: *id001
  protocol: *id006
  method: *id017
  seed: 0
  task: ordinal
  baseline: true
  thresholds: null
  data: *id005
- dataset: *id001
  protocol: *id007
  method: *id017
  seed: 0
  task: ordinal
  baseline: true
  thresholds: null
  data: *id005
- dataset: *id001
  protocol: *id009
  method: *id017
  seed: 0
  task: ordinal
  baseline: true
  thresholds: null
  data: *id005
- dataset: *id001
  protocol: *id010
  method: *id017
  seed: 0
  task: ordinal
  baseline: true
  thresholds: null
  data: *id005
- dataset: *id001
  protocol: *id011
  method: *id017
  seed: 0
  task: ordinal
  baseline: true
  thresholds: null
  data: *id005
- dataset: &id018 {name: mnist, loader: mnist, source: mnist}
  protocol: *id006
  preprocess: *id002
  kernel: *id003
  method: *id004
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
  data: &id019
    sha256: a92862bb0016e22955b36a1e02ee2025570489af589027ded61b0575ca84ac61
    independent_trials: false
    understood: ['63130 rows, 64 features, 10 classes', 'classes (rows): 0 (6313)
        < 1 (6313) < 2 (6313) < 3 (6313) < 4 (6313) < 5 (6313) < 6 (6313) < 7 (6313)
        < 8 (6313) < 9 (6313)']
- dataset: *id018
  protocol: *id007
  preprocess: *id002
  kernel: *id003
  method: *id004
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
  data: *id019
- dataset: *id018
  protocol: *id009
  preprocess: *id002
  kernel: *id003
  method: *id004
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
  data: *id019
- dataset: *id018
  protocol: *id010
  preprocess: *id002
  kernel: *id003
  method: *id004
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
  data: *id019
- dataset: *id018
  protocol: *id011
  preprocess: *id002
  kernel: *id003
  method: *id004
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
  data: *id019
- dataset: *id018
  protocol: *id006
  preprocess: *id002
  kernel: *id008
  method: *id004
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
  data: *id019
- dataset: *id018
  protocol: *id007
  preprocess: *id002
  kernel: *id008
  method: *id004
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
  data: *id019
- dataset: *id018
  protocol: *id009
  preprocess: *id002
  kernel: *id008
  method: *id004
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
  data: *id019
- dataset: *id018
  protocol: *id010
  preprocess: *id002
  kernel: *id008
  method: *id004
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
  data: *id019
- dataset: *id018
  protocol: *id011
  preprocess: *id002
  kernel: *id008
  method: *id004
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
  data: *id019
- dataset: *id018
  protocol: *id006
  preprocess: *id002
  kernel: *id003
  method: *id012
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
  data: *id019
- dataset: *id018
  protocol: *id007
  preprocess: *id002
  kernel: *id003
  method: *id012
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
  data: *id019
- dataset: *id018
  protocol: *id009
  preprocess: *id002
  kernel: *id003
  method: *id012
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
  data: *id019
- dataset: *id018
  protocol: *id010
  preprocess: *id002
  kernel: *id003
  method: *id012
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
  data: *id019
- dataset: *id018
  protocol: *id011
  preprocess: *id002
  kernel: *id003
  method: *id012
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
  data: *id019
- dataset: *id018
  protocol: *id006
  preprocess: *id002
  kernel: *id008
  method: *id012
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
  data: *id019
- dataset: *id018
  protocol: *id007
  preprocess: *id002
  kernel: *id008
  method: *id012
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
  data: *id019
- dataset: *id018
  protocol: *id009
  preprocess: *id002
  kernel: *id008
  method: *id012
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
  data: *id019
- dataset: *id018
  protocol: *id010
  preprocess: *id002
  kernel: *id008
  method: *id012
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
  data: *id019
- dataset: *id018
  protocol: *id011
  preprocess: *id002
  kernel: *id008
  method: *id012
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
  data: *id019
- dataset: *id018
  protocol: *id006
  preprocess: *id002
  kernel: *id003
  method: *id013
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
  data: *id019
- dataset: *id018
  protocol: *id007
  preprocess: *id002
  kernel: *id003
  method: *id013
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
  data: *id019
- dataset: *id018
  protocol: *id009
  preprocess: *id002
  kernel: *id003
  method: *id013
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
  data: *id019
- dataset: *id018
  protocol: *id010
  preprocess: *id002
  kernel: *id003
  method: *id013
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
  data: *id019
- dataset: *id018
  protocol: *id011
  preprocess: *id002
  kernel: *id003
  method: *id013
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
  data: *id019
- dataset: *id018
  protocol: *id006
  preprocess: *id002
  kernel: *id008
  method: *id013
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
  data: *id019
- dataset: *id018
  protocol: *id007
  preprocess: *id002
  kernel: *id008
  method: *id013
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
  data: *id019
- dataset: *id018
  protocol: *id009
  preprocess: *id002
  kernel: *id008
  method: *id013
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
  data: *id019
- dataset: *id018
  protocol: *id010
  preprocess: *id002
  kernel: *id008
  method: *id013
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
  data: *id019
- dataset: *id018
  protocol: *id011
  preprocess: *id002
  kernel: *id008
  method: *id013
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
  data: *id019
- dataset: *id018
  protocol: *id006
  preprocess: *id002
  kernel: *id003
  method: *id014
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
  data: *id019
- dataset: *id018
  protocol: *id007
  preprocess: *id002
  kernel: *id003
  method: *id014
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
  data: *id019
- dataset: *id018
  protocol: *id009
  preprocess: *id002
  kernel: *id003
  method: *id014
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
  data: *id019
- dataset: *id018
  protocol: *id010
  preprocess: *id002
  kernel: *id003
  method: *id014
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
  data: *id019
- dataset: *id018
  protocol: *id011
  preprocess: *id002
  kernel: *id003
  method: *id014
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
  data: *id019
- dataset: *id018
  protocol: *id006
  preprocess: *id002
  kernel: *id008
  method: *id014
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
  data: *id019
- dataset: *id018
  protocol: *id007
  preprocess: *id002
  kernel: *id008
  method: *id014
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
  data: *id019
- dataset: *id018
  protocol: *id009
  preprocess: *id002
  kernel: *id008
  method: *id014
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
  data: *id019
- dataset: *id018
  protocol: *id010
  preprocess: *id002
  kernel: *id008
  method: *id014
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
  data: *id019
- dataset: *id018
  protocol: *id011
  preprocess: *id002
  kernel: *id008
  method: *id014
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
  data: *id019
- dataset: *id018
  protocol: *id006
  preprocess: *id002
  kernel: *id003
  method: *id015
  seed: 0
  task: ordinal
  baseline: false
  thresholds: null
  data: *id019
- dataset: *id018
  protocol: *id007
  preprocess: *id002
  kernel: *id003
  method: *id015
  seed: 0
  task: ordinal
  baseline: false
  thresholds: null
  data: *id019
- dataset: *id018
  protocol: *id009
  preprocess: *id002
  kernel: *id003
  method: *id015
  seed: 0
  task: ordinal
  baseline: false
  thresholds: null
  data: *id019
- dataset: *id018
  protocol: *id010
  preprocess: *id002
  kernel: *id003
  method: *id015
  seed: 0
  task: ordinal
  baseline: false
  thresholds: null
  data: *id019
- dataset: *id018
  protocol: *id011
  preprocess: *id002
  kernel: *id003
  method: *id015
  seed: 0
  task: ordinal
  baseline: false
  thresholds: null
  data: *id019
- dataset: *id018
  protocol: *id006
  preprocess: *id002
  kernel: *id008
  method: *id015
  seed: 0
  task: ordinal
  baseline: false
  thresholds: null
  data: *id019
- dataset: *id018
  protocol: *id007
  preprocess: *id002
  kernel: *id008
  method: *id015
  seed: 0
  task: ordinal
  baseline: false
  thresholds: null
  data: *id019
- dataset: *id018
  protocol: *id009
  preprocess: *id002
  kernel: *id008
  method: *id015
  seed: 0
  task: ordinal
  baseline: false
  thresholds: null
  data: *id019
- dataset: *id018
  protocol: *id010
  preprocess: *id002
  kernel: *id008
  method: *id015
  seed: 0
  task: ordinal
  baseline: false
  thresholds: null
  data: *id019
- dataset: *id018
  protocol: *id011
  preprocess: *id002
  kernel: *id008
  method: *id015
  seed: 0
  task: ordinal
  baseline: false
  thresholds: null
  data: *id019
- dataset: *id018
  protocol: *id006
  preprocess: *id002
  kernel: *id003
  method: *id016
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
  data: *id019
- dataset: *id018
  protocol: *id007
  preprocess: *id002
  kernel: *id003
  method: *id016
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
  data: *id019
- dataset: *id018
  protocol: *id009
  preprocess: *id002
  kernel: *id003
  method: *id016
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
  data: *id019
- dataset: *id018
  protocol: *id010
  preprocess: *id002
  kernel: *id003
  method: *id016
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
  data: *id019
- dataset: *id018
  protocol: *id011
  preprocess: *id002
  kernel: *id003
  method: *id016
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
  data: *id019
- dataset: *id018
  protocol: *id006
  preprocess: *id002
  kernel: *id008
  method: *id016
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
  data: *id019
- dataset: *id018
  protocol: *id007
  preprocess: *id002
  kernel: *id008
  method: *id016
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
  data: *id019
- dataset: *id018
  protocol: *id009
  preprocess: *id002
  kernel: *id008
  method: *id016
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
  data: *id019
- dataset: *id018
  protocol: *id010
  preprocess: *id002
  kernel: *id008
  method: *id016
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
  data: *id019
- dataset: *id018
  protocol: *id011
  preprocess: *id002
  kernel: *id008
  method: *id016
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
  data: *id019
- dataset: *id018
  protocol: *id006
  method: *id017
  seed: 0
  task: ordinal
  baseline: true
  thresholds: null
  data: *id019
- dataset: *id018
  protocol: *id007
  method: *id017
  seed: 0
  task: ordinal
  baseline: true
  thresholds: null
  data: *id019
- dataset: *id018
  protocol: *id009
  method: *id017
  seed: 0
  task: ordinal
  baseline: true
  thresholds: null
  data: *id019
- dataset: *id018
  protocol: *id010
  method: *id017
  seed: 0
  task: ordinal
  baseline: true
  thresholds: null
  data: *id019
- dataset: *id018
  protocol: *id011
  method: *id017
  seed: 0
  task: ordinal
  baseline: true
  thresholds: null
  data: *id019
- dataset: *id018
  protocol: *id006
  method: *id017
  seed: 0
  task: ordinal
  baseline: true
  thresholds: null
  data: *id019
- dataset: *id018
  protocol: *id007
  method: *id017
  seed: 0
  task: ordinal
  baseline: true
  thresholds: null
  data: *id019
- dataset: *id018
  protocol: *id009
  method: *id017
  seed: 0
  task: ordinal
  baseline: true
  thresholds: null
  data: *id019
- dataset: *id018
  protocol: *id010
  method: *id017
  seed: 0
  task: ordinal
  baseline: true
  thresholds: null
  data: *id019
- dataset: *id018
  protocol: *id011
  method: *id017
  seed: 0
  task: ordinal
  baseline: true
  thresholds: null
  data: *id019
