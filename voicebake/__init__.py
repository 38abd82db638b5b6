"""Re-voices a game's NPC lines at build time without changing what they tell."""
