dial: {kind: Kind, size: Size, columns: Columns, rows: Rows, band: Difficulty}
choice: {"no": "no", "yes": "yes"}
play:
  pen: Pen
  pencil: Pencil
  notes: marks are notes
  complete: marks are candidates
  solved: solved
  long: For 12, type 1 and then 2. Any other key ends a number.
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
  left: "{count} to go"
  won: Solved in {time}. Well done!
  pen-up: Pen up
  pen-down: Pen down
  dot: Dot {row},{column}
  selected: "{count} selected"
  how-pen: Type a number to write it in. Space takes the pencil, and h gives a hint.
  how-names: Choose by number, by a click, or by typing the name with a capital.
  how-pencil: A value pencils its mark in, or rubs it out. Space takes the pen again.
  how-several: A value pencils its mark into all of these. Esc keeps just one selected.
  how-shade: Space or a click shades a cell. m or a right click dots one that stays white.
  how-draw: Drag to draw, or put the pen down with Space. m and an arrow, or the right button, makes a cross.
  how-pen-down: The arrows draw, and going over a line erases it. Space lifts the pen.
  cells: "{count} {count:?cell|cells}"
  how-box: Drag out a rectangle, or press Space at two opposite corners. Del or the right button erases one.
  how-stretch: Move to the opposite corner, and press Space. Esc lets go.
  no-box: That rectangle cannot be drawn here.
  which:
    value-why: Why not which value? Type it.
    value-highlight: Highlight which value? Type it.
    value-color: Color which mark? Type its value.
    side-why: Why no line on which side? Press its arrow.
    box-why: Begin a rectangle with Space, move to its opposite corner, and then press y.
    side-cross: Cross out which side? Press its arrow.
  clue: "{cell} is given, and stays as it is."
  ruled-out: No mark, since {placed:are}.
  no-mark: That value is ruled out here.
  clash: "A clash: {facts}."
  barred: "{them!c:are-not}."
  broken: "A rule is broken: {how}."
  nothing-to-take: These steps only rule things out, so there is nothing to write in.
  color: {teal: teal, orange: orange, purple: purple, pink: pink}
  coloring: The color is now {color}.
  own-colors: This puzzle has colors of its own, so you cannot add any.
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
    why: Why not?
    shade: Shade
    dot: Dot
    draw: Draw
    lift: Lift
    begin-box: Begin
    end-box: Draw it
    cross: Cross
    other-tool: Other tool
  help:
    cursor: Move the cursor; a click does so too
    pencil: Pen or pencil
    hint: "Hint: where, which technique, why, then the result"
    type: Type a value
    skip: On to the next cell
    rub-out: Erase what was typed last
    erase-typed: Erase this cell
    undo-typed: Undo; on a new board, bring back the last one
    clear-typed: Clear the board
    shape: Another kind of puzzle, or another size
    watch-typed: Watch it solved
    paste-typed: Start a whole puzzle from the clipboard
    game: Play this puzzle, with hints
    go-on: Go on with the last unfinished game
    type-in: Type a puzzle into an empty board
    new: Make a new puzzle of a chosen difficulty
    begin: Play it, or watch it if it cannot be played
    select: Select several; or drag, or Ctrl+click
    next-empty: The next empty cell
    write: Write a number or a name; with the pencil, mark it
    erase: Erase the entry, or else reset the cell's marks
    all-marks: Fill in all candidates; clear all marks
    highlight: Highlight a value, or stop
    color-marks: Color a cell; a mark; the next color; clear colors
    color: Color a cell; the next color; clear colors
    shade: Shade a cell; or click, or drag
    dot: Dot a cell that stays white; or the right button
    erase-shade: Erase the shade or the dot
    clear-dots: Clear all dots
    corner: Begin a rectangle, or finish it; or drag
    stretch: Stretch a rectangle from the cursor
    erase-box: Erase the rectangle; or the right button
    pen: Pen down, so that the arrows draw; or up
    draw: Draw a line or erase it; or drag
    cross-next: "Then an arrow: cross out that side"
    cross: Cross out a side; or the right button
    erase-lines: Erase the lines and crosses here
    erase-line: Erase the whole line
    clear-crosses: Clear all crosses
    other-tool: Switch between writing, shading and drawing
    why: "Why not this? The steps that decide it"
    hint-steps: The hint's step before; its next step
    take: Write in a hint's result; its technique's lesson
    undo-redo: Undo; redo; start again, which can be undone
    watch-save: Watch it solved; save now, though every move is saved
    put-away: Put away what is in hand, or go back
    take-hint: Write in the result of a hint
    hint-lesson: The lesson of the hint's technique
    undo: Undo
    redo: Redo
    restart: Start again; this can be undone
    fill-marks: Fill in all candidates; erasing one rules it out
    clear-marks: Clear all marks; new ones are just notes
    clear-colors: Clear all colors
    watch-rest: Watch it solved
    save: Save now; every move is saved anyway
