format: 1
ornc_bench: 0.1.0
command: ornc-bench experiment=rwlda_table1
versions: {python: 3.11.7, numpy: 2.4.6, scipy: 1.17.1, scikit-learn: 1.9.1, cvxopt: 1.3.3}
code: 782ff46530795d4406763838170684645fe58b3ad7de431b12300c73a0862773
presentation:
  title: Ma et al., Table 1
  note: ''
  metric: null
  layout: rows
  published:
    source: Ma et al., Table 1
    metric: error_rate
    values:
      orl:
        PCA+Ed-NMC: [11.99, 2.18]
        PCA+LDA+Ed-NMC: [3.91, 1.8]
        PCA+LDA+NaRW-LDA+Ed-NMC: [4.33, 2.49]
        PCA+LDA+RW-LDA+Ed-NMC: [2.9, 1.6]
        PCA+OLDA+Ed-NMC: [4.03, 1.73]
        PCA+OLDA+RW-LDA+Ed-NMC: [3.71, 1.82]
        PCA+NDA+Ed-NMC: [6.58, 1.98]
        PCA+NDA+RW-LDA+Ed-NMC: [5.98, 1.85]
        RankBoost: [6.41, 1.95]
  pairs:
  - [PCA+LDA+Ed-NMC, PCA+LDA+RW-LDA+Ed-NMC]
  - [PCA+OLDA+Ed-NMC, PCA+OLDA+RW-LDA+Ed-NMC]
  - [PCA+NDA+Ed-NMC, PCA+NDA+RW-LDA+Ed-NMC]
  - [PCA+LDA+Ed-NMC, PCA+LDA+NaRW-LDA+Ed-NMC]
  figures: [corrected]
  figure_names: {corrected_orl: figure3_orl}
