"""Decisions as they are stored in reviews/."""
