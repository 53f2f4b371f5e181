"""The techniques of nonograms. Each reads one line."""
