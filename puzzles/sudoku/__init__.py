"""Sudoku of any box shape, with diagonals or jigsaw boxes."""
