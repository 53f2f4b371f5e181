"""Rows that bear no format's mark, such as a grid of digits: where they end, and which kind's they are."""
