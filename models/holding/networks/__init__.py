"""The two kinds of network that `holding` is made of, run in NumPy."""
