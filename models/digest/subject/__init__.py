"""Who wants what. Start at `choice`."""
