"""Nurikabe: one wall with no pool, around islands of the given sizes."""
