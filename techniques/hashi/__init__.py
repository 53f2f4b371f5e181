"""Hashi's techniques."""
