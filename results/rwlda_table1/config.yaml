format: 2
ornc_bench: 0.2.0
command: ornc-bench experiment=rwlda_table1
versions: {python: 3.11.7, numpy: 2.4.6, pandas: 3.1.2, psutil: 7.2.2, pyarrow: 27.0.0,
  scikit-learn: 1.9.1, scipy: 1.17.1}
code: fcef4a729d7dadda2706aedeb740dc75464f3806d9e32c070c4dab64ea9f38ca
presentation:
  title: Ma et al., Table 1
  note: ''
  metric: null
  further_metrics: []
  layout: rows
  control: null
  test: paired
  figure_size: 3.2
  latex_prefix: ''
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
- id: 248f0cb44a33
  dataset: &id001 {name: orl, label: ORL, _target_: ornc_bench.data.identities.load_orl,
    source: orl}
  protocol: &id002 {name: per_class, label: a number of training rows from each class,
    _target_: ornc_bench.runs.splitters.PerClass, train_size: 3, by_person: false,
    trials: 100, cv: null, search: halving}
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
  learner_key: 31cf7877a4429b7d
  own_code: &id005 {}
  brought: &id006 [preprocess.n_components]
  data: &id007
    sha256: 776969dc4e2bca0f62a3405ba2c2307b296712f35c363f9666d334071857561e
    independent_trials: false
    understood: ['400 rows, 3200 features, 40 classes', 'rows per class: at least
        10, at most 10']
- id: 4dd49aeeaece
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
  learner_key: 3bd9bcc93ebcfb33
  own_code: *id005
  brought: *id006
  data: *id007
- id: 868261b4857a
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
  learner_key: 1d041d18eec7344f
  own_code: *id005
  brought: *id006
  data: *id007
- id: 064d7ddbb5f8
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
  learner_key: 025760ca2eeab383
  own_code: *id005
  brought: *id006
  data: *id007
- id: 5c45828f98cc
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
  learner_key: 852cedce7d07a5fb
  own_code: *id005
  brought: *id006
  data: *id007
- id: b42e1138d622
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
  learner_key: 290f32e8c54b92d0
  own_code: *id005
  brought: *id006
  data: *id007
- id: 610647af7270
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
  learner_key: 81d2889989dce0bf
  own_code: *id005
  brought: *id006
  data: *id007
- id: 43f970de88ef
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
  learner_key: 789a1d0c2bd13d1b
  own_code: *id005
  brought: *id006
  data: *id007
- id: 5f95229061e4
  dataset: *id001
  protocol: *id002
  preprocess: {name: none, label: none}
  method: {name: rankboost, label: RankBoost, task: nominal, _target_: ornc_bench.RankBoost,
    n_groups: 80, own_impostors: true}
  seed: 0
  task: nominal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: random split
  size_is_per_class: true
  learner_key: db38c94889c33706
  own_code: *id005
  brought: []
  data: *id007
- id: d0651e886f9c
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
  learner_key: 26171ad9d0d3685d
  own_code: *id005
  brought: *id006
  data: *id007
- id: e8fd879993a3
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
  learner_key: 025760ca2eeab383
  own_code: *id005
  brought: *id006
  data: *id007
- id: fdf390a10e4f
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
  learner_key: d7de9691a8465f03
  own_code: *id005
  brought: *id006
  data: *id007
- id: c110b6d62277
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
  learner_key: 4854626485c4fac4
  own_code: *id005
  brought: *id006
  data: *id007
- id: 5f340fa3e502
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
  learner_key: 965381e3ae1e71dd
  own_code: *id005
  brought: *id006
  data: *id007
- id: a4330c3bab31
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
  learner_key: 245d9deebca182ab
  own_code: *id005
  brought: *id006
  data: *id007
- id: 8183a4dc4519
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
  learner_key: 1d041d18eec7344f
  own_code: *id005
  brought: *id006
  data: *id007
- id: 7f6a38983596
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
  learner_key: 63b46d20cd4df01d
  own_code: *id005
  brought: *id006
  data: *id007
- id: 412075f8917f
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
  learner_key: 3dd4ad584b620842
  own_code: *id005
  brought: *id006
  data: *id007
- id: 8ed4ec7fad1b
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
  learner_key: ed3fbae510621739
  own_code: *id005
  brought: *id006
  data: *id007
