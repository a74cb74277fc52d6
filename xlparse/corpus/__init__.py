"""Normalising text, reading and writing CoNLL-U."""
