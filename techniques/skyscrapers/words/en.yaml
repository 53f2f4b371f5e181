way: "({heights})"
clue-of-one:
  name: Clue of 1
  lesson: |
    A 1 sees a single building, which must hide all the others. So the tallest stands next to it.
  text: "{clue!c} sees just one building, which must be the tallest. So {found:found}."
  parks: "{clue!c} sees just one building, which must be the {top}. Only the park, 0, can lie before it, so {found:found}."
clue-of-n:
  name: Clue of n
  lesson: |
    A clue as large as the number of buildings sees them all, so they rise one by one from its side.
  text: "{clue!c} sees every building, so they rise one by one from there: {found:found}."
  parks: "{clue!c} sees every building, so they rise one by one from there, with the park, 0, anywhere. So {found:found}."
facing-clues:
  name: Facing clues
  lesson: |
    The tallest building is the last one seen from either end. If the two clues of a line add up to one more than its
    length, that leaves it just one place: as far from each clue as that clue's number.
  text: >-
    Before the tallest, {one} needs {before} {before:?cell|cells}, and {other} needs {behind}. That takes the rest of the
    line, so {result}.
distance:
  name: Bounds by distance
  lesson: |
    A tall building near a clue hides too many. Where the tallest is 6, a clue of 4 needs three taller ones behind the
    first cell, which is therefore 3 at most. The second is 4 at most, and the third 5.
  one: "{clue!c} must see a lower building before the tallest, so {found:found}."
  text: >-
    {clue!c} must see {seen} buildings, each taller than the last. That leaves {near:spots} at most {limits} in turn, so
    {found:found}.
clue-of-two:
  name: Clue of 2
  lesson: |
    A 2 sees the first building and the tallest, so the first is taller than all that stand between them. And the second
    tallest never stands second, where it would be seen as a third.
  placed: the {top} at {tallest:spots}
  no-nearer: the {top}, which stands no nearer than {tallest:spots}
  text: "{clue!c} sees only {first:spots} and {where}. So {first:spots} is taller than {between:spots}, and {found:found}."
  second: >-
    With the second tallest in the second cell, {clue} would see the first building, that one and the {top}, or else the
    {top} alone. So {found:found}.
tallest:
  name: Where the tallest stands
  lesson: |
    Nothing is seen behind the tallest. Try it in each cell that is left, and count how many can be seen up to there. If
    that is always too few for the clue, or always too many, it stands elsewhere.
  too-few: >-
    From {clue} the line reads {line}. With the {tried:values} at {tried:cells/or}, it would see {bound} at most, so
    {found:found}.
  too-many: >-
    From {clue} the line reads {line}. With the {tried:values} at {tried:cells/or}, it would see at least {bound}, so
    {found:found}.
count-seen:
  name: Too many or too few
  lesson: |
    Try a height in a cell. Make the others hide as much as their pencil marks allow, and then as little. If the clue
    still sees too many, or still too few, that height goes.
  too-few: >-
    From {clue} the line reads {line}. With {tried:values/or} at {tried:cells}, it would see {bound} at most, so
    {found:found}.
  too-many: >-
    From {clue} the line reads {line}. With {tried:values/or} at {tried:cells}, it would see at least {bound}, so
    {found:found}.
whole-line:
  name: The whole line
  lesson: |
    List the ways that are left to fill a line so that it meets its clue, or both of its clues. A height goes from a cell
    if none of them has it there. A row is listed from the left, and a column from the top.
  text: To meet {clues}, that line can only be {ways}. So {found:found}.
  many: There are {count} ways left for {line} to meet {clues}, such as {first}. In all of them, {found:found}.
