instructions: "Join dots, across and down, into one loop that never touches itself. A number counts the sides of its cell that the loop takes."
tui:
  kind: {slitherlink: Slitherlink}
number-at: the {lines} at {cell}
rule:
  clue: "{cell} has {lines} {lines:?line|lines} around it"
  clue-broken: the {lines} at {cell} cannot have just {lines} {lines:?line|lines}
  walk: a walk that comes back crosses the loop an even number of times
lines:
  dot: "{dot} has no line or two"
