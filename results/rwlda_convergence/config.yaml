format: 1
ornc_bench: 0.1.0
command: ornc-bench experiment=rwlda_convergence
versions: {python: 3.11.7, numpy: 2.4.6, scipy: 1.17.1, scikit-learn: 1.9.1, cvxopt: 1.3.3}
code: 782ff46530795d4406763838170684645fe58b3ad7de431b12300c73a0862773
presentation:
  title: Ma et al., Figure 2
  note: The paper's 77000 faces are private, so this uses ORL and synthetic Gaussian
    classes.
  metric: null
  layout: rows
  published: null
  pairs: []
  figures: [convergence]
  figure_names: {convergence: figure2}
cells:
- dataset: &id001 {name: orl, loader: orl, source: orl}
  protocol: &id002 {kind: per_class, trials: 5, train_size: 3, path: null, by_person: false,
    cv: null, search: staged}
  preprocess: &id003 {name: pca, label: PCA, _target_: ornc_bench.PrincipalComponents,
    n_components: 80}
  kernel: &id004 {name: linear, label: linear}
  method: &id006
    name: lda
    label: LDA
    task: nominal
    steps:
    - {_target_: ornc_bench.LDA}
    _target_: ornc_bench.NearestMean
  seed: 0
  task: nominal
  baseline: false
  thresholds: null
  data: &id005
    sha256: 776969dc4e2bca0f62a3405ba2c2307b296712f35c363f9666d334071857561e
    independent_trials: false
    understood: ['400 rows, 3200 features, 40 classes', 'rows a class: at least 10,
        at most 10']
- dataset: *id001
  protocol: *id002
  preprocess: *id003
  kernel: *id004
  method: &id010
    name: rw_lda
    label: RW-LDA
    task: nominal
    steps:
    - {_target_: ornc_bench.LDA}
    - {_target_: ornc_bench.RWLDA}
    _target_: ornc_bench.NearestMean
    solver: gradient
  seed: 0
  task: nominal
  baseline: false
  thresholds: null
  data: *id005
- dataset: *id001
  protocol: *id002
  preprocess: *id003
  kernel: *id004
  method: &id012
    name: narw_lda
    label: NaRW-LDA
    task: nominal
    steps:
    - {_target_: ornc_bench.LDA}
    - {_target_: ornc_bench.NaRWLDA}
    _target_: ornc_bench.NearestMean
    solver: gradient
  seed: 0
  task: nominal
  baseline: false
  thresholds: null
  data: *id005
- dataset: &id007 {name: many_classes, loader: many_classes, n_classes: 250, per_class: 40,
    n_features: 50, noise: 0.7}
  protocol: &id008 {kind: per_class, trials: 5, train_size: 30, path: null, by_person: false,
    cv: null, search: staged}
  preprocess: &id009 {name: none, label: none}
  kernel: *id004
  method: *id006
  seed: 0
  task: nominal
  baseline: false
  thresholds: null
  data: &id011
    sha256: 3d1174a3b8686599772eaa60a8afcea10f8c88bb303ff2ac77aecec96b31be46
    independent_trials: false
    understood: ['10000 rows, 50 features, 250 classes', synthetic, 'rows a class:
        at least 40, at most 40']
- dataset: *id007
  protocol: *id008
  preprocess: *id009
  kernel: *id004
  method: *id010
  seed: 0
  task: nominal
  baseline: false
  thresholds: null
  data: *id011
- dataset: *id007
  protocol: *id008
  preprocess: *id009
  kernel: *id004
  method: *id012
  seed: 0
  task: nominal
  baseline: false
  thresholds: null
  data: *id011
