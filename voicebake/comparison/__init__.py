"""A base text and a take, read as words for the checks."""
