"""Two ways to run a task in another process, behind one interface."""
