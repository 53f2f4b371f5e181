"""Shikaku: rectangles that each hold one number, and have that many cells."""
