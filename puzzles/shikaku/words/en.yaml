instructions: "Cut the grid into rectangles. Each has one number, which counts its cells."
tui:
  kind: {shikaku: Shikaku}
  legend: {pivot: the cell, base: looked at, cover: covered in any case}
page:
  key: {cover: covered in any case}
clue-at: the {number} at {cell}
takes: "{clue} takes {boxes}"
cannot-take: "{clue} cannot take {boxes}"
loses: "{clue} loses {count} of its rectangles"
rule:
  clue: "{clue} has a rectangle"
  clue-broken: "{clue} has no room for a rectangle"
  cell: a rectangle covers {cell}
  cell-broken: no rectangle can cover {cell}
box:
  bare: That rectangle has no number in it.
  crowded: That rectangle has {count} numbers in it, and may have just one.
  misfit: That rectangle has {area} {area:?cell|cells}, which does not fit {clue}.
