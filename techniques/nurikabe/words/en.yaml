finished-island:
  name: Finished island
  lesson: |
    A number is the size of its island. Once the island has that many cells, shade every cell beside it. A 1 is finished
    from the start.
  text: The island of the {size} at {cell} has {size:?its one cell|all its cells}, so {result}.
between-clues:
  name: Between clues
  lesson: |
    An island has just one number. A cell beside two islands would join them, so shade it: one between two numbers in a
    line, and both between two on a diagonal.
  text: As land, {set:cells/or} would join {base:numbers} in one island. So {result}.
only-way-out:
  name: Only way out
  lesson: |
    An island that lacks cells must grow, and land with no number must join one. If it has a single open neighbor, that is land.
  island: The island of the {size} at {cell} has {has} of its {size} cells, and one way to grow. So {result}.
  stray: The land at {base:cells} has no number yet, and one way to get to one. So {result}.
wall-way-out:
  name: Wall's way out
  lesson: |
    All shaded cells join up in one wall. A part of it that has a single open neighbor goes on there.
  text: The part of the wall at {near:cells} has one way left to join the rest. So {result}.
no-pool:
  name: No pool
  lesson: |
    No block of 2×2 is all shaded. Where three of its cells are, the fourth is land.
  last-way: "{base:cells} are shaded, and one more would make a pool of 2×2. So {result}."
unreachable:
  name: Unreachable
  lesson: |
    All land belongs to a number. Count how far each island gets with the cells that it lacks, around the wall and without
    touching another island. Shade what none reaches.
  text: No island can get to {set:cells/or} with the cells that it lacks and without touching another. So {result}.
  walled-in: The wall shuts {set:cells} off from every number. So {result}.
  too-large: As land, {set:cells} would join other land to {base:numbers}, and make an island of {total}. So {result}.
shared-corner:
  name: Shared corner
  lesson: |
    An island has two ways out, and a third cell lies beside both. If the island lacks just one cell, that third cell
    borders it either way. If the third cell lies beside another island, it would close both ways. Shade it.
  last-cell: >-
    The {size} at {cell} lacks one cell, which is {link:cells/or}. Either way the finished island borders {set:cells}, so
    {result}.
  shut-in: >-
    The {size} at {cell} must grow through {link:cells/or}. As land, {set:cells} would be part of another island and close
    both ways. So {result}.
needs-room:
  name: Room to grow
  lesson: |
    Count the cells that an island can still reach. If they are just enough, it takes them all. If too few lie on this
    side of a passage, it goes through.
  all: The {size} at {cell} can reach just {size} cells without touching another island. It needs them all, so {result}.
  passage: With {remove:cells/or} shaded, the {size} at {cell} could reach fewer than {size} cells. So {result}.
whole-wall:
  name: The wall stays whole
  lesson: |
    The wall is in one piece. Land that touches at corners is a barrier to it, so shade a cell that would close such a
    barrier between two parts. What is cut off from the wall already is land.
  only-link: As land, {set:cells/or} would cut the part of the wall at {base:first} off from the rest. So {result}.
  cut-off: Land cuts {remove:cells} off from the wall, and there is no second wall. So {result}.
only-owner:
  name: Only owner
  lesson: |
    Land with no number that just one island can reach belongs to that island. Other islands keep away from it. Its own
    must spend cells on the way there, so it may have just one route, and few cells left for anything else.
  apart: Only {base:numbers} can reach the land at {link:cells}. As land, {set:cells/or} would join that to another island. So {result}.
  too-far: >-
    Only {base:numbers} can reach the land at {link:cells}, so it must go there. That leaves it too few cells to get to
    {set:cells/or}, and no other island can. So {result}.
  taken: >-
    Only {base:numbers} could get to {set:cells/or}. But each piece of land at {link:cells} can belong to just one island.
    Once those islands go there, none has a way or cells to spare, so {result}.
  way: Only {base:numbers} can reach the land at {link:cells}, and not without {remove:cells}. So {result}.
  room: >-
    {base!c:numbers} must keep off the land that belongs to other islands, and get to its own. With {remove:cells/or}
    shaded, it would then have too little room. So {result}.
  cuts-way: Only {base:numbers} can reach the land at {link:cells}. With {set:cells/or} as land, it would be out of reach. So {result}.
  takes-room: As land, {set:cells/or} would leave {base:numbers} too little room. So {result}.
  no-owner: As land, {set:cells/or} would need an island, and none could take it and still get to its other land. So {result}.
way-home:
  name: Way to a number
  lesson: |
    Land with no number must join an island that has enough cells to get there. A cell that lies on every such route, to
    whichever number, is land.
  way: The land at {link:cells} belongs to {base:numbers/or}. Every route that is short enough has {remove:cells}, so {result}.
  room: With {remove:cells/or} shaded, {base:numbers} would have too little room beside the land of other islands. So {result}.
island-shapes:
  name: Island shapes
  lesson: |
    List the shapes that an island can still take. A cell that all of them cover is land, and one that all of them border
    is shaded.
  text: The {size} at {cell} has {shapes} {shapes:?shape|shapes} left, within the marked cells. {shapes:?In that one|In each of them}, {result}.
crowding:
  name: Crowding
  lesson: |
    Islands keep a cell apart, so each cell that one takes is room that its neighbors lose. Shade a cell that would leave
    an island too little room, or some land no way to a number.
  cuts-way: >-
    The land at {link:cells} belongs to {base:numbers/or}. With {set:cells/or} as land, every route there would be blocked
    or too long. So {result}.
  takes-room: As land, {set:cells/or} would leave {base:numbers} too little room. So {result}.
  no-owner: As land, {set:cells/or} would need an island, and none could take it and still get to its other land. So {result}.
pool-reach:
  name: Reaching a pool
  lesson: |
    Every block of 2×2 needs some land, so some island must get there. A cell on every route to the block is land. A cell
    that would use the island up, or block its route, is shaded.
  way: >-
    The block from {first} to {last} needs some land, and only {base:numbers} can reach it. Every route there has
    {remove:cells}, so {result}.
  detour: >-
    The block from {first} to {last} needs some land, and only {base:numbers} can reach it. With {set:cells/or} as land,
    it would be out of reach. So {result}.
shapes-that-fit:
  name: Shapes that fit
  lesson: |
    List the shapes that an island can still take, each with the wall around it. Drop those that cut the wall, leave a pool,
    or take another island's room. Mark what the rest share.
  text: >-
    The {size} at {cell} has {shapes} shapes left, but {failing} of them would {harms}. In {left:?the last one|each of the
    others}, {result}.
island-cuts-wall:
  name: Island across the wall
  lesson: |
    Where an island and the wall need the same passage, leave the wall a way. If a cell would send an island over cells
    that cut the wall in two, that cell goes the other way.
  text: >-
    With {set:cells} as land, {base:numbers/or} would have to take {link:cells}. That
    would cut the wall in two, so {result}.
  shaded: >-
    With {remove:cells} shaded, {base:numbers/or} would have to take {link:cells}. That
    would cut the wall in two, so {result}.
wall-needs-way:
  name: Wall's detour
  lesson: |
    Land in one cell may leave the wall a single way around. If that way makes a pool or shuts an island in, shade the cell.
  text: With {set:cells} as land, the wall could stay whole only through {link:cells}. Then {breaks:broken}, so {result}.
