closed-loop:
  name: Closed loop
  lesson: |
    There is just one loop. Once it has closed, no other edge is a line.
  ring-closed: The loop has closed, and there is no other. So no edge that is left is a line.
clue-count:
  name: Count at a clue
  lesson: |
    A number says how many sides of its cell the loop takes. Once it has that many, cross out the others: all four, at
    a 0. Once only that many are left, draw them.
  enough: "The {lines} at {cell} {lines:?has its line|needs no more lines}, so {result}."
  all-needed: The {lines} at {cell} has just {lines} {lines:?side|sides} without a cross, so {result}.
dot-count:
  name: Count at a dot
  lesson: |
    The loop never ends and never forks, so a dot has two lines or none. Cross out the other edges of a dot that has two,
    and the last edge of a dot that has none. A line with one way left takes it.
  enough: The loop already passes through {dot}, and it never forks. So {result}.
  all-needed: The line that ends at {dot} has one way to go on, so {result}.
  too-few-left: A line to {dot} could not go on from there, so {result}.
corner:
  name: Corner
  lesson: |
    In a corner of the board, or where two crosses make one, a cell's two sides are both lines or both crosses. A 1 cannot
    have both, and a 3 cannot do without both. A 2 has those or the other two, and either way the loop passes its two
    neighboring dots.
  one: At one corner of the 1 at {first:spots}, no line can come in from outside. It would have both sides there or neither, so {result}.
  three: At one corner of the 3 at {first:spots}, no line can come in from outside. It has both sides there or neither, and it can miss only one, so {result}.
  two: >-
    The 2 at {first:spots} sits in a corner, so it has both sides there or both the others. Either way the loop passes
    the two dots next to that corner, and leaves by the one edge that each has outside. So {result}.
threes-side-by-side:
  name: 3s side by side
  lesson: |
    Two 3s side by side have three parallel lines: between them, and at their far sides. The loop winds through them
    like an S, so the middle line goes no further.
  three-lines: >-
    The 3s at {clues:spots} stand side by side, and a ring around just those two would be a loop too small. So the loop
    winds through them like an S: {result}.
  two-lines: >-
    The 3s at {clues:spots} stand side by side. If one missed its far side, the other could have only two lines. And the
    loop passes both dots between them. So {result}.
diagonal-threes:
  name: Diagonal 3s
  lesson: |
    Two 3s that touch at a dot each have the two sides at their far corner. The same holds with any number of 2s on the
    diagonal between them.
  text: >-
    The 3s at {clues:spots} touch at a dot. If one had both its sides there, the other would have neither. So each misses
    a side at that dot, and {result}.
  through-twos: >-
    Only 2s lie on the diagonal between the 3s at {first:spots} and {last:spots}. If one 3 had both its inner sides, each
    2 would pass that on, and the other 3 would have neither. So each misses an inner side, and {result}.
early-loop:
  name: Early loop
  lesson: |
    There is just one loop. If an edge would join the two ends of one line while other lines lie outside it, cross it out.
  closes-early: >-
    One more edge would close this line of {length} into a loop, and leave other lines outside it. There is just one
    loop, so {result}.
line-at-a-clue:
  name: Line at a clue
  lesson: |
    A line that reaches a corner of a 3 must turn in, and takes one of the two sides there; the two far sides are lines.
    A line that must turn in at a 1 uses it up. A 2 with a cross at its far corner has the other far side, and the line turns in.
  three: >-
    A line reaches a corner of the 3 at {first:spots}, so the 3 cannot have both sides there. It has one, which the line
    takes, and both the far ones. So {result}.
  one: A line reaches a corner of the 1 at {first:spots}, and can only go on along that cell. That uses up the 1, so {result}.
  one-needs: The 1 at {first:spots} can only have its line at the corner that a line reaches. So that line turns in, and {result}.
  two: >-
    A line reaches a corner of the 2 at {first:spots}, so the 2 has at most one side there. It has a cross at the far
    corner, and needs that one and the other far side. So {result}.
clue-and-dots:
  name: Clue and its dots
  lesson: |
    Take one number with the four dots at its corners. Few ways to draw its lines leave no dot with one line or three.
    Draw what they all share.
  text: >-
    Try the ways to give the {lines} at {first:spots} its {lines:?line|lines}, so that no line ends or forks at its corners.
    In all of them, {result}.
two-clues:
  name: Two clues
  lesson: |
    Numbers side by side share an edge, and those on a diagonal share a dot. What one must do there, such as to bring
    just one line to that dot, limits the other. List the ways to meet both.
  text: >-
    Take the numbers at {clues:spots} together. Few ways meet both, so that no line ends or forks at their corners. In all
    of them, {result}.
diagonal-of-twos:
  name: Diagonal of 2s
  lesson: |
    A 2 with one line at a corner has one at the opposite corner too, and that one must go on. So a run of 2s on a
    diagonal passes on what happens at one end to the other.
  text: >-
    The 2s on the diagonal between {first:spots} and {last:spots} pass on how many lines each corner has, from one end
    to the other. In every way to meet both ends, {result}.
inside-and-outside:
  name: Inside and outside
  lesson: |
    Each cell is inside the loop or outside it, as is all beyond the rim. A step across a line changes the side, and one
    across a cross does not. If you can walk from a cell to its neighbor over decided edges, you know whether a line parts them.
  odd-rim: >-
    Walk around {set:cells}, from one side of it to the other, over the marked edges. You cross the loop {crossings}
    {crossings:?time|times}, so one side is inside and the other outside. So {result}.
  even-rim: >-
    Walk around {remove:cells}, from one side of it to the other, over the marked edges. You cross the loop {crossings}
    times, so both sides are inside or both outside. So {result}.
colors:
  name: Colors and numbers
  lesson: |
    Color the cells inside and outside, and let the numbers help. One with two open sides and one line to go has opposite
    colors across those sides. A 1 or a 3 treats two neighbors of one color alike, and two of opposite colors take one line of it.
  directly: over the marked edges
  through: over the marked edges, and through {passed:spots}, where one of two open sides is a line
  edge-differ: >-
    Walk from one side of {last:cells} to the other, {through}. You cross the loop {crossings} {crossings:?time|times}, so one
    side is inside and the other outside. So {result}.
  edge-same: >-
    Walk from one side of {last:cells} to the other, {through}. You cross the loop {crossings} times, so both sides have
    one color. So {result}.
  clue-differ: >-
    Walk between the cells beyond {last:cells}, {through}. You cross the loop {crossings} {crossings:?time|times}, so their
    colors differ, and just one of those two sides is a line. For the {lines} at {cell}, {result}.
  clue-same: >-
    Walk between the cells beyond {last:cells}, {through}. You cross the loop {crossings} times, so they have one color,
    and those two sides are both lines or both crosses. For the {lines} at {cell}, {result}.
cut-off:
  name: Cut off
  lesson: |
    All lines must join up. An area that crosses part from them stays empty, and the only passage between two lines is used.
  only-link: Without {set:cells}, some lines could never join the others. So {result}.
  cut-off: Crosses part these edges from the lines that are drawn, and there is just one loop. So {result}.
