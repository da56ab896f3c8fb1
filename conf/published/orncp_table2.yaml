# The six columns of Table 2, as [mean, standard deviation]. The paper left four cells empty.
source: Tian and Chen (2015), Table 2
metric: mae
values:
  pyrimidines:
    KDLOR: [1.97, 0.09]
    MOR: [1.96, 0.08]
    OR-M2M: [1.96, 0.08]
    OR-S2S: [2.00, 0.08]
    SVOR-IMC: [2.02, 0.10]
    QP-OrNCP: [1.98, 0.08]
  machine_cpu:
    KDLOR: [1.16, 0.07]
    MOR: [1.17, 0.05]
    OR-M2M: [1.17, 0.05]
    OR-S2S: [1.20, 0.04]
    SVOR-IMC: [1.17, 0.04]
    QP-OrNCP: [1.17, 0.06]
  boston:
    KDLOR: [1.15, 0.04]
    MOR: [1.13, 0.04]
    OR-M2M: [1.14, 0.07]
    OR-S2S: [1.18, 0.04]
    SVOR-IMC: [1.14, 0.04]
    QP-OrNCP: [1.14, 0.06]
  abalone:
    KDLOR: [1.22, 0.06]
    MOR: [1.20, 0.04]
    OR-M2M: [1.20, 0.10]
    OR-S2S: [1.26, 0.06]
    SVOR-IMC: [1.19, 0.03]
    QP-OrNCP: [1.17, 0.05]
  bank:
    KDLOR: [3.55, 0.03]
    MOR: [3.52, 0.04]
    OR-M2M: [3.55, 0.04]
    SVOR-IMC: [3.58, 0.05]
    QP-OrNCP: [3.50, 0.06]
  computer:
    KDLOR: [1.23, 0.04]
    MOR: [1.20, 0.03]
    OR-M2M: [1.15, 0.02]
    SVOR-IMC: [1.08, 0.02]
    QP-OrNCP: [1.08, 0.01]
  california:
    KDLOR: [3.16, 0.02]
    MOR: [3.15, 0.02]
    OR-M2M: [3.13, 0.02]
    SVOR-IMC: [3.14, 0.02]
    QP-OrNCP: [3.10, 0.03]
  census:
    KDLOR: [3.50, 0.03]
    MOR: [3.50, 0.03]
    OR-M2M: [3.48, 0.05]
    SVOR-IMC: [3.47, 0.05]
    QP-OrNCP: [3.41, 0.03]
