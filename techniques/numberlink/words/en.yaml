scale:
  numberlink: rizume's Numberlink scale
forced-extension:
  name: Forced extension
  lesson: |
    Look at a clue, or at the tip of a line. It cannot go into the edge, into a cell that is complete, or into
    another label. If one neighbor is left, the line goes there, and it keeps going for as long as it has no choice.
  text: "{label!c:line} at {tip:cell} has one way left, so it goes on to {last:cell}."
  run: "{label!c:line} at {tip:cell} has one way left, and only one at each cell after that, so it runs {route:route}."
no-mixing:
  name: No mixing
  lesson: |
    Two lines with different labels never join. Where their tips lie side by side, rule out the link between them.
  text: "{cell:cell} is on {label:line} and {others:area} on {other:line}. Two labels never join, so {result}."
  several: "{cell:cell} is on {label:line}, and {others:area} are on other lines. Two labels never join, so {result}."
no-loop:
  name: No loop
  lesson: |
    Every line has two ends, each at a clue. When both tips of one piece lie side by side, linking them would make a
    ring with no end, so rule that link out.
  text: The two tips of the piece {route:route} lie side by side. Linking them would close a ring, so {result}.
fill:
  name: Fill
  lesson: |
    A line that passes through a cell uses two of its sides. So when a cell must be used and has just two ways left,
    as in a corner of the board, it takes both. Under the classic rules this relies on the custom that a puzzle's
    solution uses every cell.
  text: A line must pass through {cell:cell}, which has only two ways left, so {result}.
  known: We know that a line passes through {cell:cell}. It has only two ways left, so {result}.
dead-end:
  name: Dead end
  lesson: |
    A line needs a way into a cell and another way out. A cell with fewer than two ways stays empty, and so does an
    area that is walled off from every clue.
  text: A line that entered {cell:cell} would have no way out, so {result}.
  island: No line can get to {cells:area} any more, so {cells:area?it stays|they stay} empty.
