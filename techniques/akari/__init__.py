"""Akari's techniques."""
