"""The techniques of map coloring."""
