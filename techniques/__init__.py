"""One package for each kind of puzzle: its techniques, pipelines and wording."""
