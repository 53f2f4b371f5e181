name-colors:
  why: "No color is given, so the first ones are yours to choose. Start where regions all touch each other."
last-color:
  why: "Cross out the colors that {set:cells} cannot have. How many are left?"
