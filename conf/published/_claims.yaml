# What the papers claim, in our words, and the comparisons that test it.
#   pairs:    [a, b] claims that the row labelled a has the lower error
#   table:    the experiments' table, if it is not the main one
#   margin:   a may be worse than b by this share of b's error
#   rebuilt:  the row of a reconstruction, which must come near the paper's own figure
#   contrast: a comparison of another kind; see ornc_bench/papers/claims.py
#   licensed: the data set without which there is no verdict
Tian and Chen:
  - claim: QP-OrNCP beats KDLOR on the synthetic set
    experiments: [orncp_table1]
    pairs: [[QP-OrNCP, KDLOR]]
  - claim: QP-OrNCP beats MOR on the synthetic set
    experiments: [orncp_table1]
    pairs: [[QP-OrNCP, MOR]]
  - claim: QP-OrNCP beats KDLOR on real data
    experiments: &real [orncp_table2, orncp_digits, orncp_age]
    pairs: [[QP-OrNCP, KDLOR]]
  - claim: QP-OrNCP beats MOR on real data
    experiments: *real
    pairs: [[QP-OrNCP, MOR]]
  - claim: QP-OrNCP beats SVOR-IMC on the eight benchmarks
    experiments: [orncp_table2]
    pairs: [[QP-OrNCP, SVOR-IMC]]
  - claim: QP-OrNCP beats SVOR-IMC on digits
    experiments: [orncp_digits]
    pairs: [[QP-OrNCP, SVOR-IMC]]
  - claim: Joint constraints on the centroids (OR-M2M) beat KDLOR's
    experiments: *real
    pairs: [[OR-M2M, KDLOR]]
  - claim: Sample-to-centroid constraints beat the coarser ones (OR-M2M)
    experiments: *real
    pairs: [[QP-OrNCP, OR-M2M]]
  - claim: Sample-to-centroid constraints beat the finer ones (OR-S2S)
    experiments: *real
    pairs: [[QP-OrNCP, OR-S2S]]
  - claim: More training rows lower the MAE on digits
    experiments: [orncp_digits]
    contrast: size
  - claim: The kernel lowers the MAE on digits
    experiments: [orncp_digits]
    contrast: kernel
  - claim: The kernel narrows the differences between methods on digits
    experiments: [orncp_digits]
    contrast: spread
  - claim: QP-OrNCP is competitive with OHRank on ages (at most 10% more MAE)
    experiments: [orncp_age]
    margin: 0.1
    pairs: [[QP-OrNCP, OHRank]]
  - claim: The ensemble beats the stand-alone methods
    experiments: [orncp_ensemble]
    pairs: [[Ensemble (QP-OrNCP), QP-OrNCP], [Ensemble (SVOR-IMC), SVOR-IMC]]
  - claim: The ensemble beats the stand-alone methods, with our rule in place of its author's
    experiments: [orncp_ensemble]
    pairs: [[Our rule (QP-OrNCP), QP-OrNCP], [Our rule (SVOR-IMC), SVOR-IMC]]
  - claim: The ensemble does better with QP-OrNCP inside than with SVOR-IMC
    experiments: [orncp_ensemble]
    pairs: [[Ensemble (QP-OrNCP), Ensemble (SVOR-IMC)]]
  - claim: QP-OrNCP beats KDLOR, MOR, OR-M2M and OR-S2S on MORPH
    experiments: [orncp_age]
    licensed: morph
    pairs: [[QP-OrNCP, KDLOR], [QP-OrNCP, MOR], [QP-OrNCP, OR-M2M], [QP-OrNCP, OR-S2S]]
  - claim: Ages are harder to estimate on MORPH than on FG-NET
    experiments: [orncp_age]
    licensed: morph
    contrast: dataset
Ma et al.:
  - claim: RW-LDA improves LDA on ORL
    experiments: [rwlda_table1]
    pairs: [&lda [PCA+LDA+RW-LDA+Ed-NMC, PCA+LDA+Ed-NMC]]
  - claim: RW-LDA improves OLDA on ORL
    experiments: [rwlda_table1]
    rebuilt: PCA+OLDA+Ed-NMC
    pairs: [&olda [PCA+OLDA+RW-LDA+Ed-NMC, PCA+OLDA+Ed-NMC]]
  - claim: RW-LDA improves NDA on ORL
    experiments: [rwlda_table1]
    rebuilt: PCA+NDA+Ed-NMC
    pairs: [[PCA+NDA+RW-LDA+Ed-NMC, PCA+NDA+Ed-NMC]]
  - claim: RW-LDA beats NaRW-LDA at rank 1 on ORL
    experiments: [rwlda_table1]
    pairs: [[PCA+LDA+RW-LDA+Ed-NMC, PCA+LDA+NaRW-LDA+Ed-NMC]]
  - claim: RW-LDA beats RankBoost on ORL
    experiments: [rwlda_table1]
    rebuilt: RankBoost
    pairs: [[PCA+LDA+RW-LDA+Ed-NMC, RankBoost]]
  - claim: RW-LDA improves LDA on a toy set drawn at random
    experiments: [rwlda_table3]
    table: random
    pairs: [[LDA+RW-LDA+Ed-NMC, LDA+Ed-NMC]]
  - claim: RW-LDA still helps after normalisation on a toy set drawn at random
    experiments: [rwlda_table3]
    table: random
    pairs:
      - [MV-Norm+LDA+RW-LDA+Ed-NMC, MV-Norm+LDA+Ed-NMC]
      - [VL-Norm+LDA+RW-LDA+Ed-NMC, VL-Norm+LDA+Ed-NMC]
  - claim: RW-LDA improves LDA and OLDA on FERET
    experiments: [rwlda_table2]
    licensed: feret
    pairs: [*lda, *olda]
