format: 2
ornc_bench: 0.3.0
command: ornc-bench experiment=orncp_age
versions: {python: 3.11.7, cvxopt: 1.3.3, numpy: 2.4.6, pandas: 3.1.2, psutil: 7.2.2,
  pyarrow: 27.0.0, scikit-learn: 1.9.1, scipy: 1.17.1}
code: bbb182022e6f34bd68adac8d6fa57f903f215e09609fab64231e81a2586f0250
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
cells:
- id: 73f8fe2bb7aa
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
- id: c32a85e4eadd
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
- id: dbeeaf878c43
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
- id: 278a89a86468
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
- id: 89673c868cf1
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
- id: 719fb869a790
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
- id: 1b2972100ca6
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
- id: a6c7af6398a6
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
- id: 58c002e4ded7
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
- id: 3f49deee110d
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
- id: 448a2bf23479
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
    thresholds: paper
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: cfa4de7026c0f057
  own_code: *id005
  brought: *id006
  data: *id007
- id: 90e98900d116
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
  learner_key: cfa4de7026c0f057
  own_code: *id005
  brought: *id006
  data: *id007
- id: 3f29aa389f12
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
  learner_key: cfa4de7026c0f057
  own_code: *id005
  brought: *id006
  data: *id007
- id: a2acd0f22c10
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
  learner_key: cfa4de7026c0f057
  own_code: *id005
  brought: *id006
  data: *id007
- id: 44569ed67349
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
  learner_key: cfa4de7026c0f057
  own_code: *id005
  brought: *id006
  data: *id007
- id: 9c4b635ed1e3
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
  learner_key: d72253105cf921e8
  own_code: *id005
  brought: *id006
  data: *id007
- id: ea997470bfb0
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
  learner_key: d72253105cf921e8
  own_code: *id005
  brought: *id006
  data: *id007
- id: 8d9e4581bf06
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
  learner_key: d72253105cf921e8
  own_code: *id005
  brought: *id006
  data: *id007
- id: e155788a3ef3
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
  learner_key: d72253105cf921e8
  own_code: *id005
  brought: *id006
  data: *id007
- id: 9e167ca576b3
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
  learner_key: d72253105cf921e8
  own_code: *id005
  brought: *id006
  data: *id007
- id: ff027d72bafd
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
- id: bb54d5fab672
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
- id: c3489a508a8b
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
- id: c0618e8296a8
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
- id: d70af6e93c51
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
- id: c55f4e600b6a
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
- id: f7ffd4d0fe5f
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
- id: a84a8d238951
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
- id: 47612027a1c6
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
- id: 70d265b14f76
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
- id: 5ae13dc8bf74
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
- id: c6bf1d8746d8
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
- id: 40466297a795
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
- id: f342fe585809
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
- id: 6652dff33372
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
- id: 54c373fff497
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
- id: 850045bdc031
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
- id: c6541d76d934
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
- id: 1be0a2ccec33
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
- id: 070dd0979531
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
- id: 251f1fb895c1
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
- id: 6a1f3d829e2b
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
- id: 51e3374ded90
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
- id: 61cd6db4640d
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
- id: a5ea0489ad88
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
- id: bfd4f7be475e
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
- id: c325769bb03e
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
- id: ed1452295035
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
- id: 7a4c6d6ee1e5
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
- id: fc28037e40ab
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
- id: a83b21c77d11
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
- id: 7fd1e31379f8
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
- id: 968e10cbaf17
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
- id: 4275f6fbb17d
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
- id: c45589f68b5f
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
- id: 04de766eb691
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
- id: 0e7c39cbd459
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
- id: 8a0f1d25456c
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
- id: 540fa0a403ef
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
- id: 7b4b8934ba63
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
- id: 5f2ee90f2af4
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
- id: a7469073d3c6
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
- id: a4db194cdf96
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
- id: b5d5fdd14e03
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
- id: ccae9778fd7b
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
- id: bb2ab4b27547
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
- id: ae6b2ad5aa53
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
- id: 1449adc78203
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
- id: 5057d35059ac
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
- id: 58e0b5e11bac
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
- id: 80e545b91f52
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
  learner_key: 7ecd7d2701131d4c
  own_code: *id005
  brought: *id018
  data: *id007
