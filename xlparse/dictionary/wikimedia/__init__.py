"""Streaming Wikimedia dumps, and the word pairs in them."""
