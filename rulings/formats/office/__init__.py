"""DOCX, ODT and RTF. Each reader gives `Item`s, and `items` makes a `Document` of them."""
