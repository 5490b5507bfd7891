"""One reader a format, each turning bytes into a `Document`."""
