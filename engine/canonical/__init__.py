"""Canonical forms: plain values that are equal for two puzzles just when one is the other in disguise."""
