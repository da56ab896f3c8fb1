format: 2
ornc_bench: 0.2.0
command: ornc-bench experiment=orncp_table2
versions: {python: 3.11.7, cvxopt: 1.3.3, numpy: 2.4.6, pandas: 3.1.2, scikit-learn: 1.9.1,
  scipy: 1.17.1}
code: 42106a9978a00ab08e7da2a18f27e82409efa4fe43cb109a9b352440c9819e79
presentation:
  title: Tian and Chen, Table 2
  note: ''
  metric: null
  further_metrics: []
  layout: null
  control: null
  test: paired
  figure_size: 3.2
  latex_prefix: orncp_table2
  published:
    source: Tian and Chen (2015), Table 2
    metric: mae
    values:
      pyrimidines:
        KDLOR: [1.97, 0.09]
        MOR: [1.96, 0.08]
        OR-M2M: [1.96, 0.08]
        OR-S2S: [2.0, 0.08]
        SVOR-IMC: [2.02, 0.1]
        QP-OrNCP: [1.98, 0.08]
      machine_cpu:
        KDLOR: [1.16, 0.07]
        MOR: [1.17, 0.05]
        OR-M2M: [1.17, 0.05]
        OR-S2S: [1.2, 0.04]
        SVOR-IMC: [1.17, 0.04]
        QP-OrNCP: [1.17, 0.06]
      boston:
        KDLOR: [1.15, 0.04]
        MOR: [1.13, 0.04]
        OR-M2M: [1.14, 0.07]
        OR-S2S: [1.18, 0.04]
        SVOR-IMC: [1.14, 0.04]
        QP-OrNCP: [1.14, 0.06]
      abalone:
        KDLOR: [1.22, 0.06]
        MOR: [1.2, 0.04]
        OR-M2M: [1.2, 0.1]
        OR-S2S: [1.26, 0.06]
        SVOR-IMC: [1.19, 0.03]
        QP-OrNCP: [1.17, 0.05]
      bank:
        KDLOR: [3.55, 0.03]
        MOR: [3.52, 0.04]
        OR-M2M: [3.55, 0.04]
        SVOR-IMC: [3.58, 0.05]
        QP-OrNCP: [3.5, 0.06]
      computer:
        KDLOR: [1.23, 0.04]
        MOR: [1.2, 0.03]
        OR-M2M: [1.15, 0.02]
        SVOR-IMC: [1.08, 0.02]
        QP-OrNCP: [1.08, 0.01]
      california:
        KDLOR: [3.16, 0.02]
        MOR: [3.15, 0.02]
        OR-M2M: [3.13, 0.02]
        SVOR-IMC: [3.14, 0.02]
        QP-OrNCP: [3.1, 0.03]
      census:
        KDLOR: [3.5, 0.03]
        MOR: [3.5, 0.03]
        OR-M2M: [3.48, 0.05]
        SVOR-IMC: [3.47, 0.05]
        QP-OrNCP: [3.41, 0.03]
  pairs: []
  figures: []
  figure_names: {}
