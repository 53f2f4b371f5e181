"""The screen that walks through a solve."""