- id: 20eaad28b574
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
  learner_key: 7ecd7d2701131d4c
  own_code: *id005
  brought: *id018
  data: *id007
- id: fb58fd3db232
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
  learner_key: 7ecd7d2701131d4c
  own_code: *id005
  brought: *id018
  data: *id007
- id: 3fe7882d7689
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
  learner_key: 7ecd7d2701131d4c
  own_code: *id005
  brought: *id018
  data: *id007
- id: b06a4049aa04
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
  learner_key: 7ecd7d2701131d4c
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
- id: e6fe24543847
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
- id: 37a1229d0622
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
- id: a534cbbcc2ac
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
- id: c5c799b31743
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
- id: 3533b598c571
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
- id: 42fca8fe43b6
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
- id: 1213c3e8c2f7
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
- id: fc58bfe94e76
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
- id: 7c387238f871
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
- id: 74b318da2112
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
- id: b46540b6a7f2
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
  learner_key: 8116d055f84eabfa
  own_code: *id005
  brought: *id006
  data: *id007
- id: 24619c7c6cfa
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
  learner_key: 8116d055f84eabfa
  own_code: *id005
  brought: *id006
  data: *id007
- id: 088f3059d328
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
  learner_key: 8116d055f84eabfa
  own_code: *id005
  brought: *id006
  data: *id007
- id: d64240173123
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
  learner_key: 8116d055f84eabfa
  own_code: *id005
  brought: *id006
  data: *id007
- id: 6fa7aa2ec843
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
  learner_key: 8116d055f84eabfa
  own_code: *id005
  brought: *id006
  data: *id007
- id: 68ebf1a4589e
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
  learner_key: d9220c311c5d98bb
  own_code: *id005
  brought: *id006
  data: *id007
- id: bb1cb222130c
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
  learner_key: d9220c311c5d98bb
  own_code: *id005
  brought: *id006
  data: *id007
- id: 9c3853d9b9d9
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
  learner_key: d9220c311c5d98bb
  own_code: *id005
  brought: *id006
  data: *id007
- id: 2ee510479b8a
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
  learner_key: d9220c311c5d98bb
  own_code: *id005
  brought: *id006
  data: *id007
- id: 26542d41d625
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
  learner_key: d9220c311c5d98bb
  own_code: *id005
  brought: *id006
  data: *id007
- id: 735cf78bc5a8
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
  learner_key: 85125a860b293d32
  own_code: *id005
  brought: *id006
  data: *id007
- id: 76bc08b0a220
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
  learner_key: 85125a860b293d32
  own_code: *id005
  brought: *id006
  data: *id007
- id: 0532e634b1e5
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
  learner_key: 85125a860b293d32
  own_code: *id005
  brought: *id006
  data: *id007
- id: 1370d3dc90df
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
  learner_key: 85125a860b293d32
  own_code: *id005
  brought: *id006
  data: *id007
- id: a992400ced0f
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
  learner_key: 85125a860b293d32
  own_code: *id005
  brought: *id006
  data: *id007
- id: ed4a25dbf45e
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
  learner_key: a5cb58b4c633ab75
  own_code: *id005
  brought: *id006
  data: *id007
- id: 5d35a4688c58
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
  learner_key: a5cb58b4c633ab75
  own_code: *id005
  brought: *id006
  data: *id007
- id: 9cda13107f7c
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
  learner_key: a5cb58b4c633ab75
  own_code: *id005
  brought: *id006
  data: *id007
- id: 5da560a70e37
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
  learner_key: a5cb58b4c633ab75
  own_code: *id005
  brought: *id006
  data: *id007
- id: ff2b08b2c6d2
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
  learner_key: a5cb58b4c633ab75
  own_code: *id005
  brought: *id006
  data: *id007
- id: 6e9dd8826ed2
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
  learner_key: 6a27b0adb02f92cb
  own_code: *id005
  brought: *id006
  data: *id007
