list:
  ways: {between: ", ", last: " or "}
  times: {between: " × ", last: " × "}
  minus: {between: " − ", last: " − "}
  over: {between: " ÷ ", last: " ÷ "}
can-only-be: "{spots:spots} can only be {digits:/or}"
house:
  row: row {number}
  col: column {number}
  diag: the {number:?falling|rising} diagonal
houses:
  row: "{numbers:?row|rows} {numbers}"
  col: "{numbers:?column|columns} {numbers}"
rule:
  cell: "{cell} holds a digit"
  cell-broken: no digit is left for {cell}
  house: "{house} has its {digit}"
  house-broken: "{house} has no place left for its {digit}"
many-ways: one of {count} combinations, such as {first}
ways:
  all: "{needs!c}, which can only be {ways}"
  fitting: "{needs!c}. The pencil marks allow only {ways}"
naked-single:
  name: Naked single
  lesson: |
    Keep pencil marks of the digits that a cell can still take, and cross out each that is placed in line with it. When
    one is left, write it in.
  why: Cross out the digits that {set:cells} cannot take. How many are left?
  sees: "{set:cells} is in line with {seen}. That leaves it one digit, so {result}."
  text: All other digits have been ruled out for {set:cells}, so {result}.
hidden-single:
  name: Hidden single
  lesson: |
    Each row and each column holds every digit. If a digit has just one place left in one of them, it goes there.
  why: Where can the {digit} of {house} still go?
  last: "{house!c} has one empty cell and lacks only the {digit}, so {result}."
  blocked: >-
    The {digit}{link:cells?|s} at {link:cells} {link:cells?blocks|block} every empty cell of {house} but one, so {result}.
  text: The {digit} has been ruled out for every cell of {house} but one, so {result}.
naked-subset:
  name: Naked subset
  name-pair: Naked pair
  name-triple: Naked triple
  name-quad: Naked quad
  lesson: |
    If two cells in line can only hold the same two digits, they use both up, and no other cell in line with them has
    either. The same goes for three cells with three digits between them, and for four.
  pair: In {house}, {spots:spots} can only hold {digits}. They use both up, so {result}.
  triple: In {house}, {spots:spots} have only {digits} between them. They use all three up, so {result}.
  quad: In {house}, {spots:spots} have only {digits} between them. They use all four up, so {result}.
hidden-subset:
  name: Hidden subset
  name-pair: Hidden pair
  name-triple: Hidden triple
  name-quad: Hidden quad
  lesson: |
    If two digits of a row or a column can only go in the same two cells, they fill both, and those cells hold nothing
    else. The same goes for three digits in three cells, and for four.
  pair: In {house}, {digits} can only go in {spots:spots}. They fill both cells, so {result}.
  triple: In {house}, {digits} can only go in {spots:spots}. They fill all three cells, so {result}.
  quad: In {house}, {digits} can only go in {spots:spots}. They fill all four cells, so {result}.
x-wing:
  name: X-Wing
  name-triple: Swordfish
  name-quad: Jellyfish
  lesson: |
    If two rows can have a digit only in the same two columns, they use up that digit of both columns, and no other row
    has it there. Rows and columns may change places. With three of each it is called a swordfish.
  pair: In {bases}, the {digit} can only go in {covers}. Those two {digit}s use up both, so {result}.
  triple: In {bases}, the {digit} can only go in {covers}. Those three {digit}s use up all three, so {result}.
  quad: In {bases}, the {digit} can only go in {covers}. Those four {digit}s use up all four, so {result}.
chain:
  name: Chain
  lesson: |
    A cell with two digits left has one if it lacks the other, and so does a line with two places left for a digit. Start
    by denying one of them, and follow such links. One end of the chain or the other holds, so what clashes with both goes.
link:
  rule:
    cell: it is {end:values}
    house: that line has its {end:values} at {end:cells}
last-cell:
  name: Last cell
  lesson: |
    When just one cell of a clue is empty, work out what the clue still needs.
  why: "{clue!c} has one empty cell. What does it need there?"
  why-alone: "{clue!c} has just one cell."
  alone: "{clue!c} has just one cell, so {found:found}."
  text: "{needs!c}. That takes {ways}, so {found:found}."
  either: "{needs!c}. That takes {ways}, so {found:found}."
only-combination:
  name: Only combination
  lesson: |
    Some totals can be made in just one way. Then their cells hold those digits, in some order, and no others.
  text: "{ways}. So {found:found}."
combinations:
  name: Combinations
  lesson: |
    List the sets of digits that make a clue's total, and strike out those that its cells can no longer take. A digit
    that is in none of the rest goes from all of its cells.
  text: "{ways}. So {found:found}."
partner:
  name: Partner
  lesson: |
    When a clue has two empty cells, each digit in one needs its partner in the other. One whose partner is gone goes too.
  text: "{needs!c}. Since {other:spots} is {digits:/or}, {found:found}."
  missing: >-
    {needs!c}. With {tried:/or} at {cell:spots}, it would need {wanted:/or} at {other:spots}, which is ruled out. So
    {found:found}.
placing:
  name: Placing a combination
  lesson: |
    A digit may be in a combination and still not fit a certain cell. Put it there, and try to give the rest of each
    such combination to the other cells. If that never works, the digit goes from that cell.
  text: >-
    {needs!c}. With {digits:/or} at {cell:spots} that would be {ways}, but the other cells could not take the rest. So
    {found:found}.
  unlisted: "{needs!c}. With {digits:/or} at {cell:spots} the other cells could not make up the rest, so {found:found}."
