"""Rulings that are kept: `store` holds the collections, and `collection` is one of them."""
