instructions: "Shade cells so that no number is left twice in a row or column. Shaded cells share no side, and the others stay in one piece."
tui:
  kind: {hitori: Hitori}
line: {row: "row {place}", col: "column {place}"}
are-so: "{cells} {cells:?is|are} shaded"
are-not-so: "{cells} {cells:?is|are} circled"
rule:
  repeat: "{line} keeps at most one {number}"
  repeat-broken: "{line} keeps more than one {number}"
  apart: "{one} and {other} are not both shaded"
  apart-broken: the shaded cells {one} and {other} are side by side
  whole: the cells that are not shaded hang together
  whole-broken: shaded cells cut the others in two
