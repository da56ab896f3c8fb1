format: 2
ornc_bench: 0.2.0
command: ornc-bench experiment=modern_features
versions: {python: 3.11.7, cvxopt: 1.3.3, numpy: 2.4.6, pandas: 3.1.2, psutil: 7.2.2,
  pyarrow: 27.0.0, scikit-learn: 1.9.1, scipy: 1.17.1}
code: af0f741f9c78649d11989e2ad72feccad8c3e1cf02b49ef0740a979cf7ff4009
presentation:
  title: The papers on today's features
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
  figures: []
  figure_names: {}
cells:
- id: 7ca1d33db5f6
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
  learner_key: 57b4f2dd9eedbe0c
  own_code: &id005 {}
  brought: &id006 [method.thresholds]
  data: &id007
    sha256: 6b0ff1a75254fd2638f943c1753dc783060eaba238383919cf0a8dbd1b97410f
    independent_trials: false
    understood: ['460 rows, 256 features, 20 classes', 'classes (rows): 0 (23) < 1
        (23) < 2 (23) < 3 (23) < 4 (23) < 5 (23) < 6 (23) < 7 (23) < 8 (23) < 9 (23)
        < 10 (23) < 11 (23) < 12 (23) < 13 (23) < 14 (23) < 15 (23) < 16 (23) < 17
        (23) < 18 (23) < 19 (23)']
- id: 8011fc5a9897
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
  learner_key: 57b4f2dd9eedbe0c
  own_code: *id005
  brought: *id006
  data: *id007
- id: 899d2f7b293d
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
  learner_key: 57b4f2dd9eedbe0c
  own_code: *id005
  brought: *id006
  data: *id007
- id: f5ad60cde8ee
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
  learner_key: 57b4f2dd9eedbe0c
  own_code: *id005
  brought: *id006
  data: *id007
- id: 569368fa4bf9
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
  learner_key: 57b4f2dd9eedbe0c
  own_code: *id005
  brought: *id006
  data: *id007
- id: d50456f640aa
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
  learner_key: d01d832f679517ba
  own_code: *id005
  brought: *id006
  data: *id007
- id: 77bdb244fe22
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
  learner_key: d01d832f679517ba
  own_code: *id005
  brought: *id006
  data: *id007
- id: bb7b8be499d6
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
  learner_key: d01d832f679517ba
  own_code: *id005
  brought: *id006
  data: *id007
- id: f8c5af0b060f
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
  learner_key: d01d832f679517ba
  own_code: *id005
  brought: *id006
  data: *id007
- id: de869be8085b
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
  learner_key: d01d832f679517ba
  own_code: *id005
  brought: *id006
  data: *id007
- id: 572ceeb59644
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
  learner_key: b9bd822442374e36
  own_code: *id005
  brought: *id006
  data: *id007
- id: a0458bc18643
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
  learner_key: b9bd822442374e36
  own_code: *id005
  brought: *id006
  data: *id007
- id: ab1e93eaad9e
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
  learner_key: b9bd822442374e36
  own_code: *id005
  brought: *id006
  data: *id007
- id: 47901af3d5a2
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
  learner_key: b9bd822442374e36
  own_code: *id005
  brought: *id006
  data: *id007
- id: 08e59f21c075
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
  learner_key: b9bd822442374e36
  own_code: *id005
  brought: *id006
  data: *id007
- id: 51ef296dc5e6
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
  learner_key: 74efb40ffd271eba
  own_code: *id005
  brought: *id006
  data: *id007
- id: 7cfd56f69c92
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
  learner_key: 74efb40ffd271eba
  own_code: *id005
  brought: *id006
  data: *id007
- id: 060b8f097932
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
  learner_key: 74efb40ffd271eba
  own_code: *id005
  brought: *id006
  data: *id007
- id: 91c9fbb51b69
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
  learner_key: 74efb40ffd271eba
  own_code: *id005
  brought: *id006
  data: *id007
- id: c1593ed81eba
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
  learner_key: 74efb40ffd271eba
  own_code: *id005
  brought: *id006
  data: *id007
- id: a6b40233d1fa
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
  learner_key: 1cc24260f5f57565
  own_code: *id005
  brought: *id006
  data: *id007
- id: cc14dcb57ae6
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
  learner_key: 1cc24260f5f57565
  own_code: *id005
  brought: *id006
  data: *id007
- id: 451d29fc5be5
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
  learner_key: 1cc24260f5f57565
  own_code: *id005
  brought: *id006
  data: *id007
- id: edf25d001638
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
  learner_key: 1cc24260f5f57565
  own_code: *id005
  brought: *id006
  data: *id007
- id: 545d0a4d8ffb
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
  learner_key: 1cc24260f5f57565
  own_code: *id005
  brought: *id006
  data: *id007
- id: b12b974c4d83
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
  learner_key: ab0f71c5aea07b19
  own_code: *id005
  brought: *id006
  data: *id007
- id: 805d0b6bc49b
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
  learner_key: ab0f71c5aea07b19
  own_code: *id005
  brought: *id006
  data: *id007
- id: b485d518f8bb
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
  learner_key: ab0f71c5aea07b19
  own_code: *id005
  brought: *id006
  data: *id007
- id: ff2c1ef1c1bc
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
  learner_key: ab0f71c5aea07b19
  own_code: *id005
  brought: *id006
  data: *id007
- id: ed7673f6c6d9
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
  learner_key: ab0f71c5aea07b19
  own_code: *id005
  brought: *id006
  data: *id007
- id: ae13edcf1e4c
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
  learner_key: 19b3f692e3d2f2ff
  own_code: *id005
  brought: *id006
  data: *id007
- id: 804f90076942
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
  learner_key: 19b3f692e3d2f2ff
  own_code: *id005
  brought: *id006
  data: *id007
- id: d1af67d4e280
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
  learner_key: 19b3f692e3d2f2ff
  own_code: *id005
  brought: *id006
  data: *id007
- id: 2df122556505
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
  learner_key: 19b3f692e3d2f2ff
  own_code: *id005
  brought: *id006
  data: *id007
- id: 09e1f1ff6957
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
  learner_key: 19b3f692e3d2f2ff
  own_code: *id005
  brought: *id006
  data: *id007
- id: 35b43993c501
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
  learner_key: 3564243b1f1b8e85
  own_code: *id005
  brought: *id006
  data: *id007
- id: e5d3ec51414e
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
  learner_key: 3564243b1f1b8e85
  own_code: *id005
  brought: *id006
  data: *id007
- id: defa97771abe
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
  learner_key: 3564243b1f1b8e85
  own_code: *id005
  brought: *id006
  data: *id007
- id: 81c9f0771441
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
  learner_key: 3564243b1f1b8e85
  own_code: *id005
  brought: *id006
  data: *id007
- id: 78a9be435ac5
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
  learner_key: 3564243b1f1b8e85
  own_code: *id005
  brought: *id006
  data: *id007
- id: cce80790fa14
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
  learner_key: 055e92de0fe2af54
  own_code: *id005
  brought: &id018 []
  data: *id007
- id: 2b24944904f5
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
  learner_key: 055e92de0fe2af54
  own_code: *id005
  brought: *id018
  data: *id007
- id: 283a7039a502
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
  learner_key: 055e92de0fe2af54
  own_code: *id005
  brought: *id018
  data: *id007
- id: 14f4c9a4964b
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
  learner_key: 055e92de0fe2af54
  own_code: *id005
  brought: *id018
  data: *id007
- id: e66ceb7f56d9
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
  learner_key: 055e92de0fe2af54
  own_code: *id005
  brought: *id018
  data: *id007
- id: a94ebe0df270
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
  learner_key: 6845ef41269d5955
  own_code: *id005
  brought: *id018
  data: *id007
- id: c2fb4e66ddf3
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
  learner_key: 6845ef41269d5955
  own_code: *id005
  brought: *id018
  data: *id007
- id: 50ead3e68585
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
  learner_key: 6845ef41269d5955
  own_code: *id005
  brought: *id018
  data: *id007
- id: 6c106341345e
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
  learner_key: 6845ef41269d5955
  own_code: *id005
  brought: *id018
  data: *id007
- id: 875df355de87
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
  learner_key: 6845ef41269d5955
  own_code: *id005
  brought: *id018
  data: *id007
- id: 0742bfb33722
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
  learner_key: c06f3e94baf460a8
  own_code: *id005
  brought: *id006
  data: *id007
- id: e2e639981e67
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
  learner_key: c06f3e94baf460a8
  own_code: *id005
  brought: *id006
  data: *id007
- id: 8d109a66c3ad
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
  learner_key: c06f3e94baf460a8
  own_code: *id005
  brought: *id006
  data: *id007
- id: 22428b31f623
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
  learner_key: c06f3e94baf460a8
  own_code: *id005
  brought: *id006
  data: *id007
- id: 8cf20ef0d6ce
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
  learner_key: c06f3e94baf460a8
  own_code: *id005
  brought: *id006
  data: *id007
- id: ccd1a8d7d052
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
  learner_key: 07dbc39c8e5f7102
  own_code: *id005
  brought: *id006
  data: *id007
- id: 0f110a01a6e1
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
  learner_key: 07dbc39c8e5f7102
  own_code: *id005
  brought: *id006
  data: *id007
- id: 96f06c5d3f3a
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
  learner_key: 07dbc39c8e5f7102
  own_code: *id005
  brought: *id006
  data: *id007
- id: 96d9701dc786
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
  learner_key: 07dbc39c8e5f7102
  own_code: *id005
  brought: *id006
  data: *id007
- id: 1e2047b52a02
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
  learner_key: 07dbc39c8e5f7102
  own_code: *id005
  brought: *id006
  data: *id007
- id: b65efc45e8bb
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
  learner_key: 451a3d5614d6c79e
  own_code: *id005
  brought: *id018
  data: *id007
- id: a8d3d91b644c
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
  learner_key: 451a3d5614d6c79e
  own_code: *id005
  brought: *id018
  data: *id007
- id: 8a067730e77c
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
  learner_key: 451a3d5614d6c79e
  own_code: *id005
  brought: *id018
  data: *id007
- id: 3f9ac4ba4d00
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
  learner_key: 451a3d5614d6c79e
  own_code: *id005
  brought: *id018
  data: *id007
- id: 9ec2d832ceba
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
  learner_key: 451a3d5614d6c79e
  own_code: *id005
  brought: *id018
  data: *id007
- id: 451d524ed83e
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
  learner_key: af20a3c8b69de0e9
  own_code: *id005
  brought: *id018
  data: *id007
- id: 1c3749ce72d2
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
  learner_key: af20a3c8b69de0e9
  own_code: *id005
  brought: *id018
  data: *id007
- id: 97b5f8e47f32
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
  learner_key: af20a3c8b69de0e9
  own_code: *id005
  brought: *id018
  data: *id007
- id: 7525059fc034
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
  learner_key: af20a3c8b69de0e9
  own_code: *id005
  brought: *id018
  data: *id007
- id: 32bb3d2c1fac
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
  learner_key: af20a3c8b69de0e9
  own_code: *id005
  brought: *id018
  data: *id007
- id: d7bdb526c66c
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
  learner_key: 169b4b456339f0c2
  own_code: *id005
  brought: *id018
  data: *id007
- id: e20524bcac87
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
  learner_key: 169b4b456339f0c2
  own_code: *id005
  brought: *id018
  data: *id007
- id: ebc40b2ea82d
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
  learner_key: 169b4b456339f0c2
  own_code: *id005
  brought: *id018
  data: *id007
- id: 1033d00cfa72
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
  learner_key: 169b4b456339f0c2
  own_code: *id005
  brought: *id018
  data: *id007
- id: 16255e28a5ac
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
  learner_key: 169b4b456339f0c2
  own_code: *id005
  brought: *id018
  data: *id007
- id: e9a982cace32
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
  learner_key: 30a2ea953b03ff8b
  own_code: *id005
  brought: *id018
  data: *id007
- id: f41da9c89fbf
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
  learner_key: 30a2ea953b03ff8b
  own_code: *id005
  brought: *id018
  data: *id007
- id: 62f1fdbc7508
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
  learner_key: 30a2ea953b03ff8b
  own_code: *id005
  brought: *id018
  data: *id007
- id: 141efe155f3b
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
  learner_key: 30a2ea953b03ff8b
  own_code: *id005
  brought: *id018
  data: *id007
- id: '980121057031'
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
  learner_key: 30a2ea953b03ff8b
  own_code: *id005
  brought: *id018
  data: *id007
- id: 7df80076383a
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
  learner_key: 57b4f2dd9eedbe0c
  own_code: *id005
  brought: *id006
  data: &id024
    sha256: 19136eb790fe7107d591290826ee9287a23072a608d10340a5ebbca925e1a6a9
    independent_trials: false
    understood: ['460 rows, 768 features, 20 classes', 'encoder.image: facebook/dinov2-small,
        revision ed25f3a31f01632728cabb09d1542f84ab7b0056', 'classes (rows): 0 (23)
        < 1 (23) < 2 (23) < 3 (23) < 4 (23) < 5 (23) < 6 (23) < 7 (23) < 8 (23) <
        9 (23) < 10 (23) < 11 (23) < 12 (23) < 13 (23) < 14 (23) < 15 (23) < 16 (23)
        < 17 (23) < 18 (23) < 19 (23)']
- id: 68fafbe28a3b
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
  learner_key: 57b4f2dd9eedbe0c
  own_code: *id005
  brought: *id006
  data: *id024
- id: b6d25507df72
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
  learner_key: 57b4f2dd9eedbe0c
  own_code: *id005
  brought: *id006
  data: *id024
- id: fff47a7508d1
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
  learner_key: 57b4f2dd9eedbe0c
  own_code: *id005
  brought: *id006
  data: *id024
- id: e338814a9a22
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
  learner_key: 57b4f2dd9eedbe0c
  own_code: *id005
  brought: *id006
  data: *id024
- id: 60fc988c5288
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
  learner_key: d01d832f679517ba
  own_code: *id005
  brought: *id006
  data: *id024
- id: 7b98bcaa891a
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
  learner_key: d01d832f679517ba
  own_code: *id005
  brought: *id006
  data: *id024
- id: 5a7add8b93e1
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
  learner_key: d01d832f679517ba
  own_code: *id005
  brought: *id006
  data: *id024
- id: eedaab00bbbc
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
  learner_key: d01d832f679517ba
  own_code: *id005
  brought: *id006
  data: *id024
- id: 4afd31ffcb12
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
  learner_key: d01d832f679517ba
  own_code: *id005
  brought: *id006
  data: *id024
- id: 38774aea1a31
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
  learner_key: b9bd822442374e36
  own_code: *id005
  brought: *id006
  data: *id024
- id: 2c63a555a997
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
  learner_key: b9bd822442374e36
  own_code: *id005
  brought: *id006
  data: *id024
- id: 8e063aec6de5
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
  learner_key: b9bd822442374e36
  own_code: *id005
  brought: *id006
  data: *id024
- id: 35ccad8a6dde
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
  learner_key: b9bd822442374e36
  own_code: *id005
  brought: *id006
  data: *id024
- id: 58c2f7f0714e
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
  learner_key: b9bd822442374e36
  own_code: *id005
  brought: *id006
  data: *id024
- id: c384c3d5dc24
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
  learner_key: 74efb40ffd271eba
  own_code: *id005
  brought: *id006
  data: *id024
- id: c6f463b95153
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
  learner_key: 74efb40ffd271eba
  own_code: *id005
  brought: *id006
  data: *id024
- id: 1b794e989b2f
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
  learner_key: 74efb40ffd271eba
  own_code: *id005
  brought: *id006
  data: *id024
- id: 2c3ebe729d4d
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
  learner_key: 74efb40ffd271eba
  own_code: *id005
  brought: *id006
  data: *id024
- id: 7e2f05f0bb4b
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
  learner_key: 74efb40ffd271eba
  own_code: *id005
  brought: *id006
  data: *id024
- id: 2d3fc82d44af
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
  learner_key: 1cc24260f5f57565
  own_code: *id005
  brought: *id006
  data: *id024
- id: 6a3abd638312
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
  learner_key: 1cc24260f5f57565
  own_code: *id005
  brought: *id006
  data: *id024
- id: 8c9ebf79cbbd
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
  learner_key: 1cc24260f5f57565
  own_code: *id005
  brought: *id006
  data: *id024
- id: 9e4c499e6270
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
  learner_key: 1cc24260f5f57565
  own_code: *id005
  brought: *id006
  data: *id024
- id: 133d202437a3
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
  learner_key: 1cc24260f5f57565
  own_code: *id005
  brought: *id006
  data: *id024
- id: 9ad852b1e7c3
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
  learner_key: ab0f71c5aea07b19
  own_code: *id005
  brought: *id006
  data: *id024
- id: b132a6bb2598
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
  learner_key: ab0f71c5aea07b19
  own_code: *id005
  brought: *id006
  data: *id024
- id: 21e8cb246da0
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
  learner_key: ab0f71c5aea07b19
  own_code: *id005
  brought: *id006
  data: *id024
- id: 7b58d7a788e1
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
  learner_key: ab0f71c5aea07b19
  own_code: *id005
  brought: *id006
  data: *id024
- id: f8f02631fde4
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
  learner_key: ab0f71c5aea07b19
  own_code: *id005
  brought: *id006
  data: *id024
- id: f534f93f8681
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
  learner_key: 19b3f692e3d2f2ff
  own_code: *id005
  brought: *id006
  data: *id024
- id: 7552577b1e4b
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
  learner_key: 19b3f692e3d2f2ff
  own_code: *id005
  brought: *id006
  data: *id024
- id: fafc44084131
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
  learner_key: 19b3f692e3d2f2ff
  own_code: *id005
  brought: *id006
  data: *id024
- id: 0ec8e5b6dd6b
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
  learner_key: 19b3f692e3d2f2ff
  own_code: *id005
  brought: *id006
  data: *id024
- id: c4c826c71885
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
  learner_key: 19b3f692e3d2f2ff
  own_code: *id005
  brought: *id006
  data: *id024
- id: 028f4bc94d69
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
  learner_key: 3564243b1f1b8e85
  own_code: *id005
  brought: *id006
  data: *id024
- id: d7452b39262e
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
  learner_key: 3564243b1f1b8e85
  own_code: *id005
  brought: *id006
  data: *id024
- id: 78220f4259dc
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
  learner_key: 3564243b1f1b8e85
  own_code: *id005
  brought: *id006
  data: *id024
- id: 595b76c128d9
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
  learner_key: 3564243b1f1b8e85
  own_code: *id005
  brought: *id006
  data: *id024
- id: 285c6a73bcb4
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
  learner_key: 3564243b1f1b8e85
  own_code: *id005
  brought: *id006
  data: *id024
- id: f7f3190bead5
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
  learner_key: 055e92de0fe2af54
  own_code: *id005
  brought: *id018
  data: *id024
- id: a16942a228e1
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
  learner_key: 055e92de0fe2af54
  own_code: *id005
  brought: *id018
  data: *id024
- id: e064f19e2a85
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
  learner_key: 055e92de0fe2af54
  own_code: *id005
  brought: *id018
  data: *id024
- id: 8f44e78b78c3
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
  learner_key: 055e92de0fe2af54
  own_code: *id005
  brought: *id018
  data: *id024
- id: fbcb0532539f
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
  learner_key: 055e92de0fe2af54
  own_code: *id005
  brought: *id018
  data: *id024
- id: 3f541567a40b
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
  learner_key: 6845ef41269d5955
  own_code: *id005
  brought: *id018
  data: *id024
- id: 8efc0e7170c2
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
  learner_key: 6845ef41269d5955
  own_code: *id005
  brought: *id018
  data: *id024
- id: 30d948a9ddb5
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
  learner_key: 6845ef41269d5955
  own_code: *id005
  brought: *id018
  data: *id024
- id: 09a7404da259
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
  learner_key: 6845ef41269d5955
  own_code: *id005
  brought: *id018
  data: *id024
- id: 05caaca414eb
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
  learner_key: 6845ef41269d5955
  own_code: *id005
  brought: *id018
  data: *id024
- id: 7a3dcd26219b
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
  learner_key: c06f3e94baf460a8
  own_code: *id005
  brought: *id006
  data: *id024
- id: efa0f5a26680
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
  learner_key: c06f3e94baf460a8
  own_code: *id005
  brought: *id006
  data: *id024
- id: b802c5ba1479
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
  learner_key: c06f3e94baf460a8
  own_code: *id005
  brought: *id006
  data: *id024
- id: 812e822f70c3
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
  learner_key: c06f3e94baf460a8
  own_code: *id005
  brought: *id006
  data: *id024
- id: 90e07f08b276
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
  learner_key: c06f3e94baf460a8
  own_code: *id005
  brought: *id006
  data: *id024
- id: 2e4f9d708bd9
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
  learner_key: 07dbc39c8e5f7102
  own_code: *id005
  brought: *id006
  data: *id024
- id: c54c98c0afd9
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
  learner_key: 07dbc39c8e5f7102
  own_code: *id005
  brought: *id006
  data: *id024
- id: ac570ce73542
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
  learner_key: 07dbc39c8e5f7102
  own_code: *id005
  brought: *id006
  data: *id024
- id: 757d7a02c70e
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
  learner_key: 07dbc39c8e5f7102
  own_code: *id005
  brought: *id006
  data: *id024
- id: 97e6cc9bfabf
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
  learner_key: 07dbc39c8e5f7102
  own_code: *id005
  brought: *id006
  data: *id024
- id: d4387c832fd9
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
  learner_key: 451a3d5614d6c79e
  own_code: *id005
  brought: *id018
  data: *id024
- id: c352fafc5575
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
  learner_key: 451a3d5614d6c79e
  own_code: *id005
  brought: *id018
  data: *id024
- id: 3310ce6f4256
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
  learner_key: 451a3d5614d6c79e
  own_code: *id005
  brought: *id018
  data: *id024
- id: dcaf31ae3a74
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
  learner_key: 451a3d5614d6c79e
  own_code: *id005
  brought: *id018
  data: *id024
- id: ba88492d6c04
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
  learner_key: 451a3d5614d6c79e
  own_code: *id005
  brought: *id018
  data: *id024
- id: 3a6a1c4d2282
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
  learner_key: af20a3c8b69de0e9
  own_code: *id005
  brought: *id018
  data: *id024
- id: f3ed4e9b2e0a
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
  learner_key: af20a3c8b69de0e9
  own_code: *id005
  brought: *id018
  data: *id024
- id: 252a021a665c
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
  learner_key: af20a3c8b69de0e9
  own_code: *id005
  brought: *id018
  data: *id024
- id: 9756934a14f1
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
  learner_key: af20a3c8b69de0e9
  own_code: *id005
  brought: *id018
  data: *id024
- id: 4136a5f906a9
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
  learner_key: af20a3c8b69de0e9
  own_code: *id005
  brought: *id018
  data: *id024
- id: d08505b790f9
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
  learner_key: 169b4b456339f0c2
  own_code: *id005
  brought: *id018
  data: *id024
- id: 2de9fe5fdb95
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
  learner_key: 169b4b456339f0c2
  own_code: *id005
  brought: *id018
  data: *id024
- id: 71e9a5401e68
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
  learner_key: 169b4b456339f0c2
  own_code: *id005
  brought: *id018
  data: *id024
- id: 2b466a00c9bb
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
  learner_key: 169b4b456339f0c2
  own_code: *id005
  brought: *id018
  data: *id024
- id: 997eb1b4dbb8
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
  learner_key: 169b4b456339f0c2
  own_code: *id005
  brought: *id018
  data: *id024
- id: 48b2ba250494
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
  learner_key: 30a2ea953b03ff8b
  own_code: *id005
  brought: *id018
  data: *id024
- id: ad6ab9c7b9ab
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
  learner_key: 30a2ea953b03ff8b
  own_code: *id005
  brought: *id018
  data: *id024
- id: f7a5c3055262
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
  learner_key: 30a2ea953b03ff8b
  own_code: *id005
  brought: *id018
  data: *id024
- id: ecc756730e1e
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
  learner_key: 30a2ea953b03ff8b
  own_code: *id005
  brought: *id018
  data: *id024
- id: 41ae9833b09f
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
  learner_key: 30a2ea953b03ff8b
  own_code: *id005
  brought: *id018
  data: *id024
- id: 3c93bc2815f2
  dataset: &id025 {name: fgnet, label: FG-NET, _target_: ornc_bench.data.ages.load_fgnet,
    source: fgnet, ages: null, per_age: null}
  protocol: &id026 {name: kfold, label: stratified k-fold cross-validation, _target_: ornc_bench.runs.splitters.KFold,
    trials: 10, by_person: true, cv: null, search: halving}
  preprocess: *id002
  kernel: &id027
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
  method: &id029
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
  learner_key: 2061fc9c545a959e
  own_code: *id005
  brought: *id006
  data: &id028
    sha256: 136305ec75bc0eb9e53e9c5d04a63b559a6007d981aae62ec5aa1a25c567ed2c
    independent_trials: false
    understood: ['1002 rows, 256 features, 70 classes', 'rows per class: at least
        0, at most 47']
- id: 5cba5b48a6b4
  dataset: *id025
  protocol: *id026
  preprocess: *id002
  kernel: *id027
  method: &id030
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
    thresholds: paper
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: fold
  size_is_per_class: false
  learner_key: 473ccb2d7a37279f
  own_code: *id005
  brought: *id006
  data: *id028
- id: d1547a66d9c1
  dataset: *id025
  protocol: *id026
  preprocess: *id002
  kernel: *id027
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
  learner_key: bbdfea291f7e2c50
  own_code: *id005
  brought: *id006
  data: *id028
- id: 3d6f088c6b4d
  dataset: *id025
  protocol: *id026
  preprocess: *id002
  kernel: *id027
  method: &id033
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
  learner_key: 5271df4322960626
  own_code: *id005
  brought: *id006
  data: *id028
- id: 9ed8564ca8d3
  dataset: *id025
  protocol: *id026
  preprocess: *id002
  kernel: *id027
  method: &id034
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
  learner_key: 4256711053119f07
  own_code: *id005
  brought: *id018
  data: *id028
- id: b30a1de37079
  dataset: *id025
  protocol: *id026
  preprocess: *id002
  kernel: *id027
  method: &id035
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
  learner_key: 325d6c7bfe6460a5
  own_code: *id005
  brought: *id006
  data: *id028
- id: 30e3d224b5e2
  dataset: *id025
  protocol: *id026
  preprocess: *id002
  kernel: *id027
  method: &id036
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
  learner_key: 0d4e90a788687a3d
  own_code: *id005
  brought: *id018
  data: *id028
- id: 8061eab41a94
  dataset: *id025
  protocol: *id026
  preprocess: *id002
  method: *id021
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: fold
  size_is_per_class: false
  learner_key: dba731df4101697d
  own_code: *id005
  brought: *id018
  data: *id028
- id: d853a3b40f76
  dataset: *id025
  protocol: *id026
  method: *id022
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: fold
  size_is_per_class: false
  learner_key: 063aa01f9b5f7d3a
  own_code: *id005
  brought: *id018
  data: *id028
- id: 86e3cfa629a7
  dataset: *id025
  protocol: *id026
  preprocess: *id002
  kernel: *id027
  method: *id029
  encoder: *id023
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: fold
  size_is_per_class: false
  learner_key: 2061fc9c545a959e
  own_code: *id005
  brought: *id006
  data: &id031
    sha256: fe1fd584d70d9157859b7ab4229f897cb49f13c4b22ea02810c27cdf28f4fc82
    independent_trials: false
    understood: ['1002 rows, 768 features, 70 classes', 'encoder.image: facebook/dinov2-small,
        revision ed25f3a31f01632728cabb09d1542f84ab7b0056', 'rows per class: at least
        0, at most 47']
- id: e0f72720b9e6
  dataset: *id025
  protocol: *id026
  preprocess: *id002
  kernel: *id027
  method: *id030
  encoder: *id023
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: fold
  size_is_per_class: false
  learner_key: 473ccb2d7a37279f
  own_code: *id005
  brought: *id006
  data: *id031
- id: 4705953510b9
  dataset: *id025
  protocol: *id026
  preprocess: *id002
  kernel: *id027
  method: *id032
  encoder: *id023
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: fold
  size_is_per_class: false
  learner_key: bbdfea291f7e2c50
  own_code: *id005
  brought: *id006
  data: *id031
- id: 62de494ee2aa
  dataset: *id025
  protocol: *id026
  preprocess: *id002
  kernel: *id027
  method: *id033
  encoder: *id023
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: fold
  size_is_per_class: false
  learner_key: 5271df4322960626
  own_code: *id005
  brought: *id006
  data: *id031
- id: 14fe94412b0d
  dataset: *id025
  protocol: *id026
  preprocess: *id002
  kernel: *id027
  method: *id034
  encoder: *id023
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: fold
  size_is_per_class: false
  learner_key: 4256711053119f07
  own_code: *id005
  brought: *id018
  data: *id031
- id: 056672640acd
  dataset: *id025
  protocol: *id026
  preprocess: *id002
  kernel: *id027
  method: *id035
  encoder: *id023
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: fold
  size_is_per_class: false
  learner_key: 325d6c7bfe6460a5
  own_code: *id005
  brought: *id006
  data: *id031
- id: f35f2c9982d3
  dataset: *id025
  protocol: *id026
  preprocess: *id002
  kernel: *id027
  method: *id036
  encoder: *id023
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: fold
  size_is_per_class: false
  learner_key: 0d4e90a788687a3d
  own_code: *id005
  brought: *id018
  data: *id031
- id: 0879004c52da
  dataset: *id025
  protocol: *id026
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
  learner_key: dba731df4101697d
  own_code: *id005
  brought: *id018
  data: *id031
- id: beb9df6928cb
  dataset: *id025
  protocol: *id026
  method: *id022
  encoder: *id023
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: fold
  size_is_per_class: false
  learner_key: 063aa01f9b5f7d3a
  own_code: *id005
  brought: *id018
  data: *id031
- id: d79a23b94e06
  dataset: &id037 {name: orl, label: ORL, _target_: ornc_bench.data.identities.load_orl,
    source: orl}
  protocol: &id038 {name: per_class, label: a number of training rows from each class,
    _target_: ornc_bench.runs.splitters.PerClass, train_size: 3, by_person: false,
    trials: 100, cv: null, search: halving}
  preprocess: &id039 {name: pca, label: PCA, _target_: ornc_bench.PrincipalComponents,
    n_components: 80}
  kernel: *id003
  method: &id042 {name: nmc, label: NMC, task: nominal, default_kernel: linear, _target_: ornc_bench.NearestMean}
  seed: 0
  task: nominal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: 31cf7877a4429b7d
  own_code: *id005
  brought: &id040 [preprocess.n_components]
  data: &id041
    sha256: 776969dc4e2bca0f62a3405ba2c2307b296712f35c363f9666d334071857561e
    independent_trials: false
    understood: ['400 rows, 3200 features, 40 classes', 'rows per class: at least
        10, at most 10']
- id: b3202af1924d
  dataset: *id037
  protocol: *id038
  preprocess: *id039
  kernel: *id003
  method: &id043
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
  learner_key: 3bd9bcc93ebcfb33
  own_code: *id005
  brought: *id040
  data: *id041
- id: 3311faa7c4ed
  dataset: *id037
  protocol: *id038
  preprocess: *id039
  kernel: *id003
  method: &id045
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
  learner_key: 1d041d18eec7344f
  own_code: *id005
  brought: *id040
  data: *id041
- id: 8d4ce1e248a2
  dataset: *id037
  protocol: *id038
  preprocess: *id039
  kernel: *id003
  method: &id046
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
  learner_key: 025760ca2eeab383
  own_code: *id005
  brought: *id040
  data: *id041
- id: e011c482ef10
  dataset: *id037
  protocol: *id038
  preprocess: *id039
  kernel: *id003
  method: &id047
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
  learner_key: 852cedce7d07a5fb
  own_code: *id005
  brought: *id040
  data: *id041
- id: 03ff2d1c96e2
  dataset: *id037
  protocol: *id038
  preprocess: *id039
  kernel: *id003
  method: &id048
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
  learner_key: 290f32e8c54b92d0
  own_code: *id005
  brought: *id040
  data: *id041
- id: a11f7a59c9c5
  dataset: *id037
  protocol: *id038
  preprocess: *id039
  kernel: *id003
  method: &id049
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
  learner_key: 81d2889989dce0bf
  own_code: *id005
  brought: *id040
  data: *id041
- id: 0a4c9f6c59cf
  dataset: *id037
  protocol: *id038
  preprocess: *id039
  kernel: *id003
  method: &id050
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
  learner_key: 789a1d0c2bd13d1b
  own_code: *id005
  brought: *id040
  data: *id041
- id: 1594f7dcee1a
  dataset: *id037
  protocol: *id038
  preprocess: *id039
  kernel: *id003
  method: *id042
  encoder: *id023
  seed: 0
  task: nominal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: 31cf7877a4429b7d
  own_code: *id005
  brought: *id040
  data: &id044
    sha256: e853b6f0b9da77fb58fac992a798ebd95dbf1efa3c386de59ce1b5df7e36fcc7
    independent_trials: false
    understood: ['400 rows, 768 features, 40 classes', 'encoder.image: facebook/dinov2-small,
        revision ed25f3a31f01632728cabb09d1542f84ab7b0056', 'rows per class: at least
        10, at most 10']
- id: bdb9517a66f5
  dataset: *id037
  protocol: *id038
  preprocess: *id039
  kernel: *id003
  method: *id043
  encoder: *id023
  seed: 0
  task: nominal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: 3bd9bcc93ebcfb33
  own_code: *id005
  brought: *id040
  data: *id044
- id: 04fd274e91b9
  dataset: *id037
  protocol: *id038
  preprocess: *id039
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
  learner_key: 1d041d18eec7344f
  own_code: *id005
  brought: *id040
  data: *id044
- id: 9f0d028f84cc
  dataset: *id037
  protocol: *id038
  preprocess: *id039
  kernel: *id003
  method: *id046
  encoder: *id023
  seed: 0
  task: nominal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: 025760ca2eeab383
  own_code: *id005
  brought: *id040
  data: *id044
- id: d2eadb936553
  dataset: *id037
  protocol: *id038
  preprocess: *id039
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
  learner_key: 852cedce7d07a5fb
  own_code: *id005
  brought: *id040
  data: *id044
- id: 69af78770444
  dataset: *id037
  protocol: *id038
  preprocess: *id039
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
  learner_key: 290f32e8c54b92d0
  own_code: *id005
  brought: *id040
  data: *id044
- id: 4d50ece4e91b
  dataset: *id037
  protocol: *id038
  preprocess: *id039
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
  learner_key: 81d2889989dce0bf
  own_code: *id005
  brought: *id040
  data: *id044
- id: 9ae08371ef33
  dataset: *id037
  protocol: *id038
  preprocess: *id039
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
  learner_key: 789a1d0c2bd13d1b
  own_code: *id005
  brought: *id040
  data: *id044
