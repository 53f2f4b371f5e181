"""An example plug-in for rizume: a new kind of puzzle, and a new technique for an old one."""
