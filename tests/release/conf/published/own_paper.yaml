source: a test
metric: mae
values: {machine_cpu: {Raw: [1.5, 0.1]}}
