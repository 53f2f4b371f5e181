name-colors:
  why: "No color is given, so the first ones are yours to choose. Start where regions all touch each other."
last-color:
  why: "Cross out the colors that {set:cells} cannot have. How many are left?"
too-few-colors:
  why: "{reason}"
fewest-colors:
  why: "{reason} The first colors are yours to choose. Start where regions all touch each other."
choose-color:
  why: "No region is down to one color, so you must choose. {set!c:cells} has few left."
