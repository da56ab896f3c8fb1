label: Tian and Chen, Figure 10
overrides:
  - dataset=fgnet,morph
  - kernel=linear,rbf
  - protocol.train_size=[6,9,12,15,18]
  - ~kernel.search_bounds
  - ~method.search_bounds
  - test=paired
rows:
  - overrides: ["method=svor_imc,qp_orncp"]
  - {label: Ensemble (SVOR-IMC), overrides: [method=ensemble_svor_imc, method.rule=published]}
  - {label: Ensemble (QP-OrNCP), overrides: [method=ensemble_qp_orncp, method.rule=published]}
  - {label: Our rule (SVOR-IMC), overrides: [method=ensemble_svor_imc]}
  - {label: Our rule (QP-OrNCP), overrides: [method=ensemble_qp_orncp]}
  - overrides: [method=median]
figure_names: {curve_fgnet: figure10_fgnet, curve_morph: figure10_morph}
