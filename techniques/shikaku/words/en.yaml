only-rectangle:
  name: Only rectangle
  lesson: |
    List the rectangles that a number could have: those of its area that hold no other number, and overlap none that is
    drawn. Primes and large numbers have few. If there is just one, draw it.
  at-once: The rim and the other numbers leave {clue} room for just one rectangle, so it takes {set:candidates}.
  why-at-once: The rim and the other numbers leave {clue} room for just one rectangle.
  blocked: The rectangles that are drawn leave {clue} room for just one, so it takes {set:candidates}.
  why-blocked: The rectangles that are drawn leave {clue} room for just one.
  text: All rectangles for {clue} but one are blocked or ruled out. So it takes {set:candidates}.
  why-text: All rectangles for {clue} but one are blocked or ruled out.
only-cover:
  name: Only way to cover a cell
  lesson: |
    Every cell belongs to a rectangle. If just one rectangle of one number can still cover a cell, draw it. Look in
    the corners, and beside the rectangles that are drawn.
  text: Only {clue} can reach {cell}, and in just one way. So it takes {set:candidates}.
  why: Only {clue} can reach {cell}, and in just one way.
common-cells:
  name: Common cells
  lesson: |
    Cells that lie in all the rectangles left for a number are its own, whichever it takes. Another number's rectangle
    through one of them would leave it no room.
  text: Every rectangle that is left for {clue} covers {cells}. No other number can have {count:?that cell|those cells}, so {result}.
one-number-reaches:
  name: A cell that one number reaches
  lesson: |
    If only one number can reach a cell, its rectangle covers that cell, and all that lies between them. Drop its
    rectangles that do not.
  text: Only {clue} can reach {cell}, so its rectangle covers that cell. Therefore {result}.
two-cells:
  name: Two cells, two numbers
  lesson: |
    Suppose that the same two numbers alone reach two cells, and that neither can cover both. Then each covers one of
    them, and its rectangles that cover neither are out.
  text: Only {clues} can reach {cells}, and no rectangle covers both. So each of them covers one, and {result}.
stranded-cell:
  name: Stranded cell
  lesson: |
    A rectangle may leave a cell out, and yet overlap every rectangle with which another number could get there. That
    cell would belong to nobody.
  text: >-
    Only {reaching} can reach {cell}. If {other} took {gone}, it would leave that cell out, and block every other way
    to cover it. So that is ruled out.
  why: Only {reaching} can reach {cell}. See which rectangles of {other} leave that cell out, and block every other way to cover it.
no-room:
  name: No room for two
  lesson: |
    Two numbers that get in each other's way have few pairs of rectangles that fit together. A third rectangle that
    overlaps each such pair is out, though it leaves room for either number alone.
  text: >-
    {clues!c} get in each other's way. If {other} took {gone}, no two of their rectangles would fit
    together. So that is ruled out.
  why: "{clues!c} get in each other's way. See which rectangles of {other} leave no room for both."
