format: 2
ornc_bench: 0.3.0
command: ornc-bench fit method=pom dataset=folder dataset.path=scans
versions: {python: 3.11.7, numpy: 2.4.6, pandas: 3.1.2, psutil: 7.2.2, pyarrow: 27.0.0,
  scikit-learn: 1.9.1, scipy: 1.17.1}
method: pom
label: POM
parameters: {method.alpha: 10, method.class_weight: null}
held_out: {mae: 0.5, error_rate: 47.22222222222223, rps: 0.3723256475764678, log_loss: 1.9298253494675268}
config:
  dataset:
    name: folder
    _target_: ornc_bench.data.pictures.load_folder
    path: scans
    group: null
    drop: []
    order: null
    missing: []
    as_is: []
    skip_missing_target: false
    bins: null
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
  - name: image
    kind: image
    role: feature
    encoder: {name: facebook/dinov2-small, revision: ed25f3a31f01632728cabb09d1542f84ab7b0056,
      checksum: 3c0ada4624cf41db4b6a90bb8ee1191612d3c1bb42543830ea0f054fc8ca48e4}
    width: 768
  - {name: class, kind: number, role: target}
  labels: [1, 2, 3]
  ordered: true
  bin_edges: []
  conventions: {has_header: true, separator: null, decimal: null, day_first: null}
steps:
- {_target_: sklearn.preprocessing.StandardScaler}
- {_target_: ornc_bench.CumulativeLink, alpha: 10}
folds: {count: null, ordinal: true}
takes_frame: false
calibration: null
files: {pipeline.npz: 43de065041897babe349c1eb82361b81226a512b07111655956b11970138a3a9,
  check.parquet: b039cc2824427e33859a022ffd7b0da6fe75af27ff695c555003067f7bdcfa93,
  ranges.parquet: cfaaa0183e6d9a9b9e7b5e8cde3f688bbc3a3be6cf95b3207bef2f35ab9076c5,
  profile.json: ae5aa3ea8e6c2d06dcf9f878bbb29d7b880de1febf46e4c29ffeef4ef30d610e}
