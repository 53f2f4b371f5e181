naked-quad:
  name: Naked quad
  lesson: |
    Look for four cells of one house that have only four digits among them. The four cells need all four digits, so
    no other cell of the house can have any of them.
hidden-quad:
  name: Hidden quad
  lesson: |
    Look for four digits that fit only in the same four cells of a house. They fill those cells, so every other
    candidate goes from them.
jellyfish:
  name: Jellyfish
  lesson: |
    An X-Wing of four lines. Four rows that have a digit only in the same four columns give those columns their
    digit, so it goes from the rest of the columns.
finned-x-wing:
  name: Finned X-Wing
  lesson: |
    Look for an X-Wing that is spoiled by an extra place or two, the fins, in the box of one corner. Either a fin
    holds the digit, or the X-Wing works. So the digit goes from the cells that the X-Wing would clear and that also
    see every fin. The corner beside the fins may itself be missing: that is called sashimi.
finned-swordfish:
  name: Finned Swordfish
  lesson: |
    A Swordfish that is spoiled by fins: extra places, all in one box. Either a fin holds the digit, or the Swordfish
    works. The digit goes from the cells that lose it both ways.
finned-jellyfish:
  name: Finned Jellyfish
  lesson: |
    A Jellyfish that is spoiled by fins: extra places, all in one box. Either a fin holds the digit, or the Jellyfish
    works. The digit goes from the cells that lose it both ways.
xy-wing:
  name: XY-Wing
  lesson: |
    Find a cell with two candidates XY, the hinge, that sees a cell XZ and a cell YZ, the pincers. Whichever digit
    the hinge takes, one pincer becomes Z. So Z goes from every cell that sees both pincers.
  text: >-
    {pivot:cells} is {pivot:values/or}. If it is {one:values}, {one:cells} is {remove:values}; if it is
    {other:values}, {other:cells} is {remove:values}. Either way one of those two has it, so {result}.
xyz-wing:
  name: XYZ-Wing
  lesson: |
    An XY-Wing whose hinge has Z too. Then one of the three cells is Z, so Z goes only from the cells that see the
    hinge and both pincers.
  text: >-
    {pivot:cells} is {pivot:values/or}. If it is {one:values}, {one:cells} is {remove:values}; if it is
    {other:values}, {other:cells} is {remove:values}; or else it is {remove:values} itself. One of the three has it,
    so {result}.
w-wing:
  name: W-Wing
  lesson: |
    Find two cells with the same two candidates XZ that do not see each other, and a house with two places for X, one
    in sight of each cell. That X keeps at least one of the two cells from being X, which makes it Z. So Z goes from
    every cell that sees both.
  text: >-
    {base:cells} are each {base:values/or}. The {link:values} of {bridge:houses} is in {link:cells/or}, in sight of
    one of them, which must then be {remove:values}. So {result}.
remote-pair:
  name: Remote pair
  lesson: |
    Follow a path of cells that all have the same two candidates, each seeing the next. The two digits take turns
    along it. A cell that sees both an odd and an even cell of the path sees both digits, and loses both.
  text: >-
    These cells are all {pair:values/or}, and take turns: {on:cells} have one digit, and {off:cells} the other.
    A cell that sees both sides sees both digits, so {result}.
simple-coloring:
  name: Simple coloring
  lesson: |
    Pick a digit. Wherever a house has just two places for it, give them opposite colors, and spread the colors as
    far as such pairs reach. The digit is in all cells of one color and in none of the other. A cell that sees both
    colors loses the digit (a trap). A color that appears twice in a house is the false one (a wrap).
