only-number:
  why: Cross out the numbers that {set:cells} cannot take. How many are left?
