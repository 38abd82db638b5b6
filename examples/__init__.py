"""Examples for the game programmer."""
