source: Ma et al., Table 1
metric: error_rate
values:
  orl:
    PCA+Ed-NMC: [11.99, 2.18]
    PCA+LDA+Ed-NMC: [3.91, 1.80]
    PCA+LDA+NaRW-LDA+Ed-NMC: [4.33, 2.49]
    PCA+LDA+RW-LDA+Ed-NMC: [2.90, 1.60]
    PCA+OLDA+Ed-NMC: [4.03, 1.73]
    PCA+OLDA+RW-LDA+Ed-NMC: [3.71, 1.82]
    PCA+NDA+Ed-NMC: [6.58, 1.98]
    PCA+NDA+RW-LDA+Ed-NMC: [5.98, 1.85]
    RankBoost: [6.41, 1.95]
