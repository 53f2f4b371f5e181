"""Hitori: shade repeated numbers, with no two shaded cells side by side and the rest in one piece."""
