"""Skyscrapers: a Latin square of heights, with how many can be seen from outside."""
