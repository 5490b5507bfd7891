"""Learning from a user's own examples, with no pause in serving. Start at `retrain`."""
