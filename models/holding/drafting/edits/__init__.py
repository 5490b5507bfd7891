"""Edits that let a sentence stand alone. `steps` has their order."""