- id: f79c6b373752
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
  learner_key: 6a27b0adb02f92cb
  own_code: *id005
  brought: *id006
  data: *id007
- id: e7cbe434d0ab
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
  learner_key: 6a27b0adb02f92cb
  own_code: *id005
  brought: *id006
  data: *id007
- id: c07b2b2fc777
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
  learner_key: 6a27b0adb02f92cb
  own_code: *id005
  brought: *id006
  data: *id007
- id: 14d4c08c9bc7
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
  learner_key: 6a27b0adb02f92cb
  own_code: *id005
  brought: *id006
  data: *id007
- id: 30fd50fc6ca3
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
  learner_key: 8cb8ff3e39e7015a
  own_code: *id005
  brought: *id006
  data: *id007
- id: 91ee15edcfa1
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
  learner_key: 8cb8ff3e39e7015a
  own_code: *id005
  brought: *id006
  data: *id007
- id: 0cb172c73ca5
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
  learner_key: 8cb8ff3e39e7015a
  own_code: *id005
  brought: *id006
  data: *id007
- id: f27c022cc8cc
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
  learner_key: 8cb8ff3e39e7015a
  own_code: *id005
  brought: *id006
  data: *id007
- id: b42136f9cf9a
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
  learner_key: 8cb8ff3e39e7015a
  own_code: *id005
  brought: *id006
  data: *id007
- id: 314dbe7181b3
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
  learner_key: fffaab520a587b88
  own_code: *id005
  brought: *id006
  data: *id007
- id: 434543cf6da6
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
  learner_key: fffaab520a587b88
  own_code: *id005
  brought: *id006
  data: *id007
- id: c512a881e363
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
  learner_key: fffaab520a587b88
  own_code: *id005
  brought: *id006
  data: *id007
- id: 13b157830402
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
  learner_key: fffaab520a587b88
  own_code: *id005
  brought: *id006
  data: *id007
- id: 4d9b817a8338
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
  learner_key: fffaab520a587b88
  own_code: *id005
  brought: *id006
  data: *id007
- id: 63f941034738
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
  learner_key: d6793145227fc7eb
  own_code: *id005
  brought: *id006
  data: *id007
- id: 4deaf2d3fbed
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
  learner_key: d6793145227fc7eb
  own_code: *id005
  brought: *id006
  data: *id007
- id: a9354ade87fc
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
  learner_key: d6793145227fc7eb
  own_code: *id005
  brought: *id006
  data: *id007
- id: 5fb032ecea92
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
  learner_key: d6793145227fc7eb
  own_code: *id005
  brought: *id006
  data: *id007
- id: 067489198074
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
  learner_key: d6793145227fc7eb
  own_code: *id005
  brought: *id006
  data: *id007
- id: 87711d275d2f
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
  learner_key: 36e733106cca1868
  own_code: *id005
  brought: *id018
  data: *id007
- id: 9cca4090abf8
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
  learner_key: 36e733106cca1868
  own_code: *id005
  brought: *id018
  data: *id007
- id: 50c31fa654f1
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
  learner_key: 36e733106cca1868
  own_code: *id005
  brought: *id018
  data: *id007
- id: bc16b1c3abab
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
  learner_key: 36e733106cca1868
  own_code: *id005
  brought: *id018
  data: *id007
- id: 769a5862fbbf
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
  learner_key: 36e733106cca1868
  own_code: *id005
  brought: *id018
  data: *id007
- id: d8788d774bd2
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
  learner_key: 47e9c33eca3a14a6
  own_code: *id005
  brought: *id018
  data: *id007
- id: 5cf901397e1a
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
  learner_key: 47e9c33eca3a14a6
  own_code: *id005
  brought: *id018
  data: *id007
- id: 0378743cc2a4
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
  learner_key: 47e9c33eca3a14a6
  own_code: *id005
  brought: *id018
  data: *id007
- id: eedafe41fab2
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
  learner_key: 47e9c33eca3a14a6
  own_code: *id005
  brought: *id018
  data: *id007
