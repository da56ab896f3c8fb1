"""The discriminant estimators of Ma et al., one method per file."""
