"""All the way from a trace to words, JSON, a terminal, a web page or paper."""
