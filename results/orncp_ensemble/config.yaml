format: 2
ornc_bench: 0.2.0
command: ornc-bench experiment=orncp_ensemble
versions: {python: 3.11.7, cvxopt: 1.3.3, numpy: 2.4.6, pandas: 3.1.2, scikit-learn: 1.9.1,
  scipy: 1.17.1}
code: d7b7d5ffefb3cb902ffe422a4628abbe86b5213dbd39ec65634453f0051fe83b
presentation:
  title: Tian and Chen, Figure 10
  note: ''
  metric: null
  further_metrics: []
  layout: null
  control: null
  test: paired
  figure_size: 3.2
  latex_prefix: orncp_ensemble
  published: null
  pairs: []
  figures: []
  figure_names: {curve_fgnet: figure10_fgnet, curve_morph: figure10_morph}
cells:
- id: 9e86ef2b213f
  dataset: &id001
    name: fgnet
    label: FG-NET
    _target_: ornc_bench.data.ages.load_fgnet
    source: fgnet
    ages: [0, 19]
    per_age: 23
    loader: fgnet
  protocol: &id006 {name: per_class, label: a number of training rows from each class,
    _target_: ornc_bench.selection.splitters.PerClass, train_size: 6, by_person: false,
    trials: 5, cv: 2, search: halving, kind: per_class}
  preprocess: &id002 {name: pca, label: PCA, _target_: ornc_bench.PrincipalComponents,
    n_components: 0.95}
  kernel: &id003 {name: linear, label: linear}
  method: &id004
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
  learner_key: 3523ad7c41540f41
  data: &id005
    sha256: 6b0ff1a75254fd2638f943c1753dc783060eaba238383919cf0a8dbd1b97410f
    independent_trials: false
    understood: ['460 rows, 256 features, 20 classes', 'classes (rows): 0 (23) < 1
        (23) < 2 (23) < 3 (23) < 4 (23) < 5 (23) < 6 (23) < 7 (23) < 8 (23) < 9 (23)
        < 10 (23) < 11 (23) < 12 (23) < 13 (23) < 14 (23) < 15 (23) < 16 (23) < 17
        (23) < 18 (23) < 19 (23)']
- id: f52483eae0ee
  dataset: *id001
  protocol: &id007 {name: per_class, label: a number of training rows from each class,
    _target_: ornc_bench.selection.splitters.PerClass, train_size: 9, by_person: false,
    trials: 5, cv: 2, search: halving, kind: per_class}
  preprocess: *id002
  kernel: *id003
  method: *id004
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: 3523ad7c41540f41
  data: *id005
- id: b36ea9e288b1
  dataset: *id001
  protocol: &id009 {name: per_class, label: a number of training rows from each class,
    _target_: ornc_bench.selection.splitters.PerClass, train_size: 12, by_person: false,
    trials: 5, cv: 2, search: halving, kind: per_class}
  preprocess: *id002
  kernel: *id003
  method: *id004
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: 3523ad7c41540f41
  data: *id005
- id: 38010db9a296
  dataset: *id001
  protocol: &id010 {name: per_class, label: a number of training rows from each class,
    _target_: ornc_bench.selection.splitters.PerClass, train_size: 15, by_person: false,
    trials: 5, cv: 2, search: halving, kind: per_class}
  preprocess: *id002
  kernel: *id003
  method: *id004
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: 3523ad7c41540f41
  data: *id005
- id: 16397476212c
  dataset: *id001
  protocol: &id011 {name: per_class, label: a number of training rows from each class,
    _target_: ornc_bench.selection.splitters.PerClass, train_size: 18, by_person: false,
    trials: 5, cv: 2, search: halving, kind: per_class}
  preprocess: *id002
  kernel: *id003
  method: *id004
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: 3523ad7c41540f41
  data: *id005
- id: 6867475c2251
  dataset: *id001
  protocol: *id006
  preprocess: *id002
  kernel: &id008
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
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: 2e6c51df7391778d
  data: *id005
- id: 18904b12f5c8
  dataset: *id001
  protocol: *id007
  preprocess: *id002
  kernel: *id008
  method: *id004
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: 2e6c51df7391778d
  data: *id005
- id: 8bf32f0cf9fc
  dataset: *id001
  protocol: *id009
  preprocess: *id002
  kernel: *id008
  method: *id004
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: 2e6c51df7391778d
  data: *id005
- id: 87e2fb618fc4
  dataset: *id001
  protocol: *id010
  preprocess: *id002
  kernel: *id008
  method: *id004
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: 2e6c51df7391778d
  data: *id005
- id: f0f61939aa3d
  dataset: *id001
  protocol: *id011
  preprocess: *id002
  kernel: *id008
  method: *id004
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: 2e6c51df7391778d
  data: *id005
- id: af233cd4a6c5
  dataset: *id001
  protocol: *id006
  preprocess: *id002
  kernel: *id003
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
  trial_name: random split
  size_is_per_class: true
  learner_key: 1bb85ec136f8ea28
  data: *id005
- id: 3a85acab4d7e
  dataset: *id001
  protocol: *id007
  preprocess: *id002
  kernel: *id003
  method: *id012
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 1bb85ec136f8ea28
  data: *id005
- id: 7de011881bf2
  dataset: *id001
  protocol: *id009
  preprocess: *id002
  kernel: *id003
  method: *id012
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 1bb85ec136f8ea28
  data: *id005
- id: b467b63cba94
  dataset: *id001
  protocol: *id010
  preprocess: *id002
  kernel: *id003
  method: *id012
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 1bb85ec136f8ea28
  data: *id005
- id: a789350f91c1
  dataset: *id001
  protocol: *id011
  preprocess: *id002
  kernel: *id003
  method: *id012
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 1bb85ec136f8ea28
  data: *id005
- id: 8f544f6f8ea5
  dataset: *id001
  protocol: *id006
  preprocess: *id002
  kernel: *id008
  method: *id012
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 32ed2cc5d712084c
  data: *id005
- id: 7ffbd5097fcc
  dataset: *id001
  protocol: *id007
  preprocess: *id002
  kernel: *id008
  method: *id012
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 32ed2cc5d712084c
  data: *id005
- id: e9f73feaa99b
  dataset: *id001
  protocol: *id009
  preprocess: *id002
  kernel: *id008
  method: *id012
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 32ed2cc5d712084c
  data: *id005
- id: 5ed67afd36d7
  dataset: *id001
  protocol: *id010
  preprocess: *id002
  kernel: *id008
  method: *id012
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 32ed2cc5d712084c
  data: *id005
- id: 471a49784e1a
  dataset: *id001
  protocol: *id011
  preprocess: *id002
  kernel: *id008
  method: *id012
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 32ed2cc5d712084c
  data: *id005
- id: b669e3a5186f
  dataset: &id013
    name: morph
    label: MORPH
    _target_: ornc_bench.data.ages.load_manifest
    licensed: morph/manifest.csv
    path: null
    ages: [16, 38]
    per_age: 31
    loader: faces
  protocol: *id006
  preprocess: *id002
  kernel: *id003
  method: *id004
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: ''
- id: 081a4af852e3
  dataset: *id013
  protocol: *id007
  preprocess: *id002
  kernel: *id003
  method: *id004
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: ''
- id: 74f2ccf8db08
  dataset: *id013
  protocol: *id009
  preprocess: *id002
  kernel: *id003
  method: *id004
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: ''
- id: 7f276bdf5775
  dataset: *id013
  protocol: *id010
  preprocess: *id002
  kernel: *id003
  method: *id004
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: ''
- id: ccd0ba43556d
  dataset: *id013
  protocol: *id011
  preprocess: *id002
  kernel: *id003
  method: *id004
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: ''
- id: 55f77424e022
  dataset: *id013
  protocol: *id006
  preprocess: *id002
  kernel: *id008
  method: *id004
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: ''
- id: 8d65044bea46
  dataset: *id013
  protocol: *id007
  preprocess: *id002
  kernel: *id008
  method: *id004
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: ''
- id: 5c26e192569f
  dataset: *id013
  protocol: *id009
  preprocess: *id002
  kernel: *id008
  method: *id004
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: ''
- id: e9623a1c893c
  dataset: *id013
  protocol: *id010
  preprocess: *id002
  kernel: *id008
  method: *id004
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: ''
- id: 200feda14436
  dataset: *id013
  protocol: *id011
  preprocess: *id002
  kernel: *id008
  method: *id004
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: ''
- id: 0519eb74612d
  dataset: *id013
  protocol: *id006
  preprocess: *id002
  kernel: *id003
  method: *id012
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: ''
- id: d6a3cee36fb3
  dataset: *id013
  protocol: *id007
  preprocess: *id002
  kernel: *id003
  method: *id012
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: ''
- id: 6f7a42c1d1df
  dataset: *id013
  protocol: *id009
  preprocess: *id002
  kernel: *id003
  method: *id012
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: ''
- id: 60fb573caf96
  dataset: *id013
  protocol: *id010
  preprocess: *id002
  kernel: *id003
  method: *id012
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: ''
- id: 1b49f5d2b0ac
  dataset: *id013
  protocol: *id011
  preprocess: *id002
  kernel: *id003
  method: *id012
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: ''
- id: 14a3e1c9efeb
  dataset: *id013
  protocol: *id006
  preprocess: *id002
  kernel: *id008
  method: *id012
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: ''
- id: 4b5f1d1e0030
  dataset: *id013
  protocol: *id007
  preprocess: *id002
  kernel: *id008
  method: *id012
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: ''
- id: ce170a2b38ed
  dataset: *id013
  protocol: *id009
  preprocess: *id002
  kernel: *id008
  method: *id012
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: ''
- id: 08594d2e57b5
  dataset: *id013
  protocol: *id010
  preprocess: *id002
  kernel: *id008
  method: *id012
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: ''
- id: 207239a1b11a
  dataset: *id013
  protocol: *id011
  preprocess: *id002
  kernel: *id008
  method: *id012
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: ''
- id: 467409ab03ec
  dataset: *id001
  protocol: *id006
  preprocess: *id002
  kernel: *id003
  method: &id014
    name: ensemble_svor_imc
    label: Ensemble (SVOR-IMC)
    task: ordinal
    default_kernel: rbf
    _target_: ornc_bench.OrdinalEnsemble
    estimator: {_target_: ornc_bench.SVORIMC}
    search:
      C: [0.1, 1, 10, 100]
    search_with: {solver: lbfgs, tol: 0.001}
    rule: published
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: e8583b41b48e9d32
  data: *id005
- id: ff515a3decf4
  dataset: *id001
  protocol: *id007
  preprocess: *id002
  kernel: *id003
  method: *id014
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: e8583b41b48e9d32
  data: *id005
- id: 35b977ea2b73
  dataset: *id001
  protocol: *id009
  preprocess: *id002
  kernel: *id003
  method: *id014
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: e8583b41b48e9d32
  data: *id005
- id: ffa8cb258644
  dataset: *id001
  protocol: *id010
  preprocess: *id002
  kernel: *id003
  method: *id014
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: e8583b41b48e9d32
  data: *id005
- id: 83eff2c4b6d1
  dataset: *id001
  protocol: *id011
  preprocess: *id002
  kernel: *id003
  method: *id014
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: e8583b41b48e9d32
  data: *id005
- id: a9089916a6d5
  dataset: *id001
  protocol: *id006
  preprocess: *id002
  kernel: *id008
  method: *id014
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: 35bfbb15540230a7
  data: *id005
- id: 9efb3c86aa68
  dataset: *id001
  protocol: *id007
  preprocess: *id002
  kernel: *id008
  method: *id014
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: 35bfbb15540230a7
  data: *id005
- id: e7c3262cd479
  dataset: *id001
  protocol: *id009
  preprocess: *id002
  kernel: *id008
  method: *id014
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: 35bfbb15540230a7
  data: *id005
- id: f622a8324cee
  dataset: *id001
  protocol: *id010
  preprocess: *id002
  kernel: *id008
  method: *id014
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: 35bfbb15540230a7
  data: *id005
- id: 72d23056a44e
  dataset: *id001
  protocol: *id011
  preprocess: *id002
  kernel: *id008
  method: *id014
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: 35bfbb15540230a7
  data: *id005
- id: be44c2e0f6d6
  dataset: *id013
  protocol: *id006
  preprocess: *id002
  kernel: *id003
  method: *id014
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: ''
- id: b14389028b85
  dataset: *id013
  protocol: *id007
  preprocess: *id002
  kernel: *id003
  method: *id014
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: ''
- id: 0a546249848b
  dataset: *id013
  protocol: *id009
  preprocess: *id002
  kernel: *id003
  method: *id014
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: ''
- id: 1408d4f99e9f
  dataset: *id013
  protocol: *id010
  preprocess: *id002
  kernel: *id003
  method: *id014
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: ''
- id: 5b6d161a61ce
  dataset: *id013
  protocol: *id011
  preprocess: *id002
  kernel: *id003
  method: *id014
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: ''
- id: 346beb10d0b8
  dataset: *id013
  protocol: *id006
  preprocess: *id002
  kernel: *id008
  method: *id014
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: ''
- id: ad079f3cd802
  dataset: *id013
  protocol: *id007
  preprocess: *id002
  kernel: *id008
  method: *id014
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: ''
- id: 0a5f6f3a0f71
  dataset: *id013
  protocol: *id009
  preprocess: *id002
  kernel: *id008
  method: *id014
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: ''
- id: df0bae143b18
  dataset: *id013
  protocol: *id010
  preprocess: *id002
  kernel: *id008
  method: *id014
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: ''
- id: f38587b3e468
  dataset: *id013
  protocol: *id011
  preprocess: *id002
  kernel: *id008
  method: *id014
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: ''
- id: 5d4a6e40242d
  dataset: *id001
  protocol: *id006
  preprocess: *id002
  kernel: *id003
  method: &id015
    name: ensemble_qp_orncp
    label: Ensemble (QP-OrNCP)
    task: ordinal
    default_kernel: rbf
    _target_: ornc_bench.OrdinalEnsemble
    estimator: {_target_: ornc_bench.QPOrNCP}
    search:
      ridge: [1.0e-05, 0.0001, 0.001, 0.01, 0.1, 1]
      lam: [1, 10, 100]
    search_with: {solver: lbfgs, tol: 0.001}
    thresholds: paper
    rule: published
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: c11bd24fd0f284f1
  data: *id005
- id: f6383b0a9d4f
  dataset: *id001
  protocol: *id007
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
  learner_key: c11bd24fd0f284f1
  data: *id005
- id: ab408a9867a6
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
  learner_key: c11bd24fd0f284f1
  data: *id005
- id: d3f170df1b68
  dataset: *id001
  protocol: *id010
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
  learner_key: c11bd24fd0f284f1
  data: *id005
- id: 5a56502c6180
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
  learner_key: c11bd24fd0f284f1
  data: *id005
- id: 4b5bb4131170
  dataset: *id001
  protocol: *id006
  preprocess: *id002
  kernel: *id008
  method: *id015
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 3ab0890fabac4f83
  data: *id005
- id: 11ee47197a03
  dataset: *id001
  protocol: *id007
  preprocess: *id002
  kernel: *id008
  method: *id015
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 3ab0890fabac4f83
  data: *id005
- id: 0be2758a7b92
  dataset: *id001
  protocol: *id009
  preprocess: *id002
  kernel: *id008
  method: *id015
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 3ab0890fabac4f83
  data: *id005
- id: f20c9fa929b1
  dataset: *id001
  protocol: *id010
  preprocess: *id002
  kernel: *id008
  method: *id015
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 3ab0890fabac4f83
  data: *id005
- id: 010339ebf942
  dataset: *id001
  protocol: *id011
  preprocess: *id002
  kernel: *id008
  method: *id015
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 3ab0890fabac4f83
  data: *id005
- id: dddf87c026bb
  dataset: *id013
  protocol: *id006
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
- id: d4a8f5cddbf2
  dataset: *id013
  protocol: *id007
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
- id: 576b970f1e63
  dataset: *id013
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
- id: 469b3164c095
  dataset: *id013
  protocol: *id010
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
- id: 44d12c9af1f4
  dataset: *id013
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
- id: ead9e7556b3c
  dataset: *id013
  protocol: *id006
  preprocess: *id002
  kernel: *id008
  method: *id015
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: ''
- id: 74520295c36d
  dataset: *id013
  protocol: *id007
  preprocess: *id002
  kernel: *id008
  method: *id015
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: ''
- id: 150e8237a44b
  dataset: *id013
  protocol: *id009
  preprocess: *id002
  kernel: *id008
  method: *id015
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: ''
- id: 1769508e987d
  dataset: *id013
  protocol: *id010
  preprocess: *id002
  kernel: *id008
  method: *id015
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: ''
- id: 7b126b0fb0c4
  dataset: *id013
  protocol: *id011
  preprocess: *id002
  kernel: *id008
  method: *id015
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: ''
- id: 96114ad7ba12
  dataset: *id001
  protocol: *id006
  preprocess: *id002
  kernel: *id003
  method: &id016
    name: ensemble_svor_imc
    label: Ensemble (SVOR-IMC)
    task: ordinal
    default_kernel: rbf
    _target_: ornc_bench.OrdinalEnsemble
    estimator: {_target_: ornc_bench.SVORIMC}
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
  learner_key: dfe359ed1077ee8e
  data: *id005
- id: c77c78c4077d
  dataset: *id001
  protocol: *id007
  preprocess: *id002
  kernel: *id003
  method: *id016
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: dfe359ed1077ee8e
  data: *id005
- id: 131a124fce1b
  dataset: *id001
  protocol: *id009
  preprocess: *id002
  kernel: *id003
  method: *id016
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: dfe359ed1077ee8e
  data: *id005
- id: 1eb961d9e52b
  dataset: *id001
  protocol: *id010
  preprocess: *id002
  kernel: *id003
  method: *id016
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: dfe359ed1077ee8e
  data: *id005
- id: e86ffcee386f
  dataset: *id001
  protocol: *id011
  preprocess: *id002
  kernel: *id003
  method: *id016
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: dfe359ed1077ee8e
  data: *id005
- id: 3f786bacfff8
  dataset: *id001
  protocol: *id006
  preprocess: *id002
  kernel: *id008
  method: *id016
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: ed2a7953f0616521
  data: *id005
- id: 5cc758c27774
  dataset: *id001
  protocol: *id007
  preprocess: *id002
  kernel: *id008
  method: *id016
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: ed2a7953f0616521
  data: *id005
- id: 043d646a09e5
  dataset: *id001
  protocol: *id009
  preprocess: *id002
  kernel: *id008
  method: *id016
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: ed2a7953f0616521
  data: *id005
- id: f37909983a18
  dataset: *id001
  protocol: *id010
  preprocess: *id002
  kernel: *id008
  method: *id016
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: ed2a7953f0616521
  data: *id005
- id: d4f8bd516f27
  dataset: *id001
  protocol: *id011
  preprocess: *id002
  kernel: *id008
  method: *id016
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: ed2a7953f0616521
  data: *id005
- id: 124d9cf4056d
  dataset: *id013
  protocol: *id006
  preprocess: *id002
  kernel: *id003
  method: *id016
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: ''
- id: 4d4f7085ca41
  dataset: *id013
  protocol: *id007
  preprocess: *id002
  kernel: *id003
  method: *id016
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: ''
- id: dcd384f744bf
  dataset: *id013
  protocol: *id009
  preprocess: *id002
  kernel: *id003
  method: *id016
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: ''
- id: e4d5f40770ad
  dataset: *id013
  protocol: *id010
  preprocess: *id002
  kernel: *id003
  method: *id016
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: ''
- id: 41a29b508117
  dataset: *id013
  protocol: *id011
  preprocess: *id002
  kernel: *id003
  method: *id016
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: ''
- id: 5769f45e97be
  dataset: *id013
  protocol: *id006
  preprocess: *id002
  kernel: *id008
  method: *id016
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: ''
- id: bfc9d22520e9
  dataset: *id013
  protocol: *id007
  preprocess: *id002
  kernel: *id008
  method: *id016
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: ''
- id: 8d7786640017
  dataset: *id013
  protocol: *id009
  preprocess: *id002
  kernel: *id008
  method: *id016
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: ''
- id: 1448de4814ec
  dataset: *id013
  protocol: *id010
  preprocess: *id002
  kernel: *id008
  method: *id016
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: ''
- id: d5e38d871f13
  dataset: *id013
  protocol: *id011
  preprocess: *id002
  kernel: *id008
  method: *id016
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: ''
- id: 53aff03f88d3
  dataset: *id001
  protocol: *id006
  preprocess: *id002
  kernel: *id003
  method: &id017
    name: ensemble_qp_orncp
    label: Ensemble (QP-OrNCP)
    task: ordinal
    default_kernel: rbf
    _target_: ornc_bench.OrdinalEnsemble
    estimator: {_target_: ornc_bench.QPOrNCP}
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
  learner_key: ae653555c9993a50
  data: *id005
- id: f7e2a8faad85
  dataset: *id001
  protocol: *id007
  preprocess: *id002
  kernel: *id003
  method: *id017
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: ae653555c9993a50
  data: *id005
- id: 51bac6f61f0f
  dataset: *id001
  protocol: *id009
  preprocess: *id002
  kernel: *id003
  method: *id017
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: ae653555c9993a50
  data: *id005
- id: 79d4ff50cc0f
  dataset: *id001
  protocol: *id010
  preprocess: *id002
  kernel: *id003
  method: *id017
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: ae653555c9993a50
  data: *id005
- id: 8d54489d9bd6
  dataset: *id001
  protocol: *id011
  preprocess: *id002
  kernel: *id003
  method: *id017
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: ae653555c9993a50
  data: *id005
- id: 5ec00916776f
  dataset: *id001
  protocol: *id006
  preprocess: *id002
  kernel: *id008
  method: *id017
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 63dab675749d9f7e
  data: *id005
- id: 4a66dba9ed7d
  dataset: *id001
  protocol: *id007
  preprocess: *id002
  kernel: *id008
  method: *id017
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 63dab675749d9f7e
  data: *id005
- id: 0831cf4ab905
  dataset: *id001
  protocol: *id009
  preprocess: *id002
  kernel: *id008
  method: *id017
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 63dab675749d9f7e
  data: *id005
- id: b5fb8b0ac309
  dataset: *id001
  protocol: *id010
  preprocess: *id002
  kernel: *id008
  method: *id017
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 63dab675749d9f7e
  data: *id005
- id: 0946a82a70d4
  dataset: *id001
  protocol: *id011
  preprocess: *id002
  kernel: *id008
  method: *id017
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 63dab675749d9f7e
  data: *id005
- id: a3a0db32a228
  dataset: *id013
  protocol: *id006
  preprocess: *id002
  kernel: *id003
  method: *id017
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: ''
- id: 3f58f812b8cb
  dataset: *id013
  protocol: *id007
  preprocess: *id002
  kernel: *id003
  method: *id017
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: ''
- id: f76814ed6f99
  dataset: *id013
  protocol: *id009
  preprocess: *id002
  kernel: *id003
  method: *id017
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: ''
- id: 52e5023ac3dc
  dataset: *id013
  protocol: *id010
  preprocess: *id002
  kernel: *id003
  method: *id017
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: ''
- id: 52066e17e077
  dataset: *id013
  protocol: *id011
  preprocess: *id002
  kernel: *id003
  method: *id017
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: ''
- id: 2cfbbfca3e31
  dataset: *id013
  protocol: *id006
  preprocess: *id002
  kernel: *id008
  method: *id017
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: ''
- id: 898076f75330
  dataset: *id013
  protocol: *id007
  preprocess: *id002
  kernel: *id008
  method: *id017
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: ''
- id: 7e2285c6d582
  dataset: *id013
  protocol: *id009
  preprocess: *id002
  kernel: *id008
  method: *id017
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: ''
- id: a6afd4c0735f
  dataset: *id013
  protocol: *id010
  preprocess: *id002
  kernel: *id008
  method: *id017
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: ''
- id: 846e9857b35d
  dataset: *id013
  protocol: *id011
  preprocess: *id002
  kernel: *id008
  method: *id017
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: ''
- id: dbdb9b7bbde8
  dataset: *id001
  protocol: *id006
  method: &id018 {name: median, label: median, task: ordinal, takes_kernel: false,
    _target_: ornc_bench.MedianRank, baseline: true}
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: d392382f64f61911
  data: *id005
- id: 66d1eeefdd52
  dataset: *id001
  protocol: *id007
  method: *id018
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: d392382f64f61911
  data: *id005
- id: 3d98d3da05e9
  dataset: *id001
  protocol: *id009
  method: *id018
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: d392382f64f61911
  data: *id005
- id: 24fdf65307ba
  dataset: *id001
  protocol: *id010
  method: *id018
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: d392382f64f61911
  data: *id005
- id: 2f7d341d2ad7
  dataset: *id001
  protocol: *id011
  method: *id018
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: d392382f64f61911
  data: *id005
- id: 9d1bbca1c85d
  dataset: *id013
  protocol: *id006
  method: *id018
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: ''
- id: 9a6c4b595d84
  dataset: *id013
  protocol: *id007
  method: *id018
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: ''
- id: bddab5834973
  dataset: *id013
  protocol: *id009
  method: *id018
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: ''
- id: 429c44c773ff
  dataset: *id013
  protocol: *id010
  method: *id018
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: ''
- id: 590862ff6419
  dataset: *id013
  protocol: *id011
  method: *id018
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: ''
