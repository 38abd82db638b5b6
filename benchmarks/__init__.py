"""Measurements of the product. docs/performance.md has their results."""
