"""Glaser, Moser and Matthes (2021): neural extractors and generators."""
