"""Semantic roles: proposition banks, their projection, and the labeller."""
