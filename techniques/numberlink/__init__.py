"""Numberlink by logic."""
