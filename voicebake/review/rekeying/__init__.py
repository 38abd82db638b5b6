"""Decisions whose line has a new key."""
