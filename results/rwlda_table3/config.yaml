format: 1
ornc_bench: 0.1.0
command: ornc-bench experiment=rwlda_table3
versions: {python: 3.11.7, numpy: 2.4.6, scipy: 1.17.1, scikit-learn: 1.9.1, cvxopt: 1.3.3}
code: 782ff46530795d4406763838170684645fe58b3ad7de431b12300c73a0862773
presentation:
  title: Ma et al., Table 3
  note: ''
  metric: null
  layout: rows
  published:
    source: Ma et al., Table 3
    metric: error_rate
    values:
      rwlda_toy:
        LDA+Ed-NMC: [1.33]
        LDA+RW-LDA+Ed-NMC: [0.67]
        MV-Norm+LDA+Ed-NMC: [2.0]
        MV-Norm+LDA+RW-LDA+Ed-NMC: [0.67]
        VL-Norm+LDA+Ed-NMC: [1.0]
        VL-Norm+LDA+RW-LDA+Ed-NMC: [0.33]
  pairs:
  - [LDA+Ed-NMC, LDA+RW-LDA+Ed-NMC]
  - [MV-Norm+LDA+Ed-NMC, MV-Norm+LDA+RW-LDA+Ed-NMC]
  - [VL-Norm+LDA+Ed-NMC, VL-Norm+LDA+RW-LDA+Ed-NMC]
  figures: [regions]
  figure_names: {regions: figure1}
cells:
- dataset: &id001
    name: rwlda_toy
    loader: gaussians
    ordinal: false
    per_class: 1200
    means:
    - [0, 6]
    - [5, 5]
    - [6, 0]
    covariances:
    - - [1.5, 0.3]
      - [0.3, 0.4]
    - - [0.6, -0.3]
      - [-0.3, 1.6]
    - - [2.0, 0.8]
      - [0.8, 1.0]
  protocol: &id002 {kind: per_class, trials: 100, train_size: 200, path: null, by_person: false,
    cv: null, search: staged}
  preprocess: &id003 {name: none, label: none}
  kernel: &id004 {name: linear, label: linear}
  method: &id006
    name: lda
    label: LDA
    task: nominal
    steps:
    - {_target_: ornc_bench.LDA}
    _target_: ornc_bench.NearestMean
  seed: 0
  task: nominal
  baseline: false
  thresholds: null
  data: &id005
    sha256: efcf4c072d425c904538977347c2a4a4577669ad3efb6817f4407145c7f9bc29
    independent_trials: true
    understood: ['3600 rows, 2 features, 3 classes', 'synthetic, drawn anew for each
        trial', 'classes (rows): 1 (1200), 2 (1200), 3 (1200)']
- dataset: *id001
  protocol: *id002
  preprocess: *id003
  kernel: *id004
  method: &id008
    name: rw_lda
    label: RW-LDA
    task: nominal
    steps:
    - {_target_: ornc_bench.LDA}
    - {_target_: ornc_bench.RWLDA}
    _target_: ornc_bench.NearestMean
  seed: 0
  task: nominal
  baseline: false
  thresholds: null
  data: *id005
- dataset: *id001
  protocol: *id002
  preprocess: &id007 {name: standardize, label: standardised features, _target_: sklearn.preprocessing.StandardScaler}
  kernel: *id004
  method: *id006
  seed: 0
  task: nominal
  baseline: false
  thresholds: null
  data: *id005
- dataset: *id001
  protocol: *id002
  preprocess: *id007
  kernel: *id004
  method: *id008
  seed: 0
  task: nominal
  baseline: false
  thresholds: null
  data: *id005
- dataset: *id001
  protocol: *id002
  preprocess: &id009 {name: unit_length, label: rows of unit length, _target_: sklearn.preprocessing.Normalizer}
  kernel: *id004
  method: *id006
  seed: 0
  task: nominal
  baseline: false
  thresholds: null
  data: *id005
- dataset: *id001
  protocol: *id002
  preprocess: *id009
  kernel: *id004
  method: *id008
  seed: 0
  task: nominal
  baseline: false
  thresholds: null
  data: *id005
