format: 1
ornc_bench: 0.1.0
command: ornc-bench --config-dir scripts/conf experiment=rank_cost
versions: {python: 3.11.7, numpy: 2.4.6, scipy: 1.17.1, scikit-learn: 1.9.1, cvxopt: 1.3.3}
code: 782ff46530795d4406763838170684645fe58b3ad7de431b12300c73a0862773
presentation:
  title: What the kernel's rank cap costs QP-OrNCP
  note: ''
  metric: null
  layout: columns
  published: null
  pairs:
  - [exact, rank 300]
  - [exact, default]
  figures: []
  figure_names: {}
cells:
- dataset: &id004 {name: abalone, loader: benchmark, bins: 10, binning: frequency,
    ties: split, source: abalone}
  protocol: &id005 {kind: holdout, trials: 3, train_size: 1000, path: null, by_person: false,
    cv: null, search: staged}
  preprocess: &id001 {name: standardize, label: standardised features, _target_: sklearn.preprocessing.StandardScaler}
  kernel: &id002
    name: rbf
    label: RBF
    _target_: ornc_bench.RBFFeatures
    rank: 300
    literal: false
    random_state: null
    search:
      width: [0.01, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 1, 10]
    search_with: {}
  method: &id003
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
  data: &id006
    sha256: 61d4d5ba0fcbfb3452d159cdf5c4f322b55b852e9b7dfb418156f6b0d0921f4d
    independent_trials: false
    understood: ['4177 rows, 8 features, 10 classes', 'target: rings', 'numeric: length,
        diameter, height, whole_weight, shucked_weight, viscera_weight, shell_weight',
      'text, one-hot encoded: sex (3 values)', 'classes (rows): 1 (418) < 2 (418)
        < 3 (418) < 4 (418) < 5 (418) < 6 (418) < 7 (418) < 8 (417) < 9 (417) < 10
        (417)']
- dataset: &id007 {name: computer, loader: benchmark, bins: 10, binning: frequency,
    ties: split, source: computer}
  protocol: &id008 {kind: holdout, trials: 3, train_size: 4000, path: null, by_person: false,
    cv: null, search: staged}
  preprocess: *id001
  kernel: *id002
  method: *id003
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
  data: &id010
    sha256: e03ab287a9152dc384bd4bbe04a40fabc40e8b06762e3ba7be74568aaa1157f5
    independent_trials: false
    understood: ['8192 rows, 21 features, 10 classes', 'target: usr', 'numeric: lread,
        lwrite, scall, sread, swrite, fork, exec, rchar, wchar, pgout, ppgout, pgfree,
        pgscan, atch, pgin, ppgin, pflt, vflt, runqsz, freemem, freeswap', 'classes
        (rows): 1 (820) < 2 (820) < 3 (819) < 4 (819) < 5 (819) < 6 (819) < 7 (819)
        < 8 (819) < 9 (819) < 10 (819)']
- dataset: *id004
  protocol: *id005
  preprocess: *id001
  kernel: &id009
    name: rbf
    label: RBF
    _target_: ornc_bench.RBFFeatures
    rank: 1000
    literal: false
    random_state: null
    search:
      width: [0.01, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 1, 10]
    search_with: {rank: 300}
  method: *id003
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
  data: *id006
- dataset: *id007
  protocol: *id008
  preprocess: *id001
  kernel: *id009
  method: *id003
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
  data: *id010
- dataset: *id004
  protocol: *id005
  preprocess: *id001
  kernel: &id011
    name: rbf
    label: RBF
    _target_: ornc_bench.RBFFeatures
    rank: null
    literal: false
    random_state: null
    search:
      width: [0.01, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 1, 10]
    search_with: {}
  method: *id003
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
  data: *id006
- dataset: *id007
  protocol: *id008
  preprocess: *id001
  kernel: *id011
  method: *id003
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
  data: *id010
- dataset: &id012 {name: usps, loader: usps, source: usps}
  protocol: &id013 {kind: per_class, trials: 3, train_size: 200, path: null, by_person: false,
    cv: 5, search: staged}
  preprocess: &id014 {name: none, label: none}
  kernel: *id002
  method: *id003
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
  data: &id015
    sha256: cc61f38d912c949d0dbfe810cfd60ee80dda62568e79af10d85b6c0a6eae5ee1
    independent_trials: false
    understood: ['11000 rows, 64 features, 10 classes', 'classes (rows): 0 (1100)
        < 1 (1100) < 2 (1100) < 3 (1100) < 4 (1100) < 5 (1100) < 6 (1100) < 7 (1100)
        < 8 (1100) < 9 (1100)']
- dataset: *id012
  protocol: *id013
  preprocess: *id014
  kernel: *id009
  method: *id003
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
  data: *id015
- dataset: *id012
  protocol: *id013
  preprocess: *id014
  kernel: *id011
  method: *id003
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
  data: *id015
