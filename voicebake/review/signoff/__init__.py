"""Turns a person's decision into a record, and proves that approved text passes the checks."""
