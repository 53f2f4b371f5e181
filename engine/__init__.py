"""Candidates, rules, steps and the machinery that finds and checks them. Knows no puzzle kind."""