multi-coloring:
  name: Multi-coloring
  lesson: |
    Color two separate clusters of one digit. If a color of the first sees a color of the second, those two cannot
    both be true, so one of their opposites is. A cell that sees both opposites loses the digit. And a color that sees
    both colors of the other cluster is false.
  bridge: >-
    Color two clusters of {on:values}s: either {on:cells} or else {off:cells}, and either {base:cells} or else
    {pivot:cells}. The first sides of the two see each other, so at least one second side holds. Both of those lead
    to this: {result}.
  both: >-
    Color two clusters of {on:values}s: either {on:cells} or else {off:cells}, and either {base:cells} or else
    {pivot:cells}. The very first side sees both sides of the other cluster, so {result}.
medusa:
  name: Medusa
  lesson: |
    Coloring across digits: the two candidates of a cell get opposite colors too. All candidates of one color are
    true. One that clashes with both colors goes. A color that clashes with itself, or leaves a cell empty, is false.
sue-de-coq:
  name: Sue de Coq
  lesson: |
    Where a line crosses a box, find cells with two more digits than cells. Add helper cells in the line and in the
    box, with none of those digits in common, until there are as many cells as digits. No digit can be used twice, so
    each is used. The line's digits go from the rest of the line, and the box's from the rest of the box.
  text: >-
    {pivot:cells} lie in both {line:houses} and {box:houses}, with the digits {pivot:values}. {base:cells} in the
    line and {cover:cells} in the box take so many of those that every digit is needed among these cells.
    So {result}.
als-xz:
  name: ALS-XZ
  lesson: |
    An almost locked set is a group of cells in one house with one more digit than cells: take any digit away, and
    all the others must be used. Find two such sets whose Xs all see each other. One set goes without X and is
    locked. If both sets have Z, one of them holds it, and Z goes from the cells that see all their Zs.
  text: >-
    {one:cells} ({one:values/comma}) and {other:cells} ({other:values/comma}) are two sets, each with just one digit
    to spare. Only one of them can have the {pivot:values}, so the other needs all its other digits, among them
    {remove:values}. So {result}.
  double: >-
    {one:cells} ({one:values/comma}) and {other:cells} ({other:values/comma}) are two sets, each with just one digit
    to spare. They cannot share {pivot:values/or}, so each gets one of those and needs all its other digits.
    So {result}.
als-xy-wing:
  name: ALS-XY-Wing
  lesson: |
    An XY-Wing made of three almost locked sets. The hinge set shares a digit with each pincer set, in such a way that
    only one of the two can have it. The hinge needs at least one of those digits, which locks a pincer. A digit that
    both pincers have goes from the cells that see all of it.
als-chain:
  name: ALS chain
  lesson: |
    A chain of almost locked sets. If the first set lacks Z, it is locked and takes a digit away from the second,
    which is then locked in turn, until the last set must hold Z. So Z goes from the cells that see it in both ends.
death-blossom:
  name: Death Blossom
  lesson: |
    Take a cell, the stem. For each of its candidates find an almost locked set, a petal, that this digit would lock.
    If all petals have Z, one of them holds it whatever the stem is. So Z goes from the cells that see all their Zs.
  petal: if it is {stem:values}, the set {petal:cells} is locked and holds a {target:values}
  text: "{pivot:cells} is {pivot:values/or}: {story:/clauses}. Whichever it is, {result}."
aligned-pair:
  name: Aligned pair
  lesson: |
    List every way to fill two cells. Strike out a way if it repeats a digit in cells that see each other, or if it
    uses both candidates of a cell that sees the two. A candidate that is left in no way goes.
aligned-triple:
  name: Aligned triple
  lesson: |
    List every way to fill three cells. Strike out a way if it repeats a digit in cells that see each other, or if it
    uses all candidates of a cell that sees the three. A candidate that is left in no way goes.
step:
  finned: >-
    In {because:houses}, the {digit} can only go in {covers:houses}, or in the {pivot:cells?fin|fins} {pivot:cells}.
    Either a fin is {digit}, or the fish uses up those lines. Both ways, {result}.
  aligned: >-
    Try every way to fill {base:cells}. Each way with {remove:values/or} in {remove:cells} repeats a digit, or leaves
    nothing for {link:cells/or}. So {result}.
