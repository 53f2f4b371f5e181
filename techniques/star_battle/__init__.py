"""Star Battle's techniques."""
