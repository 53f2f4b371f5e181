instructions: "Draw one loop through all the pearls. It goes straight through a white one and turns just before or after. It turns on a black one, and goes straight through the cells before and after."
tui:
  kind: {masyu: Masyu}
list:
  nor: {between: ", ", last: " nor "}
axis: {across: across, upright: up and down}
way: {up: upward, down: downward, left: to the left, right: to the right}
through: {across: is passed across, upright: is passed up and down}
arm: {up: has an arm upward, down: has an arm downward, left: has an arm to the left, right: has an arm to the right}
takes-and-not: the loop takes {edges:cells} and not {others:cells/or}
area: the region of {cells} cells from {first} to {last}
rule:
  visit: the loop passes the pearl at {cell}
  visit-broken: the loop cannot pass the pearl at {cell} just once
  straight: the loop does not turn at the white pearl at {cell}
  straight-broken: the loop cannot go straight through the white pearl at {cell}
  turn-beside: the loop turns just before or after the white pearl at {cell}
  turn-beside-broken: the loop turns neither just before nor just after the white pearl at {cell}
  turn: the loop turns at the black pearl at {cell}
  turn-broken: the loop cannot turn at the black pearl at {cell}
  arm: a line from the black pearl at {cell} to {next} goes straight on
  arm-broken: the line from the black pearl at {cell} cannot go straight through {next}
