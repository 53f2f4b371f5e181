odd-even:
  name: Odd and even
  lesson: |
    A gray circle holds an odd digit, and a gray square an even one. Cross the others out before you begin.
  text: "By {rule:named}, {result}."
thermometer:
  name: Thermometer
  lesson: |
    Digits rise from the bulb. Count up from the bulb's lowest candidate, and down from the tip's highest: the third of
    five cells is at least 3 and at most 7. Count again whenever a cell of it loses its lowest or its highest.
  text: "On {rule:named}, {change:why}. So {result}."
kropki-dot:
  name: Kropki dot
  lesson: |
    Across a white dot digits differ by 1, and across a black one, one is double the other. Each candidate needs a
    partner on the other side. Beside a black dot, 5, 7 and 9 never have one.
  text: "By their dot, {change:why}. So {result}."
xv:
  name: X and V
  lesson: |
    Across an X digits add up to 10, and across a V to 5. A V is 1 and 4, or 2 and 3; an X never has a 5.
  text: "By their letter, {change:why}. So {result}."
no-dot:
  name: No dot
  lesson: |
    Where all dots or letters are given, a border without one says that the two digits are not so related. If a cell
    is 4 or 6, its neighbors are not 5 under the non-consecutive rule.
  text: "By {clue}, {change:why}. So {result}."
palindrome:
  name: Palindrome
  lesson: |
    The line reads the same from both ends, so cells that mirror each other have the same candidates.
  text: "On {rule:named}, {change:why}. So {result}."
cage-combination:
  name: Cage combination
  lesson: |
    List the sets of different digits that make a cage's sum. Very low and very high sums have few: 6 in three cells
    is 1+2+3, and 17 in two is 8+9. Strike out each set that the cells' candidates cannot hold. A digit that is in no
    set that is left goes.
  text: "In {rule:named}, {change:why}. So {result}."
arrow:
  name: Arrow
  lesson: |
    The digits on an arrow add up to its circle. Work out the least that the line can make: three cells that see each
    other make at least 6. That is a floor for the circle, and the circle's highest digit is a ceiling for the line.
  text: "On {rule:named}, {change:why}. So {result}."
quadruple:
  name: Quadruple
  lesson: |
    The digits in the small circle are among the four cells around it. If they need all four cells, nothing else goes
    there; and if one of them has a single place left, it takes it.
  text: "For {rule:named}, {change:why}. So {result}."
between-line:
  name: Between line
  lesson: |
    Each digit on the line lies strictly between those in its two circles. So the line has neither the lowest digit nor
    the highest, and a digit on it pushes one circle up and the other down.
  text: "On {rule:named}, {change:why}. So {result}."
whisper:
  name: High and low
  lesson: |
    On a German whisper, neighbors differ by at least 5. So it has no 5, and high and low digits take turns: one known
    cell tells the side of all. A 4 needs a 9 on both sides, and a 6 needs a 1.
  text: "On {rule:named}, {change:why}. So {result}."
renban:
  name: Renban
  lesson: |
    A renban holds a run of consecutive digits, in any order. List the runs that its candidates allow. One known digit
    keeps all others within the line's length of it.
  text: "On {rule:named}, {change:why}. So {result}."
little-killer:
  name: Little killer
  lesson: |
    A number outside the grid is the sum of the diagonal that it points along. Digits may repeat there, unless they see
    each other. Compare the sum with the least and the most that the cells can make.
  text: "On {rule:named}, {change:why}. So {result}."
sandwich:
  name: Sandwich
  lesson: |
    A number outside a line is the sum of the digits between its 1 and its 9. List the sets of 2 to 8 that make it. Their
    lengths tell how far apart the 1 and the 9 stand, and so where neither can be.
  text: "In {rule:named}, {change:why}. So {result}."
innies:
  name: Innies
  lesson: |
    Each house adds up to 45. Take the cages that lie wholly inside some houses off their total. What is left is the sum
    of the remaining cells, the innies. Treat those like a cage, though they may repeat a digit if they do not see each
    other.
  text: "{rule!c:adds-up}. {change!c:why}. So {result}."
outies:
  name: Outies
  lesson: |
    Add up all the cages that reach into some houses. By as much as they exceed the houses' 45 each, the cells that stick
    out, the outies, add up.
  text: "{rule!c:adds-up}. {change!c:why}. So {result}."
innies-and-outies:
  name: Innies and outies
  lesson: |
    Take only some of the cages that cross the rim of an area. Then a few cells inside are left over, a few outside are
    one too many, and their difference is known. If it is large, one side is high and the other low.
  text: "{rule!c:adds-up}. {change!c:why}. So {result}."
cage-split:
  name: Cage split
  lesson: |
    When just one cage crosses the rim of some houses, the rule of 45 gives the sum of its part inside. The rest is the sum
    of its part outside. Each part is a smaller cage, with fewer combinations.
  inside: "{houses!c:houses} {houses:?adds|add} up to {whole}, and only {clue} crosses the rim. The cages inside make {taken:added-up}. {change!c:why}. So {result}."
  outside: "{houses!c:houses} {houses:?adds|add} up to {whole}, and only {clue} crosses the rim. With it the cages make {taken:added-up}. {change!c:why}. So {result}."
rule-of-45:
  name: Rule of 45
  lesson: |
    Note the small sums of innies and outies at the start, and keep them beside the cages. They can be used again each
    time that one of their cells loses a candidate.
  text: "{rule!c:adds-up}. {change!c:why}. So {result}."
must-hold:
  name: Must hold
  lesson: |
    If every way to fill a cage, a line or a dot uses some digit, it is in there somewhere: 8 in three cells has a 1, and
    a renban of five has a 5. That digit goes from each cell that sees all its places.
  text: "Take {rule:named}. It cannot do without the {base:values}, which can only go in {base:cells/or}. So {result}."
locked-in:
  name: Locked in
  lesson: |
    If a house can only have some digit inside one cage or line, that one must use it. Strike out each combination that
    lacks it.
  text: "The {base:values} of {house:houses} can only go in {base:cells/or}, so it is among the digits of {rule:named}. Wherever it stands there, {result}."
blocked-combination:
  name: Blocked combination
  lesson: |
    Try each way to fill a small cage or line against its neighbors. A way is out if it takes all the candidates of a
    cell that it sees, all the places of a digit, or a digit from each combination of another cage. Beside a 5 cage,
    which is 1+4 or 2+3, a 6 cage cannot be 2+4.
  text: "Try the ways to fill {cells:cells}, for {rule:named}. {blocks} The ways that are left show that {result}."
  by: "With {ways}, {rule:broken}."
  more: "{count} more"
law-of-leftovers:
  name: Law of leftovers
  lesson: |
    With irregular boxes, compare a few lines with as many boxes that nearly cover them. Both hold each digit equally often.
    So the cells that only the lines have hold the same digits as the cells that only the boxes have.
  text: "{these!c:houses} and {those:houses} hold the same digits. So {own:cells}, which only the former have, match {other:cells}, which only the latter have. Those cannot take the {digit}, so {result}."
  no-more: "{these!c:houses} and {those:houses} hold the same digits. So {own:cells}, which only the former have, match {other:cells}, which only the latter have. Those have room for no more {digit}s than are placed here, so {result}."
