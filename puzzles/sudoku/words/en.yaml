instructions: "Put 1 to {side} once in each row, column and outlined box."
house:
  box: "{numbers:?box|boxes} {numbers}"
  row: "{numbers:?row|rows} {numbers}"
  col: "{numbers:?column|columns} {numbers}"
  diag: "{numbers:?diagonal|diagonals} {numbers}"
  extra: "{numbers:?extra region|extra regions} {numbers}"
  group: "{numbers:?disjoint group|disjoint groups} {numbers}"
line: {row: row, col: column}
count:
  0: none
  1: one
  2: two
  3: three
  4: four
  5: five
  6: six
  7: seven
  8: eight
  9: nine
  10: ten
  11: eleven
  12: twelve
all:
  two: both
  more: all {count}
list:
  clauses: {between: "; ", last: "; and ", pair: ", and "}
  phrases: {between: ", ", last: ", and "}
  choices: {between: "; ", last: "; or "}
rule:
  cell: "{cell} has a digit"
  cell-broken: "{cell} has no digit left"
  house: "{house:houses} has a place for {digit}"
  house-broken: "{house:houses} has no place left for the {digit}"
  swap: "{swap:cells} cannot all keep to digits that could be swapped"
case:
  fails: Suppose {them:cells} is not {them:values}.
