"""Trains `holding`. Start at `stages`."""
