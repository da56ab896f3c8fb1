"""The ordinal estimators, with a file for each method or family of methods.

All derive from `base.py`. The linear ones are fitted through `linear.py`. The trees, the Gaussian
process, the network and `AutoOrdinal` are fitted through `distribution.py`.
"""
