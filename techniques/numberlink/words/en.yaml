scale:
  numberlink: rizume's Numberlink scale
step:
  mixes: A {glyphs} at {cell:cell} would join two labels.
  shape: "{reasons} In every shape that is left for {cell:cell}, {result}."
  no-shape: "{reasons} No other shape at {cell:cell} has {remove:links?that link|those links}, so {result}."
forced-extension:
  name: Forced extension
  lesson: |
    Look at a clue, or at the tip of a line. It cannot go into the edge, into a cell that is complete, or into
    another label. If one neighbor is left, the line goes there, and it keeps going for as long as it has no choice.
  text: "{label!c:line} at {tip:cell} has one way left, so it goes on to {last:cell}."
  run: "{label!c:line} at {tip:cell} has one way left, and only one at each cell after that, so it runs {route:route}."
  hug: "{label!c:line} at {tip:cell} has one way left at each cell, so it hugs the wall: {route:route}."
  abreast: "With one way left at each cell, {lines}."
no-mixing:
  name: No mixing
  lesson: |
    Two lines with different labels never join. Where their tips lie side by side, rule out the link between them.
    Nor can a cell between two labels link to both, which may leave it few shapes to choose from.
  text: "{cell:cell} is on {label:line} and {others:area} on {other:line}. Two labels never join, so {result}."
  several: "{cell:cell} is on {label:line}, and {others:area} are on other lines. Two labels never join, so {result}."
  hidden: "{label!c:line} at {other:cell} cannot end at the ? at {cell:cell}, since its ends are elsewhere. So {result}."
  both-hidden: >-
    Each ? is needed by a label that appears once, so the ? at {cell:cell} joins no other ?. So {result}.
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
corner:
  name: Corner
  lesson: |
    Look at the cell inside a bend. It cannot link to either arm, which would be a U-turn. It cannot stay empty either,
    or the bend could flip onto it and give a second solution. So it is a clue, or it bends the same way, and then the
    same holds for the next cell down the diagonal.
  text: "{second:cell} lies inside the {glyph} bend at {first:cell} and is no clue, so it bends the same way."
  long: >-
    A cell inside a bend is a clue or bends the same way. So the {glyph} bend at {first:cell} repeats along the
    diagonal from {second:cell} to {last:cell}.
  text-clue: >-
    {second:cell} lies inside the {glyph} bend at {first:cell} and is no clue, so it bends the same way. It wraps
    around the clue at {clue:cell}, whose line must lead away from it.
  long-clue: >-
    A cell inside a bend is a clue or bends the same way. So the {glyph} bend at {first:cell} repeats along the
    diagonal to {last:cell}, and wraps around the clue at {clue:cell}, whose line must lead away from it.
  filled: "A line must pass through {first:cell}, which has only two ways left, so it bends there. {repeats}"
no-u-turn:
  name: No U-turn
  lesson: |
    A line that takes three sides of a 2×2 square could take the fourth instead. That would be a second solution, and
    the flow rules forbid it outright. So once two sides of a square are drawn, rule out the other two. This does not
    hold under the fill rules, where the shortcut would leave cells empty.
  text: >-
    The square from {first:cell} to {last:cell} has two sides drawn. A third would make a U-turn that could be cut
    short, so {result}.
no-self-touch:
  name: No self-touch
  lesson: |
    A line that comes back beside itself could be cut short at that place, just like a U-turn. So two neighbors on one
    line are linked, and a line never goes to a cell that touches it where no link is possible.
  join: "{cells:area} are neighbors on {label:line}. Any detour between them could be cut short, so {result}."
  text: If {label:line} went on to {cell:cell}, it would run beside itself at {cells:area}. So {result}.
  stray: >-
    Linking {remove:links} would make the line {route:route}, which comes back beside itself and could be cut short.
    So {result}.
