"""Reasoning on a logic grid's staircase, in ticks and crosses between any two names."""
