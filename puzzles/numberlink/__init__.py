"""Numberlink: join each pair of equal labels with a line."""
