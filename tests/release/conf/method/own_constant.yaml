_target_: sklearn.dummy.DummyClassifier
task: nominal
baseline: true
