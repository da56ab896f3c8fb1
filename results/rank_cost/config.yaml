format: 2
ornc_bench: 0.2.0
command: ornc-bench --config-dir scripts/conf experiment=rank_cost
versions: {python: 3.11.7, cvxopt: 1.3.3, numpy: 2.4.6, pandas: 3.1.2, scikit-learn: 1.9.1,
  scipy: 1.17.1}
code: a959bbfc596b8f161be76f42a2efc5459a6828ec774b7d98e2dc92dab1f58c76
presentation:
  title: What the kernel's rank cap costs QP-OrNCP
  note: ''
  metric: null
  further_metrics: []
  layout: null
  control: null
  test: corrected
  figure_size: 3.2
  latex_prefix: rank_cost
  published: null
  pairs:
  - [exact, rank 300]
  - [exact, default]
  figures: []
  figure_names: {}
cells:
- id: 4e89b3c83820
  dataset: &id004 {name: abalone, _target_: ornc_bench.data.tabular.load_benchmark,
    bins: 10, binning: frequency, ties: split, label: Abalone, source: abalone, loader: benchmark}
  protocol: &id005 {name: holdout, label: a stratified random split, _target_: ornc_bench.selection.splitters.Holdout,
    train_size: 1000, trials: 3, cv: null, search: halving, kind: holdout}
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
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 8c52e35de1decae9
  data: &id006
    sha256: 61d4d5ba0fcbfb3452d159cdf5c4f322b55b852e9b7dfb418156f6b0d0921f4d
    independent_trials: false
    understood: ['4177 rows, 8 features, 10 classes', 'target: rings', 'numeric: length,
        diameter, height, whole_weight, shucked_weight, viscera_weight, shell_weight',
      'text, one-hot encoded: sex (3 values)', 'classes (rows): 1 (418) < 2 (418)
        < 3 (418) < 4 (418) < 5 (418) < 6 (418) < 7 (418) < 8 (417) < 9 (417) < 10
        (417)']
- id: 8ee665587585
  dataset: &id007 {name: computer, _target_: ornc_bench.data.tabular.load_benchmark,
    bins: 10, binning: frequency, ties: split, label: Computer, source: computer,
    loader: benchmark}
  protocol: &id008 {name: holdout, label: a stratified random split, _target_: ornc_bench.selection.splitters.Holdout,
    train_size: 4000, trials: 3, cv: null, search: halving, kind: holdout}
  preprocess: *id001
  kernel: *id002
  method: *id003
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 8c52e35de1decae9
  data: &id010
    sha256: e03ab287a9152dc384bd4bbe04a40fabc40e8b06762e3ba7be74568aaa1157f5
    independent_trials: false
    understood: ['8192 rows, 21 features, 10 classes', 'target: usr', 'numeric: lread,
        lwrite, scall, sread, swrite, fork, exec, rchar, wchar, pgout, ppgout, pgfree,
        pgscan, atch, pgin, ppgin, pflt, vflt, runqsz, freemem, freeswap', 'classes
        (rows): 1 (820) < 2 (820) < 3 (819) < 4 (819) < 5 (819) < 6 (819) < 7 (819)
        < 8 (819) < 9 (819) < 10 (819)']
- id: b944d2e42c38
  dataset: *id004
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
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 08535d3f507a24bf
  data: *id006
- id: e1c6ed054877
  dataset: *id007
  protocol: *id008
  preprocess: *id001
  kernel: *id009
  method: *id003
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 08535d3f507a24bf
  data: *id010
- id: 64119878be3e
  dataset: *id004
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
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 377d325273929313
  data: *id006
- id: 968e982d1c41
  dataset: *id007
  protocol: *id008
  preprocess: *id001
  kernel: *id011
  method: *id003
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 377d325273929313
  data: *id010
- id: f27dc4bf3a49
  dataset: &id012 {name: usps, label: USPS, _target_: ornc_bench.data.digits.load_usps,
    source: usps, loader: usps}
  protocol: &id013 {name: per_class, label: a number of training rows from each class,
    _target_: ornc_bench.selection.splitters.PerClass, train_size: 200, by_person: false,
    trials: 3, cv: 5, search: halving, kind: per_class}
  preprocess: &id014 {name: none, label: none}
  kernel: *id002
  method: *id003
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: ba26fc6dcb2b75fb
  data: &id015
    sha256: cc61f38d912c949d0dbfe810cfd60ee80dda62568e79af10d85b6c0a6eae5ee1
    independent_trials: false
    understood: ['11000 rows, 64 features, 10 classes', 'classes (rows): 0 (1100)
        < 1 (1100) < 2 (1100) < 3 (1100) < 4 (1100) < 5 (1100) < 6 (1100) < 7 (1100)
        < 8 (1100) < 9 (1100)']
- id: c1143c5762f4
  dataset: *id012
  protocol: *id013
  preprocess: *id014
  kernel: *id009
  method: *id003
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: fcf5d2d1795234bd
  data: *id015
- id: 93a95c46c379
  dataset: *id012
  protocol: *id013
  preprocess: *id014
  kernel: *id011
  method: *id003
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 2954c8e29b595afc
  data: *id015
