block: {only: "the {length}", one-of: "the {nth} {length}"}
nth:
  1: first
  2: second
  3: third
  4: fourth
  5: fifth
  6: sixth
  7: seventh
  8: eighth
  9: ninth
  10: tenth
  11: 11th
  12: 12th
  13: 13th
  14: 14th
  15: 15th
  16: 16th
  17: 17th
  18: 18th
  19: 19th
  20: 20th
  21: 21st
  22: 22nd
  23: 23rd
  24: 24th
  25: 25th
lies-within: "{block} stays within {reach}"
lies-at: "{block} has room only at {reach}"
begins-at: "{block} can begin at {cells}"
finished-line:
  name: Finished line
  lesson: |
    Once a row or a column has as many shaded cells as its numbers add up to, the rest of it is empty. A 0 says so at once.
  zero: "{line!c} has no block, so {result}."
  text: "{line!c} ({clue}) has all its shaded cells, so {result}."
overlap:
  name: Overlap
  lesson: |
    Push a line's blocks as far as they go to one end, with one empty cell between them, and then to the other. A cell
    that the same block covers both times is shaded. If there is no room to push, the whole line is decided.
  fills: "{line!c} ({clue}) has no cell to spare, so {result}."
  one-fit: In {line} ({clue}), there is just one way to fit {blocks} into {spans}, so {result}.
  text: >-
    Push the blocks of {line} ({clue}) to either end: {where}. Whichever end {blocks:?it is|they are} pushed to, {result}.
from-the-edge:
  name: From the edge
  lesson: |
    If the first block has no room before the first shaded cell, that cell is a part of it. The block then reaches at
    least its own length from the edge, and no further back than its length from that cell. Finished blocks move the edge
    inward, and the same holds from the other end.
  fixed: >-
    In {line} ({clue}), the run at {spans} is so near the edge that it is a part of {blocks}. That leaves the block
    one position, so {result}.
  text: In {line} ({clue}), the run at {spans} is so near the edge that it is a part of {blocks}. Then {where}, so {result}.
one-block-left:
  name: One block left
  lesson: |
    When a line has just one block that is not finished, any other shaded cell is a part of it. Cells that are too far
    from there, or beyond a cross, are empty.
  fixed: In {line} ({clue}), only {blocks} is left, so it covers {spans}. That leaves it one position, so {result}.
  text: In {line} ({clue}), only {blocks} is left, so it covers {spans}. Then {where}, so {result}.
finished-block:
  name: Finished block
  lesson: |
    A run of shaded cells that is as long as any block it could be is finished. The cells at both its ends are empty,
    even if you do not know which block it is.
  longest: In {line} ({clue}), the run at {spans} has {length} {length:?cell|cells}, and no block that is left is longer. So {result}.
  outermost: In {line} ({clue}), the run at {spans} is so near the edge that it is {blocks}. It has its full length, so {result}.
  by-order: >-
    In {line} ({clue}), the order of the blocks lets the run at {spans} be only {blocks:/or}. It has its full length,
    so {result}.
gaps-too-small:
  name: Gaps too small
  lesson: |
    Empty cells cut a line into gaps. A gap that is shorter than every block that could come there stays empty.
  shortest: In {line} ({clue}), no block that is left is shorter than {length}, and none fits in the {spans:?gap|gaps} at {spans}. So {result}.
  first: In {line} ({clue}), the first block that is left is {blocks}. It does not fit in the first gap, at {spans}, so {result}.
  last: In {line} ({clue}), the last block that is left is {blocks}. It does not fit in the last gap, at {spans}, so {result}.
  by-order: >-
    In {line} ({clue}), the order of the blocks lets only {blocks} get to the gap at {spans}. {blocks:?It is|They are}
    too long for it, so {result}.
joining-and-splitting:
  name: Joining and splitting
  lesson: |
    Look at two runs of shaded cells in one gap. If they must be parts of the same block, join them. If one cell parts
    them, and to shade it would make a run that no block can be, it is empty.
  name-too-long: Splitting
  too-long: In {line} ({clue}), to join {spans} would make a run of {length}, longer than any block that is left. So {result}.
  name-no-block: Splitting
  no-block: In {line} ({clue}), to join {spans} would make a run of {length}, and no block so long can lie there. So {result}.
  name-last-block: Joining
  last-block: In {line} ({clue}), only the {length} is left, and {spans} are both parts of it. So {result}.
  name-same-block: Joining
  same-block: In {line} ({clue}), the order of the blocks makes {spans} both parts of {blocks}. So {result}.
out-of-reach:
  name: Out of reach
  lesson: |
    Shaded cells hold blocks back, since each must be covered. Find how far each block can still slide. A cell that
    lies beyond one block's reach and short of the next one's is empty.
  before: In {line} ({clue}), if all that is shaded is to be covered, {where}. No block comes before it, so {result}.
  after: In {line} ({clue}), if all that is shaded is to be covered, {where}. No block comes after it, so {result}.
  between: In {line} ({clue}), if all that is shaded is to be covered, {where}. No block comes between them, so {result}.
pinned-block:
  name: Pinned block
  lesson: |
    A shaded cell that only one block can cover pins that block, and so pushes its neighbors away. With less room to
    slide, blocks overlap where they did not before.
  by-run: >-
    In {line} ({clue}), the order of the blocks makes {spans} a part of {blocks}. Then {where}. Wherever it
    lies there, {result}.
  text: >-
    Push the blocks of {line} ({clue}) to either end, keeping all that is shaded covered: {where}. Whichever end it
    is pushed to, {result}.
glue:
  name: Glue
  lesson: |
    You need not know which block a run belongs to. It is at least as long as the shortest that it could be. If an empty
    cell or the edge is nearer than that, the run must grow the other way.
  text: >-
    In {line} ({clue}), the run at {spans} is a part of {blocks:/or}, and so grows to {length} cells or more. It has too
    little room on one side, so {result}.
whole-line:
  name: The whole line
  lesson: |
    List every place where each block can lie, so that the others fit too and all that is shaded is covered. A cell
    that none of these covers is empty, and one that is covered however they are combined is shaded.
  text: In {line} ({clue}), {where}. However they lie together, {result}.
