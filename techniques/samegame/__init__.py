"""SameGame by search: little can be deduced."""
