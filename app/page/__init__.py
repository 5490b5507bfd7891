"""The web page: its files, the few routes that only it needs, and the DOCX export."""
