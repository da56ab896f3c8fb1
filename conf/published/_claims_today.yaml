# The papers' claims about faces, for experiment=modern_features. The keys are those of
# _claims.yaml, and each claim is judged under each of its conditions: the paper's features first.
- claim: QP-OrNCP beats KDLOR on ages
  <<: &ages {experiments: [modern_features], conditions: [pixels, DINOv2]}
  pairs: [[QP-OrNCP, KDLOR]]
- claim: QP-OrNCP beats MOR on ages
  <<: *ages
  pairs: [[QP-OrNCP, MOR]]
- claim: OR-M2M beats KDLOR on ages
  <<: *ages
  pairs: [[OR-M2M, KDLOR]]
- claim: QP-OrNCP beats OR-M2M on ages
  <<: *ages
  pairs: [[QP-OrNCP, OR-M2M]]
- claim: QP-OrNCP beats OR-S2S on ages
  <<: *ages
  pairs: [[QP-OrNCP, OR-S2S]]
- claim: QP-OrNCP has at most 10% more MAE than OHRank on ages
  <<: *ages
  margin: 0.1
  pairs: [[QP-OrNCP, OHRank]]
- claim: RW-LDA improves LDA on ORL
  <<: &faces {experiments: [modern_features], table: faces, conditions: [Gabor, DINOv2]}
  pairs: [[RW-LDA, LDA]]
- claim: RW-LDA improves OLDA on ORL
  <<: *faces
  pairs: [[RW-OLDA, OLDA]]
- claim: RW-LDA improves NDA on ORL
  <<: *faces
  pairs: [[RW-NDA, NDA]]
- claim: RW-LDA beats NaRW-LDA on ORL
  <<: *faces
  pairs: [[RW-LDA, NaRW-LDA]]
