scale:
  magic: rizume's magic square scale
magic-sum:
  name: Magic sum
  lesson: |
    Where a square has other numbers than the usual ones, its sum may have to be found first. Every row, column and
    diagonal has the same sum, so add up any line that is full.
  text: "{line!c} is full: {terms} = {total}. So the magic sum is {total}."
  out-of-reach: "{line!c} is full: {terms} = {total}. The stated numbers cannot give every line that sum."
  why: "{line!c} is full, and every line has the same sum."
last-cell:
  name: Last cell
  lesson: |
    Every row, column and diagonal has the same sum: 15 in a 3×3 square, 34 in a 4×4 and 65 in a 5×5. When a line has
    one empty cell, take the line's other numbers from that sum. What is left goes in the cell.
  text: "{line!c} has {has} so far and one empty cell. {total} − {taken} = {need}, so {set:are}."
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
    Where there are as many numbers as cells, each appears exactly once. If a missing number is ruled out of every
    empty cell but one, it goes in that one.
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
    All lines have the same sum, so adding some and taking others away gives a total that you know. Choose them so that
    the empty cells cancel, all but one, two or three. A row less a column loses the cell that they share, and comes to
    0. In a 3×3 square, the diagonals and the middle row less the outer columns leave the center three times, and one
    magic sum. In a 4×4, the diagonals and the middle rows less the outer columns leave the center block twice, and two
    magic sums. One empty cell that is left can be worked out. For two or three, list the numbers that fit.
  text: "{lines}: {left}. So {result}."
  sum: "{lines}: {left}. So the magic sum is {number}."
  uneven: "{lines}: {left}. So {total}, which no number of this square can meet."
  used: "{lines}: {left}. So {empty:cells} would be {number}, which is already used."
  ruled-out: "{lines}: {left}. So {empty:cells} would be {number}, which it cannot be."
  equal: "{lines}: {left}. So {empty:cells} would hold the same number."
  no-way: "{lines}: {left}. No numbers that these cells can take give {total}."
  ways: "{lines}: {left}. Then {total} can only be {ways}, so {kept:are}."
  ways-without: "{lines}: {left}. Then {total} can only be {ways}, so {result}."
  partners: "{lines}: {left}. With {total}, each number needs its partner in the other cell, so {result}."
  why: "{lines}. Which cells do not cancel, and what do they come to?"
combine:
  add: Add {added}
  add-take: "Add {added}, and take away {taken}"
  one-take: "From {added}, take away {taken}"
  twice: "{lines} twice"
  times: "{lines} {times} times"
  nothing: "the sums cancel, and so do the shared cells, which leaves {cells} = {value}"
  sums: "that is {count} magic {count:?sum|sums}, and the cells that do not cancel give {cells} = {value}"
  the-sum: the sum
  times-sum: "{count} × {sum}"
