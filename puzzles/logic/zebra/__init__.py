"""Zebra puzzles: names in a row of positions."""
