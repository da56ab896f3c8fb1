format: 2
ornc_bench: 0.2.0
command: ornc-bench experiment=rwlda_table1
versions: {python: 3.11.7, numpy: 2.4.6, pandas: 3.1.2, scikit-learn: 1.9.1, scipy: 1.17.1}
code: 2cc0a3c8d64d50ede07e772ba4bdf6343d2d179bdef4e2ba30713e7ef3759f16
presentation:
  title: Ma et al., Table 1
  note: ''
  metric: null
  further_metrics: []
  layout: rows
  control: null
  test: paired
  figure_size: 3.2
  latex_prefix: rwlda_table1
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
- id: 611cb806dcce
  dataset: &id001 {name: orl, label: ORL, _target_: ornc_bench.data.identities.load_orl,
    source: orl, loader: orl}
  protocol: &id002 {name: per_class, label: a number of training rows from each class,
    _target_: ornc_bench.selection.splitters.PerClass, train_size: 3, by_person: false,
    trials: 100, cv: null, search: halving, kind: per_class}
  preprocess: &id003 {name: pca, label: PCA, _target_: ornc_bench.PrincipalComponents,
    n_components: 80}
  kernel: &id004 {name: linear, label: linear}
  method: {name: nmc, label: NMC, task: nominal, default_kernel: linear, _target_: ornc_bench.NearestMean}
  seed: 0
  task: nominal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: 78524ccdd4841540
  data: &id005
    sha256: b603b4d351642bc85aeeb861cf6a336d201dcb9d4e9ed9f4e58de031f1354f4d
    independent_trials: false
    understood: ['400 rows, 3200 features, 40 classes', 'rows per class: at least
        10, at most 10']
- id: 2ad3aafd2080
  dataset: *id001
  protocol: *id002
  preprocess: *id003
  kernel: *id004
  method:
    name: lda
    label: LDA
    task: nominal
    default_kernel: linear
    steps:
    - {_target_: ornc_bench.LDA}
    _target_: ornc_bench.NearestMean
  seed: 0
  task: nominal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: f61a791b1a450785
  data: *id005
- id: 627224426dff
  dataset: *id001
  protocol: *id002
  preprocess: *id003
  kernel: *id004
  method:
    name: narw_lda
    label: NaRW-LDA
    task: nominal
    default_kernel: linear
    steps:
    - {_target_: ornc_bench.LDA}
    - {_target_: ornc_bench.NaRWLDA}
    _target_: ornc_bench.NearestMean
  seed: 0
  task: nominal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: cdce935e2fa614ea
  data: *id005
- id: 31585119ee08
  dataset: *id001
  protocol: *id002
  preprocess: *id003
  kernel: *id004
  method:
    name: rw_lda
    label: RW-LDA
    task: nominal
    default_kernel: linear
    steps:
    - {_target_: ornc_bench.LDA}
    - {_target_: ornc_bench.RWLDA}
    _target_: ornc_bench.NearestMean
  seed: 0
  task: nominal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: 49a373a26af8dd42
  data: *id005
- id: bd9d11b39a04
  dataset: *id001
  protocol: *id002
  preprocess: *id003
  kernel: *id004
  method:
    name: olda
    label: OLDA
    task: nominal
    default_kernel: linear
    steps:
    - {_target_: ornc_bench.OLDA}
    _target_: ornc_bench.NearestMean
  seed: 0
  task: nominal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: 9deb685a5a87975b
  data: *id005
- id: fd9a9f0ffbeb
  dataset: *id001
  protocol: *id002
  preprocess: *id003
  kernel: *id004
  method:
    name: rw_olda
    label: RW-OLDA
    task: nominal
    default_kernel: linear
    steps:
    - {_target_: ornc_bench.OLDA}
    - {_target_: ornc_bench.RWLDA}
    _target_: ornc_bench.NearestMean
  seed: 0
  task: nominal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: 4ceba2c8c68c0c52
  data: *id005
- id: 03fb0193a6b0
  dataset: *id001
  protocol: *id002
  preprocess: *id003
  kernel: *id004
  method:
    name: nda
    label: NDA
    task: nominal
    default_kernel: linear
    steps:
    - {_target_: ornc_bench.NDA}
    _target_: ornc_bench.NearestMean
  seed: 0
  task: nominal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: 65859ce6bf1f4acb
  data: *id005
- id: bf6f1b8fd5ad
  dataset: *id001
  protocol: *id002
  preprocess: *id003
  kernel: *id004
  method:
    name: rw_nda
    label: RW-NDA
    task: nominal
    default_kernel: linear
    steps:
    - {_target_: ornc_bench.NDA}
    - {_target_: ornc_bench.RWLDA}
    _target_: ornc_bench.NearestMean
  seed: 0
  task: nominal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: 4f6f7322a0288a9e
  data: *id005
- id: b7a05fe81867
  dataset: *id001
  protocol: *id002
  preprocess: *id003
  method: {name: rankboost, label: RankBoost, task: nominal, _target_: ornc_bench.RankBoost}
  seed: 0
  task: nominal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: 6336ff3afe782f70
  data: *id005
- id: e2ff3aa6d71b
  dataset: *id001
  protocol: *id002
  preprocess: *id003
  kernel: *id004
  method:
    name: rw_lda
    label: RW-LDA
    task: nominal
    default_kernel: linear
    steps:
    - {_target_: ornc_bench.LDA}
    - {_target_: ornc_bench.RWLDA}
    _target_: ornc_bench.NearestMean
    mu: 0.3
  seed: 0
  task: nominal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: 9a40eed97cff7a9f
  data: *id005
- id: 5d157b324193
  dataset: *id001
  protocol: *id002
  preprocess: *id003
  kernel: *id004
  method:
    name: rw_lda
    label: RW-LDA
    task: nominal
    default_kernel: linear
    steps:
    - {_target_: ornc_bench.LDA}
    - {_target_: ornc_bench.RWLDA}
    _target_: ornc_bench.NearestMean
    mu: 1
  seed: 0
  task: nominal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: 49a373a26af8dd42
  data: *id005
- id: d40f0d975f73
  dataset: *id001
  protocol: *id002
  preprocess: *id003
  kernel: *id004
  method:
    name: rw_lda
    label: RW-LDA
    task: nominal
    default_kernel: linear
    steps:
    - {_target_: ornc_bench.LDA}
    - {_target_: ornc_bench.RWLDA}
    _target_: ornc_bench.NearestMean
    mu: 3
  seed: 0
  task: nominal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: a71edf302d299302
  data: *id005
- id: 07fcbde65797
  dataset: *id001
  protocol: *id002
  preprocess: *id003
  kernel: *id004
  method:
    name: rw_lda
    label: RW-LDA
    task: nominal
    default_kernel: linear
    steps:
    - {_target_: ornc_bench.LDA}
    - {_target_: ornc_bench.RWLDA}
    _target_: ornc_bench.NearestMean
    mu: 10
  seed: 0
  task: nominal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: 76ec3cfece3d6368
  data: *id005
- id: 9337cac7a160
  dataset: *id001
  protocol: *id002
  preprocess: *id003
  kernel: *id004
  method:
    name: rw_lda
    label: RW-LDA
    task: nominal
    default_kernel: linear
    steps:
    - {_target_: ornc_bench.LDA}
    - {_target_: ornc_bench.RWLDA}
    _target_: ornc_bench.NearestMean
    mu: 100
  seed: 0
  task: nominal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: 2f862969c16357e2
  data: *id005
- id: ac564aacc866
  dataset: *id001
  protocol: *id002
  preprocess: *id003
  kernel: *id004
  method:
    name: narw_lda
    label: NaRW-LDA
    task: nominal
    default_kernel: linear
    steps:
    - {_target_: ornc_bench.LDA}
    - {_target_: ornc_bench.NaRWLDA}
    _target_: ornc_bench.NearestMean
    mu: 0.3
  seed: 0
  task: nominal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: abc187c2fb0bf78b
  data: *id005
- id: 4d61d6e692a3
  dataset: *id001
  protocol: *id002
  preprocess: *id003
  kernel: *id004
  method:
    name: narw_lda
    label: NaRW-LDA
    task: nominal
    default_kernel: linear
    steps:
    - {_target_: ornc_bench.LDA}
    - {_target_: ornc_bench.NaRWLDA}
    _target_: ornc_bench.NearestMean
    mu: 1
  seed: 0
  task: nominal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: cdce935e2fa614ea
  data: *id005
- id: c3c2245bb003
  dataset: *id001
  protocol: *id002
  preprocess: *id003
  kernel: *id004
  method:
    name: narw_lda
    label: NaRW-LDA
    task: nominal
    default_kernel: linear
    steps:
    - {_target_: ornc_bench.LDA}
    - {_target_: ornc_bench.NaRWLDA}
    _target_: ornc_bench.NearestMean
    mu: 3
  seed: 0
  task: nominal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: a1f22f3524a5a557
  data: *id005
- id: 18d6f2062c3c
  dataset: *id001
  protocol: *id002
  preprocess: *id003
  kernel: *id004
  method:
    name: narw_lda
    label: NaRW-LDA
    task: nominal
    default_kernel: linear
    steps:
    - {_target_: ornc_bench.LDA}
    - {_target_: ornc_bench.NaRWLDA}
    _target_: ornc_bench.NearestMean
    mu: 10
  seed: 0
  task: nominal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: b754183305bfd3e4
  data: *id005
- id: 56baab6dd8a0
  dataset: *id001
  protocol: *id002
  preprocess: *id003
  kernel: *id004
  method:
    name: narw_lda
    label: NaRW-LDA
    task: nominal
    default_kernel: linear
    steps:
    - {_target_: ornc_bench.LDA}
    - {_target_: ornc_bench.NaRWLDA}
    _target_: ornc_bench.NearestMean
    mu: 100
  seed: 0
  task: nominal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: bf18329074ab9664
  data: *id005
