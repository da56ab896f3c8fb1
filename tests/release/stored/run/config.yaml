format: 1
ornc_bench: 0.1.0
command: ornc-bench method=kdlor,svor_imc,median dataset=machine_cpu,boston kernel=linear,rbf
  protocol.trials=2
versions: {python: 3.11.7, numpy: 2.4.6, scipy: 1.17.1, scikit-learn: 1.9.1, cvxopt: 1.3.3}
code: 782ff46530795d4406763838170684645fe58b3ad7de431b12300c73a0862773
presentation:
  title: ''
  note: ''
  metric: null
  layout: columns
  published: null
  pairs: []
  figures: []
  figure_names: {}
cells:
- dataset: &id001 {name: machine_cpu, loader: benchmark, bins: 10, binning: frequency,
    ties: split, source: machine_cpu}
  protocol: &id002 {kind: holdout, trials: 2, train_size: 150, path: null, by_person: false,
    cv: null, search: staged}
  preprocess: &id003 {name: standardize, label: standardised features, _target_: sklearn.preprocessing.StandardScaler}
  kernel: &id006 {name: linear, label: linear}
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
  thresholds: paper
  data: &id005
    sha256: 220bd1a7812d1107b87b9353fd963d34854b3c699a130eb830207776d6d6988a
    independent_trials: false
    understood: ['209 rows, 6 features, 10 classes', 'target: PRP', 'numeric: MYCT,
        MMIN, MMAX, CACH, CHMIN, CHMAX', 'classes (rows): 1 (21) < 2 (21) < 3 (21)
        < 4 (21) < 5 (21) < 6 (21) < 7 (21) < 8 (21) < 9 (21) < 10 (20)']
- dataset: *id001
  protocol: *id002
  preprocess: *id003
  kernel: &id007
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
  thresholds: paper
  data: *id005
- dataset: *id001
  protocol: *id002
  preprocess: *id003
  kernel: *id006
  method: &id008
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
  thresholds: null
  data: *id005
- dataset: *id001
  protocol: *id002
  preprocess: *id003
  kernel: *id007
  method: *id008
  seed: 0
  task: ordinal
  baseline: false
  thresholds: null
  data: *id005
- dataset: *id001
  protocol: *id002
  method: &id009 {name: median, label: median, task: ordinal, default_kernel: rbf,
    _target_: ornc_bench.MedianRank, baseline: true}
  seed: 0
  task: ordinal
  baseline: true
  thresholds: null
  data: *id005
- dataset: *id001
  protocol: *id002
  method: *id009
  seed: 0
  task: ordinal
  baseline: true
  thresholds: null
  data: *id005
- dataset: &id010 {name: boston, loader: benchmark, bins: 10, binning: frequency,
    ties: split, source: boston}
  protocol: &id011 {kind: holdout, trials: 2, train_size: 300, path: null, by_person: false,
    cv: null, search: staged}
  preprocess: *id003
  kernel: *id006
  method: *id004
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
  data: &id012
    sha256: ca176be2faa149b29d5fb1d070bab84569ffa38f877cab247f752eacc56b92c2
    independent_trials: false
    understood: ['506 rows, 13 features, 10 classes', 'target: MEDV', 'numeric: CRIM,
        ZN, INDUS, CHAS, NOX, RM, AGE, DIS, RAD, TAX, PTRATIO, B, LSTAT', 'classes
        (rows): 1 (51) < 2 (51) < 3 (51) < 4 (51) < 5 (51) < 6 (51) < 7 (50) < 8 (50)
        < 9 (50) < 10 (50)']
- dataset: *id010
  protocol: *id011
  preprocess: *id003
  kernel: *id007
  method: *id004
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
  data: *id012
- dataset: *id010
  protocol: *id011
  preprocess: *id003
  kernel: *id006
  method: *id008
  seed: 0
  task: ordinal
  baseline: false
  thresholds: null
  data: *id012
- dataset: *id010
  protocol: *id011
  preprocess: *id003
  kernel: *id007
  method: *id008
  seed: 0
  task: ordinal
  baseline: false
  thresholds: null
  data: *id012
- dataset: *id010
  protocol: *id011
  method: *id009
  seed: 0
  task: ordinal
  baseline: true
  thresholds: null
  data: *id012
- dataset: *id010
  protocol: *id011
  method: *id009
  seed: 0
  task: ordinal
  baseline: true
  thresholds: null
  data: *id012
