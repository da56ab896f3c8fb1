label: Ma et al., Table 3
overrides: [dataset=rwlda_toy, test=paired]
layout: rows
rows:
  - {label: LDA+Ed-NMC, overrides: [method=lda, preprocess=none]}
  - {label: LDA+RW-LDA+Ed-NMC, overrides: [method=rw_lda, preprocess=none]}
  - {label: MV-Norm+LDA+Ed-NMC, overrides: [method=lda, preprocess=standardize]}
  - {label: MV-Norm+LDA+RW-LDA+Ed-NMC, overrides: [method=rw_lda, preprocess=standardize]}
  - {label: VL-Norm+LDA+Ed-NMC, overrides: [method=lda, preprocess=unit_length]}
  - {label: VL-Norm+LDA+RW-LDA+Ed-NMC, overrides: [method=rw_lda, preprocess=unit_length]}
  # One toy set may happen to need no weights, so the verdicts come from many.
  - {label: LDA+Ed-NMC, table: random, overrides: [dataset=rwlda_random, method=lda, preprocess=none]}
  - {label: LDA+RW-LDA+Ed-NMC, table: random, overrides: [dataset=rwlda_random, method=rw_lda, preprocess=none]}
  - {label: MV-Norm+LDA+Ed-NMC, table: random, overrides: [dataset=rwlda_random, method=lda, preprocess=standardize]}
  - {label: MV-Norm+LDA+RW-LDA+Ed-NMC, table: random, overrides: [dataset=rwlda_random, method=rw_lda, preprocess=standardize]}
  - {label: VL-Norm+LDA+Ed-NMC, table: random, overrides: [dataset=rwlda_random, method=lda, preprocess=unit_length]}
  - {label: VL-Norm+LDA+RW-LDA+Ed-NMC, table: random, overrides: [dataset=rwlda_random, method=rw_lda, preprocess=unit_length]}
published: rwlda_table3
pairs:
  - [LDA+Ed-NMC, LDA+RW-LDA+Ed-NMC]
  - [MV-Norm+LDA+Ed-NMC, MV-Norm+LDA+RW-LDA+Ed-NMC]
  - [VL-Norm+LDA+Ed-NMC, VL-Norm+LDA+RW-LDA+Ed-NMC]
figures: [regions]
figure_names: {regions: figure1}
