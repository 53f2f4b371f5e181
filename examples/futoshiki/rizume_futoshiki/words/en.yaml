scale: {futoshiki: the Futoshiki scale}
line: {row: "row {n}", col: "column {n}"}
rule:
  cell: "{cell} has a number"
  cell-broken: "{cell} has no number left"
  line: "{line} needs a {number}"
  line-broken: "{line} has no place left for a {number}"
  less: "{small} is less than {large}"
  less-broken: "{small} cannot be less than {large}"
only-number:
  name: Only number
  lesson: Strike from a cell what its row, its column and its signs rule out. If one number is left, it goes there.
  text: Every other number is ruled out at {set:cells}, so {result}.
  why: Strike out the numbers that {set:cells} cannot take. How many are left?
only-place:
  name: Only place
  lesson: Every row and column has each number once. If a number has one place left in a line, it goes there.
  text: "{because!c} and has one place left for it, so {result}."
sign:
  name: Sign
  lesson: |
    The smaller cell must stay below the largest number that the other can take, and the larger cell above the
    smallest.
  text: "A sign says that {because}. A number with no partner left on the other side must go, so {result}."
