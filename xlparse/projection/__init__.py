"""Transfer by translation: translations, word links and code-mixed trees."""
