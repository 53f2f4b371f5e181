instructions: "Shade cells so that each row and column has blocks of the lengths listed, in that order, with gaps between them."
tui:
  kind: {nonogram: Nonogram}
  key: {dot: Cross}
  legend: {pivot: the block, base: looked at}
  help:
    dot: Cross out a cell that stays empty; or the right button
    erase-shade: Erase the shade or the cross
    clear-dots: Clear all crosses
row: row {number}
column: column {number}
are-shaded: "{them:cells} {count:?is|are} shaded"
are-empty: "{them:cells} {count:?is|are} empty"
rule:
  line: "{line} has the blocks {clue}"
  line-broken: "{line} can no longer match its clue ({clue})"
  cell: "{cell} is shaded or empty"
  cell-broken: "{cell} can be neither shaded nor empty"
play:
  how-shade: Space or a click shades a cell. m or a right click crosses out one that stays empty.
