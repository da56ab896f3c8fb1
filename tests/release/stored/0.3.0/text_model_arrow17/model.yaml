format: 2
ornc_bench: 0.3.0
command: ornc-bench fit method=pom dataset=file dataset.path=reviews.csv
versions: {python: 3.11.7, cffi: 2.1.1, fsspec: 2026.9.0, numpy: 2.4.6, pandas: 3.1.2,
  psutil: 7.2.2, pytest: 9.2.0, python-dateutil: 4.0.0, scikit-learn: 1.9.1, scipy: 1.17.1,
  typing-extensions: 4.16.0, tzdata: '2026.6'}
method: pom
label: POM
parameters: {method.alpha: 0.001, method.class_weight: null}
held_out: {mae: 0.395, error_rate: 34.25, rps: 0.28804263279458536, log_loss: 0.8818708554659248}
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
files: {pipeline.npz: 83176c721229b2b29fd276aaaa9c25c46ece5f50a58fd1d13bc8a0196f90fe99,
  check.parquet: dabaf04357d1463fe3e6419d6c9af32e9d8c80532dedf1988884f53df9a2e62c,
  ranges.parquet: 5f021627d11d50ae85e4cb568e946bebd475b49631457600a8d685215d3e751a,
  profile.json: 6a0b42ddc515b20dab124141b984e50ec5f80cebdf0481f11a30b38e4b88e0d6}
