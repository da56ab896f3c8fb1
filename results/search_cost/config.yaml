format: 2
ornc_bench: 0.2.0
command: ornc-bench --config-dir scripts/conf experiment=search_cost
versions: {python: 3.11.7, cvxopt: 1.3.3, numpy: 2.4.6, pandas: 3.1.2, scikit-learn: 1.9.1,
  scipy: 1.17.1}
code: 1596e2ba3a5c2c94a4a53915bb9d4ea252be52dd970610539b450b7030bb7932
presentation:
  title: What the default search and its quick inner fits cost
  note: ''
  metric: null
  further_metrics: []
  layout: rows
  control: null
  test: corrected
  figure_size: 3.2
  latex_prefix: search_cost
  published: null
  pairs:
  - [MOR (grid), MOR]
  - [SVOR-IMC (grid), SVOR-IMC]
  - [QP-OrNCP (grid), QP-OrNCP]
  - [QP-OrNCP (certified), QP-OrNCP]
  figures: []
  figure_names: {}
cells:
- id: 0cf05b0f98cd
  dataset: &id004 {name: boston, _target_: ornc_bench.data.tabular.load_benchmark,
    bins: 10, binning: frequency, ties: split, label: Boston, source: boston, loader: benchmark}
  protocol: &id010 {name: holdout, label: a stratified random split, _target_: ornc_bench.selection.splitters.Holdout,
    train_size: 300, trials: 3, cv: null, search: halving, kind: holdout}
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
    n_neighbors: 10
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: ffde19c6ba3975a9
  data: &id005
    sha256: ca176be2faa149b29d5fb1d070bab84569ffa38f877cab247f752eacc56b92c2
    independent_trials: false
    understood: ['506 rows, 13 features, 10 classes', 'target: MEDV', 'numeric: CRIM,
        ZN, INDUS, CHAS, NOX, RM, AGE, DIS, RAD, TAX, PTRATIO, B, LSTAT', 'classes
        (rows): 1 (51) < 2 (51) < 3 (51) < 4 (51) < 5 (51) < 6 (51) < 7 (50) < 8 (50)
        < 9 (50) < 10 (50)']
- id: a7cf73ea740a
  dataset: &id006 {name: abalone, _target_: ornc_bench.data.tabular.load_benchmark,
    bins: 10, binning: frequency, ties: split, label: Abalone, source: abalone, loader: benchmark}
  protocol: &id011 {name: holdout, label: a stratified random split, _target_: ornc_bench.selection.splitters.Holdout,
    train_size: 1000, trials: 3, cv: null, search: halving, kind: holdout}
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
  learner_key: ffde19c6ba3975a9
  data: &id007
    sha256: 61d4d5ba0fcbfb3452d159cdf5c4f322b55b852e9b7dfb418156f6b0d0921f4d
    independent_trials: false
    understood: ['4177 rows, 8 features, 10 classes', 'target: rings', 'numeric: length,
        diameter, height, whole_weight, shucked_weight, viscera_weight, shell_weight',
      'text, one-hot encoded: sex (3 values)', 'classes (rows): 1 (418) < 2 (418)
        < 3 (418) < 4 (418) < 5 (418) < 6 (418) < 7 (418) < 8 (417) < 9 (417) < 10
        (417)']
- id: d0eca58e72e5
  dataset: &id008 {name: computer, _target_: ornc_bench.data.tabular.load_benchmark,
    bins: 10, binning: frequency, ties: split, label: Computer, source: computer,
    loader: benchmark}
  protocol: &id013 {name: holdout, label: a stratified random split, _target_: ornc_bench.selection.splitters.Holdout,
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
  learner_key: ffde19c6ba3975a9
  data: &id009
    sha256: e03ab287a9152dc384bd4bbe04a40fabc40e8b06762e3ba7be74568aaa1157f5
    independent_trials: false
    understood: ['8192 rows, 21 features, 10 classes', 'target: usr', 'numeric: lread,
        lwrite, scall, sread, swrite, fork, exec, rchar, wchar, pgout, ppgout, pgfree,
        pgscan, atch, pgin, ppgin, pflt, vflt, runqsz, freemem, freeswap', 'classes
        (rows): 1 (820) < 2 (820) < 3 (819) < 4 (819) < 5 (819) < 6 (819) < 7 (819)
        < 8 (819) < 9 (819) < 10 (819)']
- id: 1074a4665976
  dataset: *id004
  protocol: &id014 {name: holdout, label: a stratified random split, _target_: ornc_bench.selection.splitters.Holdout,
    train_size: 300, trials: 3, cv: null, search: grid, kind: holdout}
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
  learner_key: db1917af209e17da
  data: *id005
- id: 9a6f21162594
  dataset: *id006
  protocol: &id015 {name: holdout, label: a stratified random split, _target_: ornc_bench.selection.splitters.Holdout,
    train_size: 1000, trials: 3, cv: null, search: grid, kind: holdout}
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
  learner_key: db1917af209e17da
  data: *id007
- id: 9386e03b5898
  dataset: *id008
  protocol: &id016 {name: holdout, label: a stratified random split, _target_: ornc_bench.selection.splitters.Holdout,
    train_size: 4000, trials: 3, cv: null, search: grid, kind: holdout}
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
  learner_key: db1917af209e17da
  data: *id009
- id: d382f01a0c2c
  dataset: *id004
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
  takes_kernel: true
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 43da830247fbf44b
  data: *id005
- id: f6523da5c066
  dataset: *id006
  protocol: *id011
  preprocess: *id001
  kernel: *id002
  method: *id012
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 43da830247fbf44b
  data: *id007
- id: 11002e1fa8de
  dataset: *id008
  protocol: *id013
  preprocess: *id001
  kernel: *id002
  method: *id012
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 43da830247fbf44b
  data: *id009
- id: 20275b8b524b
  dataset: *id004
  protocol: *id014
  preprocess: *id001
  kernel: *id002
  method: *id012
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: e84f83c0955bbe1b
  data: *id005
- id: c9113075b3b2
  dataset: *id006
  protocol: *id015
  preprocess: *id001
  kernel: *id002
  method: *id012
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: e84f83c0955bbe1b
  data: *id007
- id: f3cff7a667e1
  dataset: *id008
  protocol: *id016
  preprocess: *id001
  kernel: *id002
  method: *id012
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: e84f83c0955bbe1b
  data: *id009
- id: a6fa8031dc05
  dataset: *id004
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
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 08535d3f507a24bf
  data: *id005
- id: 089c194f9e92
  dataset: *id006
  protocol: *id011
  preprocess: *id001
  kernel: *id002
  method: *id017
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 08535d3f507a24bf
  data: *id007
- id: 01e63cc4cbf5
  dataset: *id008
  protocol: *id013
  preprocess: *id001
  kernel: *id002
  method: *id017
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 08535d3f507a24bf
  data: *id009
- id: b944a4265700
  dataset: *id004
  protocol: *id014
  preprocess: *id001
  kernel: *id002
  method: *id017
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: c96cbbb12711adf7
  data: *id005
- id: 99392996a75e
  dataset: *id006
  protocol: *id015
  preprocess: *id001
  kernel: *id002
  method: *id017
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: c96cbbb12711adf7
  data: *id007
- id: 01a642d07374
  dataset: *id008
  protocol: *id016
  preprocess: *id001
  kernel: *id002
  method: *id017
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: c96cbbb12711adf7
  data: *id009
- id: c0c7af68f9b0
  dataset: *id004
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
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 0002ba83a2db8daa
  data: *id005
- id: 70c741bd54d3
  dataset: *id006
  protocol: *id011
  preprocess: *id001
  kernel: *id002
  method: *id018
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 0002ba83a2db8daa
  data: *id007
- id: 9bd6df897a1b
  dataset: *id008
  protocol: *id013
  preprocess: *id001
  kernel: *id002
  method: *id018
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 0002ba83a2db8daa
  data: *id009
