"""Bytes to `Ruling`. Start at `rulings.read`."""
