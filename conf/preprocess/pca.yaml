label: PCA
_target_: ornc_bench.PrincipalComponents
n_components: 0.95
