"""Reviews the drafts, and chooses those that make the Leitsatz."""
