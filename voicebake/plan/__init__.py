"""Stage 2: lines become keyed entries, routed to the model or past it."""
