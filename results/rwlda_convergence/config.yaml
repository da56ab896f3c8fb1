format: 2
ornc_bench: 0.2.0
command: ornc-bench experiment=rwlda_convergence
versions: {python: 3.11.7, numpy: 2.4.6, pandas: 3.1.2, scikit-learn: 1.9.1, scipy: 1.17.1}
code: d36ff2b4b3a1f55307fb2f590d174d253c9369d7b008ab96556e9574f7ec13e7
presentation:
  title: Ma et al., Figure 2
  note: The paper's 77000 faces are private, so this uses ORL and synthetic Gaussian
    classes.
  metric: null
  further_metrics: []
  layout: rows
  control: null
  test: paired
  figure_size: 3.2
  latex_prefix: rwlda_convergence
  published: null
  pairs: []
  figures: [convergence]
  figure_names: {convergence: figure2}
cells:
- id: 871e79051378
  dataset: &id001 {name: orl, label: ORL, _target_: ornc_bench.data.identities.load_orl,
    source: orl, loader: orl}
  protocol: &id002 {name: per_class, label: a number of training rows from each class,
    _target_: ornc_bench.selection.splitters.PerClass, train_size: 3, by_person: false,
    trials: 5, cv: null, search: halving, kind: per_class}
  preprocess: &id003 {name: pca, label: PCA, _target_: ornc_bench.PrincipalComponents,
    n_components: 80}
  kernel: &id004 {name: linear, label: linear}
  method: &id006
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
- id: b4d7ffdb7d3b
  dataset: *id001
  protocol: *id002
  preprocess: *id003
  kernel: *id004
  method: &id010
    name: rw_lda
    label: RW-LDA
    task: nominal
    default_kernel: linear
    steps:
    - {_target_: ornc_bench.LDA}
    - {_target_: ornc_bench.RWLDA}
    _target_: ornc_bench.NearestMean
    solver: gradient
  seed: 0
  task: nominal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: a3e220119a924199
  data: *id005
- id: 697e55402b77
  dataset: *id001
  protocol: *id002
  preprocess: *id003
  kernel: *id004
  method: &id012
    name: narw_lda
    label: NaRW-LDA
    task: nominal
    default_kernel: linear
    steps:
    - {_target_: ornc_bench.LDA}
    - {_target_: ornc_bench.NaRWLDA}
    _target_: ornc_bench.NearestMean
    solver: gradient
  seed: 0
  task: nominal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: e846b969bfc864dd
  data: *id005
- id: 9de8ff69c201
  dataset: &id007 {name: many_classes, label: Synthetic classes, _target_: ornc_bench.data.synthetic.many_classes,
    n_classes: 250, per_class: 40, n_features: 50, noise: 0.7, loader: many_classes}
  protocol: &id008 {name: per_class, label: a number of training rows from each class,
    _target_: ornc_bench.selection.splitters.PerClass, train_size: 30, by_person: false,
    trials: 5, cv: null, search: halving, kind: per_class}
  preprocess: &id009 {name: none, label: none}
  kernel: *id004
  method: *id006
  seed: 0
  task: nominal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: cee15993044573c5
  data: &id011
    sha256: 3d1174a3b8686599772eaa60a8afcea10f8c88bb303ff2ac77aecec96b31be46
    independent_trials: false
    understood: ['10000 rows, 50 features, 250 classes', synthetic, 'rows per class:
        at least 40, at most 40']
- id: 9a9ea0792265
  dataset: *id007
  protocol: *id008
  preprocess: *id009
  kernel: *id004
  method: *id010
  seed: 0
  task: nominal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: 59e8576a3972d3d4
  data: *id011
- id: 5ac98cac23ac
  dataset: *id007
  protocol: *id008
  preprocess: *id009
  kernel: *id004
  method: *id012
  seed: 0
  task: nominal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: 3b76eb8a24d77c63
  data: *id011
