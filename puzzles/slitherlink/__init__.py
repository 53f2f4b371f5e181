"""Slitherlink: one loop along the cells' sides, with so many sides at each number."""
