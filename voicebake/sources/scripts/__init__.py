"""The game's own files of lines, which are read and never written."""
