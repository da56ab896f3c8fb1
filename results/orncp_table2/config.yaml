format: 2
ornc_bench: 0.3.0
command: ornc-bench experiment=orncp_table2
versions: {python: 3.11.7, cvxopt: 1.3.3, numpy: 2.4.6, pandas: 3.1.2, psutil: 7.2.2,
  pyarrow: 27.0.0, scikit-learn: 1.9.1, scipy: 1.17.1}
code: d169c9aa52fb0efa391d41aded36d710ddfaab64976614cbb55861e82ae96e39
presentation:
  title: Tian and Chen, Table 2
  note: ''
  metric: null
  further_metrics: []
  layout: null
  control: null
  test: paired
  figure_size: 3.2
  latex_prefix: ''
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
- id: bcc2eded0a54
  dataset: &id001 {name: pyrimidines, _target_: ornc_bench.data.tabular.load_benchmark,
    bins: 10, binning: frequency, ties: split, label: Pyrimidines, source: pyrimidines}
  protocol: &id002 {name: holdout, label: a stratified random split, _target_: ornc_bench.runs.splitters.Holdout,
    train_size: 50, trials: 10, cv: null, search: halving}
  preprocess: &id003 {name: standardize, label: standardised features, _target_: sklearn.preprocessing.StandardScaler}
  kernel: &id008 {name: linear, label: linear}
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
  learner_key: 19651961962a1e88
  own_code: &id005 {}
  brought: &id006 [method.thresholds]
  data: &id007
    sha256: 8b21777c3b778a879d5fa58c7f438ff2712dad257c5c76fe0d7d60107481a625
    independent_trials: false
    understood: ['74 rows, 27 features, 10 classes', 'target: activity', 'numeric:
        p1_polar, p1_size, p1_flex, p1_h_doner, p1_h_acceptor, p1_pi_doner, p1_pi_acceptor,
        p1_polarisable, p1_sigma, p2_polar, p2_size, p2_flex, p2_h_doner, p2_h_acceptor,
        p2_pi_doner, p2_pi_acceptor, p2_polarisable, p2_sigma, p3_polar, p3_size,
        p3_flex, p3_h_doner, p3_h_acceptor, p3_pi_doner, p3_pi_acceptor, p3_polarisable,
        p3_sigma', 'classes (rows): 1 (8) < 2 (8) < 3 (8) < 4 (8) < 5 (7) < 6 (7)
        < 7 (7) < 8 (7) < 9 (7) < 10 (7)']
- id: afd3323844eb
  dataset: *id001
  protocol: *id002
  preprocess: *id003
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
  method: *id004
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 21c85c307cfde3ce
  own_code: *id005
  brought: *id006
  data: *id007
- id: cc41d12ed539
  dataset: *id001
  protocol: *id002
  preprocess: *id003
  kernel: *id008
  method: &id010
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
  learner_key: 1f9d080ca3b81d57
  own_code: *id005
  brought: *id006
  data: *id007
- id: a6b57ecded9c
  dataset: *id001
  protocol: *id002
  preprocess: *id003
  kernel: *id009
  method: *id010
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 4cb9c5c0d4196caf
  own_code: *id005
  brought: *id006
  data: *id007
- id: 2d884773b46c
  dataset: *id001
  protocol: *id002
  preprocess: *id003
  kernel: *id008
  method: &id011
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
  learner_key: 1919a217c12d339c
  own_code: *id005
  brought: *id006
  data: *id007
- id: 7de8a679bd2a
  dataset: *id001
  protocol: *id002
  preprocess: *id003
  kernel: *id009
  method: *id011
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 8fcc623cdea0614d
  own_code: *id005
  brought: *id006
  data: *id007
- id: edf3153f239f
  dataset: *id001
  protocol: *id002
  preprocess: *id003
  kernel: *id008
  method: &id012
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
  learner_key: 9ebcdf3cafbc60b2
  own_code: *id005
  brought: *id006
  data: *id007
- id: e1de46bbf4bf
  dataset: *id001
  protocol: *id002
  preprocess: *id003
  kernel: *id009
  method: *id012
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: cced9d59eaec77ba
  own_code: *id005
  brought: *id006
  data: *id007
- id: d078c7b8c875
  dataset: *id001
  protocol: *id002
  preprocess: *id003
  kernel: *id008
  method: &id013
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
  learner_key: 1b7bc99c6df3f3c5
  own_code: *id005
  brought: &id014 []
  data: *id007
- id: 7922461fb723
  dataset: *id001
  protocol: *id002
  preprocess: *id003
  kernel: *id009
  method: *id013
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 5ab23728de7572a9
  own_code: *id005
  brought: *id014
  data: *id007
- id: c13198266057
  dataset: *id001
  protocol: *id002
  preprocess: *id003
  kernel: *id008
  method: &id015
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
  learner_key: 2505c0430aa1a749
  own_code: *id005
  brought: *id006
  data: *id007
- id: 65fef26a3870
  dataset: *id001
  protocol: *id002
  preprocess: *id003
  kernel: *id009
  method: *id015
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 363fb8a7caf4635f
  own_code: *id005
  brought: *id006
  data: *id007
- id: c91bb824ce4d
  dataset: *id001
  protocol: *id002
  method: &id019 {name: median, label: median, task: ordinal, takes_kernel: false,
    _target_: ornc_bench.MedianRank, baseline: true}
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 463b18ad1c5c000a
  own_code: *id005
  brought: *id014
  data: *id007
- id: 62c3b3da6e54
  dataset: &id016 {name: machine_cpu, _target_: ornc_bench.data.tabular.load_benchmark,
    bins: 10, binning: frequency, ties: split, label: MachineCPU, source: machine_cpu}
  protocol: &id017 {name: holdout, label: a stratified random split, _target_: ornc_bench.runs.splitters.Holdout,
    train_size: 150, trials: 10, cv: null, search: halving}
  preprocess: *id003
  kernel: *id008
  method: *id004
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 19651961962a1e88
  own_code: *id005
  brought: *id006
  data: &id018
    sha256: 220bd1a7812d1107b87b9353fd963d34854b3c699a130eb830207776d6d6988a
    independent_trials: false
    understood: ['209 rows, 6 features, 10 classes', 'target: PRP', 'numeric: MYCT,
        MMIN, MMAX, CACH, CHMIN, CHMAX', 'classes (rows): 1 (21) < 2 (21) < 3 (21)
        < 4 (21) < 5 (21) < 6 (21) < 7 (21) < 8 (21) < 9 (21) < 10 (20)']
- id: 48cb502313d3
  dataset: *id016
  protocol: *id017
  preprocess: *id003
  kernel: *id009
  method: *id004
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 21c85c307cfde3ce
  own_code: *id005
  brought: *id006
  data: *id018
- id: 290441d1ac21
  dataset: *id016
  protocol: *id017
  preprocess: *id003
  kernel: *id008
  method: *id010
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 1f9d080ca3b81d57
  own_code: *id005
  brought: *id006
  data: *id018
- id: aa24c33f4f21
  dataset: *id016
  protocol: *id017
  preprocess: *id003
  kernel: *id009
  method: *id010
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 4cb9c5c0d4196caf
  own_code: *id005
  brought: *id006
  data: *id018
- id: 0e8f405a0d3a
  dataset: *id016
  protocol: *id017
  preprocess: *id003
  kernel: *id008
  method: *id011
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 1919a217c12d339c
  own_code: *id005
  brought: *id006
  data: *id018
- id: 7f72680c540e
  dataset: *id016
  protocol: *id017
  preprocess: *id003
  kernel: *id009
  method: *id011
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 8fcc623cdea0614d
  own_code: *id005
  brought: *id006
  data: *id018
- id: 4b8b700a9391
  dataset: *id016
  protocol: *id017
  preprocess: *id003
  kernel: *id008
  method: *id012
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 9ebcdf3cafbc60b2
  own_code: *id005
  brought: *id006
  data: *id018
- id: 4299aed21979
  dataset: *id016
  protocol: *id017
  preprocess: *id003
  kernel: *id009
  method: *id012
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: cced9d59eaec77ba
  own_code: *id005
  brought: *id006
  data: *id018
- id: 3e51b4176cb6
  dataset: *id016
  protocol: *id017
  preprocess: *id003
  kernel: *id008
  method: *id013
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 1b7bc99c6df3f3c5
  own_code: *id005
  brought: *id014
  data: *id018
- id: fd8a7351cf41
  dataset: *id016
  protocol: *id017
  preprocess: *id003
  kernel: *id009
  method: *id013
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 5ab23728de7572a9
  own_code: *id005
  brought: *id014
  data: *id018
- id: 7b6fb2eb124d
  dataset: *id016
  protocol: *id017
  preprocess: *id003
  kernel: *id008
  method: *id015
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 2505c0430aa1a749
  own_code: *id005
  brought: *id006
  data: *id018
- id: 8e7a52451409
  dataset: *id016
  protocol: *id017
  preprocess: *id003
  kernel: *id009
  method: *id015
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 363fb8a7caf4635f
  own_code: *id005
  brought: *id006
  data: *id018
- id: 84f5f5db251e
  dataset: *id016
  protocol: *id017
  method: *id019
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 463b18ad1c5c000a
  own_code: *id005
  brought: *id014
  data: *id018
- id: 580c46adf0f7
  dataset: &id020 {name: boston, _target_: ornc_bench.data.tabular.load_benchmark,
    bins: 10, binning: frequency, ties: split, label: Boston, source: boston}
  protocol: &id021 {name: holdout, label: a stratified random split, _target_: ornc_bench.runs.splitters.Holdout,
    train_size: 300, trials: 10, cv: null, search: halving}
  preprocess: *id003
  kernel: *id008
  method: *id004
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 19651961962a1e88
  own_code: *id005
  brought: *id006
  data: &id022
    sha256: ca176be2faa149b29d5fb1d070bab84569ffa38f877cab247f752eacc56b92c2
    independent_trials: false
    understood: ['506 rows, 13 features, 10 classes', 'target: MEDV', 'numeric: CRIM,
        ZN, INDUS, CHAS, NOX, RM, AGE, DIS, RAD, TAX, PTRATIO, B, LSTAT', 'classes
        (rows): 1 (51) < 2 (51) < 3 (51) < 4 (51) < 5 (51) < 6 (51) < 7 (50) < 8 (50)
        < 9 (50) < 10 (50)']
- id: a5d6b049970a
  dataset: *id020
  protocol: *id021
  preprocess: *id003
  kernel: *id009
  method: *id004
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 21c85c307cfde3ce
  own_code: *id005
  brought: *id006
  data: *id022
- id: c34997226f54
  dataset: *id020
  protocol: *id021
  preprocess: *id003
  kernel: *id008
  method: *id010
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 1f9d080ca3b81d57
  own_code: *id005
  brought: *id006
  data: *id022
- id: c7d78faef968
  dataset: *id020
  protocol: *id021
  preprocess: *id003
  kernel: *id009
  method: *id010
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 4cb9c5c0d4196caf
  own_code: *id005
  brought: *id006
  data: *id022
- id: 4ee80de736d6
  dataset: *id020
  protocol: *id021
  preprocess: *id003
  kernel: *id008
  method: *id011
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 1919a217c12d339c
  own_code: *id005
  brought: *id006
  data: *id022
- id: 6366c71716b5
  dataset: *id020
  protocol: *id021
  preprocess: *id003
  kernel: *id009
  method: *id011
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 8fcc623cdea0614d
  own_code: *id005
  brought: *id006
  data: *id022
- id: 28196d56509b
  dataset: *id020
  protocol: *id021
  preprocess: *id003
  kernel: *id008
  method: *id012
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 9ebcdf3cafbc60b2
  own_code: *id005
  brought: *id006
  data: *id022
- id: c163ac6fa699
  dataset: *id020
  protocol: *id021
  preprocess: *id003
  kernel: *id009
  method: *id012
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: cced9d59eaec77ba
  own_code: *id005
  brought: *id006
  data: *id022
- id: b8a048053a52
  dataset: *id020
  protocol: *id021
  preprocess: *id003
  kernel: *id008
  method: *id013
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 1b7bc99c6df3f3c5
  own_code: *id005
  brought: *id014
  data: *id022
- id: 65fddf10df8a
  dataset: *id020
  protocol: *id021
  preprocess: *id003
  kernel: *id009
  method: *id013
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 5ab23728de7572a9
  own_code: *id005
  brought: *id014
  data: *id022
- id: d189f7050717
  dataset: *id020
  protocol: *id021
  preprocess: *id003
  kernel: *id008
  method: *id015
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 2505c0430aa1a749
  own_code: *id005
  brought: *id006
  data: *id022
- id: 2ecb7ad4e040
  dataset: *id020
  protocol: *id021
  preprocess: *id003
  kernel: *id009
  method: *id015
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 363fb8a7caf4635f
  own_code: *id005
  brought: *id006
  data: *id022
- id: 9d5406ff508f
  dataset: *id020
  protocol: *id021
  method: *id019
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 463b18ad1c5c000a
  own_code: *id005
  brought: *id014
  data: *id022
- id: d10803e092fa
  dataset: &id023 {name: abalone, _target_: ornc_bench.data.tabular.load_benchmark,
    bins: 10, binning: frequency, ties: split, label: Abalone, source: abalone}
  protocol: &id024 {name: holdout, label: a stratified random split, _target_: ornc_bench.runs.splitters.Holdout,
    train_size: 1000, trials: 10, cv: null, search: halving}
  preprocess: *id003
  kernel: *id008
  method: *id004
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 19651961962a1e88
  own_code: *id005
  brought: *id006
  data: &id025
    sha256: 61d4d5ba0fcbfb3452d159cdf5c4f322b55b852e9b7dfb418156f6b0d0921f4d
    independent_trials: false
    understood: ['4177 rows, 8 features, 10 classes', 'target: rings', 'categories:
        sex (3 levels)', 'numeric: length, diameter, height, whole_weight, shucked_weight,
        viscera_weight, shell_weight', 'classes (rows): 1 (418) < 2 (418) < 3 (418)
        < 4 (418) < 5 (418) < 6 (418) < 7 (418) < 8 (417) < 9 (417) < 10 (417)']
- id: c0d5cd439627
  dataset: *id023
  protocol: *id024
  preprocess: *id003
  kernel: *id009
  method: *id004
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 21c85c307cfde3ce
  own_code: *id005
  brought: *id006
  data: *id025
- id: 6a13570975e2
  dataset: *id023
  protocol: *id024
  preprocess: *id003
  kernel: *id008
  method: *id010
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 1f9d080ca3b81d57
  own_code: *id005
  brought: *id006
  data: *id025
- id: 9e9cdfe5054e
  dataset: *id023
  protocol: *id024
  preprocess: *id003
  kernel: *id009
  method: *id010
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 4cb9c5c0d4196caf
  own_code: *id005
  brought: *id006
  data: *id025
- id: 3a22c86db6a1
  dataset: *id023
  protocol: *id024
  preprocess: *id003
  kernel: *id008
  method: *id011
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 1919a217c12d339c
  own_code: *id005
  brought: *id006
  data: *id025
- id: a1c24124f61c
  dataset: *id023
  protocol: *id024
  preprocess: *id003
  kernel: *id009
  method: *id011
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 8fcc623cdea0614d
  own_code: *id005
  brought: *id006
  data: *id025
- id: 519e50da0d47
  dataset: *id023
  protocol: *id024
  preprocess: *id003
  kernel: *id008
  method: *id012
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 9ebcdf3cafbc60b2
  own_code: *id005
  brought: *id006
  data: *id025
- id: 6617166c0b15
  dataset: *id023
  protocol: *id024
  preprocess: *id003
  kernel: *id009
  method: *id012
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: cced9d59eaec77ba
  own_code: *id005
  brought: *id006
  data: *id025
- id: 8fefabc74f88
  dataset: *id023
  protocol: *id024
  preprocess: *id003
  kernel: *id008
  method: *id013
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 1b7bc99c6df3f3c5
  own_code: *id005
  brought: *id014
  data: *id025
- id: a0b38f0d2530
  dataset: *id023
  protocol: *id024
  preprocess: *id003
  kernel: *id009
  method: *id013
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 5ab23728de7572a9
  own_code: *id005
  brought: *id014
  data: *id025
- id: 079f0da0d940
  dataset: *id023
  protocol: *id024
  preprocess: *id003
  kernel: *id008
  method: *id015
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 2505c0430aa1a749
  own_code: *id005
  brought: *id006
  data: *id025
- id: 8ee2746cc55b
  dataset: *id023
  protocol: *id024
  preprocess: *id003
  kernel: *id009
  method: *id015
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 363fb8a7caf4635f
  own_code: *id005
  brought: *id006
  data: *id025
- id: f65c550aaa4e
  dataset: *id023
  protocol: *id024
  method: *id019
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 463b18ad1c5c000a
  own_code: *id005
  brought: *id014
  data: *id025
- id: 1f3df92ab424
  dataset: &id026 {name: bank, _target_: ornc_bench.data.tabular.load_benchmark, bins: 10,
    binning: frequency, ties: split, label: Bank, source: bank}
  protocol: &id027 {name: holdout, label: a stratified random split, _target_: ornc_bench.runs.splitters.Holdout,
    train_size: 3000, trials: 10, cv: null, search: halving}
  preprocess: *id003
  kernel: *id008
  method: *id004
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 19651961962a1e88
  own_code: *id005
  brought: *id006
  data: &id028
    sha256: 57814ef02f5ed94465ffe7d66af5189cddf4f54b1a7aa105078c2dd50a32758d
    independent_trials: false
    understood: ['8192 rows, 32 features, 10 classes', 'target: rej', 'numeric: a1cx,
        a1cy, a1sx, a1sy, a1rho, a1pop, a2cx, a2cy, a2sx, a2sy, a2rho, a2pop, a3cx,
        a3cy, a3sx, a3sy, a3rho, a3pop, temp, b1x, b1y, b1call, b1eff, b2x, b2y, b2call,
        b2eff, b3x, b3y, b3call, b3eff, mxql', 'classes (rows): 1 (820) < 2 (820)
        < 3 (819) < 4 (819) < 5 (819) < 6 (819) < 7 (819) < 8 (819) < 9 (819) < 10
        (819)']
- id: 8350043dfd8b
  dataset: *id026
  protocol: *id027
  preprocess: *id003
  kernel: *id009
  method: *id004
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 21c85c307cfde3ce
  own_code: *id005
  brought: *id006
  data: *id028
- id: 659aff0feb05
  dataset: *id026
  protocol: *id027
  preprocess: *id003
  kernel: *id008
  method: *id010
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 1f9d080ca3b81d57
  own_code: *id005
  brought: *id006
  data: *id028
- id: f91cb3319b80
  dataset: *id026
  protocol: *id027
  preprocess: *id003
  kernel: *id009
  method: *id010
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 4cb9c5c0d4196caf
  own_code: *id005
  brought: *id006
  data: *id028
- id: 0a20d1820eec
  dataset: *id026
  protocol: *id027
  preprocess: *id003
  kernel: *id008
  method: *id011
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 1919a217c12d339c
  own_code: *id005
  brought: *id006
  data: *id028
- id: b73616e58d33
  dataset: *id026
  protocol: *id027
  preprocess: *id003
  kernel: *id009
  method: *id011
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 8fcc623cdea0614d
  own_code: *id005
  brought: *id006
  data: *id028
- id: 2db2b13faa47
  dataset: *id026
  protocol: *id027
  preprocess: *id003
  kernel: *id008
  method: *id012
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 9ebcdf3cafbc60b2
  own_code: *id005
  brought: *id006
  data: *id028
- id: 2b979cf5c801
  dataset: *id026
  protocol: *id027
  preprocess: *id003
  kernel: *id009
  method: *id012
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: cced9d59eaec77ba
  own_code: *id005
  brought: *id006
  data: *id028
- id: c15c75e48fdb
  dataset: *id026
  protocol: *id027
  preprocess: *id003
  kernel: *id008
  method: *id013
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 1b7bc99c6df3f3c5
  own_code: *id005
  brought: *id014
  data: *id028
- id: 0791543ef001
  dataset: *id026
  protocol: *id027
  preprocess: *id003
  kernel: *id009
  method: *id013
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 5ab23728de7572a9
  own_code: *id005
  brought: *id014
  data: *id028
- id: ad1c5dfa91b5
  dataset: *id026
  protocol: *id027
  preprocess: *id003
  kernel: *id008
  method: *id015
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 2505c0430aa1a749
  own_code: *id005
  brought: *id006
  data: *id028
- id: 06de66fd3084
  dataset: *id026
  protocol: *id027
  preprocess: *id003
  kernel: *id009
  method: *id015
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 363fb8a7caf4635f
  own_code: *id005
  brought: *id006
  data: *id028
- id: b08b129fa3b2
  dataset: *id026
  protocol: *id027
  method: *id019
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 463b18ad1c5c000a
  own_code: *id005
  brought: *id014
  data: *id028
- id: cb68428531da
  dataset: &id029 {name: computer, _target_: ornc_bench.data.tabular.load_benchmark,
    bins: 10, binning: frequency, ties: split, label: Computer, source: computer}
  protocol: &id030 {name: holdout, label: a stratified random split, _target_: ornc_bench.runs.splitters.Holdout,
    train_size: 4000, trials: 10, cv: null, search: halving}
  preprocess: *id003
  kernel: *id008
  method: *id004
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 19651961962a1e88
  own_code: *id005
  brought: *id006
  data: &id031
    sha256: e03ab287a9152dc384bd4bbe04a40fabc40e8b06762e3ba7be74568aaa1157f5
    independent_trials: false
    understood: ['8192 rows, 21 features, 10 classes', 'target: usr', 'numeric: lread,
        lwrite, scall, sread, swrite, fork, exec, rchar, wchar, pgout, ppgout, pgfree,
        pgscan, atch, pgin, ppgin, pflt, vflt, runqsz, freemem, freeswap', 'classes
        (rows): 1 (820) < 2 (820) < 3 (819) < 4 (819) < 5 (819) < 6 (819) < 7 (819)
        < 8 (819) < 9 (819) < 10 (819)']
- id: 1839126a40f9
  dataset: *id029
  protocol: *id030
  preprocess: *id003
  kernel: *id009
  method: *id004
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 21c85c307cfde3ce
  own_code: *id005
  brought: *id006
  data: *id031
- id: ee5dccab26cd
  dataset: *id029
  protocol: *id030
  preprocess: *id003
  kernel: *id008
  method: *id010
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 1f9d080ca3b81d57
  own_code: *id005
  brought: *id006
  data: *id031
- id: 5cbff0863023
  dataset: *id029
  protocol: *id030
  preprocess: *id003
  kernel: *id009
  method: *id010
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 4cb9c5c0d4196caf
  own_code: *id005
  brought: *id006
  data: *id031
- id: 568a95326305
  dataset: *id029
  protocol: *id030
  preprocess: *id003
  kernel: *id008
  method: *id011
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 1919a217c12d339c
  own_code: *id005
  brought: *id006
  data: *id031
- id: 8f7cd66e3685
  dataset: *id029
  protocol: *id030
  preprocess: *id003
  kernel: *id009
  method: *id011
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 8fcc623cdea0614d
  own_code: *id005
  brought: *id006
  data: *id031
- id: bfe709df2ef0
  dataset: *id029
  protocol: *id030
  preprocess: *id003
  kernel: *id008
  method: *id012
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 9ebcdf3cafbc60b2
  own_code: *id005
  brought: *id006
  data: *id031
- id: 005c6318e8d4
  dataset: *id029
  protocol: *id030
  preprocess: *id003
  kernel: *id009
  method: *id012
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: cced9d59eaec77ba
  own_code: *id005
  brought: *id006
  data: *id031
- id: c251edff6c8f
  dataset: *id029
  protocol: *id030
  preprocess: *id003
  kernel: *id008
  method: *id013
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 1b7bc99c6df3f3c5
  own_code: *id005
  brought: *id014
  data: *id031
- id: c4cb57e99cd1
  dataset: *id029
  protocol: *id030
  preprocess: *id003
  kernel: *id009
  method: *id013
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 5ab23728de7572a9
  own_code: *id005
  brought: *id014
  data: *id031
- id: 6399ed5a8137
  dataset: *id029
  protocol: *id030
  preprocess: *id003
  kernel: *id008
  method: *id015
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 2505c0430aa1a749
  own_code: *id005
  brought: *id006
  data: *id031
- id: 407eb9ecadb4
  dataset: *id029
  protocol: *id030
  preprocess: *id003
  kernel: *id009
  method: *id015
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 363fb8a7caf4635f
  own_code: *id005
  brought: *id006
  data: *id031
- id: c7acd20e8964
  dataset: *id029
  protocol: *id030
  method: *id019
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 463b18ad1c5c000a
  own_code: *id005
  brought: *id014
  data: *id031
- id: e4c8c9f069ff
  dataset: &id032 {name: california, _target_: ornc_bench.data.tabular.load_benchmark,
    bins: 10, binning: frequency, ties: split, label: California, source: california}
  protocol: &id033 {name: holdout, label: a stratified random split, _target_: ornc_bench.runs.splitters.Holdout,
    train_size: 5000, trials: 10, cv: null, search: halving}
  preprocess: *id003
  kernel: *id008
  method: *id004
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 19651961962a1e88
  own_code: *id005
  brought: *id006
  data: &id034
    sha256: 8505eed0a4934f4985098b3a929f9501b755c7249bedcf8f4148546aca6d2b3a
    independent_trials: false
    understood: ['20640 rows, 8 features, 10 classes', 'target: medianHouseValue',
      'numeric: longitude, latitude, housingMedianAge, totalRooms, totalBedrooms,
        population, households, medianIncome', 'classes (rows): 1 (2064) < 2 (2064)
        < 3 (2064) < 4 (2064) < 5 (2064) < 6 (2064) < 7 (2064) < 8 (2064) < 9 (2064)
        < 10 (2064)']
- id: 875e5308e2f0
  dataset: *id032
  protocol: *id033
  preprocess: *id003
  kernel: *id009
  method: *id004
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 21c85c307cfde3ce
  own_code: *id005
  brought: *id006
  data: *id034
- id: 0aad8ec321a3
  dataset: *id032
  protocol: *id033
  preprocess: *id003
  kernel: *id008
  method: *id010
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 1f9d080ca3b81d57
  own_code: *id005
  brought: *id006
  data: *id034
- id: 5b76a1afb8ab
  dataset: *id032
  protocol: *id033
  preprocess: *id003
  kernel: *id009
  method: *id010
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 4cb9c5c0d4196caf
  own_code: *id005
  brought: *id006
  data: *id034
- id: 4da718a68e15
  dataset: *id032
  protocol: *id033
  preprocess: *id003
  kernel: *id008
  method: *id011
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 1919a217c12d339c
  own_code: *id005
  brought: *id006
  data: *id034
- id: bba2b3b0fd6a
  dataset: *id032
  protocol: *id033
  preprocess: *id003
  kernel: *id009
  method: *id011
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 8fcc623cdea0614d
  own_code: *id005
  brought: *id006
  data: *id034
- id: 8a77c90baed4
  dataset: *id032
  protocol: *id033
  preprocess: *id003
  kernel: *id008
  method: *id012
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 9ebcdf3cafbc60b2
  own_code: *id005
  brought: *id006
  data: *id034
- id: d797bc27c471
  dataset: *id032
  protocol: *id033
  preprocess: *id003
  kernel: *id009
  method: *id012
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: cced9d59eaec77ba
  own_code: *id005
  brought: *id006
  data: *id034
- id: c733cbddf161
  dataset: *id032
  protocol: *id033
  preprocess: *id003
  kernel: *id008
  method: *id013
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 1b7bc99c6df3f3c5
  own_code: *id005
  brought: *id014
  data: *id034
- id: 1181a58258db
  dataset: *id032
  protocol: *id033
  preprocess: *id003
  kernel: *id009
  method: *id013
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 5ab23728de7572a9
  own_code: *id005
  brought: *id014
  data: *id034
- id: 8b1b4d5d6ae3
  dataset: *id032
  protocol: *id033
  preprocess: *id003
  kernel: *id008
  method: *id015
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 2505c0430aa1a749
  own_code: *id005
  brought: *id006
  data: *id034
- id: b51f58dc80c0
  dataset: *id032
  protocol: *id033
  preprocess: *id003
  kernel: *id009
  method: *id015
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 363fb8a7caf4635f
  own_code: *id005
  brought: *id006
  data: *id034
- id: 5321d1b64803
  dataset: *id032
  protocol: *id033
  method: *id019
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 463b18ad1c5c000a
  own_code: *id005
  brought: *id014
  data: *id034
- id: 93aae41572d4
  dataset: &id035 {name: census, _target_: ornc_bench.data.tabular.load_benchmark,
    bins: 10, binning: frequency, ties: split, label: Census, source: census}
  protocol: &id036 {name: holdout, label: a stratified random split, _target_: ornc_bench.runs.splitters.Holdout,
    train_size: 6000, trials: 10, cv: null, search: halving}
  preprocess: *id003
  kernel: *id008
  method: *id004
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 19651961962a1e88
  own_code: *id005
  brought: *id006
  data: &id037
    sha256: 8edf3a60919581a48778f39951b83d8328b97a999df6cdd14aa7fb6377197f19
    independent_trials: false
    understood: ['22784 rows, 16 features, 10 classes', 'target: target', 'numeric:
        P1, P5p1, P6p2, P11p4, P14p9, P15p1, P15p3, P16p2, P18p2, P27p4, H2p2, H8p2,
        H10p1, H13p1, H18pA, H40p4', 'classes (rows): 1 (2279) < 2 (2279) < 3 (2279)
        < 4 (2279) < 5 (2278) < 6 (2278) < 7 (2278) < 8 (2278) < 9 (2278) < 10 (2278)']
- id: 17713a6cae70
  dataset: *id035
  protocol: *id036
  preprocess: *id003
  kernel: *id009
  method: *id004
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 21c85c307cfde3ce
  own_code: *id005
  brought: *id006
  data: *id037
- id: d6047d2099cd
  dataset: *id035
  protocol: *id036
  preprocess: *id003
  kernel: *id008
  method: *id010
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 1f9d080ca3b81d57
  own_code: *id005
  brought: *id006
  data: *id037
- id: 0e8aa4a8a882
  dataset: *id035
  protocol: *id036
  preprocess: *id003
  kernel: *id009
  method: *id010
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 4cb9c5c0d4196caf
  own_code: *id005
  brought: *id006
  data: *id037
- id: 8be7f20760b1
  dataset: *id035
  protocol: *id036
  preprocess: *id003
  kernel: *id008
  method: *id011
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 1919a217c12d339c
  own_code: *id005
  brought: *id006
  data: *id037
- id: 80bf77a77756
  dataset: *id035
  protocol: *id036
  preprocess: *id003
  kernel: *id009
  method: *id011
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 8fcc623cdea0614d
  own_code: *id005
  brought: *id006
  data: *id037
- id: 7614e2c46f53
  dataset: *id035
  protocol: *id036
  preprocess: *id003
  kernel: *id008
  method: *id012
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 9ebcdf3cafbc60b2
  own_code: *id005
  brought: *id006
  data: *id037
- id: a94a0ae65241
  dataset: *id035
  protocol: *id036
  preprocess: *id003
  kernel: *id009
  method: *id012
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: cced9d59eaec77ba
  own_code: *id005
  brought: *id006
  data: *id037
- id: 834af805cdc8
  dataset: *id035
  protocol: *id036
  preprocess: *id003
  kernel: *id008
  method: *id013
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 1b7bc99c6df3f3c5
  own_code: *id005
  brought: *id014
  data: *id037
- id: c7251f520b2c
  dataset: *id035
  protocol: *id036
  preprocess: *id003
  kernel: *id009
  method: *id013
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 5ab23728de7572a9
  own_code: *id005
  brought: *id014
  data: *id037
- id: 7f753dee93b5
  dataset: *id035
  protocol: *id036
  preprocess: *id003
  kernel: *id008
  method: *id015
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 2505c0430aa1a749
  own_code: *id005
  brought: *id006
  data: *id037
- id: 2382f1f57055
  dataset: *id035
  protocol: *id036
  preprocess: *id003
  kernel: *id009
  method: *id015
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 363fb8a7caf4635f
  own_code: *id005
  brought: *id006
  data: *id037
- id: 1cc4812cc4c5
  dataset: *id035
  protocol: *id036
  method: *id019
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 463b18ad1c5c000a
  own_code: *id005
  brought: *id014
  data: *id037
