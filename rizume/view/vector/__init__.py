"""A picture as a few shapes, for SVG, the page and the PDF."""
