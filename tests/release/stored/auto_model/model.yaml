format: 1
ornc_bench: 0.2.0
command: ornc_bench.fit('method=auto', 'preprocess=quantile', 'protocol.trials=1',
  'dataset.target=grade', data=...)
versions: {python: 3.11.7, cvxopt: 1.3.3, numpy: 2.4.6, pandas: 3.1.2, scikit-learn: 1.9.1,
  scipy: 1.17.1}
method: auto
label: Auto
parameters: {}
held_out: {mae: 0.5, error_rate: 50.0, rps: 0.3771154941014407, log_loss: 1.0198720919976292}
config:
  dataset:
    name: file
    _target_: ornc_bench.data.tabular.load_file
    path: null
    target: grade
    group: null
    time: null
    weight: null
    weight_kind: null
    drop: []
    categorical: []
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
    loader: file
  protocol: {name: holdout, label: a stratified random split, _target_: ornc_bench.selection.splitters.Holdout,
    train_size: 0.75, trials: 1, cv: null, search: halving, kind: holdout}
  preprocess: {name: quantile, label: normal quantiles, _target_: ornc_bench.features.quantiles.NormalQuantiles}
  method: {name: auto, label: Auto, task: ordinal, takes_kernel: false, _target_: ornc_bench.AutoOrdinal,
    random_state: null}
  seed: 0
schema:
  columns:
  - {name: dose, kind: number, role: feature}
  - name: clinic
    kind: text
    role: feature
    levels: [east, north, west]
  - {name: age, kind: number, role: feature}
  - {name: grade, kind: text, role: target}
  labels: [low, mid, high, top]
  ordered: true
  bin_edges: []
  conventions: {has_header: true, separator: null, decimal: null, day_first: null}
ranges:
  dose: [0.03, 9.97]
  age: [20.0, 77.0]
steps:
- {_target_: ornc_bench.features.quantiles.NormalQuantiles}
- {_target_: ornc_bench.AutoOrdinal}
folds: {count: null, by_time: false, ordinal: true}
calibration: null
has_table: false
