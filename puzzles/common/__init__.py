"""What several kinds share: the bases of the pencil puzzles, and parts of readers."""
