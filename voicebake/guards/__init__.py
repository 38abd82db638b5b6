"""Runs the checks and the judge on a take, and gives its findings and its chance of drift."""
