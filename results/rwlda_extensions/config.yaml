format: 2
ornc_bench: 0.2.0
command: ornc-bench experiment=rwlda_extensions
versions: {python: 3.11.7, numpy: 2.4.6, pandas: 3.1.2, psutil: 7.2.2, pyarrow: 27.0.0,
  scikit-learn: 1.9.1, scipy: 1.17.1}
code: 83b46ec35dbafb61b2eea6d8600fb7800c3ab5e1686c697b0cbaf64a2d85ef50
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
- id: f91c52d60aa9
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
  learner_key: 3bd9bcc93ebcfb33
  own_code: &id005 {}
  brought: &id006 [preprocess.n_components]
  data: &id007
    sha256: 776969dc4e2bca0f62a3405ba2c2307b296712f35c363f9666d334071857561e
    independent_trials: false
    understood: ['400 rows, 3200 features, 40 classes', 'rows per class: at least
        10, at most 10']
- id: e05aa411d19e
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
  learner_key: 025760ca2eeab383
  own_code: *id005
  brought: *id006
  data: *id007
- id: 107951b51741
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
  learner_key: fff59ab72c8558c6
  own_code: *id005
  brought: *id006
  data: *id007
- id: e65ea7cc989e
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
  learner_key: a48169ece64a9c49
  own_code: *id005
  brought: *id006
  data: *id007
- id: a6864030bb3d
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
  learner_key: 010cc4dc806b63ba
  own_code: *id005
  brought: *id006
  data: *id007
- id: 3a424b126caa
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
  learner_key: 828ff8586d03bf3e
  own_code: *id005
  brought: *id006
  data: *id007
- id: d2bcb41271de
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
  learner_key: acf1c859846c8d11
  own_code: *id005
  brought: *id006
  data: *id007
