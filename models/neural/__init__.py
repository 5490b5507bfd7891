"""What the neural methods share: building blocks, the training loop and the beam search."""
