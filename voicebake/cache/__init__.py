"""Stage 6: generated text waits in SQLite."""
