"""One package for each kind of puzzle: its rules, readers, picture and samples."""
