"""What callers get: `shapes` declares it, and `writing` fills it in."""
