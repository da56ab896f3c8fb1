format: 2
ornc_bench: 0.2.0
command: ornc-bench experiment=orncp_table1
versions: {python: 3.11.7, cvxopt: 1.3.3, numpy: 2.4.6, pandas: 3.1.2, scikit-learn: 1.9.1,
  scipy: 1.17.1}
code: cb9e14eb6ef9854a6a2c24eac7e294a9e3ed960ae9c0e6e891741aa44989c390
presentation:
  title: Tian and Chen, Table 1 and Figure 3
  note: ''
  metric: null
  further_metrics: []
  layout: null
  control: null
  test: paired
  figure_size: 3.2
  latex_prefix: orncp_table1
  published:
    source: Tian and Chen (2015), Figure 3
    metric: mae
    values:
      orncp_toy:
        KDLOR: [0.3209]
        MOR: [0.3209]
        QP-OrNCP: [0.301]
  pairs:
  - [KDLOR, QP-OrNCP]
  - [MOR, QP-OrNCP]
  figures: [directions]
  figure_names: {directions: figure3}
cells:
- id: f1c057c0a4a2
  dataset: &id001
    name: orncp_toy
    label: OrNCP synthetic
    _target_: ornc_bench.data.synthetic.draw_gaussians
    ordinal: true
    per_class: 20
    means:
    - [0, 0]
    - [10, 10]
    - [20, 20]
    - [30, 30]
    covariances:
    - - [100, 0.1]
      - [0.1, 1]
    - - [1, 0.1]
      - [0.1, 100]
    - - [100, 0.1]
      - [0.1, 1]
    - - [100, 0.1]
      - [0.1, 100]
    loader: gaussians
  protocol: &id002 {name: per_class, label: a number of training rows from each class,
    _target_: ornc_bench.selection.splitters.PerClass, train_size: 15, by_person: false,
    trials: 100, cv: null, search: halving, kind: per_class}
  preprocess: &id003 {name: none, label: none}
  kernel: &id004 {name: linear, label: linear}
  method: &id006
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
  learner_key: 44b090e1c50ec122
  data: &id005
    sha256: 9615318277d7d2deff0cf31c942234b67669a78cb47bd551cc4b0d6f2f90fd6b
    independent_trials: true
    understood: ['80 rows, 2 features, 4 classes', 'synthetic, drawn anew for each
        trial', 'classes (rows): 1 (20) < 2 (20) < 3 (20) < 4 (20)']
- id: 57e553cfeb61
  dataset: *id001
  protocol: *id002
  preprocess: *id003
  kernel: *id004
  method: &id008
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
  learner_key: b7ad87abd021a9c1
  data: *id005
- id: 4a1b510fe08d
  dataset: *id001
  protocol: *id002
  preprocess: *id003
  kernel: *id004
  method: &id009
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
  learner_key: 1a454674ff5f8ef3
  data: *id005
- id: 2f16d8801acf
  dataset: *id001
  protocol: *id002
  method: &id010 {name: median, label: median, task: ordinal, takes_kernel: false,
    _target_: ornc_bench.MedianRank, baseline: true}
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: 8ee60ea2381327cd
  data: *id005
- id: fc7ad7d7ebeb
  dataset: *id001
  protocol: &id007 {name: per_class, label: a number of training rows from each class,
    _target_: ornc_bench.selection.splitters.PerClass, train_size: 15, by_person: false,
    trials: 1, cv: null, search: halving, kind: per_class}
  preprocess: *id003
  kernel: *id004
  method: *id006
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 44b090e1c50ec122
  data: *id005
- id: 59e07c5eae4a
  dataset: *id001
  protocol: *id007
  preprocess: *id003
  kernel: *id004
  method: *id008
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: b7ad87abd021a9c1
  data: *id005
- id: 1574f9753d59
  dataset: *id001
  protocol: *id007
  preprocess: *id003
  kernel: *id004
  method: *id009
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 1a454674ff5f8ef3
  data: *id005
- id: 37c5e2153b9b
  dataset: *id001
  protocol: *id007
  method: *id010
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: 8ee60ea2381327cd
  data: *id005
- id: 23da2dd19a2e
  dataset: *id001
  protocol: &id011 {name: per_class, label: a number of training rows from each class,
    _target_: ornc_bench.selection.splitters.PerClass, train_size: 15, by_person: false,
    trials: 10, cv: null, search: halving, kind: per_class}
  preprocess: *id003
  kernel: *id004
  method: *id009
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 1a454674ff5f8ef3
  data: *id005
- id: 5c73ff85ceac
  dataset: *id001
  protocol: *id011
  preprocess: *id003
  kernel: *id004
  method:
    name: orncp
    label: OrNCP
    task: ordinal
    default_kernel: rbf
    _target_: ornc_bench.OrNCP
    search:
      ridge: [1.0e-05, 0.0001, 0.001, 0.01, 0.1, 1]
    search_with: {solver: line_search, n_lines: 15}
    thresholds: paper
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: paper
  trial_name: random split
  size_is_per_class: true
  learner_key: 72716f2bb6cdc2ab
  data: *id005
