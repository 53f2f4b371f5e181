page:
  opening: Try it yourself first, or go on to the first step. Nothing is given away until you ask.
  heading: "{number}. {name} ({rating})"
  key-heading: "{number}. {name} ({rating}), the key step"
  routine: "{heading}: {text}"
  outline: Outline
  notes: Clues and notes
  steps: All steps
  keys: Keys
  table: The board as a table
  about-table: What is still possible in a cell stands in parentheses.
  joined: joined to {cell}
  fenced: line toward {cell}
  rim: line on the rim
  board: The board. The section “The board as a table” gives it as text.
  legend: Legend
  trail: The steps that this one lies in
  address: Link to this step
  back: The step before
  next: The next step
  no-script: This walkthrough needs JavaScript. Open it in a web browser.
  inside:
    cases: Step inside ({steps} {steps:?step|steps})
    links: Walk the chain link by link
    solutions: See the solutions
  key:
    base: looked at
    cover: region
    suppose: in this case only
