instructions: "Put 1 to {last} in once each, so that every row, column and long diagonal adds up to {total}."
instructions-other: "Fill the square so that every row, column and long diagonal has the same sum."
list:
  numbers: {between: ", ", last: " and "}
line:
  rows: rows {numbers}
  cols: columns {numbers}
  diags: both diagonals
  row: row {number}
  col: column {number}
  diag-1: the diagonal from the top left
  diag-2: the diagonal from the top right
  hidden-middle: the center cell
  hidden-center: the center block
  hidden-corners: the set of corners
  hidden-ends: the set of top and bottom middles
  hidden-sides: the set of left and right middles
rule:
  cell: "{cell} has a number"
  cell-broken: "{cell} has no number left"
  number: "{number} stands somewhere"
  number-broken: "{number} has no place left"
  sum: "{line} adds up to {total}"
  sum-broken: "{line} cannot add up to {total}"
  equal: "{line} adds up to the magic sum"
  equal-broken: "{line} cannot add up to the magic sum"
  one-sum: all lines have the same sum
  one-sum-broken: no sum is left that all lines could have
note:
  both: "{numbers} {sum}"
  any-whole: The cells hold any different whole numbers, which may be 0 or negative.
  any: The cells hold any different numbers, whole or not.
  all-of: "The cells hold the numbers {numbers}, once each."
  some-of: "The cells hold different numbers out of {numbers}."
  range: "{first} to {last}"
  steps: "{first} to {last} in steps of {step}"
  sum-unknown: The magic sum is not stated.
  sum-stated: The magic sum is {total}.
  sum-follows: They add up to {whole}, so each of the {rows} rows, and so every line, comes to {total}.
  try-any: "This was read as a square of 1 to {last}. If it has other numbers, put the line `numbers: any` above it."
any:
  report:
    ambiguous-many: "Ambiguous: the lines do not fix every cell, so there is no end of solutions. Give another number,
      the sum (`sum: 51`) or the numbers to use (`numbers: 1 to 30`)."
  rule:
    sum-broken: "{line} cannot add up to {total} with different numbers"
    equal-broken: "{line} cannot add up to the magic sum with different numbers"
