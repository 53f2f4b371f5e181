read-clue:
  name: Reading a clue
  lesson: |
    Go through the clues once, and mark what each says by itself. "Ben is older than the dog's owner" says three things:
    Ben is not the youngest, the dog's owner is not the oldest, and they are two people.
  text: "{reading:argument} {result}."
  why: "{clue!c:quote} can be marked in the grid just as it stands."
last-box:
  name: Last box
  lesson: |
    In each block, every row and every column has one tick. When all its other boxes are crossed, tick the last.
  text: Every other {category} is crossed out for {item:who}, so {result}.
  alone: Every other {category} is crossed out, so {result}.
  why: How many boxes are left for {line:line}?
carry-tick:
  name: Carrying a tick
  lesson: |
    If Bob is the pilot and the pilot lives in Ely, then Bob lives in Ely. Two ticks that share a name give a third.
  text: We know that {base:are}. So {result}.
  why: We know that {base:are}. What follows in another block?
carry-cross:
  name: Carrying a cross
  lesson: |
    A tick makes two names one. So whatever is crossed out for either of them is crossed out for the other.
  text: We know that {pivot:are}, and that {base:are-not}. So {result}.
  why: We know that {pivot:are}. Compare the crosses of the two.
clue-tick:
  name: Matching by a clue
  lesson: |
    Whenever you learn something about a name, read its clues again. With what the grid shows by now, a clue may have
    only one way left to come true.
  text: "{reading:argument} {result}."
  why: Read {clue:quote} again, with what the grid shows by now.
clue-cross:
  name: Crossing out by a clue
  lesson: |
    A clue need not settle anything to be of use. Try each box that it speaks of, and cross out those that would leave
    the rest of the clue no way to come true.
  text: "{reading:argument} {result}."
  why: Read {clue:quote} again. Which boxes would leave it no way to come true?
nothing-shared:
  name: Nothing in common
  lesson: |
    If Ann is 7 or 9, and the dog's owner is neither, then Ann has no dog. Two names can only go together while every
    other category has a name that is open to both.
  text: By now {options:options}, but {barred:are-not}. So {result}.
  why: By now {options:options}. Who else cannot be any of those?
either-way:
  name: Either way
  lesson: |
    List the ways in which a clue can still be met, and see what each would cross out. A box that they all cross out
    goes, though you do not know yet which way is right.
  text: "{clue!c:quote} leaves these ways: {ways:ways}. We know that {link:are-not}. So whichever it is, {result}."
both-clues:
  name: Both clues at once
  lesson: |
    Take two clues about the same boxes, and list the ways that meet both. What all of those tick is ticked, and what
    none ticks is crossed out.
  text: "Only these ways meet {clues}: {ways:ways}. So {result}."
  one: "There is only one way to meet {clues}: {result}."
  listed-text: >-
    {first!c:quote} leaves these ways: {ones:ways}. {second!c:quote} leaves these: {others:ways}.
    Take only those that agree with one of the other clue's, and {result}.
  listed-one: >-
    {first!c:quote} leaves these ways: {ones:ways}. {second!c:quote} leaves these: {others:ways}.
    Only one pair of these agrees, so {result}.
grid:
  locked-names:
    lines: Between them, {items:all} have only {used:all} left, and so they use those up. Therefore {result}.
