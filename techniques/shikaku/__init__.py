"""Shikaku's techniques."""
