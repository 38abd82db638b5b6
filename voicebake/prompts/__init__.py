"""Stage 3: an entry becomes chat turns."""
