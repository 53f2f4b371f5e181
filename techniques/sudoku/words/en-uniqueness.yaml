unique-rectangle:
  name: Unique rectangle
  lesson: |
    Four cells in two rows, two columns and two boxes cannot all end up with the same two digits: the digits could
    change places, and the puzzle would have two solutions. So one of the other candidates in those cells, the guards,
    is true. If one cell has them all, it takes one (type 1). If they are one digit, it goes from the cells that see
    them all (types 2 and 5). They may act as one cell of a subset (type 3). And if one of the two digits is confined
    to the rectangle, some candidates would force the forbidden pattern (types 4 and 6).
  opposite: >-
    {swap:cells} cannot all be {swap:values/or}, or the digits could be swapped. In {rules:houses}, the {digit} is
    confined to these cells, so a {digit} in {pivot:cells/or} would put one in both, and complete that pattern.
    So {result}.
unique-loop:
  name: Unique loop
  lesson: |
    A unique rectangle with six or more cells: a closed path that has two cells in every house that it touches. Its
    cells cannot all end up with the same two digits, so a guard is true. The types are those of the rectangle.
hidden-rectangle:
  name: Hidden rectangle
  lesson: |
    Take a rectangle in two boxes, with a corner that has only the digits X and Y. Look at the opposite corner. If X
    is confined to the rectangle in both its row and its column, a Y there would force the pattern that can be
    swapped. So Y goes from that corner.
  text: >-
    {swap:cells} cannot all be {swap:values/or}, or the digits could be swapped. In {rules:houses}, the {digit} is
    confined to these cells, so a {remove:values} in {remove:cells} would force just that pattern. So {result}.
avoidable-rectangle:
  name: Avoidable rectangle
  lesson: |
    The digits that you have filled in count too. If they are corners of a rectangle in two boxes, and none is a clue,
    the other corners must not complete a pattern whose digits could be swapped.
bug:
  name: BUG
  lesson: |
    If every empty cell had two candidates, and every digit two places in each house, all could be swapped at once,
    and the puzzle would not have one solution. (That is the Bivalue Universal Grave.) When a few extra candidates
    are all that prevents it, one of them is true. With one extra, it is the digit that its houses have three times.
  deadly:
    one-cell: >-
      But for {pivot:candidates}, every cell has two candidates and every digit two places in each house, so all could
      be swapped. {pivot:cells} must prevent that, so {result}.
    one-digit: >-
      But for {pivot:candidates}, every cell has two candidates and every digit two places in each house, so all could
      be swapped. One of those is true, so {result}.
    locked-digit: >-
      But for {pivot:candidates}, every cell has two candidates and every digit two places in each house, so all could
      be swapped. One of those is true, and the other cell takes the {digit} of {rules:houses}. So {result}.
    naked-set: >-
      But for {pivot:candidates}, every cell has two candidates and every digit two places in each house, so all could
      be swapped. One of those is true, and forms a naked set with {cover:cells} in {house:houses}. So {result}.
step:
  deadly:
    one-cell: >-
      {swap:cells} cannot all be {swap:values/or}, or the digits could be swapped. Only {pivot:cells} can be anything
      else, so {result}.
    one-digit: >-
      {swap:cells} cannot all be {swap:values/or}, or the digits could be swapped. The only way out is a
      {pivot:values} in {pivot:cells/or}, so {result}.
    locked-digit: >-
      {swap:cells} cannot all be {swap:values/or}, or the digits could be swapped. So {pivot:cells/or} is something
      else, and the other of them takes the {digit} of {rules:houses}. So {result}.
    naked-set: >-
      {swap:cells} cannot all be {swap:values/or}, or the digits could be swapped. So {pivot:cells/or} is
      {pivot:values/or}, which forms a naked set with {cover:cells} in {house:houses}. So {result}.
    hidden-set: >-
      {swap:cells} cannot all be {swap:values/or}, or the digits could be swapped. So only one of {pivot:cells} can
      take such a digit, and {house:houses} needs {rest:cells} for the rest of {cover:values}. So {result}.
