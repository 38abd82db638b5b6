"""Wires the stages into the jobs that commands run."""
