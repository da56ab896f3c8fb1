label: Ma et al., Table 1
overrides: [dataset=orl, test=paired]
layout: rows
rows:
  - {label: PCA+Ed-NMC, overrides: [method=nmc]}
  - {label: PCA+LDA+Ed-NMC, overrides: [method=lda]}
  - {label: PCA+LDA+NaRW-LDA+Ed-NMC, overrides: [method=narw_lda]}
  - {label: PCA+LDA+RW-LDA+Ed-NMC, overrides: [method=rw_lda]}
  - {label: PCA+OLDA+Ed-NMC, overrides: [method=olda]}
  - {label: PCA+OLDA+RW-LDA+Ed-NMC, overrides: [method=rw_olda]}
  - {label: PCA+NDA+Ed-NMC, overrides: [method=nda]}
  - {label: PCA+NDA+RW-LDA+Ed-NMC, overrides: [method=rw_nda]}
  # The paper's row has no "PCA+", so each weak ranker sees one of the 80 grid cells' Gabor values.
  - label: RankBoost
    overrides: [method=rankboost, preprocess=none, method.n_groups=80, method.own_impostors=true]
  # Shown as sensitivity only: the rows above keep mu = 1, whatever these give.
  - {table: sensitivity, overrides: ["method=rw_lda,narw_lda", "method.mu=0.3,1,3,10,100"]}
published: rwlda_table1
pairs:
  - [PCA+LDA+Ed-NMC, PCA+LDA+RW-LDA+Ed-NMC]
  - [PCA+OLDA+Ed-NMC, PCA+OLDA+RW-LDA+Ed-NMC]
  - [PCA+NDA+Ed-NMC, PCA+NDA+RW-LDA+Ed-NMC]
  - [PCA+LDA+Ed-NMC, PCA+LDA+NaRW-LDA+Ed-NMC]
figures: [corrected]
figure_names: {corrected_orl: figure3_orl}
