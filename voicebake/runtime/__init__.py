"""Run-time mode: voices unbaked zones on the player's machine."""
