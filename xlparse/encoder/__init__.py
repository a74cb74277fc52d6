"""Subword pieces, the transformer and the feature cache."""
