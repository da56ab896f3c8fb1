"""The discriminant estimators of Ma et al.."""