cells:
- dataset: &id001 {name: orl, loader: orl, source: orl}
  protocol: &id002 {kind: per_class, trials: 100, train_size: 3, path: null, by_person: false,
    cv: null, search: staged}
  preprocess: &id003 {name: pca, label: PCA, _target_: ornc_bench.PrincipalComponents,
    n_components: 80}
  kernel: &id004 {name: linear, label: linear}
  method: {name: nmc, label: NMC, task: nominal, _target_: ornc_bench.NearestMean}
  seed: 0
  task: nominal
  baseline: false
  thresholds: null
  data: &id005
    sha256: 776969dc4e2bca0f62a3405ba2c2307b296712f35c363f9666d334071857561e
    independent_trials: false
    understood: ['400 rows, 3200 features, 40 classes', 'rows a class: at least 10,
        at most 10']
- dataset: *id001
  protocol: *id002
  preprocess: *id003
  kernel: *id004
  method:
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
  data: *id005
- dataset: *id001
  protocol: *id002
  preprocess: *id003
  kernel: *id004
  method:
    name: narw_lda
    label: NaRW-LDA
    task: nominal
    steps:
    - {_target_: ornc_bench.LDA}
    - {_target_: ornc_bench.NaRWLDA}
    _target_: ornc_bench.NearestMean
  seed: 0
  task: nominal
  baseline: false
  thresholds: null
  data: *id005
- dataset: *id001
  protocol: *id002
  preprocess: *id003
  kernel: *id004
  method:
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
  preprocess: *id003
  kernel: *id004
  method:
    name: olda
    label: OLDA
    task: nominal
    steps:
    - {_target_: ornc_bench.OLDA}
    _target_: ornc_bench.NearestMean
  seed: 0
  task: nominal
  baseline: false
  thresholds: null
  data: *id005
- dataset: *id001
  protocol: *id002
  preprocess: *id003
  kernel: *id004
  method:
    name: rw_olda
    label: RW-OLDA
    task: nominal
    steps:
    - {_target_: ornc_bench.OLDA}
    - {_target_: ornc_bench.RWLDA}
    _target_: ornc_bench.NearestMean
  seed: 0
  task: nominal
  baseline: false
  thresholds: null
  data: *id005
- dataset: *id001
  protocol: *id002
  preprocess: *id003
  kernel: *id004
  method:
    name: nda
    label: NDA
    task: nominal
    steps:
    - {_target_: ornc_bench.NDA}
    _target_: ornc_bench.NearestMean
  seed: 0
  task: nominal
  baseline: false
  thresholds: null
  data: *id005
- dataset: *id001
  protocol: *id002
  preprocess: *id003
  kernel: *id004
  method:
    name: rw_nda
    label: RW-NDA
    task: nominal
    steps:
    - {_target_: ornc_bench.NDA}
    - {_target_: ornc_bench.RWLDA}
    _target_: ornc_bench.NearestMean
  seed: 0
  task: nominal
  baseline: false
  thresholds: null
  data: *id005
- dataset: *id001
  protocol: *id002
  preprocess: *id003
  kernel: *id004
  method: {name: rankboost, label: RankBoost, task: nominal, _target_: ornc_bench.RankBoost}
  seed: 0
  task: nominal
  baseline: false
  thresholds: null
  data: *id005
- dataset: *id001
  protocol: *id002
  preprocess: *id003
  kernel: *id004
  method:
    name: rw_lda
    label: RW-LDA
    task: nominal
    steps:
    - {_target_: ornc_bench.LDA}
    - {_target_: ornc_bench.RWLDA}
    _target_: ornc_bench.NearestMean
    mu: 0.3
  seed: 0
  task: nominal
  baseline: false
  thresholds: null
  data: *id005
- dataset: *id001
  protocol: *id002
  preprocess: *id003
  kernel: *id004
  method:
    name: rw_lda
    label: RW-LDA
    task: nominal
    steps:
    - {_target_: ornc_bench.LDA}
    - {_target_: ornc_bench.RWLDA}
    _target_: ornc_bench.NearestMean
    mu: 1
  seed: 0
  task: nominal
  baseline: false
  thresholds: null
  data: *id005
- dataset: *id001
  protocol: *id002
  preprocess: *id003
  kernel: *id004
  method:
    name: rw_lda
    label: RW-LDA
    task: nominal
    steps:
    - {_target_: ornc_bench.LDA}
    - {_target_: ornc_bench.RWLDA}
    _target_: ornc_bench.NearestMean
    mu: 3
  seed: 0
  task: nominal
  baseline: false
  thresholds: null
  data: *id005
- dataset: *id001
  protocol: *id002
  preprocess: *id003
  kernel: *id004
  method:
    name: rw_lda
    label: RW-LDA
    task: nominal
    steps:
    - {_target_: ornc_bench.LDA}
    - {_target_: ornc_bench.RWLDA}
    _target_: ornc_bench.NearestMean
    mu: 10
  seed: 0
  task: nominal
  baseline: false
  thresholds: null
  data: *id005
- dataset: *id001
  protocol: *id002
  preprocess: *id003
  kernel: *id004
  method:
    name: rw_lda
    label: RW-LDA
    task: nominal
    steps:
    - {_target_: ornc_bench.LDA}
    - {_target_: ornc_bench.RWLDA}
    _target_: ornc_bench.NearestMean
    mu: 100
  seed: 0
  task: nominal
  baseline: false
  thresholds: null
  data: *id005
- dataset: *id001
  protocol: *id002
  preprocess: *id003
  kernel: *id004
  method:
    name: narw_lda
    label: NaRW-LDA
    task: nominal
    steps:
    - {_target_: ornc_bench.LDA}
    - {_target_: ornc_bench.NaRWLDA}
    _target_: ornc_bench.NearestMean
    mu: 0.3
  seed: 0
  task: nominal
  baseline: false
  thresholds: null
  data: *id005
- dataset: *id001
  protocol: *id002
  preprocess: *id003
  kernel: *id004
  method:
    name: narw_lda
    label: NaRW-LDA
    task: nominal
    steps:
    - {_target_: ornc_bench.LDA}
    - {_target_: ornc_bench.NaRWLDA}
    _target_: ornc_bench.NearestMean
    mu: 1
  seed: 0
  task: nominal
  baseline: false
  thresholds: null
  data: *id005
- dataset: *id001
  protocol: *id002
  preprocess: *id003
  kernel: *id004
  method:
    name: narw_lda
    label: NaRW-LDA
    task: nominal
    steps:
    - {_target_: ornc_bench.LDA}
    - {_target_: ornc_bench.NaRWLDA}
    _target_: ornc_bench.NearestMean
    mu: 3
  seed: 0
  task: nominal
  baseline: false
  thresholds: null
  data: *id005
- dataset: *id001
  protocol: *id002
  preprocess: *id003
  kernel: *id004
  method:
    name: narw_lda
    label: NaRW-LDA
    task: nominal
    steps:
    - {_target_: ornc_bench.LDA}
    - {_target_: ornc_bench.NaRWLDA}
    _target_: ornc_bench.NearestMean
    mu: 10
  seed: 0
  task: nominal
  baseline: false
  thresholds: null
  data: *id005
- dataset: *id001
  protocol: *id002
  preprocess: *id003
  kernel: *id004
  method:
    name: narw_lda
    label: NaRW-LDA
    task: nominal
    steps:
    - {_target_: ornc_bench.LDA}
    - {_target_: ornc_bench.NaRWLDA}
    _target_: ornc_bench.NearestMean
    mu: 100
  seed: 0
  task: nominal
  baseline: false
  thresholds: null
  data: *id005
