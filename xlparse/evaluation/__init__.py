"""Scores, breakdowns, significance and reports."""
