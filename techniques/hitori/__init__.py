"""Hitori's techniques."""
