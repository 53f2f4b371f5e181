"""Akari: bulbs that light every white cell and never each other, with so many beside each number."""
