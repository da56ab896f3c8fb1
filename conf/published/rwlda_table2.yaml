source: Ma et al., Table 2
metric: error_rate
values:
  feret/fafb:
    PCA+Ed-NMC: [10.88]
    PCA+LDA+Ed-NMC: [1.59]
    PCA+LDA+RW-LDA+Ed-NMC: [0.92]
    PCA+OLDA+Ed-NMC: [1.42]
    PCA+OLDA+RW-LDA+Ed-NMC: [1.22]
    PCA+NDA+Ed-NMC: [1.34]
    PCA+NDA+RW-LDA+Ed-NMC: [1.30]
    RankBoost: [2.85]
  feret/fafc:
    PCA+Ed-NMC: [71.13]
    PCA+LDA+Ed-NMC: [39.69]
    PCA+LDA+RW-LDA+Ed-NMC: [31.93]
    PCA+OLDA+Ed-NMC: [37.11]
    PCA+OLDA+RW-LDA+Ed-NMC: [35.56]
    PCA+NDA+Ed-NMC: [41.24]
    PCA+NDA+RW-LDA+Ed-NMC: [42.27]
    RankBoost: [63.20]
  feret/dup1:
    PCA+Ed-NMC: [50.97]
    PCA+LDA+Ed-NMC: [39.20]
    PCA+LDA+RW-LDA+Ed-NMC: [38.09]
    PCA+OLDA+Ed-NMC: [38.70]
    PCA+OLDA+RW-LDA+Ed-NMC: [34.07]
    PCA+NDA+Ed-NMC: [38.23]
    PCA+NDA+RW-LDA+Ed-NMC: [38.78]
    RankBoost: [43.32]
  feret/dup2:
    PCA+Ed-NMC: [78.21]
    PCA+LDA+Ed-NMC: [64.53]
    PCA+LDA+RW-LDA+Ed-NMC: [64.96]
    PCA+OLDA+Ed-NMC: [59.50]
    PCA+OLDA+RW-LDA+Ed-NMC: [54.70]
    PCA+NDA+Ed-NMC: [61.97]
    PCA+NDA+RW-LDA+Ed-NMC: [61.11]
    RankBoost: [72.64]
