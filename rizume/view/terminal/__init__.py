"""A picture in terminal characters."""
