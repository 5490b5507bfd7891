"""The two papers' methods, and the baselines that they compare with."""
