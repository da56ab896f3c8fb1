label: halves
kind: holdout
train_size: 0.5
trials: 2
cv: 2
