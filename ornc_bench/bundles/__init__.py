"""Make a bundle: a folder with which a reviewer makes a run's tables again.

For `ornc-bench export bundle=true`, `needs.py` finds what each run needs, and `writing.py` writes
the folder. `reproduce.py` is copied into it, for the reviewer to run.
"""
