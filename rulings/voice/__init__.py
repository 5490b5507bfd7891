"""Whose view each sentence gives. Start at `rulings.voice.reports`."""
