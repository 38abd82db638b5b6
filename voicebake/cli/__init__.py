"""The terminal: each command parses, calls a workflow and prints."""
