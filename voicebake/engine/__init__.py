"""Stage 4: chat turns become candidate text, on this CPU or on a server."""
