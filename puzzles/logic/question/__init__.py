"""Questions to facts and rules."""
