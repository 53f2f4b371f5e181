"""The Python API: its functions, what their arguments may be, and their results."""
