"""Solves logic puzzles the way a person does, and shows its work."""
