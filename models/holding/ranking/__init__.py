"""Scores each of the court's own sentences by how likely it is to state the holding."""
