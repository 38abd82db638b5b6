"""Each module declares some checks, beside the functions that find their faults."""
