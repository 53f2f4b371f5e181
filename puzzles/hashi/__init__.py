"""Hashiwokakero: bridges that join all islands, with so many at each."""
