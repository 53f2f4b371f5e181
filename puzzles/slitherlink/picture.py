"""Dots, numbers, and the lines and crosses between the dots."""

from rizume.puzzles.common.fences import draw_fences as draw

__all__ = ["draw"]
