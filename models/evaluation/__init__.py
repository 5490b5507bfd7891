"""Scores summaries against the courts' own Leitsätze."""
