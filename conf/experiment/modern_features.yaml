# The splits and grids are those of orncp_age and rwlda_table1. Only the features change.
label: The papers on today's features
overrides: [test=paired]
rows:
  - condition: pixels
    overrides:
      - &fgnet dataset=fgnet
      - &ordinal method=kdlor,mor,or_m2m,or_s2s,svor_imc,qp_orncp,ohrank,auto,median
      - &kernels kernel=linear,rbf
      - &sizes protocol.train_size=[6,9,12,15,18]
      - &fixed_widths ~kernel.search_bounds
      - &fixed_grids ~method.search_bounds
  - condition: DINOv2
    overrides:
      - *fgnet
      - *ordinal
      - *kernels
      - *sizes
      - *fixed_widths
      - *fixed_grids
      - &dino encoder.image=facebook/dinov2-small@ed25f3a31f01632728cabb09d1542f84ab7b0056
  - table: whole
    condition: pixels
    overrides:
      - *fgnet
      - *ordinal
      - &rbf kernel=rbf
      - &all_ages dataset.ages=null
      - &all_photos dataset.per_age=null
      - &folds protocol=kfold
      - &by_person protocol.by_person=true
  - table: whole
    condition: DINOv2
    overrides: [*fgnet, *ordinal, *rbf, *all_ages, *all_photos, *folds, *by_person, *dino]
  - table: faces
    condition: Gabor
    overrides: [dataset=orl, &nominal "method=nmc,lda,narw_lda,rw_lda,olda,rw_olda,nda,rw_nda"]
  - table: faces
    condition: DINOv2
    overrides: [dataset=orl, *nominal, *dino]
