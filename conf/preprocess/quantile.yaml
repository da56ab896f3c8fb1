label: normal quantiles
_target_: ornc_bench.features.quantiles.NormalQuantiles
