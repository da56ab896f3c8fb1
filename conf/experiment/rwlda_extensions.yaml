# The splits are those of Table 1. Whatever is searched is chosen on the training rows.
label: Three open problems of Ma et al.
overrides: [dataset=orl, test=paired]
layout: rows
rows:
  - {label: LDA, overrides: [method=lda]}
  - {label: RW-LDA, overrides: [method=rw_lda]}
  - {label: RW-Mahalanobis, overrides: [method=rw_mahalanobis]}
  - {label: Cosine LDA, overrides: [method=lda, method.distance=cosine]}
  - {label: Cosine RW-LDA, overrides: [method=cosine_rw_lda]}
  - label: Kernel LDA
    overrides:
      - method=lda
      - &kernel kernel=rbf
      - &widths kernel.search.width=[1,10]
      - &ridges method.search.ridge=[0.01,1]
      - &width_bounds kernel.search_bounds.width=[0.1,1000]
      - &ridge_bounds method.search_bounds.ridge=[1e-6,100]
      - &folds protocol.cv=3
  - label: Kernel RW-LDA
    overrides: [method=rw_lda, *kernel, *widths, *ridges, *width_bounds, *ridge_bounds, *folds]
pairs:
  - [LDA, RW-LDA]
  - [Cosine LDA, Cosine RW-LDA]
  - [Kernel LDA, Kernel RW-LDA]
  - [RW-LDA, RW-Mahalanobis]
  - [RW-LDA, Cosine RW-LDA]
  - [RW-LDA, Kernel RW-LDA]
