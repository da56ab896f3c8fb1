format: 3
ornc_bench: 0.4.0
command: ornc-bench experiment=orncp_digits
versions: {python: 3.11.7, cvxopt: 1.3.3, numpy: 2.4.6, pandas: 3.1.2, pyarrow: 27.0.0,
  scikit-learn: 1.9.1, scipy: 1.17.1}
code: 33df0d66f6f2883206f15b6dba596644584046b788b764647efed58098f3ac99
presentation:
  title: Tian and Chen, Figures 4 to 6
  note: ''
  metric: null
  further_metrics: []
  layout: null
  control: null
  test: paired
  figure_size: 3.2
  latex_prefix: ''
  published: null
  pairs: []
  figures: [samples]
  figure_names: {samples_usps: figure4_usps, samples_mnist: figure4_mnist, curve_usps: figure5_usps,
    curve_mnist: figure6_mnist}
  own_metrics: {}
cells:
- id: c7186b4eecaf
  dataset: &id001 {name: usps, label: USPS, _target_: ornc_bench.data.digits.load_usps,
    source: usps}
  protocol: &id008 {name: per_class, label: a number of training rows from each class,
    _target_: ornc_bench.runs.splitters.PerClass, train_size: 10, by_person: false,
    trials: 5, cv: 5, search: halving}
  preprocess: &id002 {name: none, label: none}
  kernel: &id003 {name: linear, label: linear}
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
  trial_name: random split
  size_is_per_class: true
  learner_key: 637d415186eed7da
  own_code: &id005 {}
  brought: &id006 [method.thresholds]
  data: &id007
    sha256: cc61f38d912c949d0dbfe810cfd60ee80dda62568e79af10d85b6c0a6eae5ee1
    independent_trials: false
    understood: ['11000 rows, 64 features, 10 classes', 'classes (rows): 0 (1100)
        < 1 (1100) < 2 (1100) < 3 (1100) < 4 (1100) < 5 (1100) < 6 (1100) < 7 (1100)
        < 8 (1100) < 9 (1100)']
    photos_sha256: ''
    has_pixels: false
- id: 35e521ed6db9
  dataset: *id001
  protocol: &id009 {name: per_class, label: a number of training rows from each class,
    _target_: ornc_bench.runs.splitters.PerClass, train_size: 20, by_person: false,
    trials: 5, cv: 5, search: halving}
  preprocess: *id002
  kernel: *id003
  method: *id004
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 637d415186eed7da
  own_code: *id005
  brought: *id006
  data: *id007
- id: 54398a9f5625
  dataset: *id001
  protocol: &id011 {name: per_class, label: a number of training rows from each class,
    _target_: ornc_bench.runs.splitters.PerClass, train_size: 50, by_person: false,
    trials: 5, cv: 5, search: halving}
  preprocess: *id002
  kernel: *id003
  method: *id004
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 637d415186eed7da
  own_code: *id005
  brought: *id006
  data: *id007
- id: 56f060edfeb4
  dataset: *id001
  protocol: &id012 {name: per_class, label: a number of training rows from each class,
    _target_: ornc_bench.runs.splitters.PerClass, train_size: 100, by_person: false,
    trials: 5, cv: 5, search: halving}
  preprocess: *id002
  kernel: *id003
  method: *id004
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 637d415186eed7da
  own_code: *id005
  brought: *id006
  data: *id007
- id: bc6248fed6e4
  dataset: *id001
  protocol: &id013 {name: per_class, label: a number of training rows from each class,
    _target_: ornc_bench.runs.splitters.PerClass, train_size: 200, by_person: false,
    trials: 5, cv: 5, search: halving}
  preprocess: *id002
  kernel: *id003
  method: *id004
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 637d415186eed7da
  own_code: *id005
  brought: *id006
  data: *id007
- id: 312f3d624761
  dataset: *id001
  protocol: *id008
  preprocess: *id002
  kernel: &id010
    name: rbf
    label: RBF
    _target_: ornc_bench.RBFFeatures
    rank: null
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
  trial_name: random split
  size_is_per_class: true
  learner_key: 7aec162990317c01
  own_code: *id005
  brought: *id006
  data: *id007
- id: f84b0bfcb4e6
  dataset: *id001
  protocol: *id009
  preprocess: *id002
  kernel: *id010
  method: *id004
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 7aec162990317c01
  own_code: *id005
  brought: *id006
  data: *id007
- id: efc999e23544
  dataset: *id001
  protocol: *id011
  preprocess: *id002
  kernel: *id010
  method: *id004
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 7aec162990317c01
  own_code: *id005
  brought: *id006
  data: *id007
- id: 51c205a930e8
  dataset: *id001
  protocol: *id012
  preprocess: *id002
  kernel: *id010
  method: *id004
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 7aec162990317c01
  own_code: *id005
  brought: *id006
  data: *id007
- id: 72fdee6ebff4
  dataset: *id001
  protocol: *id013
  preprocess: *id002
  kernel: *id010
  method: *id004
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 7aec162990317c01
  own_code: *id005
  brought: *id006
  data: *id007
- id: 90aefa20f6d8
  dataset: *id001
  protocol: *id008
  preprocess: *id002
  kernel: *id003
  method: &id014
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
  trial_name: random split
  size_is_per_class: true
  learner_key: f9d939188cc90f59
  own_code: *id005
  brought: *id006
  data: *id007
- id: 72262347b179
  dataset: *id001
  protocol: *id009
  preprocess: *id002
  kernel: *id003
  method: *id014
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: f9d939188cc90f59
  own_code: *id005
  brought: *id006
  data: *id007
- id: 922faf8019d1
  dataset: *id001
  protocol: *id011
  preprocess: *id002
  kernel: *id003
  method: *id014
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: f9d939188cc90f59
  own_code: *id005
  brought: *id006
  data: *id007
- id: adbcacfff812
  dataset: *id001
  protocol: *id012
  preprocess: *id002
  kernel: *id003
  method: *id014
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: f9d939188cc90f59
  own_code: *id005
  brought: *id006
  data: *id007
- id: 7e0be532032a
  dataset: *id001
  protocol: *id013
  preprocess: *id002
  kernel: *id003
  method: *id014
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: f9d939188cc90f59
  own_code: *id005
  brought: *id006
  data: *id007
- id: c22c63bb0f48
  dataset: *id001
  protocol: *id008
  preprocess: *id002
  kernel: *id010
  method: *id014
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: d6274f11032ca269
  own_code: *id005
  brought: *id006
  data: *id007
- id: fb83bb606880
  dataset: *id001
  protocol: *id009
  preprocess: *id002
  kernel: *id010
  method: *id014
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: d6274f11032ca269
  own_code: *id005
  brought: *id006
  data: *id007
- id: 557ef0dd8109
  dataset: *id001
  protocol: *id011
  preprocess: *id002
  kernel: *id010
  method: *id014
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: d6274f11032ca269
  own_code: *id005
  brought: *id006
  data: *id007
- id: 82e6e44d6715
  dataset: *id001
  protocol: *id012
  preprocess: *id002
  kernel: *id010
  method: *id014
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: d6274f11032ca269
  own_code: *id005
  brought: *id006
  data: *id007
- id: 8c24da188eea
  dataset: *id001
  protocol: *id013
  preprocess: *id002
  kernel: *id010
  method: *id014
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: d6274f11032ca269
  own_code: *id005
  brought: *id006
  data: *id007
- id: 7361e6948a21
  dataset: *id001
  protocol: *id008
  preprocess: *id002
  kernel: *id003
  method: &id015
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
  trial_name: random split
  size_is_per_class: true
  learner_key: 5c779a9c488c4f04
  own_code: *id005
  brought: *id006
  data: *id007
- id: e23f90de75ca
  dataset: *id001
  protocol: *id009
  preprocess: *id002
  kernel: *id003
  method: *id015
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 5c779a9c488c4f04
  own_code: *id005
  brought: *id006
  data: *id007
- id: ef8499ce495a
  dataset: *id001
  protocol: *id011
  preprocess: *id002
  kernel: *id003
  method: *id015
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 5c779a9c488c4f04
  own_code: *id005
  brought: *id006
  data: *id007
- id: 14f5f7401e67
  dataset: *id001
  protocol: *id012
  preprocess: *id002
  kernel: *id003
  method: *id015
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 5c779a9c488c4f04
  own_code: *id005
  brought: *id006
  data: *id007
- id: a7e965b981bb
  dataset: *id001
  protocol: *id013
  preprocess: *id002
  kernel: *id003
  method: *id015
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 5c779a9c488c4f04
  own_code: *id005
  brought: *id006
  data: *id007
- id: 44145ee5f0bb
  dataset: *id001
  protocol: *id008
  preprocess: *id002
  kernel: *id010
  method: *id015
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 250fccf722b7fe5f
  own_code: *id005
  brought: *id006
  data: *id007
- id: 5f2d8095d618
  dataset: *id001
  protocol: *id009
  preprocess: *id002
  kernel: *id010
  method: *id015
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 250fccf722b7fe5f
  own_code: *id005
  brought: *id006
  data: *id007
- id: b5f212a09318
  dataset: *id001
  protocol: *id011
  preprocess: *id002
  kernel: *id010
  method: *id015
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 250fccf722b7fe5f
  own_code: *id005
  brought: *id006
  data: *id007
- id: d4d83acc5072
  dataset: *id001
  protocol: *id012
  preprocess: *id002
  kernel: *id010
  method: *id015
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 250fccf722b7fe5f
  own_code: *id005
  brought: *id006
  data: *id007
- id: b737980bd3cd
  dataset: *id001
  protocol: *id013
  preprocess: *id002
  kernel: *id010
  method: *id015
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 250fccf722b7fe5f
  own_code: *id005
  brought: *id006
  data: *id007
- id: 5257c97728f0
  dataset: *id001
  protocol: *id008
  preprocess: *id002
  kernel: *id003
  method: &id016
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
  trial_name: random split
  size_is_per_class: true
  learner_key: 1cd3f6dfd549ed5d
  own_code: *id005
  brought: *id006
  data: *id007
- id: 1482784fabe1
  dataset: *id001
  protocol: *id009
  preprocess: *id002
  kernel: *id003
  method: *id016
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 1cd3f6dfd549ed5d
  own_code: *id005
  brought: *id006
  data: *id007
- id: 3ba6b8197202
  dataset: *id001
  protocol: *id011
  preprocess: *id002
  kernel: *id003
  method: *id016
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 1cd3f6dfd549ed5d
  own_code: *id005
  brought: *id006
  data: *id007
- id: 311848480a32
  dataset: *id001
  protocol: *id012
  preprocess: *id002
  kernel: *id003
  method: *id016
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 1cd3f6dfd549ed5d
  own_code: *id005
  brought: *id006
  data: *id007
- id: 4d22d4a518cb
  dataset: *id001
  protocol: *id013
  preprocess: *id002
  kernel: *id003
  method: *id016
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 1cd3f6dfd549ed5d
  own_code: *id005
  brought: *id006
  data: *id007
- id: 250b891a4467
  dataset: *id001
  protocol: *id008
  preprocess: *id002
  kernel: *id010
  method: *id016
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: c6c00c70826856fe
  own_code: *id005
  brought: *id006
  data: *id007
- id: 04e3cd4bfc29
  dataset: *id001
  protocol: *id009
  preprocess: *id002
  kernel: *id010
  method: *id016
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: c6c00c70826856fe
  own_code: *id005
  brought: *id006
  data: *id007
- id: 6dbff288ea60
  dataset: *id001
  protocol: *id011
  preprocess: *id002
  kernel: *id010
  method: *id016
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: c6c00c70826856fe
  own_code: *id005
  brought: *id006
  data: *id007
- id: dcc36a25b57f
  dataset: *id001
  protocol: *id012
  preprocess: *id002
  kernel: *id010
  method: *id016
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: c6c00c70826856fe
  own_code: *id005
  brought: *id006
  data: *id007
- id: 971b83e6c28e
  dataset: *id001
  protocol: *id013
  preprocess: *id002
  kernel: *id010
  method: *id016
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: c6c00c70826856fe
  own_code: *id005
  brought: *id006
  data: *id007
- id: 06e5922ed290
  dataset: *id001
  protocol: *id008
  preprocess: *id002
  kernel: *id003
  method: &id017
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
  trial_name: random split
  size_is_per_class: true
  learner_key: 23ee060ef512da5c
  own_code: *id005
  brought: &id018 []
  data: *id007
- id: 5035f63d1032
  dataset: *id001
  protocol: *id009
  preprocess: *id002
  kernel: *id003
  method: *id017
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: 23ee060ef512da5c
  own_code: *id005
  brought: *id018
  data: *id007
- id: 3871fb2ea928
  dataset: *id001
  protocol: *id011
  preprocess: *id002
  kernel: *id003
  method: *id017
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: 23ee060ef512da5c
  own_code: *id005
  brought: *id018
  data: *id007
- id: 7f0d22bf2630
  dataset: *id001
  protocol: *id012
  preprocess: *id002
  kernel: *id003
  method: *id017
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: 23ee060ef512da5c
  own_code: *id005
  brought: *id018
  data: *id007
- id: e2a50c1aa294
  dataset: *id001
  protocol: *id013
  preprocess: *id002
  kernel: *id003
  method: *id017
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: 23ee060ef512da5c
  own_code: *id005
  brought: *id018
  data: *id007
- id: 78c91b6086d4
  dataset: *id001
  protocol: *id008
  preprocess: *id002
  kernel: *id010
  method: *id017
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: 6bb44643c160d2f6
  own_code: *id005
  brought: *id018
  data: *id007
- id: 6433a8dd3ecb
  dataset: *id001
  protocol: *id009
  preprocess: *id002
  kernel: *id010
  method: *id017
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: 6bb44643c160d2f6
  own_code: *id005
  brought: *id018
  data: *id007
- id: b743960c855b
  dataset: *id001
  protocol: *id011
  preprocess: *id002
  kernel: *id010
  method: *id017
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: 6bb44643c160d2f6
  own_code: *id005
  brought: *id018
  data: *id007
- id: 2d0aa9e5e655
  dataset: *id001
  protocol: *id012
  preprocess: *id002
  kernel: *id010
  method: *id017
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: 6bb44643c160d2f6
  own_code: *id005
  brought: *id018
  data: *id007
- id: 5952ba70a773
  dataset: *id001
  protocol: *id013
  preprocess: *id002
  kernel: *id010
  method: *id017
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: 6bb44643c160d2f6
  own_code: *id005
  brought: *id018
  data: *id007
- id: ea5950397886
  dataset: *id001
  protocol: *id008
  preprocess: *id002
  kernel: *id003
  method: &id019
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
  trial_name: random split
  size_is_per_class: true
  learner_key: c9e0d6b5bdc307c8
  own_code: *id005
  brought: *id006
  data: *id007
- id: 473f2c8b621d
  dataset: *id001
  protocol: *id009
  preprocess: *id002
  kernel: *id003
  method: *id019
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: c9e0d6b5bdc307c8
  own_code: *id005
  brought: *id006
  data: *id007
- id: 27eb68e027bb
  dataset: *id001
  protocol: *id011
  preprocess: *id002
  kernel: *id003
  method: *id019
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: c9e0d6b5bdc307c8
  own_code: *id005
  brought: *id006
  data: *id007
- id: 6edb90582013
  dataset: *id001
  protocol: *id012
  preprocess: *id002
  kernel: *id003
  method: *id019
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: c9e0d6b5bdc307c8
  own_code: *id005
  brought: *id006
  data: *id007
- id: a31944415c0d
  dataset: *id001
  protocol: *id013
  preprocess: *id002
  kernel: *id003
  method: *id019
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: c9e0d6b5bdc307c8
  own_code: *id005
  brought: *id006
  data: *id007
- id: 09e3f8d78d33
  dataset: *id001
  protocol: *id008
  preprocess: *id002
  kernel: *id010
  method: *id019
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: c20ca4d764110510
  own_code: *id005
  brought: *id006
  data: *id007
- id: 90c5530d075d
  dataset: *id001
  protocol: *id009
  preprocess: *id002
  kernel: *id010
  method: *id019
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: c20ca4d764110510
  own_code: *id005
  brought: *id006
  data: *id007
- id: 4f2ba9b002fe
  dataset: *id001
  protocol: *id011
  preprocess: *id002
  kernel: *id010
  method: *id019
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: c20ca4d764110510
  own_code: *id005
  brought: *id006
  data: *id007
- id: 91cef8ad4064
  dataset: *id001
  protocol: *id012
  preprocess: *id002
  kernel: *id010
  method: *id019
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: c20ca4d764110510
  own_code: *id005
  brought: *id006
  data: *id007
- id: e44607d36274
  dataset: *id001
  protocol: *id013
  preprocess: *id002
  kernel: *id010
  method: *id019
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: c20ca4d764110510
  own_code: *id005
  brought: *id006
  data: *id007
- id: f32095965301
  dataset: *id001
  protocol: *id008
  method: &id020 {name: median, label: median, task: ordinal, takes_kernel: false,
    _target_: ornc_bench.MedianRank, baseline: true}
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: db1a03dd74220764
  own_code: *id005
  brought: *id018
  data: *id007
- id: 2fce398fca32
  dataset: *id001
  protocol: *id009
  method: *id020
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: db1a03dd74220764
  own_code: *id005
  brought: *id018
  data: *id007
- id: 97dd45f56754
  dataset: *id001
  protocol: *id011
  method: *id020
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: db1a03dd74220764
  own_code: *id005
  brought: *id018
  data: *id007
- id: 2af0f207cdef
  dataset: *id001
  protocol: *id012
  method: *id020
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: db1a03dd74220764
  own_code: *id005
  brought: *id018
  data: *id007
- id: 5f92b34d0665
  dataset: *id001
  protocol: *id013
  method: *id020
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: db1a03dd74220764
  own_code: *id005
  brought: *id018
  data: *id007
- id: 4c1e9737f5c7
  dataset: &id021 {name: mnist, label: MNIST, _target_: ornc_bench.data.digits.load_mnist,
    source: mnist}
  protocol: *id008
  preprocess: *id002
  kernel: *id003
  method: *id004
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 637d415186eed7da
  own_code: *id005
  brought: *id006
  data: &id022
    sha256: a92862bb0016e22955b36a1e02ee2025570489af589027ded61b0575ca84ac61
    independent_trials: false
    understood: ['63130 rows, 64 features, 10 classes', 'classes (rows): 0 (6313)
        < 1 (6313) < 2 (6313) < 3 (6313) < 4 (6313) < 5 (6313) < 6 (6313) < 7 (6313)
        < 8 (6313) < 9 (6313)']
    photos_sha256: ''
    has_pixels: false
- id: f6896e11ca64
  dataset: *id021
  protocol: *id009
  preprocess: *id002
  kernel: *id003
  method: *id004
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 637d415186eed7da
  own_code: *id005
  brought: *id006
  data: *id022
- id: a449f2e93231
  dataset: *id021
  protocol: *id011
  preprocess: *id002
  kernel: *id003
  method: *id004
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 637d415186eed7da
  own_code: *id005
  brought: *id006
  data: *id022
- id: 9d2f7f30039e
  dataset: *id021
  protocol: *id012
  preprocess: *id002
  kernel: *id003
  method: *id004
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 637d415186eed7da
  own_code: *id005
  brought: *id006
  data: *id022
- id: 023a8ddc5a9b
  dataset: *id021
  protocol: *id013
  preprocess: *id002
  kernel: *id003
  method: *id004
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 637d415186eed7da
  own_code: *id005
  brought: *id006
  data: *id022
- id: f3c730497692
  dataset: *id021
  protocol: *id008
  preprocess: *id002
  kernel: *id010
  method: *id004
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 7aec162990317c01
  own_code: *id005
  brought: *id006
  data: *id022
- id: b3dd71585529
  dataset: *id021
  protocol: *id009
  preprocess: *id002
  kernel: *id010
  method: *id004
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 7aec162990317c01
  own_code: *id005
  brought: *id006
  data: *id022
- id: c1a890ad52fb
  dataset: *id021
  protocol: *id011
  preprocess: *id002
  kernel: *id010
  method: *id004
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 7aec162990317c01
  own_code: *id005
  brought: *id006
  data: *id022
- id: 63e91a8c697e
  dataset: *id021
  protocol: *id012
  preprocess: *id002
  kernel: *id010
  method: *id004
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 7aec162990317c01
  own_code: *id005
  brought: *id006
  data: *id022
- id: db5153f6657a
  dataset: *id021
  protocol: *id013
  preprocess: *id002
  kernel: *id010
  method: *id004
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 7aec162990317c01
  own_code: *id005
  brought: *id006
  data: *id022
- id: e72add4cc1f1
  dataset: *id021
  protocol: *id008
  preprocess: *id002
  kernel: *id003
  method: *id014
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: f9d939188cc90f59
  own_code: *id005
  brought: *id006
  data: *id022
- id: 69ed762c23d9
  dataset: *id021
  protocol: *id009
  preprocess: *id002
  kernel: *id003
  method: *id014
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: f9d939188cc90f59
  own_code: *id005
  brought: *id006
  data: *id022
- id: 5432acff521a
  dataset: *id021
  protocol: *id011
  preprocess: *id002
  kernel: *id003
  method: *id014
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: f9d939188cc90f59
  own_code: *id005
  brought: *id006
  data: *id022
- id: bf16d0fe0f25
  dataset: *id021
  protocol: *id012
  preprocess: *id002
  kernel: *id003
  method: *id014
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: f9d939188cc90f59
  own_code: *id005
  brought: *id006
  data: *id022
- id: 7eec38941ee2
  dataset: *id021
  protocol: *id013
  preprocess: *id002
  kernel: *id003
  method: *id014
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: f9d939188cc90f59
  own_code: *id005
  brought: *id006
  data: *id022
- id: 99448d947062
  dataset: *id021
  protocol: *id008
  preprocess: *id002
  kernel: *id010
  method: *id014
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: d6274f11032ca269
  own_code: *id005
  brought: *id006
  data: *id022
- id: 5b29da62ea18
  dataset: *id021
  protocol: *id009
  preprocess: *id002
  kernel: *id010
  method: *id014
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: d6274f11032ca269
  own_code: *id005
  brought: *id006
  data: *id022
- id: 5a334795af13
  dataset: *id021
  protocol: *id011
  preprocess: *id002
  kernel: *id010
  method: *id014
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: d6274f11032ca269
  own_code: *id005
  brought: *id006
  data: *id022
- id: fc86dba65452
  dataset: *id021
  protocol: *id012
  preprocess: *id002
  kernel: *id010
  method: *id014
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: d6274f11032ca269
  own_code: *id005
  brought: *id006
  data: *id022
- id: a27b86f81c79
  dataset: *id021
  protocol: *id013
  preprocess: *id002
  kernel: *id010
  method: *id014
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: d6274f11032ca269
  own_code: *id005
  brought: *id006
  data: *id022
- id: 0345b6995939
  dataset: *id021
  protocol: *id008
  preprocess: *id002
  kernel: *id003
  method: *id015
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 5c779a9c488c4f04
  own_code: *id005
  brought: *id006
  data: *id022
- id: b9ad71475a95
  dataset: *id021
  protocol: *id009
  preprocess: *id002
  kernel: *id003
  method: *id015
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 5c779a9c488c4f04
  own_code: *id005
  brought: *id006
  data: *id022
- id: 084e6627b0cc
  dataset: *id021
  protocol: *id011
  preprocess: *id002
  kernel: *id003
  method: *id015
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 5c779a9c488c4f04
  own_code: *id005
  brought: *id006
  data: *id022
- id: ce711e2b7439
  dataset: *id021
  protocol: *id012
  preprocess: *id002
  kernel: *id003
  method: *id015
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 5c779a9c488c4f04
  own_code: *id005
  brought: *id006
  data: *id022
- id: 1bae3fc1a614
  dataset: *id021
  protocol: *id013
  preprocess: *id002
  kernel: *id003
  method: *id015
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 5c779a9c488c4f04
  own_code: *id005
  brought: *id006
  data: *id022
- id: 72dd6d40b7be
  dataset: *id021
  protocol: *id008
  preprocess: *id002
  kernel: *id010
  method: *id015
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 250fccf722b7fe5f
  own_code: *id005
  brought: *id006
  data: *id022
- id: a9df973ca001
  dataset: *id021
  protocol: *id009
  preprocess: *id002
  kernel: *id010
  method: *id015
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 250fccf722b7fe5f
  own_code: *id005
  brought: *id006
  data: *id022
- id: 8334e4274508
  dataset: *id021
  protocol: *id011
  preprocess: *id002
  kernel: *id010
  method: *id015
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 250fccf722b7fe5f
  own_code: *id005
  brought: *id006
  data: *id022
- id: 19de5449f828
  dataset: *id021
  protocol: *id012
  preprocess: *id002
  kernel: *id010
  method: *id015
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 250fccf722b7fe5f
  own_code: *id005
  brought: *id006
  data: *id022
- id: bf1710e75a56
  dataset: *id021
  protocol: *id013
  preprocess: *id002
  kernel: *id010
  method: *id015
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 250fccf722b7fe5f
  own_code: *id005
  brought: *id006
  data: *id022
- id: fb0a598e1f64
  dataset: *id021
  protocol: *id008
  preprocess: *id002
  kernel: *id003
  method: *id016
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 1cd3f6dfd549ed5d
  own_code: *id005
  brought: *id006
  data: *id022
- id: 19e52ff5394c
  dataset: *id021
  protocol: *id009
  preprocess: *id002
  kernel: *id003
  method: *id016
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 1cd3f6dfd549ed5d
  own_code: *id005
  brought: *id006
  data: *id022
- id: e216d1c5e88d
  dataset: *id021
  protocol: *id011
  preprocess: *id002
  kernel: *id003
  method: *id016
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 1cd3f6dfd549ed5d
  own_code: *id005
  brought: *id006
  data: *id022
- id: f8172f8cd030
  dataset: *id021
  protocol: *id012
  preprocess: *id002
  kernel: *id003
  method: *id016
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 1cd3f6dfd549ed5d
  own_code: *id005
  brought: *id006
  data: *id022
- id: 78d41e081362
  dataset: *id021
  protocol: *id013
  preprocess: *id002
  kernel: *id003
  method: *id016
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 1cd3f6dfd549ed5d
  own_code: *id005
  brought: *id006
  data: *id022
- id: 4938efca972a
  dataset: *id021
  protocol: *id008
  preprocess: *id002
  kernel: *id010
  method: *id016
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: c6c00c70826856fe
  own_code: *id005
  brought: *id006
  data: *id022
- id: bffe7a4b3432
  dataset: *id021
  protocol: *id009
  preprocess: *id002
  kernel: *id010
  method: *id016
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: c6c00c70826856fe
  own_code: *id005
  brought: *id006
  data: *id022
- id: 00024d4104ef
  dataset: *id021
  protocol: *id011
  preprocess: *id002
  kernel: *id010
  method: *id016
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: c6c00c70826856fe
  own_code: *id005
  brought: *id006
  data: *id022
- id: a51f84548d81
  dataset: *id021
  protocol: *id012
  preprocess: *id002
  kernel: *id010
  method: *id016
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: c6c00c70826856fe
  own_code: *id005
  brought: *id006
  data: *id022
- id: 742b48f1ca88
  dataset: *id021
  protocol: *id013
  preprocess: *id002
  kernel: *id010
  method: *id016
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: c6c00c70826856fe
  own_code: *id005
  brought: *id006
  data: *id022
- id: 45f25399f4dd
  dataset: *id021
  protocol: *id008
  preprocess: *id002
  kernel: *id003
  method: *id017
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: 23ee060ef512da5c
  own_code: *id005
  brought: *id018
  data: *id022
- id: 1a7ce3d30942
  dataset: *id021
  protocol: *id009
  preprocess: *id002
  kernel: *id003
  method: *id017
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: 23ee060ef512da5c
  own_code: *id005
  brought: *id018
  data: *id022
- id: c066293a215c
  dataset: *id021
  protocol: *id011
  preprocess: *id002
  kernel: *id003
  method: *id017
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: 23ee060ef512da5c
  own_code: *id005
  brought: *id018
  data: *id022
- id: a5d06f7ba430
  dataset: *id021
  protocol: *id012
  preprocess: *id002
  kernel: *id003
  method: *id017
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: 23ee060ef512da5c
  own_code: *id005
  brought: *id018
  data: *id022
- id: 894ec83d01cb
  dataset: *id021
  protocol: *id013
  preprocess: *id002
  kernel: *id003
  method: *id017
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: 23ee060ef512da5c
  own_code: *id005
  brought: *id018
  data: *id022
- id: 757084a71fae
  dataset: *id021
  protocol: *id008
  preprocess: *id002
  kernel: *id010
  method: *id017
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: 6bb44643c160d2f6
  own_code: *id005
  brought: *id018
  data: *id022
- id: bb3a012e984a
  dataset: *id021
  protocol: *id009
  preprocess: *id002
  kernel: *id010
  method: *id017
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: 6bb44643c160d2f6
  own_code: *id005
  brought: *id018
  data: *id022
- id: 68c629aa216d
  dataset: *id021
  protocol: *id011
  preprocess: *id002
  kernel: *id010
  method: *id017
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: 6bb44643c160d2f6
  own_code: *id005
  brought: *id018
  data: *id022
- id: 9f70d8e0ec8a
  dataset: *id021
  protocol: *id012
  preprocess: *id002
  kernel: *id010
  method: *id017
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: 6bb44643c160d2f6
  own_code: *id005
  brought: *id018
  data: *id022
- id: 5cc9ea0e50e3
  dataset: *id021
  protocol: *id013
  preprocess: *id002
  kernel: *id010
  method: *id017
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: 6bb44643c160d2f6
  own_code: *id005
  brought: *id018
  data: *id022
- id: 58f3c8ba9853
  dataset: *id021
  protocol: *id008
  preprocess: *id002
  kernel: *id003
  method: *id019
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: c9e0d6b5bdc307c8
  own_code: *id005
  brought: *id006
  data: *id022
- id: b0bfea0645cd
  dataset: *id021
  protocol: *id009
  preprocess: *id002
  kernel: *id003
  method: *id019
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: c9e0d6b5bdc307c8
  own_code: *id005
  brought: *id006
  data: *id022
- id: fd6c57b712c7
  dataset: *id021
  protocol: *id011
  preprocess: *id002
  kernel: *id003
  method: *id019
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: c9e0d6b5bdc307c8
  own_code: *id005
  brought: *id006
  data: *id022
- id: 2d558beb84c7
  dataset: *id021
  protocol: *id012
  preprocess: *id002
  kernel: *id003
  method: *id019
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: c9e0d6b5bdc307c8
  own_code: *id005
  brought: *id006
  data: *id022
- id: c49c7744d951
  dataset: *id021
  protocol: *id013
  preprocess: *id002
  kernel: *id003
  method: *id019
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: c9e0d6b5bdc307c8
  own_code: *id005
  brought: *id006
  data: *id022
- id: e5bafa5579b5
  dataset: *id021
  protocol: *id008
  preprocess: *id002
  kernel: *id010
  method: *id019
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: c20ca4d764110510
  own_code: *id005
  brought: *id006
  data: *id022
- id: a8ebda3be268
  dataset: *id021
  protocol: *id009
  preprocess: *id002
  kernel: *id010
  method: *id019
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: c20ca4d764110510
  own_code: *id005
  brought: *id006
  data: *id022
- id: df038d8d827d
  dataset: *id021
  protocol: *id011
  preprocess: *id002
  kernel: *id010
  method: *id019
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: c20ca4d764110510
  own_code: *id005
  brought: *id006
  data: *id022
- id: 67a2b9023184
  dataset: *id021
  protocol: *id012
  preprocess: *id002
  kernel: *id010
  method: *id019
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: c20ca4d764110510
  own_code: *id005
  brought: *id006
  data: *id022
- id: ac838c379aef
  dataset: *id021
  protocol: *id013
  preprocess: *id002
  kernel: *id010
  method: *id019
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: c20ca4d764110510
  own_code: *id005
  brought: *id006
  data: *id022
- id: 4d67deffaead
  dataset: *id021
  protocol: *id008
  method: *id020
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: db1a03dd74220764
  own_code: *id005
  brought: *id018
  data: *id022
- id: 6443c06f02fa
  dataset: *id021
  protocol: *id009
  method: *id020
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: db1a03dd74220764
  own_code: *id005
  brought: *id018
  data: *id022
- id: 8a2991c248df
  dataset: *id021
  protocol: *id011
  method: *id020
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: db1a03dd74220764
  own_code: *id005
  brought: *id018
  data: *id022
- id: 4100970b2b31
  dataset: *id021
  protocol: *id012
  method: *id020
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: db1a03dd74220764
  own_code: *id005
  brought: *id018
  data: *id022
- id: 59f2e061431f
  dataset: *id021
  protocol: *id013
  method: *id020
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: db1a03dd74220764
  own_code: *id005
  brought: *id018
  data: *id022
