format: 3
ornc_bench: 0.4.0
command: ornc-bench experiment=orncp_table2
versions: {python: 3.11.7, cvxopt: 1.3.3, numpy: 2.4.6, pandas: 3.1.2, pyarrow: 27.0.0,
  scikit-learn: 1.9.1, scipy: 1.17.1}
code: 33df0d66f6f2883206f15b6dba596644584046b788b764647efed58098f3ac99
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
  own_metrics: {}
cells:
- id: 98ca1580bce4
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
  learner_key: dc834f5fd9490ede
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
    photos_sha256: ''
    has_pixels: false
- id: 4b3f6f52bf10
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
  learner_key: 0b2850eb4e01674a
  own_code: *id005
  brought: *id006
  data: *id007
- id: 9fe240ea8d69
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
    search_with: {block_size: 500}
    thresholds: paper
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: f09a2beeff2b99b3
  own_code: *id005
  brought: *id006
  data: *id007
- id: 6eca9265b627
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
  learner_key: a990bd8e5bac3486
  own_code: *id005
  brought: *id006
  data: *id007
- id: eb2467ca03b0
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
  learner_key: d3f6731b66c9a5ed
  own_code: *id005
  brought: *id006
  data: *id007
- id: 36129c284f98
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
  learner_key: b8a232befce2263e
  own_code: *id005
  brought: *id006
  data: *id007
- id: 36fd5f4680c5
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
  learner_key: 63754970dcc564ab
  own_code: *id005
  brought: *id006
  data: *id007
- id: 3d222564284e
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
  learner_key: d075cfa964e86717
  own_code: *id005
  brought: *id006
  data: *id007
- id: 5974a3b9fa93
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
  learner_key: b9680ed568386f00
  own_code: *id005
  brought: &id014 []
  data: *id007
- id: cd8c8dedc299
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
  learner_key: d91cef52a74b26ff
  own_code: *id005
  brought: *id014
  data: *id007
- id: 414057d12057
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
  learner_key: 88a0ebad0cbc6bf0
  own_code: *id005
  brought: *id006
  data: *id007
- id: ffd2d4c5d5f4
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
  learner_key: ee910405aadd60b4
  own_code: *id005
  brought: *id006
  data: *id007
- id: 4bdcdea35c35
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
  learner_key: f99b6468f0c0bc5f
  own_code: *id005
  brought: *id014
  data: *id007
