format: 2
ornc_bench: 0.2.0
command: ornc-bench experiment=rwlda_extensions
versions: {python: 3.11.7, numpy: 2.4.6, pandas: 3.1.2, scikit-learn: 1.9.1, scipy: 1.17.1}
code: b147c5a676374470169c5bf9122f6d08a5ce9e7b0c1025289d070082397786e8
presentation:
  title: Two open problems of Ma et al.
  note: ''
  metric: null
  further_metrics: []
  layout: rows
  control: null
  test: paired
  figure_size: 3.2
  latex_prefix: rwlda_extensions
  published: null
  pairs:
  - [LDA, RW-LDA]
  - [Cosine LDA, Cosine RW-LDA]
  - [Kernel LDA, Kernel RW-LDA]
  - [RW-LDA, Cosine RW-LDA]
  - [RW-LDA, Kernel RW-LDA]
  figures: []
  figure_names: {}
cells:
- id: dffb3ef7d46e
  dataset: &id001 {name: orl, label: ORL, _target_: ornc_bench.data.identities.load_orl,
    source: orl, loader: orl}
  protocol: &id002 {name: per_class, label: a number of training rows from each class,
    _target_: ornc_bench.selection.splitters.PerClass, train_size: 3, by_person: false,
    trials: 100, cv: null, search: halving, kind: per_class}
  preprocess: &id003 {name: pca, label: PCA, _target_: ornc_bench.PrincipalComponents,
    n_components: 80}
  kernel: &id004 {name: linear, label: linear}
  method:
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
  learner_key: f61a791b1a450785
  data: &id005
    sha256: b603b4d351642bc85aeeb861cf6a336d201dcb9d4e9ed9f4e58de031f1354f4d
    independent_trials: false
    understood: ['400 rows, 3200 features, 40 classes', 'rows per class: at least
        10, at most 10']
- id: 9a82b4f37d96
  dataset: *id001
  protocol: *id002
  preprocess: *id003
  kernel: *id004
  method:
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
  learner_key: 49a373a26af8dd42
  data: *id005
- id: 95933f7cead6
  dataset: *id001
  protocol: *id002
  preprocess: *id003
  kernel: *id004
  method:
    name: lda
    label: LDA
    task: nominal
    default_kernel: linear
    steps:
    - {_target_: ornc_bench.LDA}
    _target_: ornc_bench.NearestMean
    distance: cosine
  seed: 0
  task: nominal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: e57b304147946ec8
  data: *id005
- id: c2a860ecb8f7
  dataset: *id001
  protocol: *id002
  preprocess: *id003
  kernel: *id004
  method:
    name: cosine_rw_lda
    label: RW-LDA (cosine)
    task: nominal
    default_kernel: linear
    steps:
    - {_target_: ornc_bench.LDA}
    - {_target_: sklearn.preprocessing.Normalizer}
    - {_target_: ornc_bench.RWLDA}
    _target_: ornc_bench.NearestMean
    distance: cosine
  seed: 0
  task: nominal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: a99efe5de7b643eb
  data: *id005
- id: fd3a8bad9640
  dataset: *id001
  protocol: &id006 {name: per_class, label: a number of training rows from each class,
    _target_: ornc_bench.selection.splitters.PerClass, train_size: 3, by_person: false,
    trials: 100, cv: 3, search: halving, kind: per_class}
  preprocess: *id003
  kernel: &id007
    name: rbf
    label: RBF
    _target_: ornc_bench.RBFFeatures
    rank: 1000
    literal: false
    random_state: null
    search:
      width: [1, 10]
    search_bounds:
      width: [0.1, 1000]
    search_with: {rank: 300}
  method:
    name: lda
    label: LDA
    task: nominal
    default_kernel: linear
    steps:
    - {_target_: ornc_bench.LDA}
    _target_: ornc_bench.NearestMean
    search:
      ridge: [0.01, 1]
    search_bounds:
      ridge: [1.0e-06, 100]
  seed: 0
  task: nominal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: c41339b400b3ebbc
  data: *id005
- id: 5fee48c9500d
  dataset: *id001
  protocol: *id006
  preprocess: *id003
  kernel: *id007
  method:
    name: rw_lda
    label: RW-LDA
    task: nominal
    default_kernel: linear
    steps:
    - {_target_: ornc_bench.LDA}
    - {_target_: ornc_bench.RWLDA}
    _target_: ornc_bench.NearestMean
    search:
      ridge: [0.01, 1]
    search_bounds:
      ridge: [1.0e-06, 100]
  seed: 0
  task: nominal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: cc00091e2bb4b778
  data: *id005
