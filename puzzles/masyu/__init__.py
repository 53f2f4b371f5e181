"""Masyu: one loop through the cells, straight through each white pearl and turning at each black one."""
