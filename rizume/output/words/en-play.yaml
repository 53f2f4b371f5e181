dial: {kind: Kind, size: Size, columns: Columns, rows: Rows, band: Difficulty}
choice: {"no": "no", "yes": "yes"}
play:
  pen: Pen
  pencil: Pencil
  notes: marks are notes
  complete: marks are candidates
  left: "{cells} to go"
  solved: solved
  won: Solved. Well done!
  how-pen: Type a digit to write it in. Space takes the pencil, and h gives a hint.
  how-pencil: A digit pencils its mark in, or rubs it out. Space takes the pen again.
  long: For 12, type 1 and then 2. Any other key ends a number.
  clue: "{cell} is a clue, and stays as it is."
  ruled-out: No mark, since {placed:are}.
  clash: "{cells} clash: a digit is repeated."
  resumed: This is where you left off. x starts again.
  saved: Saved.
  kept: Every move is saved in {path}
  will-keep: Your moves will be saved in {path}
  unsaved: "Not saved ({why})."
  printed: The game could not be saved ({why}). Put the text below in a file, and play that.
  go-on: "The game is saved. To go on: rizume play {path}"
  left-in: The finished game is saved in {path}
  thinking: Looking for a hint… Esc stops.
  level: Hint {level}/4
  step: step {number} of {total}
  did:
    fill_marks: All candidates are in. A mark that you rub out now counts as ruled out.
    clear_marks: The marks are gone. New ones are just notes.
    restart: Back at the start. u brings your work back.
  cannot:
    undo: There is nothing to undo.
    redo: There is nothing to redo.
  typing: Typing in
  typed: "{cells} typed"
  fault: "Not yet: {why}"
  recall: u brings back the board that you typed last time.
  shape: Choose an empty board
  no-shape: "No such shape: {why}"
  new: New puzzle
  practice: "Practice: {technique}"
  choose-new: Enter makes it · Esc closes
  stop: Esc stops
  making: Making a puzzle…
  not-made: "No puzzle was made: {why}"
  needs: "The easier steps are done. Next comes: {technique}. Can you find it?"
  no-game: There is no unfinished game.
  unplayable: This kind of puzzle can be watched, but not played.
tui:
  key:
    hint: Hint
    level-2: Technique
    level-3: Reasoning
    level-4: Result
    take: Write it in
    next: Next step
    put-away: Close
    pen: Pen
    pencil: Pencil
    fill: Candidates
    undo: Undo
    redo: Redo
    begin: Start
    shape: Other board
    clear: Clear
    type: Type in
    game: Play
    new: New
    practice: Practice
  help:
    cursor: Move the cursor; a click does so too
    write: Write a digit, or with the pencil, mark it
    erase: Erase the digit, or else reset the cell's marks
    pencil: Pen or pencil
    fill-marks: Fill in all candidates; erasing one rules it out
    clear-marks: Clear all marks; new ones are just notes
    restart: Start again; this can be undone
    hint: "Hint: where, which technique, why, then the result"
    take: Write in the result of a hint
    watch-rest: Watch it solved from here
    save: Save now; every move is saved anyway
    type: Type a value
    skip: On to the next cell
    rub-out: Erase what was typed last
    erase-typed: Erase this cell
    undo-typed: Undo; on a new board, bring back the last one
    clear-typed: Clear the board
    shape: Another kind of puzzle, or another size
    begin: Play it, or watch it if its kind cannot be played
    watch-typed: Watch it solved
    put-away: Close a hint, or go back
    undo: Undo
    redo: Redo
    hint-lesson: The lesson of the hint's technique
    paste-typed: Start a whole puzzle from the clipboard
    game: Play this puzzle, with hints
    go-on: Go on with the last unfinished game
    type-in: Type a puzzle into an empty board
    new: Make a new puzzle of a chosen difficulty
