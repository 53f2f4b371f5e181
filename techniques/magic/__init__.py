"""Magic squares by logic."""
