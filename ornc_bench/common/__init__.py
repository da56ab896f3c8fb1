"""What several layers share: errors, arrays, folds, photos, paths, atomic writes and input checks.

This is the lowest layer. Every other folder may import from it, and it imports from none of them.
"""
