"""What the ranker is told of a sentence. Start at `tables`."""
