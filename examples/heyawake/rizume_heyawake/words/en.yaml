tui:
  kind: {heyawake: Heyawake}
instructions: >-
  Shade cells, never two side by side. A number counts those of its room. The white cells hang together, and no straight run of
  them crosses two walls.
are-so: "{cells} {cells:?is|are} shaded"
are-not-so: "{cells} {cells:?is|are} white"
rule:
  room: the room at {room} has {shaded} shaded {shaded:?cell|cells}
  room-broken: the room at {room} cannot have just {shaded} shaded {shaded:?cell|cells}
  apart: "{first} and {last} are not both shaded"
  apart-broken: the shaded cells {first} and {last} are side by side
  span: the run across two walls from {first} to {last} has a shaded cell
  span-broken: the white cells from {first} to {last} cross two walls
  whole: the white cells hang together
  whole-broken: shaded cells cut the white ones in two
beside-shaded:
  name: Beside a shaded cell
  lesson: |
    Shaded cells never share a side. When you shade one, dot its neighbors.
  text: "{base:cells} is shaded, and shaded cells never share a side. So {result}."
room-count:
  name: Counting a room
  lesson: |
    A room that has as many shaded cells as its number is white elsewhere. If it has just enough cells left, shade them all.
  enough: The room at {room} has the number {shaded}, and needs no more shaded cells. So {result}.
  all-needed: The room at {room} has the number {shaded}, and needs every cell that it has left. So {result}.
two-walls:
  name: Two walls
  lesson: |
    No straight run of white cells crosses two walls. If all but one cell of such a run are white, shade that one.
  last-way: White cells from {first} to {last} would cross two walls. All but one are white already, so {result}.
tight-room:
  name: Tight room
  lesson: |
    Shaded cells keep apart, so a room with a high number has few ways to hold them. A 2 in three cells in a row takes both
    ends, and a 5 in a square of nine takes the corners and the center.
  every-way-together: >-
    The room at {room} has the number {shaded}, and shaded cells keep apart. In every way that they fit, {result}.
no-cutting-off:
  name: No cutting off
  lesson: |
    The white cells hang together. Shaded cells that touch at corners make a barrier, as does the rim. Dot a cell that would
    close such a barrier around some white ones.
  only-link: Shading {remove:cells/or} would cut some white cells off from the rest. So {result}.
  cut-off: Shaded cells cut {set:cells} off from the white ones. So {result}.
room-and-walls:
  name: Room and walls
  lesson: |
    Where a white run would cross a room from wall to wall, the room must spend a shaded cell on it. That may use up its number.
