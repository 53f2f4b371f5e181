"""Numbers, the black wall, and a dot in each cell that is known to be land."""

from rizume.puzzles.common.shading import draw_shading as draw

__all__ = ["draw"]
