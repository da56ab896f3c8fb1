"""The estimators of Ma et al., "Re-weighting Linear Discrimination Analysis under Ranking Loss".

A method chains them: a projection from `lda.py`, then perhaps a re-weighting of its axes from
`rw_lda.py` or `mahalanobis.py`, and last the classifier in `matching.py`. `rankboost.py` holds
another classifier. Equation numbers in this folder are that paper's.
"""
