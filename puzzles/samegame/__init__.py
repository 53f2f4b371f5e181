"""SameGame: remove groups of touching tiles, and clear the board if you can."""
