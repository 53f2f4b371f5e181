"""A game in progress, a puzzle being typed in, and the files that keep them."""
