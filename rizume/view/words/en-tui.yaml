tui:
  motto: Logic puzzles, reasoned out
  start: The puzzle
  end: The end
  step: Step {number}/{total}
  count: "{steps} {steps:?step|steps}"
  solving: solving…
  counting: "? unconfirmed, counting…"
  uncounted: "? unconfirmed"
  doubted: "? The count has not confirmed what this step assumes. If that fails, the step is withdrawn."
  after-doubted: "? This follows from step {number}, whose assumption the count has not confirmed."
  withdrawn: "An assumption failed, so the steps from {number} on are withdrawn."
  several: "There are several solutions, so the steps from {number} on are withdrawn."
  count-on: Press c to go on with no time limit.
  still-counting: The solver is still at work.
  nothing-to-count: There is no unfinished count to go on with.
  opening: Press → for the first step, n for the first hard one, Space to play them all, or End for the result.
  layer: Layer {name}
  shows: "An example of: {technique}"
  pick: Enter goes there · Esc closes
  close: Esc closes
  welcome: Enter shows how it is solved. Paste a puzzle of your own at any time, or press o to open a file.
  puzzles: "{count} {count:?puzzle|puzzles}"
  first-puzzles: The first {count} puzzles
  numbered: Puzzle {number}
  search: Search the commands…
  its-key: "Key: {key}"
  profile: Difficulty
  crowded: "{cells}: {marks}"
  fold: "{steps} routine steps"
  is-key: This is the key step.
  no-key: This solve has no key step.
  no-key-yet: The key step will show when the solve is over.
  no-step-yet: The solver is still looking for the next step.
  no-later: No hard step comes after this one.
  no-earlier: No hard step comes before this one.
  none-yet: No later hard step has been found yet.
  no-step: Go to a step first.
  no-lesson: This technique comes without a lesson.
  finding-example: Looking for the example…
  if: If {them:are}
  if-not: If {them:are-not}
  follows: It follows
  broken: Contradiction
  breaks: Now {rule:broken}, so this case is impossible.
  arrived: Conclusion
  arrives: "This case arrives at the conclusion: {result:/clauses}."
  case: "· {supposition} ({steps} {steps:?step|steps}) {ending}"
  case-at-once: "· {supposition} {ending}"
  link: Link {number}
  first-link: If {start:are-not}, then {end:cells/or} is {end:values}.
  next-link: Then {start:are-not}, so {end:cells/or} is {end:values}.
  conclusion: Conclusion
  either-end: So {first:cells/or} is {first:values}, or {last:cells/or} is {last:values}. Either way, {result:/clauses}.
  so: The chain is complete, and so {result:/clauses}.
  solution: Solution {number}
  differs: It differs from solution {number} at {cells}.
  open:
    prompt: A file, a sample's name or a puzzle
    keys: Tab completes · Enter opens · Esc closes
  enter:
    cases: "⏎ Enter steps inside ({steps} {steps:?step|steps})"
    links: ⏎ Enter walks the chain a link at a time
    solutions: ⏎ Enter pages through the solutions
  level:
    solve: Steps
    cases: Inside the argument
    links: Links
    solutions: Solutions
    others: Steps possible here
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
    count: Count on
    samples: Samples
    choose: Choose
    watch: Watch
    hard: Next hard
    key-step: Key step
    speed: Speed
    cases: Step in
    links: Links
    solutions: Solutions
    out: Step out
    back: Back
    lesson: Lesson
    others: Others
    open: Open
    paste: Paste
    kind: Kind
    scroll: Scroll
    commands: Commands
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
    if-not: if not this
    then: then this
    follows: follows
    strong: one of the two holds
    weak: not both
    provisional: in this case only
    solutions-pivot: differs
    crossed: ruled out
    beam: its lines
    paint: painted
    way: a way to go
    closed-below: no line down
    brief-set: "{them:values/comma}"
  help:
    step: The step before, the next step
    start: Go to the start
    finish: Go to the end
    next-hard: The next hard step
    last-hard: The hard step before
    hardest: The hardest step
    key-step: The key step, which opens the puzzle
    steps: Choose from the list of steps
    play: Play or pause
    faster: Play faster
    slower: Play slower
    enter: Step into a what-if, a chain or the solutions
    back: Step out, or go back
    lesson: The lesson for this step's technique
    others: The other steps that are possible here
    paint: "Paint layers: where each value cannot go"
    layer: Keep a layer in view; its key again lets it go
    zoom: All candidates, or a small board with only the step's own
    count: Go on with an unfinished count, with no time limit
    read: Scroll a long explanation
    pan: Scroll a large board
    samples: Browse the samples
    choose: Choose a puzzle
    kind: The kind before, the next kind
    watch: Watch it being solved
    sample-lesson: The lesson that this sample is for
    open: Open a puzzle, a collection or a saved trace
    paste: Open a puzzle, a link or a trace from the clipboard
    theme: Switch between light and dark
    commands: Search all commands
    help: Show the keys
    quit: Quit
