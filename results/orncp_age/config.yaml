format: 2
ornc_bench: 0.2.0
command: ornc-bench experiment=orncp_age
versions: {python: 3.11.7, cvxopt: 1.3.3, numpy: 2.4.6, pandas: 3.1.2, scikit-learn: 1.9.1,
  scipy: 1.17.1}
code: d502155a98eff5fd500868b2d8c204c0de1dcbfdff43ad6cae70f130ac014cc6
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
- id: c67bdc8e5569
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
  learner_key: 3d358970eb68e6a5
  data: &id005
    sha256: 6b0ff1a75254fd2638f943c1753dc783060eaba238383919cf0a8dbd1b97410f
    independent_trials: false
    understood: ['460 rows, 256 features, 20 classes', 'classes (rows): 0 (23) < 1
        (23) < 2 (23) < 3 (23) < 4 (23) < 5 (23) < 6 (23) < 7 (23) < 8 (23) < 9 (23)
        < 10 (23) < 11 (23) < 12 (23) < 13 (23) < 14 (23) < 15 (23) < 16 (23) < 17
        (23) < 18 (23) < 19 (23)']
- id: 5d4d1f956594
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
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 3d358970eb68e6a5
  data: *id005
- id: 56b1879e02bb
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
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 3d358970eb68e6a5
  data: *id005
- id: b3fc8bbf4715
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
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 3d358970eb68e6a5
  data: *id005
- id: a12ae906bb81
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
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 3d358970eb68e6a5
  data: *id005
- id: b83e91ba8e31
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
  learner_key: f8e2b9d362c3d205
  data: *id005
- id: 8e8b006c06a3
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
  learner_key: f8e2b9d362c3d205
  data: *id005
- id: 2c707b52d070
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
  learner_key: f8e2b9d362c3d205
  data: *id005
- id: f4fd709f7515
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
  learner_key: f8e2b9d362c3d205
  data: *id005
- id: 4af7aa117aa9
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
  learner_key: f8e2b9d362c3d205
  data: *id005
- id: 7162306611ce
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
  learner_key: cf4376daa6773aff
  data: *id005
- id: e4e96c855c4c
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
  learner_key: cf4376daa6773aff
  data: *id005
- id: f18e95c945f4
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
  learner_key: cf4376daa6773aff
  data: *id005
- id: 5f11cd293f9e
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
  learner_key: cf4376daa6773aff
  data: *id005
- id: 6d55f9c281d7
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
  learner_key: cf4376daa6773aff
  data: *id005
- id: 9aeb0ad72973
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
  learner_key: 39803984220f5651
  data: *id005
- id: a354aeaf1603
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
  learner_key: 39803984220f5651
  data: *id005
- id: e9ece42a4cfa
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
  learner_key: 39803984220f5651
  data: *id005
- id: 81aeb58d41a7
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
  learner_key: 39803984220f5651
  data: *id005
- id: 9b6d2590bd5e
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
  learner_key: 39803984220f5651
  data: *id005
- id: 73f61a386177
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
  learner_key: 6e3fd1a7497ce215
  data: *id005
- id: 0c00bc6d70d8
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
  learner_key: 6e3fd1a7497ce215
  data: *id005
- id: d120e4c89788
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
  learner_key: 6e3fd1a7497ce215
  data: *id005
- id: 29674c17b4e6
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
  learner_key: 6e3fd1a7497ce215
  data: *id005
- id: 5a23ea83f665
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
  learner_key: 6e3fd1a7497ce215
  data: *id005
- id: 953491cf799a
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
  learner_key: c0d307c0267e17cc
  data: *id005
- id: f15844dbe2d9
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
  learner_key: c0d307c0267e17cc
  data: *id005
- id: b6d821648c5c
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
  learner_key: c0d307c0267e17cc
  data: *id005
- id: 8ea46daa4862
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
  learner_key: c0d307c0267e17cc
  data: *id005
- id: c1fcce8b6799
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
  learner_key: c0d307c0267e17cc
  data: *id005
- id: bef05325c5c7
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
  learner_key: 3d3a2f2a3b4ee3b0
  data: *id005
- id: 3e598a6c3cbe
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
  learner_key: 3d3a2f2a3b4ee3b0
  data: *id005
- id: 1ad153e6ed50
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
  learner_key: 3d3a2f2a3b4ee3b0
  data: *id005
- id: 622cd7ae236f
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
  learner_key: 3d3a2f2a3b4ee3b0
  data: *id005
- id: 8f7e9fda83ab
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
  learner_key: 3d3a2f2a3b4ee3b0
  data: *id005
- id: f4d3fab553da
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
  learner_key: 53cfadc65077312a
  data: *id005
- id: 2a63c21bfe3f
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
  learner_key: 53cfadc65077312a
  data: *id005
- id: 88a0585580bd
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
  learner_key: 53cfadc65077312a
  data: *id005
- id: a69b8c2f4b8a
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
  learner_key: 53cfadc65077312a
  data: *id005
- id: 11041cf890c6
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
  learner_key: 53cfadc65077312a
  data: *id005
- id: 9e86ef2b213f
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
  learner_key: 3523ad7c41540f41
  data: *id005
- id: f52483eae0ee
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
  learner_key: 3523ad7c41540f41
  data: *id005
- id: b36ea9e288b1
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
  learner_key: 3523ad7c41540f41
  data: *id005
- id: 38010db9a296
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
  learner_key: 3523ad7c41540f41
  data: *id005
- id: 16397476212c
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
  learner_key: 3523ad7c41540f41
  data: *id005
- id: 6867475c2251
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
  learner_key: 2e6c51df7391778d
  data: *id005
- id: 18904b12f5c8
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
  learner_key: 2e6c51df7391778d
  data: *id005
- id: 8bf32f0cf9fc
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
  learner_key: 2e6c51df7391778d
  data: *id005
- id: 87e2fb618fc4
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
  learner_key: 2e6c51df7391778d
  data: *id005
- id: f0f61939aa3d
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
  learner_key: 2e6c51df7391778d
  data: *id005
- id: af233cd4a6c5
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
  learner_key: 1bb85ec136f8ea28
  data: *id005
- id: 3a85acab4d7e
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
  learner_key: 1bb85ec136f8ea28
  data: *id005
- id: 7de011881bf2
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
  learner_key: 1bb85ec136f8ea28
  data: *id005
- id: b467b63cba94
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
  learner_key: 1bb85ec136f8ea28
  data: *id005
- id: a789350f91c1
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
  learner_key: 1bb85ec136f8ea28
  data: *id005
- id: 8f544f6f8ea5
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
  learner_key: 32ed2cc5d712084c
  data: *id005
- id: 7ffbd5097fcc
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
  learner_key: 32ed2cc5d712084c
  data: *id005
- id: e9f73feaa99b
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
  learner_key: 32ed2cc5d712084c
  data: *id005
- id: 5ed67afd36d7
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
  learner_key: 32ed2cc5d712084c
  data: *id005
- id: 471a49784e1a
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
  learner_key: 32ed2cc5d712084c
  data: *id005
- id: d0a7d28df95a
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
  learner_key: 2617b09da59c1973
  data: *id005
- id: 006cf35281f1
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
  learner_key: 2617b09da59c1973
  data: *id005
- id: 5e21cc545568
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
  learner_key: 2617b09da59c1973
  data: *id005
- id: 251893aa2f3a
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
  learner_key: 2617b09da59c1973
  data: *id005
- id: cc224af34cc3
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
  learner_key: 2617b09da59c1973
  data: *id005
- id: 273825d7b0b4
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
  learner_key: adf30cb58eb0c603
  data: *id005
- id: 7ac573784daa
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
  learner_key: adf30cb58eb0c603
  data: *id005
- id: f282175c2885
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
  learner_key: adf30cb58eb0c603
  data: *id005
- id: 8224f6845cf0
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
  learner_key: adf30cb58eb0c603
  data: *id005
- id: eb156513f721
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
  learner_key: adf30cb58eb0c603
  data: *id005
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
- id: 05b2f56c3660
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
- id: 7a4e0ac10712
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
- id: 9dfdd314b021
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
- id: d3a112a6002b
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
- id: b527e8738fc1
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
- id: af1d29b7ab8b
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
- id: 05049338e051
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
- id: 2160606d0177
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
- id: e91486b0bda0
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
- id: 950fd610a814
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
- id: dc5742add59e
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
- id: 64ee7c79413a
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
- id: b66528c0992e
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
- id: 9809987382b9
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
- id: f352dbefae71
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
- id: 186d19933442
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
- id: 1339cf08e7ba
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
- id: 7605198058de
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
- id: 6ca7a98d2d8f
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
- id: e7859f11c0fb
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
- id: 8468bbcc70d8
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
- id: 1a07dd8491ee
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
- id: 14169a369df9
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
- id: 3e344466bce2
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
- id: 08c17afa262a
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
- id: 80c7b2bc3402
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
- id: edf6e8a3e51b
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
- id: 4270ba618c48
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
- id: 850ba470fc7b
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
- id: b97307d0c017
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
- id: c23b4cd0dd5d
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
- id: 28a7a34959dc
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
- id: 2dbfbb9e0725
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
- id: a820a0e28918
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
- id: 91edb36938c5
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
- id: 63e377c32cb1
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
- id: 7f26c04885ab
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
- id: e40354bb1495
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
- id: b2a3991b7c04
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
- id: 93cd01bc85bf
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
- id: b669e3a5186f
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
- id: 081a4af852e3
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
- id: 74f2ccf8db08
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
- id: 7f276bdf5775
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
- id: ccd0ba43556d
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
- id: 55f77424e022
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
- id: 8d65044bea46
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
- id: 5c26e192569f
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
- id: e9623a1c893c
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
- id: 200feda14436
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
- id: 0519eb74612d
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
- id: d6a3cee36fb3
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
- id: 6f7a42c1d1df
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
- id: 60fb573caf96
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
- id: 1b49f5d2b0ac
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
- id: 14a3e1c9efeb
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
- id: 4b5f1d1e0030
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
- id: ce170a2b38ed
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
- id: 08594d2e57b5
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
- id: 207239a1b11a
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
- id: eb50566577be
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
- id: ecf4e9850c72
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
- id: 20578bf1bc80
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
- id: 326b48dad962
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
- id: a6898a66595e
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
- id: 8f63b91958f4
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
- id: bac7a12b3f27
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
- id: 1287f2b92e02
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
- id: bd92c4f5cf1a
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
- id: 44dd4abda02c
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
- id: 9d1bbca1c85d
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
- id: 9a6c4b595d84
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
- id: bddab5834973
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
- id: 429c44c773ff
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
- id: 590862ff6419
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
- id: 22c5f3b69e90
  dataset: *id001
  protocol: &id020 {name: per_class, label: a number of training rows from each class,
    _target_: ornc_bench.selection.splitters.PerClass, train_size: 6, by_person: true,
    trials: 5, cv: 2, search: halving, kind: per_class}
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
  learner_key: d47fc7e8b41015cc
  data: *id005
- id: e1686a44b8ba
  dataset: *id001
  protocol: &id021 {name: per_class, label: a number of training rows from each class,
    _target_: ornc_bench.selection.splitters.PerClass, train_size: 9, by_person: true,
    trials: 5, cv: 2, search: halving, kind: per_class}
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
  learner_key: d47fc7e8b41015cc
  data: *id005
- id: a2567d36d2e2
  dataset: *id001
  protocol: &id022 {name: per_class, label: a number of training rows from each class,
    _target_: ornc_bench.selection.splitters.PerClass, train_size: 12, by_person: true,
    trials: 5, cv: 2, search: halving, kind: per_class}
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
  learner_key: d47fc7e8b41015cc
  data: *id005
- id: 47b2918daf52
  dataset: *id001
  protocol: &id023 {name: per_class, label: a number of training rows from each class,
    _target_: ornc_bench.selection.splitters.PerClass, train_size: 15, by_person: true,
    trials: 5, cv: 2, search: halving, kind: per_class}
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
  learner_key: d47fc7e8b41015cc
  data: *id005
- id: 33651ebfd62c
  dataset: *id001
  protocol: &id024 {name: per_class, label: a number of training rows from each class,
    _target_: ornc_bench.selection.splitters.PerClass, train_size: 18, by_person: true,
    trials: 5, cv: 2, search: halving, kind: per_class}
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
  learner_key: d47fc7e8b41015cc
  data: *id005
- id: 52ffa4f905cf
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
  learner_key: 35c569f2162fdc63
  data: *id005
- id: d28fd72f9f10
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
  learner_key: 35c569f2162fdc63
  data: *id005
- id: b5fda87781b2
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
  learner_key: 35c569f2162fdc63
  data: *id005
- id: 17747c55c0fb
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
  learner_key: 35c569f2162fdc63
  data: *id005
- id: 1e7b0a94dbad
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
  learner_key: 35c569f2162fdc63
  data: *id005
- id: c775340eefe0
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
  learner_key: f573462f7e8db7d1
  data: *id005
- id: b4d0788cd3bc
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
  learner_key: f573462f7e8db7d1
  data: *id005
- id: e13382d0f612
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
  learner_key: f573462f7e8db7d1
  data: *id005
- id: 67523ede893d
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
  learner_key: f573462f7e8db7d1
  data: *id005
- id: 9a23ee8458e1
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
  learner_key: f573462f7e8db7d1
  data: *id005
- id: 1d84799f8fe3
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
  learner_key: 9fc9d982681e1c87
  data: *id005
- id: 9c99d5dc0021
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
  learner_key: 9fc9d982681e1c87
  data: *id005
- id: e4c497484d78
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
  learner_key: 9fc9d982681e1c87
  data: *id005
- id: 3fde7f2db24c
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
  learner_key: 9fc9d982681e1c87
  data: *id005
- id: 640193c4cd87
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
  learner_key: 9fc9d982681e1c87
  data: *id005
- id: b070a7554aec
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
  learner_key: a234b5e327fffe2c
  data: *id005
- id: b554b6d8e8ef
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
  learner_key: a234b5e327fffe2c
  data: *id005
- id: 88923a910144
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
  learner_key: a234b5e327fffe2c
  data: *id005
- id: f8aef4f3d5fd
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
  learner_key: a234b5e327fffe2c
  data: *id005
- id: ed835747d48f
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
  learner_key: a234b5e327fffe2c
  data: *id005
- id: 7155ec681127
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
  learner_key: 197b2ff779f684ef
  data: *id005
- id: bcef008ef7fb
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
  learner_key: 197b2ff779f684ef
  data: *id005
- id: c8ae9b2bf7b5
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
  learner_key: 197b2ff779f684ef
  data: *id005
- id: 84747132f346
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
  learner_key: 197b2ff779f684ef
  data: *id005
- id: d6b00325809b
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
  learner_key: 197b2ff779f684ef
  data: *id005
- id: 9ac6ec1f1594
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
  learner_key: 643255e04bc69634
  data: *id005
- id: 98b2b0bdab88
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
  learner_key: 643255e04bc69634
  data: *id005
- id: 39e5a8908aba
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
  learner_key: 643255e04bc69634
  data: *id005
- id: 7588980af2ea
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
  learner_key: 643255e04bc69634
  data: *id005
- id: 6464d1deaa62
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
  learner_key: 643255e04bc69634
  data: *id005
- id: 54ba5db94911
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
  learner_key: 3f7a891d292b358e
  data: *id005
- id: 99418e0bf108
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
  learner_key: 3f7a891d292b358e
  data: *id005
- id: 6c4614922a68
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
  learner_key: 3f7a891d292b358e
  data: *id005
- id: 3436b7ae7186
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
  learner_key: 3f7a891d292b358e
  data: *id005
- id: d04c1dcb22d7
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
  learner_key: 3f7a891d292b358e
  data: *id005
- id: 083407e470e6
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
  learner_key: ea4575ad68bb9fe6
  data: *id005
- id: 4a1d3befc26b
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
  learner_key: ea4575ad68bb9fe6
  data: *id005
- id: 0243a090b577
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
  learner_key: ea4575ad68bb9fe6
  data: *id005
- id: 44971553e1e9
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
  learner_key: ea4575ad68bb9fe6
  data: *id005
- id: 83a2bd54a803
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
  learner_key: ea4575ad68bb9fe6
  data: *id005
- id: 1988d8a83a56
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
  learner_key: 08b5c65c1f05cf02
  data: *id005
- id: 81748c18cdfb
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
  learner_key: 08b5c65c1f05cf02
  data: *id005
- id: be322f56158b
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
  learner_key: 08b5c65c1f05cf02
  data: *id005
- id: ef22f7ad6043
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
  learner_key: 08b5c65c1f05cf02
  data: *id005
- id: e24910c42ba7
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
  learner_key: 08b5c65c1f05cf02
  data: *id005
- id: b39b77ae0be5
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
  learner_key: abde01802eaf0a72
  data: *id005
- id: cfe508b9d4af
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
  learner_key: abde01802eaf0a72
  data: *id005
- id: 9bb8e6f9dde4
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
  learner_key: abde01802eaf0a72
  data: *id005
- id: bf3c6b5b812b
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
  learner_key: abde01802eaf0a72
  data: *id005
- id: 7c8f82bcc12c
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
  learner_key: abde01802eaf0a72
  data: *id005
- id: 15afa03d47a7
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
  learner_key: 61457def61d4cc7b
  data: *id005
- id: 848566f573be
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
  learner_key: 61457def61d4cc7b
  data: *id005
- id: 4dd0bacf9b4f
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
  learner_key: 61457def61d4cc7b
  data: *id005
- id: bc480386ca6f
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
  learner_key: 61457def61d4cc7b
  data: *id005
- id: a06a69bf7c71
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
  learner_key: 61457def61d4cc7b
  data: *id005
- id: 3c413914b2ea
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
  learner_key: 739227416c8baca6
  data: *id005
- id: 05d1ed9c0df0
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
  learner_key: 739227416c8baca6
  data: *id005
- id: 4166a0c60c6e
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
  learner_key: 739227416c8baca6
  data: *id005
- id: 76ff2ced8413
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
  learner_key: 739227416c8baca6
  data: *id005
- id: 81c84e10390e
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
  learner_key: 739227416c8baca6
  data: *id005
- id: 18d17ecc2d1f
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
  learner_key: 7908cacc07fbdb84
  data: *id005
- id: a431872dbee7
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
  learner_key: 7908cacc07fbdb84
  data: *id005
- id: 458fedebf525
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
  learner_key: 7908cacc07fbdb84
  data: *id005
- id: c01fd6b60d46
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
  learner_key: 7908cacc07fbdb84
  data: *id005
- id: d34cc4a9cc6e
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
  learner_key: 7908cacc07fbdb84
  data: *id005
- id: 5e63d6ddb315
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
  learner_key: ed0f0f8f6488f77c
  data: *id005
- id: dd598770579b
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
  learner_key: ed0f0f8f6488f77c
  data: *id005
- id: cc6c6ac4b91e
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
  learner_key: ed0f0f8f6488f77c
  data: *id005
- id: 6d93d67009b9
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
  learner_key: ed0f0f8f6488f77c
  data: *id005
- id: 468c9e09fb99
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
  learner_key: ed0f0f8f6488f77c
  data: *id005
- id: 0feb89b146c7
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
- id: 5606c229b04a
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
- id: b901e300b3bc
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
- id: f734250f3d35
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
- id: 8341bcacd21c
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
- id: f718a5d50ad7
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
- id: ab3afaad03c7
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
- id: d2eae5642e84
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
- id: 4af893948944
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
- id: 23f1105bb670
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
- id: 95882259b8ff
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
- id: 622dc3d62bab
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
- id: 2fab57c94dc6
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
- id: 8e5290eb2cf6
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
- id: d1768b1a5271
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
- id: 5f708c5694c3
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
- id: bd0ae2b11985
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
- id: 80b06304ea7e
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
- id: 67878ebc9992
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
- id: 1290dd6c0e7c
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
- id: 575445c4731c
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
- id: a69fc9102888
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
- id: 5f5b131ebcf3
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
- id: 6a60a8a45a89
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
- id: 3e8648ce69f1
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
- id: 3a582dd78914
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
- id: aa54f905e6ee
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
- id: 63814592bc7a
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
- id: 2bee38e6d6ef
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
- id: 95dd2a7e264c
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
- id: 366c35aa3081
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
- id: 5cf7e086dfe0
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
- id: 49f1d22c6384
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
- id: 0f879e1f6464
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
- id: 91bcd9225ed4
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
- id: 86a95539b2fb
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
- id: 8377e927df69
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
- id: 42e815b7bed2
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
- id: 62d1b228438d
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
- id: 73ef801e8e1e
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
- id: 003e88577b33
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
- id: a53b6f2d7337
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
- id: c05b91190b23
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
- id: 52bf915a8697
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
- id: 4bb2c160197c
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
- id: cd8e9af905e4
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
- id: 78aa137b8a73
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
- id: 7730dd8a2e30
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
- id: 5747493e8d6a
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
- id: 17909b333caf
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
- id: e5adcd318434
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
- id: e82b3350a9a5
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
- id: 35ee996d1cc2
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
- id: 7200bb6980ed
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
- id: 7a84cfe22385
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
- id: 464fc04452d0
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
- id: 5779f1f41839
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
- id: 47dbeb3997ec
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
- id: 126c57a0a8dc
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
- id: 3c486b8b3983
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
- id: 08b5fd392404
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
- id: 8730023e10bb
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
- id: 615c1abdc406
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
- id: 32b3be9508a7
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
- id: 7e8af5494d11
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
- id: 4f729c037b3e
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
- id: ccfaf7f4de97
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
- id: c4685bd39a98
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
- id: e90c951352b7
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
- id: 88371622d49d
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
- id: 4550b6365963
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
- id: 8f5dbcc3014a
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
- id: f5ef9b562a88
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
- id: e43c8d3f7cce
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
- id: e838e0e5be58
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
