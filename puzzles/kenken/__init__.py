"""KenKen: a Latin square, cut into cages that each make a number."""
