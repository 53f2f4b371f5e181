"""Map coloring: regions that share a border get different colors."""
