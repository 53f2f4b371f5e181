tui:
  kind: {star-battle: Star Battle}
  key: {shade: Star}
  help:
    shade: Put a star in; or click
    dot: Dot a cell that has no star; or the right button, or drag it
    erase-shade: Erase the star or the dot
legend:
  set: "{them:cells/comma}"
page:
  key: {cover: used up}
play:
  how-shade: Space or a click puts a star in. m or a right click dots a cell that has none.
are-so: "{cells} {cells:?is a star|are stars}"
are-not-so: "{cells} {cells:?has no star|have no stars}"
stars-each: Each row, column and region has {stars} {stars:?star|stars}. No two stars touch.
unit: {row: "row {name}", column: "column {name}", region: "the region at {name}"}
units:
  row: "{names:?row|rows} {names}"
  column: "{names:?column|columns} {names}"
  region: the {names:?region|regions} at {names}
in-block: "{cells:cells}"
part:
  lone: 1 in {cells:cells}
  block: 1 in the touching cells {cells:cells}
  units: "{most} in {units:units}"
rule:
  unit: "{unit} has {stars} {stars:?star|stars}"
  unit-broken: "{unit} cannot have just {stars} {stars:?star|stars}"
  block: no two stars touch in the block from {first} to {last}
  block-broken: two stars touch in the block from {first} to {last}