- id: 1f25ea25b725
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
  learner_key: dc834f5fd9490ede
  own_code: *id005
  brought: *id006
  data: &id018
    sha256: 220bd1a7812d1107b87b9353fd963d34854b3c699a130eb830207776d6d6988a
    independent_trials: false
    understood: ['209 rows, 6 features, 10 classes', 'target: PRP', 'numeric: MYCT,
        MMIN, MMAX, CACH, CHMIN, CHMAX', 'classes (rows): 1 (21) < 2 (21) < 3 (21)
        < 4 (21) < 5 (21) < 6 (21) < 7 (21) < 8 (21) < 9 (21) < 10 (20)']
    photos_sha256: ''
    has_pixels: false
- id: 787580dcaf44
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
  learner_key: 0b2850eb4e01674a
  own_code: *id005
  brought: *id006
  data: *id018
- id: dfdbf595e39f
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
  learner_key: f09a2beeff2b99b3
  own_code: *id005
  brought: *id006
  data: *id018
- id: 6d758e6b31ad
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
  learner_key: a990bd8e5bac3486
  own_code: *id005
  brought: *id006
  data: *id018
- id: c5633d8077ca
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
  learner_key: d3f6731b66c9a5ed
  own_code: *id005
  brought: *id006
  data: *id018
- id: f117fcfd7302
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
  learner_key: b8a232befce2263e
  own_code: *id005
  brought: *id006
  data: *id018
- id: ad7ea0096e90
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
  learner_key: 63754970dcc564ab
  own_code: *id005
  brought: *id006
  data: *id018
- id: dbb3f67ad4af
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
  learner_key: d075cfa964e86717
  own_code: *id005
  brought: *id006
  data: *id018
- id: a8f8a247aad6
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
  learner_key: b9680ed568386f00
  own_code: *id005
  brought: *id014
  data: *id018
- id: 759a41e9d606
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
  learner_key: d91cef52a74b26ff
  own_code: *id005
  brought: *id014
  data: *id018
- id: 2189c18a516d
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
  learner_key: 88a0ebad0cbc6bf0
  own_code: *id005
  brought: *id006
  data: *id018
- id: 827cdb615907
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
  learner_key: ee910405aadd60b4
  own_code: *id005
  brought: *id006
  data: *id018
- id: c9c749842db2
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
  learner_key: f99b6468f0c0bc5f
  own_code: *id005
  brought: *id014
  data: *id018
- id: b432f50f72b6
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
  learner_key: dc834f5fd9490ede
  own_code: *id005
  brought: *id006
  data: &id022
    sha256: ca176be2faa149b29d5fb1d070bab84569ffa38f877cab247f752eacc56b92c2
    independent_trials: false
    understood: ['506 rows, 13 features, 10 classes', 'target: MEDV', 'numeric: CRIM,
        ZN, INDUS, CHAS, NOX, RM, AGE, DIS, RAD, TAX, PTRATIO, B, LSTAT', 'classes
        (rows): 1 (51) < 2 (51) < 3 (51) < 4 (51) < 5 (51) < 6 (51) < 7 (50) < 8 (50)
        < 9 (50) < 10 (50)']
    photos_sha256: ''
    has_pixels: false
- id: 280239e1bdbd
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
  learner_key: 0b2850eb4e01674a
  own_code: *id005
  brought: *id006
  data: *id022
- id: 6e8bd1a5be55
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
  learner_key: f09a2beeff2b99b3
  own_code: *id005
  brought: *id006
  data: *id022
- id: b8918622cbc9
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
  learner_key: a990bd8e5bac3486
  own_code: *id005
  brought: *id006
  data: *id022
- id: dcd71e316eae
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
  learner_key: d3f6731b66c9a5ed
  own_code: *id005
  brought: *id006
  data: *id022
- id: b835d1be3595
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
  learner_key: b8a232befce2263e
  own_code: *id005
  brought: *id006
  data: *id022
- id: 5fde346bedc9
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
  learner_key: 63754970dcc564ab
  own_code: *id005
  brought: *id006
  data: *id022
- id: f5a052b212ce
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
  learner_key: d075cfa964e86717
  own_code: *id005
  brought: *id006
  data: *id022
- id: 369f945ed964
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
  learner_key: b9680ed568386f00
  own_code: *id005
  brought: *id014
  data: *id022
- id: fceb7eba8b2f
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
  learner_key: d91cef52a74b26ff
  own_code: *id005
  brought: *id014
  data: *id022
- id: aa92e61a7103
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
  learner_key: 88a0ebad0cbc6bf0
  own_code: *id005
  brought: *id006
  data: *id022
- id: cb1e49c1c585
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
  learner_key: ee910405aadd60b4
  own_code: *id005
  brought: *id006
  data: *id022
- id: 605c61327c94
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
  learner_key: f99b6468f0c0bc5f
  own_code: *id005
  brought: *id014
  data: *id022
- id: 4f4397632528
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
  learner_key: dc834f5fd9490ede
  own_code: *id005
  brought: *id006
  data: &id025
    sha256: 61d4d5ba0fcbfb3452d159cdf5c4f322b55b852e9b7dfb418156f6b0d0921f4d
    independent_trials: false
    understood: ['4177 rows, 8 features, 10 classes', 'target: rings', 'categories:
        sex (3 levels)', 'numeric: length, diameter, height, whole_weight, shucked_weight,
        viscera_weight, shell_weight', 'classes (rows): 1 (418) < 2 (418) < 3 (418)
        < 4 (418) < 5 (418) < 6 (418) < 7 (418) < 8 (417) < 9 (417) < 10 (417)']
    photos_sha256: ''
    has_pixels: false
- id: 39a13cd624f9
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
  learner_key: 0b2850eb4e01674a
  own_code: *id005
  brought: *id006
  data: *id025
- id: 861b9e251692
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
  learner_key: f09a2beeff2b99b3
  own_code: *id005
  brought: *id006
  data: *id025
- id: dfe927c82f31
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
  learner_key: a990bd8e5bac3486
  own_code: *id005
  brought: *id006
  data: *id025
- id: d963e8378d7d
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
  learner_key: d3f6731b66c9a5ed
  own_code: *id005
  brought: *id006
  data: *id025
- id: b8b6b51f706e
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
  learner_key: b8a232befce2263e
  own_code: *id005
  brought: *id006
  data: *id025
- id: e6cc77ba2f2c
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
  learner_key: 63754970dcc564ab
  own_code: *id005
  brought: *id006
  data: *id025
- id: a50749f51b41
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
  learner_key: d075cfa964e86717
  own_code: *id005
  brought: *id006
  data: *id025
- id: d9e9864ae080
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
  learner_key: b9680ed568386f00
  own_code: *id005
  brought: *id014
  data: *id025
- id: aa7cc56f2993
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
  learner_key: d91cef52a74b26ff
  own_code: *id005
  brought: *id014
  data: *id025
- id: f5fb6af4b816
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
  learner_key: 88a0ebad0cbc6bf0
  own_code: *id005
  brought: *id006
  data: *id025
- id: 1ec165e405b1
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
  learner_key: ee910405aadd60b4
  own_code: *id005
  brought: *id006
  data: *id025
- id: 172a3b0d84de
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
  learner_key: f99b6468f0c0bc5f
  own_code: *id005
  brought: *id014
  data: *id025
- id: 6b6fd81c0bfb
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
  learner_key: dc834f5fd9490ede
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
    photos_sha256: ''
    has_pixels: false
- id: 1579da8425ea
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
  learner_key: 0b2850eb4e01674a
  own_code: *id005
  brought: *id006
  data: *id028
- id: 9b7c9bb127ee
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
  learner_key: f09a2beeff2b99b3
  own_code: *id005
  brought: *id006
  data: *id028
- id: 74f074365427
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
  learner_key: a990bd8e5bac3486
  own_code: *id005
  brought: *id006
  data: *id028
- id: dd7462a44a9f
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
  learner_key: d3f6731b66c9a5ed
  own_code: *id005
  brought: *id006
  data: *id028
- id: e9df8173d070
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
  learner_key: b8a232befce2263e
  own_code: *id005
  brought: *id006
  data: *id028
- id: 21379cad2063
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
  learner_key: 63754970dcc564ab
  own_code: *id005
  brought: *id006
  data: *id028
- id: 2b8702d4f45f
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
  learner_key: d075cfa964e86717
  own_code: *id005
  brought: *id006
  data: *id028
- id: ca751287c2b7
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
  learner_key: b9680ed568386f00
  own_code: *id005
  brought: *id014
  data: *id028
- id: d45bbb0a1e1b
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
  learner_key: d91cef52a74b26ff
  own_code: *id005
  brought: *id014
  data: *id028
- id: 6807f30e1e72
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
  learner_key: 88a0ebad0cbc6bf0
  own_code: *id005
  brought: *id006
  data: *id028
- id: 3037e3e27d67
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
  learner_key: ee910405aadd60b4
  own_code: *id005
  brought: *id006
  data: *id028
- id: a116c088aec5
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
  learner_key: f99b6468f0c0bc5f
  own_code: *id005
  brought: *id014
  data: *id028
- id: fafcc8c02ac1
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
  learner_key: dc834f5fd9490ede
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
    photos_sha256: ''
    has_pixels: false
- id: 2e02d3458e2b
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
  learner_key: 0b2850eb4e01674a
  own_code: *id005
  brought: *id006
  data: *id031
- id: ace6abbe5b66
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
  learner_key: f09a2beeff2b99b3
  own_code: *id005
  brought: *id006
  data: *id031
- id: c3b9eda240dd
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
  learner_key: a990bd8e5bac3486
  own_code: *id005
  brought: *id006
  data: *id031
- id: 901cfb218f89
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
  learner_key: d3f6731b66c9a5ed
  own_code: *id005
  brought: *id006
  data: *id031
- id: 4595b15b5892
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
  learner_key: b8a232befce2263e
  own_code: *id005
  brought: *id006
  data: *id031
- id: ad53b20e377b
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
  learner_key: 63754970dcc564ab
  own_code: *id005
  brought: *id006
  data: *id031
- id: 8935df66af27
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
  learner_key: d075cfa964e86717
  own_code: *id005
  brought: *id006
  data: *id031
- id: b38506892425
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
  learner_key: b9680ed568386f00
  own_code: *id005
  brought: *id014
  data: *id031
- id: 5610ed34af33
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
  learner_key: d91cef52a74b26ff
  own_code: *id005
  brought: *id014
  data: *id031
- id: ee1893833cfc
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
  learner_key: 88a0ebad0cbc6bf0
  own_code: *id005
  brought: *id006
  data: *id031
- id: b571be20d171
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
  learner_key: ee910405aadd60b4
  own_code: *id005
  brought: *id006
  data: *id031
- id: badc1f9f0008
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
  learner_key: f99b6468f0c0bc5f
  own_code: *id005
  brought: *id014
  data: *id031
- id: d6e1b3cf4de7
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
  learner_key: dc834f5fd9490ede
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
    photos_sha256: ''
    has_pixels: false
- id: 5ee8dea9c7fd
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
  learner_key: 0b2850eb4e01674a
  own_code: *id005
  brought: *id006
  data: *id034
- id: f9ad891ea8c9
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
  learner_key: f09a2beeff2b99b3
  own_code: *id005
  brought: *id006
  data: *id034
- id: 2c2c34be9e36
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
  learner_key: a990bd8e5bac3486
  own_code: *id005
  brought: *id006
  data: *id034
- id: e6acca567f66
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
  learner_key: d3f6731b66c9a5ed
  own_code: *id005
  brought: *id006
  data: *id034
- id: 1b775b4e10af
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
  learner_key: b8a232befce2263e
  own_code: *id005
  brought: *id006
  data: *id034
- id: aea4f408c7ce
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
  learner_key: 63754970dcc564ab
  own_code: *id005
  brought: *id006
  data: *id034
- id: ed1a1be1226f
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
  learner_key: d075cfa964e86717
  own_code: *id005
  brought: *id006
  data: *id034
- id: 5c39621abf00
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
  learner_key: b9680ed568386f00
  own_code: *id005
  brought: *id014
  data: *id034
- id: 7366f40b928e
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
  learner_key: d91cef52a74b26ff
  own_code: *id005
  brought: *id014
  data: *id034
- id: 558779826bb9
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
  learner_key: 88a0ebad0cbc6bf0
  own_code: *id005
  brought: *id006
  data: *id034
- id: 5e27d2f6298a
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
  learner_key: ee910405aadd60b4
  own_code: *id005
  brought: *id006
  data: *id034
- id: 08a7876a847f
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
  learner_key: f99b6468f0c0bc5f
  own_code: *id005
  brought: *id014
  data: *id034
- id: 77b6ef6d7d9c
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
  learner_key: dc834f5fd9490ede
  own_code: *id005
  brought: *id006
  data: &id037
    sha256: 8edf3a60919581a48778f39951b83d8328b97a999df6cdd14aa7fb6377197f19
    independent_trials: false
    understood: ['22784 rows, 16 features, 10 classes', 'target: target', 'numeric:
        P1, P5p1, P6p2, P11p4, P14p9, P15p1, P15p3, P16p2, P18p2, P27p4, H2p2, H8p2,
        H10p1, H13p1, H18pA, H40p4', 'classes (rows): 1 (2279) < 2 (2279) < 3 (2279)
        < 4 (2279) < 5 (2278) < 6 (2278) < 7 (2278) < 8 (2278) < 9 (2278) < 10 (2278)']
    photos_sha256: ''
    has_pixels: false
- id: 4ea6986bd4db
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
  learner_key: 0b2850eb4e01674a
  own_code: *id005
  brought: *id006
  data: *id037
- id: 37cc6a838912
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
  learner_key: f09a2beeff2b99b3
  own_code: *id005
  brought: *id006
  data: *id037
- id: 20c0f8071850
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
  learner_key: a990bd8e5bac3486
  own_code: *id005
  brought: *id006
  data: *id037
- id: a10eb9a576df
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
  learner_key: d3f6731b66c9a5ed
  own_code: *id005
  brought: *id006
  data: *id037
- id: 2da7638e3ba8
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
  learner_key: b8a232befce2263e
  own_code: *id005
  brought: *id006
  data: *id037
- id: 17b68d46c6a9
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
  learner_key: 63754970dcc564ab
  own_code: *id005
  brought: *id006
  data: *id037
- id: 4400f61e8190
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
  learner_key: d075cfa964e86717
  own_code: *id005
  brought: *id006
  data: *id037
- id: 7dba777c1bde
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
  learner_key: b9680ed568386f00
  own_code: *id005
  brought: *id014
  data: *id037
- id: 1c32781808a2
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
  learner_key: d91cef52a74b26ff
  own_code: *id005
  brought: *id014
  data: *id037
- id: 29336781642b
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
  learner_key: 88a0ebad0cbc6bf0
  own_code: *id005
  brought: *id006
  data: *id037
- id: 105b904a4a03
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
  learner_key: ee910405aadd60b4
  own_code: *id005
  brought: *id006
  data: *id037
- id: aee89dd7596b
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
  learner_key: f99b6468f0c0bc5f
  own_code: *id005
  brought: *id014
  data: *id037
