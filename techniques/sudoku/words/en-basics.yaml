scale:
  explainer: Sudoku Explainer's scale
ruled-out:
  earlier: earlier reasoning ruled out the {them:values} for {them:cells}
  by-clue: by {clue}, the {blocker:values} at {blocker:cells} rules out the {them:values} for {them:cells}
  by-marks: the pencil marks rule out the {them:values} for {them:cells}
full-house:
  name: Full house
  lesson: |
    Rows, columns and boxes are all called houses, and each holds every digit once. When a house has one empty cell,
    that cell takes the one digit that is missing.
  why: "{because!c:houses} has just one empty cell. Which digit does it lack?"
  text: "{because!c:houses} has one empty cell and lacks only the {set:values}, so {result}."
hidden-single:
  name: Hidden single
  lesson: |
    Pick a digit, and a box that lacks it. Wherever that digit stands already, it blocks its row and its column. If
    just one empty cell of the box is not blocked, the digit goes there. The same works in a row or a column, though it
    is harder to see.
  why: Cross out the cells of {because:houses} that cannot take the {set:values}. How many are left?
  box: "{reason}, so {result}."
  line: "{reason}, so {result}."
  blocked: >-
    The {digit}{blockers:cells?|s} at {blockers:cells} {blockers:cells?blocks|block} every empty cell of
    {house:houses} but one
  partly-blocked: >-
    In {house:houses}, {ruled_out:/phrases}. Of the other empty cells there, the {digit}{blockers:cells?|s} at
    {blockers:cells} {blockers:cells?blocks|block} all but one
  ruled-out: In {house:houses}, {ruled_out:/phrases}. That leaves it one place
  alone: "{house!c:houses} lacks the {digit} and has one empty cell"
  brief: Then {set:cells} is {set:values}, the last place for it in {because:houses}.
naked-single:
  name: Naked single
  lesson: |
    A cell sees all the others in its row, its column and its box. Pick a cell, and cross out every digit that it sees.
    Those that are left are its candidates. If there is just one, the cell takes it.
  why: Cross out the digits that {set:cells} cannot take. How many are left?
  text: "{reason}. That leaves it one digit, so {result}."
  blocked: "{cell:cells} sees {seen:/phrases}"
  partly-blocked: "{cell:cells} sees {seen:/phrases}. {ruled_out!c:/phrases}"
  ruled-out: "{ruled_out!c:/phrases}"
  in-row: "{digits:values} in its row"
  in-col: "{digits:values} in its column"
  in-box: "{digits:values} in its box"
  in-extra: "{digits:values} in its extra region"
  in-group: "{digits:values} at its place in other boxes"
  in-diag: "{digits:values} on its diagonal"
  brief: Then {set:cells} is {set:values}, its last candidate.
direct-pointing:
  name: Direct pointing
  lesson: |
    When a box can only have a digit along one line, that line is blocked, just as if the digit were placed. Follow
    the line into the next box: it may leave the digit one cell there. You need no pencil marks.
  text: >-
    In {house:houses}, the {set:values} can only go in {base:cells/or}. Wherever it goes, it blocks {cover:cells}
    along {line:houses}. That leaves {other:houses} one place for its {set:values}, so {result}.
direct-claiming:
  name: Direct claiming
  lesson: |
    When a line can only have a digit inside one box, the rest of that box is blocked. A parallel line through the
    same box may then have one cell left for the digit. You need no pencil marks.
  text: >-
    In {house:houses}, the {set:values} can only go in {base:cells/or}. Wherever it goes, it blocks {cover:cells} in
    {line:houses}. That leaves {other:houses} one place for its {set:values}, so {result}.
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
    In {because:houses}, the {base:values} can only go in {base:cells/or}. Wherever it goes, it is the {base:values}
    of {cover:houses} too, so {result}.
  brief: Then the {base:values} of {because:houses} is in {cover:houses}, so {result}.
claiming:
  name: Claiming
  lesson: |
    Look at one digit along one line. If all its places lie in one box, the line will give that box its digit.
    So the digit goes from the rest of the box.
  text: >-
    In {because:houses}, the {base:values} can only go in {base:cells/or}. Wherever it goes, it is the {base:values}
    of {cover:houses} too, so {result}.
  brief: Then the {base:values} of {because:houses} is in {cover:houses}, so {result}.
naked-pair:
  name: Naked pair
  lesson: |
    Look for two cells of one house that have the same two candidates and no others. One takes the first digit and
    one the second, so no other cell of the house can have either.
  brief: Then {base:cells} take {base:values} between them, so {result}.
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
  brief: Then the {base:values} of {house:houses} fill {base:cells}, so {result}.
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
  text: >-
    In {because:houses}, the {digit} can only go in {covers:houses}: at {one_way:cells}, or at {other_way:cells}.
    Either way {cleared:houses} {cleared:?has its|have their} {digit} in these {along}s, so {result}.
  brief: Then the {digit}s of {because:houses} take {covers:houses}, so {result}.
swordfish:
  name: Swordfish
  lesson: |
    An X-Wing of three lines. Find three rows in which a digit fits only in the same three columns; two places in a
    row are enough. The three rows give all three columns their digit, so it goes from the rest of those columns.
step:
  naked-set: >-
    {base:cells} can only be {base:values/or}. These {count} cells need {all} digits, which leaves none for the rest
    of {cleared:houses}. So {result}.
  hidden-set: >-
    In {house:houses}, the digits {base:values} can only go in {base:cells}. These {count} digits fill {all} cells
    and leave no room for another, so {result}.
  direct-hidden-set: >-
    In {house:houses}, the digits {base:values} can only go in {base:cells}, so they fill those cells. That keeps the
    {set:values} out of {cover:cells} and leaves it one place, so {result}.
  fish: >-
    In {because:houses}, the {digit} can only go in {covers:houses}. Each {along} must take a different {across}, so
    {all} {across}s have their {digit} in these {along}s. So {result}.
