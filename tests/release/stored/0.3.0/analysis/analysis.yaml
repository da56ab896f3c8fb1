format: 1
ornc_bench: 0.3.0
command: ornc-bench infer 'stars ~ opened' dataset.path=reviews.csv out=analysis
versions:
  numpy: 2.4.6
  scipy: 1.17.1
  pandas: 3.1.2
  formulaic: 1.2.2
formula: stars ~ opened
link: logit
classes:
- '1'
- '2'
- '3'
- '4'
n_rows: 400
n_left_out: 0
n_parameters: 4
log_likelihood: -552.046667442039
aic: 1112.093334884078
warnings: []
