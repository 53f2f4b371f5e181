instructions-classic: "Join each pair with a line through the cells, across and down. Lines never cross or share a cell, and cells may stay empty."
instructions-fill: "Join each pair with a line through the cells, across and down. Lines never cross or share a cell, and every cell is used."
instructions-flow: "Join each pair with a line through the cells, across and down. Lines never cross or share a cell, every cell is used, and no line runs beside itself."
instructions-hidden: "A ? is an end whose label is not shown."
line:
  named: line {label}
  several: lines {labels}
  unnamed: the line
more-cells: "{count} more cells"
holds:
  linked: "{links:links} {links:links?is|are} linked"
  "on": "{cells:area} {cells:area?is|are} on {label:line}"
  unused: "{cells:area} {cells:area?stays|stay} empty"
fails:
  linked: "{links:links} {links:links?is|are} not linked"
  "on": "{cells:area} {cells:area?is|are} not on {label:line}"
  unused: a line passes through {cells:area}
rule:
  end: one line ends at {cells:area}
  end-broken: the clue at {cells:area} cannot have exactly one link
  through: a line that enters {cells:area} leaves it by one other side
  through-broken: the line in {cells:area} has no way on
  fill: a line passes through {cells:area}
  fill-broken: no line can pass through {cells:area}, which must not stay empty
  cell: "{cells:area} is on one line or on none"
  same: a link at {link:links} joins cells of one label
  same-broken: the line through {link:links} joins two different labels
  cell-broken: no line can have {cells:area}
  other-end: "{label:line} ends at just one ?"
  other-end-broken: "{label:line} cannot end at just one ?"
  ring: no line closes the ring {route:route}
  ring-broken: "{route:route} is a closed ring"
  shortcut: no line takes the detour {route:route}
  shortcut-broken: the line {route:route} comes back beside itself
  touch: "{cells:area} are linked if both are on {label:line}"
  touch-broken: "{label:line} runs beside itself at {cells:area}"
  bend: a bend at {first:cell} repeats along the diagonal to {last:cell}
  bend-broken: the bend at {first:cell} has to repeat along its diagonal, and {last:cell} is in the way
  cut: "{label:line} needs a way out from {cell:cell}"
  cut-broken: "{label:line} is shut in around {cell:cell} and cannot reach its other end"
  island: "{cells:area} can only be used by a line that comes in from outside"
  island-broken: no line can get to {cells:area}
  cross: "{one:line} and {other:line} do not cross"
  cross-broken: the ends of {one:line} and {other:line} alternate around one wall, and the two would have to cross
  turns: "{labels:lines} do not cross"
  turns-broken: >-
    the tips of {labels:lines} come in turn along one wall. Whichever way {fence:lines} runs, it has {one:cell} on one
    side and {other:cell} on the other, and {chain:lines} cannot cross it
  fence: "{labels:lines} do not cross"
  fence-broken: >-
    {fence:lines} make a closed fence with the walls at their ends, whichever way they run. It has {one:cell} on one side
    and {other:cell} on the other, and {chain:lines} cannot cross it
  chain: "{labels:lines} do not cross"
  chain-broken: >-
    {fence:lines} {fence:?makes|make} a closed fence with the walls at {fence:?its|their} ends. It has {one:cell} on one
    side and {other:cell} on the other. But {chain:lines} lead from the one to the other, each ending at the wall or clue
    where the next starts, and none can cross it
  tangle: "{labels:lines} do not cross"
  tangle-broken: >-
    {labels:lines} start from their walls in an order that makes two of them cross, on whichever side each one leaves
  gap: "{cells:area} {cells:area?has|have} room for {room} {room:?line|lines}"
  gap-broken: "{labels:lines} must all pass {cells:area/or}, where there is room for only {room}"
  lost-pocket: some line fills the area of {cells:area}
  lost-pocket-broken: no pair has both tips at the area of {cells:area}, which must not stay empty
  pocket: no one line fills the area of {cells:area}
  pocket-broken: only {labels:lines} can fill the area of {cells:area}, and would run beside itself there
  wall: no line but {label:line} can get to {cells:area}
option:
  rules:
    classic: "Rules: classic (cells may stay empty)."
    fill: "Rules: fill (every cell is used)."
    flow: "Rules: flow (every cell is used, and no line runs beside itself)."
