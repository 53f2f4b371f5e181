"""Masyu's techniques."""
