scale:
  explainer: Sudoku Explainer's scale
full-house:
  why: "{because!c:houses} has just one empty cell. Which digit does it lack?"
  name: Full house
  lesson: |
    When a row, a column or a box has one empty cell, that cell takes the one digit that is missing.
  text: "{because!c:houses} has one empty cell and lacks only {set:values}, so {result}."
hidden-single:
  why: Cross out the cells of {because:houses} that cannot take the {set:values}. How many are left?
  name: Hidden single
  lesson: |
    Pick a digit, and a box that lacks it. Cross out the cells whose row or column has that digit already. If one
    cell is left, the digit goes there. The same works in a row or a column, though it is harder to see.
  box: In {because:houses}, no cell but {set:cells} can take the {set:values}, so {result}.
  line: In {because:houses}, no cell but {set:cells} can take the {set:values}, so {result}.
naked-single:
  why: Cross out the digits that {set:cells} cannot take. How many are left?
  name: Naked single
  lesson: |
    Pick a cell, and cross out every digit that its row, its column or its box has already. If one digit is left,
    the cell takes it.
  text: Every digit but {set:values} is ruled out for {set:cells}, so {result}.
direct-pointing:
  name: Direct pointing
  lesson: |
    When a box can only have a digit along one line, that line is spoken for, just as if the digit were placed.
    Carry the line into the next box: it may leave the digit one cell there. You need no pencil marks.
  text: >-
    In {house:houses}, the {set:values} can only go in {base:cells/or}, which uses up {line:houses}.
    That leaves it one place in {other:houses}, so {result}.
direct-claiming:
  name: Direct claiming
  lesson: |
    When a line can only have a digit inside one box, that box is spoken for. A parallel line through the same box
    may then have one cell left for the digit. You need no pencil marks.
  text: >-
    In {house:houses}, the {set:values} can only go in {base:cells/or}, which uses up {line:houses}.
    That leaves it one place in {other:houses}, so {result}.
direct-hidden-pair:
  name: Direct hidden pair
  lesson: |
    When two digits of a house fit only in the same two cells, those cells are taken, in one order or the other.
    Treat them as filled, and a third digit may have just one place left in the house.
direct-hidden-triple:
  name: Direct hidden triple
  lesson: |
    When three digits of a house fit only in the same three cells, those cells are taken. Treat them as filled, and
    a fourth digit may have just one place left in the house.
pointing:
  name: Pointing
  lesson: |
    Look at one digit inside one box. If all its places lie on one line, the box will give that line its digit.
    So the digit goes from the rest of the line.
  text: >-
    In {because:houses}, the {base:values} can only go in {base:cells/or}. That is also the {base:values} of
    {cover:houses}, so {result}.
claiming:
  name: Claiming
  lesson: |
    Look at one digit along one line. If all its places lie in one box, the line will give that box its digit.
    So the digit goes from the rest of the box.
  text: >-
    In {because:houses}, the {base:values} can only go in {base:cells/or}. That is also the {base:values} of
    {cover:houses}, so {result}.
naked-pair:
  name: Naked pair
  lesson: |
    Look for two cells of one house that have the same two candidates and no others. One takes the first digit and
    one the second, so no other cell of the house can have either.
naked-triple:
  name: Naked triple
  lesson: |
    Look for three cells of one house that have only three digits among them. A cell need not have all three: 12, 23
    and 13 will do. The three cells need all three digits, so no other cell of the house can have any of them.
hidden-pair:
  name: Hidden pair
  lesson: |
    Look for two digits that fit only in the same two cells of a house. They fill both cells, so every other
    candidate goes from those cells.
hidden-triple:
  name: Hidden triple
  lesson: |
    Look for three digits that fit only in the same three cells of a house. A digit need not fit in all three. They
    fill the three cells, so every other candidate goes from those cells.
x-wing:
  name: X-Wing
  lesson: |
    Pick a digit, and find two rows in which it has just two places, in the same two columns. The four places form a
    rectangle, and the digit takes two opposite corners. Either way both columns get their digit from these rows, so
    it goes from the rest of both columns. Rows and columns may change roles.
swordfish:
  name: Swordfish
  lesson: |
    An X-Wing of three lines. Find three rows in which a digit fits only in the same three columns; two places in a
    row are enough. The three rows give all three columns their digit, so it goes from the rest of those columns.
step:
  naked-set: >-
    In {house:houses}, {base:cells} can only be {base:values/or}. Those cells need all of these digits, so {result}.
  hidden-set: >-
    In {house:houses}, the digits {base:values} can only go in {base:cells}. They fill those cells, so {result}.
  direct-hidden-set: >-
    In {house:houses}, the digits {base:values} can only go in {base:cells}, and fill them. That leaves the
    {set:values} one place there, so {result}.
  fish: >-
    In {because:houses}, the {digit} can only go in {covers:houses}. Those {digit}s use up each of these lines,
    so {result}.
