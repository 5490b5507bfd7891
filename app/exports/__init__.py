"""Rulings as files to hand on: `shown` says what is shown, and each other module is a format."""
