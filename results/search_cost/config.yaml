format: 1
ornc_bench: 0.1.0
command: ornc-bench --config-dir scripts/conf experiment=search_cost
versions: {python: 3.11.7, numpy: 2.4.6, scipy: 1.17.1, scikit-learn: 1.9.1, cvxopt: 1.3.3}
code: 782ff46530795d4406763838170684645fe58b3ad7de431b12300c73a0862773
presentation:
  title: What the staged search and its quick inner fits cost
  note: ''
  metric: null
  layout: rows
  published: null
  pairs:
  - [MOR (grid), MOR]
  - [SVOR-IMC (grid), SVOR-IMC]
  - [QP-OrNCP (grid), QP-OrNCP]
  - [QP-OrNCP (certified), QP-OrNCP]
  figures: []
  figure_names: {}
cells:
- dataset: &id004 {name: boston, loader: benchmark, bins: 10, binning: frequency,
    ties: split, source: boston}
  protocol: &id010 {kind: holdout, trials: 3, train_size: 300, path: null, by_person: false,
    cv: null, search: staged}
  preprocess: &id001 {name: standardize, label: standardised features, _target_: sklearn.preprocessing.StandardScaler}
  kernel: &id002
    name: rbf
    label: RBF
    _target_: ornc_bench.RBFFeatures
    rank: 1000
    literal: false
    random_state: null
    search:
      width: [0.01, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 1, 10]
    search_with: {rank: 300}
  method: &id003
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
  data: &id005
    sha256: ca176be2faa149b29d5fb1d070bab84569ffa38f877cab247f752eacc56b92c2
    independent_trials: false
    understood: ['506 rows, 13 features, 10 classes', 'target: MEDV', 'numeric: CRIM,
        ZN, INDUS, CHAS, NOX, RM, AGE, DIS, RAD, TAX, PTRATIO, B, LSTAT', 'classes
        (rows): 1 (51) < 2 (51) < 3 (51) < 4 (51) < 5 (51) < 6 (51) < 7 (50) < 8 (50)
        < 9 (50) < 10 (50)']
- dataset: &id006 {name: abalone, loader: benchmark, bins: 10, binning: frequency,
    ties: split, source: abalone}
  protocol: &id011 {kind: holdout, trials: 3, train_size: 1000, path: null, by_person: false,
    cv: null, search: staged}
  preprocess: *id001
  kernel: *id002
  method: *id003
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
  data: &id007
    sha256: 61d4d5ba0fcbfb3452d159cdf5c4f322b55b852e9b7dfb418156f6b0d0921f4d
    independent_trials: false
    understood: ['4177 rows, 8 features, 10 classes', 'target: rings', 'numeric: length,
        diameter, height, whole_weight, shucked_weight, viscera_weight, shell_weight',
      'text, one-hot encoded: sex (3 values)', 'classes (rows): 1 (418) < 2 (418)
        < 3 (418) < 4 (418) < 5 (418) < 6 (418) < 7 (418) < 8 (417) < 9 (417) < 10
        (417)']
- dataset: &id008 {name: computer, loader: benchmark, bins: 10, binning: frequency,
    ties: split, source: computer}
  protocol: &id013 {kind: holdout, trials: 3, train_size: 4000, path: null, by_person: false,
    cv: null, search: staged}
  preprocess: *id001
  kernel: *id002
  method: *id003
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
  data: &id009
    sha256: e03ab287a9152dc384bd4bbe04a40fabc40e8b06762e3ba7be74568aaa1157f5
    independent_trials: false
    understood: ['8192 rows, 21 features, 10 classes', 'target: usr', 'numeric: lread,
        lwrite, scall, sread, swrite, fork, exec, rchar, wchar, pgout, ppgout, pgfree,
        pgscan, atch, pgin, ppgin, pflt, vflt, runqsz, freemem, freeswap', 'classes
        (rows): 1 (820) < 2 (820) < 3 (819) < 4 (819) < 5 (819) < 6 (819) < 7 (819)
        < 8 (819) < 9 (819) < 10 (819)']
- dataset: *id004
  protocol: &id014 {kind: holdout, trials: 3, train_size: 300, path: null, by_person: false,
    cv: null, search: grid}
  preprocess: *id001
  kernel: *id002
  method: *id003
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
  data: *id005
- dataset: *id006
  protocol: &id015 {kind: holdout, trials: 3, train_size: 1000, path: null, by_person: false,
    cv: null, search: grid}
  preprocess: *id001
  kernel: *id002
  method: *id003
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
  data: *id007
- dataset: *id008
  protocol: &id016 {kind: holdout, trials: 3, train_size: 4000, path: null, by_person: false,
    cv: null, search: grid}
  preprocess: *id001
  kernel: *id002
  method: *id003
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
  data: *id009
- dataset: *id004
  protocol: *id010
  preprocess: *id001
  kernel: *id002
  method: &id012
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
- dataset: *id006
  protocol: *id011
  preprocess: *id001
  kernel: *id002
  method: *id012
  seed: 0
  task: ordinal
  baseline: false
  thresholds: null
  data: *id007
- dataset: *id008
  protocol: *id013
  preprocess: *id001
  kernel: *id002
  method: *id012
  seed: 0
  task: ordinal
  baseline: false
  thresholds: null
  data: *id009
- dataset: *id004
  protocol: *id014
  preprocess: *id001
  kernel: *id002
  method: *id012
  seed: 0
  task: ordinal
  baseline: false
  thresholds: null
  data: *id005
- dataset: *id006
  protocol: *id015
  preprocess: *id001
  kernel: *id002
  method: *id012
  seed: 0
  task: ordinal
  baseline: false
  thresholds: null
  data: *id007
- dataset: *id008
  protocol: *id016
  preprocess: *id001
  kernel: *id002
  method: *id012
  seed: 0
  task: ordinal
  baseline: false
  thresholds: null
  data: *id009
- dataset: *id004
  protocol: *id010
  preprocess: *id001
  kernel: *id002
  method: &id017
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
- dataset: *id006
  protocol: *id011
  preprocess: *id001
  kernel: *id002
  method: *id017
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
  data: *id007
- dataset: *id008
  protocol: *id013
  preprocess: *id001
  kernel: *id002
  method: *id017
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
  data: *id009
- dataset: *id004
  protocol: *id014
  preprocess: *id001
  kernel: *id002
  method: *id017
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
  data: *id005
- dataset: *id006
  protocol: *id015
  preprocess: *id001
  kernel: *id002
  method: *id017
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
  data: *id007
- dataset: *id008
  protocol: *id016
  preprocess: *id001
  kernel: *id002
  method: *id017
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
  data: *id009
- dataset: *id004
  protocol: *id010
  preprocess: *id001
  kernel: *id002
  method: &id018
    name: certified
    label: QP-OrNCP
    task: ordinal
    default_kernel: rbf
    _target_: ornc_bench.QPOrNCP
    search:
      ridge: [1.0e-05, 0.0001, 0.001, 0.01, 0.1, 1]
      lam: [1, 10, 100]
    search_with: {solver: auto, tol: 1.0e-06}
    thresholds: paper
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
  data: *id005
- dataset: *id006
  protocol: *id011
  preprocess: *id001
  kernel: *id002
  method: *id018
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
  data: *id007
- dataset: *id008
  protocol: *id013
  preprocess: *id001
  kernel: *id002
  method: *id018
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
  data: *id009
