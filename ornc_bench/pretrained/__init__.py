"""Embed images and texts with pretrained encoders, which only the extra `pretrained` can run."""
