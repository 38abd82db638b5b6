"""Runs the checks and the judge on a take, and says whether it may be served."""
