list:
  sides: {between: ", ", last: ", and ", pair: " and "}
lines:
  are: the loop takes {edges:cells}
  are-not: the loop does not take {edges:cells/or}
  dot: the loop neither ends nor forks at {dot}
  dot-broken: the line ends or forks at {dot}
  loop: the lines make one loop
  loop-broken: the lines can no longer make a single loop
fences:
  are: the loop runs along {edges:cells}
  are-not: "{edges:cells} {count:?gets a cross|get crosses}"
  side: {top: top, left: left, right: right, bottom: bottom}
  corner: {top-left: top left, top-right: top right, bottom-left: bottom left, bottom-right: bottom right}
  sides: the {sides} of {cell}
  all-sides: all four sides of {cell}
  dot: the {corner} dot of {cell}
