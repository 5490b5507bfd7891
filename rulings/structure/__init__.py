"""A ruling's parts: sections, outline, Randnummern and the official Leitsatz."""
