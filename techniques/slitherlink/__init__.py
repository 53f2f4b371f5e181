"""Slitherlink's techniques."""
