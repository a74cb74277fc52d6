"""The cyclic schedule and the training loop."""
