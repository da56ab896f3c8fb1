format: 2
ornc_bench: 0.3.0
command: ornc-bench experiment=orncp_ensemble
versions: {python: 3.11.7, cvxopt: 1.3.3, numpy: 2.4.6, pandas: 3.1.2, psutil: 7.2.2,
  pyarrow: 27.0.0, scikit-learn: 1.9.1, scipy: 1.17.1}
code: 6a6745396a4c0452d05331ee75a3691b48c8ff22d2dab82d122dd7f43813bbdd
presentation:
  title: Tian and Chen, Figure 10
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
  figure_names: {curve_fgnet: figure10_fgnet, curve_morph: figure10_morph}
cells:
- id: 251f1fb895c1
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
  own_code: &id005 {}
  brought: &id006 []
  data: &id007
    sha256: 6b0ff1a75254fd2638f943c1753dc783060eaba238383919cf0a8dbd1b97410f
    independent_trials: false
    understood: ['460 rows, 256 features, 20 classes', 'classes (rows): 0 (23) < 1
        (23) < 2 (23) < 3 (23) < 4 (23) < 5 (23) < 6 (23) < 7 (23) < 8 (23) < 9 (23)
        < 10 (23) < 11 (23) < 12 (23) < 13 (23) < 14 (23) < 15 (23) < 16 (23) < 17
        (23) < 18 (23) < 19 (23)']
- id: 6a1f3d829e2b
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
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: 1aeb3811c2d83397
  own_code: *id005
  brought: *id006
  data: *id007
- id: 51e3374ded90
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
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: 1aeb3811c2d83397
  own_code: *id005
  brought: *id006
  data: *id007
- id: 61cd6db4640d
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
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: 1aeb3811c2d83397
  own_code: *id005
  brought: *id006
  data: *id007
- id: a5ea0489ad88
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
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: 1aeb3811c2d83397
  own_code: *id005
  brought: *id006
  data: *id007
- id: bfd4f7be475e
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
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: 075f96ec33cffd77
  own_code: *id005
  brought: *id006
  data: *id007
- id: c325769bb03e
  dataset: *id001
  protocol: *id009
  preprocess: *id002
  kernel: *id010
  method: *id004
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: 075f96ec33cffd77
  own_code: *id005
  brought: *id006
  data: *id007
- id: ed1452295035
  dataset: *id001
  protocol: *id011
  preprocess: *id002
  kernel: *id010
  method: *id004
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: 075f96ec33cffd77
  own_code: *id005
  brought: *id006
  data: *id007
- id: 7a4c6d6ee1e5
  dataset: *id001
  protocol: *id012
  preprocess: *id002
  kernel: *id010
  method: *id004
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: 075f96ec33cffd77
  own_code: *id005
  brought: *id006
  data: *id007
- id: fc28037e40ab
  dataset: *id001
  protocol: *id013
  preprocess: *id002
  kernel: *id010
  method: *id004
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: 075f96ec33cffd77
  own_code: *id005
  brought: *id006
  data: *id007
- id: a83b21c77d11
  dataset: *id001
  protocol: *id008
  preprocess: *id002
  kernel: *id003
  method: &id014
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
  brought: &id015 [method.thresholds]
  data: *id007
- id: 7fd1e31379f8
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
  learner_key: 60b8728c66a8fc9a
  own_code: *id005
  brought: *id015
  data: *id007
- id: 968e10cbaf17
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
  learner_key: 60b8728c66a8fc9a
  own_code: *id005
  brought: *id015
  data: *id007
- id: 4275f6fbb17d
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
  learner_key: 60b8728c66a8fc9a
  own_code: *id005
  brought: *id015
  data: *id007
- id: c45589f68b5f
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
  learner_key: 60b8728c66a8fc9a
  own_code: *id005
  brought: *id015
  data: *id007
- id: 04de766eb691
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
  learner_key: c97f7a8d8b4bc461
  own_code: *id005
  brought: *id015
  data: *id007
- id: 0e7c39cbd459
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
  learner_key: c97f7a8d8b4bc461
  own_code: *id005
  brought: *id015
  data: *id007
- id: 8a0f1d25456c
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
  learner_key: c97f7a8d8b4bc461
  own_code: *id005
  brought: *id015
  data: *id007
- id: 540fa0a403ef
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
  learner_key: c97f7a8d8b4bc461
  own_code: *id005
  brought: *id015
  data: *id007
- id: 7b4b8934ba63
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
  learner_key: c97f7a8d8b4bc461
  own_code: *id005
  brought: *id015
  data: *id007
- id: 4bb9b3bd82ea
  dataset: &id016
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
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: ''
  own_code: *id005
  brought: *id006
- id: 686511d5178c
  dataset: *id016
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
  own_code: *id005
  brought: *id006
- id: 5b7fbd60d263
  dataset: *id016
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
  own_code: *id005
  brought: *id006
- id: 5cd89d5585f3
  dataset: *id016
  protocol: *id012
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
  own_code: *id005
  brought: *id006
- id: 7a83485593a6
  dataset: *id016
  protocol: *id013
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
  own_code: *id005
  brought: *id006
- id: 1c56ac07e104
  dataset: *id016
  protocol: *id008
  preprocess: *id002
  kernel: *id010
  method: *id004
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: ''
  own_code: *id005
  brought: *id006
- id: b19434926e37
  dataset: *id016
  protocol: *id009
  preprocess: *id002
  kernel: *id010
  method: *id004
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: ''
  own_code: *id005
  brought: *id006
- id: 934c33dcd492
  dataset: *id016
  protocol: *id011
  preprocess: *id002
  kernel: *id010
  method: *id004
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: ''
  own_code: *id005
  brought: *id006
- id: b296d324031b
  dataset: *id016
  protocol: *id012
  preprocess: *id002
  kernel: *id010
  method: *id004
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: ''
  own_code: *id005
  brought: *id006
- id: 1926307f5238
  dataset: *id016
  protocol: *id013
  preprocess: *id002
  kernel: *id010
  method: *id004
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: ''
  own_code: *id005
  brought: *id006
- id: 9f6faa630bf1
  dataset: *id016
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
  brought: *id015
- id: 824f60df43c2
  dataset: *id016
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
  brought: *id015
- id: 26a3f60dbe44
  dataset: *id016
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
  brought: *id015
- id: ecd310c24250
  dataset: *id016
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
  brought: *id015
- id: 18be21ff16dd
  dataset: *id016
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
  brought: *id015
- id: 59900d8228b5
  dataset: *id016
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
  brought: *id015
- id: bdcf4054f664
  dataset: *id016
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
  brought: *id015
- id: 0af2e34bca85
  dataset: *id016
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
  brought: *id015
- id: a0fccee8bd28
  dataset: *id016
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
  brought: *id015
- id: f3c25301d005
  dataset: *id016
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
  brought: *id015
- id: e5b1abebc5e5
  dataset: *id001
  protocol: *id008
  preprocess: *id002
  kernel: *id003
  method: &id017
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
  learner_key: 911b5c32687936ca
  own_code: *id005
  brought: *id006
  data: *id007
- id: 3e4a7b5beb52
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
  learner_key: 911b5c32687936ca
  own_code: *id005
  brought: *id006
  data: *id007
- id: 644af32923e0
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
  learner_key: 911b5c32687936ca
  own_code: *id005
  brought: *id006
  data: *id007
- id: 1eaa7f04deae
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
  learner_key: 911b5c32687936ca
  own_code: *id005
  brought: *id006
  data: *id007
- id: b9ed9c36b45d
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
  learner_key: 911b5c32687936ca
  own_code: *id005
  brought: *id006
  data: *id007
- id: 823bb9f9eae8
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
  learner_key: 097e3ec4ebc8b86e
  own_code: *id005
  brought: *id006
  data: *id007
- id: 321bd238af89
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
  learner_key: 097e3ec4ebc8b86e
  own_code: *id005
  brought: *id006
  data: *id007
- id: 47a2483342dd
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
  learner_key: 097e3ec4ebc8b86e
  own_code: *id005
  brought: *id006
  data: *id007
- id: a4b19f67b4f0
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
  learner_key: 097e3ec4ebc8b86e
  own_code: *id005
  brought: *id006
  data: *id007
- id: 5b495d9893c9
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
  learner_key: 097e3ec4ebc8b86e
  own_code: *id005
  brought: *id006
  data: *id007
- id: 734bb2478d04
  dataset: *id016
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
  brought: *id006
- id: c56754650a59
  dataset: *id016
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
  brought: *id006
- id: d9de2b95ed93
  dataset: *id016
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
  brought: *id006
- id: bae1677360a3
  dataset: *id016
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
  brought: *id006
- id: 4d2ee6fb1737
  dataset: *id016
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
  brought: *id006
- id: 8f2fac57dea8
  dataset: *id016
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
  brought: *id006
- id: fffc63118fcb
  dataset: *id016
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
  brought: *id006
- id: 151914fe4193
  dataset: *id016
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
  brought: *id006
- id: cd81186172b2
  dataset: *id016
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
  brought: *id006
- id: 8f2aede5a14a
  dataset: *id016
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
  brought: *id006
- id: fae30f7eb584
  dataset: *id001
  protocol: *id008
  preprocess: *id002
  kernel: *id003
  method: &id018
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
  learner_key: 8ccce57f5432c4e8
  own_code: *id005
  brought: *id015
  data: *id007
- id: 13bd66bd7dc6
  dataset: *id001
  protocol: *id009
  preprocess: *id002
  kernel: *id003
  method: *id018
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 8ccce57f5432c4e8
  own_code: *id005
  brought: *id015
  data: *id007
- id: 4bf9b208cba0
  dataset: *id001
  protocol: *id011
  preprocess: *id002
  kernel: *id003
  method: *id018
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 8ccce57f5432c4e8
  own_code: *id005
  brought: *id015
  data: *id007
- id: eeabb261d027
  dataset: *id001
  protocol: *id012
  preprocess: *id002
  kernel: *id003
  method: *id018
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 8ccce57f5432c4e8
  own_code: *id005
  brought: *id015
  data: *id007
- id: 40ee435f761f
  dataset: *id001
  protocol: *id013
  preprocess: *id002
  kernel: *id003
  method: *id018
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 8ccce57f5432c4e8
  own_code: *id005
  brought: *id015
  data: *id007
- id: cd6b6f4f2154
  dataset: *id001
  protocol: *id008
  preprocess: *id002
  kernel: *id010
  method: *id018
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 9d70d892a6077c33
  own_code: *id005
  brought: *id015
  data: *id007
- id: 33f88ed7d338
  dataset: *id001
  protocol: *id009
  preprocess: *id002
  kernel: *id010
  method: *id018
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 9d70d892a6077c33
  own_code: *id005
  brought: *id015
  data: *id007
- id: 622ef98e165e
  dataset: *id001
  protocol: *id011
  preprocess: *id002
  kernel: *id010
  method: *id018
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 9d70d892a6077c33
  own_code: *id005
  brought: *id015
  data: *id007
- id: 75ea4a977c93
  dataset: *id001
  protocol: *id012
  preprocess: *id002
  kernel: *id010
  method: *id018
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 9d70d892a6077c33
  own_code: *id005
  brought: *id015
  data: *id007
- id: 0a243b5f0b83
  dataset: *id001
  protocol: *id013
  preprocess: *id002
  kernel: *id010
  method: *id018
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 9d70d892a6077c33
  own_code: *id005
  brought: *id015
  data: *id007
- id: 1027284d6216
  dataset: *id016
  protocol: *id008
  preprocess: *id002
  kernel: *id003
  method: *id018
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: ''
  own_code: *id005
  brought: *id015
- id: 22e2318b700e
  dataset: *id016
  protocol: *id009
  preprocess: *id002
  kernel: *id003
  method: *id018
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: ''
  own_code: *id005
  brought: *id015
- id: 6099cdd7141b
  dataset: *id016
  protocol: *id011
  preprocess: *id002
  kernel: *id003
  method: *id018
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: ''
  own_code: *id005
  brought: *id015
- id: fc50e282ff41
  dataset: *id016
  protocol: *id012
  preprocess: *id002
  kernel: *id003
  method: *id018
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: ''
  own_code: *id005
  brought: *id015
- id: 89ae7004f0eb
  dataset: *id016
  protocol: *id013
  preprocess: *id002
  kernel: *id003
  method: *id018
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: ''
  own_code: *id005
  brought: *id015
- id: 7d0b6b7155ca
  dataset: *id016
  protocol: *id008
  preprocess: *id002
  kernel: *id010
  method: *id018
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: ''
  own_code: *id005
  brought: *id015
- id: 849e81b0645d
  dataset: *id016
  protocol: *id009
  preprocess: *id002
  kernel: *id010
  method: *id018
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: ''
  own_code: *id005
  brought: *id015
- id: 681e0e62029e
  dataset: *id016
  protocol: *id011
  preprocess: *id002
  kernel: *id010
  method: *id018
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: ''
  own_code: *id005
  brought: *id015
- id: 0d9d163af0aa
  dataset: *id016
  protocol: *id012
  preprocess: *id002
  kernel: *id010
  method: *id018
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: ''
  own_code: *id005
  brought: *id015
- id: 4595d07e08ff
  dataset: *id016
  protocol: *id013
  preprocess: *id002
  kernel: *id010
  method: *id018
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: ''
  own_code: *id005
  brought: *id015
- id: c06f0a9216b0
  dataset: *id001
  protocol: *id008
  preprocess: *id002
  kernel: *id003
  method: &id019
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
  learner_key: a6ab85d6913d9e9a
  own_code: *id005
  brought: *id006
  data: *id007
- id: 7dd47ca214ff
  dataset: *id001
  protocol: *id009
  preprocess: *id002
  kernel: *id003
  method: *id019
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: a6ab85d6913d9e9a
  own_code: *id005
  brought: *id006
  data: *id007
- id: 827ab445420a
  dataset: *id001
  protocol: *id011
  preprocess: *id002
  kernel: *id003
  method: *id019
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: a6ab85d6913d9e9a
  own_code: *id005
  brought: *id006
  data: *id007
- id: 7d2144fc2c1a
  dataset: *id001
  protocol: *id012
  preprocess: *id002
  kernel: *id003
  method: *id019
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: a6ab85d6913d9e9a
  own_code: *id005
  brought: *id006
  data: *id007
- id: 41fc5a1c2633
  dataset: *id001
  protocol: *id013
  preprocess: *id002
  kernel: *id003
  method: *id019
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: a6ab85d6913d9e9a
  own_code: *id005
  brought: *id006
  data: *id007
- id: 0627025eb815
  dataset: *id001
  protocol: *id008
  preprocess: *id002
  kernel: *id010
  method: *id019
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: 2f23e7d4998fad3d
  own_code: *id005
  brought: *id006
  data: *id007
- id: e1af8704c274
  dataset: *id001
  protocol: *id009
  preprocess: *id002
  kernel: *id010
  method: *id019
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: 2f23e7d4998fad3d
  own_code: *id005
  brought: *id006
  data: *id007
- id: 1bd29f2e6599
  dataset: *id001
  protocol: *id011
  preprocess: *id002
  kernel: *id010
  method: *id019
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: 2f23e7d4998fad3d
  own_code: *id005
  brought: *id006
  data: *id007
- id: 7865ba8d51d2
  dataset: *id001
  protocol: *id012
  preprocess: *id002
  kernel: *id010
  method: *id019
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: 2f23e7d4998fad3d
  own_code: *id005
  brought: *id006
  data: *id007
- id: 669ed22569ed
  dataset: *id001
  protocol: *id013
  preprocess: *id002
  kernel: *id010
  method: *id019
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: 2f23e7d4998fad3d
  own_code: *id005
  brought: *id006
  data: *id007
- id: 52042e4c6871
  dataset: *id016
  protocol: *id008
  preprocess: *id002
  kernel: *id003
  method: *id019
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: ''
  own_code: *id005
  brought: *id006
- id: 58297b848556
  dataset: *id016
  protocol: *id009
  preprocess: *id002
  kernel: *id003
  method: *id019
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: ''
  own_code: *id005
  brought: *id006
- id: 1124a819d570
  dataset: *id016
  protocol: *id011
  preprocess: *id002
  kernel: *id003
  method: *id019
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: ''
  own_code: *id005
  brought: *id006
- id: 638a3f9414c4
  dataset: *id016
  protocol: *id012
  preprocess: *id002
  kernel: *id003
  method: *id019
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: ''
  own_code: *id005
  brought: *id006
- id: ad77ae8e50c4
  dataset: *id016
  protocol: *id013
  preprocess: *id002
  kernel: *id003
  method: *id019
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: ''
  own_code: *id005
  brought: *id006
- id: 40a8dd1b5c6e
  dataset: *id016
  protocol: *id008
  preprocess: *id002
  kernel: *id010
  method: *id019
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: ''
  own_code: *id005
  brought: *id006
- id: df8175d0287f
  dataset: *id016
  protocol: *id009
  preprocess: *id002
  kernel: *id010
  method: *id019
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: ''
  own_code: *id005
  brought: *id006
- id: 64fa2093937c
  dataset: *id016
  protocol: *id011
  preprocess: *id002
  kernel: *id010
  method: *id019
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: ''
  own_code: *id005
  brought: *id006
- id: 9f2e9095b3ee
  dataset: *id016
  protocol: *id012
  preprocess: *id002
  kernel: *id010
  method: *id019
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: ''
  own_code: *id005
  brought: *id006
- id: c0401c2fb3f7
  dataset: *id016
  protocol: *id013
  preprocess: *id002
  kernel: *id010
  method: *id019
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: ''
  own_code: *id005
  brought: *id006
- id: 5c16faf51602
  dataset: *id001
  protocol: *id008
  preprocess: *id002
  kernel: *id003
  method: &id020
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
  learner_key: 27df9770dfc40a18
  own_code: *id005
  brought: *id015
  data: *id007
- id: e7805b41dbbf
  dataset: *id001
  protocol: *id009
  preprocess: *id002
  kernel: *id003
  method: *id020
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 27df9770dfc40a18
  own_code: *id005
  brought: *id015
  data: *id007
- id: 09cf1c004346
  dataset: *id001
  protocol: *id011
  preprocess: *id002
  kernel: *id003
  method: *id020
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 27df9770dfc40a18
  own_code: *id005
  brought: *id015
  data: *id007
- id: 93f69bd65a33
  dataset: *id001
  protocol: *id012
  preprocess: *id002
  kernel: *id003
  method: *id020
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 27df9770dfc40a18
  own_code: *id005
  brought: *id015
  data: *id007
- id: da33e966d20e
  dataset: *id001
  protocol: *id013
  preprocess: *id002
  kernel: *id003
  method: *id020
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 27df9770dfc40a18
  own_code: *id005
  brought: *id015
  data: *id007
- id: 290e2ee92b4b
  dataset: *id001
  protocol: *id008
  preprocess: *id002
  kernel: *id010
  method: *id020
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: c7b125ad3915b677
  own_code: *id005
  brought: *id015
  data: *id007
- id: 1617c220e150
  dataset: *id001
  protocol: *id009
  preprocess: *id002
  kernel: *id010
  method: *id020
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: c7b125ad3915b677
  own_code: *id005
  brought: *id015
  data: *id007
- id: afe6286459d6
  dataset: *id001
  protocol: *id011
  preprocess: *id002
  kernel: *id010
  method: *id020
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: c7b125ad3915b677
  own_code: *id005
  brought: *id015
  data: *id007
- id: 2ff9a905b788
  dataset: *id001
  protocol: *id012
  preprocess: *id002
  kernel: *id010
  method: *id020
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: c7b125ad3915b677
  own_code: *id005
  brought: *id015
  data: *id007
- id: 42a60373a70a
  dataset: *id001
  protocol: *id013
  preprocess: *id002
  kernel: *id010
  method: *id020
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: c7b125ad3915b677
  own_code: *id005
  brought: *id015
  data: *id007
- id: bd9b49972821
  dataset: *id016
  protocol: *id008
  preprocess: *id002
  kernel: *id003
  method: *id020
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: ''
  own_code: *id005
  brought: *id015
- id: 2db8db827467
  dataset: *id016
  protocol: *id009
  preprocess: *id002
  kernel: *id003
  method: *id020
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: ''
  own_code: *id005
  brought: *id015
- id: ccdf66296e24
  dataset: *id016
  protocol: *id011
  preprocess: *id002
  kernel: *id003
  method: *id020
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: ''
  own_code: *id005
  brought: *id015
- id: 9ae1c854046a
  dataset: *id016
  protocol: *id012
  preprocess: *id002
  kernel: *id003
  method: *id020
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: ''
  own_code: *id005
  brought: *id015
- id: 6168362e33ea
  dataset: *id016
  protocol: *id013
  preprocess: *id002
  kernel: *id003
  method: *id020
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: ''
  own_code: *id005
  brought: *id015
- id: 5c43d9174b66
  dataset: *id016
  protocol: *id008
  preprocess: *id002
  kernel: *id010
  method: *id020
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: ''
  own_code: *id005
  brought: *id015
- id: 32881528a650
  dataset: *id016
  protocol: *id009
  preprocess: *id002
  kernel: *id010
  method: *id020
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: ''
  own_code: *id005
  brought: *id015
- id: 88718b877739
  dataset: *id016
  protocol: *id011
  preprocess: *id002
  kernel: *id010
  method: *id020
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: ''
  own_code: *id005
  brought: *id015
- id: 6bead424ba1d
  dataset: *id016
  protocol: *id012
  preprocess: *id002
  kernel: *id010
  method: *id020
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: ''
  own_code: *id005
  brought: *id015
- id: 54a7355cb0a7
  dataset: *id016
  protocol: *id013
  preprocess: *id002
  kernel: *id010
  method: *id020
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: ''
  own_code: *id005
  brought: *id015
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
  brought: *id006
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
  brought: *id006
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
  brought: *id006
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
  brought: *id006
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
  brought: *id006
  data: *id007
- id: 17ee5fbb3fad
  dataset: *id016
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
  brought: *id006
- id: a5d47796df55
  dataset: *id016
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
  brought: *id006
- id: 96ef48b196bc
  dataset: *id016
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
  brought: *id006
- id: ad2519bab2c4
  dataset: *id016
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
  brought: *id006
- id: a26a17a6da59
  dataset: *id016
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
  brought: *id006
