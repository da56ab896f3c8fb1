format: 3
ornc_bench: 0.3.0
command: ornc-bench experiment=modern_features && ornc-bench experiment=modern_features
  method=mor,auto
versions: {python: 3.11.7, cvxopt: 1.3.3, numpy: 2.4.6, pandas: 3.1.2, pyarrow: 27.0.0,
  scikit-learn: 1.9.1, scipy: 1.17.1, psutil: 7.2.2}
code: 14a4f5726ad49d9a4e5c0a9645eb2004005646bd3b625a734dfbabd9aa0ef127
presentation:
  title: The papers on today's features
  note: The scores of MOR and Auto are from ornc-bench 0.4.0, and the others from
    0.3.0.
  metric: null
  further_metrics: []
  layout: null
  control: null
  test: paired
  figure_size: 3.2
  latex_prefix: ''
  published: null
  pairs: []
  figures: []
  figure_names: {}
  own_metrics: {}
cells:
- id: 46bd2e6f92a8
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
  learner_key: dce5daa656dd03a1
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
- id: 40bf59c1a07f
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
  learner_key: dce5daa656dd03a1
  own_code: *id005
  brought: *id006
  data: *id007
- id: 75739799ec5d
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
  learner_key: dce5daa656dd03a1
  own_code: *id005
  brought: *id006
  data: *id007
- id: 0275229a72fc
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
  learner_key: dce5daa656dd03a1
  own_code: *id005
  brought: *id006
  data: *id007
- id: 884ca76c62ce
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
  learner_key: dce5daa656dd03a1
  own_code: *id005
  brought: *id006
  data: *id007
- id: 08f0cd95a722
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
  learner_key: b6371a9601891a32
  own_code: *id005
  brought: *id006
  data: *id007
- id: ffd56c31cb0e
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
  learner_key: b6371a9601891a32
  own_code: *id005
  brought: *id006
  data: *id007
- id: f991139a9f38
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
  learner_key: b6371a9601891a32
  own_code: *id005
  brought: *id006
  data: *id007
- id: b88592f21274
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
  learner_key: b6371a9601891a32
  own_code: *id005
  brought: *id006
  data: *id007
- id: 0dd92308b85b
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
  learner_key: b6371a9601891a32
  own_code: *id005
  brought: *id006
  data: *id007
- id: 7592a958fc33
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
  learner_key: b881ffae2a17e94a
  own_code: *id005
  brought: *id006
  data: *id007
- id: a4a55155d638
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
  learner_key: b881ffae2a17e94a
  own_code: *id005
  brought: *id006
  data: *id007
- id: 92467fb91f0f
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
  learner_key: b881ffae2a17e94a
  own_code: *id005
  brought: *id006
  data: *id007
- id: 8a30ae083d41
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
  learner_key: b881ffae2a17e94a
  own_code: *id005
  brought: *id006
  data: *id007
- id: 8f0bc4e9a197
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
  learner_key: b881ffae2a17e94a
  own_code: *id005
  brought: *id006
  data: *id007
- id: f9e82be69dcf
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
  learner_key: 1df471192adc7b76
  own_code: *id005
  brought: *id006
  data: *id007
- id: 55c4379f601c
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
  learner_key: 1df471192adc7b76
  own_code: *id005
  brought: *id006
  data: *id007
- id: 54040047ed80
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
  learner_key: 1df471192adc7b76
  own_code: *id005
  brought: *id006
  data: *id007
- id: d4412ba84fef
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
  learner_key: 1df471192adc7b76
  own_code: *id005
  brought: *id006
  data: *id007
- id: 0a4ae0e277ce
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
  learner_key: 1df471192adc7b76
  own_code: *id005
  brought: *id006
  data: *id007
- id: 2b5054fbe5ee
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
  learner_key: 19399f8c91c81df1
  own_code: *id005
  brought: *id006
  data: *id007
- id: 2c0fa264ace4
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
  learner_key: 19399f8c91c81df1
  own_code: *id005
  brought: *id006
  data: *id007
- id: 156b127e512d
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
  learner_key: 19399f8c91c81df1
  own_code: *id005
  brought: *id006
  data: *id007
- id: 18a1f05599d5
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
  learner_key: 19399f8c91c81df1
  own_code: *id005
  brought: *id006
  data: *id007
- id: e8f5dbccff72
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
  learner_key: 19399f8c91c81df1
  own_code: *id005
  brought: *id006
  data: *id007
- id: c0591f4f99ae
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
  learner_key: 011474abfcd2cdf8
  own_code: *id005
  brought: *id006
  data: *id007
- id: 96fa5b90d8e6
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
  learner_key: 011474abfcd2cdf8
  own_code: *id005
  brought: *id006
  data: *id007
- id: 58a728e2acfd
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
  learner_key: 011474abfcd2cdf8
  own_code: *id005
  brought: *id006
  data: *id007
- id: 948896208afb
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
  learner_key: 011474abfcd2cdf8
  own_code: *id005
  brought: *id006
  data: *id007
- id: d24dc874e027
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
  learner_key: 011474abfcd2cdf8
  own_code: *id005
  brought: *id006
  data: *id007
- id: d9d4cee692c1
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
  learner_key: 5e3323433aeb145f
  own_code: *id005
  brought: *id006
  data: *id007
- id: d779fa4c2215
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
  learner_key: 5e3323433aeb145f
  own_code: *id005
  brought: *id006
  data: *id007
- id: 6624e6b01e91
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
  learner_key: 5e3323433aeb145f
  own_code: *id005
  brought: *id006
  data: *id007
- id: 0abc0b4eeb11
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
  learner_key: 5e3323433aeb145f
  own_code: *id005
  brought: *id006
  data: *id007
- id: bd2006faef4b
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
  learner_key: 5e3323433aeb145f
  own_code: *id005
  brought: *id006
  data: *id007
- id: 9caba5debf2d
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
  learner_key: 96ae82f6e3b2b263
  own_code: *id005
  brought: *id006
  data: *id007
- id: ff3c1f7f98f4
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
  learner_key: 96ae82f6e3b2b263
  own_code: *id005
  brought: *id006
  data: *id007
- id: 7465aa43c5fb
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
  learner_key: 96ae82f6e3b2b263
  own_code: *id005
  brought: *id006
  data: *id007
- id: ea02f31fbfa7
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
  learner_key: 96ae82f6e3b2b263
  own_code: *id005
  brought: *id006
  data: *id007
