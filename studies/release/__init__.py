"""The `best` and `fast` models."""
