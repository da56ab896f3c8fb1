label: Regression tables, each cut into ten classes
overrides:
  - dataset=pyrimidines,machine_cpu,boston,abalone,bank,computer,california,census
  - method=auto,ordinal_gp,ordinal_boosting,ordinal_forest,ordinal_mlp,pom,logistic_at,svor_imc,svor_exc,kdlor,qp_orncp,svc,svr,median
  - method.thresholds=optimal
  - metric=mae,rps
