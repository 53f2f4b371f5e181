"""The techniques of logic puzzles."""