cells:
- id: e1e83aadac2d
  dataset: &id001 {name: pyrimidines, _target_: ornc_bench.data.tabular.load_benchmark,
    bins: 10, binning: frequency, ties: split, label: Pyrimidines, source: pyrimidines,
    loader: benchmark}
  protocol: &id002 {name: holdout, label: a stratified random split, _target_: ornc_bench.selection.splitters.Holdout,
    train_size: 50, trials: 10, cv: null, search: halving, kind: holdout}
  preprocess: &id003 {name: standardize, label: standardised features, _target_: sklearn.preprocessing.StandardScaler}
  kernel: &id006 {name: linear, label: linear}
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
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: d01c69ead067277a
  data: &id005
    sha256: 8b21777c3b778a879d5fa58c7f438ff2712dad257c5c76fe0d7d60107481a625
    independent_trials: false
    understood: ['74 rows, 27 features, 10 classes', 'target: activity', 'numeric:
        p1_polar, p1_size, p1_flex, p1_h_doner, p1_h_acceptor, p1_pi_doner, p1_pi_acceptor,
        p1_polarisable, p1_sigma, p2_polar, p2_size, p2_flex, p2_h_doner, p2_h_acceptor,
        p2_pi_doner, p2_pi_acceptor, p2_polarisable, p2_sigma, p3_polar, p3_size,
        p3_flex, p3_h_doner, p3_h_acceptor, p3_pi_doner, p3_pi_acceptor, p3_polarisable,
        p3_sigma', 'classes (rows): 1 (8) < 2 (8) < 3 (8) < 4 (8) < 5 (7) < 6 (7)
        < 7 (7) < 8 (7) < 9 (7) < 10 (7)']
- id: 685d00e8b4a3
  dataset: *id001
  protocol: *id002
  preprocess: *id003
  kernel: &id007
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
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 360fc4e381ed700b
  data: *id005
- id: 57ffe7551b51
  dataset: *id001
  protocol: *id002
  preprocess: *id003
  kernel: *id006
  method: &id008
    name: mor
    label: MOR
    task: ordinal
    default_kernel: rbf
    _target_: ornc_bench.MOR
    search:
      ridge: [1.0e-05, 0.0001, 0.001, 0.01, 0.1, 1]
      n_neighbors: [10, 100, null]
    thresholds: paper
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 3cdb20b2bb07b1a3
  data: *id005
- id: 0f5ab7369dee
  dataset: *id001
  protocol: *id002
  preprocess: *id003
  kernel: *id007
  method: *id008
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 93512d5a9b9ada5c
  data: *id005
- id: b72d64581667
  dataset: *id001
  protocol: *id002
  preprocess: *id003
  kernel: *id006
  method: &id009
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
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 2a9ed88ef035ec0c
  data: *id005
- id: 51d07357bb4e
  dataset: *id001
  protocol: *id002
  preprocess: *id003
  kernel: *id007
  method: *id009
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: fa10b759d36e2a84
  data: *id005
- id: e4d63b3a2e6d
  dataset: *id001
  protocol: *id002
  preprocess: *id003
  kernel: *id006
  method: &id010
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
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: aebc8045c2669cb3
  data: *id005
- id: c26df08a9083
  dataset: *id001
  protocol: *id002
  preprocess: *id003
  kernel: *id007
  method: *id010
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 5251f87ba04f96d6
  data: *id005
- id: caec452e29e8
  dataset: *id001
  protocol: *id002
  preprocess: *id003
  kernel: *id006
  method: &id011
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
  learner_key: e98c0a3556bef344
  data: *id005
- id: 5266d7418232
  dataset: *id001
  protocol: *id002
  preprocess: *id003
  kernel: *id007
  method: *id011
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 9ebf496969425652
  data: *id005
- id: a71b6121b9dc
  dataset: *id001
  protocol: *id002
  preprocess: *id003
  kernel: *id006
  method: &id012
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
  learner_key: ee6b51035fdbe990
  data: *id005
- id: 90840bb3eb71
  dataset: *id001
  protocol: *id002
  preprocess: *id003
  kernel: *id007
  method: *id012
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 71ab3813be0ac840
  data: *id005
- id: bab218429822
  dataset: *id001
  protocol: *id002
  method: &id016 {name: median, label: median, task: ordinal, takes_kernel: false,
    _target_: ornc_bench.MedianRank, baseline: true}
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 8ee60ea2381327cd
  data: *id005
- id: 03618a4b3991
  dataset: &id013 {name: machine_cpu, _target_: ornc_bench.data.tabular.load_benchmark,
    bins: 10, binning: frequency, ties: split, label: MachineCPU, source: machine_cpu,
    loader: benchmark}
  protocol: &id014 {name: holdout, label: a stratified random split, _target_: ornc_bench.selection.splitters.Holdout,
    train_size: 150, trials: 10, cv: null, search: halving, kind: holdout}
  preprocess: *id003
  kernel: *id006
  method: *id004
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: d01c69ead067277a
  data: &id015
    sha256: 220bd1a7812d1107b87b9353fd963d34854b3c699a130eb830207776d6d6988a
    independent_trials: false
    understood: ['209 rows, 6 features, 10 classes', 'target: PRP', 'numeric: MYCT,
        MMIN, MMAX, CACH, CHMIN, CHMAX', 'classes (rows): 1 (21) < 2 (21) < 3 (21)
        < 4 (21) < 5 (21) < 6 (21) < 7 (21) < 8 (21) < 9 (21) < 10 (20)']
- id: 6a45db16dacb
  dataset: *id013
  protocol: *id014
  preprocess: *id003
  kernel: *id007
  method: *id004
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 360fc4e381ed700b
  data: *id015
- id: c02cf9c43203
  dataset: *id013
  protocol: *id014
  preprocess: *id003
  kernel: *id006
  method: *id008
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 3cdb20b2bb07b1a3
  data: *id015
- id: 2f50db4c171e
  dataset: *id013
  protocol: *id014
  preprocess: *id003
  kernel: *id007
  method: *id008
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 93512d5a9b9ada5c
  data: *id015
- id: 517cae3d7976
  dataset: *id013
  protocol: *id014
  preprocess: *id003
  kernel: *id006
  method: *id009
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 2a9ed88ef035ec0c
  data: *id015
- id: c96017b09d19
  dataset: *id013
  protocol: *id014
  preprocess: *id003
  kernel: *id007
  method: *id009
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: fa10b759d36e2a84
  data: *id015
- id: b7cbab401acc
  dataset: *id013
  protocol: *id014
  preprocess: *id003
  kernel: *id006
  method: *id010
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: aebc8045c2669cb3
  data: *id015
- id: d7f0718e20c7
  dataset: *id013
  protocol: *id014
  preprocess: *id003
  kernel: *id007
  method: *id010
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 5251f87ba04f96d6
  data: *id015
- id: f8d74f4cdff1
  dataset: *id013
  protocol: *id014
  preprocess: *id003
  kernel: *id006
  method: *id011
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: e98c0a3556bef344
  data: *id015
- id: 655d95da5263
  dataset: *id013
  protocol: *id014
  preprocess: *id003
  kernel: *id007
  method: *id011
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 9ebf496969425652
  data: *id015
- id: 6997b4072bdd
  dataset: *id013
  protocol: *id014
  preprocess: *id003
  kernel: *id006
  method: *id012
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: ee6b51035fdbe990
  data: *id015
- id: 938f1f4e08df
  dataset: *id013
  protocol: *id014
  preprocess: *id003
  kernel: *id007
  method: *id012
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 71ab3813be0ac840
  data: *id015
- id: 121aa02247a7
  dataset: *id013
  protocol: *id014
  method: *id016
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 8ee60ea2381327cd
  data: *id015
- id: a71e3a6253ad
  dataset: &id017 {name: boston, _target_: ornc_bench.data.tabular.load_benchmark,
    bins: 10, binning: frequency, ties: split, label: Boston, source: boston, loader: benchmark}
  protocol: &id018 {name: holdout, label: a stratified random split, _target_: ornc_bench.selection.splitters.Holdout,
    train_size: 300, trials: 10, cv: null, search: halving, kind: holdout}
  preprocess: *id003
  kernel: *id006
  method: *id004
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: d01c69ead067277a
  data: &id019
    sha256: ca176be2faa149b29d5fb1d070bab84569ffa38f877cab247f752eacc56b92c2
    independent_trials: false
    understood: ['506 rows, 13 features, 10 classes', 'target: MEDV', 'numeric: CRIM,
        ZN, INDUS, CHAS, NOX, RM, AGE, DIS, RAD, TAX, PTRATIO, B, LSTAT', 'classes
        (rows): 1 (51) < 2 (51) < 3 (51) < 4 (51) < 5 (51) < 6 (51) < 7 (50) < 8 (50)
        < 9 (50) < 10 (50)']
- id: a63cbbdac1c1
  dataset: *id017
  protocol: *id018
  preprocess: *id003
  kernel: *id007
  method: *id004
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 360fc4e381ed700b
  data: *id019
- id: 2b879d02ae9e
  dataset: *id017
  protocol: *id018
  preprocess: *id003
  kernel: *id006
  method: *id008
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 3cdb20b2bb07b1a3
  data: *id019
- id: 44be9148f15b
  dataset: *id017
  protocol: *id018
  preprocess: *id003
  kernel: *id007
  method: *id008
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 93512d5a9b9ada5c
  data: *id019
- id: 1e94a6c874e6
  dataset: *id017
  protocol: *id018
  preprocess: *id003
  kernel: *id006
  method: *id009
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 2a9ed88ef035ec0c
  data: *id019
- id: 8ae306ef8484
  dataset: *id017
  protocol: *id018
  preprocess: *id003
  kernel: *id007
  method: *id009
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: fa10b759d36e2a84
  data: *id019
- id: 3b6a6d5e79af
  dataset: *id017
  protocol: *id018
  preprocess: *id003
  kernel: *id006
  method: *id010
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: aebc8045c2669cb3
  data: *id019
- id: b28cb587529f
  dataset: *id017
  protocol: *id018
  preprocess: *id003
  kernel: *id007
  method: *id010
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 5251f87ba04f96d6
  data: *id019
- id: 01ae761b3990
  dataset: *id017
  protocol: *id018
  preprocess: *id003
  kernel: *id006
  method: *id011
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: e98c0a3556bef344
  data: *id019
- id: b103e5a9eaaa
  dataset: *id017
  protocol: *id018
  preprocess: *id003
  kernel: *id007
  method: *id011
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 9ebf496969425652
  data: *id019
- id: b5405b07c25c
  dataset: *id017
  protocol: *id018
  preprocess: *id003
  kernel: *id006
  method: *id012
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: ee6b51035fdbe990
  data: *id019
- id: d64543824d19
  dataset: *id017
  protocol: *id018
  preprocess: *id003
  kernel: *id007
  method: *id012
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 71ab3813be0ac840
  data: *id019
- id: 9fddba9e2735
  dataset: *id017
  protocol: *id018
  method: *id016
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 8ee60ea2381327cd
  data: *id019
- id: a495f3db1556
  dataset: &id020 {name: abalone, _target_: ornc_bench.data.tabular.load_benchmark,
    bins: 10, binning: frequency, ties: split, label: Abalone, source: abalone, loader: benchmark}
  protocol: &id021 {name: holdout, label: a stratified random split, _target_: ornc_bench.selection.splitters.Holdout,
    train_size: 1000, trials: 10, cv: null, search: halving, kind: holdout}
  preprocess: *id003
  kernel: *id006
  method: *id004
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: d01c69ead067277a
  data: &id022
    sha256: 61d4d5ba0fcbfb3452d159cdf5c4f322b55b852e9b7dfb418156f6b0d0921f4d
    independent_trials: false
    understood: ['4177 rows, 8 features, 10 classes', 'target: rings', 'numeric: length,
        diameter, height, whole_weight, shucked_weight, viscera_weight, shell_weight',
      'text, one-hot encoded: sex (3 values)', 'classes (rows): 1 (418) < 2 (418)
        < 3 (418) < 4 (418) < 5 (418) < 6 (418) < 7 (418) < 8 (417) < 9 (417) < 10
        (417)']
- id: 72b67fc1b4dd
  dataset: *id020
  protocol: *id021
  preprocess: *id003
  kernel: *id007
  method: *id004
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 360fc4e381ed700b
  data: *id022
- id: 6aaef8a048d2
  dataset: *id020
  protocol: *id021
  preprocess: *id003
  kernel: *id006
  method: *id008
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 3cdb20b2bb07b1a3
  data: *id022
- id: 85afc9254a51
  dataset: *id020
  protocol: *id021
  preprocess: *id003
  kernel: *id007
  method: *id008
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 93512d5a9b9ada5c
  data: *id022
- id: 5929651b1a9c
  dataset: *id020
  protocol: *id021
  preprocess: *id003
  kernel: *id006
  method: *id009
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 2a9ed88ef035ec0c
  data: *id022
- id: 2f9f9b1dd2e6
  dataset: *id020
  protocol: *id021
  preprocess: *id003
  kernel: *id007
  method: *id009
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: fa10b759d36e2a84
  data: *id022
- id: 1e090b0a7db9
  dataset: *id020
  protocol: *id021
  preprocess: *id003
  kernel: *id006
  method: *id010
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: aebc8045c2669cb3
  data: *id022
- id: 907dd23f794d
  dataset: *id020
  protocol: *id021
  preprocess: *id003
  kernel: *id007
  method: *id010
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 5251f87ba04f96d6
  data: *id022
- id: 97469620744c
  dataset: *id020
  protocol: *id021
  preprocess: *id003
  kernel: *id006
  method: *id011
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: e98c0a3556bef344
  data: *id022
- id: 432b2320e41a
  dataset: *id020
  protocol: *id021
  preprocess: *id003
  kernel: *id007
  method: *id011
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 9ebf496969425652
  data: *id022
- id: bfa8d2e727d5
  dataset: *id020
  protocol: *id021
  preprocess: *id003
  kernel: *id006
  method: *id012
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: ee6b51035fdbe990
  data: *id022
- id: 1532878d6c63
  dataset: *id020
  protocol: *id021
  preprocess: *id003
  kernel: *id007
  method: *id012
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 71ab3813be0ac840
  data: *id022
- id: 1f1457287d63
  dataset: *id020
  protocol: *id021
  method: *id016
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 8ee60ea2381327cd
  data: *id022
- id: b077c14274c3
  dataset: &id023 {name: bank, _target_: ornc_bench.data.tabular.load_benchmark, bins: 10,
    binning: frequency, ties: split, label: Bank, source: bank, loader: benchmark}
  protocol: &id024 {name: holdout, label: a stratified random split, _target_: ornc_bench.selection.splitters.Holdout,
    train_size: 3000, trials: 10, cv: null, search: halving, kind: holdout}
  preprocess: *id003
  kernel: *id006
  method: *id004
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: d01c69ead067277a
  data: &id025
    sha256: 57814ef02f5ed94465ffe7d66af5189cddf4f54b1a7aa105078c2dd50a32758d
    independent_trials: false
    understood: ['8192 rows, 32 features, 10 classes', 'target: rej', 'numeric: a1cx,
        a1cy, a1sx, a1sy, a1rho, a1pop, a2cx, a2cy, a2sx, a2sy, a2rho, a2pop, a3cx,
        a3cy, a3sx, a3sy, a3rho, a3pop, temp, b1x, b1y, b1call, b1eff, b2x, b2y, b2call,
        b2eff, b3x, b3y, b3call, b3eff, mxql', 'classes (rows): 1 (820) < 2 (820)
        < 3 (819) < 4 (819) < 5 (819) < 6 (819) < 7 (819) < 8 (819) < 9 (819) < 10
        (819)']
- id: e0f287c501db
  dataset: *id023
  protocol: *id024
  preprocess: *id003
  kernel: *id007
  method: *id004
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 360fc4e381ed700b
  data: *id025
- id: 9c0180b9d9fa
  dataset: *id023
  protocol: *id024
  preprocess: *id003
  kernel: *id006
  method: *id008
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 3cdb20b2bb07b1a3
  data: *id025
- id: f939966030fe
  dataset: *id023
  protocol: *id024
  preprocess: *id003
  kernel: *id007
  method: *id008
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 93512d5a9b9ada5c
  data: *id025
- id: ee31e07f3991
  dataset: *id023
  protocol: *id024
  preprocess: *id003
  kernel: *id006
  method: *id009
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 2a9ed88ef035ec0c
  data: *id025
- id: 033102ccae02
  dataset: *id023
  protocol: *id024
  preprocess: *id003
  kernel: *id007
  method: *id009
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: fa10b759d36e2a84
  data: *id025
- id: bd54557ba971
  dataset: *id023
  protocol: *id024
  preprocess: *id003
  kernel: *id006
  method: *id010
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: aebc8045c2669cb3
  data: *id025
- id: b3caf718ddc6
  dataset: *id023
  protocol: *id024
  preprocess: *id003
  kernel: *id007
  method: *id010
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 5251f87ba04f96d6
  data: *id025
- id: b0b4021757c0
  dataset: *id023
  protocol: *id024
  preprocess: *id003
  kernel: *id006
  method: *id011
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: e98c0a3556bef344
  data: *id025
- id: 3c700659872d
  dataset: *id023
  protocol: *id024
  preprocess: *id003
  kernel: *id007
  method: *id011
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 9ebf496969425652
  data: *id025
- id: 1b72cfd19dec
  dataset: *id023
  protocol: *id024
  preprocess: *id003
  kernel: *id006
  method: *id012
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: ee6b51035fdbe990
  data: *id025
- id: c57bbae1a3cf
  dataset: *id023
  protocol: *id024
  preprocess: *id003
  kernel: *id007
  method: *id012
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 71ab3813be0ac840
  data: *id025
- id: e24207e59888
  dataset: *id023
  protocol: *id024
  method: *id016
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 8ee60ea2381327cd
  data: *id025
- id: d255de946f84
  dataset: &id026 {name: computer, _target_: ornc_bench.data.tabular.load_benchmark,
    bins: 10, binning: frequency, ties: split, label: Computer, source: computer,
    loader: benchmark}
  protocol: &id027 {name: holdout, label: a stratified random split, _target_: ornc_bench.selection.splitters.Holdout,
    train_size: 4000, trials: 10, cv: null, search: halving, kind: holdout}
  preprocess: *id003
  kernel: *id006
  method: *id004
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: d01c69ead067277a
  data: &id028
    sha256: e03ab287a9152dc384bd4bbe04a40fabc40e8b06762e3ba7be74568aaa1157f5
    independent_trials: false
    understood: ['8192 rows, 21 features, 10 classes', 'target: usr', 'numeric: lread,
        lwrite, scall, sread, swrite, fork, exec, rchar, wchar, pgout, ppgout, pgfree,
        pgscan, atch, pgin, ppgin, pflt, vflt, runqsz, freemem, freeswap', 'classes
        (rows): 1 (820) < 2 (820) < 3 (819) < 4 (819) < 5 (819) < 6 (819) < 7 (819)
        < 8 (819) < 9 (819) < 10 (819)']
- id: c899631641a0
  dataset: *id026
  protocol: *id027
  preprocess: *id003
  kernel: *id007
  method: *id004
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 360fc4e381ed700b
  data: *id028
- id: 411b36f1c4b0
  dataset: *id026
  protocol: *id027
  preprocess: *id003
  kernel: *id006
  method: *id008
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 3cdb20b2bb07b1a3
  data: *id028
- id: 47cc77804500
  dataset: *id026
  protocol: *id027
  preprocess: *id003
  kernel: *id007
  method: *id008
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 93512d5a9b9ada5c
  data: *id028
- id: d36a5fa07bca
  dataset: *id026
  protocol: *id027
  preprocess: *id003
  kernel: *id006
  method: *id009
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 2a9ed88ef035ec0c
  data: *id028
- id: 5919540131fe
  dataset: *id026
  protocol: *id027
  preprocess: *id003
  kernel: *id007
  method: *id009
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: fa10b759d36e2a84
  data: *id028
- id: 8d66c1794c5b
  dataset: *id026
  protocol: *id027
  preprocess: *id003
  kernel: *id006
  method: *id010
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: aebc8045c2669cb3
  data: *id028
- id: 655f9c2404eb
  dataset: *id026
  protocol: *id027
  preprocess: *id003
  kernel: *id007
  method: *id010
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 5251f87ba04f96d6
  data: *id028
- id: 1828f54dacfc
  dataset: *id026
  protocol: *id027
  preprocess: *id003
  kernel: *id006
  method: *id011
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: e98c0a3556bef344
  data: *id028
- id: a9a23a193aea
  dataset: *id026
  protocol: *id027
  preprocess: *id003
  kernel: *id007
  method: *id011
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 9ebf496969425652
  data: *id028
- id: e7928511de6d
  dataset: *id026
  protocol: *id027
  preprocess: *id003
  kernel: *id006
  method: *id012
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: ee6b51035fdbe990
  data: *id028
- id: 10f3c083762d
  dataset: *id026
  protocol: *id027
  preprocess: *id003
  kernel: *id007
  method: *id012
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 71ab3813be0ac840
  data: *id028
- id: 848934acf62e
  dataset: *id026
  protocol: *id027
  method: *id016
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 8ee60ea2381327cd
  data: *id028
- id: b0af935c93c3
  dataset: &id029 {name: california, _target_: ornc_bench.data.tabular.load_benchmark,
    bins: 10, binning: frequency, ties: split, label: California, source: california,
    loader: benchmark}
  protocol: &id030 {name: holdout, label: a stratified random split, _target_: ornc_bench.selection.splitters.Holdout,
    train_size: 5000, trials: 10, cv: null, search: halving, kind: holdout}
  preprocess: *id003
  kernel: *id006
  method: *id004
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: d01c69ead067277a
  data: &id031
    sha256: 8505eed0a4934f4985098b3a929f9501b755c7249bedcf8f4148546aca6d2b3a
    independent_trials: false
    understood: ['20640 rows, 8 features, 10 classes', 'target: medianHouseValue',
      'numeric: longitude, latitude, housingMedianAge, totalRooms, totalBedrooms,
        population, households, medianIncome', 'classes (rows): 1 (2064) < 2 (2064)
        < 3 (2064) < 4 (2064) < 5 (2064) < 6 (2064) < 7 (2064) < 8 (2064) < 9 (2064)
        < 10 (2064)']
- id: 8268c5789fef
  dataset: *id029
  protocol: *id030
  preprocess: *id003
  kernel: *id007
  method: *id004
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 360fc4e381ed700b
  data: *id031
- id: 364a1f1d33b8
  dataset: *id029
  protocol: *id030
  preprocess: *id003
  kernel: *id006
  method: *id008
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 3cdb20b2bb07b1a3
  data: *id031
- id: ac4f72a615e3
  dataset: *id029
  protocol: *id030
  preprocess: *id003
  kernel: *id007
  method: *id008
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 93512d5a9b9ada5c
  data: *id031
- id: dd21c0777c9a
  dataset: *id029
  protocol: *id030
  preprocess: *id003
  kernel: *id006
  method: *id009
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 2a9ed88ef035ec0c
  data: *id031
- id: b5d8b3c1c018
  dataset: *id029
  protocol: *id030
  preprocess: *id003
  kernel: *id007
  method: *id009
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: fa10b759d36e2a84
  data: *id031
- id: 29f4652ca90d
  dataset: *id029
  protocol: *id030
  preprocess: *id003
  kernel: *id006
  method: *id010
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: aebc8045c2669cb3
  data: *id031
- id: b7012ece39ac
  dataset: *id029
  protocol: *id030
  preprocess: *id003
  kernel: *id007
  method: *id010
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 5251f87ba04f96d6
  data: *id031
- id: dd6ace470e38
  dataset: *id029
  protocol: *id030
  preprocess: *id003
  kernel: *id006
  method: *id011
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: e98c0a3556bef344
  data: *id031
- id: 334234c1b059
  dataset: *id029
  protocol: *id030
  preprocess: *id003
  kernel: *id007
  method: *id011
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 9ebf496969425652
  data: *id031
- id: 1cf0d51480c3
  dataset: *id029
  protocol: *id030
  preprocess: *id003
  kernel: *id006
  method: *id012
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: ee6b51035fdbe990
  data: *id031
- id: c1be68984bb1
  dataset: *id029
  protocol: *id030
  preprocess: *id003
  kernel: *id007
  method: *id012
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 71ab3813be0ac840
  data: *id031
- id: 22d90395b451
  dataset: *id029
  protocol: *id030
  method: *id016
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 8ee60ea2381327cd
  data: *id031
- id: 8c3ac4099e01
  dataset: &id032 {name: census, _target_: ornc_bench.data.tabular.load_benchmark,
    bins: 10, binning: frequency, ties: split, label: Census, source: census, loader: benchmark}
  protocol: &id033 {name: holdout, label: a stratified random split, _target_: ornc_bench.selection.splitters.Holdout,
    train_size: 6000, trials: 10, cv: null, search: halving, kind: holdout}
  preprocess: *id003
  kernel: *id006
  method: *id004
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: d01c69ead067277a
  data: &id034
    sha256: 8edf3a60919581a48778f39951b83d8328b97a999df6cdd14aa7fb6377197f19
    independent_trials: false
    understood: ['22784 rows, 16 features, 10 classes', 'target: target', 'numeric:
        P1, P5p1, P6p2, P11p4, P14p9, P15p1, P15p3, P16p2, P18p2, P27p4, H2p2, H8p2,
        H10p1, H13p1, H18pA, H40p4', 'classes (rows): 1 (2279) < 2 (2279) < 3 (2279)
        < 4 (2279) < 5 (2278) < 6 (2278) < 7 (2278) < 8 (2278) < 9 (2278) < 10 (2278)']
- id: 4c1854f4cee8
  dataset: *id032
  protocol: *id033
  preprocess: *id003
  kernel: *id007
  method: *id004
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 360fc4e381ed700b
  data: *id034
- id: 199309fe57ac
  dataset: *id032
  protocol: *id033
  preprocess: *id003
  kernel: *id006
  method: *id008
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 3cdb20b2bb07b1a3
  data: *id034
- id: c20adf9f4307
  dataset: *id032
  protocol: *id033
  preprocess: *id003
  kernel: *id007
  method: *id008
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 93512d5a9b9ada5c
  data: *id034
- id: 3e9f0c30fe24
  dataset: *id032
  protocol: *id033
  preprocess: *id003
  kernel: *id006
  method: *id009
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 2a9ed88ef035ec0c
  data: *id034
- id: c922bef472f5
  dataset: *id032
  protocol: *id033
  preprocess: *id003
  kernel: *id007
  method: *id009
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: fa10b759d36e2a84
  data: *id034
- id: 788fa89c25f4
  dataset: *id032
  protocol: *id033
  preprocess: *id003
  kernel: *id006
  method: *id010
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: aebc8045c2669cb3
  data: *id034
- id: 4ecce741dfbc
  dataset: *id032
  protocol: *id033
  preprocess: *id003
  kernel: *id007
  method: *id010
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 5251f87ba04f96d6
  data: *id034
- id: d29914d5dbab
  dataset: *id032
  protocol: *id033
  preprocess: *id003
  kernel: *id006
  method: *id011
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: e98c0a3556bef344
  data: *id034
- id: 54c84ee7b4ac
  dataset: *id032
  protocol: *id033
  preprocess: *id003
  kernel: *id007
  method: *id011
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 9ebf496969425652
  data: *id034
- id: 0c94ed9c4d85
  dataset: *id032
  protocol: *id033
  preprocess: *id003
  kernel: *id006
  method: *id012
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: ee6b51035fdbe990
  data: *id034
- id: 9fe7d5dc5fbc
  dataset: *id032
  protocol: *id033
  preprocess: *id003
  kernel: *id007
  method: *id012
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 71ab3813be0ac840
  data: *id034
- id: d797cde16bd2
  dataset: *id032
  protocol: *id033
  method: *id016
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 8ee60ea2381327cd
  data: *id034
