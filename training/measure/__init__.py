"""The blind reading of lines that nothing was trained or tuned on. training/README.md has the steps."""
