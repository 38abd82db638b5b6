"""Model files: presets, downloads and conversion."""
