format: 3
ornc_bench: 0.4.0
command: ornc-bench experiment=orncp_age
versions: {python: 3.11.7, cvxopt: 1.3.3, numpy: 2.4.6, pandas: 3.1.2, pyarrow: 27.0.0,
  scikit-learn: 1.9.1, scipy: 1.17.1}
code: 996426bf72d45a97ed5a0d4f6b48d317ffeff65e76a92b0968503dd13b5e23cc
presentation:
  title: Tian and Chen, Figures 7 to 9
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
  figures: [samples, cumulative]
  figure_names: {samples_fgnet: figure7_fgnet, samples_morph: figure7_morph, curve_fgnet: figure8_fgnet,
    curve_morph: figure9_morph}
  own_metrics: {}
cells:
- id: c951f89ba0b2
  dataset: &id001
    name: fgnet
    label: FG-NET
    _target_: ornc_bench.data.ages.load_fgnet
    source: fgnet
    ages: [0, 19]
    per_age: 23
  protocol: &id008 {name: per_class, label: a number of training rows from each class,
    _target_: ornc_bench.runs.splitters.PerClass, train_size: 6, by_person: false,
    trials: 5, cv: 2, search: halving}
  preprocess: &id002 {name: pca, label: PCA, _target_: ornc_bench.PrincipalComponents,
    n_components: 0.95}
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
  learner_key: 80d47a9dfc835fd5
  own_code: &id005 {}
  brought: &id006 [method.thresholds]
  data: &id007
    sha256: 6b0ff1a75254fd2638f943c1753dc783060eaba238383919cf0a8dbd1b97410f
    independent_trials: false
    understood: ['460 rows, 256 features, 20 classes', 'classes (rows): 0 (23) < 1
        (23) < 2 (23) < 3 (23) < 4 (23) < 5 (23) < 6 (23) < 7 (23) < 8 (23) < 9 (23)
        < 10 (23) < 11 (23) < 12 (23) < 13 (23) < 14 (23) < 15 (23) < 16 (23) < 17
        (23) < 18 (23) < 19 (23)']
    photos_sha256: ''
    has_pixels: false
- id: bd8859794364
  dataset: *id001
  protocol: &id009 {name: per_class, label: a number of training rows from each class,
    _target_: ornc_bench.runs.splitters.PerClass, train_size: 9, by_person: false,
    trials: 5, cv: 2, search: halving}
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
  learner_key: 80d47a9dfc835fd5
  own_code: *id005
  brought: *id006
  data: *id007
- id: 80042dc5721c
  dataset: *id001
  protocol: &id011 {name: per_class, label: a number of training rows from each class,
    _target_: ornc_bench.runs.splitters.PerClass, train_size: 12, by_person: false,
    trials: 5, cv: 2, search: halving}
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
  learner_key: 80d47a9dfc835fd5
  own_code: *id005
  brought: *id006
  data: *id007
- id: 542897cdafa9
  dataset: *id001
  protocol: &id012 {name: per_class, label: a number of training rows from each class,
    _target_: ornc_bench.runs.splitters.PerClass, train_size: 15, by_person: false,
    trials: 5, cv: 2, search: halving}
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
  learner_key: 80d47a9dfc835fd5
  own_code: *id005
  brought: *id006
  data: *id007
- id: 9773695e19af
  dataset: *id001
  protocol: &id013 {name: per_class, label: a number of training rows from each class,
    _target_: ornc_bench.runs.splitters.PerClass, train_size: 18, by_person: false,
    trials: 5, cv: 2, search: halving}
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
  learner_key: 80d47a9dfc835fd5
  own_code: *id005
  brought: *id006
  data: *id007
- id: ea0cc7f0914c
  dataset: *id001
  protocol: *id008
  preprocess: *id002
  kernel: &id010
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
  trial_name: random split
  size_is_per_class: true
  learner_key: 7e1f11262f1fa51e
  own_code: *id005
  brought: *id006
  data: *id007
- id: 4dea2f4b73f7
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
  learner_key: 7e1f11262f1fa51e
  own_code: *id005
  brought: *id006
  data: *id007
- id: a94b8df058d0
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
  learner_key: 7e1f11262f1fa51e
  own_code: *id005
  brought: *id006
  data: *id007
- id: 2ed526d2df00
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
  learner_key: 7e1f11262f1fa51e
  own_code: *id005
  brought: *id006
  data: *id007
- id: e5bcfdf61acc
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
  learner_key: 7e1f11262f1fa51e
  own_code: *id005
  brought: *id006
  data: *id007
- id: 7fd9b1ba8180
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
  learner_key: d8dd920028a9cc56
  own_code: *id005
  brought: *id006
  data: *id007
- id: 4e523321c58e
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
  learner_key: d8dd920028a9cc56
  own_code: *id005
  brought: *id006
  data: *id007
- id: a242f96a54a3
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
  learner_key: d8dd920028a9cc56
  own_code: *id005
  brought: *id006
  data: *id007
- id: e3f96d0cdbdd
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
  learner_key: d8dd920028a9cc56
  own_code: *id005
  brought: *id006
  data: *id007
- id: b137809a7b20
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
  learner_key: d8dd920028a9cc56
  own_code: *id005
  brought: *id006
  data: *id007
- id: 3f70c5a900da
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
  learner_key: 906e0f5013194b80
  own_code: *id005
  brought: *id006
  data: *id007
- id: eaebca20f90f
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
  learner_key: 906e0f5013194b80
  own_code: *id005
  brought: *id006
  data: *id007
- id: d7c15574e878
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
  learner_key: 906e0f5013194b80
  own_code: *id005
  brought: *id006
  data: *id007
- id: 4e0fce4c2115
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
  learner_key: 906e0f5013194b80
  own_code: *id005
  brought: *id006
  data: *id007
- id: 4668ba40d391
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
  learner_key: 906e0f5013194b80
  own_code: *id005
  brought: *id006
  data: *id007
- id: e0e3f7d1fefd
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
  learner_key: 87339f52f878613c
  own_code: *id005
  brought: *id006
  data: *id007
- id: 8bd1001c167d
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
  learner_key: 87339f52f878613c
  own_code: *id005
  brought: *id006
  data: *id007
- id: 6a4bd5f0aacc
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
  learner_key: 87339f52f878613c
  own_code: *id005
  brought: *id006
  data: *id007
- id: b37f15912886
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
  learner_key: 87339f52f878613c
  own_code: *id005
  brought: *id006
  data: *id007
- id: 2252864249cc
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
  learner_key: 87339f52f878613c
  own_code: *id005
  brought: *id006
  data: *id007
- id: 744ff4d5d893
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
  learner_key: 4cd725392c74cdeb
  own_code: *id005
  brought: *id006
  data: *id007
- id: 7e7f4fb0a16c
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
  learner_key: 4cd725392c74cdeb
  own_code: *id005
  brought: *id006
  data: *id007
- id: eb12683269d2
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
  learner_key: 4cd725392c74cdeb
  own_code: *id005
  brought: *id006
  data: *id007
- id: b875ee75b64c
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
  learner_key: 4cd725392c74cdeb
  own_code: *id005
  brought: *id006
  data: *id007
- id: a1b0e4393464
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
  learner_key: 4cd725392c74cdeb
  own_code: *id005
  brought: *id006
  data: *id007
- id: 0fbdf3387dc3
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
  learner_key: 73af9fc009ec6882
  own_code: *id005
  brought: *id006
  data: *id007
- id: e1801532cc23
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
  learner_key: 73af9fc009ec6882
  own_code: *id005
  brought: *id006
  data: *id007
- id: 283495f2fcdb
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
  learner_key: 73af9fc009ec6882
  own_code: *id005
  brought: *id006
  data: *id007
- id: 81bab9a7a9fc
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
  learner_key: 73af9fc009ec6882
  own_code: *id005
  brought: *id006
  data: *id007
- id: f1b719ce40cf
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
  learner_key: 73af9fc009ec6882
  own_code: *id005
  brought: *id006
  data: *id007
- id: 431652cbb152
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
  learner_key: f3b66b7e0e70a79e
  own_code: *id005
  brought: *id006
  data: *id007
- id: 25cc56b684a7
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
  learner_key: f3b66b7e0e70a79e
  own_code: *id005
  brought: *id006
  data: *id007
- id: bf2d6774e81a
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
  learner_key: f3b66b7e0e70a79e
  own_code: *id005
  brought: *id006
  data: *id007
- id: 0f58a8d3e9bc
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
  learner_key: f3b66b7e0e70a79e
  own_code: *id005
  brought: *id006
  data: *id007
- id: 641d5c245dca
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
  learner_key: f3b66b7e0e70a79e
  own_code: *id005
  brought: *id006
  data: *id007
- id: 879d4700f9cb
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
  learner_key: 80e8eac6b8e86bc6
  own_code: *id005
  brought: &id018 []
  data: *id007
- id: 2987556bfd09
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
  learner_key: 80e8eac6b8e86bc6
  own_code: *id005
  brought: *id018
  data: *id007
- id: ce8193e5ff6d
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
  learner_key: 80e8eac6b8e86bc6
  own_code: *id005
  brought: *id018
  data: *id007
- id: 0eb966ec3aff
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
  learner_key: 80e8eac6b8e86bc6
  own_code: *id005
  brought: *id018
  data: *id007
- id: 3c86d969a70d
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
  learner_key: 80e8eac6b8e86bc6
  own_code: *id005
  brought: *id018
  data: *id007
- id: 3bcfe8aa7050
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
  learner_key: ccb02c6707569ff6
  own_code: *id005
  brought: *id018
  data: *id007
- id: 27d6f273911f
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
  learner_key: ccb02c6707569ff6
  own_code: *id005
  brought: *id018
  data: *id007
- id: 45ac01a249b2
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
  learner_key: ccb02c6707569ff6
  own_code: *id005
  brought: *id018
  data: *id007
- id: 8084c9c37583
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
  learner_key: ccb02c6707569ff6
  own_code: *id005
  brought: *id018
  data: *id007
- id: 5ebfc6f60a42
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
  learner_key: ccb02c6707569ff6
  own_code: *id005
  brought: *id018
  data: *id007
- id: 1e7a2422af96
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
  learner_key: c37e9325f6c553c8
  own_code: *id005
  brought: *id006
  data: *id007
- id: 0c6aff346d68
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
  learner_key: c37e9325f6c553c8
  own_code: *id005
  brought: *id006
  data: *id007
- id: '173958994486'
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
  learner_key: c37e9325f6c553c8
  own_code: *id005
  brought: *id006
  data: *id007
- id: d823a3420d4c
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
  learner_key: c37e9325f6c553c8
  own_code: *id005
  brought: *id006
  data: *id007
- id: 805a5ad310f5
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
  learner_key: c37e9325f6c553c8
  own_code: *id005
  brought: *id006
  data: *id007
- id: 6ab86f96f03d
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
  learner_key: 3262632ff668435c
  own_code: *id005
  brought: *id006
  data: *id007
- id: 03944578ae96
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
  learner_key: 3262632ff668435c
  own_code: *id005
  brought: *id006
  data: *id007
- id: ce03b93ca87f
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
  learner_key: 3262632ff668435c
  own_code: *id005
  brought: *id006
  data: *id007
- id: 0dca904a9943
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
  learner_key: 3262632ff668435c
  own_code: *id005
  brought: *id006
  data: *id007
- id: 8ea8af411627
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
  learner_key: 3262632ff668435c
  own_code: *id005
  brought: *id006
  data: *id007
- id: 4970a662e0e5
  dataset: *id001
  protocol: *id008
  preprocess: *id002
  kernel: *id003
  method: &id020
    name: ohrank
    label: OHRank
    task: ordinal
    default_kernel: rbf
    _target_: ornc_bench.OHRank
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
  learner_key: 743b98c236eb76bb
  own_code: *id005
  brought: *id018
  data: *id007
- id: 27ff497b9acf
  dataset: *id001
  protocol: *id009
  preprocess: *id002
  kernel: *id003
  method: *id020
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: 743b98c236eb76bb
  own_code: *id005
  brought: *id018
  data: *id007
- id: 3e455bfcfdd6
  dataset: *id001
  protocol: *id011
  preprocess: *id002
  kernel: *id003
  method: *id020
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: 743b98c236eb76bb
  own_code: *id005
  brought: *id018
  data: *id007
- id: ed9501563b6e
  dataset: *id001
  protocol: *id012
  preprocess: *id002
  kernel: *id003
  method: *id020
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: 743b98c236eb76bb
  own_code: *id005
  brought: *id018
  data: *id007
- id: 494a1f5141e8
  dataset: *id001
  protocol: *id013
  preprocess: *id002
  kernel: *id003
  method: *id020
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: 743b98c236eb76bb
  own_code: *id005
  brought: *id018
  data: *id007
- id: 9ba84a1ed564
  dataset: *id001
  protocol: *id008
  preprocess: *id002
  kernel: *id010
  method: *id020
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: 19e9375182ea9776
  own_code: *id005
  brought: *id018
  data: *id007
- id: 3f6d75363ca6
  dataset: *id001
  protocol: *id009
  preprocess: *id002
  kernel: *id010
  method: *id020
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: 19e9375182ea9776
  own_code: *id005
  brought: *id018
  data: *id007
- id: da3b3f6160ff
  dataset: *id001
  protocol: *id011
  preprocess: *id002
  kernel: *id010
  method: *id020
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: 19e9375182ea9776
  own_code: *id005
  brought: *id018
  data: *id007
- id: 355bcd79a0be
  dataset: *id001
  protocol: *id012
  preprocess: *id002
  kernel: *id010
  method: *id020
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: 19e9375182ea9776
  own_code: *id005
  brought: *id018
  data: *id007
- id: eb9d39e253ff
  dataset: *id001
  protocol: *id013
  preprocess: *id002
  kernel: *id010
  method: *id020
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: 19e9375182ea9776
  own_code: *id005
  brought: *id018
  data: *id007
- id: 9f188e55a10a
  dataset: *id001
  protocol: *id008
  method: &id021 {name: median, label: median, task: ordinal, takes_kernel: false,
    _target_: ornc_bench.MedianRank, baseline: true}
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: 5dc4fcaf5b36c29a
  own_code: *id005
  brought: *id018
  data: *id007
- id: 7200ce5f6763
  dataset: *id001
  protocol: *id009
  method: *id021
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: 5dc4fcaf5b36c29a
  own_code: *id005
  brought: *id018
  data: *id007
- id: 293317554bd8
  dataset: *id001
  protocol: *id011
  method: *id021
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: 5dc4fcaf5b36c29a
  own_code: *id005
  brought: *id018
  data: *id007
- id: adf7548b205d
  dataset: *id001
  protocol: *id012
  method: *id021
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: 5dc4fcaf5b36c29a
  own_code: *id005
  brought: *id018
  data: *id007
- id: 7c5cda06a52a
  dataset: *id001
  protocol: *id013
  method: *id021
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: 5dc4fcaf5b36c29a
  own_code: *id005
  brought: *id018
  data: *id007
- id: b14aa5a27195
  dataset: &id022
    name: morph
    label: MORPH
    _target_: ornc_bench.data.ages.load_manifest
    licensed: morph/manifest.csv
    path: null
    ages: [16, 38]
    per_age: 31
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
  learner_key: ''
  own_code: *id005
  brought: *id006
- id: 2282ec938bd3
  dataset: *id022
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
  learner_key: ''
  own_code: *id005
  brought: *id006
- id: e1166bc0d42f
  dataset: *id022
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
  learner_key: ''
  own_code: *id005
  brought: *id006
- id: 02b637088dab
  dataset: *id022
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
  learner_key: ''
  own_code: *id005
  brought: *id006
- id: 8668203556af
  dataset: *id022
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
  learner_key: ''
  own_code: *id005
  brought: *id006
- id: 140646f4aa9f
  dataset: *id022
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
  learner_key: ''
  own_code: *id005
  brought: *id006
- id: 4b8046180738
  dataset: *id022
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
  learner_key: ''
  own_code: *id005
  brought: *id006
- id: 286ea36913b3
  dataset: *id022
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
  learner_key: ''
  own_code: *id005
  brought: *id006
- id: 3b3a21438fb9
  dataset: *id022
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
  learner_key: ''
  own_code: *id005
  brought: *id006
- id: 009c8481341b
  dataset: *id022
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
  learner_key: ''
  own_code: *id005
  brought: *id006
- id: 4fefde3eba59
  dataset: *id022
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
  learner_key: ''
  own_code: *id005
  brought: *id006
- id: 8cddf8fcfc00
  dataset: *id022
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
  learner_key: ''
  own_code: *id005
  brought: *id006
- id: d9a3fe5978b2
  dataset: *id022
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
  learner_key: ''
  own_code: *id005
  brought: *id006
- id: bb7513d2e72e
  dataset: *id022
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
  learner_key: ''
  own_code: *id005
  brought: *id006
- id: 08e059269136
  dataset: *id022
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
  learner_key: ''
  own_code: *id005
  brought: *id006
- id: edc07a90ac28
  dataset: *id022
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
  learner_key: ''
  own_code: *id005
  brought: *id006
- id: c2e24cd1bf7b
  dataset: *id022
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
  learner_key: ''
  own_code: *id005
  brought: *id006
- id: 604494d7f47f
  dataset: *id022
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
  learner_key: ''
  own_code: *id005
  brought: *id006
- id: aaaf5c08de0c
  dataset: *id022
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
  learner_key: ''
  own_code: *id005
  brought: *id006
- id: 2e4bdb7af6da
  dataset: *id022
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
  learner_key: ''
  own_code: *id005
  brought: *id006
- id: 4bed35a4d7e4
  dataset: *id022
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
  learner_key: ''
  own_code: *id005
  brought: *id006
- id: c64942249a2d
  dataset: *id022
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
  learner_key: ''
  own_code: *id005
  brought: *id006
- id: 57f1b0485df0
  dataset: *id022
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
  learner_key: ''
  own_code: *id005
  brought: *id006
- id: c4d14041bed1
  dataset: *id022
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
  learner_key: ''
  own_code: *id005
  brought: *id006
- id: 51c92ec8da1b
  dataset: *id022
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
  learner_key: ''
  own_code: *id005
  brought: *id006
- id: 96163375bb02
  dataset: *id022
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
  learner_key: ''
  own_code: *id005
  brought: *id006
- id: 171c59809c61
  dataset: *id022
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
  learner_key: ''
  own_code: *id005
  brought: *id006
- id: 665e66fee8f1
  dataset: *id022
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
  learner_key: ''
  own_code: *id005
  brought: *id006
- id: f2780d5b66d5
  dataset: *id022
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
  learner_key: ''
  own_code: *id005
  brought: *id006
- id: 0a3477e4018e
  dataset: *id022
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
  learner_key: ''
  own_code: *id005
  brought: *id006
- id: cbb1541c91da
  dataset: *id022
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
  learner_key: ''
  own_code: *id005
  brought: *id006
- id: 24a69c8b8771
  dataset: *id022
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
  learner_key: ''
  own_code: *id005
  brought: *id006
- id: 9023a7ef250b
  dataset: *id022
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
  learner_key: ''
  own_code: *id005
  brought: *id006
- id: 84f803ab2d29
  dataset: *id022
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
  learner_key: ''
  own_code: *id005
  brought: *id006
- id: e6a730259b87
  dataset: *id022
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
  learner_key: ''
  own_code: *id005
  brought: *id006
- id: 0553099282d0
  dataset: *id022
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
  learner_key: ''
  own_code: *id005
  brought: *id006
- id: 8bc121ee9619
  dataset: *id022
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
  learner_key: ''
  own_code: *id005
  brought: *id006
- id: 5888652621e9
  dataset: *id022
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
  learner_key: ''
  own_code: *id005
  brought: *id006
- id: 58b04db13bb2
  dataset: *id022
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
  learner_key: ''
  own_code: *id005
  brought: *id006
- id: 43a4aa1ac17a
  dataset: *id022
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
  learner_key: ''
  own_code: *id005
  brought: *id006
- id: 4bb9b3bd82ea
  dataset: *id022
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
  learner_key: ''
  own_code: *id005
  brought: *id018
- id: 686511d5178c
  dataset: *id022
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
  learner_key: ''
  own_code: *id005
  brought: *id018
- id: 5b7fbd60d263
  dataset: *id022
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
  learner_key: ''
  own_code: *id005
  brought: *id018
- id: 5cd89d5585f3
  dataset: *id022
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
  learner_key: ''
  own_code: *id005
  brought: *id018
- id: 7a83485593a6
  dataset: *id022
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
  learner_key: ''
  own_code: *id005
  brought: *id018
- id: 1c56ac07e104
  dataset: *id022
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
  learner_key: ''
  own_code: *id005
  brought: *id018
- id: b19434926e37
  dataset: *id022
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
  learner_key: ''
  own_code: *id005
  brought: *id018
- id: 934c33dcd492
  dataset: *id022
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
  learner_key: ''
  own_code: *id005
  brought: *id018
- id: b296d324031b
  dataset: *id022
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
  learner_key: ''
  own_code: *id005
  brought: *id018
- id: 1926307f5238
  dataset: *id022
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
  learner_key: ''
  own_code: *id005
  brought: *id018
- id: 9f6faa630bf1
  dataset: *id022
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
  learner_key: ''
  own_code: *id005
  brought: *id006
- id: 824f60df43c2
  dataset: *id022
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
  learner_key: ''
  own_code: *id005
  brought: *id006
- id: 26a3f60dbe44
  dataset: *id022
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
  learner_key: ''
  own_code: *id005
  brought: *id006
- id: ecd310c24250
  dataset: *id022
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
  learner_key: ''
  own_code: *id005
  brought: *id006
- id: 18be21ff16dd
  dataset: *id022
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
  learner_key: ''
  own_code: *id005
  brought: *id006
- id: 59900d8228b5
  dataset: *id022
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
  learner_key: ''
  own_code: *id005
  brought: *id006
- id: bdcf4054f664
  dataset: *id022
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
  learner_key: ''
  own_code: *id005
  brought: *id006
- id: 0af2e34bca85
  dataset: *id022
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
  learner_key: ''
  own_code: *id005
  brought: *id006
- id: a0fccee8bd28
  dataset: *id022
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
  learner_key: ''
  own_code: *id005
  brought: *id006
- id: f3c25301d005
  dataset: *id022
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
  learner_key: ''
  own_code: *id005
  brought: *id006
- id: 577305494a77
  dataset: *id022
  protocol: *id008
  preprocess: *id002
  kernel: *id003
  method: *id020
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: ''
  own_code: *id005
  brought: *id018
- id: 7e39bc4b41c3
  dataset: *id022
  protocol: *id009
  preprocess: *id002
  kernel: *id003
  method: *id020
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: ''
  own_code: *id005
  brought: *id018
- id: e068ecf3022f
  dataset: *id022
  protocol: *id011
  preprocess: *id002
  kernel: *id003
  method: *id020
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: ''
  own_code: *id005
  brought: *id018
- id: 68e6fac24690
  dataset: *id022
  protocol: *id012
  preprocess: *id002
  kernel: *id003
  method: *id020
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: ''
  own_code: *id005
  brought: *id018
- id: 392a836f932d
  dataset: *id022
  protocol: *id013
  preprocess: *id002
  kernel: *id003
  method: *id020
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: ''
  own_code: *id005
  brought: *id018
- id: c5c375f484ff
  dataset: *id022
  protocol: *id008
  preprocess: *id002
  kernel: *id010
  method: *id020
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: ''
  own_code: *id005
  brought: *id018
- id: 7c6c6fe59cf0
  dataset: *id022
  protocol: *id009
  preprocess: *id002
  kernel: *id010
  method: *id020
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: ''
  own_code: *id005
  brought: *id018
- id: b174be885a97
  dataset: *id022
  protocol: *id011
  preprocess: *id002
  kernel: *id010
  method: *id020
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: ''
  own_code: *id005
  brought: *id018
- id: 45464e436996
  dataset: *id022
  protocol: *id012
  preprocess: *id002
  kernel: *id010
  method: *id020
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: ''
  own_code: *id005
  brought: *id018
- id: 195e13538726
  dataset: *id022
  protocol: *id013
  preprocess: *id002
  kernel: *id010
  method: *id020
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: ''
  own_code: *id005
  brought: *id018
- id: 17ee5fbb3fad
  dataset: *id022
  protocol: *id008
  method: *id021
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: ''
  own_code: *id005
  brought: *id018
- id: a5d47796df55
  dataset: *id022
  protocol: *id009
  method: *id021
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: ''
  own_code: *id005
  brought: *id018
- id: 96ef48b196bc
  dataset: *id022
  protocol: *id011
  method: *id021
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: ''
  own_code: *id005
  brought: *id018
- id: ad2519bab2c4
  dataset: *id022
  protocol: *id012
  method: *id021
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: ''
  own_code: *id005
  brought: *id018
- id: a26a17a6da59
  dataset: *id022
  protocol: *id013
  method: *id021
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: ''
  own_code: *id005
  brought: *id018
- id: eeed2b9dbb50
  dataset: *id001
  protocol: &id023 {name: per_class, label: a number of training rows from each class,
    _target_: ornc_bench.runs.splitters.PerClass, train_size: 6, by_person: true,
    trials: 5, cv: 2, search: halving}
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
  learner_key: 1d18d71811a13d6a
  own_code: *id005
  brought: *id006
  data: *id007
- id: cd3e823b4f99
  dataset: *id001
  protocol: &id024 {name: per_class, label: a number of training rows from each class,
    _target_: ornc_bench.runs.splitters.PerClass, train_size: 9, by_person: true,
    trials: 5, cv: 2, search: halving}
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
  learner_key: 1d18d71811a13d6a
  own_code: *id005
  brought: *id006
  data: *id007
- id: 9856618bcb11
  dataset: *id001
  protocol: &id025 {name: per_class, label: a number of training rows from each class,
    _target_: ornc_bench.runs.splitters.PerClass, train_size: 12, by_person: true,
    trials: 5, cv: 2, search: halving}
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
  learner_key: 1d18d71811a13d6a
  own_code: *id005
  brought: *id006
  data: *id007
- id: f0a2629657ce
  dataset: *id001
  protocol: &id026 {name: per_class, label: a number of training rows from each class,
    _target_: ornc_bench.runs.splitters.PerClass, train_size: 15, by_person: true,
    trials: 5, cv: 2, search: halving}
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
  learner_key: 1d18d71811a13d6a
  own_code: *id005
  brought: *id006
  data: *id007
- id: e6b6fe1112fb
  dataset: *id001
  protocol: &id027 {name: per_class, label: a number of training rows from each class,
    _target_: ornc_bench.runs.splitters.PerClass, train_size: 18, by_person: true,
    trials: 5, cv: 2, search: halving}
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
  learner_key: 1d18d71811a13d6a
  own_code: *id005
  brought: *id006
  data: *id007
- id: d78504822263
  dataset: *id001
  protocol: *id023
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
  learner_key: ebb58a2eaf961895
  own_code: *id005
  brought: *id006
  data: *id007
- id: 1c5feea81d20
  dataset: *id001
  protocol: *id024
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
  learner_key: ebb58a2eaf961895
  own_code: *id005
  brought: *id006
  data: *id007
- id: 6fd22fe509af
  dataset: *id001
  protocol: *id025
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
  learner_key: ebb58a2eaf961895
  own_code: *id005
  brought: *id006
  data: *id007
- id: 87dc4bc61454
  dataset: *id001
  protocol: *id026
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
  learner_key: ebb58a2eaf961895
  own_code: *id005
  brought: *id006
  data: *id007
- id: dd4fb1401f89
  dataset: *id001
  protocol: *id027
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
  learner_key: ebb58a2eaf961895
  own_code: *id005
  brought: *id006
  data: *id007
- id: 7ed8c9163bb3
  dataset: *id001
  protocol: *id023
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
  learner_key: 8644f8fd7ed844dc
  own_code: *id005
  brought: *id006
  data: *id007
- id: cfacf3cc4184
  dataset: *id001
  protocol: *id024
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
  learner_key: 8644f8fd7ed844dc
  own_code: *id005
  brought: *id006
  data: *id007
- id: 16b96281019d
  dataset: *id001
  protocol: *id025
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
  learner_key: 8644f8fd7ed844dc
  own_code: *id005
  brought: *id006
  data: *id007
- id: cae2fd2ab4ea
  dataset: *id001
  protocol: *id026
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
  learner_key: 8644f8fd7ed844dc
  own_code: *id005
  brought: *id006
  data: *id007
- id: f5d2d0260f7e
  dataset: *id001
  protocol: *id027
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
  learner_key: 8644f8fd7ed844dc
  own_code: *id005
  brought: *id006
  data: *id007
- id: 5ea9538173e6
  dataset: *id001
  protocol: *id023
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
  learner_key: 70cb6294f29ba226
  own_code: *id005
  brought: *id006
  data: *id007
- id: c0a2d91345ad
  dataset: *id001
  protocol: *id024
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
  learner_key: 70cb6294f29ba226
  own_code: *id005
  brought: *id006
  data: *id007
- id: a45c040aa930
  dataset: *id001
  protocol: *id025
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
  learner_key: 70cb6294f29ba226
  own_code: *id005
  brought: *id006
  data: *id007
- id: 5a598db48d80
  dataset: *id001
  protocol: *id026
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
  learner_key: 70cb6294f29ba226
  own_code: *id005
  brought: *id006
  data: *id007
- id: d841c59aca8a
  dataset: *id001
  protocol: *id027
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
  learner_key: 70cb6294f29ba226
  own_code: *id005
  brought: *id006
  data: *id007
- id: 58118e5868fa
  dataset: *id001
  protocol: *id023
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
  learner_key: db4c432494d965ae
  own_code: *id005
  brought: *id006
  data: *id007
- id: a479afe3bb50
  dataset: *id001
  protocol: *id024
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
  learner_key: db4c432494d965ae
  own_code: *id005
  brought: *id006
  data: *id007
- id: 380bb662f486
  dataset: *id001
  protocol: *id025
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
  learner_key: db4c432494d965ae
  own_code: *id005
  brought: *id006
  data: *id007
- id: 4e5ccbce585f
  dataset: *id001
  protocol: *id026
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
  learner_key: db4c432494d965ae
  own_code: *id005
  brought: *id006
  data: *id007
- id: 17e428fcd2d0
  dataset: *id001
  protocol: *id027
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
  learner_key: db4c432494d965ae
  own_code: *id005
  brought: *id006
  data: *id007
- id: c9755a2020ae
  dataset: *id001
  protocol: *id023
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
  learner_key: ec1c01a151ec90cc
  own_code: *id005
  brought: *id006
  data: *id007
- id: 58f906ef1de2
  dataset: *id001
  protocol: *id024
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
  learner_key: ec1c01a151ec90cc
  own_code: *id005
  brought: *id006
  data: *id007
- id: 937e81a3f120
  dataset: *id001
  protocol: *id025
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
  learner_key: ec1c01a151ec90cc
  own_code: *id005
  brought: *id006
  data: *id007
- id: 958619b6f2a2
  dataset: *id001
  protocol: *id026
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
  learner_key: ec1c01a151ec90cc
  own_code: *id005
  brought: *id006
  data: *id007
- id: 0a37ca9e1d30
  dataset: *id001
  protocol: *id027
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
  learner_key: ec1c01a151ec90cc
  own_code: *id005
  brought: *id006
  data: *id007
- id: 1f2f0c6ec0f8
  dataset: *id001
  protocol: *id023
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
  learner_key: cc0732a35b8c4193
  own_code: *id005
  brought: *id006
  data: *id007
- id: fec96a179baa
  dataset: *id001
  protocol: *id024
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
  learner_key: cc0732a35b8c4193
  own_code: *id005
  brought: *id006
  data: *id007
- id: 8371a0f89dbb
  dataset: *id001
  protocol: *id025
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
  learner_key: cc0732a35b8c4193
  own_code: *id005
  brought: *id006
  data: *id007
- id: cbefb8cd4ac5
  dataset: *id001
  protocol: *id026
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
  learner_key: cc0732a35b8c4193
  own_code: *id005
  brought: *id006
  data: *id007
- id: 3f28f6b116ae
  dataset: *id001
  protocol: *id027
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
  learner_key: cc0732a35b8c4193
  own_code: *id005
  brought: *id006
  data: *id007
- id: b5ac5310ff45
  dataset: *id001
  protocol: *id023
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
  learner_key: 4860180a761268f0
  own_code: *id005
  brought: *id006
  data: *id007
- id: 1ee1f42474aa
  dataset: *id001
  protocol: *id024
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
  learner_key: 4860180a761268f0
  own_code: *id005
  brought: *id006
  data: *id007
- id: 9bd742cc18a5
  dataset: *id001
  protocol: *id025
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
  learner_key: 4860180a761268f0
  own_code: *id005
  brought: *id006
  data: *id007
- id: 0757705e6fdf
  dataset: *id001
  protocol: *id026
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
  learner_key: 4860180a761268f0
  own_code: *id005
  brought: *id006
  data: *id007
- id: 14d2f1378f31
  dataset: *id001
  protocol: *id027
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
  learner_key: 4860180a761268f0
  own_code: *id005
  brought: *id006
  data: *id007
- id: 06d6fdc027ec
  dataset: *id001
  protocol: *id023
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
  learner_key: 06949ad84afec62e
  own_code: *id005
  brought: *id018
  data: *id007
- id: 56c57c4c9679
  dataset: *id001
  protocol: *id024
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
  learner_key: 06949ad84afec62e
  own_code: *id005
  brought: *id018
  data: *id007
- id: db109bf702c6
  dataset: *id001
  protocol: *id025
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
  learner_key: 06949ad84afec62e
  own_code: *id005
  brought: *id018
  data: *id007
- id: fc03527b8958
  dataset: *id001
  protocol: *id026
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
  learner_key: 06949ad84afec62e
  own_code: *id005
  brought: *id018
  data: *id007
- id: d7e5b9d53477
  dataset: *id001
  protocol: *id027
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
  learner_key: 06949ad84afec62e
  own_code: *id005
  brought: *id018
  data: *id007
- id: 92d60fc4e14e
  dataset: *id001
  protocol: *id023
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
  learner_key: 38266e4a30ea561a
  own_code: *id005
  brought: *id018
  data: *id007
- id: 78a8c2d70758
  dataset: *id001
  protocol: *id024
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
  learner_key: 38266e4a30ea561a
  own_code: *id005
  brought: *id018
  data: *id007
- id: 4955507dc94c
  dataset: *id001
  protocol: *id025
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
  learner_key: 38266e4a30ea561a
  own_code: *id005
  brought: *id018
  data: *id007
- id: d63c7a580299
  dataset: *id001
  protocol: *id026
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
  learner_key: 38266e4a30ea561a
  own_code: *id005
  brought: *id018
  data: *id007
- id: 1a87eaec1273
  dataset: *id001
  protocol: *id027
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
  learner_key: 38266e4a30ea561a
  own_code: *id005
  brought: *id018
  data: *id007
- id: 5d8f4cf3d6f3
  dataset: *id001
  protocol: *id023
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
  learner_key: 58e4cd7361f94004
  own_code: *id005
  brought: *id006
  data: *id007
- id: a2bdea583002
  dataset: *id001
  protocol: *id024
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
  learner_key: 58e4cd7361f94004
  own_code: *id005
  brought: *id006
  data: *id007
- id: ce4d286343cc
  dataset: *id001
  protocol: *id025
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
  learner_key: 58e4cd7361f94004
  own_code: *id005
  brought: *id006
  data: *id007
- id: 6acbc7116a37
  dataset: *id001
  protocol: *id026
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
  learner_key: 58e4cd7361f94004
  own_code: *id005
  brought: *id006
  data: *id007
- id: 7fdee12d946a
  dataset: *id001
  protocol: *id027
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
  learner_key: 58e4cd7361f94004
  own_code: *id005
  brought: *id006
  data: *id007
- id: 8e6249f3ad92
  dataset: *id001
  protocol: *id023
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
  learner_key: cf07c1bea1dce757
  own_code: *id005
  brought: *id006
  data: *id007
- id: e7932aff16c1
  dataset: *id001
  protocol: *id024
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
  learner_key: cf07c1bea1dce757
  own_code: *id005
  brought: *id006
  data: *id007
- id: a43bc690cda7
  dataset: *id001
  protocol: *id025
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
  learner_key: cf07c1bea1dce757
  own_code: *id005
  brought: *id006
  data: *id007
- id: 7c626295dadf
  dataset: *id001
  protocol: *id026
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
  learner_key: cf07c1bea1dce757
  own_code: *id005
  brought: *id006
  data: *id007
- id: ad3932537fdb
  dataset: *id001
  protocol: *id027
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
  learner_key: cf07c1bea1dce757
  own_code: *id005
  brought: *id006
  data: *id007
- id: 045ec5488648
  dataset: *id001
  protocol: *id023
  preprocess: *id002
  kernel: *id003
  method: *id020
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: b71e728a0e088f87
  own_code: *id005
  brought: *id018
  data: *id007
- id: 5e0dede16427
  dataset: *id001
  protocol: *id024
  preprocess: *id002
  kernel: *id003
  method: *id020
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: b71e728a0e088f87
  own_code: *id005
  brought: *id018
  data: *id007
- id: 58e84963d21b
  dataset: *id001
  protocol: *id025
  preprocess: *id002
  kernel: *id003
  method: *id020
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: b71e728a0e088f87
  own_code: *id005
  brought: *id018
  data: *id007
- id: 0ad2c0435d86
  dataset: *id001
  protocol: *id026
  preprocess: *id002
  kernel: *id003
  method: *id020
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: b71e728a0e088f87
  own_code: *id005
  brought: *id018
  data: *id007
- id: 9e057c4e5a33
  dataset: *id001
  protocol: *id027
  preprocess: *id002
  kernel: *id003
  method: *id020
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: b71e728a0e088f87
  own_code: *id005
  brought: *id018
  data: *id007
- id: 17fedd99baaa
  dataset: *id001
  protocol: *id023
  preprocess: *id002
  kernel: *id010
  method: *id020
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: 31b3691ae7e3e3ff
  own_code: *id005
  brought: *id018
  data: *id007
- id: a607fba5bf13
  dataset: *id001
  protocol: *id024
  preprocess: *id002
  kernel: *id010
  method: *id020
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: 31b3691ae7e3e3ff
  own_code: *id005
  brought: *id018
  data: *id007
- id: 76a424104d06
  dataset: *id001
  protocol: *id025
  preprocess: *id002
  kernel: *id010
  method: *id020
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: 31b3691ae7e3e3ff
  own_code: *id005
  brought: *id018
  data: *id007
- id: 90ff793979eb
  dataset: *id001
  protocol: *id026
  preprocess: *id002
  kernel: *id010
  method: *id020
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: 31b3691ae7e3e3ff
  own_code: *id005
  brought: *id018
  data: *id007
- id: cbd959c1233b
  dataset: *id001
  protocol: *id027
  preprocess: *id002
  kernel: *id010
  method: *id020
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: 31b3691ae7e3e3ff
  own_code: *id005
  brought: *id018
  data: *id007
- id: 76cab1f978f6
  dataset: *id001
  protocol: *id023
  method: *id021
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: 776faf9d01e55324
  own_code: *id005
  brought: *id018
  data: *id007
- id: 56c8c33d86dc
  dataset: *id001
  protocol: *id024
  method: *id021
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: 776faf9d01e55324
  own_code: *id005
  brought: *id018
  data: *id007
- id: 627847779bbb
  dataset: *id001
  protocol: *id025
  method: *id021
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: 776faf9d01e55324
  own_code: *id005
  brought: *id018
  data: *id007
- id: ba29b05f9d52
  dataset: *id001
  protocol: *id026
  method: *id021
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: 776faf9d01e55324
  own_code: *id005
  brought: *id018
  data: *id007
- id: fc4d17422fde
  dataset: *id001
  protocol: *id027
  method: *id021
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: 776faf9d01e55324
  own_code: *id005
  brought: *id018
  data: *id007
- id: 72effbf21475
  dataset: *id022
  protocol: *id023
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
  learner_key: ''
  own_code: *id005
  brought: *id006
- id: b60183b051fc
  dataset: *id022
  protocol: *id024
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
  learner_key: ''
  own_code: *id005
  brought: *id006
- id: 5215e310ab12
  dataset: *id022
  protocol: *id025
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
  learner_key: ''
  own_code: *id005
  brought: *id006
- id: f1ae87303f24
  dataset: *id022
  protocol: *id026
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
  learner_key: ''
  own_code: *id005
  brought: *id006
- id: ba6b432411b9
  dataset: *id022
  protocol: *id027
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
  learner_key: ''
  own_code: *id005
  brought: *id006
- id: ef69495bc0b2
  dataset: *id022
  protocol: *id023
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
  learner_key: ''
  own_code: *id005
  brought: *id006
- id: be5da905298a
  dataset: *id022
  protocol: *id024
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
  learner_key: ''
  own_code: *id005
  brought: *id006
- id: 85c87828e52e
  dataset: *id022
  protocol: *id025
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
  learner_key: ''
  own_code: *id005
  brought: *id006
- id: 6347870138f9
  dataset: *id022
  protocol: *id026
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
  learner_key: ''
  own_code: *id005
  brought: *id006
- id: 6688ce645e93
  dataset: *id022
  protocol: *id027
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
  learner_key: ''
  own_code: *id005
  brought: *id006
- id: 0012f0dd01a8
  dataset: *id022
  protocol: *id023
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
  learner_key: ''
  own_code: *id005
  brought: *id006
- id: 5fccb8bcd16e
  dataset: *id022
  protocol: *id024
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
  learner_key: ''
  own_code: *id005
  brought: *id006
- id: cc3b1128fd6b
  dataset: *id022
  protocol: *id025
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
  learner_key: ''
  own_code: *id005
  brought: *id006
- id: f0909bbf4fc7
  dataset: *id022
  protocol: *id026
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
  learner_key: ''
  own_code: *id005
  brought: *id006
- id: 846fe2651b80
  dataset: *id022
  protocol: *id027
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
  learner_key: ''
  own_code: *id005
  brought: *id006
- id: 0dce758c2c4e
  dataset: *id022
  protocol: *id023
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
  learner_key: ''
  own_code: *id005
  brought: *id006
- id: ee812fcf8c2b
  dataset: *id022
  protocol: *id024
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
  learner_key: ''
  own_code: *id005
  brought: *id006
- id: bb09f6ac9bda
  dataset: *id022
  protocol: *id025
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
  learner_key: ''
  own_code: *id005
  brought: *id006
- id: c40ad270bcc2
  dataset: *id022
  protocol: *id026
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
  learner_key: ''
  own_code: *id005
  brought: *id006
- id: d365fa9e3645
  dataset: *id022
  protocol: *id027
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
  learner_key: ''
  own_code: *id005
  brought: *id006
- id: ba1085dcc2e2
  dataset: *id022
  protocol: *id023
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
  learner_key: ''
  own_code: *id005
  brought: *id006
- id: 568e880d19de
  dataset: *id022
  protocol: *id024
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
  learner_key: ''
  own_code: *id005
  brought: *id006
- id: c20f91d9ec95
  dataset: *id022
  protocol: *id025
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
  learner_key: ''
  own_code: *id005
  brought: *id006
- id: 6367883277fa
  dataset: *id022
  protocol: *id026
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
  learner_key: ''
  own_code: *id005
  brought: *id006
- id: a66aefd3d952
  dataset: *id022
  protocol: *id027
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
  learner_key: ''
  own_code: *id005
  brought: *id006
- id: 081f7dfe35ea
  dataset: *id022
  protocol: *id023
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
  learner_key: ''
  own_code: *id005
  brought: *id006
- id: d64be04e014b
  dataset: *id022
  protocol: *id024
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
  learner_key: ''
  own_code: *id005
  brought: *id006
- id: 59917baa3492
  dataset: *id022
  protocol: *id025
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
  learner_key: ''
  own_code: *id005
  brought: *id006
- id: c4a531a13b40
  dataset: *id022
  protocol: *id026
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
  learner_key: ''
  own_code: *id005
  brought: *id006
- id: 789268ac6ed4
  dataset: *id022
  protocol: *id027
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
  learner_key: ''
  own_code: *id005
  brought: *id006
- id: 2c8809162c9a
  dataset: *id022
  protocol: *id023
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
  learner_key: ''
  own_code: *id005
  brought: *id006
- id: 36fd4c4e7276
  dataset: *id022
  protocol: *id024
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
  learner_key: ''
  own_code: *id005
  brought: *id006
- id: 60235593ace5
  dataset: *id022
  protocol: *id025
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
  learner_key: ''
  own_code: *id005
  brought: *id006
- id: 309c8d67e5db
  dataset: *id022
  protocol: *id026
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
  learner_key: ''
  own_code: *id005
  brought: *id006
- id: 0d9c4b2e0143
  dataset: *id022
  protocol: *id027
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
  learner_key: ''
  own_code: *id005
  brought: *id006
- id: 8e102a20f39a
  dataset: *id022
  protocol: *id023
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
  learner_key: ''
  own_code: *id005
  brought: *id006
- id: 8ca04d8ff0b6
  dataset: *id022
  protocol: *id024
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
  learner_key: ''
  own_code: *id005
  brought: *id006
- id: a07185349423
  dataset: *id022
  protocol: *id025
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
  learner_key: ''
  own_code: *id005
  brought: *id006
- id: 330686c8da20
  dataset: *id022
  protocol: *id026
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
  learner_key: ''
  own_code: *id005
  brought: *id006
- id: 81d16f8c1225
  dataset: *id022
  protocol: *id027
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
  learner_key: ''
  own_code: *id005
  brought: *id006
- id: 0886125b855d
  dataset: *id022
  protocol: *id023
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
  learner_key: ''
  own_code: *id005
  brought: *id018
- id: 03835a21cdb0
  dataset: *id022
  protocol: *id024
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
  learner_key: ''
  own_code: *id005
  brought: *id018
- id: 17fbc5e299ef
  dataset: *id022
  protocol: *id025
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
  learner_key: ''
  own_code: *id005
  brought: *id018
- id: 049505dced5d
  dataset: *id022
  protocol: *id026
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
  learner_key: ''
  own_code: *id005
  brought: *id018
- id: ddc85c7f47fb
  dataset: *id022
  protocol: *id027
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
  learner_key: ''
  own_code: *id005
  brought: *id018
- id: 117ebe359f8e
  dataset: *id022
  protocol: *id023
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
  learner_key: ''
  own_code: *id005
  brought: *id018
- id: 1daa749f40a4
  dataset: *id022
  protocol: *id024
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
  learner_key: ''
  own_code: *id005
  brought: *id018
- id: 4d866b32c776
  dataset: *id022
  protocol: *id025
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
  learner_key: ''
  own_code: *id005
  brought: *id018
- id: 1870b3091b9b
  dataset: *id022
  protocol: *id026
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
  learner_key: ''
  own_code: *id005
  brought: *id018
- id: 7a8bc823525b
  dataset: *id022
  protocol: *id027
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
  learner_key: ''
  own_code: *id005
  brought: *id018
- id: 469caffa694b
  dataset: *id022
  protocol: *id023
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
  learner_key: ''
  own_code: *id005
  brought: *id006
- id: 489251b49bfb
  dataset: *id022
  protocol: *id024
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
  learner_key: ''
  own_code: *id005
  brought: *id006
- id: 6bbcd3457ce1
  dataset: *id022
  protocol: *id025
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
  learner_key: ''
  own_code: *id005
  brought: *id006
- id: 84352ebce22c
  dataset: *id022
  protocol: *id026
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
  learner_key: ''
  own_code: *id005
  brought: *id006
- id: 5889040d8212
  dataset: *id022
  protocol: *id027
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
  learner_key: ''
  own_code: *id005
  brought: *id006
- id: 171b8af7f10a
  dataset: *id022
  protocol: *id023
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
  learner_key: ''
  own_code: *id005
  brought: *id006
- id: 4e3248ff452a
  dataset: *id022
  protocol: *id024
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
  learner_key: ''
  own_code: *id005
  brought: *id006
- id: c61b1593a148
  dataset: *id022
  protocol: *id025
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
  learner_key: ''
  own_code: *id005
  brought: *id006
- id: fe3940fe1f86
  dataset: *id022
  protocol: *id026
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
  learner_key: ''
  own_code: *id005
  brought: *id006
- id: 40a17fcee00d
  dataset: *id022
  protocol: *id027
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
  learner_key: ''
  own_code: *id005
  brought: *id006
- id: c02018c9b649
  dataset: *id022
  protocol: *id023
  preprocess: *id002
  kernel: *id003
  method: *id020
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: ''
  own_code: *id005
  brought: *id018
- id: 99afc33350df
  dataset: *id022
  protocol: *id024
  preprocess: *id002
  kernel: *id003
  method: *id020
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: ''
  own_code: *id005
  brought: *id018
- id: 79879a814621
  dataset: *id022
  protocol: *id025
  preprocess: *id002
  kernel: *id003
  method: *id020
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: ''
  own_code: *id005
  brought: *id018
- id: b65a794e439e
  dataset: *id022
  protocol: *id026
  preprocess: *id002
  kernel: *id003
  method: *id020
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: ''
  own_code: *id005
  brought: *id018
- id: 4ee438ffb9d6
  dataset: *id022
  protocol: *id027
  preprocess: *id002
  kernel: *id003
  method: *id020
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: ''
  own_code: *id005
  brought: *id018
- id: dddab98c3ce5
  dataset: *id022
  protocol: *id023
  preprocess: *id002
  kernel: *id010
  method: *id020
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: ''
  own_code: *id005
  brought: *id018
- id: 1929cb50ae93
  dataset: *id022
  protocol: *id024
  preprocess: *id002
  kernel: *id010
  method: *id020
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: ''
  own_code: *id005
  brought: *id018
- id: 082f229dd0af
  dataset: *id022
  protocol: *id025
  preprocess: *id002
  kernel: *id010
  method: *id020
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: ''
  own_code: *id005
  brought: *id018
- id: fdc574bad910
  dataset: *id022
  protocol: *id026
  preprocess: *id002
  kernel: *id010
  method: *id020
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: ''
  own_code: *id005
  brought: *id018
- id: 3e463b5a7204
  dataset: *id022
  protocol: *id027
  preprocess: *id002
  kernel: *id010
  method: *id020
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: ''
  own_code: *id005
  brought: *id018
- id: 0c8cadddb581
  dataset: *id022
  protocol: *id023
  method: *id021
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: ''
  own_code: *id005
  brought: *id018
- id: d4b9b6857282
  dataset: *id022
  protocol: *id024
  method: *id021
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: ''
  own_code: *id005
  brought: *id018
- id: ded92e450cc8
  dataset: *id022
  protocol: *id025
  method: *id021
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: ''
  own_code: *id005
  brought: *id018
- id: a5c76c4c92aa
  dataset: *id022
  protocol: *id026
  method: *id021
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: ''
  own_code: *id005
  brought: *id018
- id: 9cd76f8dd61e
  dataset: *id022
  protocol: *id027
  method: *id021
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: ''
  own_code: *id005
  brought: *id018
