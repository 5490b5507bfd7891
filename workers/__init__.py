"""Where work runs: the tasks, both backends, the cache and the stores."""
