"""Pipelines too long for every rebuild."""
