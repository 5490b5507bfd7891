"""Randnummern, in the text or from a layout. Start at `numbering`."""
