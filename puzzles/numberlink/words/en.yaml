line:
  named: line {label}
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
option:
  rules:
    classic: "Rules: classic (cells may stay empty)."
    fill: "Rules: fill (every cell is used)."
    flow: "Rules: flow (every cell is used, and no line runs beside itself)."
