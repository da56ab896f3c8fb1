format: 1
ornc_bench: 0.2.0
command: ornc_bench.fit('protocol.trials=1', 'dataset.target=grade', 'dataset.group=patient',
  'dataset.order=[low,mid,high,top]', 'method=pom', 'method.alpha=1', 'method.class_weight=balanced',
  data=...)
versions: {python: 3.11.7, cvxopt: 1.3.3, numpy: 2.4.6, pandas: 3.1.2, scikit-learn: 1.9.1,
  scipy: 1.17.1}
method: pom
label: POM
parameters: {}
held_out: {mae: 0.21875, error_rate: 21.875, rps: 0.17333426117299766, log_loss: 0.5417381933350143}
config:
  dataset:
    name: file
    _target_: ornc_bench.data.tabular.load_file
    path: null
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
    train_size: 0.75, trials: 1, cv: null, search: halving, kind: holdout}
  preprocess: {name: standardize, label: standardised features, _target_: sklearn.preprocessing.StandardScaler}
  kernel: {name: linear, label: linear}
  method:
    name: pom
    label: POM
    task: ordinal
    default_kernel: linear
    _target_: ornc_bench.CumulativeLink
    search: {}
    search_bounds:
      alpha: [1.0e-05, 100000.0]
    alpha: 1
    class_weight: balanced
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
  conventions: {has_header: true, separator: null, decimal: null, day_first: null}
ranges:
  dose: [0.03, 9.97]
  age: [20.0, 79.0]
  seen: [19724.0, 20022.0]
steps:
- {_target_: sklearn.preprocessing.StandardScaler}
- {_target_: ornc_bench.CumulativeLink, alpha: 1, class_weight: balanced}
folds: {count: null, by_time: false, ordinal: true}
calibration: null
has_table: false
