"""Measures the guards on a capable model's takes, replayed from a loopback server."""
