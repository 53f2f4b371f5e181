"""Running one job on many puzzles, in order, here or in other processes."""
