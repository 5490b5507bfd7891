"""`Ruling` to principles, with training and evaluation. Start at `models.methods`."""
