"""Techniques for the rules that variants add."""
