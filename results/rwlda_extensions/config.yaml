format: 2
ornc_bench: 0.3.0
command: ornc-bench experiment=rwlda_extensions
versions: {python: 3.11.7, numpy: 2.4.6, pandas: 3.1.2, psutil: 7.2.2, pyarrow: 27.0.0,
  scikit-learn: 1.9.1, scipy: 1.17.1}
code: d7db8dc758024f5f7fd170ac97cf69ecb07ebe09feb4d411dc4c46d0ba886cea
presentation:
  title: Three open problems of Ma et al.
  note: ''
  metric: null
  further_metrics: []
  layout: rows
  control: null
  test: paired
  figure_size: 3.2
  latex_prefix: ''
  published: null
  pairs:
  - [LDA, RW-LDA]
  - [Cosine LDA, Cosine RW-LDA]
  - [Kernel LDA, Kernel RW-LDA]
  - [RW-LDA, RW-Mahalanobis]
  - [RW-LDA, Cosine RW-LDA]
  - [RW-LDA, Kernel RW-LDA]
  figures: []
  figure_names: {}
cells:
- id: d573edfbbdd3
  dataset: &id001 {name: orl, label: ORL, _target_: ornc_bench.data.identities.load_orl,
    source: orl}
  protocol: &id002 {name: per_class, label: a number of training rows from each class,
    _target_: ornc_bench.runs.splitters.PerClass, train_size: 3, by_person: false,
    trials: 100, cv: null, search: halving}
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
  learner_key: 230452ed45de784c
  own_code: &id005 {}
  brought: &id006 [preprocess.n_components]
  data: &id007
    sha256: b603b4d351642bc85aeeb861cf6a336d201dcb9d4e9ed9f4e58de031f1354f4d
    independent_trials: false
    understood: ['400 rows, 3200 features, 40 classes', 'rows per class: at least
        10, at most 10']
- id: 396ae5696509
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
  learner_key: 2c4e67c6b77ad336
  own_code: *id005
  brought: *id006
  data: *id007
- id: 5142c63ba5ef
  dataset: *id001
  protocol: *id002
  preprocess: *id003
  kernel: *id004
  method:
    name: rw_mahalanobis
    label: RW-Mahalanobis
    task: nominal
    default_kernel: linear
    steps:
    - {_target_: ornc_bench.LDA}
    - {_target_: ornc_bench.RWMahalanobis}
    _target_: ornc_bench.NearestMean
  seed: 0
  task: nominal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: 0a7eb5eadb5bf0f3
  own_code: *id005
  brought: *id006
  data: *id007
- id: 7fb7ad4f9c7f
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
  learner_key: 423d260a4167f939
  own_code: *id005
  brought: *id006
  data: *id007
- id: 4f353cf09818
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
  learner_key: 2f721629fdf8ef6b
  own_code: *id005
  brought: *id006
  data: *id007
- id: e1c2d01cefd6
  dataset: *id001
  protocol: &id008 {name: per_class, label: a number of training rows from each class,
    _target_: ornc_bench.runs.splitters.PerClass, train_size: 3, by_person: false,
    trials: 100, cv: 3, search: halving}
  preprocess: *id003
  kernel: &id009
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
  learner_key: b9146e8569ffff77
  own_code: *id005
  brought: *id006
  data: *id007
- id: 18fdefb0076a
  dataset: *id001
  protocol: *id008
  preprocess: *id003
  kernel: *id009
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
  learner_key: 398f08103d6a6036
  own_code: *id005
  brought: *id006
  data: *id007
