"""Full-text search: `terms` go into the index, a `query` asks for them, `hits` ranks them."""
