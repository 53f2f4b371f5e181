"""Nonograms: the numbers of each row and column are the lengths of its shaded blocks, in order."""
