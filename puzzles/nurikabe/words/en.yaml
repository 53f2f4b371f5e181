instructions: "Shade one connected wall, with no 2×2 block. Each island that it leaves has one number, which counts its cells."
tui:
  kind: {nurikabe: Nurikabe}
number: the {size} at {cell}
are-so: "{cells} {cells:?is|are} shaded"
are-not-so: "{cells} {cells:?is|are} land"
rule:
  pool: the block from {first} to {last} is not all shaded
  pool-broken: the block from {first} to {last} is a shaded pool
  wall: the shaded cells make one wall
  wall-broken: the wall is cut in two
  islands: each island has one number, and that many cells
  islands-broken: the islands cannot all get their cells
  island: the island of the {size} at {cell} has {size} {size:?cell|cells} and no other number
  island-broken: the {size} at {cell} cannot have an island of its own with just {size} {size:?cell|cells}
  any-island: the island of the ? at {cell} has no other number
  any-island-broken: the island of the ? at {cell} has another number
  land: unless {cell} is shaded, it belongs to an island
  land-broken: "{cell} is land that no number can reach"
harm:
  wall: cut the wall in two
  pool: leave the block from {first} to {last} a pool
  islands: leave another island without room or some land without a number
