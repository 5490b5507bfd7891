"""Learning from a user's own examples, without forgetting and without a pause in serving."""
