"""`holding`: the court's own statement of its holding, edited to stand alone."""
