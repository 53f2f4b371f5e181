scale:
  magic: rizume's magic square scale
last-cell:
  name: Last cell
  lesson: |
    Every row, column and diagonal has the same sum: 15 in a 3×3 square, 34 in a 4×4 and 65 in a 5×5. When a line has
    one empty cell, take the line's other numbers from that sum. What is left goes in the cell.
  text: "{line!c} has {has} so far and one empty cell. {total} − {has} = {need}, so {set:are}."
  why: "{line!c} must add up to {total}, and has one empty cell."
only-number:
  name: Only number
  lesson: |
    Strike from a cell the numbers that stand elsewhere, and those that its lines have ruled out. If one is left, it
    goes there.
  text: Every other number is used or ruled out at {set:cells}, so {result}.
used-once:
  name: Number used once
  lesson: |
    Each number from 1 to the number of cells appears exactly once. If a missing number is ruled out of every empty
    cell but one, it goes in that one.
  text: "{set:values} must stand somewhere, and only one cell can still take it, so {result}."
  why: One missing number has only one cell left that can take it.
combinations:
  name: Combinations
  lesson: |
    When a line has two or three empty cells, work out what it still needs, and list the ways to make that from
    different numbers that those cells can take. A number that fits none of the ways is ruled out.
  text: "{line!c} needs {need} from {empty:cells}. That can only be {ways}, so {kept:are}."
  why: "{line!c} needs {need} from {empty:cells}. List the ways to make that."
sum-bounds:
  name: Sum bounds
  lesson: |
    Give all but one of a line's empty cells the smallest numbers that they can take: what the line then needs is the
    most that any one cell can hold. Give them the largest, and you have the least.
  high: "{line!c} needs {need} from {empty:cells}. Any {others} of them take at least {terms} = {rest}, so none can be
    above {bound}."
  low: "{line!c} needs {need} from {empty:cells}. Any {others} of them give at most {terms} = {rest}, so none can be
    below {bound}."
  why: "{line!c} needs {need} from {empty:cells}. How large, and how small, can any one of them be?"
hidden-line:
  name: Hidden line
  lesson: |
    Adding lines and taking others away gives new sums. In a 3×3 square, the diagonals and the middle row less the
    outer columns leave the center three times, and 15: the center is 5. In a 4×4 square, the diagonals and the middle
    rows less the outer columns leave the center block twice, and 68: the block adds up to 34. In the same way, so do
    the corners, the middles of the top and bottom rows, and the middles of the left and right columns. Use each of
    these as you would a line.
  text: "{line!c} always comes to {total}. {how}"
  center: "The diagonals and the middle row come to 45, and the outer columns to 30. The difference, 15, is the center
    three times over, so {result}."
  why: "The sum of {line} follows from the sums of the lines. What does it still need?"