diagonal-chain:
  name: Diagonal chain
  lesson: |
    Every bend repeats along its diagonal until it wraps around a clue. So before you draw a bend, look down that
    diagonal. If it runs into the edge or into a cell that cannot bend that way, there is no such bend. With one or
    two bends gone, a cell often has only one shape left. This is why lines along an edge mostly run straight.
  next: A {glyph} bend at {cell:cell} needs a clue or a like bend inside it, but {obstacle}.
  far: A {glyph} bend at {cell:cell} would repeat along its diagonal until it met a clue, but {obstacle}.
  clue: the clue at {end:cell} could not lead away from it
  mixes: such a bend at {end:cell} would join two labels
  edge: the diagonal meets the edge at {end:cell}
  blocked: "{end:cell} cannot bend that way"
stretch:
  name: Stretch
  name-hug: Hugging the wall
  name-abreast: Side by side
  lesson: |
    Put your pencil on the tip of a line, and ask at each cell where it could go. It makes no U-turn, does not come back
    beside itself, and bends only where the diagonal leads to a clue. Often that leaves one way for many cells on end,
    and the line hugs the edge or its neighbor. Lines that lie side by side go on together, a cell at a time.
  text: "{label!c:line} at {tip:cell} goes on to {last:cell}. {reasons}"
  run: "{label!c:line} runs {route:route}, with no choice on the way. {reasons}"
  hug: "{label!c:line} hugs the wall from {tip:cell} to {last:cell}, with no choice on the way. {reasons}"
  abreast: "With no choice on the way, {lines}. {reasons}"
  line: "{label:line} runs {route:route}"
  piece: a piece runs {route:route}
  u-turn: At {cells:area}, another way would make a U-turn.
  touch: At {cells:area}, another way would bring the line beside itself.
  ring: At {cells:area}, another way would close a ring.
  bend: A bend at {cells:area/or} would find no clue on its diagonal.
  fills: "{cells:area} must be used, and {cells:area?has|each has} only two ways left."
  meets: At {cells:area} the line meets its own, and a detour could be cut short.
along-the-wall:
  name: Along the wall
  lesson: |
    Walk along a wall, be it the edge or lines already drawn. If you meet both tips of a pair with no other tip between
    them, their line closes that part of the wall in. No other line can get behind it, provided that every other pair
    is tied to the outside, by a tip on the wall or by clues that touch. Those cells must be used, so the line takes
    them all. Where pairs are nested, the outermost goes first, and is then the wall for the next.
  text: >-
    The tips of {label:line} at {tip:cell} and {goal:cell} follow each other along a wall, and every other pair is tied
    to the outside. So no other line can get to the cells along that wall, and {label:line} takes them: {route:route}.
  cells: >-
    The tips of {label:line} at {tip:cell} and {goal:cell} follow each other along a wall, and every other pair is tied
    to the outside. So no other line can get to the cells along that wall, and {result}.
two-for-two:
  name: Two for two
  lesson: |
    Look for two tips on a diagonal of a 2×2 square, each with no way on but the square's other two cells. If each of
    those has room for just one more link, the two tips use them up between them, one way round or the other. So
    nothing else can link to them. It is common around a clue in a corner of the board.
  text: >-
    {tips:area} can each go on only to {hosts:area/or}, and each of those has room for one more link. The two tips use
    them up, so {result}.
reach:
  name: Reach
  lesson: |
    Lines and crosses wall the board into regions. Trace where a label can still get to. Its line never enters a
    pocket that its other end cannot reach; a piece that only one label can reach has that label; and a cell that no
    label can reach stays empty.
  text: From {cells:area/or} there is no way on to the other end of {label:line} at {goal:cell}, so {result}.
  only: No line but {label:line} can get to the piece at {cell:cell}, so {result}.
  wall: If {label:line} took in the piece at {cell:cell}, no way would be left to finish {other:line}. So {result}.
  none: Every line is walled off from {cell:cell}, so {result}.
