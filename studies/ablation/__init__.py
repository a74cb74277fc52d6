"""What each part of the parser is worth."""
