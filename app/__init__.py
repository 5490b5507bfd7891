"""What people touch: the HTTP routes, the web page and the command line."""
