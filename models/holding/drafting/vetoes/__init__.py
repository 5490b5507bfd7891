"""Drafts that are never offered. Start at `objections`."""
