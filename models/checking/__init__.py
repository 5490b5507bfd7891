"""Does the ruling bear this sentence out? Start at `checker`."""
