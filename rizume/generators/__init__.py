"""Making puzzles to order, one module for each kind."""
