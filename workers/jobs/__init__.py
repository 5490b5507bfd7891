"""Jobs: work that outlives a request, kept in the data folder."""
