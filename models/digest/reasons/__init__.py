"""The sentences that decide the case. Start at `choice`."""
