label: The ordinal sets of Gutierrez et al. (2016)
overrides:
  - dataset=contact_lenses,pasture,squash_stored,squash_unstored,bondrate,tae,automobile,newthyroid,survey_toy,esl,balance_scale,eucalyptus,swd,lev,era,winequality_red,car
  - method=auto,ordinal_gp,ordinal_boosting,ordinal_forest,ordinal_mlp,pom,logistic_at,svor_imc,svor_exc,kdlor,qp_orncp,svc,svr,median
  - metric=mae,rps
published: survey
