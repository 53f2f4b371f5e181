"""A number in every cell: on black if it is shaded, and in a circle if it is known to stay."""

from rizume.puzzles.common.shading import draw_shading as draw

__all__ = ["draw"]
