"""Rulings as files to hand on: `report` says what is shown, and each other module is a format."""
