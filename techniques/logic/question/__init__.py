"""Answering a question from its facts and rules."""
