label: Ma et al., Table 2
overrides: [dataset=feret, protocol=gallery, test=paired]
layout: rows
rows:
  - {label: PCA+Ed-NMC, overrides: [method=nmc]}
  - {label: PCA+LDA+Ed-NMC, overrides: [method=lda]}
  - {label: PCA+LDA+RW-LDA+Ed-NMC, overrides: [method=rw_lda]}
  - {label: PCA+OLDA+Ed-NMC, overrides: [method=olda]}
  - {label: PCA+OLDA+RW-LDA+Ed-NMC, overrides: [method=rw_olda]}
  - {label: PCA+NDA+Ed-NMC, overrides: [method=nda]}
  - {label: PCA+NDA+RW-LDA+Ed-NMC, overrides: [method=rw_nda]}
  # The paper's row has no "PCA+", so each weak ranker sees one of the 80 grid cells' Gabor values.
  - label: RankBoost
    overrides: [method=rankboost, preprocess=none, method.n_groups=80, method.own_impostors=true]
published: rwlda_table2
figures: [corrected]
figure_names: {corrected_feret: figure3_feret}
