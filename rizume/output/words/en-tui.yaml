tui:
  motto: Logic puzzles, reasoned out
  start: The puzzle
  end: The end
  step: Step {number}/{total}
  count: "{steps} {steps:?step|steps}"
  solving: solving…
  opening: Press → for the first step, Space to play them all, or End for the result.
  layer: Layer {name}
  shows: "An example of: {technique}"
  pick: Enter goes there · Esc closes
  close: Esc closes
  kind:
    sudoku: Sudoku
    numberlink: Numberlink
    arithmetic: Arithmetic
    map: Map coloring
    magic: Magic squares
    logic: Logic puzzles
    samegame: SameGame
  key:
    step: Step
    play: Play
    pause: Pause
    steps: Steps
    paint: Paint
    board: Board
    layer: Layer
    zoom: Zoom
    samples: Samples
    choose: Choose
    watch: Watch
    help: Help
    quit: Quit
  legend:
    set: placed
    remove: removed
    suppose: supposed
    broken: broken
    pivot: pivot
    "on": one side
    "off": other side
    base: pattern
    link: reason
    cover: used up
    crossed: ruled out
    beam: its lines
    paint: painted
  help:
    step: The step before, the next step
    ends: The puzzle, the result
    play: Play or pause
    steps: Choose from the list of steps
    paint: "Paint layers: where each value cannot go"
    layer: Keep a layer in view; its key again lets it go
    zoom: A small board, with only the step's own marks
    read: Scroll a long explanation
    pan: Scroll a large board
    theme: Light or dark
    back: Back to the samples, if you came from there
    quit: Quit
