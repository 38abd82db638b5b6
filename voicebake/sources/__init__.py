"""Stage 1: RON and YAML files become validated zones, cultures and setting rules."""
