"""What is drawn and said at each moment of a solve, for any kind and any medium."""
