"""How people solve KenKen."""
