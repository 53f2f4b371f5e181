"""Logic grids as magazines print them: a box for each two names, and no positions."""
