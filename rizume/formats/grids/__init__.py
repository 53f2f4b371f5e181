"""Rows that do not say what format they are in, such as a grid of digits: where they end, and whose they are."""
