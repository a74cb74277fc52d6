"""Wikimedia readers, pair extraction, merging and review sheets."""
