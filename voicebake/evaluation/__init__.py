"""Measures prompts, models and the checks themselves."""