- id: 1e1e297fb4c1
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
  learner_key: 96ae82f6e3b2b263
  own_code: *id005
  brought: *id006
  data: *id007
- id: bf6175b56b08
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
  learner_key: 1aeb3811c2d83397
  own_code: *id005
  brought: &id018 []
  data: *id007
- id: 406a6b0f2175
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
  learner_key: 1aeb3811c2d83397
  own_code: *id005
  brought: *id018
  data: *id007
- id: d16712b6e25a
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
  learner_key: 1aeb3811c2d83397
  own_code: *id005
  brought: *id018
  data: *id007
- id: cf72c2f3a181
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
  learner_key: 1aeb3811c2d83397
  own_code: *id005
  brought: *id018
  data: *id007
- id: 54bbdecf465a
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
  learner_key: 1aeb3811c2d83397
  own_code: *id005
  brought: *id018
  data: *id007
- id: a8df66b78821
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
  learner_key: 075f96ec33cffd77
  own_code: *id005
  brought: *id018
  data: *id007
- id: 3c8ebde94c23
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
  learner_key: 075f96ec33cffd77
  own_code: *id005
  brought: *id018
  data: *id007
- id: 0b202c389b0a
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
  learner_key: 075f96ec33cffd77
  own_code: *id005
  brought: *id018
  data: *id007
- id: 50e6ea3bd6c7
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
  learner_key: 075f96ec33cffd77
  own_code: *id005
  brought: *id018
  data: *id007
- id: ef295a24f168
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
  learner_key: 075f96ec33cffd77
  own_code: *id005
  brought: *id018
  data: *id007
- id: d9f5c8850c27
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
  learner_key: 60b8728c66a8fc9a
  own_code: *id005
  brought: *id006
  data: *id007
- id: 9caff9a667b0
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
  learner_key: 60b8728c66a8fc9a
  own_code: *id005
  brought: *id006
  data: *id007
- id: '992049330558'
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
  learner_key: 60b8728c66a8fc9a
  own_code: *id005
  brought: *id006
  data: *id007
- id: 5d827b8fe4e6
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
  learner_key: 60b8728c66a8fc9a
  own_code: *id005
  brought: *id006
  data: *id007
- id: f0f450efa03a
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
  learner_key: 60b8728c66a8fc9a
  own_code: *id005
  brought: *id006
  data: *id007
- id: 6c3d3d804003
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
  learner_key: c97f7a8d8b4bc461
  own_code: *id005
  brought: *id006
  data: *id007
- id: 78f3cd187eb3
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
  learner_key: c97f7a8d8b4bc461
  own_code: *id005
  brought: *id006
  data: *id007
- id: 0ff37a1b314e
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
  learner_key: c97f7a8d8b4bc461
  own_code: *id005
  brought: *id006
  data: *id007
- id: 41e3b4bbe9d3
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
  learner_key: c97f7a8d8b4bc461
  own_code: *id005
  brought: *id006
  data: *id007
- id: b3aac0f50a03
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
  learner_key: c97f7a8d8b4bc461
  own_code: *id005
  brought: *id006
  data: *id007
- id: b1af8df0ba22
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
  learner_key: 41511247f5d9ab10
  own_code: *id005
  brought: *id018
  data: *id007
- id: 430e88e594d4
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
  learner_key: 41511247f5d9ab10
  own_code: *id005
  brought: *id018
  data: *id007
- id: 718925a4acf2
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
  learner_key: 41511247f5d9ab10
  own_code: *id005
  brought: *id018
  data: *id007
- id: '698294892658'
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
  learner_key: 41511247f5d9ab10
  own_code: *id005
  brought: *id018
  data: *id007
- id: edc1048c1edc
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
  learner_key: 41511247f5d9ab10
  own_code: *id005
  brought: *id018
  data: *id007
- id: 0a43e3325a50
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
  learner_key: ef5dc271d2a19318
  own_code: *id005
  brought: *id018
  data: *id007
- id: 0c775877b7ca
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
  learner_key: ef5dc271d2a19318
  own_code: *id005
  brought: *id018
  data: *id007
- id: f77cf1354947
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
  learner_key: ef5dc271d2a19318
  own_code: *id005
  brought: *id018
  data: *id007
- id: 442755d779e0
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
  learner_key: ef5dc271d2a19318
  own_code: *id005
  brought: *id018
  data: *id007
- id: 06cadb44c655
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
  learner_key: ef5dc271d2a19318
  own_code: *id005
  brought: *id018
  data: *id007
- id: 8e34428a835b
  dataset: *id001
  protocol: *id008
  preprocess: *id002
  method: &id021 {name: auto, label: Auto, task: ordinal, takes_kernel: false, _target_: ornc_bench.AutoOrdinal,
    random_state: null}
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: 14e352d7e7ad1f34
  own_code: *id005
  brought: *id018
  data: *id007
- id: df9b95a92402
  dataset: *id001
  protocol: *id009
  preprocess: *id002
  method: *id021
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: 14e352d7e7ad1f34
  own_code: *id005
  brought: *id018
  data: *id007
- id: efe64b4a1c0f
  dataset: *id001
  protocol: *id011
  preprocess: *id002
  method: *id021
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: 14e352d7e7ad1f34
  own_code: *id005
  brought: *id018
  data: *id007
- id: 3db7e46b6497
  dataset: *id001
  protocol: *id012
  preprocess: *id002
  method: *id021
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: 14e352d7e7ad1f34
  own_code: *id005
  brought: *id018
  data: *id007
- id: 0385b0487370
  dataset: *id001
  protocol: *id013
  preprocess: *id002
  method: *id021
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: 14e352d7e7ad1f34
  own_code: *id005
  brought: *id018
  data: *id007
- id: 0e66cb380fb7
  dataset: *id001
  protocol: *id008
  method: &id022 {name: median, label: median, task: ordinal, takes_kernel: false,
    _target_: ornc_bench.MedianRank, baseline: true}
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: 7ecd7d2701131d4c
  own_code: *id005
  brought: *id018
  data: *id007
- id: e6abd1df001d
  dataset: *id001
  protocol: *id009
  method: *id022
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: 7ecd7d2701131d4c
  own_code: *id005
  brought: *id018
  data: *id007
