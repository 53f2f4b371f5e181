"""From files, samples and pasted text to puzzles."""
