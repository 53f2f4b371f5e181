"""Logic grids, with their clues in words."""

from rizume.generators.logic.making import GENERATOR

__all__ = ["GENERATOR"]
