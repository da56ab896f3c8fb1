format: 2
ornc_bench: 0.3.0
command: ornc-bench fit method=pom dataset=file dataset.path=reviews.csv
versions: {python: 3.11.7, numpy: 2.4.6, pandas: 3.1.2, psutil: 7.2.2, pyarrow: 27.0.0,
  scikit-learn: 1.9.1, scipy: 1.17.1}
method: pom
label: POM
parameters: {method.alpha: 0.001, method.class_weight: null}
held_out: {mae: 0.395, error_rate: 34.25, rps: 0.2881044540645848, log_loss: 0.8821834535933148}
config:
  dataset:
    name: file
    _target_: ornc_bench.data.tabular.load_file
    path: reviews.csv
    target: null
    group: null
    time: null
    weight: null
    weight_kind: null
    drop: []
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
  protocol: {name: kfold, _target_: ornc_bench.runs.splitters.ModelFolds, trials: 4,
    cv: null, search: halving}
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
  tune_metric: rps
schema:
  columns:
  - name: opened
    kind: date
    role: feature
    span: [19723.677083333332, 20022.552083333332]
  - {name: review, kind: text, role: feature}
  - name: desk
    kind: category
    role: feature
    levels: [attic, north, south, west]
  - {name: stars, kind: number, role: target}
  labels: [1, 2, 3, 4]
  ordered: true
  bin_edges: []
  conventions: {has_header: true, separator: ',', decimal: null, day_first: null}
steps:
- {_target_: sklearn.preprocessing.StandardScaler}
- {_target_: ornc_bench.CumulativeLink, alpha: 0.001}
folds: {count: null, ordinal: true}
takes_frame: false
calibration: null
files: {pipeline.npz: cd3375aca45afcc13af28d13e87928cf335b9975ee9baaec869d643f7c34127b,
  check.parquet: 5b80d7762e15e1bfaceb27e3c48099af103332be989ebdd296b862bf8da7f2ce,
  ranges.parquet: 2c23ef4ef2bc86f0310196189e37546c8278008bc31d0fe6bacf40ccc6d5cc59,
  profile.json: c4e8e4d4c0b21551493e716f20b69f3de9a06b13f22f70db6e90f36db4bab172}
