filling: "({digits:/comma})"
part-of: "{spots:spots} of {cage}"
cells: "{spots:spots}"
list:
  shares: {between: "; ", last: "; and ", pair: ", and "}
filled-cages: the cages that are filled there
share: "{share} in {part}"
parity: "{odd:?odd|even} in {part}"
only-combination:
  lesson: |
    Some cages can be made in just one way, such as 3+ or 15× in two cells, or a 5− in a square of six. Then they hold
    those digits, in some order, and no others. A digit may come twice in a cage, but not in one row or column.
must-hold:
  name: A digit that a cage must hold
  lesson: |
    If every way to fill a cage puts a certain digit in one row or column, the rest of that line cannot have it. A product
    with a factor of 5 or 7 is the easiest to see.
  text: "{ways}. However it is filled, it has {digits} in {line}, so {found:found}."
locked-in:
  name: Locked in a cage
  lesson: |
    If a row or a column can only have a digit inside one cage, that cage must hold it there. Strike out each way to
    fill it that does not.
  text: "{line!c} can only have its {digit} at {spots:spots/or}, inside {cage}. So that cage is {ways}, and {found:found}."
blocked-combination:
  name: Blocked combination
  lesson: |
    A way to fill a cage is out if it takes all the digits that a cell in line with it could have, or leaves another
    cage no way to be filled.
  cell: >-
    {cell:spots} is {digits:/or}. It would have nothing left if {cage} had {fillings} at {spots:spots}, so {found:found}.
  cage: "{ways}. It could not be filled if {cage} had {fillings} at {spots:spots}, so {found:found}."
line-sum:
  name: Sum of a line
  lesson: |
    Each row and column has the same sum: 10 in a square of four, 21 in one of six, 45 in one of nine. Take off the
    shares of the cages whose sums there are known, and the rest is that of the others. It works for several lines too.
  text: "{whole!c}. We know {known}. That leaves {rest} for {part}, so {found:found}."
  two: >-
    {whole!c}. We know {known}, which leaves {rest}. Of that, {cases:/or} lies in {other}, and so {left:/or} in {part}.
    So {found:found}.
line-product:
  name: Product of a line
  lesson: |
    Each row and column has the same product: 24 in a square of four, 720 in one of six. Divide it by the shares of the
    cages whose products there are known, and the rest is that of the others.
  text: "{whole!c}. We know the factors {known}. That leaves {rest} for {part}, so {found:found}."
  two: >-
    {whole!c}. We know the factors {known}, which leaves {rest}. Of that, {cases:/or} lies in {other}, and so {left:/or} in
    {part}. So {found:found}.
line-parity:
  name: Parity of a line
  lesson: |
    Often a cage's sum is not known, but whether it is odd is: two digits that differ by 1 or 3 have an odd sum, and by 2
    or 4 an even one. If that is known of all cages in a line but one, the line's sum tells it of the last.
  text: "{whole!c}. The sum is {known}. So it is {odd:?odd|even} in {part}, and {found:found}."
