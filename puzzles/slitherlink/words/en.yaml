tui:
  kind: {slitherlink: Slitherlink}
list:
  sides: {between: ", ", last: ", and ", pair: " and "}
side: {top: top, left: left, right: right, bottom: bottom}
corner: {top-left: top left, top-right: top right, bottom-left: bottom left, bottom-right: bottom right}
sides-of: the {sides} of {cell}
all-sides: all four sides of {cell}
number-at: the {lines} at {cell}
dot-at: the {corner} dot of {cell}
are-so: the loop runs along {edges:cells}
are-not-so: "{edges:cells} {count:?gets a cross|get crosses}"
rule:
  clue: "{cell} has {lines} {lines:?line|lines} around it"
  clue-broken: the {lines} at {cell} cannot have just {lines} {lines:?line|lines}
  dot: "{dot} has no line or two"
  dot-broken: the line ends or forks at {dot}
  loop: the lines make one loop
  loop-broken: the lines can no longer make a single loop
  walk: a walk that comes back crosses the loop an even number of times
