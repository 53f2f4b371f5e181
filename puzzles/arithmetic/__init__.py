"""Skeleton arithmetic: a written calculation whose digits are hidden by blanks or letters."""
