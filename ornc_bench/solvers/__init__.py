"""Optimisers on plain arrays, which the estimators and `inference/` call.

They know nothing of labels or tables. Those for the papers' convex problems return a `Solution`,
which holds a proven bound on the optimum. In the likelihoods, a name such as `by_u` is a first
derivative with respect to u, and `in_u` is a second derivative.
"""
