format: 3
ornc_bench: 0.3.0
command: ornc-bench experiment=survey && ornc-bench experiment=survey method=auto
versions: {python: 3.11.7, cvxopt: 1.3.3, numpy: 2.4.6, pandas: 3.1.2, pyarrow: 27.0.0,
  scikit-learn: 1.9.1, scipy: 1.17.1, psutil: 7.2.2}
code: 8f463fb6280a3036673e746b03c1eb7310e47858262fee8bfd001ec581f426a3
presentation:
  title: The ordinal sets of Gutierrez et al. (2016)
  note: Auto's scores are from ornc-bench 0.4.0, and the others from 0.3.0.
  metric: mae
  further_metrics: [rps]
  layout: null
  control: null
  test: corrected
  figure_size: 3.2
  latex_prefix: ''
  published:
    source: the runs published with NPHORM (Jiang, Yang and Li), on all 30 splits
      and tuned for MAE
    metric: mae
    other_methods: true
    values:
      contact_lenses:
        SVC1V1: [0.5056, 0.2209]
        SVC1VA: [0.4667, 0.1977]
        SVR: [0.3889, 0.1537]
        CSSVC: [0.4611, 0.2175]
        SVMOP: [0.5389, 0.1788]
        SVOREX: [0.5278, 0.1755]
        SVORIM: [0.5, 0.1805]
        NPSVOR: [0.4333, 0.1836]
        NPHORM: [0.4222, 0.204]
      pasture:
        SVC1V1: [0.3148, 0.1275]
        SVC1VA: [0.3296, 0.1185]
        SVR: [0.3481, 0.1194]
        CSSVC: [0.337, 0.1148]
        SVMOP: [0.3037, 0.1457]
        SVOREX: [0.3148, 0.1095]
        SVORIM: [0.3296, 0.1148]
        NPSVOR: [0.3333, 0.0923]
        NPHORM: [0.3407, 0.127]
      squash_stored:
        SVC1V1: [0.3872, 0.1269]
        SVC1VA: [0.4513, 0.1439]
        SVR: [0.3718, 0.1051]
        CSSVC: [0.4282, 0.1256]
        SVMOP: [0.4128, 0.1169]
        SVOREX: [0.3615, 0.1459]
        SVORIM: [0.359, 0.1461]
        NPSVOR: [0.3718, 0.1279]
        NPHORM: [0.3974, 0.1162]
      squash_unstored:
        SVC1V1: [0.2333, 0.1301]
        SVC1VA: [0.2897, 0.165]
        SVR: [0.2641, 0.1024]
        CSSVC: [0.2872, 0.1551]
        SVMOP: [0.2564, 0.1201]
        SVOREX: [0.2641, 0.1273]
        SVORIM: [0.2641, 0.1273]
        NPSVOR: [0.2462, 0.0977]
        NPHORM: [0.2487, 0.1004]
      bondrate:
        SVC1V1: [0.6533, 0.0847]
        SVC1VA: [0.5822, 0.112]
        SVR: [0.56, 0.1088]
        CSSVC: [0.5867, 0.1113]
        SVMOP: [0.5889, 0.0976]
        SVOREX: [0.6289, 0.1157]
        SVORIM: [0.6067, 0.1217]
        NPSVOR: [0.5578, 0.1013]
        NPHORM: [0.5422, 0.1387]
      tae:
        SVC1V1: [0.5342, 0.1089]
        SVC1VA: [0.5053, 0.0983]
        SVR: [0.4842, 0.0743]
        CSSVC: [0.4939, 0.0898]
        SVMOP: [0.5149, 0.1047]
        SVOREX: [0.4842, 0.0686]
        SVORIM: [0.4754, 0.0691]
        NPSVOR: [0.4807, 0.0598]
        NPHORM: [0.4842, 0.0672]
      automobile:
        SVC1V1: [0.3628, 0.1083]
        SVC1VA: [0.3936, 0.1005]
        SVR: [0.4872, 0.0813]
        CSSVC: [0.3878, 0.1035]
        SVMOP: [0.3449, 0.0797]
        SVOREX: [0.3981, 0.0981]
        SVORIM: [0.4141, 0.1015]
        NPSVOR: [0.3372, 0.0745]
        NPHORM: [0.3974, 0.0869]
      newthyroid:
        SVC1V1: [0.0364, 0.0236]
        SVC1VA: [0.0377, 0.0277]
        SVR: [0.0451, 0.0216]
        CSSVC: [0.0383, 0.0287]
        SVMOP: [0.0395, 0.0237]
        SVOREX: [0.029, 0.0232]
        SVORIM: [0.029, 0.0232]
        NPSVOR: [0.0321, 0.0266]
        NPHORM: [0.0327, 0.026]
      survey_toy:
        SVC1V1: [0.0516, 0.0234]
        SVC1VA: [0.0609, 0.0385]
        SVR: [0.0684, 0.0343]
        CSSVC: [0.0596, 0.0357]
        SVMOP: [0.0689, 0.0274]
        SVOREX: [0.0178, 0.0128]
        SVORIM: [0.0178, 0.0128]
        NPSVOR: [0.0747, 0.0335]
        NPHORM: [0.0196, 0.0152]
      esl:
        SVC1V1: [0.3178, 0.037]
        SVC1VA: [0.3418, 0.0366]
        SVR: [0.3213, 0.0299]
        CSSVC: [0.3358, 0.0343]
        SVMOP: [0.3068, 0.0329]
        SVOREX: [0.3033, 0.0358]
        SVORIM: [0.3055, 0.0381]
        NPSVOR: [0.3014, 0.0382]
        NPHORM: [0.2923, 0.0381]
      balance_scale:
        SVC1V1: [0.0321, 0.0138]
        SVC1VA: [0.0329, 0.0136]
        SVR: [0.1792, 0.0324]
        CSSVC: [0.0299, 0.0129]
        SVMOP: [0.0321, 0.0166]
        SVOREX: [0.0021, 0.0056]
        SVORIM: [0.0021, 0.0056]
        NPSVOR: [0.0369, 0.0154]
        NPHORM: [0.0008, 0.0047]
      eucalyptus:
        SVC1V1: [0.4082, 0.0364]
        SVC1VA: [0.5192, 0.0382]
        SVR: [0.3976, 0.0347]
        CSSVC: [0.5029, 0.0313]
        SVMOP: [0.3998, 0.0317]
        SVOREX: [0.4002, 0.0292]
        SVORIM: [0.394, 0.0262]
        NPSVOR: [0.3822, 0.037]
        NPHORM: [0.3851, 0.0314]
      swd:
        SVC1V1: [0.4359, 0.0396]
        SVC1VA: [0.4813, 0.0333]
        SVR: [0.4499, 0.0331]
        CSSVC: [0.4789, 0.0376]
        SVMOP: [0.4468, 0.0405]
        SVOREX: [0.4499, 0.0319]
        SVORIM: [0.4472, 0.0325]
        NPSVOR: [0.4479, 0.0299]
        NPHORM: [0.4461, 0.0268]
      lev:
        SVC1V1: [0.4028, 0.0305]
        SVC1VA: [0.4091, 0.0231]
        SVR: [0.4175, 0.0297]
        CSSVC: [0.4059, 0.0251]
        SVMOP: [0.3984, 0.0295]
        SVOREX: [0.4029, 0.0304]
        SVORIM: [0.4108, 0.0304]
        NPSVOR: [0.4103, 0.0291]
        NPHORM: [0.4055, 0.0279]
      era:
        SVC1V1: [1.2836, 0.0542]
        SVC1VA: [2.0061, 0.1472]
        SVR: [1.2119, 0.0391]
        CSSVC: [1.9079, 0.1982]
        SVMOP: [1.2337, 0.0478]
        SVOREX: [1.2059, 0.0551]
        SVORIM: [1.2143, 0.0395]
        NPSVOR: [1.216, 0.0416]
        NPHORM: [1.234, 0.0444]
      winequality_red:
        SVC1V1: [0.4096, 0.0223]
        SVC1VA: [0.4211, 0.0191]
        SVR: [0.4408, 0.0186]
        CSSVC: [0.4202, 0.0206]
        SVMOP: [0.404, 0.0226]
        SVOREX: [0.4149, 0.0199]
        SVORIM: [0.4188, 0.0209]
        NPSVOR: [0.4079, 0.0196]
        NPHORM: [0.3979, 0.0307]
      car:
        SVC1V1: [0.0072, 0.0055]
        SVC1VA: [0.0153, 0.0076]
        SVR: [0.0269, 0.0067]
        CSSVC: [0.0154, 0.008]
        SVMOP: [0.0035, 0.0048]
        SVOREX: [0.0127, 0.0059]
        SVORIM: [0.0127, 0.0059]
        NPSVOR: [0.0198, 0.0131]
        NPHORM: [0.0096, 0.0061]
  pairs: []
  figures: []
  figure_names: {}
  own_metrics: {}
