format: 3
ornc_bench: 0.4.0
command: ornc-bench --config-dir scripts/conf experiment=search_cost
versions: {python: 3.11.7, cvxopt: 1.3.3, numpy: 2.4.6, pandas: 3.1.2, pyarrow: 27.0.0,
  scikit-learn: 1.9.1, scipy: 1.17.1}
code: 996426bf72d45a97ed5a0d4f6b48d317ffeff65e76a92b0968503dd13b5e23cc
presentation:
  title: What the default search and its quick inner fits cost
  note: ''
  metric: null
  further_metrics: []
  layout: rows
  control: null
  test: corrected
  figure_size: 3.2
  latex_prefix: ''
  published: null
  pairs:
  - [MOR (grid), MOR]
  - [SVOR-IMC (grid), SVOR-IMC]
  - [QP-OrNCP (grid), QP-OrNCP]
  - [QP-OrNCP (certified), QP-OrNCP]
  figures: []
  figure_names: {}
  own_metrics: {}
cells:
- id: 584dde1b4c52
  dataset: &id006 {name: boston, _target_: ornc_bench.data.tabular.load_benchmark,
    bins: 10, binning: frequency, ties: split, label: Boston, source: boston}
  protocol: &id012 {name: holdout, label: a stratified random split, _target_: ornc_bench.runs.splitters.Holdout,
    train_size: 300, trials: 3, cv: null, search: halving}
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
    search_with: {block_size: 500}
    thresholds: paper
    n_neighbors: 10
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 215b2e2a0f3da5db
  own_code: &id004 {}
  brought: &id005 [method.thresholds]
  data: &id007
    sha256: ca176be2faa149b29d5fb1d070bab84569ffa38f877cab247f752eacc56b92c2
    independent_trials: false
    understood: ['506 rows, 13 features, 10 classes', 'target: MEDV', 'numeric: CRIM,
        ZN, INDUS, CHAS, NOX, RM, AGE, DIS, RAD, TAX, PTRATIO, B, LSTAT', 'classes
        (rows): 1 (51) < 2 (51) < 3 (51) < 4 (51) < 5 (51) < 6 (51) < 7 (50) < 8 (50)
        < 9 (50) < 10 (50)']
    photos_sha256: ''
    has_pixels: false
- id: 3f7a0e3da42a
  dataset: &id008 {name: abalone, _target_: ornc_bench.data.tabular.load_benchmark,
    bins: 10, binning: frequency, ties: split, label: Abalone, source: abalone}
  protocol: &id013 {name: holdout, label: a stratified random split, _target_: ornc_bench.runs.splitters.Holdout,
    train_size: 1000, trials: 3, cv: null, search: halving}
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
  learner_key: 215b2e2a0f3da5db
  own_code: *id004
  brought: *id005
  data: &id009
    sha256: 61d4d5ba0fcbfb3452d159cdf5c4f322b55b852e9b7dfb418156f6b0d0921f4d
    independent_trials: false
    understood: ['4177 rows, 8 features, 10 classes', 'target: rings', 'categories:
        sex (3 levels)', 'numeric: length, diameter, height, whole_weight, shucked_weight,
        viscera_weight, shell_weight', 'classes (rows): 1 (418) < 2 (418) < 3 (418)
        < 4 (418) < 5 (418) < 6 (418) < 7 (418) < 8 (417) < 9 (417) < 10 (417)']
    photos_sha256: ''
    has_pixels: false
- id: f147824a3bb6
  dataset: &id010 {name: computer, _target_: ornc_bench.data.tabular.load_benchmark,
    bins: 10, binning: frequency, ties: split, label: Computer, source: computer}
  protocol: &id016 {name: holdout, label: a stratified random split, _target_: ornc_bench.runs.splitters.Holdout,
    train_size: 4000, trials: 3, cv: null, search: halving}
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
  learner_key: 215b2e2a0f3da5db
  own_code: *id004
  brought: *id005
  data: &id011
    sha256: e03ab287a9152dc384bd4bbe04a40fabc40e8b06762e3ba7be74568aaa1157f5
    independent_trials: false
    understood: ['8192 rows, 21 features, 10 classes', 'target: usr', 'numeric: lread,
        lwrite, scall, sread, swrite, fork, exec, rchar, wchar, pgout, ppgout, pgfree,
        pgscan, atch, pgin, ppgin, pflt, vflt, runqsz, freemem, freeswap', 'classes
        (rows): 1 (820) < 2 (820) < 3 (819) < 4 (819) < 5 (819) < 6 (819) < 7 (819)
        < 8 (819) < 9 (819) < 10 (819)']
    photos_sha256: ''
    has_pixels: false
- id: 11dfcf95fa85
  dataset: *id006
  protocol: &id017 {name: holdout, label: a stratified random split, _target_: ornc_bench.runs.splitters.Holdout,
    train_size: 300, trials: 3, cv: null, search: grid}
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
  learner_key: 0fb72a55600daa8a
  own_code: *id004
  brought: *id005
  data: *id007
- id: d43770684790
  dataset: *id008
  protocol: &id018 {name: holdout, label: a stratified random split, _target_: ornc_bench.runs.splitters.Holdout,
    train_size: 1000, trials: 3, cv: null, search: grid}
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
  learner_key: 0fb72a55600daa8a
  own_code: *id004
  brought: *id005
  data: *id009
- id: e3ebe20c49c5
  dataset: *id010
  protocol: &id019 {name: holdout, label: a stratified random split, _target_: ornc_bench.runs.splitters.Holdout,
    train_size: 4000, trials: 3, cv: null, search: grid}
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
  learner_key: 0fb72a55600daa8a
  own_code: *id004
  brought: *id005
  data: *id011
- id: d436880b1f25
  dataset: *id006
  protocol: *id012
  preprocess: *id001
  kernel: *id002
  method: &id014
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
  takes_kernel: true
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 4f03c387d81c22cc
  own_code: *id004
  brought: &id015 []
  data: *id007
- id: 974c796e3670
  dataset: *id008
  protocol: *id013
  preprocess: *id001
  kernel: *id002
  method: *id014
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 4f03c387d81c22cc
  own_code: *id004
  brought: *id015
  data: *id009
- id: ee7ab43a914b
  dataset: *id010
  protocol: *id016
  preprocess: *id001
  kernel: *id002
  method: *id014
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 4f03c387d81c22cc
  own_code: *id004
  brought: *id015
  data: *id011
- id: 990a7864dad5
  dataset: *id006
  protocol: *id017
  preprocess: *id001
  kernel: *id002
  method: *id014
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 3336ef5e5312f653
  own_code: *id004
  brought: *id015
  data: *id007
- id: e45c68d70e0f
  dataset: *id008
  protocol: *id018
  preprocess: *id001
  kernel: *id002
  method: *id014
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 3336ef5e5312f653
  own_code: *id004
  brought: *id015
  data: *id009
- id: bc0568b73263
  dataset: *id010
  protocol: *id019
  preprocess: *id001
  kernel: *id002
  method: *id014
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 3336ef5e5312f653
  own_code: *id004
  brought: *id015
  data: *id011
- id: a0115ee38232
  dataset: *id006
  protocol: *id012
  preprocess: *id001
  kernel: *id002
  method: &id020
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
  learner_key: 9976a9a0bebe62bf
  own_code: *id004
  brought: *id005
  data: *id007
- id: 9b54edb748cc
  dataset: *id008
  protocol: *id013
  preprocess: *id001
  kernel: *id002
  method: *id020
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 9976a9a0bebe62bf
  own_code: *id004
  brought: *id005
  data: *id009
- id: 123bfcadb501
  dataset: *id010
  protocol: *id016
  preprocess: *id001
  kernel: *id002
  method: *id020
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 9976a9a0bebe62bf
  own_code: *id004
  brought: *id005
  data: *id011
- id: 5fe7060dc340
  dataset: *id006
  protocol: *id017
  preprocess: *id001
  kernel: *id002
  method: *id020
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: d46d2361d5609f18
  own_code: *id004
  brought: *id005
  data: *id007
- id: 4e6e44ec4261
  dataset: *id008
  protocol: *id018
  preprocess: *id001
  kernel: *id002
  method: *id020
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: d46d2361d5609f18
  own_code: *id004
  brought: *id005
  data: *id009
- id: ba923cfe2c00
  dataset: *id010
  protocol: *id019
  preprocess: *id001
  kernel: *id002
  method: *id020
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: d46d2361d5609f18
  own_code: *id004
  brought: *id005
  data: *id011
- id: 501358c8a43e
  dataset: *id006
  protocol: *id012
  preprocess: *id001
  kernel: *id002
  method: &id021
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
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: ee09017b8d2fed33
  own_code: *id004
  brought: *id005
  data: *id007
- id: c0788961bb80
  dataset: *id008
  protocol: *id013
  preprocess: *id001
  kernel: *id002
  method: *id021
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: ee09017b8d2fed33
  own_code: *id004
  brought: *id005
  data: *id009
- id: 2c235a54b5b8
  dataset: *id010
  protocol: *id016
  preprocess: *id001
  kernel: *id002
  method: *id021
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: ee09017b8d2fed33
  own_code: *id004
  brought: *id005
  data: *id011
