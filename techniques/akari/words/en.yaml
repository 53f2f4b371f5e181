spent-number:
  name: Spent number
  lesson: |
    A number says how many bulbs stand beside it. Once it has that many, dot its other neighbors: all of them, at a 0.
  enough: "The {bulbs} at {cell} {bulbs:?has its bulb|needs no more bulbs}, so {result}."
full-number:
  name: Full number
  lesson: |
    Walls, dots and light take places from a number. Once it has just as many left as it needs, each gets a bulb.
  all-needed: The {bulbs} at {cell} has just {bulbs} {bulbs:?place|places} for {bulbs:?its bulb|its bulbs}, so {result}.
only-source:
  name: Only source of light
  lesson: |
    Every white cell must be lit. Look along the row and the column of a dark one, up to the walls. If only one cell
    there can still have a bulb, it does. That may be the dark cell itself.
  text: "{cell} is still dark, and only one cell that sees it can have a bulb. So {result}."
  itself: "{cell} is still dark, and no other cell can light it. So {result}."
diagonal:
  name: Diagonal of a number
  lesson: |
    A bulb on a number's diagonal lights two of its neighbors. A number that can spare only one place, such as a 3 in
    the open, a 2 at a wall or a 1 in a corner, allows no bulb there.
  text: >-
    {need!c} still needs {lacking} {lacking:?bulb|bulbs} among {cover:cells}, so it can spare only one of those. A bulb on its
    diagonal would light two, so {result}.
shut-out:
  name: Light shut out
  lesson: |
    A dotted dark cell may have just two sources of light left, one in its row and one in its column. A bulb at the fourth
    corner of their rectangle would light both sources, and leave the cell dark.
  text: Only {cover:cells/or} can light {cell}. A bulb that sees both would leave it dark, so {result}.
two-numbers:
  name: Two numbers together
  lesson: |
    Numbers on a diagonal share two places, and the smaller one limits what the larger gets there: a 3 beside a 1 takes
    both its far places. Numbers whose places see each other limit each other too, since each such pair has one bulb at
    most. If that leaves room for just the bulbs that they need, all of it is used.
  shared: >-
    {needs!c} still needs {lacking} bulbs, and {limit} allows only {most} in {shared:cells}, which they share. That takes
    every other place of the first, and uses up the second. So {result}.
  inside: >-
    {needs!c} can only get its {lacking:?bulb|bulbs} in {shared:cells}, which are beside {limit} too. That uses it up, so {result}.
  text: >-
    {needs!c} still need {lacking} bulbs between them, and their places have room for just that many ({parts}). Each of
    those has its bulb, which lights the rest of its run. So {result}.
starved-number:
  name: Starved number
  lesson: |
    A bulb takes places from a number by lighting them, or by using up another number beside them. Dot a cell whose bulb
    would leave a number too few.
  text: >-
    A bulb at {remove:cells} would use up {spent}, and so rule out {barred:cells}. That leaves {need} too few places, so {result}.
  and-light: >-
    A bulb at {remove:cells} would light {lit:cells}, and rule out {barred:cells} by using up {spent}. That leaves {need}
    too few places, so {result}.
  why: Find a cell whose bulb would use up {spent}, and leave {need} too few places.
starved-cell:
  name: Starved cell
  lesson: |
    A bulb takes sources from a dark cell by lighting them, or by using up a number beside them. Dot a cell whose bulb
    would take them all.
  text: >-
    A bulb at {remove:cells} would use up {spent}, and so rule out {barred:cells}. Then nothing could light {need}, so {result}.
  and-light: >-
    A bulb at {remove:cells} would light {lit:cells}, and rule out {barred:cells} by using up {spent}. Then nothing could
    light {need}, so {result}.
  why: Find a cell whose bulb would use up {spent}, and leave nothing to light {need}.
counting-bulbs:
  name: Counting bulbs
  lesson: |
    Take a few numbers and dark cells with no place in common, and add up the bulbs that they need. Split their places into
    parts that see each other or lie beside one number. If the parts have room for just that many, each is filled: a lone
    place has a bulb, and the rest of a part's run or number has none.
  text: >-
    {needs!c} still need {lacking} bulbs between them, and their places have room for just that many ({parts}). Each of
    those is filled, which leaves nothing for the rest of its run or its number. So {result}.
