"""How people solve Kakuro."""
