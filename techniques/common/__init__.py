"""Reasoning that holds in any kind of puzzle."""
