format: 2
ornc_bench: 0.3.0
command: ornc-bench method=pom,median dataset=file dataset.path=reviews.csv 'dataset.drop=[review]'
  protocol.trials=2
versions: {python: 3.11.7, numpy: 2.4.6, pandas: 3.1.2, psutil: 7.2.2, pyarrow: 27.0.0,
  scikit-learn: 1.9.1, scipy: 1.17.1}
code: df484f87f91cbfb6e2d1c42f4a918abdc019df065d792fc16bec984e284e59f5
presentation:
  title: ''
  note: ''
  metric: null
  further_metrics: []
  layout: null
  control: null
  test: corrected
  figure_size: 3.2
  latex_prefix: ''
  published: null
  pairs: []
  figures: []
  figure_names: {}
cells:
- id: 0d1d67d25425
  dataset: &id001
    name: file
    _target_: ornc_bench.data.tabular.load_file
    path: reviews.csv
    target: null
    group: null
    time: null
    weight: null
    weight_kind: null
    drop: [review]
    categorical: []
    text: []
    image: null
    as_is: []
    missing: []
    skip_missing_target: false
    order: null
    bins: null
    binning: frequency
    ties: keep
    header: null
    header_rows: null
    sheet: null
    separator: null
    encoding: null
    decimal: null
    day_first: null
  protocol: &id002 {name: holdout, label: a stratified random split, _target_: ornc_bench.runs.splitters.Holdout,
    train_size: 0.75, trials: 2, cv: null, search: halving}
  preprocess: {name: standardize, label: standardised features, _target_: sklearn.preprocessing.StandardScaler}
  kernel: {name: linear, label: linear}
  method:
    name: pom
    label: POM
    task: ordinal
    default_kernel: linear
    _target_: ornc_bench.CumulativeLink
    search:
      alpha: [0.001, 0.01, 0.1, 1, 10, 100]
      class_weight: [null, balanced]
    search_bounds:
      alpha: [1.0e-05, 100000.0]
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: ea1296b1100503ec
  own_code: &id003 {}
  brought: &id004 []
  data: &id005
    sha256: 95496149dc43de1cdd0afe8321246ce21fcbff0f0edcd93e83c5543f81ac35c5
    independent_trials: false
    understood: ['400 rows, 2 features, 4 classes', 'target: stars', 'dates: opened',
      'categories: desk (4 levels)', 'classes (rows): 1 (102) < 2 (99) < 3 (84) <
        4 (115)']
- id: 38c246749b5f
  dataset: *id001
  protocol: *id002
  method: {name: median, label: median, task: ordinal, takes_kernel: false, _target_: ornc_bench.MedianRank,
    baseline: true}
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: stratified random split
  size_is_per_class: false
  learner_key: 463b18ad1c5c000a
  own_code: *id003
  brought: *id004
  data: *id005
