"""What was decided, and on whose appeal. Start at `plain_words`."""
