"""Training an adapter. Only `trainer` needs torch."""
