format: 3
ornc_bench: 0.3.0
command: ornc-bench experiment=benchmarks && ornc-bench experiment=benchmarks method=auto
versions: {python: 3.11.7, cvxopt: 1.3.3, numpy: 2.4.6, pandas: 3.1.2, pyarrow: 27.0.0,
  scikit-learn: 1.9.1, scipy: 1.17.1, psutil: 7.2.2}
code: 8f463fb6280a3036673e746b03c1eb7310e47858262fee8bfd001ec581f426a3
presentation:
  title: Regression tables, each cut into ten classes
  note: Auto's scores are from ornc-bench 0.4.0, and the others from 0.3.0.
  metric: mae
  further_metrics: [rps]
  layout: null
  control: null
  test: corrected
  figure_size: 3.2
  latex_prefix: ''
  published: null
  pairs: []
  figures: []
  figure_names: {}
  own_metrics: {}
cells:
- id: b16e2ea33125
  dataset: &id001 {name: pyrimidines, _target_: ornc_bench.data.tabular.load_benchmark,
    bins: 10, binning: frequency, ties: split, label: Pyrimidines, source: pyrimidines}
  protocol: &id002 {name: holdout, label: a stratified random split, _target_: ornc_bench.runs.splitters.Holdout,
    train_size: 50, trials: 10, cv: null, search: halving}
  preprocess: &id003 {name: standardize, label: standardised features, _target_: sklearn.preprocessing.StandardScaler}
  method: &id009 {name: auto, label: Auto, task: ordinal, takes_kernel: false, _target_: ornc_bench.AutoOrdinal,
    random_state: null}
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 5afe35aae67e74e5
  own_code: &id004 {}
  brought: &id005 []
  data: &id006
    sha256: 8b21777c3b778a879d5fa58c7f438ff2712dad257c5c76fe0d7d60107481a625
    independent_trials: false
    understood: ['74 rows, 27 features, 10 classes', 'target: activity', 'numeric:
        p1_polar, p1_size, p1_flex, p1_h_doner, p1_h_acceptor, p1_pi_doner, p1_pi_acceptor,
        p1_polarisable, p1_sigma, p2_polar, p2_size, p2_flex, p2_h_doner, p2_h_acceptor,
        p2_pi_doner, p2_pi_acceptor, p2_polarisable, p2_sigma, p3_polar, p3_size,
        p3_flex, p3_h_doner, p3_h_acceptor, p3_pi_doner, p3_pi_acceptor, p3_polarisable,
        p3_sigma', 'classes (rows): 1 (8) < 2 (8) < 3 (8) < 4 (8) < 5 (7) < 6 (7)
        < 7 (7) < 8 (7) < 9 (7) < 10 (7)']
    photos_sha256: ''
    has_pixels: false
- id: a56ca2a023f7
  dataset: *id001
  protocol: *id002
  preprocess: *id003
  method: &id012 {name: ordinal_gp, label: GP, task: ordinal, takes_kernel: false,
    _target_: ornc_bench.OrdinalGP, random_state: null}
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: adcd52cbd9f048e1
  own_code: *id004
  brought: *id005
  data: *id006
- id: 528ee4a09144
  dataset: *id001
  protocol: *id002
  method: &id014
    name: ordinal_boosting
    label: Boosting
    task: ordinal
    takes_kernel: false
    _target_: ornc_bench.OrdinalBoosting
    random_state: null
    search:
      max_leaf_nodes: [4, 12]
      class_weight: [null, balanced]
    search_bounds:
      max_leaf_nodes: [4, 108]
    search_with: {learning_rate: 0.3, refit: false}
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 2a3d83f9be8482a5
  own_code: *id004
  brought: *id005
  data: *id006
- id: 64814ed6e035
  dataset: *id001
  protocol: *id002
  method: &id015
    name: ordinal_forest
    label: Forest
    task: ordinal
    takes_kernel: false
    _target_: ornc_bench.OrdinalForest
    random_state: null
    search:
      min_samples_leaf: [1, 3, 9]
      max_features: [0.33, 1]
      class_weight: [null, balanced]
    search_bounds:
      min_samples_leaf: [1, 243]
    search_with: {n_estimators: 30}
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: f27a3ba749dc368d
  own_code: *id004
  brought: *id005
  data: *id006
- id: 036a8a241634
  dataset: *id001
  protocol: *id002
  preprocess: *id003
  method: &id016
    name: ordinal_mlp
    label: MLP
    task: ordinal
    takes_kernel: false
    _target_: ornc_bench.OrdinalMLP
    random_state: null
    search:
      alpha: [0.1, 1, 10]
      n_hidden: [5, 20]
      class_weight: [null, balanced]
    search_bounds:
      alpha: [0.001, 100]
      n_hidden: [5, 80]
    search_with: {max_iter: 100}
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 49e3347f66262246
  own_code: *id004
  brought: *id005
  data: *id006
- id: 32da06a1e33f
  dataset: *id001
  protocol: *id002
  preprocess: *id003
  kernel: &id007 {name: linear, label: linear}
  method: &id017
    name: pom
    label: POM
    task: ordinal
    default_kernel: linear
    _target_: ornc_bench.CumulativeLink
    search:
      alpha: [0.001, 0.01, 0.1, 1, 10, 100]
      class_weight: [null, balanced]
    search_bounds:
      alpha: [1.0e-05, 100000.0]
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: ea1296b1100503ec
  own_code: *id004
  brought: *id005
  data: *id006
- id: 64f2b8161aa8
  dataset: *id001
  protocol: *id002
  preprocess: *id003
  kernel: *id007
  method: &id018
    name: logistic_at
    label: Logistic AT
    task: ordinal
    default_kernel: linear
    _target_: ornc_bench.LogisticAT
    search:
      alpha: [0.001, 0.01, 0.1, 1, 10, 100]
      class_weight: [null, balanced]
    search_bounds:
      alpha: [1.0e-05, 100000.0]
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: a9e9718def3a34ca
  own_code: *id004
  brought: *id005
  data: *id006
- id: 972216f86cce
  dataset: *id001
  protocol: *id002
  preprocess: *id003
  kernel: &id008
    name: rbf
    label: RBF
    _target_: ornc_bench.RBFFeatures
    rank: 1000
    literal: false
    random_state: null
    search:
      width: [0.01, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 1, 10]
    search_bounds:
      width: [0.001, 1000.0]
    search_with: {rank: 300}
  method: &id019
    name: svor_imc
    label: SVOR-IMC
    task: ordinal
    default_kernel: rbf
    _target_: ornc_bench.SVORIMC
    search:
      C: [0.1, 1, 10, 100]
    search_bounds:
      C: [0.001, 10000.0]
    search_with: {solver: lbfgs, tol: 0.001}
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: d2bd7bc8935c8607
  own_code: *id004
  brought: *id005
  data: *id006
- id: 8489693b0411
  dataset: *id001
  protocol: *id002
  preprocess: *id003
  kernel: *id008
  method: &id020
    name: svor_exc
    label: SVOR-EXC
    task: ordinal
    default_kernel: rbf
    _target_: ornc_bench.SVOREXC
    search:
      C: [0.1, 1, 10, 100]
      class_weight: [null, balanced]
    search_bounds:
      C: [0.001, 10000.0]
    search_with: {solver: lbfgs, tol: 0.001}
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: a9616304be7db68f
  own_code: *id004
  brought: *id005
  data: *id006
- id: 40a526fbbd8c
  dataset: *id001
  protocol: *id002
  preprocess: *id003
  kernel: *id008
  method: &id021
    name: kdlor
    label: KDLOR
    task: ordinal
    default_kernel: rbf
    _target_: ornc_bench.KDLOR
    search:
      ridge: [1.0e-05, 0.0001, 0.001, 0.01, 0.1, 1]
    search_bounds:
      ridge: [1.0e-09, 100]
    thresholds: optimal
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: optimal
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: dd4bf828d8a249d8
  own_code: *id004
  brought: *id005
  data: *id006
- id: 0dee74cdd1ff
  dataset: *id001
  protocol: *id002
  preprocess: *id003
  kernel: *id008
  method: &id022
    name: qp_orncp
    label: QP-OrNCP
    task: ordinal
    default_kernel: rbf
    _target_: ornc_bench.QPOrNCP
    search:
      ridge: [1.0e-05, 0.0001, 0.001, 0.01, 0.1, 1]
      lam: [1, 10, 100]
    search_bounds:
      ridge: [1.0e-09, 100]
      lam: [0.01, 10000.0]
    search_with: {solver: lbfgs, tol: 0.001}
    thresholds: optimal
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: optimal
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 571eca36f1774d34
  own_code: *id004
  brought: *id005
  data: *id006
- id: 181c4a1b6191
  dataset: *id001
  protocol: *id002
  preprocess: *id003
  method: &id023
    name: svc
    label: SVC
    task: ordinal
    takes_kernel: false
    _target_: sklearn.svm.SVC
    search:
      gamma: [0.001, 0.01, 0.1, 1]
      C: [0.1, 1, 10, 100]
      class_weight: [null, balanced]
    search_bounds:
      gamma: [1.0e-05, 1000.0]
      C: [0.001, 1000.0]
    search_with: {tol: 0.1}
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 87c65420067cc1ae
  own_code: *id004
  brought: *id005
  data: *id006
- id: c39ebe6b0708
  dataset: *id001
  protocol: *id002
  preprocess: *id003
  method: &id024
    name: svr
    label: SVR
    task: ordinal
    takes_kernel: false
    _target_: sklearn.svm.SVR
    search:
      gamma: [0.001, 0.01, 0.1, 1]
      C: [0.1, 1, 10, 100]
      epsilon: [0.1, 0.4]
    search_bounds:
      gamma: [1.0e-05, 1000.0]
      C: [0.001, 1000.0]
    search_with: {tol: 0.1}
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 38689e8b2fea4f93
  own_code: *id004
  brought: *id005
  data: *id006
- id: c91bb824ce4d
  dataset: *id001
  protocol: *id002
  method: &id025 {name: median, label: median, task: ordinal, takes_kernel: false,
    _target_: ornc_bench.MedianRank, baseline: true}
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 463b18ad1c5c000a
  own_code: *id004
  brought: *id005
  data: *id006
- id: cf8ee9d3dbab
  dataset: &id010 {name: machine_cpu, _target_: ornc_bench.data.tabular.load_benchmark,
    bins: 10, binning: frequency, ties: split, label: MachineCPU, source: machine_cpu}
  protocol: &id011 {name: holdout, label: a stratified random split, _target_: ornc_bench.runs.splitters.Holdout,
    train_size: 150, trials: 10, cv: null, search: halving}
  preprocess: *id003
  method: *id009
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 5afe35aae67e74e5
  own_code: *id004
  brought: *id005
  data: &id013
    sha256: 220bd1a7812d1107b87b9353fd963d34854b3c699a130eb830207776d6d6988a
    independent_trials: false
    understood: ['209 rows, 6 features, 10 classes', 'target: PRP', 'numeric: MYCT,
        MMIN, MMAX, CACH, CHMIN, CHMAX', 'classes (rows): 1 (21) < 2 (21) < 3 (21)
        < 4 (21) < 5 (21) < 6 (21) < 7 (21) < 8 (21) < 9 (21) < 10 (20)']
    photos_sha256: ''
    has_pixels: false
- id: 2e74d0738a67
  dataset: *id010
  protocol: *id011
  preprocess: *id003
  method: *id012
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: adcd52cbd9f048e1
  own_code: *id004
  brought: *id005
  data: *id013
- id: 60ecae0ef7e3
  dataset: *id010
  protocol: *id011
  method: *id014
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 2a3d83f9be8482a5
  own_code: *id004
  brought: *id005
  data: *id013
- id: 33bf56176749
  dataset: *id010
  protocol: *id011
  method: *id015
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: f27a3ba749dc368d
  own_code: *id004
  brought: *id005
  data: *id013
- id: 54f57459668b
  dataset: *id010
  protocol: *id011
  preprocess: *id003
  method: *id016
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 49e3347f66262246
  own_code: *id004
  brought: *id005
  data: *id013
- id: e297925bfe88
  dataset: *id010
  protocol: *id011
  preprocess: *id003
  kernel: *id007
  method: *id017
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: ea1296b1100503ec
  own_code: *id004
  brought: *id005
  data: *id013
- id: 7f2ac7d1f5b9
  dataset: *id010
  protocol: *id011
  preprocess: *id003
  kernel: *id007
  method: *id018
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: a9e9718def3a34ca
  own_code: *id004
  brought: *id005
  data: *id013
- id: 164f62e1fc94
  dataset: *id010
  protocol: *id011
  preprocess: *id003
  kernel: *id008
  method: *id019
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: d2bd7bc8935c8607
  own_code: *id004
  brought: *id005
  data: *id013
- id: a08dcdcfd7fd
  dataset: *id010
  protocol: *id011
  preprocess: *id003
  kernel: *id008
  method: *id020
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: a9616304be7db68f
  own_code: *id004
  brought: *id005
  data: *id013
- id: 7340a3bc3473
  dataset: *id010
  protocol: *id011
  preprocess: *id003
  kernel: *id008
  method: *id021
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: optimal
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: dd4bf828d8a249d8
  own_code: *id004
  brought: *id005
  data: *id013
- id: 965b8c5f18d1
  dataset: *id010
  protocol: *id011
  preprocess: *id003
  kernel: *id008
  method: *id022
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: optimal
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 571eca36f1774d34
  own_code: *id004
  brought: *id005
  data: *id013
- id: d0ed6be0b691
  dataset: *id010
  protocol: *id011
  preprocess: *id003
  method: *id023
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 87c65420067cc1ae
  own_code: *id004
  brought: *id005
  data: *id013
- id: 437dfe737386
  dataset: *id010
  protocol: *id011
  preprocess: *id003
  method: *id024
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 38689e8b2fea4f93
  own_code: *id004
  brought: *id005
  data: *id013
- id: 84f5f5db251e
  dataset: *id010
  protocol: *id011
  method: *id025
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 463b18ad1c5c000a
  own_code: *id004
  brought: *id005
  data: *id013
- id: cddd76bd10d7
  dataset: &id026 {name: boston, _target_: ornc_bench.data.tabular.load_benchmark,
    bins: 10, binning: frequency, ties: split, label: Boston, source: boston}
  protocol: &id027 {name: holdout, label: a stratified random split, _target_: ornc_bench.runs.splitters.Holdout,
    train_size: 300, trials: 10, cv: null, search: halving}
  preprocess: *id003
  method: *id009
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 5afe35aae67e74e5
  own_code: *id004
  brought: *id005
  data: &id028
    sha256: ca176be2faa149b29d5fb1d070bab84569ffa38f877cab247f752eacc56b92c2
    independent_trials: false
    understood: ['506 rows, 13 features, 10 classes', 'target: MEDV', 'numeric: CRIM,
        ZN, INDUS, CHAS, NOX, RM, AGE, DIS, RAD, TAX, PTRATIO, B, LSTAT', 'classes
        (rows): 1 (51) < 2 (51) < 3 (51) < 4 (51) < 5 (51) < 6 (51) < 7 (50) < 8 (50)
        < 9 (50) < 10 (50)']
    photos_sha256: ''
    has_pixels: false
- id: 0e0cdc8149d0
  dataset: *id026
  protocol: *id027
  preprocess: *id003
  method: *id012
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: adcd52cbd9f048e1
  own_code: *id004
  brought: *id005
  data: *id028
- id: b96f152ca8ef
  dataset: *id026
  protocol: *id027
  method: *id014
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 2a3d83f9be8482a5
  own_code: *id004
  brought: *id005
  data: *id028
- id: d42c1b257289
  dataset: *id026
  protocol: *id027
  method: *id015
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: f27a3ba749dc368d
  own_code: *id004
  brought: *id005
  data: *id028
- id: a83ef57719d4
  dataset: *id026
  protocol: *id027
  preprocess: *id003
  method: *id016
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 49e3347f66262246
  own_code: *id004
  brought: *id005
  data: *id028
- id: bda0fc9af139
  dataset: *id026
  protocol: *id027
  preprocess: *id003
  kernel: *id007
  method: *id017
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: ea1296b1100503ec
  own_code: *id004
  brought: *id005
  data: *id028
- id: 51da37340e52
  dataset: *id026
  protocol: *id027
  preprocess: *id003
  kernel: *id007
  method: *id018
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: a9e9718def3a34ca
  own_code: *id004
  brought: *id005
  data: *id028
- id: 6722cc126497
  dataset: *id026
  protocol: *id027
  preprocess: *id003
  kernel: *id008
  method: *id019
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: d2bd7bc8935c8607
  own_code: *id004
  brought: *id005
  data: *id028
- id: 43499ce65299
  dataset: *id026
  protocol: *id027
  preprocess: *id003
  kernel: *id008
  method: *id020
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: a9616304be7db68f
  own_code: *id004
  brought: *id005
  data: *id028
- id: a0094f4be1a7
  dataset: *id026
  protocol: *id027
  preprocess: *id003
  kernel: *id008
  method: *id021
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: optimal
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: dd4bf828d8a249d8
  own_code: *id004
  brought: *id005
  data: *id028
- id: 53af0bf38919
  dataset: *id026
  protocol: *id027
  preprocess: *id003
  kernel: *id008
  method: *id022
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: optimal
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 571eca36f1774d34
  own_code: *id004
  brought: *id005
  data: *id028
- id: 5cfd245db8ec
  dataset: *id026
  protocol: *id027
  preprocess: *id003
  method: *id023
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 87c65420067cc1ae
  own_code: *id004
  brought: *id005
  data: *id028
- id: 6d47e63297c7
  dataset: *id026
  protocol: *id027
  preprocess: *id003
  method: *id024
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 38689e8b2fea4f93
  own_code: *id004
  brought: *id005
  data: *id028
- id: 9d5406ff508f
  dataset: *id026
  protocol: *id027
  method: *id025
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 463b18ad1c5c000a
  own_code: *id004
  brought: *id005
  data: *id028
- id: 443fabfd31e7
  dataset: &id029 {name: abalone, _target_: ornc_bench.data.tabular.load_benchmark,
    bins: 10, binning: frequency, ties: split, label: Abalone, source: abalone}
  protocol: &id030 {name: holdout, label: a stratified random split, _target_: ornc_bench.runs.splitters.Holdout,
    train_size: 1000, trials: 10, cv: null, search: halving}
  preprocess: *id003
  method: *id009
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 5afe35aae67e74e5
  own_code: *id004
  brought: *id005
  data: &id031
    sha256: 61d4d5ba0fcbfb3452d159cdf5c4f322b55b852e9b7dfb418156f6b0d0921f4d
    independent_trials: false
    understood: ['4177 rows, 8 features, 10 classes', 'target: rings', 'categories:
        sex (3 levels)', 'numeric: length, diameter, height, whole_weight, shucked_weight,
        viscera_weight, shell_weight', 'classes (rows): 1 (418) < 2 (418) < 3 (418)
        < 4 (418) < 5 (418) < 6 (418) < 7 (418) < 8 (417) < 9 (417) < 10 (417)']
    photos_sha256: ''
    has_pixels: false
- id: 8eaed8fe25bf
  dataset: *id029
  protocol: *id030
  preprocess: *id003
  method: *id012
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: adcd52cbd9f048e1
  own_code: *id004
  brought: *id005
  data: *id031
- id: 1397e8b67b8e
  dataset: *id029
  protocol: *id030
  method: *id014
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 2a3d83f9be8482a5
  own_code: *id004
  brought: *id005
  data: *id031
- id: c85dc42f02c8
  dataset: *id029
  protocol: *id030
  method: *id015
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: f27a3ba749dc368d
  own_code: *id004
  brought: *id005
  data: *id031
- id: b4a09ec4aacf
  dataset: *id029
  protocol: *id030
  preprocess: *id003
  method: *id016
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 49e3347f66262246
  own_code: *id004
  brought: *id005
  data: *id031
- id: a1efe1584190
  dataset: *id029
  protocol: *id030
  preprocess: *id003
  kernel: *id007
  method: *id017
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: ea1296b1100503ec
  own_code: *id004
  brought: *id005
  data: *id031
- id: 32ba2dd5f750
  dataset: *id029
  protocol: *id030
  preprocess: *id003
  kernel: *id007
  method: *id018
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: a9e9718def3a34ca
  own_code: *id004
  brought: *id005
  data: *id031
- id: 5e2731e9561a
  dataset: *id029
  protocol: *id030
  preprocess: *id003
  kernel: *id008
  method: *id019
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: d2bd7bc8935c8607
  own_code: *id004
  brought: *id005
  data: *id031
- id: df170e91e81d
  dataset: *id029
  protocol: *id030
  preprocess: *id003
  kernel: *id008
  method: *id020
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: a9616304be7db68f
  own_code: *id004
  brought: *id005
  data: *id031
- id: bed8586fa1a9
  dataset: *id029
  protocol: *id030
  preprocess: *id003
  kernel: *id008
  method: *id021
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: optimal
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: dd4bf828d8a249d8
  own_code: *id004
  brought: *id005
  data: *id031
- id: 9957da7b78e4
  dataset: *id029
  protocol: *id030
  preprocess: *id003
  kernel: *id008
  method: *id022
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: optimal
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 571eca36f1774d34
  own_code: *id004
  brought: *id005
  data: *id031
- id: 9d0d526e3e8c
  dataset: *id029
  protocol: *id030
  preprocess: *id003
  method: *id023
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 87c65420067cc1ae
  own_code: *id004
  brought: *id005
  data: *id031
- id: 4f760b375700
  dataset: *id029
  protocol: *id030
  preprocess: *id003
  method: *id024
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 38689e8b2fea4f93
  own_code: *id004
  brought: *id005
  data: *id031
- id: f65c550aaa4e
  dataset: *id029
  protocol: *id030
  method: *id025
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 463b18ad1c5c000a
  own_code: *id004
  brought: *id005
  data: *id031
- id: 2df8b6f0b3ac
  dataset: &id032 {name: bank, _target_: ornc_bench.data.tabular.load_benchmark, bins: 10,
    binning: frequency, ties: split, label: Bank, source: bank}
  protocol: &id033 {name: holdout, label: a stratified random split, _target_: ornc_bench.runs.splitters.Holdout,
    train_size: 3000, trials: 10, cv: null, search: halving}
  preprocess: *id003
  method: *id009
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 5afe35aae67e74e5
  own_code: *id004
  brought: *id005
  data: &id034
    sha256: 57814ef02f5ed94465ffe7d66af5189cddf4f54b1a7aa105078c2dd50a32758d
    independent_trials: false
    understood: ['8192 rows, 32 features, 10 classes', 'target: rej', 'numeric: a1cx,
        a1cy, a1sx, a1sy, a1rho, a1pop, a2cx, a2cy, a2sx, a2sy, a2rho, a2pop, a3cx,
        a3cy, a3sx, a3sy, a3rho, a3pop, temp, b1x, b1y, b1call, b1eff, b2x, b2y, b2call,
        b2eff, b3x, b3y, b3call, b3eff, mxql', 'classes (rows): 1 (820) < 2 (820)
        < 3 (819) < 4 (819) < 5 (819) < 6 (819) < 7 (819) < 8 (819) < 9 (819) < 10
        (819)']
    photos_sha256: ''
    has_pixels: false
- id: c082ff4d3628
  dataset: *id032
  protocol: *id033
  preprocess: *id003
  method: *id012
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: adcd52cbd9f048e1
  own_code: *id004
  brought: *id005
  data: *id034
- id: 966d69315221
  dataset: *id032
  protocol: *id033
  method: *id014
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 2a3d83f9be8482a5
  own_code: *id004
  brought: *id005
  data: *id034
- id: f48e4d4c35fb
  dataset: *id032
  protocol: *id033
  method: *id015
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: f27a3ba749dc368d
  own_code: *id004
  brought: *id005
  data: *id034
- id: 0c3c2dba40e6
  dataset: *id032
  protocol: *id033
  preprocess: *id003
  method: *id016
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 49e3347f66262246
  own_code: *id004
  brought: *id005
  data: *id034
- id: 6972999217a9
  dataset: *id032
  protocol: *id033
  preprocess: *id003
  kernel: *id007
  method: *id017
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: ea1296b1100503ec
  own_code: *id004
  brought: *id005
  data: *id034
- id: 67306ea346c7
  dataset: *id032
  protocol: *id033
  preprocess: *id003
  kernel: *id007
  method: *id018
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: a9e9718def3a34ca
  own_code: *id004
  brought: *id005
  data: *id034
- id: 70d68d67a5e4
  dataset: *id032
  protocol: *id033
  preprocess: *id003
  kernel: *id008
  method: *id019
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: d2bd7bc8935c8607
  own_code: *id004
  brought: *id005
  data: *id034
- id: 190c08f0fdbb
  dataset: *id032
  protocol: *id033
  preprocess: *id003
  kernel: *id008
  method: *id020
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: a9616304be7db68f
  own_code: *id004
  brought: *id005
  data: *id034
- id: 2a1b15b3c33a
  dataset: *id032
  protocol: *id033
  preprocess: *id003
  kernel: *id008
  method: *id021
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: optimal
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: dd4bf828d8a249d8
  own_code: *id004
  brought: *id005
  data: *id034
- id: 9d783094ac92
  dataset: *id032
  protocol: *id033
  preprocess: *id003
  kernel: *id008
  method: *id022
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: optimal
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 571eca36f1774d34
  own_code: *id004
  brought: *id005
  data: *id034
- id: f8379ff9200d
  dataset: *id032
  protocol: *id033
  preprocess: *id003
  method: *id023
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 87c65420067cc1ae
  own_code: *id004
  brought: *id005
  data: *id034
- id: 9b5c383e17ed
  dataset: *id032
  protocol: *id033
  preprocess: *id003
  method: *id024
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 38689e8b2fea4f93
  own_code: *id004
  brought: *id005
  data: *id034
- id: b08b129fa3b2
  dataset: *id032
  protocol: *id033
  method: *id025
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 463b18ad1c5c000a
  own_code: *id004
  brought: *id005
  data: *id034
- id: b73fa3047338
  dataset: &id035 {name: computer, _target_: ornc_bench.data.tabular.load_benchmark,
    bins: 10, binning: frequency, ties: split, label: Computer, source: computer}
  protocol: &id036 {name: holdout, label: a stratified random split, _target_: ornc_bench.runs.splitters.Holdout,
    train_size: 4000, trials: 10, cv: null, search: halving}
  preprocess: *id003
  method: *id009
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 5afe35aae67e74e5
  own_code: *id004
  brought: *id005
  data: &id037
    sha256: e03ab287a9152dc384bd4bbe04a40fabc40e8b06762e3ba7be74568aaa1157f5
    independent_trials: false
    understood: ['8192 rows, 21 features, 10 classes', 'target: usr', 'numeric: lread,
        lwrite, scall, sread, swrite, fork, exec, rchar, wchar, pgout, ppgout, pgfree,
        pgscan, atch, pgin, ppgin, pflt, vflt, runqsz, freemem, freeswap', 'classes
        (rows): 1 (820) < 2 (820) < 3 (819) < 4 (819) < 5 (819) < 6 (819) < 7 (819)
        < 8 (819) < 9 (819) < 10 (819)']
    photos_sha256: ''
    has_pixels: false
- id: 7dc5d00c89ee
  dataset: *id035
  protocol: *id036
  preprocess: *id003
  method: *id012
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: adcd52cbd9f048e1
  own_code: *id004
  brought: *id005
  data: *id037
- id: fb5d2a3cd436
  dataset: *id035
  protocol: *id036
  method: *id014
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 2a3d83f9be8482a5
  own_code: *id004
  brought: *id005
  data: *id037
- id: daab39b051e2
  dataset: *id035
  protocol: *id036
  method: *id015
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: f27a3ba749dc368d
  own_code: *id004
  brought: *id005
  data: *id037
- id: 4b42648c4e5c
  dataset: *id035
  protocol: *id036
  preprocess: *id003
  method: *id016
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 49e3347f66262246
  own_code: *id004
  brought: *id005
  data: *id037
- id: 4bb7d8d15183
  dataset: *id035
  protocol: *id036
  preprocess: *id003
  kernel: *id007
  method: *id017
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: ea1296b1100503ec
  own_code: *id004
  brought: *id005
  data: *id037
- id: da1a1f434827
  dataset: *id035
  protocol: *id036
  preprocess: *id003
  kernel: *id007
  method: *id018
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: a9e9718def3a34ca
  own_code: *id004
  brought: *id005
  data: *id037
- id: 625e0c1a2711
  dataset: *id035
  protocol: *id036
  preprocess: *id003
  kernel: *id008
  method: *id019
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: d2bd7bc8935c8607
  own_code: *id004
  brought: *id005
  data: *id037
- id: ca5f78fb542d
  dataset: *id035
  protocol: *id036
  preprocess: *id003
  kernel: *id008
  method: *id020
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: a9616304be7db68f
  own_code: *id004
  brought: *id005
  data: *id037
- id: 1bb97efc60b2
  dataset: *id035
  protocol: *id036
  preprocess: *id003
  kernel: *id008
  method: *id021
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: optimal
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: dd4bf828d8a249d8
  own_code: *id004
  brought: *id005
  data: *id037
- id: 965a5663da82
  dataset: *id035
  protocol: *id036
  preprocess: *id003
  kernel: *id008
  method: *id022
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: optimal
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 571eca36f1774d34
  own_code: *id004
  brought: *id005
  data: *id037
- id: afde393ea15e
  dataset: *id035
  protocol: *id036
  preprocess: *id003
  method: *id023
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 87c65420067cc1ae
  own_code: *id004
  brought: *id005
  data: *id037
- id: 9dcb507e662c
  dataset: *id035
  protocol: *id036
  preprocess: *id003
  method: *id024
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 38689e8b2fea4f93
  own_code: *id004
  brought: *id005
  data: *id037
- id: c7acd20e8964
  dataset: *id035
  protocol: *id036
  method: *id025
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 463b18ad1c5c000a
  own_code: *id004
  brought: *id005
  data: *id037
- id: 14e95d03edba
  dataset: &id038 {name: california, _target_: ornc_bench.data.tabular.load_benchmark,
    bins: 10, binning: frequency, ties: split, label: California, source: california}
  protocol: &id039 {name: holdout, label: a stratified random split, _target_: ornc_bench.runs.splitters.Holdout,
    train_size: 5000, trials: 10, cv: null, search: halving}
  preprocess: *id003
  method: *id009
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 5afe35aae67e74e5
  own_code: *id004
  brought: *id005
  data: &id040
    sha256: 8505eed0a4934f4985098b3a929f9501b755c7249bedcf8f4148546aca6d2b3a
    independent_trials: false
    understood: ['20640 rows, 8 features, 10 classes', 'target: medianHouseValue',
      'numeric: longitude, latitude, housingMedianAge, totalRooms, totalBedrooms,
        population, households, medianIncome', 'classes (rows): 1 (2064) < 2 (2064)
        < 3 (2064) < 4 (2064) < 5 (2064) < 6 (2064) < 7 (2064) < 8 (2064) < 9 (2064)
        < 10 (2064)']
    photos_sha256: ''
    has_pixels: false
- id: 5a53170ae7cb
  dataset: *id038
  protocol: *id039
  preprocess: *id003
  method: *id012
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: adcd52cbd9f048e1
  own_code: *id004
  brought: *id005
  data: *id040
- id: 0ffca956758b
  dataset: *id038
  protocol: *id039
  method: *id014
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 2a3d83f9be8482a5
  own_code: *id004
  brought: *id005
  data: *id040
- id: 41cb03885e70
  dataset: *id038
  protocol: *id039
  method: *id015
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: f27a3ba749dc368d
  own_code: *id004
  brought: *id005
  data: *id040
- id: ec5124ae43fb
  dataset: *id038
  protocol: *id039
  preprocess: *id003
  method: *id016
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 49e3347f66262246
  own_code: *id004
  brought: *id005
  data: *id040
- id: 0d5a96dfa144
  dataset: *id038
  protocol: *id039
  preprocess: *id003
  kernel: *id007
  method: *id017
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: ea1296b1100503ec
  own_code: *id004
  brought: *id005
  data: *id040
- id: 1fbad2a7667a
  dataset: *id038
  protocol: *id039
  preprocess: *id003
  kernel: *id007
  method: *id018
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: a9e9718def3a34ca
  own_code: *id004
  brought: *id005
  data: *id040
- id: 85078d8bf3c7
  dataset: *id038
  protocol: *id039
  preprocess: *id003
  kernel: *id008
  method: *id019
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: d2bd7bc8935c8607
  own_code: *id004
  brought: *id005
  data: *id040
- id: 25867529a7af
  dataset: *id038
  protocol: *id039
  preprocess: *id003
  kernel: *id008
  method: *id020
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: a9616304be7db68f
  own_code: *id004
  brought: *id005
  data: *id040
- id: 512adb25af10
  dataset: *id038
  protocol: *id039
  preprocess: *id003
  kernel: *id008
  method: *id021
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: optimal
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: dd4bf828d8a249d8
  own_code: *id004
  brought: *id005
  data: *id040
- id: 00150a532378
  dataset: *id038
  protocol: *id039
  preprocess: *id003
  kernel: *id008
  method: *id022
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: optimal
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 571eca36f1774d34
  own_code: *id004
  brought: *id005
  data: *id040
- id: fee8a9971758
  dataset: *id038
  protocol: *id039
  preprocess: *id003
  method: *id023
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 87c65420067cc1ae
  own_code: *id004
  brought: *id005
  data: *id040
- id: e756235a50e8
  dataset: *id038
  protocol: *id039
  preprocess: *id003
  method: *id024
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 38689e8b2fea4f93
  own_code: *id004
  brought: *id005
  data: *id040
- id: 5321d1b64803
  dataset: *id038
  protocol: *id039
  method: *id025
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 463b18ad1c5c000a
  own_code: *id004
  brought: *id005
  data: *id040
- id: 6b3634f1a8f9
  dataset: &id041 {name: census, _target_: ornc_bench.data.tabular.load_benchmark,
    bins: 10, binning: frequency, ties: split, label: Census, source: census}
  protocol: &id042 {name: holdout, label: a stratified random split, _target_: ornc_bench.runs.splitters.Holdout,
    train_size: 6000, trials: 10, cv: null, search: halving}
  preprocess: *id003
  method: *id009
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 5afe35aae67e74e5
  own_code: *id004
  brought: *id005
  data: &id043
    sha256: 8edf3a60919581a48778f39951b83d8328b97a999df6cdd14aa7fb6377197f19
    independent_trials: false
    understood: ['22784 rows, 16 features, 10 classes', 'target: target', 'numeric:
        P1, P5p1, P6p2, P11p4, P14p9, P15p1, P15p3, P16p2, P18p2, P27p4, H2p2, H8p2,
        H10p1, H13p1, H18pA, H40p4', 'classes (rows): 1 (2279) < 2 (2279) < 3 (2279)
        < 4 (2279) < 5 (2278) < 6 (2278) < 7 (2278) < 8 (2278) < 9 (2278) < 10 (2278)']
    photos_sha256: ''
    has_pixels: false
- id: 9e6ab361aca2
  dataset: *id041
  protocol: *id042
  preprocess: *id003
  method: *id012
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: adcd52cbd9f048e1
  own_code: *id004
  brought: *id005
  data: *id043
- id: b3937f724bc9
  dataset: *id041
  protocol: *id042
  method: *id014
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 2a3d83f9be8482a5
  own_code: *id004
  brought: *id005
  data: *id043
- id: dbdaae13d7a0
  dataset: *id041
  protocol: *id042
  method: *id015
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: f27a3ba749dc368d
  own_code: *id004
  brought: *id005
  data: *id043
- id: f61c1050423c
  dataset: *id041
  protocol: *id042
  preprocess: *id003
  method: *id016
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 49e3347f66262246
  own_code: *id004
  brought: *id005
  data: *id043
- id: 5e3a4fe750a7
  dataset: *id041
  protocol: *id042
  preprocess: *id003
  kernel: *id007
  method: *id017
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: ea1296b1100503ec
  own_code: *id004
  brought: *id005
  data: *id043
- id: ce51c9292336
  dataset: *id041
  protocol: *id042
  preprocess: *id003
  kernel: *id007
  method: *id018
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: a9e9718def3a34ca
  own_code: *id004
  brought: *id005
  data: *id043
- id: 2a46d7844c60
  dataset: *id041
  protocol: *id042
  preprocess: *id003
  kernel: *id008
  method: *id019
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: d2bd7bc8935c8607
  own_code: *id004
  brought: *id005
  data: *id043
- id: 1336f7a55778
  dataset: *id041
  protocol: *id042
  preprocess: *id003
  kernel: *id008
  method: *id020
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: a9616304be7db68f
  own_code: *id004
  brought: *id005
  data: *id043
- id: d4ef0f27160e
  dataset: *id041
  protocol: *id042
  preprocess: *id003
  kernel: *id008
  method: *id021
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: optimal
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: dd4bf828d8a249d8
  own_code: *id004
  brought: *id005
  data: *id043
- id: 8c13b356d22f
  dataset: *id041
  protocol: *id042
  preprocess: *id003
  kernel: *id008
  method: *id022
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: optimal
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 571eca36f1774d34
  own_code: *id004
  brought: *id005
  data: *id043
- id: 9de5d5bef9f8
  dataset: *id041
  protocol: *id042
  preprocess: *id003
  method: *id023
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 87c65420067cc1ae
  own_code: *id004
  brought: *id005
  data: *id043
- id: bff7235532ba
  dataset: *id041
  protocol: *id042
  preprocess: *id003
  method: *id024
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 38689e8b2fea4f93
  own_code: *id004
  brought: *id005
  data: *id043
- id: 1cc4812cc4c5
  dataset: *id041
  protocol: *id042
  method: *id025
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 463b18ad1c5c000a
  own_code: *id004
  brought: *id005
  data: *id043
