"""Nurikabe's techniques."""
