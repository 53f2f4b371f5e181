instructions: "Place bulbs so that every white cell is lit along its row or column, and no bulb lights another. A number counts the bulbs beside it."
tui:
  kind: {akari: Akari}
  key: {shade: Bulb}
  legend: {cover: places, paint: lit}
  help:
    shade: Put a bulb in; or click
    dot: Dot a cell that has no bulb; or the right button
    erase-shade: Erase the bulb or the dot
legend:
  set: "{them:cells/comma}"
page:
  key: {cover: places}
play:
  how-shade: Space or a click puts a bulb in. m or a right click dots a cell that has none.
are-so: "{cells} {cells:?has a bulb|have bulbs}"
are-not-so: "{cells} {cells:?has no bulb|have no bulbs}"
need:
  number: the {bulbs} at {cell}
  light: the dark cell {cell}
part:
  lone: 1 in {cells:cells}
  run: 1 in {cells:cells}, which see each other
  number: "{most} in {cells:cells}, beside the {bulbs} at {cell}"
rule:
  number: the wall at {cell} has {bulbs} {bulbs:?bulb|bulbs} beside it
  number-broken: the {bulbs} at {cell} cannot have just {bulbs} {bulbs:?bulb|bulbs}
  light: "{cell} is lit"
  light-broken: nothing can light {cell}
  run: no two bulbs from {first} to {last} shine on each other
  run-broken: two bulbs from {first} to {last} shine on each other
