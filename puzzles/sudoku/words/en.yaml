house:
  box: "{numbers:?box|boxes} {numbers}"
  row: "{numbers:?row|rows} {numbers}"
  col: "{numbers:?column|columns} {numbers}"
  diag: "{numbers:?diagonal|diagonals} {numbers}"
rule:
  cell: "{cell} has a digit"
  cell-broken: "{cell} has no digit left"
  house: "{house:houses} has a place for {digit}"
  house-broken: "{house:houses} has no place left for {digit}"
  swap: "{swap:cells} cannot all keep to digits that could be swapped"
