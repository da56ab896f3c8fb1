format: 1
ornc_bench: 0.2.0
command: ornc-bench fit method=svor_imc,median kernel.rank=30 dataset=file dataset.path=visits.csv
  dataset.target=grade dataset.group=patient 'dataset.order=[low,mid,high,top]' protocol.trials=2
versions: {python: 3.11.7, cvxopt: 1.3.3, numpy: 2.4.6, pandas: 3.1.2, scikit-learn: 1.9.1,
  scipy: 1.17.1}
method: svor_imc
label: SVOR-IMC
parameters: {kernel.width: 10, method.C: 10}
held_out: {mae: 0.27215608465608465, error_rate: 27.21560846560846, rps: 0.20249469845460827,
  log_loss: 0.6239759122432634}
config:
  dataset:
    name: file
    _target_: ornc_bench.data.tabular.load_file
    path: visits.csv
    target: grade
    group: patient
    time: null
    weight: null
    weight_kind: null
    drop: []
    categorical: []
    missing: []
    skip_missing_target: false
    order: [low, mid, high, top]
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
    loader: file
  protocol: {name: holdout, label: a stratified random split, _target_: ornc_bench.selection.splitters.Holdout,
    train_size: 0.75, trials: 2, cv: null, search: staged, kind: holdout}
  preprocess: {name: standardize, label: standardised features, _target_: sklearn.preprocessing.StandardScaler}
  kernel:
    name: rbf
    label: RBF
    _target_: ornc_bench.RBFFeatures
    rank: 30
    literal: false
    random_state: null
    search:
      width: [0.01, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 1, 10]
    search_bounds:
      width: [0.001, 1000.0]
    search_with: {}
  method:
    name: svor_imc
    label: SVOR-IMC
    task: ordinal
    default_kernel: rbf
    _target_: ornc_bench.SVORIMC
    search:
      C: [0.1, 1, 10, 100]
    search_bounds:
      C: [0.001, 10000.0]
    search_with: {solver: lbfgs, tol: 0.001}
  seed: 0
schema:
  columns:
  - {name: patient, kind: text, role: group}
  - {name: dose, kind: number, role: feature}
  - name: clinic
    kind: text
    role: feature
    levels: [east, north, west]
  - {name: grade, kind: text, role: target}
  - {name: age, kind: number, role: feature}
  - {name: seen, kind: date, role: feature}
  labels: [low, mid, high, top]
  ordered: true
  bin_edges: []
  conventions: {has_header: true, separator: ',', decimal: point, day_first: null}
ranges:
  dose: [0.03, 9.97]
  age: [20.0, 79.0]
  seen: [19723.0, 20022.0]
steps:
- {_target_: sklearn.preprocessing.StandardScaler}
- {_target_: ornc_bench.RBFFeatures, rank: 30, width: 10}
- {_target_: ornc_bench.SVORIMC, C: 10}
folds: {count: null, by_time: false, ordinal: true}
calibration:
  offset: 2.444691461147723
  factor: 0.47321527859851215
  link: cumulative
  slope: 4.057505625861939
  cuts: [2.774406460920554, 5.907635216022117, 9.542286397024409]
  ranks: [0, 1, 2, 3]
has_table: true
