"""The xlparse command."""
