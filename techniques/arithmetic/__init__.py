"""How a person fills in a skeleton calculation."""