bottleneck:
  name: Bottleneck
  lesson: |
    When every route between the two ends of a pair squeezes through one cell, that cell is theirs, and all other
    lines must keep out of it.
  text: Every route for {label:line} from {start:cell} to {goal:cell} passes through {neck:cell}, so {result}.
crossing:
  name: Crossing
  lesson: |
    Walk along the wall of an open region, be it the edge of the board or lines already drawn. If you meet the ends of
    two pairs in turn, as in 1, 2, 1, 2, then whichever line is drawn first parts the other pair. Rule out any link
    that would bring this about.
  text: "If {label:line} goes from {tip:cell} to {cell:cell}, {rule:broken}. So {result}."
which-side:
  name: Which side
  lesson: |
    A line that runs from wall to wall is a fence, and so are several lines that lead around from wall to clue to wall.
    Clues that touch, even at a corner, count as one wall, since nothing passes between them. A pair's two ends must lie
    on one side of every fence. So before a line passes a clue, ask on which side that leaves it, and where its partner
    is. You need not know the way that any of the lines will take.
  text: "If {label:line} goes from {tip:cell} to {cell:cell}, {rule:broken}. So {result}."
pocket:
  name: Pocket
  lesson: |
    When a line closes off an area, see which pairs still have both tips at it. If none has, its cells would stay
    empty. If just one has, that line must fill it alone, which it can only where the area is a single file of cells:
    anywhere wider it would run beside itself.
  text: "If {label:line} goes from {tip:cell} to {cell:cell}, {rule:broken}. So {result}."
gap:
  name: Gap
  lesson: |
    A gap between walls or clues carries one line for each of its cells, counted straight or diagonally. Count the
    pairs that have an end on each side of it. If they need all of its cells, no other line may enter it, and none may
    take two.
  text: "If {label:line} goes from {tip:cell} to {cell:cell}, {rule:broken}. So {result}."
parity:
  name: Parity
  lesson: |
    Color the board like a chessboard. Every link joins a dark cell and a light one. An empty cell needs two more links,
    and a tip one. So in any area, what the cells of one color need beyond those of the other must come from outside.
    If they have just that many ways out, they take them all, and the other color has no link to spare.
  text: >-
    Color the board like a chessboard. {more:area} have one color and need {need} more links. {fewer:area} have the
    other, and can take only {can} of those. The rest must lead out of this area, by the only {ways} {ways:?way|ways}
    that the first color has. So {result}.
  even: >-
    Color the board like a chessboard. {more:area} have one color and need {need} more links, which only {fewer:area}
    can give. That is all that those cells can take, so {result}.
diagonal-wall:
  name: Diagonal wall
  lesson: |
    A bend never comes alone: it repeats along its diagonal as far as a clue, and those nested bends are a wall. Before
    a line turns, picture that whole diagonal. It may join two labels, cut a pair off, or put a clue on the wrong side.
  text: >-
    If {label:line} goes from {tip:cell} to {cell:cell}, the {glyph} bend at {first:cell} repeats along its diagonal to
    {last:cell}. Then {rule:broken}. So {result}.
blind-alley:
  name: Blind alley
  lesson: |
    Some ways out of a tip lead into a corridor, where the line has no more choice. Follow it with your eye to the end.
    If the line is stuck there, meets itself, or shuts another pair out, it never goes in. Nor may a line push
    its neighbor into such a corridor, by taking the only other cell that it has.
  text: >-
    If {label:line} goes from {tip:cell} to {cell:cell}, it has no choice but to run {route:route}. Then {rule:broken}.
    So {result}.
  pushed: >-
    If {label:line} goes from {tip:cell} to {cell:cell}, it leaves {other:line} beside it only one way, {route:route}.
    Then {rule:broken}. So {result}.
what-if:
  name: What-if
  lesson: |
    When no pattern applies, pencil in one link, or rule one out, and follow what that forces. If a line gets stuck,
    a pair is cut off or any other rule breaks, the supposition was wrong. Tips with two ways are the best place to
    start. This is no guess: nothing is kept but the proof that it cannot be so.
