"""Logic puzzles: zebra puzzles, and questions to facts and rules."""
