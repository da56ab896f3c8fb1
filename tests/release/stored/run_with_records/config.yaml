format: 1
ornc_bench: 0.1.0
command: ornc-bench experiment=orncp_table1 method=qp_orncp protocol.trials=1
versions: {python: 3.11.7, numpy: 2.4.6, scipy: 1.17.1, scikit-learn: 1.9.1, cvxopt: 1.3.3}
code: 782ff46530795d4406763838170684645fe58b3ad7de431b12300c73a0862773
presentation:
  title: Tian and Chen, Table 1 and Figure 3
  note: ''
  metric: null
  layout: columns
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
- dataset: &id001
    name: orncp_toy
    loader: gaussians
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
  protocol: &id002 {kind: per_class, trials: 1, train_size: 15, path: null, by_person: false,
    cv: null, search: staged}
  preprocess: &id003 {name: none, label: none}
  kernel: &id004 {name: linear, label: linear}
  method: &id005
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
  thresholds: paper
  data: &id006
    sha256: 9615318277d7d2deff0cf31c942234b67669a78cb47bd551cc4b0d6f2f90fd6b
    independent_trials: true
    understood: ['80 rows, 2 features, 4 classes', 'synthetic, drawn anew for each
        trial', 'classes (rows): 1 (20) < 2 (20) < 3 (20) < 4 (20)']
- dataset: *id001
  protocol: *id002
  preprocess: *id003
  kernel: *id004
  method: *id005
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
  data: *id006
- dataset: *id001
  protocol: *id002
  preprocess: *id003
  kernel: *id004
  method: *id005
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
  data: *id006
