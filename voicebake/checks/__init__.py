"""Stage 5: a candidate is compared with its base text."""
