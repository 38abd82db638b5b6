"""Stage 7: people decide, and the ledger remembers."""