- id: 3ae1263a0f89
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
  learner_key: 47e9c33eca3a14a6
  own_code: *id005
  brought: *id018
  data: *id007
- id: af142a1da4da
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
  learner_key: 10962ffb8faaa22f
  own_code: *id005
  brought: *id006
  data: *id007
- id: ee9851e4265a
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
  learner_key: 10962ffb8faaa22f
  own_code: *id005
  brought: *id006
  data: *id007
- id: a9ae0aa3bfb5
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
  learner_key: 10962ffb8faaa22f
  own_code: *id005
  brought: *id006
  data: *id007
- id: ddc42d62d7e4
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
  learner_key: 10962ffb8faaa22f
  own_code: *id005
  brought: *id006
  data: *id007
- id: d92d6d1e72a1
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
  learner_key: 10962ffb8faaa22f
  own_code: *id005
  brought: *id006
  data: *id007
- id: 78ca153d6412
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
  learner_key: 552d74a7c2216d29
  own_code: *id005
  brought: *id006
  data: *id007
- id: 4bebd59c65ca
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
  learner_key: 552d74a7c2216d29
  own_code: *id005
  brought: *id006
  data: *id007
- id: e378b41588da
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
  learner_key: 552d74a7c2216d29
  own_code: *id005
  brought: *id006
  data: *id007
- id: 96f7ad9e828c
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
  learner_key: 552d74a7c2216d29
  own_code: *id005
  brought: *id006
  data: *id007
- id: c3733f877cb8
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
  learner_key: 552d74a7c2216d29
  own_code: *id005
  brought: *id006
  data: *id007
- id: 8ea9a2b646db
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
  learner_key: 12581f1b10927acc
  own_code: *id005
  brought: *id018
  data: *id007
- id: ba35c42d036f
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
  learner_key: 12581f1b10927acc
  own_code: *id005
  brought: *id018
  data: *id007
- id: 1c18105e120a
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
  learner_key: 12581f1b10927acc
  own_code: *id005
  brought: *id018
  data: *id007
- id: 8bb99b6596cd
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
  learner_key: 12581f1b10927acc
  own_code: *id005
  brought: *id018
  data: *id007
- id: 5ad66e377fe7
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
  learner_key: 12581f1b10927acc
  own_code: *id005
  brought: *id018
  data: *id007
- id: 563eb26e71fe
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
  learner_key: 41396ccdc19edf68
  own_code: *id005
  brought: *id018
  data: *id007
- id: 74849d72f3d5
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
  learner_key: 41396ccdc19edf68
  own_code: *id005
  brought: *id018
  data: *id007
- id: 8f06b238d855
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
  learner_key: 41396ccdc19edf68
  own_code: *id005
  brought: *id018
  data: *id007
- id: e196a4def1f4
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
  learner_key: 41396ccdc19edf68
  own_code: *id005
  brought: *id018
  data: *id007
- id: c6e1efe22af2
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
  learner_key: 41396ccdc19edf68
  own_code: *id005
  brought: *id018
  data: *id007
- id: 3bf3d40c2ad9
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
  learner_key: 5e7c70178be6327c
  own_code: *id005
  brought: *id018
  data: *id007
- id: a726bca99116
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
  learner_key: 5e7c70178be6327c
  own_code: *id005
  brought: *id018
  data: *id007
- id: dd0dfd58bd2c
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
  learner_key: 5e7c70178be6327c
  own_code: *id005
  brought: *id018
  data: *id007
- id: bb14b4227373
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
  learner_key: 5e7c70178be6327c
  own_code: *id005
  brought: *id018
  data: *id007
- id: e2c76511fd97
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
  learner_key: 5e7c70178be6327c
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
- id: f5fdd4398922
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
- id: 5de6304ae84f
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
- id: 6cdc23e48223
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
- id: 7b812d538bb2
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
- id: 8f9adc370fe6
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
- id: 2489d09255c8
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
- id: 8e5526c0e910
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
- id: f00f8971c385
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
- id: 108149a3cde7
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
- id: f8240a210de0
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
