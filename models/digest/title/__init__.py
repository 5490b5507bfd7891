"""The line that heads a digest. Start at `choice`."""
