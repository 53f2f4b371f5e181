"""Sudoku with added rules: cages, lines, dots and the like."""
