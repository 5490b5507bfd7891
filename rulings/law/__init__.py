"""What is known of the law: courts, dockets, norms and citations."""
