"""Reasoning on a zebra puzzle's table of names and positions."""
