format: 2
ornc_bench: 0.2.0
command: ornc-bench experiment=orncp_age
versions: {python: 3.11.7, cvxopt: 1.3.3, numpy: 2.4.6, pandas: 3.1.2, scikit-learn: 1.9.1,
  scipy: 1.17.1}
code: a0e2159ada7e8c859145cb26b9d9c546b44035c2ffb09bfa3cf6423e2127c522
presentation:
  title: Tian and Chen, Figures 7 to 9
  note: ''
  metric: null
  further_metrics: []
  layout: null
  control: null
  test: paired
  figure_size: 3.2
  latex_prefix: orncp_age
  published: null
  pairs: []
  figures: [samples, cumulative]
  figure_names: {samples_fgnet: figure7_fgnet, samples_morph: figure7_morph, curve_fgnet: figure8_fgnet,
    curve_morph: figure9_morph}
cells:
- id: f2d61a0d7ab1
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
  learner_key: e6a59b93f82119b9
  data: &id005
    sha256: 6b0ff1a75254fd2638f943c1753dc783060eaba238383919cf0a8dbd1b97410f
    independent_trials: false
    understood: ['460 rows, 256 features, 20 classes', 'classes (rows): 0 (23) < 1
        (23) < 2 (23) < 3 (23) < 4 (23) < 5 (23) < 6 (23) < 7 (23) < 8 (23) < 9 (23)
        < 10 (23) < 11 (23) < 12 (23) < 13 (23) < 14 (23) < 15 (23) < 16 (23) < 17
        (23) < 18 (23) < 19 (23)']
- id: 76cd59400b82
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
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: e6a59b93f82119b9
  data: *id005
- id: c62bb216f1c9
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
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: e6a59b93f82119b9
  data: *id005
- id: 9fc62d1f290a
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
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: e6a59b93f82119b9
  data: *id005
- id: 95fa2f5b9f3f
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
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: e6a59b93f82119b9
  data: *id005
- id: 764ddc0baae7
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
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 0d004eec2f15a404
  data: *id005
- id: 6ca1fadcb875
  dataset: *id001
  protocol: *id007
  preprocess: *id002
  kernel: *id008
  method: *id004
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 0d004eec2f15a404
  data: *id005
- id: 6dc5aba0b671
  dataset: *id001
  protocol: *id009
  preprocess: *id002
  kernel: *id008
  method: *id004
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 0d004eec2f15a404
  data: *id005
- id: 0045a48e0a44
  dataset: *id001
  protocol: *id010
  preprocess: *id002
  kernel: *id008
  method: *id004
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 0d004eec2f15a404
  data: *id005
- id: a351622be90f
  dataset: *id001
  protocol: *id011
  preprocess: *id002
  kernel: *id008
  method: *id004
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 0d004eec2f15a404
  data: *id005
- id: 6a16484cc457
  dataset: *id001
  protocol: *id006
  preprocess: *id002
  kernel: *id003
  method: &id012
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
  learner_key: b0cf73229e95d6d8
  data: *id005
- id: 4e4f1f22f04e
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
  learner_key: b0cf73229e95d6d8
  data: *id005
- id: a124005d5a8b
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
  learner_key: b0cf73229e95d6d8
  data: *id005
- id: 11eac57dbd7c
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
  learner_key: b0cf73229e95d6d8
  data: *id005
- id: ac9225219b2a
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
  learner_key: b0cf73229e95d6d8
  data: *id005
- id: 77b36cbdcba3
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
  learner_key: 9a5facd49f39e9ee
  data: *id005
- id: 61ed15788a78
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
  learner_key: 9a5facd49f39e9ee
  data: *id005
- id: 0e5008e6fbd8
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
  learner_key: 9a5facd49f39e9ee
  data: *id005
- id: b36770cbf413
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
  learner_key: 9a5facd49f39e9ee
  data: *id005
- id: 1150c5749bd6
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
  learner_key: 9a5facd49f39e9ee
  data: *id005
- id: ff8636c76065
  dataset: *id001
  protocol: *id006
  preprocess: *id002
  kernel: *id003
  method: &id013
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
  learner_key: df66c3071ef069c4
  data: *id005
- id: f843f28ed81c
  dataset: *id001
  protocol: *id007
  preprocess: *id002
  kernel: *id003
  method: *id013
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: df66c3071ef069c4
  data: *id005
- id: 109d6055d4b7
  dataset: *id001
  protocol: *id009
  preprocess: *id002
  kernel: *id003
  method: *id013
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: df66c3071ef069c4
  data: *id005
- id: 8934d045638a
  dataset: *id001
  protocol: *id010
  preprocess: *id002
  kernel: *id003
  method: *id013
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: df66c3071ef069c4
  data: *id005
- id: ae6630fbca12
  dataset: *id001
  protocol: *id011
  preprocess: *id002
  kernel: *id003
  method: *id013
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: df66c3071ef069c4
  data: *id005
- id: b76c094f0ba6
  dataset: *id001
  protocol: *id006
  preprocess: *id002
  kernel: *id008
  method: *id013
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 130141438037a092
  data: *id005
- id: 8064beb8b450
  dataset: *id001
  protocol: *id007
  preprocess: *id002
  kernel: *id008
  method: *id013
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 130141438037a092
  data: *id005
- id: b6d06f8428e5
  dataset: *id001
  protocol: *id009
  preprocess: *id002
  kernel: *id008
  method: *id013
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 130141438037a092
  data: *id005
- id: 55c7869f41fb
  dataset: *id001
  protocol: *id010
  preprocess: *id002
  kernel: *id008
  method: *id013
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 130141438037a092
  data: *id005
- id: 443cd7fff4d3
  dataset: *id001
  protocol: *id011
  preprocess: *id002
  kernel: *id008
  method: *id013
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 130141438037a092
  data: *id005
- id: 7c8c3d5369fc
  dataset: *id001
  protocol: *id006
  preprocess: *id002
  kernel: *id003
  method: &id014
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
  learner_key: fab1604d432955ac
  data: *id005
- id: ecdc02999ff0
  dataset: *id001
  protocol: *id007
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
  learner_key: fab1604d432955ac
  data: *id005
- id: cf08e549a126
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
  learner_key: fab1604d432955ac
  data: *id005
- id: 3cb2b5278816
  dataset: *id001
  protocol: *id010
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
  learner_key: fab1604d432955ac
  data: *id005
- id: a6d4ba7c42c2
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
  learner_key: fab1604d432955ac
  data: *id005
- id: fb3ad093af65
  dataset: *id001
  protocol: *id006
  preprocess: *id002
  kernel: *id008
  method: *id014
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 60c8fda7e6539dce
  data: *id005
- id: 1c756e0ea2d0
  dataset: *id001
  protocol: *id007
  preprocess: *id002
  kernel: *id008
  method: *id014
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 60c8fda7e6539dce
  data: *id005
- id: 36c3de5aad49
  dataset: *id001
  protocol: *id009
  preprocess: *id002
  kernel: *id008
  method: *id014
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 60c8fda7e6539dce
  data: *id005
- id: 1523248657dc
  dataset: *id001
  protocol: *id010
  preprocess: *id002
  kernel: *id008
  method: *id014
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 60c8fda7e6539dce
  data: *id005
- id: daec52de8d34
  dataset: *id001
  protocol: *id011
  preprocess: *id002
  kernel: *id008
  method: *id014
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 60c8fda7e6539dce
  data: *id005
- id: 0aa531568aaa
  dataset: *id001
  protocol: *id006
  preprocess: *id002
  kernel: *id003
  method: &id015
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
  data: *id005
- id: 40abdc05f4cb
  dataset: *id001
  protocol: *id007
  preprocess: *id002
  kernel: *id003
  method: *id015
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
  protocol: *id009
  preprocess: *id002
  kernel: *id003
  method: *id015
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
  protocol: *id010
  preprocess: *id002
  kernel: *id003
  method: *id015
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
  protocol: *id011
  preprocess: *id002
  kernel: *id003
  method: *id015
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
  kernel: *id008
  method: *id015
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
  method: *id015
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
  method: *id015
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
  method: *id015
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
  method: *id015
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
  method: &id016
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
  method: *id016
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
  method: *id016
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
  method: *id016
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
  method: *id016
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
  method: *id016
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
  method: *id016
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
  method: *id016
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
  method: *id016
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
  method: *id016
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: df45a648dc940a7d
  data: *id005
- id: 66842d5317fe
  dataset: *id001
  protocol: *id006
  preprocess: *id002
  kernel: *id003
  method: &id017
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
  learner_key: dcebc1888eb1b291
  data: *id005
- id: 5c8b1100577f
  dataset: *id001
  protocol: *id007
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
  learner_key: dcebc1888eb1b291
  data: *id005
- id: bbeeda2b27cb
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
  learner_key: dcebc1888eb1b291
  data: *id005
- id: 09b8a5f052ff
  dataset: *id001
  protocol: *id010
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
  learner_key: dcebc1888eb1b291
  data: *id005
- id: ca6fc33a69f2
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
  learner_key: dcebc1888eb1b291
  data: *id005
- id: 453e2d4d25a7
  dataset: *id001
  protocol: *id006
  preprocess: *id002
  kernel: *id008
  method: *id017
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: 3ac51fd1c2e63e76
  data: *id005
- id: 31e70539b92a
  dataset: *id001
  protocol: *id007
  preprocess: *id002
  kernel: *id008
  method: *id017
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: 3ac51fd1c2e63e76
  data: *id005
- id: 3e71bae3e173
  dataset: *id001
  protocol: *id009
  preprocess: *id002
  kernel: *id008
  method: *id017
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: 3ac51fd1c2e63e76
  data: *id005
- id: e9e69456a758
  dataset: *id001
  protocol: *id010
  preprocess: *id002
  kernel: *id008
  method: *id017
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: 3ac51fd1c2e63e76
  data: *id005
- id: d22bbc75cd9b
  dataset: *id001
  protocol: *id011
  preprocess: *id002
  kernel: *id008
  method: *id017
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: 3ac51fd1c2e63e76
  data: *id005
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
- id: 5e438edd6424
  dataset: &id019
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
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: ''
- id: 2b5b8bc9d5a8
  dataset: *id019
  protocol: *id007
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
- id: 8179702292b0
  dataset: *id019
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
- id: 75c6cda17b80
  dataset: *id019
  protocol: *id010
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
- id: b04bcf264b9a
  dataset: *id019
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
- id: 1e7967b90ef0
  dataset: *id019
  protocol: *id006
  preprocess: *id002
  kernel: *id008
  method: *id004
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: ''
- id: bc881a877944
  dataset: *id019
  protocol: *id007
  preprocess: *id002
  kernel: *id008
  method: *id004
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: ''
- id: 3db6b4cabbcc
  dataset: *id019
  protocol: *id009
  preprocess: *id002
  kernel: *id008
  method: *id004
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: ''
- id: 9c78b01ac14a
  dataset: *id019
  protocol: *id010
  preprocess: *id002
  kernel: *id008
  method: *id004
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: ''
- id: e00f16952b4f
  dataset: *id019
  protocol: *id011
  preprocess: *id002
  kernel: *id008
  method: *id004
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: ''
- id: 38d967b1c5e6
  dataset: *id019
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
- id: 4b18e5d2f37a
  dataset: *id019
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
- id: 55383dad5a6a
  dataset: *id019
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
- id: ddea36a2591f
  dataset: *id019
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
- id: 41577eeba240
  dataset: *id019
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
- id: 79c3da211fba
  dataset: *id019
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
- id: 6fd489966725
  dataset: *id019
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
- id: 7d4eb1b7a4aa
  dataset: *id019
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
- id: 33ba0decb508
  dataset: *id019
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
- id: f70afce63011
  dataset: *id019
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
- id: 0456eab16dc7
  dataset: *id019
  protocol: *id006
  preprocess: *id002
  kernel: *id003
  method: *id013
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: ''
- id: 3a1e89a5694d
  dataset: *id019
  protocol: *id007
  preprocess: *id002
  kernel: *id003
  method: *id013
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: ''
- id: 258344309f96
  dataset: *id019
  protocol: *id009
  preprocess: *id002
  kernel: *id003
  method: *id013
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: ''
- id: 0e78a11f5870
  dataset: *id019
  protocol: *id010
  preprocess: *id002
  kernel: *id003
  method: *id013
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: ''
- id: 645b3818fdc6
  dataset: *id019
  protocol: *id011
  preprocess: *id002
  kernel: *id003
  method: *id013
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: ''
- id: a49f8c1e849b
  dataset: *id019
  protocol: *id006
  preprocess: *id002
  kernel: *id008
  method: *id013
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: ''
- id: d18873e674fb
  dataset: *id019
  protocol: *id007
  preprocess: *id002
  kernel: *id008
  method: *id013
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: ''
- id: 0143a95ee6a5
  dataset: *id019
  protocol: *id009
  preprocess: *id002
  kernel: *id008
  method: *id013
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: ''
- id: eec7d37f75aa
  dataset: *id019
  protocol: *id010
  preprocess: *id002
  kernel: *id008
  method: *id013
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: ''
- id: 0be0f4126618
  dataset: *id019
  protocol: *id011
  preprocess: *id002
  kernel: *id008
  method: *id013
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: ''
- id: 30c9cc3dd42f
  dataset: *id019
  protocol: *id006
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
- id: 99b6d3891a24
  dataset: *id019
  protocol: *id007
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
- id: d4a8e3325dc3
  dataset: *id019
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
- id: addf62fafaed
  dataset: *id019
  protocol: *id010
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
- id: 800b5a0dbbf9
  dataset: *id019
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
- id: 14cdfaab4b75
  dataset: *id019
  protocol: *id006
  preprocess: *id002
  kernel: *id008
  method: *id014
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: ''
- id: 3287d8996d57
  dataset: *id019
  protocol: *id007
  preprocess: *id002
  kernel: *id008
  method: *id014
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: ''
- id: 2b45ae459651
  dataset: *id019
  protocol: *id009
  preprocess: *id002
  kernel: *id008
  method: *id014
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: ''
- id: ccbc0c2d51d1
  dataset: *id019
  protocol: *id010
  preprocess: *id002
  kernel: *id008
  method: *id014
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: ''
- id: 051d39189ba0
  dataset: *id019
  protocol: *id011
  preprocess: *id002
  kernel: *id008
  method: *id014
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: ''
- id: 18b53862e713
  dataset: *id019
  protocol: *id006
  preprocess: *id002
  kernel: *id003
  method: *id015
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: ''
- id: 036fb509f6bf
  dataset: *id019
  protocol: *id007
  preprocess: *id002
  kernel: *id003
  method: *id015
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: ''
- id: 7d445e6c8ac7
  dataset: *id019
  protocol: *id009
  preprocess: *id002
  kernel: *id003
  method: *id015
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: ''
- id: 5564173261bc
  dataset: *id019
  protocol: *id010
  preprocess: *id002
  kernel: *id003
  method: *id015
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: ''
- id: 9416de0658a9
  dataset: *id019
  protocol: *id011
  preprocess: *id002
  kernel: *id003
  method: *id015
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: ''
- id: c864b147e010
  dataset: *id019
  protocol: *id006
  preprocess: *id002
  kernel: *id008
  method: *id015
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: ''
- id: cf2cb869abc7
  dataset: *id019
  protocol: *id007
  preprocess: *id002
  kernel: *id008
  method: *id015
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: ''
- id: 11189219450a
  dataset: *id019
  protocol: *id009
  preprocess: *id002
  kernel: *id008
  method: *id015
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: ''
- id: 741a8c840d27
  dataset: *id019
  protocol: *id010
  preprocess: *id002
  kernel: *id008
  method: *id015
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: ''
- id: 45f8c88e5053
  dataset: *id019
  protocol: *id011
  preprocess: *id002
  kernel: *id008
  method: *id015
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: ''
- id: 170cbd050246
  dataset: *id019
  protocol: *id006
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
- id: b20e8b5a1a87
  dataset: *id019
  protocol: *id007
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
- id: 7860d9a3826b
  dataset: *id019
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
- id: 1434133bfa28
  dataset: *id019
  protocol: *id010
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
- id: 680104f2d169
  dataset: *id019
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
- id: 7dda2669df5d
  dataset: *id019
  protocol: *id006
  preprocess: *id002
  kernel: *id008
  method: *id016
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: ''
- id: a5a163fe535b
  dataset: *id019
  protocol: *id007
  preprocess: *id002
  kernel: *id008
  method: *id016
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: ''
- id: 46444d4f070e
  dataset: *id019
  protocol: *id009
  preprocess: *id002
  kernel: *id008
  method: *id016
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: ''
- id: 502bee177b9f
  dataset: *id019
  protocol: *id010
  preprocess: *id002
  kernel: *id008
  method: *id016
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: ''
- id: 3a3211ad563b
  dataset: *id019
  protocol: *id011
  preprocess: *id002
  kernel: *id008
  method: *id016
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: ''
- id: 520c9aebb204
  dataset: *id019
  protocol: *id006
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
- id: 479e816115dd
  dataset: *id019
  protocol: *id007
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
- id: dea56f839ad6
  dataset: *id019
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
- id: afee13e3716d
  dataset: *id019
  protocol: *id010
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
- id: 43a9873eaa10
  dataset: *id019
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
- id: 59849f81bbd0
  dataset: *id019
  protocol: *id006
  preprocess: *id002
  kernel: *id008
  method: *id017
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: ''
- id: ad254bac4cdb
  dataset: *id019
  protocol: *id007
  preprocess: *id002
  kernel: *id008
  method: *id017
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: ''
- id: 78ea0934bb1a
  dataset: *id019
  protocol: *id009
  preprocess: *id002
  kernel: *id008
  method: *id017
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: ''
- id: 93eaa2be8bc4
  dataset: *id019
  protocol: *id010
  preprocess: *id002
  kernel: *id008
  method: *id017
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: ''
- id: 14c8da43e3b1
  dataset: *id019
  protocol: *id011
  preprocess: *id002
  kernel: *id008
  method: *id017
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: ''
- id: 5f8184d337d4
  dataset: *id019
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
  dataset: *id019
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
  dataset: *id019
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
  dataset: *id019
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
  dataset: *id019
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
- id: 6df28b216bb1
  dataset: *id001
  protocol: &id020 {name: per_class, label: a number of training rows from each class,
    _target_: ornc_bench.selection.splitters.PerClass, train_size: 6, by_person: true,
    trials: 5, cv: 2, search: staged, kind: per_class}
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
  learner_key: 32f23ea06f9867c8
  data: *id005
- id: f37b5d231f9f
  dataset: *id001
  protocol: &id021 {name: per_class, label: a number of training rows from each class,
    _target_: ornc_bench.selection.splitters.PerClass, train_size: 9, by_person: true,
    trials: 5, cv: 2, search: staged, kind: per_class}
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
  learner_key: 32f23ea06f9867c8
  data: *id005
- id: f6d42a2d92d5
  dataset: *id001
  protocol: &id022 {name: per_class, label: a number of training rows from each class,
    _target_: ornc_bench.selection.splitters.PerClass, train_size: 12, by_person: true,
    trials: 5, cv: 2, search: staged, kind: per_class}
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
  learner_key: 32f23ea06f9867c8
  data: *id005
- id: b8687d0ede58
  dataset: *id001
  protocol: &id023 {name: per_class, label: a number of training rows from each class,
    _target_: ornc_bench.selection.splitters.PerClass, train_size: 15, by_person: true,
    trials: 5, cv: 2, search: staged, kind: per_class}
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
  learner_key: 32f23ea06f9867c8
  data: *id005
- id: 6833d0da10a7
  dataset: *id001
  protocol: &id024 {name: per_class, label: a number of training rows from each class,
    _target_: ornc_bench.selection.splitters.PerClass, train_size: 18, by_person: true,
    trials: 5, cv: 2, search: staged, kind: per_class}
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
  learner_key: 32f23ea06f9867c8
  data: *id005
- id: b36bf78095d8
  dataset: *id001
  protocol: *id020
  preprocess: *id002
  kernel: *id008
  method: *id004
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: c509c65686223102
  data: *id005
- id: 9b7e9a192ddf
  dataset: *id001
  protocol: *id021
  preprocess: *id002
  kernel: *id008
  method: *id004
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: c509c65686223102
  data: *id005
- id: 167e01418c7f
  dataset: *id001
  protocol: *id022
  preprocess: *id002
  kernel: *id008
  method: *id004
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: c509c65686223102
  data: *id005
- id: 45941cafd478
  dataset: *id001
  protocol: *id023
  preprocess: *id002
  kernel: *id008
  method: *id004
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: c509c65686223102
  data: *id005
- id: 164a48b31cf3
  dataset: *id001
  protocol: *id024
  preprocess: *id002
  kernel: *id008
  method: *id004
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: c509c65686223102
  data: *id005
- id: 5b1c42683e03
  dataset: *id001
  protocol: *id020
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
  learner_key: 501b3f680d58964e
  data: *id005
- id: bed6f2f6007b
  dataset: *id001
  protocol: *id021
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
  learner_key: 501b3f680d58964e
  data: *id005
- id: a28cbdc87c98
  dataset: *id001
  protocol: *id022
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
  learner_key: 501b3f680d58964e
  data: *id005
- id: 882b1bbbb4cb
  dataset: *id001
  protocol: *id023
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
  learner_key: 501b3f680d58964e
  data: *id005
- id: d32c97872860
  dataset: *id001
  protocol: *id024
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
  learner_key: 501b3f680d58964e
  data: *id005
- id: fbd6007aefa1
  dataset: *id001
  protocol: *id020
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
  learner_key: ec6965b02d301bdb
  data: *id005
- id: 4924e2561e5f
  dataset: *id001
  protocol: *id021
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
  learner_key: ec6965b02d301bdb
  data: *id005
- id: 006e25a12174
  dataset: *id001
  protocol: *id022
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
  learner_key: ec6965b02d301bdb
  data: *id005
- id: 6edf05125d60
  dataset: *id001
  protocol: *id023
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
  learner_key: ec6965b02d301bdb
  data: *id005
- id: ee39d106b371
  dataset: *id001
  protocol: *id024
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
  learner_key: ec6965b02d301bdb
  data: *id005
- id: 8269e291d77f
  dataset: *id001
  protocol: *id020
  preprocess: *id002
  kernel: *id003
  method: *id013
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 26e30dd41b35bbdf
  data: *id005
- id: bf2824ea5a9b
  dataset: *id001
  protocol: *id021
  preprocess: *id002
  kernel: *id003
  method: *id013
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 26e30dd41b35bbdf
  data: *id005
- id: 85a3e93dd842
  dataset: *id001
  protocol: *id022
  preprocess: *id002
  kernel: *id003
  method: *id013
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 26e30dd41b35bbdf
  data: *id005
- id: fbed42086ed0
  dataset: *id001
  protocol: *id023
  preprocess: *id002
  kernel: *id003
  method: *id013
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 26e30dd41b35bbdf
  data: *id005
- id: bbf361079d41
  dataset: *id001
  protocol: *id024
  preprocess: *id002
  kernel: *id003
  method: *id013
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 26e30dd41b35bbdf
  data: *id005
- id: 7ae0c4db0340
  dataset: *id001
  protocol: *id020
  preprocess: *id002
  kernel: *id008
  method: *id013
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: ba306f0df3f860fa
  data: *id005
- id: b72e8c9b344b
  dataset: *id001
  protocol: *id021
  preprocess: *id002
  kernel: *id008
  method: *id013
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: ba306f0df3f860fa
  data: *id005
- id: ce22a1c095e9
  dataset: *id001
  protocol: *id022
  preprocess: *id002
  kernel: *id008
  method: *id013
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: ba306f0df3f860fa
  data: *id005
- id: f1eaa8d404c2
  dataset: *id001
  protocol: *id023
  preprocess: *id002
  kernel: *id008
  method: *id013
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: ba306f0df3f860fa
  data: *id005
- id: e5cef9c9a10d
  dataset: *id001
  protocol: *id024
  preprocess: *id002
  kernel: *id008
  method: *id013
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: ba306f0df3f860fa
  data: *id005
- id: c86e4711e1de
  dataset: *id001
  protocol: *id020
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
  learner_key: 0194fc11848c3dca
  data: *id005
- id: 8b3c92d86b4d
  dataset: *id001
  protocol: *id021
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
  learner_key: 0194fc11848c3dca
  data: *id005
- id: 3351fde48eb0
  dataset: *id001
  protocol: *id022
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
  learner_key: 0194fc11848c3dca
  data: *id005
- id: 81992bb32799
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
  learner_key: 0194fc11848c3dca
  data: *id005
- id: 73c7270ea576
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
  learner_key: 0194fc11848c3dca
  data: *id005
- id: 72b894619f43
  dataset: *id001
  protocol: *id020
  preprocess: *id002
  kernel: *id008
  method: *id014
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: e05ef505433fea98
  data: *id005
- id: e9ac9c6f837f
  dataset: *id001
  protocol: *id021
  preprocess: *id002
  kernel: *id008
  method: *id014
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: e05ef505433fea98
  data: *id005
- id: 4c81b0aef4f9
  dataset: *id001
  protocol: *id022
  preprocess: *id002
  kernel: *id008
  method: *id014
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: e05ef505433fea98
  data: *id005
- id: e80e228f7e19
  dataset: *id001
  protocol: *id023
  preprocess: *id002
  kernel: *id008
  method: *id014
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: e05ef505433fea98
  data: *id005
- id: a46dcab288f3
  dataset: *id001
  protocol: *id024
  preprocess: *id002
  kernel: *id008
  method: *id014
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: e05ef505433fea98
  data: *id005
- id: c7b99315d458
  dataset: *id001
  protocol: *id020
  preprocess: *id002
  kernel: *id003
  method: *id015
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: 89832bede9293e1f
  data: *id005
- id: 76b260e7743e
  dataset: *id001
  protocol: *id021
  preprocess: *id002
  kernel: *id003
  method: *id015
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: 89832bede9293e1f
  data: *id005
- id: f224d6dd8b22
  dataset: *id001
  protocol: *id022
  preprocess: *id002
  kernel: *id003
  method: *id015
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: 89832bede9293e1f
  data: *id005
- id: 130225b42e25
  dataset: *id001
  protocol: *id023
  preprocess: *id002
  kernel: *id003
  method: *id015
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: 89832bede9293e1f
  data: *id005
- id: b3b4f3670710
  dataset: *id001
  protocol: *id024
  preprocess: *id002
  kernel: *id003
  method: *id015
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: 89832bede9293e1f
  data: *id005
- id: c5513fab3198
  dataset: *id001
  protocol: *id020
  preprocess: *id002
  kernel: *id008
  method: *id015
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: 0f764abe36f19306
  data: *id005
- id: 9c9ed8185c68
  dataset: *id001
  protocol: *id021
  preprocess: *id002
  kernel: *id008
  method: *id015
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: 0f764abe36f19306
  data: *id005
- id: a7ce7d4e0256
  dataset: *id001
  protocol: *id022
  preprocess: *id002
  kernel: *id008
  method: *id015
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: 0f764abe36f19306
  data: *id005
- id: b4b08a16a2cd
  dataset: *id001
  protocol: *id023
  preprocess: *id002
  kernel: *id008
  method: *id015
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: 0f764abe36f19306
  data: *id005
- id: fe1d1afd5664
  dataset: *id001
  protocol: *id024
  preprocess: *id002
  kernel: *id008
  method: *id015
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: 0f764abe36f19306
  data: *id005
- id: 4dd8a9046505
  dataset: *id001
  protocol: *id020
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
  learner_key: e3424a926f9c9182
  data: *id005
- id: a80a53244f36
  dataset: *id001
  protocol: *id021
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
  learner_key: e3424a926f9c9182
  data: *id005
- id: 099a77b40588
  dataset: *id001
  protocol: *id022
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
  learner_key: e3424a926f9c9182
  data: *id005
- id: 2f7603603457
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
  learner_key: e3424a926f9c9182
  data: *id005
- id: 621cb2d16e42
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
  learner_key: e3424a926f9c9182
  data: *id005
- id: b55b5b936b2a
  dataset: *id001
  protocol: *id020
  preprocess: *id002
  kernel: *id008
  method: *id016
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: ad7f7eac50f1e2ac
  data: *id005
- id: 34502b9ce667
  dataset: *id001
  protocol: *id021
  preprocess: *id002
  kernel: *id008
  method: *id016
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: ad7f7eac50f1e2ac
  data: *id005
- id: 991e499f6071
  dataset: *id001
  protocol: *id022
  preprocess: *id002
  kernel: *id008
  method: *id016
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: ad7f7eac50f1e2ac
  data: *id005
- id: f656788d399b
  dataset: *id001
  protocol: *id023
  preprocess: *id002
  kernel: *id008
  method: *id016
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: ad7f7eac50f1e2ac
  data: *id005
- id: 10fb338384f1
  dataset: *id001
  protocol: *id024
  preprocess: *id002
  kernel: *id008
  method: *id016
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: ad7f7eac50f1e2ac
  data: *id005
- id: a3a8ec927ff8
  dataset: *id001
  protocol: *id020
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
  learner_key: f70bafb726b0a41f
  data: *id005
- id: 5a7f8e551a1c
  dataset: *id001
  protocol: *id021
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
  learner_key: f70bafb726b0a41f
  data: *id005
- id: dd9c130f6c3d
  dataset: *id001
  protocol: *id022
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
  learner_key: f70bafb726b0a41f
  data: *id005
- id: 90ec5de1cd53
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
  learner_key: f70bafb726b0a41f
  data: *id005
- id: 892f184e778e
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
  learner_key: f70bafb726b0a41f
  data: *id005
- id: 452fd3365a9f
  dataset: *id001
  protocol: *id020
  preprocess: *id002
  kernel: *id008
  method: *id017
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: f42a1742cb38943a
  data: *id005
- id: 1642afa1c154
  dataset: *id001
  protocol: *id021
  preprocess: *id002
  kernel: *id008
  method: *id017
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: f42a1742cb38943a
  data: *id005
- id: eb71ab9f5ef3
  dataset: *id001
  protocol: *id022
  preprocess: *id002
  kernel: *id008
  method: *id017
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: f42a1742cb38943a
  data: *id005
- id: ae425203e130
  dataset: *id001
  protocol: *id023
  preprocess: *id002
  kernel: *id008
  method: *id017
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: f42a1742cb38943a
  data: *id005
- id: 2b07beb2cb6c
  dataset: *id001
  protocol: *id024
  preprocess: *id002
  kernel: *id008
  method: *id017
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: f42a1742cb38943a
  data: *id005
- id: fe515d5c1c5a
  dataset: *id001
  protocol: *id020
  method: *id018
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: 6f341775b5001ce8
  data: *id005
- id: 9c5b83a798fc
  dataset: *id001
  protocol: *id021
  method: *id018
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: 6f341775b5001ce8
  data: *id005
- id: 59ea09ad3435
  dataset: *id001
  protocol: *id022
  method: *id018
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: 6f341775b5001ce8
  data: *id005
- id: 44e1998370bc
  dataset: *id001
  protocol: *id023
  method: *id018
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: 6f341775b5001ce8
  data: *id005
- id: 674ff3b97ee7
  dataset: *id001
  protocol: *id024
  method: *id018
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: 6f341775b5001ce8
  data: *id005
- id: d03f6f7e2a67
  dataset: *id019
  protocol: *id020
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
- id: b1d95817d069
  dataset: *id019
  protocol: *id021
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
- id: 0755192bb83d
  dataset: *id019
  protocol: *id022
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
- id: eee1cc025f67
  dataset: *id019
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
- id: 61aada9cc79d
  dataset: *id019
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
- id: 130406b06cfd
  dataset: *id019
  protocol: *id020
  preprocess: *id002
  kernel: *id008
  method: *id004
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: ''
- id: ef138495285e
  dataset: *id019
  protocol: *id021
  preprocess: *id002
  kernel: *id008
  method: *id004
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: ''
- id: af9269b9bdc2
  dataset: *id019
  protocol: *id022
  preprocess: *id002
  kernel: *id008
  method: *id004
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: ''
- id: feb52a0e601f
  dataset: *id019
  protocol: *id023
  preprocess: *id002
  kernel: *id008
  method: *id004
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: ''
- id: ce99a70e0041
  dataset: *id019
  protocol: *id024
  preprocess: *id002
  kernel: *id008
  method: *id004
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: ''
- id: 2bad299f79b6
  dataset: *id019
  protocol: *id020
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
- id: 5f0bb8632eb4
  dataset: *id019
  protocol: *id021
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
- id: d2ff2ebaf75d
  dataset: *id019
  protocol: *id022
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
- id: fcdc0cf11dbd
  dataset: *id019
  protocol: *id023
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
- id: 9811b3c120c7
  dataset: *id019
  protocol: *id024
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
- id: c3fd0babf95c
  dataset: *id019
  protocol: *id020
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
- id: b9410ebc0b4d
  dataset: *id019
  protocol: *id021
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
- id: e9a591bc632d
  dataset: *id019
  protocol: *id022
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
- id: 23c3054b604a
  dataset: *id019
  protocol: *id023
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
- id: c90049276194
  dataset: *id019
  protocol: *id024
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
- id: 3e7b883030d9
  dataset: *id019
  protocol: *id020
  preprocess: *id002
  kernel: *id003
  method: *id013
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: ''
- id: 845d8dd5467f
  dataset: *id019
  protocol: *id021
  preprocess: *id002
  kernel: *id003
  method: *id013
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: ''
- id: 3fa8f75034ca
  dataset: *id019
  protocol: *id022
  preprocess: *id002
  kernel: *id003
  method: *id013
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: ''
- id: 6bb28aff4d62
  dataset: *id019
  protocol: *id023
  preprocess: *id002
  kernel: *id003
  method: *id013
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: ''
- id: 0a59fe7ea650
  dataset: *id019
  protocol: *id024
  preprocess: *id002
  kernel: *id003
  method: *id013
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: ''
- id: c41843d58c7d
  dataset: *id019
  protocol: *id020
  preprocess: *id002
  kernel: *id008
  method: *id013
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: ''
- id: ac92ed54e931
  dataset: *id019
  protocol: *id021
  preprocess: *id002
  kernel: *id008
  method: *id013
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: ''
- id: 95bc64effdbd
  dataset: *id019
  protocol: *id022
  preprocess: *id002
  kernel: *id008
  method: *id013
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: ''
- id: f6b21e20bc02
  dataset: *id019
  protocol: *id023
  preprocess: *id002
  kernel: *id008
  method: *id013
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: ''
- id: 8ec84600982b
  dataset: *id019
  protocol: *id024
  preprocess: *id002
  kernel: *id008
  method: *id013
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: ''
- id: 06c3362c5d31
  dataset: *id019
  protocol: *id020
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
- id: 9a70de4cc0d2
  dataset: *id019
  protocol: *id021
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
- id: 8fe056325c8e
  dataset: *id019
  protocol: *id022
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
- id: 9418da61d2ef
  dataset: *id019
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
- id: b5a2454e9769
  dataset: *id019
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
- id: 1d11ad69a844
  dataset: *id019
  protocol: *id020
  preprocess: *id002
  kernel: *id008
  method: *id014
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: ''
- id: 8ac2a45b0fae
  dataset: *id019
  protocol: *id021
  preprocess: *id002
  kernel: *id008
  method: *id014
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: ''
- id: 58e2db083f5b
  dataset: *id019
  protocol: *id022
  preprocess: *id002
  kernel: *id008
  method: *id014
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: ''
- id: 5d2a61c5551b
  dataset: *id019
  protocol: *id023
  preprocess: *id002
  kernel: *id008
  method: *id014
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: ''
- id: 7ee2cd7e6427
  dataset: *id019
  protocol: *id024
  preprocess: *id002
  kernel: *id008
  method: *id014
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: ''
- id: b9538d1b224a
  dataset: *id019
  protocol: *id020
  preprocess: *id002
  kernel: *id003
  method: *id015
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: ''
- id: 3beb6d2f0507
  dataset: *id019
  protocol: *id021
  preprocess: *id002
  kernel: *id003
  method: *id015
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: ''
- id: 74dcef4478c6
  dataset: *id019
  protocol: *id022
  preprocess: *id002
  kernel: *id003
  method: *id015
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: ''
- id: db6da91c872a
  dataset: *id019
  protocol: *id023
  preprocess: *id002
  kernel: *id003
  method: *id015
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: ''
- id: e293e229756e
  dataset: *id019
  protocol: *id024
  preprocess: *id002
  kernel: *id003
  method: *id015
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: ''
- id: da5c1b576c3b
  dataset: *id019
  protocol: *id020
  preprocess: *id002
  kernel: *id008
  method: *id015
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: ''
- id: 98d2902d474a
  dataset: *id019
  protocol: *id021
  preprocess: *id002
  kernel: *id008
  method: *id015
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: ''
- id: ef50688da2f6
  dataset: *id019
  protocol: *id022
  preprocess: *id002
  kernel: *id008
  method: *id015
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: ''
- id: bc345c8b13e4
  dataset: *id019
  protocol: *id023
  preprocess: *id002
  kernel: *id008
  method: *id015
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: ''
- id: 45349ababd01
  dataset: *id019
  protocol: *id024
  preprocess: *id002
  kernel: *id008
  method: *id015
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: ''
- id: 44cdd13d354e
  dataset: *id019
  protocol: *id020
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
- id: 0c9d5948a0d5
  dataset: *id019
  protocol: *id021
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
- id: 42381956f358
  dataset: *id019
  protocol: *id022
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
- id: ff86cd0c8f9b
  dataset: *id019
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
- id: 0c950471777f
  dataset: *id019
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
- id: f4ba189da048
  dataset: *id019
  protocol: *id020
  preprocess: *id002
  kernel: *id008
  method: *id016
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: ''
- id: b396ea6fd06f
  dataset: *id019
  protocol: *id021
  preprocess: *id002
  kernel: *id008
  method: *id016
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: ''
- id: 51dbf667eb75
  dataset: *id019
  protocol: *id022
  preprocess: *id002
  kernel: *id008
  method: *id016
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: ''
- id: d4fecc087e96
  dataset: *id019
  protocol: *id023
  preprocess: *id002
  kernel: *id008
  method: *id016
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: ''
- id: 6da9a0fa7064
  dataset: *id019
  protocol: *id024
  preprocess: *id002
  kernel: *id008
  method: *id016
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: ''
- id: 0c07f0a9b839
  dataset: *id019
  protocol: *id020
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
- id: 43c8fb6f2c5c
  dataset: *id019
  protocol: *id021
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
- id: 1624ea82c5f3
  dataset: *id019
  protocol: *id022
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
- id: dc42716fe2d4
  dataset: *id019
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
- id: 9764207baa65
  dataset: *id019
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
- id: 8c150284fc4c
  dataset: *id019
  protocol: *id020
  preprocess: *id002
  kernel: *id008
  method: *id017
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: ''
- id: d2affddfe127
  dataset: *id019
  protocol: *id021
  preprocess: *id002
  kernel: *id008
  method: *id017
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: ''
- id: b0b5f09f38fb
  dataset: *id019
  protocol: *id022
  preprocess: *id002
  kernel: *id008
  method: *id017
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: ''
- id: 2fa1c4eb4957
  dataset: *id019
  protocol: *id023
  preprocess: *id002
  kernel: *id008
  method: *id017
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: ''
- id: 4caf55f27b93
  dataset: *id019
  protocol: *id024
  preprocess: *id002
  kernel: *id008
  method: *id017
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: ''
- id: f1851f33ab36
  dataset: *id019
  protocol: *id020
  method: *id018
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: ''
- id: 567edb750de2
  dataset: *id019
  protocol: *id021
  method: *id018
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: ''
- id: a479c71cc448
  dataset: *id019
  protocol: *id022
  method: *id018
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: ''
- id: 9f9fc77e1c50
  dataset: *id019
  protocol: *id023
  method: *id018
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: ''
- id: 268eb19a7132
  dataset: *id019
  protocol: *id024
  method: *id018
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: ''
