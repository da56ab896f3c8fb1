label: RankBoost
task: nominal
_target_: ornc_bench.RankBoost
