"""English words, numbers and typography. Nothing here knows about voicebake."""
