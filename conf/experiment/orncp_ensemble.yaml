label: Tian and Chen, Figure 10
overrides:
  - dataset=fgnet,morph
  - method=svor_imc,qp_orncp,ensemble_svor_imc,ensemble_qp_orncp,median
  - kernel=linear,rbf
  - protocol.train_size=[6,9,12,15,18]
  - ~kernel.search_bounds
  - ~method.search_bounds
  - test=paired
figure_names: {curve_fgnet: figure10_fgnet, curve_morph: figure10_morph}
