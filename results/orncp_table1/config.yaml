format: 2
ornc_bench: 0.2.0
command: ornc-bench experiment=orncp_table1
versions: {python: 3.11.7, cvxopt: 1.3.3, numpy: 2.4.6, pandas: 3.1.2, scikit-learn: 1.9.1,
  scipy: 1.17.1}
code: 03dd4d32407df01a2d6105b7f0a92cb38652fe458aad3fec7704273651d2852b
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
- id: 94a77a2f8d87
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
    trials: 100, cv: null, search: staged, kind: per_class}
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
  learner_key: 5332f2488154542d
  data: &id005
    sha256: 9615318277d7d2deff0cf31c942234b67669a78cb47bd551cc4b0d6f2f90fd6b
    independent_trials: true
    understood: ['80 rows, 2 features, 4 classes', 'synthetic, drawn anew for each
        trial', 'classes (rows): 1 (20) < 2 (20) < 3 (20) < 4 (20)']
- id: '460367267574'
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
  learner_key: 29ba845160405e0c
  data: *id005
- id: f1d415b65e1b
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
  learner_key: dc0ded04ae6d1014
  data: *id005
- id: 5d541e370ab8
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
  learner_key: 816567efcb917935
  data: *id005
- id: 96e6d9c7a846
  dataset: *id001
  protocol: &id007 {name: per_class, label: a number of training rows from each class,
    _target_: ornc_bench.selection.splitters.PerClass, train_size: 15, by_person: false,
    trials: 1, cv: null, search: staged, kind: per_class}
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
  learner_key: 5332f2488154542d
  data: *id005
- id: 87b1fa4f3477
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
  learner_key: 29ba845160405e0c
  data: *id005
- id: 558f93764743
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
  learner_key: dc0ded04ae6d1014
  data: *id005
- id: 55c3be993ab5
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
  learner_key: 816567efcb917935
  data: *id005
- id: 6835a6b85b26
  dataset: *id001
  protocol: &id011 {name: per_class, label: a number of training rows from each class,
    _target_: ornc_bench.selection.splitters.PerClass, train_size: 15, by_person: false,
    trials: 10, cv: null, search: staged, kind: per_class}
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
  learner_key: dc0ded04ae6d1014
  data: *id005
- id: 4dae85ab7bf6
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
  learner_key: bf4af07c590fb931
  data: *id005
