format: 2
ornc_bench: 0.2.0
command: ornc-bench experiment=benchmarks
versions: {python: 3.11.7, cvxopt: 1.3.3, numpy: 2.4.6, pandas: 3.1.2, scikit-learn: 1.9.1,
  scipy: 1.17.1}
code: 1d4264174fb7c95640bf6067e08d71afbf74394a351f8bc46ccb2f9e9dff80d1
presentation:
  title: Regression tables, each cut into ten classes
  note: ''
  metric: mae
  further_metrics: [rps]
  layout: null
  control: null
  test: corrected
  figure_size: 3.2
  latex_prefix: benchmarks
  published: null
  pairs: []
  figures: []
  figure_names: {}
cells:
- id: a15d108eb8fd
  dataset: &id001 {name: pyrimidines, _target_: ornc_bench.data.tabular.load_benchmark,
    bins: 10, binning: frequency, ties: split, label: Pyrimidines, source: pyrimidines,
    loader: benchmark}
  protocol: &id002 {name: holdout, label: a stratified random split, _target_: ornc_bench.selection.splitters.Holdout,
    train_size: 50, trials: 10, cv: null, search: halving, kind: holdout}
  preprocess: &id003 {name: standardize, label: standardised features, _target_: sklearn.preprocessing.StandardScaler}
  method: &id007 {name: auto, label: Auto, task: ordinal, takes_kernel: false, _target_: ornc_bench.AutoOrdinal,
    random_state: null}
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 401b4dd2f76fe569
  data: &id004
    sha256: 8b21777c3b778a879d5fa58c7f438ff2712dad257c5c76fe0d7d60107481a625
    independent_trials: false
    understood: ['74 rows, 27 features, 10 classes', 'target: activity', 'numeric:
        p1_polar, p1_size, p1_flex, p1_h_doner, p1_h_acceptor, p1_pi_doner, p1_pi_acceptor,
        p1_polarisable, p1_sigma, p2_polar, p2_size, p2_flex, p2_h_doner, p2_h_acceptor,
        p2_pi_doner, p2_pi_acceptor, p2_polarisable, p2_sigma, p3_polar, p3_size,
        p3_flex, p3_h_doner, p3_h_acceptor, p3_pi_doner, p3_pi_acceptor, p3_polarisable,
        p3_sigma', 'classes (rows): 1 (8) < 2 (8) < 3 (8) < 4 (8) < 5 (7) < 6 (7)
        < 7 (7) < 8 (7) < 9 (7) < 10 (7)']
- id: 8110ae6eb4ed
  dataset: *id001
  protocol: *id002
  preprocess: *id003
  method: &id010 {name: ordinal_gp, label: GP, task: ordinal, takes_kernel: false,
    _target_: ornc_bench.OrdinalGP, random_state: null}
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: d6d0685c25f5f50d
  data: *id004
- id: 318379462d09
  dataset: *id001
  protocol: *id002
  preprocess: *id003
  method: &id012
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
  learner_key: 94eff816b40cc42f
  data: *id004
- id: 27c65212ef8d
  dataset: *id001
  protocol: *id002
  preprocess: *id003
  method: &id013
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
  learner_key: 1f1b747566e22a77
  data: *id004
- id: 9c0157236541
  dataset: *id001
  protocol: *id002
  preprocess: *id003
  method: &id014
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
  learner_key: e7e94d72873be0d5
  data: *id004
- id: 918ee3586f25
  dataset: *id001
  protocol: *id002
  preprocess: *id003
  kernel: &id005 {name: linear, label: linear}
  method: &id015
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
  learner_key: 9104710dca3102c3
  data: *id004
- id: e7d1a6d1397d
  dataset: *id001
  protocol: *id002
  preprocess: *id003
  kernel: *id005
  method: &id016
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
  learner_key: 5b0c230e8bd86594
  data: *id004
- id: 89e915c9e4ea
  dataset: *id001
  protocol: *id002
  preprocess: *id003
  kernel: &id006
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
  method: &id017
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
  learner_key: e18d59b81383eabf
  data: *id004
- id: 6e5907a507d6
  dataset: *id001
  protocol: *id002
  preprocess: *id003
  kernel: *id006
  method: &id018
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
  learner_key: cfac63b8990ccf54
  data: *id004
- id: 690593fbe2c0
  dataset: *id001
  protocol: *id002
  preprocess: *id003
  kernel: *id006
  method: &id019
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
  learner_key: d25a41e135d821e9
  data: *id004
- id: 8225398ee964
  dataset: *id001
  protocol: *id002
  preprocess: *id003
  kernel: *id006
  method: &id020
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
  learner_key: 3ccfe9d12b74aee4
  data: *id004
- id: ae05f1bfac4f
  dataset: *id001
  protocol: *id002
  preprocess: *id003
  method: &id021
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
    search_with: {tol: 0.01}
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 3dde702da3e3b4a3
  data: *id004
- id: 89e08b782704
  dataset: *id001
  protocol: *id002
  preprocess: *id003
  method: &id022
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
    search_with: {tol: 0.01}
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: fba5166eb7a7e198
  data: *id004
- id: 8c4d5392f75e
  dataset: *id001
  protocol: *id002
  method: &id023 {name: median, label: median, task: ordinal, takes_kernel: false,
    _target_: ornc_bench.MedianRank, baseline: true}
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 712509502bd0fbba
  data: *id004
- id: 6518ed214fdd
  dataset: &id008 {name: machine_cpu, _target_: ornc_bench.data.tabular.load_benchmark,
    bins: 10, binning: frequency, ties: split, label: MachineCPU, source: machine_cpu,
    loader: benchmark}
  protocol: &id009 {name: holdout, label: a stratified random split, _target_: ornc_bench.selection.splitters.Holdout,
    train_size: 150, trials: 10, cv: null, search: halving, kind: holdout}
  preprocess: *id003
  method: *id007
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 401b4dd2f76fe569
  data: &id011
    sha256: 220bd1a7812d1107b87b9353fd963d34854b3c699a130eb830207776d6d6988a
    independent_trials: false
    understood: ['209 rows, 6 features, 10 classes', 'target: PRP', 'numeric: MYCT,
        MMIN, MMAX, CACH, CHMIN, CHMAX', 'classes (rows): 1 (21) < 2 (21) < 3 (21)
        < 4 (21) < 5 (21) < 6 (21) < 7 (21) < 8 (21) < 9 (21) < 10 (20)']
- id: 9f79c0d1f60f
  dataset: *id008
  protocol: *id009
  preprocess: *id003
  method: *id010
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: d6d0685c25f5f50d
  data: *id011
- id: 5ff5a1464060
  dataset: *id008
  protocol: *id009
  preprocess: *id003
  method: *id012
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 94eff816b40cc42f
  data: *id011
- id: af77a8a9a2d5
  dataset: *id008
  protocol: *id009
  preprocess: *id003
  method: *id013
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 1f1b747566e22a77
  data: *id011
- id: a820b836108a
  dataset: *id008
  protocol: *id009
  preprocess: *id003
  method: *id014
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: e7e94d72873be0d5
  data: *id011
- id: b26c51076677
  dataset: *id008
  protocol: *id009
  preprocess: *id003
  kernel: *id005
  method: *id015
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 9104710dca3102c3
  data: *id011
- id: 3ab17e5ee432
  dataset: *id008
  protocol: *id009
  preprocess: *id003
  kernel: *id005
  method: *id016
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 5b0c230e8bd86594
  data: *id011
- id: 63d49f9a3ad3
  dataset: *id008
  protocol: *id009
  preprocess: *id003
  kernel: *id006
  method: *id017
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: e18d59b81383eabf
  data: *id011
- id: 5eb0b0d12060
  dataset: *id008
  protocol: *id009
  preprocess: *id003
  kernel: *id006
  method: *id018
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: cfac63b8990ccf54
  data: *id011
- id: 17e6d1688afe
  dataset: *id008
  protocol: *id009
  preprocess: *id003
  kernel: *id006
  method: *id019
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: optimal
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: d25a41e135d821e9
  data: *id011
- id: 6f5a0e0350f0
  dataset: *id008
  protocol: *id009
  preprocess: *id003
  kernel: *id006
  method: *id020
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: optimal
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 3ccfe9d12b74aee4
  data: *id011
- id: 10c6638c639b
  dataset: *id008
  protocol: *id009
  preprocess: *id003
  method: *id021
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 3dde702da3e3b4a3
  data: *id011
- id: 54c190461d47
  dataset: *id008
  protocol: *id009
  preprocess: *id003
  method: *id022
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: fba5166eb7a7e198
  data: *id011
- id: 7391ecc65172
  dataset: *id008
  protocol: *id009
  method: *id023
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 712509502bd0fbba
  data: *id011
- id: 8b156d748d02
  dataset: &id024 {name: boston, _target_: ornc_bench.data.tabular.load_benchmark,
    bins: 10, binning: frequency, ties: split, label: Boston, source: boston, loader: benchmark}
  protocol: &id025 {name: holdout, label: a stratified random split, _target_: ornc_bench.selection.splitters.Holdout,
    train_size: 300, trials: 10, cv: null, search: halving, kind: holdout}
  preprocess: *id003
  method: *id007
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 401b4dd2f76fe569
  data: &id026
    sha256: ca176be2faa149b29d5fb1d070bab84569ffa38f877cab247f752eacc56b92c2
    independent_trials: false
    understood: ['506 rows, 13 features, 10 classes', 'target: MEDV', 'numeric: CRIM,
        ZN, INDUS, CHAS, NOX, RM, AGE, DIS, RAD, TAX, PTRATIO, B, LSTAT', 'classes
        (rows): 1 (51) < 2 (51) < 3 (51) < 4 (51) < 5 (51) < 6 (51) < 7 (50) < 8 (50)
        < 9 (50) < 10 (50)']
- id: 1e3b88fad7be
  dataset: *id024
  protocol: *id025
  preprocess: *id003
  method: *id010
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: d6d0685c25f5f50d
  data: *id026
- id: 51a9e9eb8b25
  dataset: *id024
  protocol: *id025
  preprocess: *id003
  method: *id012
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 94eff816b40cc42f
  data: *id026
- id: 1ddb47c3e348
  dataset: *id024
  protocol: *id025
  preprocess: *id003
  method: *id013
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 1f1b747566e22a77
  data: *id026
- id: db32e753800f
  dataset: *id024
  protocol: *id025
  preprocess: *id003
  method: *id014
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: e7e94d72873be0d5
  data: *id026
- id: 53a73cb5cc0e
  dataset: *id024
  protocol: *id025
  preprocess: *id003
  kernel: *id005
  method: *id015
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 9104710dca3102c3
  data: *id026
- id: 6f4e10f496df
  dataset: *id024
  protocol: *id025
  preprocess: *id003
  kernel: *id005
  method: *id016
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 5b0c230e8bd86594
  data: *id026
- id: 357f3b025789
  dataset: *id024
  protocol: *id025
  preprocess: *id003
  kernel: *id006
  method: *id017
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: e18d59b81383eabf
  data: *id026
- id: b82e7e333e5d
  dataset: *id024
  protocol: *id025
  preprocess: *id003
  kernel: *id006
  method: *id018
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: cfac63b8990ccf54
  data: *id026
- id: a11c1aea486d
  dataset: *id024
  protocol: *id025
  preprocess: *id003
  kernel: *id006
  method: *id019
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: optimal
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: d25a41e135d821e9
  data: *id026
- id: ffb995b27d64
  dataset: *id024
  protocol: *id025
  preprocess: *id003
  kernel: *id006
  method: *id020
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: optimal
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 3ccfe9d12b74aee4
  data: *id026
- id: 65a8ffdd633c
  dataset: *id024
  protocol: *id025
  preprocess: *id003
  method: *id021
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 3dde702da3e3b4a3
  data: *id026
- id: 35f5087d603b
  dataset: *id024
  protocol: *id025
  preprocess: *id003
  method: *id022
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: fba5166eb7a7e198
  data: *id026
- id: e45a4944aa9b
  dataset: *id024
  protocol: *id025
  method: *id023
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 712509502bd0fbba
  data: *id026
- id: 208e91509b04
  dataset: &id027 {name: abalone, _target_: ornc_bench.data.tabular.load_benchmark,
    bins: 10, binning: frequency, ties: split, label: Abalone, source: abalone, loader: benchmark}
  protocol: &id028 {name: holdout, label: a stratified random split, _target_: ornc_bench.selection.splitters.Holdout,
    train_size: 1000, trials: 10, cv: null, search: halving, kind: holdout}
  preprocess: *id003
  method: *id007
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 401b4dd2f76fe569
  data: &id029
    sha256: 61d4d5ba0fcbfb3452d159cdf5c4f322b55b852e9b7dfb418156f6b0d0921f4d
    independent_trials: false
    understood: ['4177 rows, 8 features, 10 classes', 'target: rings', 'numeric: length,
        diameter, height, whole_weight, shucked_weight, viscera_weight, shell_weight',
      'text, one-hot encoded: sex (3 values)', 'classes (rows): 1 (418) < 2 (418)
        < 3 (418) < 4 (418) < 5 (418) < 6 (418) < 7 (418) < 8 (417) < 9 (417) < 10
        (417)']
- id: 6b4a5c8478c7
  dataset: *id027
  protocol: *id028
  preprocess: *id003
  method: *id010
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: d6d0685c25f5f50d
  data: *id029
- id: b9692724a7c2
  dataset: *id027
  protocol: *id028
  preprocess: *id003
  method: *id012
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 94eff816b40cc42f
  data: *id029
- id: 278e632ba2d5
  dataset: *id027
  protocol: *id028
  preprocess: *id003
  method: *id013
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 1f1b747566e22a77
  data: *id029
- id: 5689222b5d69
  dataset: *id027
  protocol: *id028
  preprocess: *id003
  method: *id014
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: e7e94d72873be0d5
  data: *id029
- id: 64731a3033a7
  dataset: *id027
  protocol: *id028
  preprocess: *id003
  kernel: *id005
  method: *id015
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 9104710dca3102c3
  data: *id029
- id: fda6c07ffdbd
  dataset: *id027
  protocol: *id028
  preprocess: *id003
  kernel: *id005
  method: *id016
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 5b0c230e8bd86594
  data: *id029
- id: 7627953a2a9c
  dataset: *id027
  protocol: *id028
  preprocess: *id003
  kernel: *id006
  method: *id017
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: e18d59b81383eabf
  data: *id029
- id: ab20b5327366
  dataset: *id027
  protocol: *id028
  preprocess: *id003
  kernel: *id006
  method: *id018
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: cfac63b8990ccf54
  data: *id029
- id: 1c3802a9c3b1
  dataset: *id027
  protocol: *id028
  preprocess: *id003
  kernel: *id006
  method: *id019
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: optimal
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: d25a41e135d821e9
  data: *id029
- id: 56500532cbb3
  dataset: *id027
  protocol: *id028
  preprocess: *id003
  kernel: *id006
  method: *id020
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: optimal
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 3ccfe9d12b74aee4
  data: *id029
- id: 8f5a8dfa970c
  dataset: *id027
  protocol: *id028
  preprocess: *id003
  method: *id021
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 3dde702da3e3b4a3
  data: *id029
- id: c2310a49b19a
  dataset: *id027
  protocol: *id028
  preprocess: *id003
  method: *id022
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: fba5166eb7a7e198
  data: *id029
- id: b702da998f61
  dataset: *id027
  protocol: *id028
  method: *id023
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 712509502bd0fbba
  data: *id029
- id: ed4f2cad3ac0
  dataset: &id030 {name: bank, _target_: ornc_bench.data.tabular.load_benchmark, bins: 10,
    binning: frequency, ties: split, label: Bank, source: bank, loader: benchmark}
  protocol: &id031 {name: holdout, label: a stratified random split, _target_: ornc_bench.selection.splitters.Holdout,
    train_size: 3000, trials: 10, cv: null, search: halving, kind: holdout}
  preprocess: *id003
  method: *id007
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 401b4dd2f76fe569
  data: &id032
    sha256: 57814ef02f5ed94465ffe7d66af5189cddf4f54b1a7aa105078c2dd50a32758d
    independent_trials: false
    understood: ['8192 rows, 32 features, 10 classes', 'target: rej', 'numeric: a1cx,
        a1cy, a1sx, a1sy, a1rho, a1pop, a2cx, a2cy, a2sx, a2sy, a2rho, a2pop, a3cx,
        a3cy, a3sx, a3sy, a3rho, a3pop, temp, b1x, b1y, b1call, b1eff, b2x, b2y, b2call,
        b2eff, b3x, b3y, b3call, b3eff, mxql', 'classes (rows): 1 (820) < 2 (820)
        < 3 (819) < 4 (819) < 5 (819) < 6 (819) < 7 (819) < 8 (819) < 9 (819) < 10
        (819)']
- id: 22a0db6c2b48
  dataset: *id030
  protocol: *id031
  preprocess: *id003
  method: *id010
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: d6d0685c25f5f50d
  data: *id032
- id: 4acd8daae4d1
  dataset: *id030
  protocol: *id031
  preprocess: *id003
  method: *id012
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 94eff816b40cc42f
  data: *id032
- id: a664b137fc49
  dataset: *id030
  protocol: *id031
  preprocess: *id003
  method: *id013
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 1f1b747566e22a77
  data: *id032
- id: b85dad7eeb9c
  dataset: *id030
  protocol: *id031
  preprocess: *id003
  method: *id014
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: e7e94d72873be0d5
  data: *id032
- id: c12e0023e239
  dataset: *id030
  protocol: *id031
  preprocess: *id003
  kernel: *id005
  method: *id015
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 9104710dca3102c3
  data: *id032
- id: 30751f1e4e1b
  dataset: *id030
  protocol: *id031
  preprocess: *id003
  kernel: *id005
  method: *id016
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 5b0c230e8bd86594
  data: *id032
- id: 37daddec6098
  dataset: *id030
  protocol: *id031
  preprocess: *id003
  kernel: *id006
  method: *id017
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: e18d59b81383eabf
  data: *id032
- id: 65349a619026
  dataset: *id030
  protocol: *id031
  preprocess: *id003
  kernel: *id006
  method: *id018
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: cfac63b8990ccf54
  data: *id032
- id: b328508015e9
  dataset: *id030
  protocol: *id031
  preprocess: *id003
  kernel: *id006
  method: *id019
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: optimal
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: d25a41e135d821e9
  data: *id032
- id: 72aeb7ac10dc
  dataset: *id030
  protocol: *id031
  preprocess: *id003
  kernel: *id006
  method: *id020
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: optimal
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 3ccfe9d12b74aee4
  data: *id032
- id: c04e2ff8924b
  dataset: *id030
  protocol: *id031
  preprocess: *id003
  method: *id021
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 3dde702da3e3b4a3
  data: *id032
- id: ae2473ad2da9
  dataset: *id030
  protocol: *id031
  preprocess: *id003
  method: *id022
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: fba5166eb7a7e198
  data: *id032
- id: 2094ff316797
  dataset: *id030
  protocol: *id031
  method: *id023
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 712509502bd0fbba
  data: *id032
- id: 24d5efceedc0
  dataset: &id033 {name: computer, _target_: ornc_bench.data.tabular.load_benchmark,
    bins: 10, binning: frequency, ties: split, label: Computer, source: computer,
    loader: benchmark}
  protocol: &id034 {name: holdout, label: a stratified random split, _target_: ornc_bench.selection.splitters.Holdout,
    train_size: 4000, trials: 10, cv: null, search: halving, kind: holdout}
  preprocess: *id003
  method: *id007
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 401b4dd2f76fe569
  data: &id035
    sha256: e03ab287a9152dc384bd4bbe04a40fabc40e8b06762e3ba7be74568aaa1157f5
    independent_trials: false
    understood: ['8192 rows, 21 features, 10 classes', 'target: usr', 'numeric: lread,
        lwrite, scall, sread, swrite, fork, exec, rchar, wchar, pgout, ppgout, pgfree,
        pgscan, atch, pgin, ppgin, pflt, vflt, runqsz, freemem, freeswap', 'classes
        (rows): 1 (820) < 2 (820) < 3 (819) < 4 (819) < 5 (819) < 6 (819) < 7 (819)
        < 8 (819) < 9 (819) < 10 (819)']
- id: d29b0a56f825
  dataset: *id033
  protocol: *id034
  preprocess: *id003
  method: *id010
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: d6d0685c25f5f50d
  data: *id035
- id: 61c8faef575b
  dataset: *id033
  protocol: *id034
  preprocess: *id003
  method: *id012
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 94eff816b40cc42f
  data: *id035
- id: fc8539c53043
  dataset: *id033
  protocol: *id034
  preprocess: *id003
  method: *id013
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 1f1b747566e22a77
  data: *id035
- id: bb4f323dc110
  dataset: *id033
  protocol: *id034
  preprocess: *id003
  method: *id014
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: e7e94d72873be0d5
  data: *id035
- id: 550df2820bbc
  dataset: *id033
  protocol: *id034
  preprocess: *id003
  kernel: *id005
  method: *id015
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 9104710dca3102c3
  data: *id035
- id: 3b1c60943b48
  dataset: *id033
  protocol: *id034
  preprocess: *id003
  kernel: *id005
  method: *id016
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 5b0c230e8bd86594
  data: *id035
- id: d881de02ba2a
  dataset: *id033
  protocol: *id034
  preprocess: *id003
  kernel: *id006
  method: *id017
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: e18d59b81383eabf
  data: *id035
- id: fdfaca6cd9d4
  dataset: *id033
  protocol: *id034
  preprocess: *id003
  kernel: *id006
  method: *id018
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: cfac63b8990ccf54
  data: *id035
- id: 448b33ceebc8
  dataset: *id033
  protocol: *id034
  preprocess: *id003
  kernel: *id006
  method: *id019
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: optimal
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: d25a41e135d821e9
  data: *id035
- id: 5461dc33d620
  dataset: *id033
  protocol: *id034
  preprocess: *id003
  kernel: *id006
  method: *id020
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: optimal
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 3ccfe9d12b74aee4
  data: *id035
- id: 869f1c4b5f0f
  dataset: *id033
  protocol: *id034
  preprocess: *id003
  method: *id021
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 3dde702da3e3b4a3
  data: *id035
- id: 571a8230ef6c
  dataset: *id033
  protocol: *id034
  preprocess: *id003
  method: *id022
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: fba5166eb7a7e198
  data: *id035
- id: 6e7d0fe57b68
  dataset: *id033
  protocol: *id034
  method: *id023
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 712509502bd0fbba
  data: *id035
- id: d92fe0eb8480
  dataset: &id036 {name: california, _target_: ornc_bench.data.tabular.load_benchmark,
    bins: 10, binning: frequency, ties: split, label: California, source: california,
    loader: benchmark}
  protocol: &id037 {name: holdout, label: a stratified random split, _target_: ornc_bench.selection.splitters.Holdout,
    train_size: 5000, trials: 10, cv: null, search: halving, kind: holdout}
  preprocess: *id003
  method: *id007
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 401b4dd2f76fe569
  data: &id038
    sha256: 8505eed0a4934f4985098b3a929f9501b755c7249bedcf8f4148546aca6d2b3a
    independent_trials: false
    understood: ['20640 rows, 8 features, 10 classes', 'target: medianHouseValue',
      'numeric: longitude, latitude, housingMedianAge, totalRooms, totalBedrooms,
        population, households, medianIncome', 'classes (rows): 1 (2064) < 2 (2064)
        < 3 (2064) < 4 (2064) < 5 (2064) < 6 (2064) < 7 (2064) < 8 (2064) < 9 (2064)
        < 10 (2064)']
- id: b96b5b88f908
  dataset: *id036
  protocol: *id037
  preprocess: *id003
  method: *id010
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: d6d0685c25f5f50d
  data: *id038
- id: cf9c5ec4c43f
  dataset: *id036
  protocol: *id037
  preprocess: *id003
  method: *id012
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 94eff816b40cc42f
  data: *id038
- id: 3275e6f8ab98
  dataset: *id036
  protocol: *id037
  preprocess: *id003
  method: *id013
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 1f1b747566e22a77
  data: *id038
- id: 12b1680fc6a5
  dataset: *id036
  protocol: *id037
  preprocess: *id003
  method: *id014
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: e7e94d72873be0d5
  data: *id038
- id: 5f3c15c6bf20
  dataset: *id036
  protocol: *id037
  preprocess: *id003
  kernel: *id005
  method: *id015
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 9104710dca3102c3
  data: *id038
- id: 43b805faf816
  dataset: *id036
  protocol: *id037
  preprocess: *id003
  kernel: *id005
  method: *id016
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 5b0c230e8bd86594
  data: *id038
- id: 92ae225f438e
  dataset: *id036
  protocol: *id037
  preprocess: *id003
  kernel: *id006
  method: *id017
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: e18d59b81383eabf
  data: *id038
- id: 50e90c3b90b8
  dataset: *id036
  protocol: *id037
  preprocess: *id003
  kernel: *id006
  method: *id018
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: cfac63b8990ccf54
  data: *id038
- id: 070f0d493701
  dataset: *id036
  protocol: *id037
  preprocess: *id003
  kernel: *id006
  method: *id019
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: optimal
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: d25a41e135d821e9
  data: *id038
- id: 75130aca52a5
  dataset: *id036
  protocol: *id037
  preprocess: *id003
  kernel: *id006
  method: *id020
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: optimal
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 3ccfe9d12b74aee4
  data: *id038
- id: d857786fd02d
  dataset: *id036
  protocol: *id037
  preprocess: *id003
  method: *id021
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 3dde702da3e3b4a3
  data: *id038
- id: 63d664c63cda
  dataset: *id036
  protocol: *id037
  preprocess: *id003
  method: *id022
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: fba5166eb7a7e198
  data: *id038
- id: 7ae8a959fabb
  dataset: *id036
  protocol: *id037
  method: *id023
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 712509502bd0fbba
  data: *id038
- id: 2fc7239a879f
  dataset: &id039 {name: census, _target_: ornc_bench.data.tabular.load_benchmark,
    bins: 10, binning: frequency, ties: split, label: Census, source: census, loader: benchmark}
  protocol: &id040 {name: holdout, label: a stratified random split, _target_: ornc_bench.selection.splitters.Holdout,
    train_size: 6000, trials: 10, cv: null, search: halving, kind: holdout}
  preprocess: *id003
  method: *id007
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 401b4dd2f76fe569
  data: &id041
    sha256: 8edf3a60919581a48778f39951b83d8328b97a999df6cdd14aa7fb6377197f19
    independent_trials: false
    understood: ['22784 rows, 16 features, 10 classes', 'target: target', 'numeric:
        P1, P5p1, P6p2, P11p4, P14p9, P15p1, P15p3, P16p2, P18p2, P27p4, H2p2, H8p2,
        H10p1, H13p1, H18pA, H40p4', 'classes (rows): 1 (2279) < 2 (2279) < 3 (2279)
        < 4 (2279) < 5 (2278) < 6 (2278) < 7 (2278) < 8 (2278) < 9 (2278) < 10 (2278)']
- id: 37c0396ba54b
  dataset: *id039
  protocol: *id040
  preprocess: *id003
  method: *id010
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: d6d0685c25f5f50d
  data: *id041
- id: bd58f98a41a7
  dataset: *id039
  protocol: *id040
  preprocess: *id003
  method: *id012
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 94eff816b40cc42f
  data: *id041
- id: b235ffc28cf0
  dataset: *id039
  protocol: *id040
  preprocess: *id003
  method: *id013
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 1f1b747566e22a77
  data: *id041
- id: 67ba451b9bb9
  dataset: *id039
  protocol: *id040
  preprocess: *id003
  method: *id014
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: e7e94d72873be0d5
  data: *id041
- id: 7db9299df600
  dataset: *id039
  protocol: *id040
  preprocess: *id003
  kernel: *id005
  method: *id015
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 9104710dca3102c3
  data: *id041
- id: 4ea8c97ee77e
  dataset: *id039
  protocol: *id040
  preprocess: *id003
  kernel: *id005
  method: *id016
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 5b0c230e8bd86594
  data: *id041
- id: 6ebe594f02e4
  dataset: *id039
  protocol: *id040
  preprocess: *id003
  kernel: *id006
  method: *id017
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: e18d59b81383eabf
  data: *id041
- id: 8a2b6829bc40
  dataset: *id039
  protocol: *id040
  preprocess: *id003
  kernel: *id006
  method: *id018
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: cfac63b8990ccf54
  data: *id041
- id: 8a916f471827
  dataset: *id039
  protocol: *id040
  preprocess: *id003
  kernel: *id006
  method: *id019
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: optimal
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: d25a41e135d821e9
  data: *id041
- id: cbb18700cbc7
  dataset: *id039
  protocol: *id040
  preprocess: *id003
  kernel: *id006
  method: *id020
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: optimal
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 3ccfe9d12b74aee4
  data: *id041
- id: 2fe4f51cc885
  dataset: *id039
  protocol: *id040
  preprocess: *id003
  method: *id021
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 3dde702da3e3b4a3
  data: *id041
- id: c7a64781db7a
  dataset: *id039
  protocol: *id040
  preprocess: *id003
  method: *id022
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: fba5166eb7a7e198
  data: *id041
- id: c5832f1f8818
  dataset: *id039
  protocol: *id040
  method: *id023
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 712509502bd0fbba
  data: *id041
