format: 1
ornc_bench: 0.1.0
command: ornc-bench experiment=orncp_readings
versions: {python: 3.11.7, numpy: 2.4.6, scipy: 1.17.1, scikit-learn: 1.9.1, cvxopt: 1.3.3}
code: 782ff46530795d4406763838170684645fe58b3ad7de431b12300c73a0862773
presentation:
  title: Readings of Tian and Chen's Table 2
  note: ''
  metric: null
  layout: columns
  published: null
  pairs: []
  figures: []
  figure_names: {}
cells:
- dataset: &id001 {name: pyrimidines, loader: benchmark, bins: 10, binning: frequency,
    ties: split, source: pyrimidines}
  protocol: &id002 {kind: holdout, trials: 10, train_size: 50, path: null, by_person: false,
    cv: null, search: staged}
  preprocess: &id004 {name: standardize, label: standardised features, _target_: sklearn.preprocessing.StandardScaler}
  kernel: &id005
    name: rbf
    label: RBF
    _target_: ornc_bench.RBFFeatures
    rank: 1000
    literal: false
    random_state: null
    search:
      width: [0.01, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 1, 10]
    search_with: {rank: 300}
  method: &id006
    name: qp_orncp
    label: QP-OrNCP
    task: ordinal
    default_kernel: rbf
    _target_: ornc_bench.QPOrNCP
    search:
      ridge: [1.0e-05, 0.0001, 0.001, 0.01, 0.1, 1]
      lam: [1, 10, 100]
    search_with: {solver: lbfgs, tol: 0.001}
    thresholds: paper
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
  data: &id003
    sha256: 8b21777c3b778a879d5fa58c7f438ff2712dad257c5c76fe0d7d60107481a625
    independent_trials: false
    understood: ['74 rows, 27 features, 10 classes', 'target: activity', 'numeric:
        p1_polar, p1_size, p1_flex, p1_h_doner, p1_h_acceptor, p1_pi_doner, p1_pi_acceptor,
        p1_polarisable, p1_sigma, p2_polar, p2_size, p2_flex, p2_h_doner, p2_h_acceptor,
        p2_pi_doner, p2_pi_acceptor, p2_polarisable, p2_sigma, p3_polar, p3_size,
        p3_flex, p3_h_doner, p3_h_acceptor, p3_pi_doner, p3_pi_acceptor, p3_polarisable,
        p3_sigma', 'classes (rows): 1 (8) < 2 (8) < 3 (8) < 4 (8) < 5 (7) < 6 (7)
        < 7 (7) < 8 (7) < 9 (7) < 10 (7)']
- dataset: *id001
  protocol: *id002
  method: &id009 {name: median, label: median, task: ordinal, default_kernel: rbf,
    _target_: ornc_bench.MedianRank, baseline: true}
  seed: 0
  task: ordinal
  baseline: true
  thresholds: null
  data: *id003
- dataset: &id007 {name: machine_cpu, loader: benchmark, bins: 10, binning: frequency,
    ties: split, source: machine_cpu}
  protocol: &id008 {kind: holdout, trials: 10, train_size: 150, path: null, by_person: false,
    cv: null, search: staged}
  preprocess: *id004
  kernel: *id005
  method: *id006
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
  data: &id010
    sha256: 220bd1a7812d1107b87b9353fd963d34854b3c699a130eb830207776d6d6988a
    independent_trials: false
    understood: ['209 rows, 6 features, 10 classes', 'target: PRP', 'numeric: MYCT,
        MMIN, MMAX, CACH, CHMIN, CHMAX', 'classes (rows): 1 (21) < 2 (21) < 3 (21)
        < 4 (21) < 5 (21) < 6 (21) < 7 (21) < 8 (21) < 9 (21) < 10 (20)']
- dataset: *id007
  protocol: *id008
  method: *id009
  seed: 0
  task: ordinal
  baseline: true
  thresholds: null
  data: *id010
- dataset: &id011 {name: boston, loader: benchmark, bins: 10, binning: frequency,
    ties: split, source: boston}
  protocol: &id012 {kind: holdout, trials: 10, train_size: 300, path: null, by_person: false,
    cv: null, search: staged}
  preprocess: *id004
  kernel: *id005
  method: *id006
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
  data: &id013
    sha256: ca176be2faa149b29d5fb1d070bab84569ffa38f877cab247f752eacc56b92c2
    independent_trials: false
    understood: ['506 rows, 13 features, 10 classes', 'target: MEDV', 'numeric: CRIM,
        ZN, INDUS, CHAS, NOX, RM, AGE, DIS, RAD, TAX, PTRATIO, B, LSTAT', 'classes
        (rows): 1 (51) < 2 (51) < 3 (51) < 4 (51) < 5 (51) < 6 (51) < 7 (50) < 8 (50)
        < 9 (50) < 10 (50)']
- dataset: *id011
  protocol: *id012
  method: *id009
  seed: 0
  task: ordinal
  baseline: true
  thresholds: null
  data: *id013
- dataset: &id014 {name: abalone, loader: benchmark, bins: 10, binning: frequency,
    ties: split, source: abalone}
  protocol: &id015 {kind: holdout, trials: 10, train_size: 1000, path: null, by_person: false,
    cv: null, search: staged}
  preprocess: *id004
  kernel: *id005
  method: *id006
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
  data: &id016
    sha256: 61d4d5ba0fcbfb3452d159cdf5c4f322b55b852e9b7dfb418156f6b0d0921f4d
    independent_trials: false
    understood: ['4177 rows, 8 features, 10 classes', 'target: rings', 'numeric: length,
        diameter, height, whole_weight, shucked_weight, viscera_weight, shell_weight',
      'text, one-hot encoded: sex (3 values)', 'classes (rows): 1 (418) < 2 (418)
        < 3 (418) < 4 (418) < 5 (418) < 6 (418) < 7 (418) < 8 (417) < 9 (417) < 10
        (417)']
- dataset: *id014
  protocol: *id015
  method: *id009
  seed: 0
  task: ordinal
  baseline: true
  thresholds: null
  data: *id016
- dataset: &id017 {name: bank, loader: benchmark, bins: 10, binning: frequency, ties: split,
    source: bank}
  protocol: &id018 {kind: holdout, trials: 10, train_size: 3000, path: null, by_person: false,
    cv: null, search: staged}
  preprocess: *id004
  kernel: *id005
  method: *id006
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
  data: &id019
    sha256: 57814ef02f5ed94465ffe7d66af5189cddf4f54b1a7aa105078c2dd50a32758d
    independent_trials: false
    understood: ['8192 rows, 32 features, 10 classes', 'target: rej', 'numeric: a1cx,
        a1cy, a1sx, a1sy, a1rho, a1pop, a2cx, a2cy, a2sx, a2sy, a2rho, a2pop, a3cx,
        a3cy, a3sx, a3sy, a3rho, a3pop, temp, b1x, b1y, b1call, b1eff, b2x, b2y, b2call,
        b2eff, b3x, b3y, b3call, b3eff, mxql', 'classes (rows): 1 (820) < 2 (820)
        < 3 (819) < 4 (819) < 5 (819) < 6 (819) < 7 (819) < 8 (819) < 9 (819) < 10
        (819)']
- dataset: *id017
  protocol: *id018
  method: *id009
  seed: 0
  task: ordinal
  baseline: true
  thresholds: null
  data: *id019
- dataset: &id020 {name: computer, loader: benchmark, bins: 10, binning: frequency,
    ties: split, source: computer}
  protocol: &id021 {kind: holdout, trials: 10, train_size: 4000, path: null, by_person: false,
    cv: null, search: staged}
  preprocess: *id004
  kernel: *id005
  method: *id006
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
  data: &id022
    sha256: e03ab287a9152dc384bd4bbe04a40fabc40e8b06762e3ba7be74568aaa1157f5
    independent_trials: false
    understood: ['8192 rows, 21 features, 10 classes', 'target: usr', 'numeric: lread,
        lwrite, scall, sread, swrite, fork, exec, rchar, wchar, pgout, ppgout, pgfree,
        pgscan, atch, pgin, ppgin, pflt, vflt, runqsz, freemem, freeswap', 'classes
        (rows): 1 (820) < 2 (820) < 3 (819) < 4 (819) < 5 (819) < 6 (819) < 7 (819)
        < 8 (819) < 9 (819) < 10 (819)']
- dataset: *id020
  protocol: *id021
  method: *id009
  seed: 0
  task: ordinal
  baseline: true
  thresholds: null
  data: *id022
- dataset: &id023 {name: california, loader: benchmark, bins: 10, binning: frequency,
    ties: split, source: california}
  protocol: &id024 {kind: holdout, trials: 10, train_size: 5000, path: null, by_person: false,
    cv: null, search: staged}
  preprocess: *id004
  kernel: *id005
  method: *id006
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
  data: &id025
    sha256: 8505eed0a4934f4985098b3a929f9501b755c7249bedcf8f4148546aca6d2b3a
    independent_trials: false
    understood: ['20640 rows, 8 features, 10 classes', 'target: medianHouseValue',
      'numeric: longitude, latitude, housingMedianAge, totalRooms, totalBedrooms,
        population, households, medianIncome', 'classes (rows): 1 (2064) < 2 (2064)
        < 3 (2064) < 4 (2064) < 5 (2064) < 6 (2064) < 7 (2064) < 8 (2064) < 9 (2064)
        < 10 (2064)']
- dataset: *id023
  protocol: *id024
  method: *id009
  seed: 0
  task: ordinal
  baseline: true
  thresholds: null
  data: *id025
- dataset: &id026 {name: census, loader: benchmark, bins: 10, binning: frequency,
    ties: split, source: census}
  protocol: &id027 {kind: holdout, trials: 10, train_size: 6000, path: null, by_person: false,
    cv: null, search: staged}
  preprocess: *id004
  kernel: *id005
  method: *id006
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
  data: &id028
    sha256: 8edf3a60919581a48778f39951b83d8328b97a999df6cdd14aa7fb6377197f19
    independent_trials: false
    understood: ['22784 rows, 16 features, 10 classes', 'target: target', 'numeric:
        P1, P5p1, P6p2, P11p4, P14p9, P15p1, P15p3, P16p2, P18p2, P27p4, H2p2, H8p2,
        H10p1, H13p1, H18pA, H40p4', 'classes (rows): 1 (2279) < 2 (2279) < 3 (2279)
        < 4 (2279) < 5 (2278) < 6 (2278) < 7 (2278) < 8 (2278) < 9 (2278) < 10 (2278)']
- dataset: *id026
  protocol: *id027
  method: *id009
  seed: 0
  task: ordinal
  baseline: true
  thresholds: null
  data: *id028
- dataset: *id001
  protocol: *id002
  preprocess: *id004
  kernel: &id029 {name: linear, label: linear}
  method: *id006
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
  data: *id003
- dataset: *id001
  protocol: *id002
  preprocess: *id004
  kernel: *id029
  method: &id030
    name: svor_imc
    label: SVOR-IMC
    task: ordinal
    default_kernel: rbf
    _target_: ornc_bench.SVORIMC
    search:
      C: [0.1, 1, 10, 100]
    search_with: {solver: lbfgs, tol: 0.001}
  seed: 0
  task: ordinal
  baseline: false
  thresholds: null
  data: *id003
- dataset: *id001
  protocol: *id002
  method: *id009
  seed: 0
  task: ordinal
  baseline: true
  thresholds: null
  data: *id003
- dataset: *id007
  protocol: *id008
  preprocess: *id004
  kernel: *id029
  method: *id006
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
  data: *id010
- dataset: *id007
  protocol: *id008
  preprocess: *id004
  kernel: *id029
  method: *id030
  seed: 0
  task: ordinal
  baseline: false
  thresholds: null
  data: *id010
- dataset: *id007
  protocol: *id008
  method: *id009
  seed: 0
  task: ordinal
  baseline: true
  thresholds: null
  data: *id010
- dataset: *id011
  protocol: *id012
  preprocess: *id004
  kernel: *id029
  method: *id006
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
  data: *id013
- dataset: *id011
  protocol: *id012
  preprocess: *id004
  kernel: *id029
  method: *id030
  seed: 0
  task: ordinal
  baseline: false
  thresholds: null
  data: *id013
- dataset: *id011
  protocol: *id012
  method: *id009
  seed: 0
  task: ordinal
  baseline: true
  thresholds: null
  data: *id013
- dataset: *id014
  protocol: *id015
  preprocess: *id004
  kernel: *id029
  method: *id006
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
  data: *id016
- dataset: *id014
  protocol: *id015
  preprocess: *id004
  kernel: *id029
  method: *id030
  seed: 0
  task: ordinal
  baseline: false
  thresholds: null
  data: *id016
- dataset: *id014
  protocol: *id015
  method: *id009
  seed: 0
  task: ordinal
  baseline: true
  thresholds: null
  data: *id016
- dataset: *id017
  protocol: *id018
  preprocess: *id004
  kernel: *id029
  method: *id006
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
  data: *id019
- dataset: *id017
  protocol: *id018
  preprocess: *id004
  kernel: *id029
  method: *id030
  seed: 0
  task: ordinal
  baseline: false
  thresholds: null
  data: *id019
- dataset: *id017
  protocol: *id018
  method: *id009
  seed: 0
  task: ordinal
  baseline: true
  thresholds: null
  data: *id019
- dataset: *id020
  protocol: *id021
  preprocess: *id004
  kernel: *id029
  method: *id006
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
  data: *id022
- dataset: *id020
  protocol: *id021
  preprocess: *id004
  kernel: *id029
  method: *id030
  seed: 0
  task: ordinal
  baseline: false
  thresholds: null
  data: *id022
- dataset: *id020
  protocol: *id021
  method: *id009
  seed: 0
  task: ordinal
  baseline: true
  thresholds: null
  data: *id022
- dataset: *id023
  protocol: *id024
  preprocess: *id004
  kernel: *id029
  method: *id006
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
  data: *id025
- dataset: *id023
  protocol: *id024
  preprocess: *id004
  kernel: *id029
  method: *id030
  seed: 0
  task: ordinal
  baseline: false
  thresholds: null
  data: *id025
- dataset: *id023
  protocol: *id024
  method: *id009
  seed: 0
  task: ordinal
  baseline: true
  thresholds: null
  data: *id025
- dataset: *id026
  protocol: *id027
  preprocess: *id004
  kernel: *id029
  method: *id006
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
  data: *id028
- dataset: *id026
  protocol: *id027
  preprocess: *id004
  kernel: *id029
  method: *id030
  seed: 0
  task: ordinal
  baseline: false
  thresholds: null
  data: *id028
- dataset: *id026
  protocol: *id027
  method: *id009
  seed: 0
  task: ordinal
  baseline: true
  thresholds: null
  data: *id028
- dataset: *id001
  protocol: *id002
  preprocess: &id031 {name: none, label: none}
  kernel: *id005
  method: *id006
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
  data: *id003
- dataset: *id001
  protocol: *id002
  method: *id009
  seed: 0
  task: ordinal
  baseline: true
  thresholds: null
  data: *id003
- dataset: *id007
  protocol: *id008
  preprocess: *id031
  kernel: *id005
  method: *id006
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
  data: *id010
- dataset: *id007
  protocol: *id008
  method: *id009
  seed: 0
  task: ordinal
  baseline: true
  thresholds: null
  data: *id010
- dataset: *id011
  protocol: *id012
  preprocess: *id031
  kernel: *id005
  method: *id006
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
  data: *id013
- dataset: *id011
  protocol: *id012
  method: *id009
  seed: 0
  task: ordinal
  baseline: true
  thresholds: null
  data: *id013
- dataset: *id014
  protocol: *id015
  preprocess: *id031
  kernel: *id005
  method: *id006
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
  data: *id016
- dataset: *id014
  protocol: *id015
  method: *id009
  seed: 0
  task: ordinal
  baseline: true
  thresholds: null
  data: *id016
- dataset: *id017
  protocol: *id018
  preprocess: *id031
  kernel: *id005
  method: *id006
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
  data: *id019
- dataset: *id017
  protocol: *id018
  method: *id009
  seed: 0
  task: ordinal
  baseline: true
  thresholds: null
  data: *id019
- dataset: *id020
  protocol: *id021
  preprocess: *id031
  kernel: *id005
  method: *id006
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
  data: *id022
- dataset: *id020
  protocol: *id021
  method: *id009
  seed: 0
  task: ordinal
  baseline: true
  thresholds: null
  data: *id022
- dataset: *id023
  protocol: *id024
  preprocess: *id031
  kernel: *id005
  method: *id006
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
  data: *id025
- dataset: *id023
  protocol: *id024
  method: *id009
  seed: 0
  task: ordinal
  baseline: true
  thresholds: null
  data: *id025
- dataset: *id026
  protocol: *id027
  preprocess: *id031
  kernel: *id005
  method: *id006
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
  data: *id028
- dataset: *id026
  protocol: *id027
  method: *id009
  seed: 0
  task: ordinal
  baseline: true
  thresholds: null
  data: *id028
- dataset: *id001
  protocol: *id002
  preprocess: *id031
  kernel: *id029
  method: *id006
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
  data: *id003
- dataset: *id001
  protocol: *id002
  method: *id009
  seed: 0
  task: ordinal
  baseline: true
  thresholds: null
  data: *id003
- dataset: *id007
  protocol: *id008
  preprocess: *id031
  kernel: *id029
  method: *id006
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
  data: *id010
- dataset: *id007
  protocol: *id008
  method: *id009
  seed: 0
  task: ordinal
  baseline: true
  thresholds: null
  data: *id010
- dataset: *id011
  protocol: *id012
  preprocess: *id031
  kernel: *id029
  method: *id006
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
  data: *id013
- dataset: *id011
  protocol: *id012
  method: *id009
  seed: 0
  task: ordinal
  baseline: true
  thresholds: null
  data: *id013
- dataset: *id014
  protocol: *id015
  preprocess: *id031
  kernel: *id029
  method: *id006
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
  data: *id016
- dataset: *id014
  protocol: *id015
  method: *id009
  seed: 0
  task: ordinal
  baseline: true
  thresholds: null
  data: *id016
- dataset: *id017
  protocol: *id018
  preprocess: *id031
  kernel: *id029
  method: *id006
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
  data: *id019
- dataset: *id017
  protocol: *id018
  method: *id009
  seed: 0
  task: ordinal
  baseline: true
  thresholds: null
  data: *id019
- dataset: *id020
  protocol: *id021
  preprocess: *id031
  kernel: *id029
  method: *id006
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
  data: *id022
- dataset: *id020
  protocol: *id021
  method: *id009
  seed: 0
  task: ordinal
  baseline: true
  thresholds: null
  data: *id022
- dataset: *id023
  protocol: *id024
  preprocess: *id031
  kernel: *id029
  method: *id006
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
  data: *id025
- dataset: *id023
  protocol: *id024
  method: *id009
  seed: 0
  task: ordinal
  baseline: true
  thresholds: null
  data: *id025
- dataset: *id026
  protocol: *id027
  preprocess: *id031
  kernel: *id029
  method: *id006
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
  data: *id028
- dataset: *id026
  protocol: *id027
  method: *id009
  seed: 0
  task: ordinal
  baseline: true
  thresholds: null
  data: *id028
- dataset: *id001
  protocol: *id002
  preprocess: *id004
  kernel: &id032
    name: rbf
    label: RBF
    _target_: ornc_bench.RBFFeatures
    rank: 1000
    literal: true
    random_state: null
    search:
      width: [0.01, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 1, 10]
    search_with: {rank: 300}
  method: *id006
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
  data: *id003
- dataset: *id001
  protocol: *id002
  method: *id009
  seed: 0
  task: ordinal
  baseline: true
  thresholds: null
  data: *id003
- dataset: *id007
  protocol: *id008
  preprocess: *id004
  kernel: *id032
  method: *id006
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
  data: *id010
- dataset: *id007
  protocol: *id008
  method: *id009
  seed: 0
  task: ordinal
  baseline: true
  thresholds: null
  data: *id010
- dataset: *id011
  protocol: *id012
  preprocess: *id004
  kernel: *id032
  method: *id006
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
  data: *id013
- dataset: *id011
  protocol: *id012
  method: *id009
  seed: 0
  task: ordinal
  baseline: true
  thresholds: null
  data: *id013
- dataset: *id014
  protocol: *id015
  preprocess: *id004
  kernel: *id032
  method: *id006
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
  data: *id016
- dataset: *id014
  protocol: *id015
  method: *id009
  seed: 0
  task: ordinal
  baseline: true
  thresholds: null
  data: *id016
- dataset: *id017
  protocol: *id018
  preprocess: *id004
  kernel: *id032
  method: *id006
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
  data: *id019
- dataset: *id017
  protocol: *id018
  method: *id009
  seed: 0
  task: ordinal
  baseline: true
  thresholds: null
  data: *id019
- dataset: *id020
  protocol: *id021
  preprocess: *id004
  kernel: *id032
  method: *id006
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
  data: *id022
- dataset: *id020
  protocol: *id021
  method: *id009
  seed: 0
  task: ordinal
  baseline: true
  thresholds: null
  data: *id022
- dataset: *id023
  protocol: *id024
  preprocess: *id004
  kernel: *id032
  method: *id006
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
  data: *id025
- dataset: *id023
  protocol: *id024
  method: *id009
  seed: 0
  task: ordinal
  baseline: true
  thresholds: null
  data: *id025
- dataset: *id026
  protocol: *id027
  preprocess: *id004
  kernel: *id032
  method: *id006
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
  data: *id028
- dataset: *id026
  protocol: *id027
  method: *id009
  seed: 0
  task: ordinal
  baseline: true
  thresholds: null
  data: *id028
- dataset: *id001
  protocol: *id002
  preprocess: *id031
  kernel: *id032
  method: *id006
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
  data: *id003
- dataset: *id001
  protocol: *id002
  method: *id009
  seed: 0
  task: ordinal
  baseline: true
  thresholds: null
  data: *id003
- dataset: *id007
  protocol: *id008
  preprocess: *id031
  kernel: *id032
  method: *id006
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
  data: *id010
- dataset: *id007
  protocol: *id008
  method: *id009
  seed: 0
  task: ordinal
  baseline: true
  thresholds: null
  data: *id010
- dataset: *id011
  protocol: *id012
  preprocess: *id031
  kernel: *id032
  method: *id006
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
  data: *id013
- dataset: *id011
  protocol: *id012
  method: *id009
  seed: 0
  task: ordinal
  baseline: true
  thresholds: null
  data: *id013
- dataset: *id014
  protocol: *id015
  preprocess: *id031
  kernel: *id032
  method: *id006
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
  data: *id016
- dataset: *id014
  protocol: *id015
  method: *id009
  seed: 0
  task: ordinal
  baseline: true
  thresholds: null
  data: *id016
- dataset: *id017
  protocol: *id018
  preprocess: *id031
  kernel: *id032
  method: *id006
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
  data: *id019
- dataset: *id017
  protocol: *id018
  method: *id009
  seed: 0
  task: ordinal
  baseline: true
  thresholds: null
  data: *id019
- dataset: *id020
  protocol: *id021
  preprocess: *id031
  kernel: *id032
  method: *id006
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
  data: *id022
- dataset: *id020
  protocol: *id021
  method: *id009
  seed: 0
  task: ordinal
  baseline: true
  thresholds: null
  data: *id022
- dataset: *id023
  protocol: *id024
  preprocess: *id031
  kernel: *id032
  method: *id006
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
  data: *id025
- dataset: *id023
  protocol: *id024
  method: *id009
  seed: 0
  task: ordinal
  baseline: true
  thresholds: null
  data: *id025
- dataset: *id026
  protocol: *id027
  preprocess: *id031
  kernel: *id032
  method: *id006
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
  data: *id028
- dataset: *id026
  protocol: *id027
  method: *id009
  seed: 0
  task: ordinal
  baseline: true
  thresholds: null
  data: *id028
- dataset: &id033 {name: pyrimidines, loader: benchmark, bins: 10, binning: frequency,
    ties: keep, source: pyrimidines}
  protocol: *id002
  preprocess: *id004
  kernel: *id029
  method: *id006
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
  data: &id034
    sha256: 59bb8ec57487c49af0b475688bc7bd41f66017e19f97d4e8df1e97647c990407
    independent_trials: false
    understood: ['74 rows, 27 features, 10 classes', 'target: activity', 'numeric:
        p1_polar, p1_size, p1_flex, p1_h_doner, p1_h_acceptor, p1_pi_doner, p1_pi_acceptor,
        p1_polarisable, p1_sigma, p2_polar, p2_size, p2_flex, p2_h_doner, p2_h_acceptor,
        p2_pi_doner, p2_pi_acceptor, p2_polarisable, p2_sigma, p3_polar, p3_size,
        p3_flex, p3_h_doner, p3_h_acceptor, p3_pi_doner, p3_pi_acceptor, p3_polarisable,
        p3_sigma', 'classes (rows): 1 (8) < 2 (7) < 3 (7) < 4 (8) < 5 (8) < 6 (6)
        < 7 (8) < 8 (7) < 9 (7) < 10 (8)']
- dataset: *id033
  protocol: *id002
  preprocess: *id004
  kernel: *id029
  method: *id030
  seed: 0
  task: ordinal
  baseline: false
  thresholds: null
  data: *id034
- dataset: *id033
  protocol: *id002
  method: *id009
  seed: 0
  task: ordinal
  baseline: true
  thresholds: null
  data: *id034
- dataset: &id035 {name: machine_cpu, loader: benchmark, bins: 10, binning: frequency,
    ties: keep, source: machine_cpu}
  protocol: *id008
  preprocess: *id004
  kernel: *id029
  method: *id006
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
  data: &id036
    sha256: ba774dc3166f8ce1fd14c8e9591e962a579dd939f4e45cca141a0ba3f6a2d8f4
    independent_trials: false
    understood: ['209 rows, 6 features, 10 classes', 'target: PRP', 'numeric: MYCT,
        MMIN, MMAX, CACH, CHMIN, CHMAX', 'classes (rows): 1 (22) < 2 (23) < 3 (24)
        < 4 (17) < 5 (24) < 6 (15) < 7 (21) < 8 (22) < 9 (20) < 10 (21)']
- dataset: *id035
  protocol: *id008
  preprocess: *id004
  kernel: *id029
  method: *id030
  seed: 0
  task: ordinal
  baseline: false
  thresholds: null
  data: *id036
- dataset: *id035
  protocol: *id008
  method: *id009
  seed: 0
  task: ordinal
  baseline: true
  thresholds: null
  data: *id036
- dataset: &id037 {name: boston, loader: benchmark, bins: 10, binning: frequency,
    ties: keep, source: boston}
  protocol: *id012
  preprocess: *id004
  kernel: *id029
  method: *id006
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
  data: &id038
    sha256: f7ac4d0a921672bb405c9d70a3a1d3cf197565abd280363d22d4df456a3ed780
    independent_trials: false
    understood: ['506 rows, 13 features, 10 classes', 'target: MEDV', 'numeric: CRIM,
        ZN, INDUS, CHAS, NOX, RM, AGE, DIS, RAD, TAX, PTRATIO, B, LSTAT', 'classes
        (rows): 1 (51) < 2 (51) < 3 (51) < 4 (50) < 5 (53) < 6 (48) < 7 (50) < 8 (51)
        < 9 (50) < 10 (51)']
- dataset: *id037
  protocol: *id012
  preprocess: *id004
  kernel: *id029
  method: *id030
  seed: 0
  task: ordinal
  baseline: false
  thresholds: null
  data: *id038
- dataset: *id037
  protocol: *id012
  method: *id009
  seed: 0
  task: ordinal
  baseline: true
  thresholds: null
  data: *id038
- dataset: &id039 {name: abalone, loader: benchmark, bins: 10, binning: frequency,
    ties: keep, source: abalone}
  protocol: *id015
  preprocess: *id004
  kernel: *id029
  method: *id006
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
  data: &id040
    sha256: 616759cc64139b425b0ea96d1e3ff7138d8063a4a2f1874f3f868f69c80f6821
    independent_trials: false
    understood: ['4177 rows, 8 features, 9 classes', 'target: rings', 'numeric: length,
        diameter, height, whole_weight, shucked_weight, viscera_weight, shell_weight',
      'text, one-hot encoded: sex (3 values)', 'classes (rows): 1 (448) < 2 (391)
        < 3 (568) < 4 (689) < 5 (634) < 6 (487) < 7 (267) < 8 (329) < 9 (364)', 'Equal
        targets share a bin, which leaves 9 bins of the 10 asked for.']
- dataset: *id039
  protocol: *id015
  preprocess: *id004
  kernel: *id029
  method: *id030
  seed: 0
  task: ordinal
  baseline: false
  thresholds: null
  data: *id040
- dataset: *id039
  protocol: *id015
  method: *id009
  seed: 0
  task: ordinal
  baseline: true
  thresholds: null
  data: *id040
- dataset: &id041 {name: bank, loader: benchmark, bins: 10, binning: frequency, ties: keep,
    source: bank}
  protocol: *id018
  preprocess: *id004
  kernel: *id029
  method: *id006
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
  data: &id042
    sha256: 535f3d436e58b58ed541acb83d4161d8d948cb8c0d1508114efdfadb34be93bd
    independent_trials: false
    understood: ['8192 rows, 32 features, 9 classes', 'target: rej', 'numeric: a1cx,
        a1cy, a1sx, a1sy, a1rho, a1pop, a2cx, a2cy, a2sx, a2sy, a2rho, a2pop, a3cx,
        a3cy, a3sx, a3sy, a3rho, a3pop, temp, b1x, b1y, b1call, b1eff, b2x, b2y, b2call,
        b2eff, b3x, b3y, b3call, b3eff, mxql', 'classes (rows): 1 (1662) < 2 (796)
        < 3 (819) < 4 (819) < 5 (819) < 6 (819) < 7 (819) < 8 (819) < 9 (820)', 'Equal
        targets share a bin, which leaves 9 bins of the 10 asked for.']
- dataset: *id041
  protocol: *id018
  preprocess: *id004
  kernel: *id029
  method: *id030
  seed: 0
  task: ordinal
  baseline: false
  thresholds: null
  data: *id042
- dataset: *id041
  protocol: *id018
  method: *id009
  seed: 0
  task: ordinal
  baseline: true
  thresholds: null
  data: *id042
- dataset: &id043 {name: computer, loader: benchmark, bins: 10, binning: frequency,
    ties: keep, source: computer}
  protocol: *id021
  preprocess: *id004
  kernel: *id029
  method: *id006
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
  data: &id044
    sha256: 22fc188b6e470f80e57e10b5587145d46b07a142dac20c619e28f152344daea4
    independent_trials: false
    understood: ['8192 rows, 21 features, 10 classes', 'target: usr', 'numeric: lread,
        lwrite, scall, sread, swrite, fork, exec, rchar, wchar, pgout, ppgout, pgfree,
        pgscan, atch, pgin, ppgin, pflt, vflt, runqsz, freemem, freeswap', 'classes
        (rows): 1 (881) < 2 (812) < 3 (784) < 4 (1127) < 5 (760) < 6 (907) < 7 (837)
        < 8 (826) < 9 (820) < 10 (438)']
- dataset: *id043
  protocol: *id021
  preprocess: *id004
  kernel: *id029
  method: *id030
  seed: 0
  task: ordinal
  baseline: false
  thresholds: null
  data: *id044
- dataset: *id043
  protocol: *id021
  method: *id009
  seed: 0
  task: ordinal
  baseline: true
  thresholds: null
  data: *id044
- dataset: &id045 {name: california, loader: benchmark, bins: 10, binning: frequency,
    ties: keep, source: california}
  protocol: *id024
  preprocess: *id004
  kernel: *id029
  method: *id006
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
  data: &id046
    sha256: 56adcc9249f71e4f07584e8565204b1f192fbce87909c3728da2b006bfb745df
    independent_trials: false
    understood: ['20640 rows, 8 features, 10 classes', 'target: medianHouseValue',
      'numeric: longitude, latitude, housingMedianAge, totalRooms, totalBedrooms,
        population, households, medianIncome', 'classes (rows): 1 (2066) < 2 (2063)
        < 3 (2064) < 4 (2065) < 5 (2065) < 6 (2067) < 7 (2058) < 8 (2067) < 9 (2062)
        < 10 (2063)']
- dataset: *id045
  protocol: *id024
  preprocess: *id004
  kernel: *id029
  method: *id030
  seed: 0
  task: ordinal
  baseline: false
  thresholds: null
  data: *id046
- dataset: *id045
  protocol: *id024
  method: *id009
  seed: 0
  task: ordinal
  baseline: true
  thresholds: null
  data: *id046
- dataset: &id047 {name: census, loader: benchmark, bins: 10, binning: frequency,
    ties: keep, source: census}
  protocol: *id027
  preprocess: *id004
  kernel: *id029
  method: *id006
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
  data: &id048
    sha256: 2b6aca9bfc94cb04ff5904a3c045ea9e312beceed13b7d9f7105761d4b6aed83
    independent_trials: false
    understood: ['22784 rows, 16 features, 10 classes', 'target: target', 'numeric:
        P1, P5p1, P6p2, P11p4, P14p9, P15p1, P15p3, P16p2, P18p2, P27p4, H2p2, H8p2,
        H10p1, H13p1, H18pA, H40p4', 'classes (rows): 1 (3163) < 2 (1410) < 3 (2280)
        < 4 (2281) < 5 (2303) < 6 (2245) < 7 (2288) < 8 (2266) < 9 (2269) < 10 (2279)']
- dataset: *id047
  protocol: *id027
  preprocess: *id004
  kernel: *id029
  method: *id030
  seed: 0
  task: ordinal
  baseline: false
  thresholds: null
  data: *id048
- dataset: *id047
  protocol: *id027
  method: *id009
  seed: 0
  task: ordinal
  baseline: true
  thresholds: null
  data: *id048
- dataset: &id049 {name: pyrimidines, loader: benchmark, bins: 10, binning: width,
    ties: split, source: pyrimidines}
  protocol: *id002
  preprocess: *id004
  kernel: *id029
  method: *id006
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
  data: &id050
    sha256: 16f4c17a9e4567c05323b2b18088de5f45a23b2fe208d409b93ce06ba1f18f23
    independent_trials: false
    understood: ['74 rows, 27 features, 7 classes', 'target: activity', 'numeric:
        p1_polar, p1_size, p1_flex, p1_h_doner, p1_h_acceptor, p1_pi_doner, p1_pi_acceptor,
        p1_polarisable, p1_sigma, p2_polar, p2_size, p2_flex, p2_h_doner, p2_h_acceptor,
        p2_pi_doner, p2_pi_acceptor, p2_polarisable, p2_sigma, p3_polar, p3_size,
        p3_flex, p3_h_doner, p3_h_acceptor, p3_pi_doner, p3_pi_acceptor, p3_polarisable,
        p3_sigma', 'classes (rows): 1 (1) < 2 (1) < 3 (17) < 4 (24) < 5 (11) < 6 (10)
        < 7 (10)', 'Some bins are empty, which leaves 7 bins of the 10 asked for.']
- dataset: *id049
  protocol: *id002
  method: *id009
  seed: 0
  task: ordinal
  baseline: true
  thresholds: null
  data: *id050
- dataset: &id051 {name: machine_cpu, loader: benchmark, bins: 10, binning: width,
    ties: split, source: machine_cpu}
  protocol: *id008
  preprocess: *id004
  kernel: *id029
  method: *id006
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
  data: &id052
    sha256: 715e24f469f7e4e7d9f2dc560a83c661f709d359ab300fd0357c318d620c3df7
    independent_trials: false
    understood: ['209 rows, 6 features, 8 classes', 'target: PRP', 'numeric: MYCT,
        MMIN, MMAX, CACH, CHMIN, CHMAX', 'classes (rows): 1 (160) < 2 (25) < 3 (10)
        < 4 (5) < 5 (5) < 6 (1) < 7 (1) < 8 (2)', 'Some bins are empty, which leaves
        8 bins of the 10 asked for.']
- dataset: *id051
  protocol: *id008
  method: *id009
  seed: 0
  task: ordinal
  baseline: true
  thresholds: null
  data: *id052
- dataset: &id053 {name: boston, loader: benchmark, bins: 10, binning: width, ties: split,
    source: boston}
  protocol: *id012
  preprocess: *id004
  kernel: *id029
  method: *id006
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
  data: &id054
    sha256: 24ded9870cac3b2d514849f68dc6a31a768f8d829ec19ebaafc3b9eae7245111
    independent_trials: false
    understood: ['506 rows, 13 features, 10 classes', 'target: MEDV', 'numeric: CRIM,
        ZN, INDUS, CHAS, NOX, RM, AGE, DIS, RAD, TAX, PTRATIO, B, LSTAT', 'classes
        (rows): 1 (22) < 2 (55) < 3 (85) < 4 (154) < 5 (84) < 6 (39) < 7 (29) < 8
        (7) < 9 (10) < 10 (21)']
- dataset: *id053
  protocol: *id012
  method: *id009
  seed: 0
  task: ordinal
  baseline: true
  thresholds: null
  data: *id054
- dataset: &id055 {name: abalone, loader: benchmark, bins: 10, binning: width, ties: split,
    source: abalone}
  protocol: *id015
  preprocess: *id004
  kernel: *id029
  method: *id006
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
  data: &id056
    sha256: 646a4310da770fed4b44a5dc0ff4c9a9402b7315c0dfe8ebaf236705503746f5
    independent_trials: false
    understood: ['4177 rows, 8 features, 10 classes', 'target: rings', 'numeric: length,
        diameter, height, whole_weight, shucked_weight, viscera_weight, shell_weight',
      'text, one-hot encoded: sex (3 values)', 'classes (rows): 1 (17) < 2 (431) <
        3 (1648) < 4 (1388) < 5 (432) < 6 (125) < 7 (100) < 8 (29) < 9 (4) < 10 (3)']
- dataset: *id055
  protocol: *id015
  method: *id009
  seed: 0
  task: ordinal
  baseline: true
  thresholds: null
  data: *id056
- dataset: &id057 {name: bank, loader: benchmark, bins: 10, binning: width, ties: split,
    source: bank}
  protocol: *id018
  preprocess: *id004
  kernel: *id029
  method: *id006
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
  data: &id058
    sha256: 6b1f2582210c3c40f4ec183ea5f559e33c1e24a33d4425fc2946869fef6fbfb4
    independent_trials: false
    understood: ['8192 rows, 32 features, 10 classes', 'target: rej', 'numeric: a1cx,
        a1cy, a1sx, a1sy, a1rho, a1pop, a2cx, a2cy, a2sx, a2sy, a2rho, a2pop, a3cx,
        a3cy, a3sx, a3sy, a3rho, a3pop, temp, b1x, b1y, b1call, b1eff, b2x, b2y, b2call,
        b2eff, b3x, b3y, b3call, b3eff, mxql', 'classes (rows): 1 (5613) < 2 (1034)
        < 3 (634) < 4 (396) < 5 (240) < 6 (159) < 7 (78) < 8 (28) < 9 (9) < 10 (1)']
- dataset: *id057
  protocol: *id018
  method: *id009
  seed: 0
  task: ordinal
  baseline: true
  thresholds: null
  data: *id058
- dataset: &id059 {name: computer, loader: benchmark, bins: 10, binning: width, ties: split,
    source: computer}
  protocol: *id021
  preprocess: *id004
  kernel: *id029
  method: *id006
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
  data: &id060
    sha256: 54e570f835427f01ab19a98765edcd746a7f65c4975bdace7dbea4fa034e7518
    independent_trials: false
    understood: ['8192 rows, 21 features, 7 classes', 'target: usr', 'numeric: lread,
        lwrite, scall, sread, swrite, fork, exec, rchar, wchar, pgout, ppgout, pgfree,
        pgscan, atch, pgin, ppgin, pflt, vflt, runqsz, freemem, freeswap', 'classes
        (rows): 1 (294) < 2 (3) < 3 (97) < 4 (319) < 5 (980) < 6 (2671) < 7 (3828)',
      'Some bins are empty, which leaves 7 bins of the 10 asked for.']
- dataset: *id059
  protocol: *id021
  method: *id009
  seed: 0
  task: ordinal
  baseline: true
  thresholds: null
  data: *id060
- dataset: &id061 {name: california, loader: benchmark, bins: 10, binning: width,
    ties: split, source: california}
  protocol: *id024
  preprocess: *id004
  kernel: *id029
  method: *id006
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
  data: &id062
    sha256: 0fb2e957ea063712756d069dfb9defa27ca151088d0de2084ff3d24fc587f798
    independent_trials: false
    understood: ['20640 rows, 8 features, 10 classes', 'target: medianHouseValue',
      'numeric: longitude, latitude, housingMedianAge, totalRooms, totalBedrooms,
        population, households, medianIncome', 'classes (rows): 1 (877) < 2 (3612)
        < 3 (4099) < 4 (3771) < 5 (2804) < 6 (1764) < 7 (1239) < 8 (752) < 9 (479)
        < 10 (1243)']
- dataset: *id061
  protocol: *id024
  method: *id009
  seed: 0
  task: ordinal
  baseline: true
  thresholds: null
  data: *id062
- dataset: &id063 {name: census, loader: benchmark, bins: 10, binning: width, ties: split,
    source: census}
  protocol: *id027
  preprocess: *id004
  kernel: *id029
  method: *id006
  seed: 0
  task: ordinal
  baseline: false
  thresholds: paper
  data: &id064
    sha256: d07136608e53b055ac402b3015e67cffa0df8d51914cec60c7ad34e882a4775a
    independent_trials: false
    understood: ['22784 rows, 16 features, 10 classes', 'target: target', 'numeric:
        P1, P5p1, P6p2, P11p4, P14p9, P15p1, P15p3, P16p2, P18p2, P27p4, H2p2, H8p2,
        H10p1, H13p1, H18pA, H40p4', 'classes (rows): 1 (16040) < 2 (4376) < 3 (1230)
        < 4 (589) < 5 (261) < 6 (108) < 7 (66) < 8 (32) < 9 (25) < 10 (57)']
- dataset: *id063
  protocol: *id027
  method: *id009
  seed: 0
  task: ordinal
  baseline: true
  thresholds: null
  data: *id064