- id: 77c5db0eca0d
  dataset: *id001
  protocol: *id011
  method: *id022
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: 7ecd7d2701131d4c
  own_code: *id005
  brought: *id018
  data: *id007
- id: 42f9d65c5fc0
  dataset: *id001
  protocol: *id012
  method: *id022
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: 7ecd7d2701131d4c
  own_code: *id005
  brought: *id018
  data: *id007
- id: 999617102a00
  dataset: *id001
  protocol: *id013
  method: *id022
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: 7ecd7d2701131d4c
  own_code: *id005
  brought: *id018
  data: *id007
- id: 8e7e72013a9c
  dataset: *id001
  protocol: *id008
  preprocess: *id002
  kernel: *id003
  method: *id004
  encoder: &id023 {image: facebook/dinov2-small@ed25f3a31f01632728cabb09d1542f84ab7b0056}
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: dce5daa656dd03a1
  own_code: *id005
  brought: *id006
  data: &id024
    sha256: 0df75209da75788e521b1f7208eaca23244bdc462f265da6d94def321c7c45ee
    independent_trials: false
    understood: ['460 rows, 768 features, 20 classes', 'encoder.image: facebook/dinov2-small,
        revision ed25f3a31f01632728cabb09d1542f84ab7b0056', 'classes (rows): 0 (23)
        < 1 (23) < 2 (23) < 3 (23) < 4 (23) < 5 (23) < 6 (23) < 7 (23) < 8 (23) <
        9 (23) < 10 (23) < 11 (23) < 12 (23) < 13 (23) < 14 (23) < 15 (23) < 16 (23)
        < 17 (23) < 18 (23) < 19 (23)']
    photos_sha256: ''
    has_pixels: false
- id: d777ccb73d44
  dataset: *id001
  protocol: *id009
  preprocess: *id002
  kernel: *id003
  method: *id004
  encoder: *id023
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: dce5daa656dd03a1
  own_code: *id005
  brought: *id006
  data: *id024
- id: 62491b9cf58a
  dataset: *id001
  protocol: *id011
  preprocess: *id002
  kernel: *id003
  method: *id004
  encoder: *id023
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: dce5daa656dd03a1
  own_code: *id005
  brought: *id006
  data: *id024
- id: dffcab153e09
  dataset: *id001
  protocol: *id012
  preprocess: *id002
  kernel: *id003
  method: *id004
  encoder: *id023
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: dce5daa656dd03a1
  own_code: *id005
  brought: *id006
  data: *id024
- id: 9f4a7713cd9d
  dataset: *id001
  protocol: *id013
  preprocess: *id002
  kernel: *id003
  method: *id004
  encoder: *id023
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: dce5daa656dd03a1
  own_code: *id005
  brought: *id006
  data: *id024
- id: b4b695a7ba61
  dataset: *id001
  protocol: *id008
  preprocess: *id002
  kernel: *id010
  method: *id004
  encoder: *id023
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: b6371a9601891a32
  own_code: *id005
  brought: *id006
  data: *id024
- id: 7b46f2e70b52
  dataset: *id001
  protocol: *id009
  preprocess: *id002
  kernel: *id010
  method: *id004
  encoder: *id023
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: b6371a9601891a32
  own_code: *id005
  brought: *id006
  data: *id024
- id: 42e5da6790f8
  dataset: *id001
  protocol: *id011
  preprocess: *id002
  kernel: *id010
  method: *id004
  encoder: *id023
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: b6371a9601891a32
  own_code: *id005
  brought: *id006
  data: *id024
- id: 4b23dc5ed655
  dataset: *id001
  protocol: *id012
  preprocess: *id002
  kernel: *id010
  method: *id004
  encoder: *id023
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: b6371a9601891a32
  own_code: *id005
  brought: *id006
  data: *id024
- id: cf2d6bf188ea
  dataset: *id001
  protocol: *id013
  preprocess: *id002
  kernel: *id010
  method: *id004
  encoder: *id023
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: b6371a9601891a32
  own_code: *id005
  brought: *id006
  data: *id024
- id: 826305ac6f04
  dataset: *id001
  protocol: *id008
  preprocess: *id002
  kernel: *id003
  method: *id014
  encoder: *id023
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: b881ffae2a17e94a
  own_code: *id005
  brought: *id006
  data: &id025
    sha256: 19136eb790fe7107d591290826ee9287a23072a608d10340a5ebbca925e1a6a9
    independent_trials: false
    understood: ['460 rows, 768 features, 20 classes', 'encoder.image: facebook/dinov2-small,
        revision ed25f3a31f01632728cabb09d1542f84ab7b0056', 'classes (rows): 0 (23)
        < 1 (23) < 2 (23) < 3 (23) < 4 (23) < 5 (23) < 6 (23) < 7 (23) < 8 (23) <
        9 (23) < 10 (23) < 11 (23) < 12 (23) < 13 (23) < 14 (23) < 15 (23) < 16 (23)
        < 17 (23) < 18 (23) < 19 (23)']
    photos_sha256: ''
    has_pixels: false
- id: bfe663c51c2a
  dataset: *id001
  protocol: *id009
  preprocess: *id002
  kernel: *id003
  method: *id014
  encoder: *id023
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: b881ffae2a17e94a
  own_code: *id005
  brought: *id006
  data: *id025
- id: 34c27513982e
  dataset: *id001
  protocol: *id011
  preprocess: *id002
  kernel: *id003
  method: *id014
  encoder: *id023
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: b881ffae2a17e94a
  own_code: *id005
  brought: *id006
  data: *id025
- id: 3bbca19cf589
  dataset: *id001
  protocol: *id012
  preprocess: *id002
  kernel: *id003
  method: *id014
  encoder: *id023
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: b881ffae2a17e94a
  own_code: *id005
  brought: *id006
  data: *id025
- id: 4dda1680ab90
  dataset: *id001
  protocol: *id013
  preprocess: *id002
  kernel: *id003
  method: *id014
  encoder: *id023
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: b881ffae2a17e94a
  own_code: *id005
  brought: *id006
  data: *id025
- id: 5522c63a63f5
  dataset: *id001
  protocol: *id008
  preprocess: *id002
  kernel: *id010
  method: *id014
  encoder: *id023
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 1df471192adc7b76
  own_code: *id005
  brought: *id006
  data: *id025
- id: c34399df306f
  dataset: *id001
  protocol: *id009
  preprocess: *id002
  kernel: *id010
  method: *id014
  encoder: *id023
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 1df471192adc7b76
  own_code: *id005
  brought: *id006
  data: *id025
- id: 1ae9c18b460b
  dataset: *id001
  protocol: *id011
  preprocess: *id002
  kernel: *id010
  method: *id014
  encoder: *id023
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 1df471192adc7b76
  own_code: *id005
  brought: *id006
  data: *id025
- id: 563d61c08c16
  dataset: *id001
  protocol: *id012
  preprocess: *id002
  kernel: *id010
  method: *id014
  encoder: *id023
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 1df471192adc7b76
  own_code: *id005
  brought: *id006
  data: *id025
- id: 8416968625bb
  dataset: *id001
  protocol: *id013
  preprocess: *id002
  kernel: *id010
  method: *id014
  encoder: *id023
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 1df471192adc7b76
  own_code: *id005
  brought: *id006
  data: *id025
- id: 707578f516c9
  dataset: *id001
  protocol: *id008
  preprocess: *id002
  kernel: *id003
  method: *id015
  encoder: *id023
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 19399f8c91c81df1
  own_code: *id005
  brought: *id006
  data: *id024
- id: 39ea7b4f0629
  dataset: *id001
  protocol: *id009
  preprocess: *id002
  kernel: *id003
  method: *id015
  encoder: *id023
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 19399f8c91c81df1
  own_code: *id005
  brought: *id006
  data: *id024
- id: c1d33abccc74
  dataset: *id001
  protocol: *id011
  preprocess: *id002
  kernel: *id003
  method: *id015
  encoder: *id023
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 19399f8c91c81df1
  own_code: *id005
  brought: *id006
  data: *id024
- id: 41cf569e708f
  dataset: *id001
  protocol: *id012
  preprocess: *id002
  kernel: *id003
  method: *id015
  encoder: *id023
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 19399f8c91c81df1
  own_code: *id005
  brought: *id006
  data: *id024
- id: 8fc0d42a70b6
  dataset: *id001
  protocol: *id013
  preprocess: *id002
  kernel: *id003
  method: *id015
  encoder: *id023
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 19399f8c91c81df1
  own_code: *id005
  brought: *id006
  data: *id024
- id: 95ae70156294
  dataset: *id001
  protocol: *id008
  preprocess: *id002
  kernel: *id010
  method: *id015
  encoder: *id023
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 011474abfcd2cdf8
  own_code: *id005
  brought: *id006
  data: *id024
- id: bca845e7983b
  dataset: *id001
  protocol: *id009
  preprocess: *id002
  kernel: *id010
  method: *id015
  encoder: *id023
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 011474abfcd2cdf8
  own_code: *id005
  brought: *id006
  data: *id024
- id: e1f002d080da
  dataset: *id001
  protocol: *id011
  preprocess: *id002
  kernel: *id010
  method: *id015
  encoder: *id023
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 011474abfcd2cdf8
  own_code: *id005
  brought: *id006
  data: *id024
- id: 1476e7c4fd71
  dataset: *id001
  protocol: *id012
  preprocess: *id002
  kernel: *id010
  method: *id015
  encoder: *id023
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 011474abfcd2cdf8
  own_code: *id005
  brought: *id006
  data: *id024
- id: 0f27fac2ea17
  dataset: *id001
  protocol: *id013
  preprocess: *id002
  kernel: *id010
  method: *id015
  encoder: *id023
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 011474abfcd2cdf8
  own_code: *id005
  brought: *id006
  data: *id024
- id: '798683751054'
  dataset: *id001
  protocol: *id008
  preprocess: *id002
  kernel: *id003
  method: *id016
  encoder: *id023
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 5e3323433aeb145f
  own_code: *id005
  brought: *id006
  data: *id024
- id: f6f4c5c4bcfb
  dataset: *id001
  protocol: *id009
  preprocess: *id002
  kernel: *id003
  method: *id016
  encoder: *id023
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 5e3323433aeb145f
  own_code: *id005
  brought: *id006
  data: *id024
- id: 943ba8ef7d90
  dataset: *id001
  protocol: *id011
  preprocess: *id002
  kernel: *id003
  method: *id016
  encoder: *id023
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 5e3323433aeb145f
  own_code: *id005
  brought: *id006
  data: *id024
- id: 4f93975c72fc
  dataset: *id001
  protocol: *id012
  preprocess: *id002
  kernel: *id003
  method: *id016
  encoder: *id023
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 5e3323433aeb145f
  own_code: *id005
  brought: *id006
  data: *id024
- id: 11ad5a425554
  dataset: *id001
  protocol: *id013
  preprocess: *id002
  kernel: *id003
  method: *id016
  encoder: *id023
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 5e3323433aeb145f
  own_code: *id005
  brought: *id006
  data: *id024
- id: 4060e77be67c
  dataset: *id001
  protocol: *id008
  preprocess: *id002
  kernel: *id010
  method: *id016
  encoder: *id023
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 96ae82f6e3b2b263
  own_code: *id005
  brought: *id006
  data: *id024
- id: 7288f0ac7c9d
  dataset: *id001
  protocol: *id009
  preprocess: *id002
  kernel: *id010
  method: *id016
  encoder: *id023
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 96ae82f6e3b2b263
  own_code: *id005
  brought: *id006
  data: *id024
- id: 2abc49a4a30b
  dataset: *id001
  protocol: *id011
  preprocess: *id002
  kernel: *id010
  method: *id016
  encoder: *id023
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 96ae82f6e3b2b263
  own_code: *id005
  brought: *id006
  data: *id024
- id: 7bb51f187fc3
  dataset: *id001
  protocol: *id012
  preprocess: *id002
  kernel: *id010
  method: *id016
  encoder: *id023
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 96ae82f6e3b2b263
  own_code: *id005
  brought: *id006
  data: *id024
- id: aca90c05e314
  dataset: *id001
  protocol: *id013
  preprocess: *id002
  kernel: *id010
  method: *id016
  encoder: *id023
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 96ae82f6e3b2b263
  own_code: *id005
  brought: *id006
  data: *id024
- id: b3e2a2a65821
  dataset: *id001
  protocol: *id008
  preprocess: *id002
  kernel: *id003
  method: *id017
  encoder: *id023
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: 1aeb3811c2d83397
  own_code: *id005
  brought: *id018
  data: *id024
- id: 01e684e72d94
  dataset: *id001
  protocol: *id009
  preprocess: *id002
  kernel: *id003
  method: *id017
  encoder: *id023
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: 1aeb3811c2d83397
  own_code: *id005
  brought: *id018
  data: *id024
- id: bdee6edf37d5
  dataset: *id001
  protocol: *id011
  preprocess: *id002
  kernel: *id003
  method: *id017
  encoder: *id023
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: 1aeb3811c2d83397
  own_code: *id005
  brought: *id018
  data: *id024
- id: 992b930bd254
  dataset: *id001
  protocol: *id012
  preprocess: *id002
  kernel: *id003
  method: *id017
  encoder: *id023
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: 1aeb3811c2d83397
  own_code: *id005
  brought: *id018
  data: *id024
- id: b59d6069d35d
  dataset: *id001
  protocol: *id013
  preprocess: *id002
  kernel: *id003
  method: *id017
  encoder: *id023
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: 1aeb3811c2d83397
  own_code: *id005
  brought: *id018
  data: *id024
- id: 436a4476162b
  dataset: *id001
  protocol: *id008
  preprocess: *id002
  kernel: *id010
  method: *id017
  encoder: *id023
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: 075f96ec33cffd77
  own_code: *id005
  brought: *id018
  data: *id024
- id: 0d133c114db6
  dataset: *id001
  protocol: *id009
  preprocess: *id002
  kernel: *id010
  method: *id017
  encoder: *id023
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: 075f96ec33cffd77
  own_code: *id005
  brought: *id018
  data: *id024
- id: 274f56b18f06
  dataset: *id001
  protocol: *id011
  preprocess: *id002
  kernel: *id010
  method: *id017
  encoder: *id023
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: 075f96ec33cffd77
  own_code: *id005
  brought: *id018
  data: *id024
- id: 5f66af0478dc
  dataset: *id001
  protocol: *id012
  preprocess: *id002
  kernel: *id010
  method: *id017
  encoder: *id023
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: 075f96ec33cffd77
  own_code: *id005
  brought: *id018
  data: *id024
- id: 4b60ee6bb1b1
  dataset: *id001
  protocol: *id013
  preprocess: *id002
  kernel: *id010
  method: *id017
  encoder: *id023
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: 075f96ec33cffd77
  own_code: *id005
  brought: *id018
  data: *id024
- id: 8e432788274b
  dataset: *id001
  protocol: *id008
  preprocess: *id002
  kernel: *id003
  method: *id019
  encoder: *id023
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 60b8728c66a8fc9a
  own_code: *id005
  brought: *id006
  data: *id024
- id: be5e2b944ec5
  dataset: *id001
  protocol: *id009
  preprocess: *id002
  kernel: *id003
  method: *id019
  encoder: *id023
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 60b8728c66a8fc9a
  own_code: *id005
  brought: *id006
  data: *id024
- id: 84e37ba58b3b
  dataset: *id001
  protocol: *id011
  preprocess: *id002
  kernel: *id003
  method: *id019
  encoder: *id023
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 60b8728c66a8fc9a
  own_code: *id005
  brought: *id006
  data: *id024
- id: 3d60dcacb607
  dataset: *id001
  protocol: *id012
  preprocess: *id002
  kernel: *id003
  method: *id019
  encoder: *id023
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 60b8728c66a8fc9a
  own_code: *id005
  brought: *id006
  data: *id024
- id: e8cbc8909296
  dataset: *id001
  protocol: *id013
  preprocess: *id002
  kernel: *id003
  method: *id019
  encoder: *id023
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 60b8728c66a8fc9a
  own_code: *id005
  brought: *id006
  data: *id024
- id: 0c576d31a7be
  dataset: *id001
  protocol: *id008
  preprocess: *id002
  kernel: *id010
  method: *id019
  encoder: *id023
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: c97f7a8d8b4bc461
  own_code: *id005
  brought: *id006
  data: *id024
- id: f3134beef8b2
  dataset: *id001
  protocol: *id009
  preprocess: *id002
  kernel: *id010
  method: *id019
  encoder: *id023
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: c97f7a8d8b4bc461
  own_code: *id005
  brought: *id006
  data: *id024
- id: 22d881e1ac0a
  dataset: *id001
  protocol: *id011
  preprocess: *id002
  kernel: *id010
  method: *id019
  encoder: *id023
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: c97f7a8d8b4bc461
  own_code: *id005
  brought: *id006
  data: *id024
- id: 0d0543ff8193
  dataset: *id001
  protocol: *id012
  preprocess: *id002
  kernel: *id010
  method: *id019
  encoder: *id023
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: c97f7a8d8b4bc461
  own_code: *id005
  brought: *id006
  data: *id024
- id: e0dd779873f1
  dataset: *id001
  protocol: *id013
  preprocess: *id002
  kernel: *id010
  method: *id019
  encoder: *id023
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: c97f7a8d8b4bc461
  own_code: *id005
  brought: *id006
  data: *id024
- id: c3178f1b9ece
  dataset: *id001
  protocol: *id008
  preprocess: *id002
  kernel: *id003
  method: *id020
  encoder: *id023
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: 41511247f5d9ab10
  own_code: *id005
  brought: *id018
  data: *id024
- id: f5e622e48125
  dataset: *id001
  protocol: *id009
  preprocess: *id002
  kernel: *id003
  method: *id020
  encoder: *id023
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: 41511247f5d9ab10
  own_code: *id005
  brought: *id018
  data: *id024
- id: c5a3524536db
  dataset: *id001
  protocol: *id011
  preprocess: *id002
  kernel: *id003
  method: *id020
  encoder: *id023
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: 41511247f5d9ab10
  own_code: *id005
  brought: *id018
  data: *id024
- id: 8886f20cfd29
  dataset: *id001
  protocol: *id012
  preprocess: *id002
  kernel: *id003
  method: *id020
  encoder: *id023
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: 41511247f5d9ab10
  own_code: *id005
  brought: *id018
  data: *id024
- id: d9210f54c500
  dataset: *id001
  protocol: *id013
  preprocess: *id002
  kernel: *id003
  method: *id020
  encoder: *id023
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: 41511247f5d9ab10
  own_code: *id005
  brought: *id018
  data: *id024
- id: dce4e438f6f4
  dataset: *id001
  protocol: *id008
  preprocess: *id002
  kernel: *id010
  method: *id020
  encoder: *id023
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: ef5dc271d2a19318
  own_code: *id005
  brought: *id018
  data: *id024
- id: a2eb68d2aae4
  dataset: *id001
  protocol: *id009
  preprocess: *id002
  kernel: *id010
  method: *id020
  encoder: *id023
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: ef5dc271d2a19318
  own_code: *id005
  brought: *id018
  data: *id024
- id: ef01cc2cbf26
  dataset: *id001
  protocol: *id011
  preprocess: *id002
  kernel: *id010
  method: *id020
  encoder: *id023
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: ef5dc271d2a19318
  own_code: *id005
  brought: *id018
  data: *id024
- id: d20041d270ff
  dataset: *id001
  protocol: *id012
  preprocess: *id002
  kernel: *id010
  method: *id020
  encoder: *id023
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: ef5dc271d2a19318
  own_code: *id005
  brought: *id018
  data: *id024
- id: 6b32ea6b4416
  dataset: *id001
  protocol: *id013
  preprocess: *id002
  kernel: *id010
  method: *id020
  encoder: *id023
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: ef5dc271d2a19318
  own_code: *id005
  brought: *id018
  data: *id024
- id: 71449c6fa510
  dataset: *id001
  protocol: *id008
  preprocess: *id002
  method: *id021
  encoder: *id023
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: 14e352d7e7ad1f34
  own_code: *id005
  brought: *id018
  data: *id025
- id: b47d6b2768c7
  dataset: *id001
  protocol: *id009
  preprocess: *id002
  method: *id021
  encoder: *id023
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: 14e352d7e7ad1f34
  own_code: *id005
  brought: *id018
  data: *id025
- id: 4c307e0bad03
  dataset: *id001
  protocol: *id011
  preprocess: *id002
  method: *id021
  encoder: *id023
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: 14e352d7e7ad1f34
  own_code: *id005
  brought: *id018
  data: *id025
- id: 96d8919cd774
  dataset: *id001
  protocol: *id012
  preprocess: *id002
  method: *id021
  encoder: *id023
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: 14e352d7e7ad1f34
  own_code: *id005
  brought: *id018
  data: *id025
- id: 0760dc936192
  dataset: *id001
  protocol: *id013
  preprocess: *id002
  method: *id021
  encoder: *id023
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: 14e352d7e7ad1f34
  own_code: *id005
  brought: *id018
  data: *id025
- id: 2e5cb2e1815f
  dataset: *id001
  protocol: *id008
  method: *id022
  encoder: *id023
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: 7ecd7d2701131d4c
  own_code: *id005
  brought: *id018
  data: *id024
- id: 89f37b9fa20e
  dataset: *id001
  protocol: *id009
  method: *id022
  encoder: *id023
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: 7ecd7d2701131d4c
  own_code: *id005
  brought: *id018
  data: *id024
- id: 46442d0cf7f7
  dataset: *id001
  protocol: *id011
  method: *id022
  encoder: *id023
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: 7ecd7d2701131d4c
  own_code: *id005
  brought: *id018
  data: *id024
- id: 7857f471ae99
  dataset: *id001
  protocol: *id012
  method: *id022
  encoder: *id023
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: 7ecd7d2701131d4c
  own_code: *id005
  brought: *id018
  data: *id024
- id: 549ca212762e
  dataset: *id001
  protocol: *id013
  method: *id022
  encoder: *id023
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: 7ecd7d2701131d4c
  own_code: *id005
  brought: *id018
  data: *id024
- id: 41052916605c
  dataset: &id026 {name: fgnet, label: FG-NET, _target_: ornc_bench.data.ages.load_fgnet,
    source: fgnet, ages: null, per_age: null}
  protocol: &id027 {name: kfold, label: stratified k-fold cross-validation, _target_: ornc_bench.runs.splitters.KFold,
    trials: 10, by_person: true, cv: null, search: halving}
  preprocess: *id002
  kernel: &id028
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
  method: &id030
    name: kdlor
    label: KDLOR
    task: ordinal
    default_kernel: rbf
    _target_: ornc_bench.KDLOR
    search:
      ridge: [1.0e-05, 0.0001, 0.001, 0.01, 0.1, 1]
    search_bounds:
      ridge: [1.0e-09, 100]
    thresholds: paper
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: fold
  size_is_per_class: false
  learner_key: fea6b106bee46104
  own_code: *id005
  brought: *id006
  data: &id029
    sha256: 136305ec75bc0eb9e53e9c5d04a63b559a6007d981aae62ec5aa1a25c567ed2c
    independent_trials: false
    understood: ['1002 rows, 256 features, 70 classes', 'rows per class: at least
        0, at most 47']
    photos_sha256: ''
    has_pixels: false
- id: ec7cf4a83277
  dataset: *id026
  protocol: *id027
  preprocess: *id002
  kernel: *id028
  method: &id031
    name: mor
    label: MOR
    task: ordinal
    default_kernel: rbf
    _target_: ornc_bench.MOR
    search:
      ridge: [1.0e-05, 0.0001, 0.001, 0.01, 0.1, 1]
      n_neighbors: [10, 100, null]
    search_bounds:
      ridge: [1.0e-09, 100]
    search_with: {block_size: 500}
    thresholds: paper
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: fold
  size_is_per_class: false
  learner_key: 638287819fae9311
  own_code: *id005
  brought: *id006
  data: *id029
- id: 81a8a35438f6
  dataset: *id026
  protocol: *id027
  preprocess: *id002
  kernel: *id028
  method: &id032
    name: or_m2m
    label: OR-M2M
    task: ordinal
    default_kernel: rbf
    _target_: ornc_bench.ORM2M
    search:
      ridge: [1.0e-05, 0.0001, 0.001, 0.01, 0.1, 1]
      lam: [1, 10, 100]
    search_bounds:
      ridge: [1.0e-09, 100]
      lam: [0.01, 10000.0]
    thresholds: paper
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: fold
  size_is_per_class: false
  learner_key: ef2ab9296583d370
  own_code: *id005
  brought: *id006
  data: *id029
- id: dbda295ca1a3
  dataset: *id026
  protocol: *id027
  preprocess: *id002
  kernel: *id028
  method: &id034
    name: or_s2s
    label: OR-S2S
    task: ordinal
    default_kernel: rbf
    _target_: ornc_bench.ORS2S
    search:
      ridge: [1.0e-05, 0.0001, 0.001, 0.01, 0.1, 1]
      lam: [1, 10, 100]
    search_bounds:
      ridge: [1.0e-09, 100]
      lam: [0.01, 1000.0]
    search_with: {solver: lbfgs, tol: 0.001}
    thresholds: paper
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: fold
  size_is_per_class: false
  learner_key: e674a67599d97032
  own_code: *id005
  brought: *id006
  data: *id029
- id: 2060a1a50985
  dataset: *id026
  protocol: *id027
  preprocess: *id002
  kernel: *id028
  method: &id035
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
  trial_name: fold
  size_is_per_class: false
  learner_key: 9fd4c730104f7e3c
  own_code: *id005
  brought: *id018
  data: *id029
- id: 1f270a54d1b9
  dataset: *id026
  protocol: *id027
  preprocess: *id002
  kernel: *id028
  method: &id036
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
    thresholds: paper
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: fold
  size_is_per_class: false
  learner_key: ca1878cec359d5ef
  own_code: *id005
  brought: *id006
  data: *id029
- id: baacfe59f1f5
  dataset: *id026
  protocol: *id027
  preprocess: *id002
  kernel: *id028
  method: &id037
    name: ohrank
    label: OHRank
    task: ordinal
    default_kernel: rbf
    _target_: ornc_bench.OHRank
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
  trial_name: fold
  size_is_per_class: false
  learner_key: 4259ebb904ccbb32
  own_code: *id005
  brought: *id018
  data: *id029
- id: 19141137035d
  dataset: *id026
  protocol: *id027
  preprocess: *id002
  method: *id021
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: fold
  size_is_per_class: false
  learner_key: 9853a34a893ddd4f
  own_code: *id005
  brought: *id018
  data: *id029
- id: 643143959d15
  dataset: *id026
  protocol: *id027
  method: *id022
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: fold
  size_is_per_class: false
  learner_key: f44afb8dfa5adfab
  own_code: *id005
  brought: *id018
  data: *id029
- id: 882478cee83f
  dataset: *id026
  protocol: *id027
  preprocess: *id002
  kernel: *id028
  method: *id030
  encoder: *id023
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: fold
  size_is_per_class: false
  learner_key: fea6b106bee46104
  own_code: *id005
  brought: *id006
  data: &id033
    sha256: 756e2c9425440d4f2012fbcc9e6b5b0d1d70eb20161d4673356c2a08b0889c91
    independent_trials: false
    understood: ['1002 rows, 768 features, 70 classes', 'encoder.image: facebook/dinov2-small,
        revision ed25f3a31f01632728cabb09d1542f84ab7b0056', 'rows per class: at least
        0, at most 47']
    photos_sha256: ''
    has_pixels: false
- id: 01c505063341
  dataset: *id026
  protocol: *id027
  preprocess: *id002
  kernel: *id028
  method: *id031
  encoder: *id023
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: fold
  size_is_per_class: false
  learner_key: 638287819fae9311
  own_code: *id005
  brought: *id006
  data: &id038
    sha256: fe1fd584d70d9157859b7ab4229f897cb49f13c4b22ea02810c27cdf28f4fc82
    independent_trials: false
    understood: ['1002 rows, 768 features, 70 classes', 'encoder.image: facebook/dinov2-small,
        revision ed25f3a31f01632728cabb09d1542f84ab7b0056', 'rows per class: at least
        0, at most 47']
    photos_sha256: ''
    has_pixels: false
- id: d502743d5328
  dataset: *id026
  protocol: *id027
  preprocess: *id002
  kernel: *id028
  method: *id032
  encoder: *id023
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: fold
  size_is_per_class: false
  learner_key: ef2ab9296583d370
  own_code: *id005
  brought: *id006
  data: *id033
- id: 8152265d4804
  dataset: *id026
  protocol: *id027
  preprocess: *id002
  kernel: *id028
  method: *id034
  encoder: *id023
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: fold
  size_is_per_class: false
  learner_key: e674a67599d97032
  own_code: *id005
  brought: *id006
  data: *id033
- id: 83e5ad0a7e53
  dataset: *id026
  protocol: *id027
  preprocess: *id002
  kernel: *id028
  method: *id035
  encoder: *id023
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: fold
  size_is_per_class: false
  learner_key: 9fd4c730104f7e3c
  own_code: *id005
  brought: *id018
  data: *id033
- id: 9e9d1376df4f
  dataset: *id026
  protocol: *id027
  preprocess: *id002
  kernel: *id028
  method: *id036
  encoder: *id023
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: fold
  size_is_per_class: false
  learner_key: ca1878cec359d5ef
  own_code: *id005
  brought: *id006
  data: *id033
- id: fcdbc92a9ead
  dataset: *id026
  protocol: *id027
  preprocess: *id002
  kernel: *id028
  method: *id037
  encoder: *id023
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: fold
  size_is_per_class: false
  learner_key: 4259ebb904ccbb32
  own_code: *id005
  brought: *id018
  data: *id033
- id: 269fdf9469a2
  dataset: *id026
  protocol: *id027
  preprocess: *id002
  method: *id021
  encoder: *id023
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: fold
  size_is_per_class: false
  learner_key: 9853a34a893ddd4f
  own_code: *id005
  brought: *id018
  data: *id038
- id: a47ce304baf5
  dataset: *id026
  protocol: *id027
  method: *id022
  encoder: *id023
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: fold
  size_is_per_class: false
  learner_key: f44afb8dfa5adfab
  own_code: *id005
  brought: *id018
  data: *id033
- id: 066ac24fe113
  dataset: &id039 {name: orl, label: ORL, _target_: ornc_bench.data.identities.load_orl,
    source: orl}
  protocol: &id040 {name: per_class, label: a number of training rows from each class,
    _target_: ornc_bench.runs.splitters.PerClass, train_size: 3, by_person: false,
    trials: 100, cv: null, search: halving}
  preprocess: &id041 {name: pca, label: PCA, _target_: ornc_bench.PrincipalComponents,
    n_components: 80}
  kernel: *id003
  method: &id044 {name: nmc, label: NMC, task: nominal, default_kernel: linear, _target_: ornc_bench.NearestMean}
  seed: 0
  task: nominal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: d569749310073b50
  own_code: *id005
  brought: &id042 [preprocess.n_components]
  data: &id043
    sha256: b603b4d351642bc85aeeb861cf6a336d201dcb9d4e9ed9f4e58de031f1354f4d
    independent_trials: false
    understood: ['400 rows, 3200 features, 40 classes', 'rows per class: at least
        10, at most 10']
    photos_sha256: ''
    has_pixels: false
- id: 9c5f2fe9856f
  dataset: *id039
  protocol: *id040
  preprocess: *id041
  kernel: *id003
  method: &id045
    name: lda
    label: LDA
    task: nominal
    default_kernel: linear
    steps:
    - {_target_: ornc_bench.LDA}
    _target_: ornc_bench.NearestMean
  seed: 0
  task: nominal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: 230452ed45de784c
  own_code: *id005
  brought: *id042
  data: *id043
- id: 99d3fd42cd80
  dataset: *id039
  protocol: *id040
  preprocess: *id041
  kernel: *id003
  method: &id047
    name: narw_lda
    label: NaRW-LDA
    task: nominal
    default_kernel: linear
    steps:
    - {_target_: ornc_bench.LDA}
    - {_target_: ornc_bench.NaRWLDA}
    _target_: ornc_bench.NearestMean
  seed: 0
  task: nominal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: aa6972d9c79a7477
  own_code: *id005
  brought: *id042
  data: *id043
- id: 00a1236edf75
  dataset: *id039
  protocol: *id040
  preprocess: *id041
  kernel: *id003
  method: &id048
    name: rw_lda
    label: RW-LDA
    task: nominal
    default_kernel: linear
    steps:
    - {_target_: ornc_bench.LDA}
    - {_target_: ornc_bench.RWLDA}
    _target_: ornc_bench.NearestMean
  seed: 0
  task: nominal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: 2c4e67c6b77ad336
  own_code: *id005
  brought: *id042
  data: *id043
- id: 89aa8be7c18c
  dataset: *id039
  protocol: *id040
  preprocess: *id041
  kernel: *id003
  method: &id049
    name: olda
    label: OLDA
    task: nominal
    default_kernel: linear
    steps:
    - {_target_: ornc_bench.OLDA}
    _target_: ornc_bench.NearestMean
  seed: 0
  task: nominal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: 5880606f6a289ddc
  own_code: *id005
  brought: *id042
  data: *id043
- id: 40deed3a20ef
  dataset: *id039
  protocol: *id040
  preprocess: *id041
  kernel: *id003
  method: &id050
    name: rw_olda
    label: RW-OLDA
    task: nominal
    default_kernel: linear
    steps:
    - {_target_: ornc_bench.OLDA}
    - {_target_: ornc_bench.RWLDA}
    _target_: ornc_bench.NearestMean
  seed: 0
  task: nominal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: 915a2230dfb54b0e
  own_code: *id005
  brought: *id042
  data: *id043
- id: ebcbe6d1b3b7
  dataset: *id039
  protocol: *id040
  preprocess: *id041
  kernel: *id003
  method: &id051
    name: nda
    label: NDA
    task: nominal
    default_kernel: linear
    steps:
    - {_target_: ornc_bench.NDA}
    _target_: ornc_bench.NearestMean
  seed: 0
  task: nominal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: d72fcae373a6a640
  own_code: *id005
  brought: *id042
  data: *id043
- id: 20b0097c402b
  dataset: *id039
  protocol: *id040
  preprocess: *id041
  kernel: *id003
  method: &id052
    name: rw_nda
    label: RW-NDA
    task: nominal
    default_kernel: linear
    steps:
    - {_target_: ornc_bench.NDA}
    - {_target_: ornc_bench.RWLDA}
    _target_: ornc_bench.NearestMean
  seed: 0
  task: nominal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: e4757e13c85c5c12
  own_code: *id005
  brought: *id042
  data: *id043
- id: 262b610f177f
  dataset: *id039
  protocol: *id040
  preprocess: *id041
  kernel: *id003
  method: *id044
  encoder: *id023
  seed: 0
  task: nominal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: d569749310073b50
  own_code: *id005
  brought: *id042
  data: &id046
    sha256: 67360b914c0e197c1da87ff136b798e967bcc79927d97850a2d70c2f74755734
    independent_trials: false
    understood: ['400 rows, 768 features, 40 classes', 'encoder.image: facebook/dinov2-small,
        revision ed25f3a31f01632728cabb09d1542f84ab7b0056', 'rows per class: at least
        10, at most 10']
    photos_sha256: ''
    has_pixels: false
- id: df2ddc4dc2cf
  dataset: *id039
  protocol: *id040
  preprocess: *id041
  kernel: *id003
  method: *id045
  encoder: *id023
  seed: 0
  task: nominal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: 230452ed45de784c
  own_code: *id005
  brought: *id042
  data: *id046
- id: b188050a79eb
  dataset: *id039
  protocol: *id040
  preprocess: *id041
  kernel: *id003
  method: *id047
  encoder: *id023
  seed: 0
  task: nominal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: aa6972d9c79a7477
  own_code: *id005
  brought: *id042
  data: *id046
- id: 1e3c1d643947
  dataset: *id039
  protocol: *id040
  preprocess: *id041
  kernel: *id003
  method: *id048
  encoder: *id023
  seed: 0
  task: nominal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: 2c4e67c6b77ad336
  own_code: *id005
  brought: *id042
  data: *id046
- id: e16fae4a0e24
  dataset: *id039
  protocol: *id040
  preprocess: *id041
  kernel: *id003
  method: *id049
  encoder: *id023
  seed: 0
  task: nominal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: 5880606f6a289ddc
  own_code: *id005
  brought: *id042
  data: *id046
- id: a7593319ab16
  dataset: *id039
  protocol: *id040
  preprocess: *id041
  kernel: *id003
  method: *id050
  encoder: *id023
  seed: 0
  task: nominal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: 915a2230dfb54b0e
  own_code: *id005
  brought: *id042
  data: *id046
- id: 15b42b2ba61e
  dataset: *id039
  protocol: *id040
  preprocess: *id041
  kernel: *id003
  method: *id051
  encoder: *id023
  seed: 0
  task: nominal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: d72fcae373a6a640
  own_code: *id005
  brought: *id042
  data: *id046
- id: 0ac61fe4911d
  dataset: *id039
  protocol: *id040
  preprocess: *id041
  kernel: *id003
  method: *id052
  encoder: *id023
  seed: 0
  task: nominal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: e4757e13c85c5c12
  own_code: *id005
  brought: *id042
  data: *id046
