# Every key outside the groups, with its default. docs/commands.md explains them.
method: qp_orncp
dataset: abalone
experiment: null
seed: 0
metric: null      # one or several. MAE; the error rate when the methods or a table's labels have no order
tune_metric: null  # what the search optimises. In a run, MAE or the error rate; in `fit`, a proper score
costs: null       # of mistakes: {under: 3, over: 1} or a matrix. Answers then have the least expected cost
probabilities: false  # store them, though no metric needs them yet
keep_data: false  # for `fit`: the model folder holds its training table
mistakes: null    # for `fit`: a folder for every held-out answer, and a page of the worst
control: null     # the method that the others are tested against
test: null        # within a data set: corrected, or else paired or none
layout: null      # the methods as columns or as rows; by default, whichever suits the table
figure_size: null  # a width in inches, or [width, height]; 3.2, the width of a column
latex_prefix: null  # of the tables' labels; the path of their folder
note: null        # a sentence for every caption
out: null         # a new folder under results/runs/
jobs: null        # one worker per core
max_trials: 100000  # a larger run is refused at once
time_limit: null  # seconds for one trial
scheduler: null   # a Dask address
data_dir: ${oc.env:ORNC_DATA_DIR,null}
cache_dir: ${oc.env:ORNC_CACHE_DIR,null}
mirror: ${oc.env:ORNC_MIRROR,null}
