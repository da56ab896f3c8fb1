label: Tian and Chen, Figures 7 to 9
overrides:
  - dataset=fgnet,morph
  - method=kdlor,mor,or_m2m,or_s2s,svor_imc,qp_orncp,ohrank,median
  - kernel=linear,rbf
  - protocol.train_size=[6,9,12,15,18]
  - ~kernel.search_bounds
  - ~method.search_bounds
  - test=paired
rows:
  - overrides: []
  - {condition: by person, table: by_person, overrides: [protocol.by_person=true]}
figures: [samples, cumulative]
figure_names:
  samples_fgnet: figure7_fgnet
  samples_morph: figure7_morph
  curve_fgnet: figure8_fgnet
  curve_morph: figure9_morph