cells:
- id: a48e675e7bc1
  dataset: &id001 {name: contact_lenses, _target_: ornc_bench.data.tabular.load_benchmark,
    separator: space, header: false, label: Contact lenses, source: contact_lenses}
  protocol: &id002 {name: splits, label: splits given in a file, _target_: ornc_bench.runs.splitters.GivenSplits,
    path: null, trials: null, cv: null, search: halving}
  preprocess: &id003 {name: standardize, label: standardised features, _target_: sklearn.preprocessing.StandardScaler}
  method: &id009 {name: auto, label: Auto, task: ordinal, takes_kernel: false, _target_: ornc_bench.AutoOrdinal,
    random_state: null}
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 5afe35aae67e74e5
  own_code: &id004 {}
  brought: &id005 []
  data: &id006
    sha256: 5ea292632d7a0f2bfad7accd77c8ad1054187599535794bffbee30289ace8296
    independent_trials: false
    understood: ['24 rows, 6 features, 3 classes', 'target: column 7', 'numeric: column
        1, column 2, column 3, column 4, column 5, column 6', 'partitions: 30, of
        which these counts are the first''s', 'classes (rows): 1 (15) < 2 (5) < 3
        (4)']
    photos_sha256: ''
    has_pixels: false
- id: adeb0cf52cef
  dataset: *id001
  protocol: *id002
  preprocess: *id003
  method: &id011 {name: ordinal_gp, label: GP, task: ordinal, takes_kernel: false,
    _target_: ornc_bench.OrdinalGP, random_state: null}
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: adcd52cbd9f048e1
  own_code: *id004
  brought: *id005
  data: *id006
- id: 4791e50b1333
  dataset: *id001
  protocol: *id002
  method: &id013
    name: ordinal_boosting
    label: Boosting
    task: ordinal
    takes_kernel: false
    _target_: ornc_bench.OrdinalBoosting
    random_state: null
    search:
      max_leaf_nodes: [4, 12]
      class_weight: [null, balanced]
    search_bounds:
      max_leaf_nodes: [4, 108]
    search_with: {learning_rate: 0.3, refit: false}
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 2a3d83f9be8482a5
  own_code: *id004
  brought: *id005
  data: *id006
- id: 29ab38cb1f34
  dataset: *id001
  protocol: *id002
  method: &id014
    name: ordinal_forest
    label: Forest
    task: ordinal
    takes_kernel: false
    _target_: ornc_bench.OrdinalForest
    random_state: null
    search:
      min_samples_leaf: [1, 3, 9]
      max_features: [0.33, 1]
      class_weight: [null, balanced]
    search_bounds:
      min_samples_leaf: [1, 243]
    search_with: {n_estimators: 30}
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: f27a3ba749dc368d
  own_code: *id004
  brought: *id005
  data: *id006
- id: 3ccd1ddce1e6
  dataset: *id001
  protocol: *id002
  preprocess: *id003
  method: &id015
    name: ordinal_mlp
    label: MLP
    task: ordinal
    takes_kernel: false
    _target_: ornc_bench.OrdinalMLP
    random_state: null
    search:
      alpha: [0.1, 1, 10]
      n_hidden: [5, 20]
      class_weight: [null, balanced]
    search_bounds:
      alpha: [0.001, 100]
      n_hidden: [5, 80]
    search_with: {max_iter: 100}
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 49e3347f66262246
  own_code: *id004
  brought: *id005
  data: *id006
- id: 275fea7498b7
  dataset: *id001
  protocol: *id002
  preprocess: *id003
  kernel: &id007 {name: linear, label: linear}
  method: &id016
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
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: ea1296b1100503ec
  own_code: *id004
  brought: *id005
  data: *id006
- id: 79ab30791b41
  dataset: *id001
  protocol: *id002
  preprocess: *id003
  kernel: *id007
  method: &id017
    name: logistic_at
    label: Logistic AT
    task: ordinal
    default_kernel: linear
    _target_: ornc_bench.LogisticAT
    search:
      alpha: [0.001, 0.01, 0.1, 1, 10, 100]
      class_weight: [null, balanced]
    search_bounds:
      alpha: [1.0e-05, 100000.0]
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: a9e9718def3a34ca
  own_code: *id004
  brought: *id005
  data: *id006
- id: 5bf32b7c5420
  dataset: *id001
  protocol: *id002
  preprocess: *id003
  kernel: &id008
    name: rbf
    label: RBF
    _target_: ornc_bench.RBFFeatures
    rank: 1000
    literal: false
    random_state: null
    search:
      width: [0.01, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 1, 10]
    search_bounds:
      width: [0.001, 1000.0]
    search_with: {rank: 300}
  method: &id018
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
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: d2bd7bc8935c8607
  own_code: *id004
  brought: *id005
  data: *id006
- id: 1bf76a17da81
  dataset: *id001
  protocol: *id002
  preprocess: *id003
  kernel: *id008
  method: &id019
    name: svor_exc
    label: SVOR-EXC
    task: ordinal
    default_kernel: rbf
    _target_: ornc_bench.SVOREXC
    search:
      C: [0.1, 1, 10, 100]
      class_weight: [null, balanced]
    search_bounds:
      C: [0.001, 10000.0]
    search_with: {solver: lbfgs, tol: 0.001}
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: a9616304be7db68f
  own_code: *id004
  brought: *id005
  data: *id006
- id: dd8976dc8433
  dataset: *id001
  protocol: *id002
  preprocess: *id003
  kernel: *id008
  method: &id020
    name: kdlor
    label: KDLOR
    task: ordinal
    default_kernel: rbf
    _target_: ornc_bench.KDLOR
    search:
      ridge: [1.0e-05, 0.0001, 0.001, 0.01, 0.1, 1]
    search_bounds:
      ridge: [1.0e-09, 100]
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: optimal
  trial_name: given split
  size_is_per_class: false
  learner_key: dd4bf828d8a249d8
  own_code: *id004
  brought: *id005
  data: *id006
- id: d1cecdaf96fe
  dataset: *id001
  protocol: *id002
  preprocess: *id003
  kernel: *id008
  method: &id021
    name: qp_orncp
    label: QP-OrNCP
    task: ordinal
    default_kernel: rbf
    _target_: ornc_bench.QPOrNCP
    search:
      ridge: [1.0e-05, 0.0001, 0.001, 0.01, 0.1, 1]
      lam: [1, 10, 100]
    search_bounds:
      ridge: [1.0e-09, 100]
      lam: [0.01, 10000.0]
    search_with: {solver: lbfgs, tol: 0.001}
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: optimal
  trial_name: given split
  size_is_per_class: false
  learner_key: 571eca36f1774d34
  own_code: *id004
  brought: *id005
  data: *id006
- id: fe72becd82ac
  dataset: *id001
  protocol: *id002
  preprocess: *id003
  method: &id022
    name: svc
    label: SVC
    task: ordinal
    takes_kernel: false
    _target_: sklearn.svm.SVC
    search:
      gamma: [0.001, 0.01, 0.1, 1]
      C: [0.1, 1, 10, 100]
      class_weight: [null, balanced]
    search_bounds:
      gamma: [1.0e-05, 1000.0]
      C: [0.001, 1000.0]
    search_with: {tol: 0.1}
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 87c65420067cc1ae
  own_code: *id004
  brought: *id005
  data: *id006
- id: 5b313bcfea00
  dataset: *id001
  protocol: *id002
  preprocess: *id003
  method: &id023
    name: svr
    label: SVR
    task: ordinal
    takes_kernel: false
    _target_: sklearn.svm.SVR
    search:
      gamma: [0.001, 0.01, 0.1, 1]
      C: [0.1, 1, 10, 100]
      epsilon: [0.1, 0.4]
    search_bounds:
      gamma: [1.0e-05, 1000.0]
      C: [0.001, 1000.0]
    search_with: {tol: 0.1}
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 38689e8b2fea4f93
  own_code: *id004
  brought: *id005
  data: *id006
- id: 37bf0a025eee
  dataset: *id001
  protocol: *id002
  method: &id024 {name: median, label: median, task: ordinal, takes_kernel: false,
    _target_: ornc_bench.MedianRank, baseline: true}
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 463b18ad1c5c000a
  own_code: *id004
  brought: *id005
  data: *id006
- id: a734b66ab938
  dataset: &id010 {name: pasture, _target_: ornc_bench.data.tabular.load_benchmark,
    separator: space, header: false, label: Pasture, source: pasture}
  protocol: *id002
  preprocess: *id003
  method: *id009
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 5afe35aae67e74e5
  own_code: *id004
  brought: *id005
  data: &id012
    sha256: 017cdf177d6b19195c66784e04b006b8a65d06bb5e736b384b7a1e280621e216
    independent_trials: false
    understood: ['36 rows, 25 features, 3 classes', 'target: column 26', 'numeric:
        column 1, column 2, column 3, column 4, column 5, column 6, column 7, column
        8, column 9, column 10, column 11, column 12, column 13, column 14, column
        15, column 16, column 17, column 18, column 19, column 20, column 21, column
        22, column 23, column 24, column 25', 'partitions: 30, of which these counts
        are the first''s', 'classes (rows): 1 (12) < 2 (12) < 3 (12)']
    photos_sha256: ''
    has_pixels: false
- id: 611d2facf040
  dataset: *id010
  protocol: *id002
  preprocess: *id003
  method: *id011
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: adcd52cbd9f048e1
  own_code: *id004
  brought: *id005
  data: *id012
- id: a51d96463b09
  dataset: *id010
  protocol: *id002
  method: *id013
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 2a3d83f9be8482a5
  own_code: *id004
  brought: *id005
  data: *id012
- id: b6ed68f3947e
  dataset: *id010
  protocol: *id002
  method: *id014
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: f27a3ba749dc368d
  own_code: *id004
  brought: *id005
  data: *id012
- id: a1419e15a79e
  dataset: *id010
  protocol: *id002
  preprocess: *id003
  method: *id015
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 49e3347f66262246
  own_code: *id004
  brought: *id005
  data: *id012
- id: 388dff71054c
  dataset: *id010
  protocol: *id002
  preprocess: *id003
  kernel: *id007
  method: *id016
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: ea1296b1100503ec
  own_code: *id004
  brought: *id005
  data: *id012
- id: ac1c76fc2553
  dataset: *id010
  protocol: *id002
  preprocess: *id003
  kernel: *id007
  method: *id017
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: a9e9718def3a34ca
  own_code: *id004
  brought: *id005
  data: *id012
- id: df85dc7ec0e2
  dataset: *id010
  protocol: *id002
  preprocess: *id003
  kernel: *id008
  method: *id018
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: d2bd7bc8935c8607
  own_code: *id004
  brought: *id005
  data: *id012
- id: f069429b1d8f
  dataset: *id010
  protocol: *id002
  preprocess: *id003
  kernel: *id008
  method: *id019
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: a9616304be7db68f
  own_code: *id004
  brought: *id005
  data: *id012
- id: fc84f2f00fbb
  dataset: *id010
  protocol: *id002
  preprocess: *id003
  kernel: *id008
  method: *id020
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: optimal
  trial_name: given split
  size_is_per_class: false
  learner_key: dd4bf828d8a249d8
  own_code: *id004
  brought: *id005
  data: *id012
- id: 81bff91c1c07
  dataset: *id010
  protocol: *id002
  preprocess: *id003
  kernel: *id008
  method: *id021
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: optimal
  trial_name: given split
  size_is_per_class: false
  learner_key: 571eca36f1774d34
  own_code: *id004
  brought: *id005
  data: *id012
- id: 4eb722e68b69
  dataset: *id010
  protocol: *id002
  preprocess: *id003
  method: *id022
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 87c65420067cc1ae
  own_code: *id004
  brought: *id005
  data: *id012
- id: b78cbc727cfe
  dataset: *id010
  protocol: *id002
  preprocess: *id003
  method: *id023
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 38689e8b2fea4f93
  own_code: *id004
  brought: *id005
  data: *id012
- id: d0bf0cac1a54
  dataset: *id010
  protocol: *id002
  method: *id024
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 463b18ad1c5c000a
  own_code: *id004
  brought: *id005
  data: *id012
- id: d771fc0ba225
  dataset: &id025 {name: squash_stored, _target_: ornc_bench.data.tabular.load_benchmark,
    separator: space, header: false, label: Squash stored, source: squash_stored}
  protocol: *id002
  preprocess: *id003
  method: *id009
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 5afe35aae67e74e5
  own_code: *id004
  brought: *id005
  data: &id026
    sha256: 741a412b07e13023af3e2b3f398451b441dd33c482df622a7bd78c0139298e5c
    independent_trials: false
    understood: ['52 rows, 51 features, 3 classes', 'target: column 52', 'numeric:
        column 1, column 2, column 3, column 4, column 5, column 6, column 7, column
        8, column 9, column 10, column 11, column 12, column 13, column 14, column
        15, column 16, column 17, column 18, column 19, column 20, column 21, column
        22, column 23, column 24, column 25, column 26, column 27, column 28, column
        29, column 30, column 31, column 32, column 33, column 34, column 35, column
        36, column 37, column 38, column 39, column 40 and 11 more', 'partitions:
        30, of which these counts are the first''s', 'classes (rows): 1 (23) < 2 (21)
        < 3 (8)']
    photos_sha256: ''
    has_pixels: false
- id: 33941741f40f
  dataset: *id025
  protocol: *id002
  preprocess: *id003
  method: *id011
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: adcd52cbd9f048e1
  own_code: *id004
  brought: *id005
  data: *id026
- id: 4ef0b2e6046d
  dataset: *id025
  protocol: *id002
  method: *id013
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 2a3d83f9be8482a5
  own_code: *id004
  brought: *id005
  data: *id026
- id: dbcd540edb8e
  dataset: *id025
  protocol: *id002
  method: *id014
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: f27a3ba749dc368d
  own_code: *id004
  brought: *id005
  data: *id026
- id: 8444eb419c6a
  dataset: *id025
  protocol: *id002
  preprocess: *id003
  method: *id015
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 49e3347f66262246
  own_code: *id004
  brought: *id005
  data: *id026
- id: 643bf85746ec
  dataset: *id025
  protocol: *id002
  preprocess: *id003
  kernel: *id007
  method: *id016
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: ea1296b1100503ec
  own_code: *id004
  brought: *id005
  data: *id026
- id: 30cbc2fc0e82
  dataset: *id025
  protocol: *id002
  preprocess: *id003
  kernel: *id007
  method: *id017
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: a9e9718def3a34ca
  own_code: *id004
  brought: *id005
  data: *id026
- id: 86fccdb710ad
  dataset: *id025
  protocol: *id002
  preprocess: *id003
  kernel: *id008
  method: *id018
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: d2bd7bc8935c8607
  own_code: *id004
  brought: *id005
  data: *id026
- id: ffad9401dd76
  dataset: *id025
  protocol: *id002
  preprocess: *id003
  kernel: *id008
  method: *id019
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: a9616304be7db68f
  own_code: *id004
  brought: *id005
  data: *id026
- id: 7ab88f251dff
  dataset: *id025
  protocol: *id002
  preprocess: *id003
  kernel: *id008
  method: *id020
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: optimal
  trial_name: given split
  size_is_per_class: false
  learner_key: dd4bf828d8a249d8
  own_code: *id004
  brought: *id005
  data: *id026
- id: ee7851d37088
  dataset: *id025
  protocol: *id002
  preprocess: *id003
  kernel: *id008
  method: *id021
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: optimal
  trial_name: given split
  size_is_per_class: false
  learner_key: 571eca36f1774d34
  own_code: *id004
  brought: *id005
  data: *id026
- id: cbe227e12dc3
  dataset: *id025
  protocol: *id002
  preprocess: *id003
  method: *id022
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 87c65420067cc1ae
  own_code: *id004
  brought: *id005
  data: *id026
- id: f8e0baca37da
  dataset: *id025
  protocol: *id002
  preprocess: *id003
  method: *id023
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 38689e8b2fea4f93
  own_code: *id004
  brought: *id005
  data: *id026
- id: d1287a9b9519
  dataset: *id025
  protocol: *id002
  method: *id024
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 463b18ad1c5c000a
  own_code: *id004
  brought: *id005
  data: *id026
- id: c25cd4664b6b
  dataset: &id027 {name: squash_unstored, _target_: ornc_bench.data.tabular.load_benchmark,
    separator: space, header: false, label: Squash unstored, source: squash_unstored}
  protocol: *id002
  preprocess: *id003
  method: *id009
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 5afe35aae67e74e5
  own_code: *id004
  brought: *id005
  data: &id028
    sha256: 5ea66c7f342cc4d888b654003e748b62ed331eaf35eccc61b836aaed0ad1c226
    independent_trials: false
    understood: ['52 rows, 52 features, 3 classes', 'target: column 53', 'numeric:
        column 1, column 2, column 3, column 4, column 5, column 6, column 7, column
        8, column 9, column 10, column 11, column 12, column 13, column 14, column
        15, column 16, column 17, column 18, column 19, column 20, column 21, column
        22, column 23, column 24, column 25, column 26, column 27, column 28, column
        29, column 30, column 31, column 32, column 33, column 34, column 35, column
        36, column 37, column 38, column 39, column 40 and 12 more', 'partitions:
        30, of which these counts are the first''s', 'classes (rows): 1 (24) < 2 (24)
        < 3 (4)']
    photos_sha256: ''
    has_pixels: false
- id: ff1289913071
  dataset: *id027
  protocol: *id002
  preprocess: *id003
  method: *id011
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: adcd52cbd9f048e1
  own_code: *id004
  brought: *id005
  data: *id028
- id: 63d9c0acf56b
  dataset: *id027
  protocol: *id002
  method: *id013
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 2a3d83f9be8482a5
  own_code: *id004
  brought: *id005
  data: *id028
- id: d8953dbd58d3
  dataset: *id027
  protocol: *id002
  method: *id014
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: f27a3ba749dc368d
  own_code: *id004
  brought: *id005
  data: *id028
- id: 9a2364d690dd
  dataset: *id027
  protocol: *id002
  preprocess: *id003
  method: *id015
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 49e3347f66262246
  own_code: *id004
  brought: *id005
  data: *id028
- id: 6f386a1f4205
  dataset: *id027
  protocol: *id002
  preprocess: *id003
  kernel: *id007
  method: *id016
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: ea1296b1100503ec
  own_code: *id004
  brought: *id005
  data: *id028
- id: 05c4a4b48d35
  dataset: *id027
  protocol: *id002
  preprocess: *id003
  kernel: *id007
  method: *id017
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: a9e9718def3a34ca
  own_code: *id004
  brought: *id005
  data: *id028
- id: 9d109dc217fb
  dataset: *id027
  protocol: *id002
  preprocess: *id003
  kernel: *id008
  method: *id018
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: d2bd7bc8935c8607
  own_code: *id004
  brought: *id005
  data: *id028
- id: 547cd4eac5e3
  dataset: *id027
  protocol: *id002
  preprocess: *id003
  kernel: *id008
  method: *id019
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: a9616304be7db68f
  own_code: *id004
  brought: *id005
  data: *id028
- id: ac58530e690f
  dataset: *id027
  protocol: *id002
  preprocess: *id003
  kernel: *id008
  method: *id020
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: optimal
  trial_name: given split
  size_is_per_class: false
  learner_key: dd4bf828d8a249d8
  own_code: *id004
  brought: *id005
  data: *id028
- id: 5fb0209a80c8
  dataset: *id027
  protocol: *id002
  preprocess: *id003
  kernel: *id008
  method: *id021
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: optimal
  trial_name: given split
  size_is_per_class: false
  learner_key: 571eca36f1774d34
  own_code: *id004
  brought: *id005
  data: *id028
- id: 792fa5cf9f7e
  dataset: *id027
  protocol: *id002
  preprocess: *id003
  method: *id022
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 87c65420067cc1ae
  own_code: *id004
  brought: *id005
  data: *id028
- id: 5cca3e52c75e
  dataset: *id027
  protocol: *id002
  preprocess: *id003
  method: *id023
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 38689e8b2fea4f93
  own_code: *id004
  brought: *id005
  data: *id028
- id: 69de2721cb5e
  dataset: *id027
  protocol: *id002
  method: *id024
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 463b18ad1c5c000a
  own_code: *id004
  brought: *id005
  data: *id028
- id: ccf5dd6d2851
  dataset: &id029 {name: bondrate, _target_: ornc_bench.data.tabular.load_benchmark,
    separator: space, header: false, label: Bond rate, source: bondrate}
  protocol: *id002
  preprocess: *id003
  method: *id009
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 5afe35aae67e74e5
  own_code: *id004
  brought: *id005
  data: &id030
    sha256: 9bc7e6ca46ac6aec6c896c85fd85f86dd7cf69919fb450036c0b4a5ead16f465
    independent_trials: false
    understood: ['57 rows, 37 features, 5 classes', 'target: column 38', 'numeric:
        column 1, column 2, column 3, column 4, column 5, column 6, column 7, column
        8, column 9, column 10, column 11, column 12, column 13, column 14, column
        15, column 16, column 17, column 18, column 19, column 20, column 21, column
        22, column 23, column 24, column 25, column 26, column 27, column 28, column
        29, column 30, column 31, column 32, column 33, column 34, column 35, column
        36, column 37', 'partitions: 30, of which these counts are the first''s',
      'classes (rows): 1 (6) < 2 (33) < 3 (12) < 4 (5) < 5 (1)']
    photos_sha256: ''
    has_pixels: false
- id: d5f023840c23
  dataset: *id029
  protocol: *id002
  preprocess: *id003
  method: *id011
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: adcd52cbd9f048e1
  own_code: *id004
  brought: *id005
  data: *id030
- id: eeb37a2ce653
  dataset: *id029
  protocol: *id002
  method: *id013
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 2a3d83f9be8482a5
  own_code: *id004
  brought: *id005
  data: *id030
- id: 4888617ca0a1
  dataset: *id029
  protocol: *id002
  method: *id014
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: f27a3ba749dc368d
  own_code: *id004
  brought: *id005
  data: *id030
- id: 5c67577d958c
  dataset: *id029
  protocol: *id002
  preprocess: *id003
  method: *id015
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 49e3347f66262246
  own_code: *id004
  brought: *id005
  data: *id030
- id: '672102879912'
  dataset: *id029
  protocol: *id002
  preprocess: *id003
  kernel: *id007
  method: *id016
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: ea1296b1100503ec
  own_code: *id004
  brought: *id005
  data: *id030
- id: 27de00bbfd81
  dataset: *id029
  protocol: *id002
  preprocess: *id003
  kernel: *id007
  method: *id017
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: a9e9718def3a34ca
  own_code: *id004
  brought: *id005
  data: *id030
- id: 20e0f6678fe0
  dataset: *id029
  protocol: *id002
  preprocess: *id003
  kernel: *id008
  method: *id018
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: d2bd7bc8935c8607
  own_code: *id004
  brought: *id005
  data: *id030
- id: e445f4a3709a
  dataset: *id029
  protocol: *id002
  preprocess: *id003
  kernel: *id008
  method: *id019
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: a9616304be7db68f
  own_code: *id004
  brought: *id005
  data: *id030
- id: bf0eccd500d2
  dataset: *id029
  protocol: *id002
  preprocess: *id003
  kernel: *id008
  method: *id020
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: optimal
  trial_name: given split
  size_is_per_class: false
  learner_key: dd4bf828d8a249d8
  own_code: *id004
  brought: *id005
  data: *id030
- id: 3928809d00f4
  dataset: *id029
  protocol: *id002
  preprocess: *id003
  kernel: *id008
  method: *id021
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: optimal
  trial_name: given split
  size_is_per_class: false
  learner_key: 571eca36f1774d34
  own_code: *id004
  brought: *id005
  data: *id030
- id: d12189bc1621
  dataset: *id029
  protocol: *id002
  preprocess: *id003
  method: *id022
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 87c65420067cc1ae
  own_code: *id004
  brought: *id005
  data: *id030
- id: 2bf48aecedc1
  dataset: *id029
  protocol: *id002
  preprocess: *id003
  method: *id023
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 38689e8b2fea4f93
  own_code: *id004
  brought: *id005
  data: *id030
- id: d4d416e35eff
  dataset: *id029
  protocol: *id002
  method: *id024
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 463b18ad1c5c000a
  own_code: *id004
  brought: *id005
  data: *id030
- id: 3d9c7952584b
  dataset: &id031 {name: tae, _target_: ornc_bench.data.tabular.load_benchmark, separator: space,
    header: false, label: TAE, source: tae}
  protocol: *id002
  preprocess: *id003
  method: *id009
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 5afe35aae67e74e5
  own_code: *id004
  brought: *id005
  data: &id032
    sha256: dcee8e5d8cd9fe9d5bd6e6d87c85bd746a37fe1e5d5f3dfd740e64ad55326b52
    independent_trials: false
    understood: ['151 rows, 54 features, 3 classes', 'target: column 55', 'numeric:
        column 1, column 2, column 3, column 4, column 5, column 6, column 7, column
        8, column 9, column 10, column 11, column 12, column 13, column 14, column
        15, column 16, column 17, column 18, column 19, column 20, column 21, column
        22, column 23, column 24, column 25, column 26, column 27, column 28, column
        29, column 30, column 31, column 32, column 33, column 34, column 35, column
        36, column 37, column 38, column 39, column 40 and 14 more', 'partitions:
        30, of which these counts are the first''s', 'classes (rows): 1 (49) < 2 (50)
        < 3 (52)']
    photos_sha256: ''
    has_pixels: false
- id: b0acc30e86d8
  dataset: *id031
  protocol: *id002
  preprocess: *id003
  method: *id011
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: adcd52cbd9f048e1
  own_code: *id004
  brought: *id005
  data: *id032
- id: 0e4fa01b7033
  dataset: *id031
  protocol: *id002
  method: *id013
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 2a3d83f9be8482a5
  own_code: *id004
  brought: *id005
  data: *id032
- id: 23922bf15bb8
  dataset: *id031
  protocol: *id002
  method: *id014
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: f27a3ba749dc368d
  own_code: *id004
  brought: *id005
  data: *id032
- id: 7c33334a5832
  dataset: *id031
  protocol: *id002
  preprocess: *id003
  method: *id015
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 49e3347f66262246
  own_code: *id004
  brought: *id005
  data: *id032
- id: 8da5236f4008
  dataset: *id031
  protocol: *id002
  preprocess: *id003
  kernel: *id007
  method: *id016
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: ea1296b1100503ec
  own_code: *id004
  brought: *id005
  data: *id032
- id: 0d50c9d4068b
  dataset: *id031
  protocol: *id002
  preprocess: *id003
  kernel: *id007
  method: *id017
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: a9e9718def3a34ca
  own_code: *id004
  brought: *id005
  data: *id032
- id: d41c900b30c9
  dataset: *id031
  protocol: *id002
  preprocess: *id003
  kernel: *id008
  method: *id018
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: d2bd7bc8935c8607
  own_code: *id004
  brought: *id005
  data: *id032
- id: e473568a75ad
  dataset: *id031
  protocol: *id002
  preprocess: *id003
  kernel: *id008
  method: *id019
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: a9616304be7db68f
  own_code: *id004
  brought: *id005
  data: *id032
- id: 75b015ffe9d3
  dataset: *id031
  protocol: *id002
  preprocess: *id003
  kernel: *id008
  method: *id020
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: optimal
  trial_name: given split
  size_is_per_class: false
  learner_key: dd4bf828d8a249d8
  own_code: *id004
  brought: *id005
  data: *id032
- id: 25bb5eb559b6
  dataset: *id031
  protocol: *id002
  preprocess: *id003
  kernel: *id008
  method: *id021
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: optimal
  trial_name: given split
  size_is_per_class: false
  learner_key: 571eca36f1774d34
  own_code: *id004
  brought: *id005
  data: *id032
- id: cb669dcb37fa
  dataset: *id031
  protocol: *id002
  preprocess: *id003
  method: *id022
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 87c65420067cc1ae
  own_code: *id004
  brought: *id005
  data: *id032
- id: d85432a185c5
  dataset: *id031
  protocol: *id002
  preprocess: *id003
  method: *id023
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 38689e8b2fea4f93
  own_code: *id004
  brought: *id005
  data: *id032
- id: bf6b283896b3
  dataset: *id031
  protocol: *id002
  method: *id024
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 463b18ad1c5c000a
  own_code: *id004
  brought: *id005
  data: *id032
- id: ccbe3cfcac6b
  dataset: &id033 {name: automobile, _target_: ornc_bench.data.tabular.load_benchmark,
    separator: space, header: false, label: Automobile, source: automobile}
  protocol: *id002
  preprocess: *id003
  method: *id009
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 5afe35aae67e74e5
  own_code: *id004
  brought: *id005
  data: &id034
    sha256: dc2c770ec687ccb7a60a51ba79a8a5c9ac58d2ea93494219997f12ccd19cdb2b
    independent_trials: false
    understood: ['205 rows, 71 features, 6 classes', 'target: column 72', 'numeric:
        column 1, column 2, column 3, column 4, column 5, column 6, column 7, column
        8, column 9, column 10, column 11, column 12, column 13, column 14, column
        15, column 16, column 17, column 18, column 19, column 20, column 21, column
        22, column 23, column 24, column 25, column 26, column 27, column 28, column
        29, column 30, column 31, column 32, column 33, column 34, column 35, column
        36, column 37, column 38, column 39, column 40 and 31 more', 'partitions:
        30, of which these counts are the first''s', 'classes (rows): 1 (3) < 2 (22)
        < 3 (67) < 4 (54) < 5 (32) < 6 (27)']
    photos_sha256: ''
    has_pixels: false
- id: 4d59abde5692
  dataset: *id033
  protocol: *id002
  preprocess: *id003
  method: *id011
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: adcd52cbd9f048e1
  own_code: *id004
  brought: *id005
  data: *id034
- id: d698c14d8efb
  dataset: *id033
  protocol: *id002
  method: *id013
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 2a3d83f9be8482a5
  own_code: *id004
  brought: *id005
  data: *id034
- id: c26895f98b55
  dataset: *id033
  protocol: *id002
  method: *id014
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: f27a3ba749dc368d
  own_code: *id004
  brought: *id005
  data: *id034
- id: 06bc8c15bd96
  dataset: *id033
  protocol: *id002
  preprocess: *id003
  method: *id015
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 49e3347f66262246
  own_code: *id004
  brought: *id005
  data: *id034
- id: 78b5622f9efd
  dataset: *id033
  protocol: *id002
  preprocess: *id003
  kernel: *id007
  method: *id016
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: ea1296b1100503ec
  own_code: *id004
  brought: *id005
  data: *id034
- id: '906114844952'
  dataset: *id033
  protocol: *id002
  preprocess: *id003
  kernel: *id007
  method: *id017
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: a9e9718def3a34ca
  own_code: *id004
  brought: *id005
  data: *id034
- id: 0b5393a86573
  dataset: *id033
  protocol: *id002
  preprocess: *id003
  kernel: *id008
  method: *id018
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: d2bd7bc8935c8607
  own_code: *id004
  brought: *id005
  data: *id034
- id: 15a60b9dd824
  dataset: *id033
  protocol: *id002
  preprocess: *id003
  kernel: *id008
  method: *id019
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: a9616304be7db68f
  own_code: *id004
  brought: *id005
  data: *id034
- id: 7cfc1456556b
  dataset: *id033
  protocol: *id002
  preprocess: *id003
  kernel: *id008
  method: *id020
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: optimal
  trial_name: given split
  size_is_per_class: false
  learner_key: dd4bf828d8a249d8
  own_code: *id004
  brought: *id005
  data: *id034
- id: 686003dbee7c
  dataset: *id033
  protocol: *id002
  preprocess: *id003
  kernel: *id008
  method: *id021
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: optimal
  trial_name: given split
  size_is_per_class: false
  learner_key: 571eca36f1774d34
  own_code: *id004
  brought: *id005
  data: *id034
- id: da764a8224eb
  dataset: *id033
  protocol: *id002
  preprocess: *id003
  method: *id022
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 87c65420067cc1ae
  own_code: *id004
  brought: *id005
  data: *id034
- id: 66d86798864b
  dataset: *id033
  protocol: *id002
  preprocess: *id003
  method: *id023
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 38689e8b2fea4f93
  own_code: *id004
  brought: *id005
  data: *id034
- id: 96f5a822772d
  dataset: *id033
  protocol: *id002
  method: *id024
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 463b18ad1c5c000a
  own_code: *id004
  brought: *id005
  data: *id034
- id: 62b2d01337c8
  dataset: &id035 {name: newthyroid, _target_: ornc_bench.data.tabular.load_benchmark,
    separator: space, header: false, label: New thyroid, source: newthyroid}
  protocol: *id002
  preprocess: *id003
  method: *id009
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 5afe35aae67e74e5
  own_code: *id004
  brought: *id005
  data: &id036
    sha256: 5d7516a39fe60f7ec48d11574292c08f4a71d1d330860cd9c2e5ff5bd29c92a6
    independent_trials: false
    understood: ['215 rows, 5 features, 3 classes', 'target: column 6', 'numeric:
        column 1, column 2, column 3, column 4, column 5', 'partitions: 30, of which
        these counts are the first''s', 'classes (rows): 1 (30) < 2 (150) < 3 (35)']
    photos_sha256: ''
    has_pixels: false
- id: 3d1408a549ff
  dataset: *id035
  protocol: *id002
  preprocess: *id003
  method: *id011
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: adcd52cbd9f048e1
  own_code: *id004
  brought: *id005
  data: *id036
- id: 81c81e49616f
  dataset: *id035
  protocol: *id002
  method: *id013
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 2a3d83f9be8482a5
  own_code: *id004
  brought: *id005
  data: *id036
- id: 2a8da2bb8632
  dataset: *id035
  protocol: *id002
  method: *id014
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: f27a3ba749dc368d
  own_code: *id004
  brought: *id005
  data: *id036
- id: 207ce8871f76
  dataset: *id035
  protocol: *id002
  preprocess: *id003
  method: *id015
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 49e3347f66262246
  own_code: *id004
  brought: *id005
  data: *id036
- id: 1be22c70d4e8
  dataset: *id035
  protocol: *id002
  preprocess: *id003
  kernel: *id007
  method: *id016
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: ea1296b1100503ec
  own_code: *id004
  brought: *id005
  data: *id036
- id: 072b99d82468
  dataset: *id035
  protocol: *id002
  preprocess: *id003
  kernel: *id007
  method: *id017
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: a9e9718def3a34ca
  own_code: *id004
  brought: *id005
  data: *id036
- id: 8c8b13b8b995
  dataset: *id035
  protocol: *id002
  preprocess: *id003
  kernel: *id008
  method: *id018
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: d2bd7bc8935c8607
  own_code: *id004
  brought: *id005
  data: *id036
- id: 6ba493863310
  dataset: *id035
  protocol: *id002
  preprocess: *id003
  kernel: *id008
  method: *id019
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: a9616304be7db68f
  own_code: *id004
  brought: *id005
  data: *id036
- id: 7d79e8d71ef8
  dataset: *id035
  protocol: *id002
  preprocess: *id003
  kernel: *id008
  method: *id020
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: optimal
  trial_name: given split
  size_is_per_class: false
  learner_key: dd4bf828d8a249d8
  own_code: *id004
  brought: *id005
  data: *id036
- id: e96b09d4646d
  dataset: *id035
  protocol: *id002
  preprocess: *id003
  kernel: *id008
  method: *id021
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: optimal
  trial_name: given split
  size_is_per_class: false
  learner_key: 571eca36f1774d34
  own_code: *id004
  brought: *id005
  data: *id036
- id: 3b8704e17a8e
  dataset: *id035
  protocol: *id002
  preprocess: *id003
  method: *id022
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 87c65420067cc1ae
  own_code: *id004
  brought: *id005
  data: *id036
- id: 47a2f617bd52
  dataset: *id035
  protocol: *id002
  preprocess: *id003
  method: *id023
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 38689e8b2fea4f93
  own_code: *id004
  brought: *id005
  data: *id036
- id: 377dd6f1c35d
  dataset: *id035
  protocol: *id002
  method: *id024
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 463b18ad1c5c000a
  own_code: *id004
  brought: *id005
  data: *id036
- id: 4e2b6755779f
  dataset: &id037 {name: survey_toy, _target_: ornc_bench.data.tabular.load_benchmark,
    separator: space, header: false, label: Toy, source: survey_toy}
  protocol: *id002
  preprocess: *id003
  method: *id009
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 5afe35aae67e74e5
  own_code: *id004
  brought: *id005
  data: &id038
    sha256: ecfeb8e6c955d659da612fbb66015c4bca74681e56fc99070a9e7a50a5216772
    independent_trials: false
    understood: ['300 rows, 2 features, 5 classes', 'target: column 3', 'numeric:
        column 1, column 2', 'partitions: 30, of which these counts are the first''s',
      'classes (rows): 1 (35) < 2 (87) < 3 (79) < 4 (68) < 5 (31)']
    photos_sha256: ''
    has_pixels: false
- id: dbf7da5dd58c
  dataset: *id037
  protocol: *id002
  preprocess: *id003
  method: *id011
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: adcd52cbd9f048e1
  own_code: *id004
  brought: *id005
  data: *id038
- id: 7ef0ce0c70e6
  dataset: *id037
  protocol: *id002
  method: *id013
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 2a3d83f9be8482a5
  own_code: *id004
  brought: *id005
  data: *id038
- id: 2913d214d8e5
  dataset: *id037
  protocol: *id002
  method: *id014
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: f27a3ba749dc368d
  own_code: *id004
  brought: *id005
  data: *id038
- id: 15182abee7f4
  dataset: *id037
  protocol: *id002
  preprocess: *id003
  method: *id015
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 49e3347f66262246
  own_code: *id004
  brought: *id005
  data: *id038
- id: 68154ca45196
  dataset: *id037
  protocol: *id002
  preprocess: *id003
  kernel: *id007
  method: *id016
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: ea1296b1100503ec
  own_code: *id004
  brought: *id005
  data: *id038
- id: 2e5a4ccf2ac7
  dataset: *id037
  protocol: *id002
  preprocess: *id003
  kernel: *id007
  method: *id017
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: a9e9718def3a34ca
  own_code: *id004
  brought: *id005
  data: *id038
- id: 97511bf1ffb0
  dataset: *id037
  protocol: *id002
  preprocess: *id003
  kernel: *id008
  method: *id018
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: d2bd7bc8935c8607
  own_code: *id004
  brought: *id005
  data: *id038
- id: 494fb1b9922d
  dataset: *id037
  protocol: *id002
  preprocess: *id003
  kernel: *id008
  method: *id019
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: a9616304be7db68f
  own_code: *id004
  brought: *id005
  data: *id038
- id: fc2144e52f52
  dataset: *id037
  protocol: *id002
  preprocess: *id003
  kernel: *id008
  method: *id020
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: optimal
  trial_name: given split
  size_is_per_class: false
  learner_key: dd4bf828d8a249d8
  own_code: *id004
  brought: *id005
  data: *id038
- id: e85f4058ccdd
  dataset: *id037
  protocol: *id002
  preprocess: *id003
  kernel: *id008
  method: *id021
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: optimal
  trial_name: given split
  size_is_per_class: false
  learner_key: 571eca36f1774d34
  own_code: *id004
  brought: *id005
  data: *id038
- id: ecd0f7aefa80
  dataset: *id037
  protocol: *id002
  preprocess: *id003
  method: *id022
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 87c65420067cc1ae
  own_code: *id004
  brought: *id005
  data: *id038
- id: 6f04ca139a12
  dataset: *id037
  protocol: *id002
  preprocess: *id003
  method: *id023
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 38689e8b2fea4f93
  own_code: *id004
  brought: *id005
  data: *id038
- id: eb9d8a52fa14
  dataset: *id037
  protocol: *id002
  method: *id024
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 463b18ad1c5c000a
  own_code: *id004
  brought: *id005
  data: *id038
- id: '372893508766'
  dataset: &id039 {name: esl, _target_: ornc_bench.data.tabular.load_benchmark, separator: space,
    header: false, label: ESL, source: esl}
  protocol: *id002
  preprocess: *id003
  method: *id009
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 5afe35aae67e74e5
  own_code: *id004
  brought: *id005
  data: &id040
    sha256: 52a416482480bcfa508a0cf5cf60bc68210698454e1899d9b713aea4bb0fbe99
    independent_trials: false
    understood: ['488 rows, 4 features, 9 classes', 'target: column 5', 'numeric:
        column 1, column 2, column 3, column 4', 'partitions: 30, of which these counts
        are the first''s', 'classes (rows): 1 (2) < 2 (12) < 3 (38) < 4 (100) < 5
        (116) < 6 (135) < 7 (62) < 8 (19) < 9 (4)']
    photos_sha256: ''
    has_pixels: false
- id: 8b9b3249107d
  dataset: *id039
  protocol: *id002
  preprocess: *id003
  method: *id011
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: adcd52cbd9f048e1
  own_code: *id004
  brought: *id005
  data: *id040
- id: 1049cc5fe0e4
  dataset: *id039
  protocol: *id002
  method: *id013
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 2a3d83f9be8482a5
  own_code: *id004
  brought: *id005
  data: *id040
- id: 9b3942a1f1f8
  dataset: *id039
  protocol: *id002
  method: *id014
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: f27a3ba749dc368d
  own_code: *id004
  brought: *id005
  data: *id040
- id: e4dd081275f1
  dataset: *id039
  protocol: *id002
  preprocess: *id003
  method: *id015
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 49e3347f66262246
  own_code: *id004
  brought: *id005
  data: *id040
- id: 36e03aa70d19
  dataset: *id039
  protocol: *id002
  preprocess: *id003
  kernel: *id007
  method: *id016
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: ea1296b1100503ec
  own_code: *id004
  brought: *id005
  data: *id040
- id: d341ce8315ed
  dataset: *id039
  protocol: *id002
  preprocess: *id003
  kernel: *id007
  method: *id017
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: a9e9718def3a34ca
  own_code: *id004
  brought: *id005
  data: *id040
- id: 9db23878a7fc
  dataset: *id039
  protocol: *id002
  preprocess: *id003
  kernel: *id008
  method: *id018
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: d2bd7bc8935c8607
  own_code: *id004
  brought: *id005
  data: *id040
- id: c03cf8ffe8df
  dataset: *id039
  protocol: *id002
  preprocess: *id003
  kernel: *id008
  method: *id019
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: a9616304be7db68f
  own_code: *id004
  brought: *id005
  data: *id040
- id: f99efe79e495
  dataset: *id039
  protocol: *id002
  preprocess: *id003
  kernel: *id008
  method: *id020
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: optimal
  trial_name: given split
  size_is_per_class: false
  learner_key: dd4bf828d8a249d8
  own_code: *id004
  brought: *id005
  data: *id040
- id: bccb782811f7
  dataset: *id039
  protocol: *id002
  preprocess: *id003
  kernel: *id008
  method: *id021
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: optimal
  trial_name: given split
  size_is_per_class: false
  learner_key: 571eca36f1774d34
  own_code: *id004
  brought: *id005
  data: *id040
- id: 1ac046f6004f
  dataset: *id039
  protocol: *id002
  preprocess: *id003
  method: *id022
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 87c65420067cc1ae
  own_code: *id004
  brought: *id005
  data: *id040
- id: 89b6fadb36b1
  dataset: *id039
  protocol: *id002
  preprocess: *id003
  method: *id023
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 38689e8b2fea4f93
  own_code: *id004
  brought: *id005
  data: *id040
- id: fea4f80bcb23
  dataset: *id039
  protocol: *id002
  method: *id024
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 463b18ad1c5c000a
  own_code: *id004
  brought: *id005
  data: *id040
- id: 4b85ef996464
  dataset: &id041 {name: balance_scale, _target_: ornc_bench.data.tabular.load_benchmark,
    separator: space, header: false, label: Balance scale, source: balance_scale}
  protocol: *id002
  preprocess: *id003
  method: *id009
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 5afe35aae67e74e5
  own_code: *id004
  brought: *id005
  data: &id042
    sha256: b69d6ad600df4cc1d0ecb0d8f28d57dd197d00bd19b0c4dc96166ee468222622
    independent_trials: false
    understood: ['625 rows, 4 features, 3 classes', 'target: column 5', 'numeric:
        column 1, column 2, column 3, column 4', 'partitions: 30, of which these counts
        are the first''s', 'classes (rows): 1 (288) < 2 (49) < 3 (288)']
    photos_sha256: ''
    has_pixels: false
- id: b08b47c14026
  dataset: *id041
  protocol: *id002
  preprocess: *id003
  method: *id011
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: adcd52cbd9f048e1
  own_code: *id004
  brought: *id005
  data: *id042
- id: 0b65e0079ff7
  dataset: *id041
  protocol: *id002
  method: *id013
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 2a3d83f9be8482a5
  own_code: *id004
  brought: *id005
  data: *id042
- id: 74d145d48b0a
  dataset: *id041
  protocol: *id002
  method: *id014
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: f27a3ba749dc368d
  own_code: *id004
  brought: *id005
  data: *id042
- id: 4fefa703a156
  dataset: *id041
  protocol: *id002
  preprocess: *id003
  method: *id015
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 49e3347f66262246
  own_code: *id004
  brought: *id005
  data: *id042
- id: 6df7158ac213
  dataset: *id041
  protocol: *id002
  preprocess: *id003
  kernel: *id007
  method: *id016
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: ea1296b1100503ec
  own_code: *id004
  brought: *id005
  data: *id042
- id: e2e82aa65875
  dataset: *id041
  protocol: *id002
  preprocess: *id003
  kernel: *id007
  method: *id017
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: a9e9718def3a34ca
  own_code: *id004
  brought: *id005
  data: *id042
- id: 21a5df77c066
  dataset: *id041
  protocol: *id002
  preprocess: *id003
  kernel: *id008
  method: *id018
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: d2bd7bc8935c8607
  own_code: *id004
  brought: *id005
  data: *id042
- id: 71fdf6bb1434
  dataset: *id041
  protocol: *id002
  preprocess: *id003
  kernel: *id008
  method: *id019
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: a9616304be7db68f
  own_code: *id004
  brought: *id005
  data: *id042
- id: 6451cb86dce6
  dataset: *id041
  protocol: *id002
  preprocess: *id003
  kernel: *id008
  method: *id020
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: optimal
  trial_name: given split
  size_is_per_class: false
  learner_key: dd4bf828d8a249d8
  own_code: *id004
  brought: *id005
  data: *id042
- id: f1624dd9b7ec
  dataset: *id041
  protocol: *id002
  preprocess: *id003
  kernel: *id008
  method: *id021
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: optimal
  trial_name: given split
  size_is_per_class: false
  learner_key: 571eca36f1774d34
  own_code: *id004
  brought: *id005
  data: *id042
- id: 8ab67e836b23
  dataset: *id041
  protocol: *id002
  preprocess: *id003
  method: *id022
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 87c65420067cc1ae
  own_code: *id004
  brought: *id005
  data: *id042
- id: 5db7d9207abb
  dataset: *id041
  protocol: *id002
  preprocess: *id003
  method: *id023
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 38689e8b2fea4f93
  own_code: *id004
  brought: *id005
  data: *id042
- id: a232c4d2af0d
  dataset: *id041
  protocol: *id002
  method: *id024
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 463b18ad1c5c000a
  own_code: *id004
  brought: *id005
  data: *id042
- id: de0c1f9d4f19
  dataset: &id043 {name: eucalyptus, _target_: ornc_bench.data.tabular.load_benchmark,
    separator: space, header: false, label: Eucalyptus, source: eucalyptus}
  protocol: *id002
  preprocess: *id003
  method: *id009
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 5afe35aae67e74e5
  own_code: *id004
  brought: *id005
  data: &id044
    sha256: a681bed6a909e0161782c6eb940b1e86c3873da50cf3bdcd6775f3e7027eec71
    independent_trials: false
    understood: ['736 rows, 91 features, 5 classes', 'target: column 92', 'numeric:
        column 1, column 2, column 3, column 4, column 5, column 6, column 7, column
        8, column 9, column 10, column 11, column 12, column 13, column 14, column
        15, column 16, column 17, column 18, column 19, column 20, column 21, column
        22, column 23, column 24, column 25, column 26, column 27, column 28, column
        29, column 30, column 31, column 32, column 33, column 34, column 35, column
        36, column 37, column 38, column 39, column 40 and 51 more', 'partitions:
        30, of which these counts are the first''s', 'classes (rows): 1 (180) < 2
        (107) < 3 (130) < 4 (214) < 5 (105)']
    photos_sha256: ''
    has_pixels: false
- id: c60c64847639
  dataset: *id043
  protocol: *id002
  preprocess: *id003
  method: *id011
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: adcd52cbd9f048e1
  own_code: *id004
  brought: *id005
  data: *id044
- id: 7ed01dc3f0c7
  dataset: *id043
  protocol: *id002
  method: *id013
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 2a3d83f9be8482a5
  own_code: *id004
  brought: *id005
  data: *id044
- id: 5cbfc3b51f30
  dataset: *id043
  protocol: *id002
  method: *id014
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: f27a3ba749dc368d
  own_code: *id004
  brought: *id005
  data: *id044
- id: 9ffc4c4133c6
  dataset: *id043
  protocol: *id002
  preprocess: *id003
  method: *id015
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 49e3347f66262246
  own_code: *id004
  brought: *id005
  data: *id044
- id: 3a72ab61dc14
  dataset: *id043
  protocol: *id002
  preprocess: *id003
  kernel: *id007
  method: *id016
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: ea1296b1100503ec
  own_code: *id004
  brought: *id005
  data: *id044
- id: b6047d6fe156
  dataset: *id043
  protocol: *id002
  preprocess: *id003
  kernel: *id007
  method: *id017
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: a9e9718def3a34ca
  own_code: *id004
  brought: *id005
  data: *id044
- id: ab84048d1b87
  dataset: *id043
  protocol: *id002
  preprocess: *id003
  kernel: *id008
  method: *id018
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: d2bd7bc8935c8607
  own_code: *id004
  brought: *id005
  data: *id044
- id: 990ac989a62d
  dataset: *id043
  protocol: *id002
  preprocess: *id003
  kernel: *id008
  method: *id019
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: a9616304be7db68f
  own_code: *id004
  brought: *id005
  data: *id044
- id: 3ada215f23a6
  dataset: *id043
  protocol: *id002
  preprocess: *id003
  kernel: *id008
  method: *id020
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: optimal
  trial_name: given split
  size_is_per_class: false
  learner_key: dd4bf828d8a249d8
  own_code: *id004
  brought: *id005
  data: *id044
- id: cd640e957815
  dataset: *id043
  protocol: *id002
  preprocess: *id003
  kernel: *id008
  method: *id021
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: optimal
  trial_name: given split
  size_is_per_class: false
  learner_key: 571eca36f1774d34
  own_code: *id004
  brought: *id005
  data: *id044
- id: fbd62c6c23d8
  dataset: *id043
  protocol: *id002
  preprocess: *id003
  method: *id022
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 87c65420067cc1ae
  own_code: *id004
  brought: *id005
  data: *id044
- id: f554717d8ad5
  dataset: *id043
  protocol: *id002
  preprocess: *id003
  method: *id023
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 38689e8b2fea4f93
  own_code: *id004
  brought: *id005
  data: *id044
- id: dae7483f5117
  dataset: *id043
  protocol: *id002
  method: *id024
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 463b18ad1c5c000a
  own_code: *id004
  brought: *id005
  data: *id044
- id: e0fcae987470
  dataset: &id045 {name: swd, _target_: ornc_bench.data.tabular.load_benchmark, separator: space,
    header: false, label: SWD, source: swd}
  protocol: *id002
  preprocess: *id003
  method: *id009
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 5afe35aae67e74e5
  own_code: *id004
  brought: *id005
  data: &id046
    sha256: 3275d37b46ef54ab8ed7620233f56908cc70df448d987975a5c4e037bfdeae10
    independent_trials: false
    understood: ['1000 rows, 10 features, 4 classes', 'target: column 11', 'numeric:
        column 1, column 2, column 3, column 4, column 5, column 6, column 7, column
        8, column 9, column 10', 'partitions: 30, of which these counts are the first''s',
      'classes (rows): 1 (32) < 2 (352) < 3 (399) < 4 (217)']
    photos_sha256: ''
    has_pixels: false
- id: 39c8b08985d2
  dataset: *id045
  protocol: *id002
  preprocess: *id003
  method: *id011
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: adcd52cbd9f048e1
  own_code: *id004
  brought: *id005
  data: *id046
- id: b7afd1e22e62
  dataset: *id045
  protocol: *id002
  method: *id013
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 2a3d83f9be8482a5
  own_code: *id004
  brought: *id005
  data: *id046
- id: f10473cdbe3a
  dataset: *id045
  protocol: *id002
  method: *id014
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: f27a3ba749dc368d
  own_code: *id004
  brought: *id005
  data: *id046
- id: 135d2393bc1d
  dataset: *id045
  protocol: *id002
  preprocess: *id003
  method: *id015
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 49e3347f66262246
  own_code: *id004
  brought: *id005
  data: *id046
- id: 16bba44e59bc
  dataset: *id045
  protocol: *id002
  preprocess: *id003
  kernel: *id007
  method: *id016
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: ea1296b1100503ec
  own_code: *id004
  brought: *id005
  data: *id046
- id: c008f8faeb95
  dataset: *id045
  protocol: *id002
  preprocess: *id003
  kernel: *id007
  method: *id017
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: a9e9718def3a34ca
  own_code: *id004
  brought: *id005
  data: *id046
- id: ad4289324d9c
  dataset: *id045
  protocol: *id002
  preprocess: *id003
  kernel: *id008
  method: *id018
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: d2bd7bc8935c8607
  own_code: *id004
  brought: *id005
  data: *id046
- id: 1d3be8f06421
  dataset: *id045
  protocol: *id002
  preprocess: *id003
  kernel: *id008
  method: *id019
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: a9616304be7db68f
  own_code: *id004
  brought: *id005
  data: *id046
- id: 4609bc8de5b0
  dataset: *id045
  protocol: *id002
  preprocess: *id003
  kernel: *id008
  method: *id020
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: optimal
  trial_name: given split
  size_is_per_class: false
  learner_key: dd4bf828d8a249d8
  own_code: *id004
  brought: *id005
  data: *id046
- id: 337b6b6378f5
  dataset: *id045
  protocol: *id002
  preprocess: *id003
  kernel: *id008
  method: *id021
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: optimal
  trial_name: given split
  size_is_per_class: false
  learner_key: 571eca36f1774d34
  own_code: *id004
  brought: *id005
  data: *id046
- id: bda347d6f394
  dataset: *id045
  protocol: *id002
  preprocess: *id003
  method: *id022
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 87c65420067cc1ae
  own_code: *id004
  brought: *id005
  data: *id046
- id: cca96d6b4a7d
  dataset: *id045
  protocol: *id002
  preprocess: *id003
  method: *id023
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 38689e8b2fea4f93
  own_code: *id004
  brought: *id005
  data: *id046
- id: a5c2a69dc15a
  dataset: *id045
  protocol: *id002
  method: *id024
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 463b18ad1c5c000a
  own_code: *id004
  brought: *id005
  data: *id046
- id: fcdc1790e432
  dataset: &id047 {name: lev, _target_: ornc_bench.data.tabular.load_benchmark, separator: space,
    header: false, label: LEV, source: lev}
  protocol: *id002
  preprocess: *id003
  method: *id009
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 5afe35aae67e74e5
  own_code: *id004
  brought: *id005
  data: &id048
    sha256: 50d47dd47d76e28bd45d36fb24e3818c22e7cc9c4c527aa40f9d15c172dad572
    independent_trials: false
    understood: ['1000 rows, 4 features, 5 classes', 'target: column 5', 'numeric:
        column 1, column 2, column 3, column 4', 'partitions: 30, of which these counts
        are the first''s', 'classes (rows): 1 (93) < 2 (280) < 3 (403) < 4 (197) <
        5 (27)']
    photos_sha256: ''
    has_pixels: false
- id: f4df56214e99
  dataset: *id047
  protocol: *id002
  preprocess: *id003
  method: *id011
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: adcd52cbd9f048e1
  own_code: *id004
  brought: *id005
  data: *id048
- id: 95de82930f78
  dataset: *id047
  protocol: *id002
  method: *id013
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 2a3d83f9be8482a5
  own_code: *id004
  brought: *id005
  data: *id048
- id: 9b9df2b71d11
  dataset: *id047
  protocol: *id002
  method: *id014
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: f27a3ba749dc368d
  own_code: *id004
  brought: *id005
  data: *id048
- id: 5ab71178c5d8
  dataset: *id047
  protocol: *id002
  preprocess: *id003
  method: *id015
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 49e3347f66262246
  own_code: *id004
  brought: *id005
  data: *id048
- id: a33c7fc35a6e
  dataset: *id047
  protocol: *id002
  preprocess: *id003
  kernel: *id007
  method: *id016
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: ea1296b1100503ec
  own_code: *id004
  brought: *id005
  data: *id048
- id: 98172612f5ca
  dataset: *id047
  protocol: *id002
  preprocess: *id003
  kernel: *id007
  method: *id017
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: a9e9718def3a34ca
  own_code: *id004
  brought: *id005
  data: *id048
- id: 4a3c3cb52342
  dataset: *id047
  protocol: *id002
  preprocess: *id003
  kernel: *id008
  method: *id018
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: d2bd7bc8935c8607
  own_code: *id004
  brought: *id005
  data: *id048
- id: 4c4ce6d3678b
  dataset: *id047
  protocol: *id002
  preprocess: *id003
  kernel: *id008
  method: *id019
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: a9616304be7db68f
  own_code: *id004
  brought: *id005
  data: *id048
- id: 52a0e7baebef
  dataset: *id047
  protocol: *id002
  preprocess: *id003
  kernel: *id008
  method: *id020
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: optimal
  trial_name: given split
  size_is_per_class: false
  learner_key: dd4bf828d8a249d8
  own_code: *id004
  brought: *id005
  data: *id048
- id: 2cc4b06acb39
  dataset: *id047
  protocol: *id002
  preprocess: *id003
  kernel: *id008
  method: *id021
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: optimal
  trial_name: given split
  size_is_per_class: false
  learner_key: 571eca36f1774d34
  own_code: *id004
  brought: *id005
  data: *id048
- id: 732378d2cbf7
  dataset: *id047
  protocol: *id002
  preprocess: *id003
  method: *id022
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 87c65420067cc1ae
  own_code: *id004
  brought: *id005
  data: *id048
- id: 36f0ca3f773a
  dataset: *id047
  protocol: *id002
  preprocess: *id003
  method: *id023
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 38689e8b2fea4f93
  own_code: *id004
  brought: *id005
  data: *id048
- id: cc625438ae1b
  dataset: *id047
  protocol: *id002
  method: *id024
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 463b18ad1c5c000a
  own_code: *id004
  brought: *id005
  data: *id048
- id: 963ab61ddbfa
  dataset: &id049 {name: era, _target_: ornc_bench.data.tabular.load_benchmark, separator: space,
    header: false, label: ERA, source: era}
  protocol: *id002
  preprocess: *id003
  method: *id009
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 5afe35aae67e74e5
  own_code: *id004
  brought: *id005
  data: &id050
    sha256: 83d9d7f6df819c2daabb27c4ab5b3cc8d03a988a5d287c76fc5e1cb25a9f992a
    independent_trials: false
    understood: ['1000 rows, 4 features, 9 classes', 'target: column 5', 'numeric:
        column 1, column 2, column 3, column 4', 'partitions: 30, of which these counts
        are the first''s', 'classes (rows): 1 (92) < 2 (142) < 3 (181) < 4 (172) <
        5 (158) < 6 (118) < 7 (88) < 8 (31) < 9 (18)']
    photos_sha256: ''
    has_pixels: false
- id: 118a6b420a10
  dataset: *id049
  protocol: *id002
  preprocess: *id003
  method: *id011
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: adcd52cbd9f048e1
  own_code: *id004
  brought: *id005
  data: *id050
- id: 70b004e9332e
  dataset: *id049
  protocol: *id002
  method: *id013
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 2a3d83f9be8482a5
  own_code: *id004
  brought: *id005
  data: *id050
- id: 890ff085217b
  dataset: *id049
  protocol: *id002
  method: *id014
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: f27a3ba749dc368d
  own_code: *id004
  brought: *id005
  data: *id050
- id: bc7c2faaf0a0
  dataset: *id049
  protocol: *id002
  preprocess: *id003
  method: *id015
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 49e3347f66262246
  own_code: *id004
  brought: *id005
  data: *id050
- id: 109311aa8b2a
  dataset: *id049
  protocol: *id002
  preprocess: *id003
  kernel: *id007
  method: *id016
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: ea1296b1100503ec
  own_code: *id004
  brought: *id005
  data: *id050
- id: 4ae5d67b2380
  dataset: *id049
  protocol: *id002
  preprocess: *id003
  kernel: *id007
  method: *id017
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: a9e9718def3a34ca
  own_code: *id004
  brought: *id005
  data: *id050
- id: e3c0189aef53
  dataset: *id049
  protocol: *id002
  preprocess: *id003
  kernel: *id008
  method: *id018
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: d2bd7bc8935c8607
  own_code: *id004
  brought: *id005
  data: *id050
- id: 28a80f5852c9
  dataset: *id049
  protocol: *id002
  preprocess: *id003
  kernel: *id008
  method: *id019
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: a9616304be7db68f
  own_code: *id004
  brought: *id005
  data: *id050
- id: 1a428aed4276
  dataset: *id049
  protocol: *id002
  preprocess: *id003
  kernel: *id008
  method: *id020
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: optimal
  trial_name: given split
  size_is_per_class: false
  learner_key: dd4bf828d8a249d8
  own_code: *id004
  brought: *id005
  data: *id050
- id: b4b27ffbd97c
  dataset: *id049
  protocol: *id002
  preprocess: *id003
  kernel: *id008
  method: *id021
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: optimal
  trial_name: given split
  size_is_per_class: false
  learner_key: 571eca36f1774d34
  own_code: *id004
  brought: *id005
  data: *id050
- id: cd2a4a241cd4
  dataset: *id049
  protocol: *id002
  preprocess: *id003
  method: *id022
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 87c65420067cc1ae
  own_code: *id004
  brought: *id005
  data: *id050
- id: ea5ee1757055
  dataset: *id049
  protocol: *id002
  preprocess: *id003
  method: *id023
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 38689e8b2fea4f93
  own_code: *id004
  brought: *id005
  data: *id050
- id: 6b387a1a8880
  dataset: *id049
  protocol: *id002
  method: *id024
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 463b18ad1c5c000a
  own_code: *id004
  brought: *id005
  data: *id050
- id: d1e4d9d0d8b9
  dataset: &id051 {name: winequality_red, _target_: ornc_bench.data.tabular.load_benchmark,
    separator: space, header: false, label: Red wine, source: winequality_red}
  protocol: *id002
  preprocess: *id003
  method: *id009
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 5afe35aae67e74e5
  own_code: *id004
  brought: *id005
  data: &id052
    sha256: d2be2f7e0eaca2018a42456cbb3554db9009f81973e87d2d61af4a6fd62d7986
    independent_trials: false
    understood: ['1599 rows, 11 features, 6 classes', 'target: column 12', 'numeric:
        column 1, column 2, column 3, column 4, column 5, column 6, column 7, column
        8, column 9, column 10, column 11', 'partitions: 30, of which these counts
        are the first''s', 'classes (rows): 1 (10) < 2 (53) < 3 (681) < 4 (638) <
        5 (199) < 6 (18)']
    photos_sha256: ''
    has_pixels: false
- id: 21dea961e858
  dataset: *id051
  protocol: *id002
  preprocess: *id003
  method: *id011
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: adcd52cbd9f048e1
  own_code: *id004
  brought: *id005
  data: *id052
- id: 3a8a6fb2ae51
  dataset: *id051
  protocol: *id002
  method: *id013
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 2a3d83f9be8482a5
  own_code: *id004
  brought: *id005
  data: *id052
- id: c314754bc5d1
  dataset: *id051
  protocol: *id002
  method: *id014
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: f27a3ba749dc368d
  own_code: *id004
  brought: *id005
  data: *id052
- id: 69673f334b50
  dataset: *id051
  protocol: *id002
  preprocess: *id003
  method: *id015
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 49e3347f66262246
  own_code: *id004
  brought: *id005
  data: *id052
- id: 838971916e6b
  dataset: *id051
  protocol: *id002
  preprocess: *id003
  kernel: *id007
  method: *id016
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: ea1296b1100503ec
  own_code: *id004
  brought: *id005
  data: *id052
- id: 9dc00fb9e56b
  dataset: *id051
  protocol: *id002
  preprocess: *id003
  kernel: *id007
  method: *id017
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: a9e9718def3a34ca
  own_code: *id004
  brought: *id005
  data: *id052
- id: 5bd7cc43d367
  dataset: *id051
  protocol: *id002
  preprocess: *id003
  kernel: *id008
  method: *id018
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: d2bd7bc8935c8607
  own_code: *id004
  brought: *id005
  data: *id052
- id: 841ed48f0255
  dataset: *id051
  protocol: *id002
  preprocess: *id003
  kernel: *id008
  method: *id019
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: a9616304be7db68f
  own_code: *id004
  brought: *id005
  data: *id052
- id: 0725445d336c
  dataset: *id051
  protocol: *id002
  preprocess: *id003
  kernel: *id008
  method: *id020
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: optimal
  trial_name: given split
  size_is_per_class: false
  learner_key: dd4bf828d8a249d8
  own_code: *id004
  brought: *id005
  data: *id052
- id: ba90920e3c83
  dataset: *id051
  protocol: *id002
  preprocess: *id003
  kernel: *id008
  method: *id021
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: optimal
  trial_name: given split
  size_is_per_class: false
  learner_key: 571eca36f1774d34
  own_code: *id004
  brought: *id005
  data: *id052
- id: 40feb8858907
  dataset: *id051
  protocol: *id002
  preprocess: *id003
  method: *id022
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 87c65420067cc1ae
  own_code: *id004
  brought: *id005
  data: *id052
- id: dd3cbd4708a6
  dataset: *id051
  protocol: *id002
  preprocess: *id003
  method: *id023
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 38689e8b2fea4f93
  own_code: *id004
  brought: *id005
  data: *id052
- id: 772ebfc8f9ed
  dataset: *id051
  protocol: *id002
  method: *id024
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 463b18ad1c5c000a
  own_code: *id004
  brought: *id005
  data: *id052
- id: e6454068b36a
  dataset: &id053 {name: car, _target_: ornc_bench.data.tabular.load_benchmark, separator: space,
    header: false, label: Car, source: car}
  protocol: *id002
  preprocess: *id003
  method: *id009
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 5afe35aae67e74e5
  own_code: *id004
  brought: *id005
  data: &id054
    sha256: 6182432b390c2b460f9b6fc143a81eb6983ec6affb96b237396145800f4ab07c
    independent_trials: false
    understood: ['1728 rows, 21 features, 4 classes', 'target: column 22', 'numeric:
        column 1, column 2, column 3, column 4, column 5, column 6, column 7, column
        8, column 9, column 10, column 11, column 12, column 13, column 14, column
        15, column 16, column 17, column 18, column 19, column 20, column 21', 'partitions:
        30, of which these counts are the first''s', 'classes (rows): 1 (1210) < 2
        (384) < 3 (69) < 4 (65)']
    photos_sha256: ''
    has_pixels: false
- id: 5e1ae4ec412d
  dataset: *id053
  protocol: *id002
  preprocess: *id003
  method: *id011
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: adcd52cbd9f048e1
  own_code: *id004
  brought: *id005
  data: *id054
- id: a256d38cc24b
  dataset: *id053
  protocol: *id002
  method: *id013
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 2a3d83f9be8482a5
  own_code: *id004
  brought: *id005
  data: *id054
- id: 543dc33d95cf
  dataset: *id053
  protocol: *id002
  method: *id014
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: f27a3ba749dc368d
  own_code: *id004
  brought: *id005
  data: *id054
- id: c0d4bef31c9c
  dataset: *id053
  protocol: *id002
  preprocess: *id003
  method: *id015
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 49e3347f66262246
  own_code: *id004
  brought: *id005
  data: *id054
- id: 2e186411dbcb
  dataset: *id053
  protocol: *id002
  preprocess: *id003
  kernel: *id007
  method: *id016
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: ea1296b1100503ec
  own_code: *id004
  brought: *id005
  data: *id054
- id: 6dd41e2126f1
  dataset: *id053
  protocol: *id002
  preprocess: *id003
  kernel: *id007
  method: *id017
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: a9e9718def3a34ca
  own_code: *id004
  brought: *id005
  data: *id054
- id: a18876e35169
  dataset: *id053
  protocol: *id002
  preprocess: *id003
  kernel: *id008
  method: *id018
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: d2bd7bc8935c8607
  own_code: *id004
  brought: *id005
  data: *id054
- id: fa28bc324e75
  dataset: *id053
  protocol: *id002
  preprocess: *id003
  kernel: *id008
  method: *id019
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: a9616304be7db68f
  own_code: *id004
  brought: *id005
  data: *id054
- id: 99dd6924ed65
  dataset: *id053
  protocol: *id002
  preprocess: *id003
  kernel: *id008
  method: *id020
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: optimal
  trial_name: given split
  size_is_per_class: false
  learner_key: dd4bf828d8a249d8
  own_code: *id004
  brought: *id005
  data: *id054
- id: 46ac95bebe4c
  dataset: *id053
  protocol: *id002
  preprocess: *id003
  kernel: *id008
  method: *id021
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: true
  thresholds: optimal
  trial_name: given split
  size_is_per_class: false
  learner_key: 571eca36f1774d34
  own_code: *id004
  brought: *id005
  data: *id054
- id: d13c3a211213
  dataset: *id053
  protocol: *id002
  preprocess: *id003
  method: *id022
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 87c65420067cc1ae
  own_code: *id004
  brought: *id005
  data: *id054
- id: 6d80dede50f8
  dataset: *id053
  protocol: *id002
  preprocess: *id003
  method: *id023
  seed: 0
  task: ordinal
  baseline: false
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 38689e8b2fea4f93
  own_code: *id004
  brought: *id005
  data: *id054
- id: 8e7332e690db
  dataset: *id053
  protocol: *id002
  method: *id024
  seed: 0
  task: ordinal
  baseline: true
  takes_kernel: false
  thresholds: null
  trial_name: given split
  size_is_per_class: false
  learner_key: 463b18ad1c5c000a
  own_code: *id004
  brought: *id005
  data: *id054
