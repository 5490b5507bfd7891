"""What is known of German: sentences, words, verbs and clauses."""
