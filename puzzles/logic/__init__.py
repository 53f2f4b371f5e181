"""Logic puzzles in three forms: `grid/`, `zebra/` and `question/`. The files here serve them all."""
