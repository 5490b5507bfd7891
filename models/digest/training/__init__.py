"""Learns the table of nouns and the weights that choose the reasons."""
