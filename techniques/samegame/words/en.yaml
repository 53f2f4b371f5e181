scale:
  samegame: rizume's SameGame scale
move:
  plain: "Remove the {count} {color} tiles at row {row}, column {column}, for {points} {points:?point|points}."
  few: "Remove the last {count} {color} tiles at row {row}, column {column}, for {points} {points:?point|points}. So few
    tiles of a color can only go all at once."
  last: "Remove the last {count} {color} tiles at row {row}, column {column}, for {points} points."
  clears: "Remove the last {count} {color} tiles, for {points} {points:?point|points} and {bonus} for clearing the board."
only-move:
  name: Only move
  lesson: |
    A move removes a whole group of two or more touching tiles of one color. A group of n scores (n−2)², and clearing
    the board 1000 more. Tiles fall into the gap, and an empty column closes to the left. When there is just one group,
    there is nothing to decide.
  text: "There is just one group. {move}"
  why: There is just one group.
best-move:
  name: Best move
  lesson: |
    On a small board, every line of play can be tried. That is search and not deduction, but it is complete: the move
    is proved to be the best, and if no line clears the board, that is proved too. By hand, give up a line as soon as it
    leaves a lone tile of some color. It follows that the last two or three tiles of a color must go in one move.
  clears: "{move} Proved by trying every line: this clears the board with {gain} points from here, and no other
    move does better."
  clears-any: "{move} Proved by trying every line: each of the {choices} moves can clear the board, with {gain} points
    from here."
  leaves: "{move} Proved by trying every line: the board cannot be cleared, and this move's {gain} from here is the
    most that can be scored."
  leaves-any: "{move} Proved by trying every line: none clears the board, and each of the {choices} moves scores at
    best {gain} from here."
  why: Trying every line shows that the best one scores {gain} from here.
searched-move:
  name: Best move found
  lesson: |
    A large board has too many lines to try them all, so the search follows only the promising ones, and proves
    nothing about the rest. It prefers what a good player does: save the commonest color for one large group, leave few
    single tiles, and least of all near the floor. It takes a line that clears the board unless another scores far more.
  clears: "{move} Best found, not proved: this line clears the board, with {gain} points from here."
  leaves: "{move} Best found, not proved: this line scores {gain} from here, and leaves tiles."
  why: The best line found scores {gain} from here.
