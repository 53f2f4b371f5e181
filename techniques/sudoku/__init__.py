"""Sudoku techniques, one file for each family."""
