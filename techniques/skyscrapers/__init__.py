"""How people solve Skyscrapers."""
