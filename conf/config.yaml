# Every key outside the groups, with its default. docs/commands.md explains them.
method: qp_orncp
dataset: abalone
experiment: null
seed: 0
metric: null      # MAE; the error rate when the methods or labels have no order
note: null        # a sentence for every caption
out: null         # a new folder under results/runs/
jobs: null        # one worker per core
max_trials: 100000  # a larger run is refused at once
time_limit: null  # seconds for one trial
scheduler: null   # a Dask address
data_dir: ${oc.env:ORNC_DATA_DIR,null}
cache_dir: ${oc.env:ORNC_CACHE_DIR,null}
mirror: ${oc.env:ORNC_MIRROR,null}
