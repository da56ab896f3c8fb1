format: 2
ornc_bench: 0.2.0
command: ornc-bench experiment=orncp_ensemble
versions: {python: 3.11.7, cvxopt: 1.3.3, numpy: 2.4.6, pandas: 3.1.2, scikit-learn: 1.9.1,
  scipy: 1.17.1}
code: fc8c98d148af17eb425e1ac1f803f8a45a19d90323d84f674ec15c6288a67642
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
- id: 0aa531568aaa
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
    trials: 5, cv: 2, search: staged, kind: per_class}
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
  learner_key: 975e43089f889128
  data: &id005
    sha256: 6b0ff1a75254fd2638f943c1753dc783060eaba238383919cf0a8dbd1b97410f
    independent_trials: false
    understood: ['460 rows, 256 features, 20 classes', 'classes (rows): 0 (23) < 1
        (23) < 2 (23) < 3 (23) < 4 (23) < 5 (23) < 6 (23) < 7 (23) < 8 (23) < 9 (23)
        < 10 (23) < 11 (23) < 12 (23) < 13 (23) < 14 (23) < 15 (23) < 16 (23) < 17
        (23) < 18 (23) < 19 (23)']
- id: 40abdc05f4cb
  dataset: *id001
  protocol: &id007 {name: per_class, label: a number of training rows from each class,
    _target_: ornc_bench.selection.splitters.PerClass, train_size: 9, by_person: false,
    trials: 5, cv: 2, search: staged, kind: per_class}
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
  learner_key: 975e43089f889128
  data: *id005
- id: fb3b1e361249
  dataset: *id001
  protocol: &id009 {name: per_class, label: a number of training rows from each class,
    _target_: ornc_bench.selection.splitters.PerClass, train_size: 12, by_person: false,
    trials: 5, cv: 2, search: staged, kind: per_class}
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
  learner_key: 975e43089f889128
  data: *id005
- id: 37dcb4b73aa5
  dataset: *id001
  protocol: &id010 {name: per_class, label: a number of training rows from each class,
    _target_: ornc_bench.selection.splitters.PerClass, train_size: 15, by_person: false,
    trials: 5, cv: 2, search: staged, kind: per_class}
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
  learner_key: 975e43089f889128
  data: *id005
- id: 6d4eef0e39c7
  dataset: *id001
  protocol: &id011 {name: per_class, label: a number of training rows from each class,
    _target_: ornc_bench.selection.splitters.PerClass, train_size: 18, by_person: false,
    trials: 5, cv: 2, search: staged, kind: per_class}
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
  learner_key: 975e43089f889128
  data: *id005
- id: d7da6998e09a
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
  learner_key: b0be9e9493ecd6f7
  data: *id005
- id: e4ba4a136645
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
  learner_key: b0be9e9493ecd6f7
  data: *id005
- id: 2368b130382c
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
  learner_key: b0be9e9493ecd6f7
  data: *id005
- id: 105d5ddfe867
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
  learner_key: b0be9e9493ecd6f7
  data: *id005
- id: c35d30af9c55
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
  learner_key: b0be9e9493ecd6f7
  data: *id005
- id: 83cd5959f32a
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
  learner_key: 62454121a99edef6
  data: *id005
- id: f08c6625a603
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
  learner_key: 62454121a99edef6
  data: *id005
- id: 39e739f83977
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
  learner_key: 62454121a99edef6
  data: *id005
- id: ea36f1b66449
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
  learner_key: 62454121a99edef6
  data: *id005
- id: 0f228551e18e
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
  learner_key: 62454121a99edef6
  data: *id005
- id: fe2fdcb4abd1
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
  learner_key: df45a648dc940a7d
  data: *id005
- id: b6aeb2083b3c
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
  learner_key: df45a648dc940a7d
  data: *id005
- id: 33afb659150b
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
  learner_key: df45a648dc940a7d
  data: *id005
- id: 27dcbb97e212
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
  learner_key: df45a648dc940a7d
  data: *id005
- id: ba355e947ddd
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
  learner_key: df45a648dc940a7d
  data: *id005
- id: 18b53862e713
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
- id: 036fb509f6bf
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
- id: 7d445e6c8ac7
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
- id: 5564173261bc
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
- id: 9416de0658a9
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
- id: c864b147e010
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
- id: cf2cb869abc7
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
- id: 11189219450a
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
- id: 741a8c840d27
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
- id: 45f8c88e5053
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
- id: 170cbd050246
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
- id: b20e8b5a1a87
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
- id: 7860d9a3826b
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
- id: 1434133bfa28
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
- id: 680104f2d169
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
- id: 7dda2669df5d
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
- id: a5a163fe535b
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
- id: 46444d4f070e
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
- id: 502bee177b9f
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
- id: 3a3211ad563b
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
- id: 8d3f424768dd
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
  learner_key: 755fa79a2c2c20d4
  data: *id005
- id: c11564a46758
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
  learner_key: 755fa79a2c2c20d4
  data: *id005
- id: 0736c05d1f29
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
  learner_key: 755fa79a2c2c20d4
  data: *id005
- id: 3c944b47e5d0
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
  learner_key: 755fa79a2c2c20d4
  data: *id005
- id: 5cf048ab1b93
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
  learner_key: 755fa79a2c2c20d4
  data: *id005
- id: c6fb694a8829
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
  learner_key: de8ada29eea7dd76
  data: *id005
- id: c1698277fbb6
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
  learner_key: de8ada29eea7dd76
  data: *id005
- id: 3f68f6094a0c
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
  learner_key: de8ada29eea7dd76
  data: *id005
- id: 900093c766fb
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
  learner_key: de8ada29eea7dd76
  data: *id005
- id: 3b4cae87d8d3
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
  learner_key: de8ada29eea7dd76
  data: *id005
- id: a018eca76141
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
- id: 3b88ec83b421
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
- id: 3b73cfee34cc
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
- id: 18c2f1134240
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
- id: c93847984098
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
- id: 4815f3b58a66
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
- id: 74c9f5579086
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
- id: 1d2d93cd37a0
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
- id: 113e71f11c79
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
- id: b6c448351ad1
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
- id: 2398351402da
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
  learner_key: 72fcd5911ce3f86b
  data: *id005
- id: 12ec9d2f4efa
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
  learner_key: 72fcd5911ce3f86b
  data: *id005
- id: 8249addfa0b8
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
  learner_key: 72fcd5911ce3f86b
  data: *id005
- id: 5998449fdfac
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
  learner_key: 72fcd5911ce3f86b
  data: *id005
- id: 6adcbaa4073b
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
  learner_key: 72fcd5911ce3f86b
  data: *id005
- id: 14b305251b91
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
  learner_key: 90bd4da594573679
  data: *id005
- id: bcfe07815e3a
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
  learner_key: 90bd4da594573679
  data: *id005
- id: d05252861a91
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
  learner_key: 90bd4da594573679
  data: *id005
- id: 075aff885f12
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
  learner_key: 90bd4da594573679
  data: *id005
- id: 4500e333d82e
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
  learner_key: 90bd4da594573679
  data: *id005
- id: 2776b02f8268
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
- id: a718e0bfa0ba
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
- id: 7032b32b2d18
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
- id: 9246bcb181b6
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
- id: 13292e4dcaec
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
- id: 060ef1465b3a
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
- id: b747cbfc7492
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
- id: 744cba989dcb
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
- id: 1487c2c892a7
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
- id: 3e1dece8286a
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
- id: c153f51f25ad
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
  learner_key: ad7180ee3f42a369
  data: *id005
- id: 24a7fdb26193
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
  learner_key: ad7180ee3f42a369
  data: *id005
- id: 894d8db3a96d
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
  learner_key: ad7180ee3f42a369
  data: *id005
- id: 2ce6d0f941b0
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
  learner_key: ad7180ee3f42a369
  data: *id005
- id: e8d6e263092b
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
  learner_key: ad7180ee3f42a369
  data: *id005
- id: d10d7313f2aa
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
  learner_key: 372c498345eb6d89
  data: *id005
- id: 3a462d953e8b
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
  learner_key: 372c498345eb6d89
  data: *id005
- id: e045ef8205d5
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
  learner_key: 372c498345eb6d89
  data: *id005
- id: b7a6d242b24a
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
  learner_key: 372c498345eb6d89
  data: *id005
- id: e6bd9342f422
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
  learner_key: 372c498345eb6d89
  data: *id005
- id: 92755e910350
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
- id: e78ad0132792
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
- id: a749d25ba694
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
- id: 79738acce48f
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
- id: 6af5d931407a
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
- id: 16f2501b8b37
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
- id: 2366bd323064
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
- id: e9bee614ae16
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
- id: 064d714e4787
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
- id: ce646e538c13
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
- id: a2179cf8dc6f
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
  learner_key: 831a37e4b8969880
  data: *id005
- id: 76089b2b0a80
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
  learner_key: 831a37e4b8969880
  data: *id005
- id: b4bda1457931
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
  learner_key: 831a37e4b8969880
  data: *id005
- id: b04a4bd6fb4b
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
  learner_key: 831a37e4b8969880
  data: *id005
- id: 2eb2c1aebdad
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
  learner_key: 831a37e4b8969880
  data: *id005
- id: b0a8082a9c57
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
  learner_key: 5d1196e37b5bc6e0
  data: *id005
- id: b136ea3f0012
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
  learner_key: 5d1196e37b5bc6e0
  data: *id005
- id: 862fcf943155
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
  learner_key: 5d1196e37b5bc6e0
  data: *id005
- id: 197276f0da1f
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
  learner_key: 5d1196e37b5bc6e0
  data: *id005
- id: ec275ccf13b7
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
  learner_key: 5d1196e37b5bc6e0
  data: *id005
- id: cdba097cd534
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
- id: 45537efc18d5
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
- id: c646236a2620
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
- id: 2e765430b444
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
- id: 04bb0c6e9446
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
- id: 74a6bfce483d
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
- id: 84da07099df5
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
- id: f7efc654b0c6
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
- id: 75fe30988026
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
- id: 52a7b78ee2ab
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
- id: 1f94cb50b411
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
  learner_key: 8d1655f33c2d14e6
  data: *id005
- id: 30429e499794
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
  learner_key: 8d1655f33c2d14e6
  data: *id005
- id: 7d4c32c3caed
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
  learner_key: 8d1655f33c2d14e6
  data: *id005
- id: 8aa96525daac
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
  learner_key: 8d1655f33c2d14e6
  data: *id005
- id: 972ab47133d1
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
  learner_key: 8d1655f33c2d14e6
  data: *id005
- id: 5f8184d337d4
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
- id: b915b9714de9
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
- id: 96317524d3b4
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
- id: 069f8cbb7c89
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
- id: 8a44c456454f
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
