"""A trace as plain text."""
