"""The HTTP routes, a topic a file."""
