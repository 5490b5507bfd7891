"""What all training shares: the corpus, the loop, the beam search and stored models."""
