"""Kakuro: runs of different digits, each with its sum."""
