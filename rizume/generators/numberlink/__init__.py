"""Numberlink: grow the solution first, then count. Random clues almost never give one solution."""

from rizume.generators.numberlink.making import GENERATOR

__all__ = ["GENERATOR"]
