"""An example plug-in for rizume: Heyawake, on the base that rizume's own shading puzzles have."""
