step:
  enough: We know that {because}. There is no room for more, so {result}.
  all-needed: We know that {because}. That takes all that are left, so {result}.
  too-few-left: We know that {because}. Too few are left to make up a higher number that is allowed, so {result}.
  last-way: We know that {because}. There is one way left to meet that, so {result}.
  ways-to-add: We know that {because}. That can only be {ways}, so {result}.
  out-of-range: We know that {because}. With anything else the rest could not make up the sum, so {result}.
  every-way: We know that {because}. In every way that is left to meet that, {result}.
  every-way-together: We know that {because}. In every way to meet all of that, {result}.
  innies: The total of {area} is {whole}, and the sums inside make {parts}. That leaves {rest} for {base:cells}, so {result}.
  outies: >-
    The total of {area} is {whole}, and the sums that reach in make {parts}. That leaves {rest} for {base:cells}
    outside, so {result}.
  no-fork: The line passes through {base:cells}, and it never forks, so {result}.
  goes-on: The line at {base:cells} has one way to go on, so {result}.
  blind-end: A line along {remove:cells} could not go on, so {result}.
  closes-early: >-
    {remove:cells} would close this line of {length} {length:?edge|edges} into a loop, and leave other lines outside it.
    There is just one loop, so {result}.
  ring-closed: The loop is closed, and there is no other, so {result}.
  odd-rim: >-
    The loop leaves a region as often as it enters. It crosses this one's rim {crossings} {crossings:?time|times} so far,
    and only {set:cells} is undecided, so {result}.
  even-rim: >-
    The loop leaves a region as often as it enters. It crosses this one's rim {crossings} times so far, and only
    {remove:cells} is undecided, so {result}.
  two-openings: >-
    A part of the loop lies in a region with just two openings. The loop needs one to get in and one to get out, so {result}.
  only-link: We know that {because}. Without {set:cells}, one part would be cut off from the rest, so {result}.
  cut-off: We know that {because}. Nothing can join {remove:cells} to the rest, so {result}.
  finished: The piece at {base:cells} has its full size of {nodes}, so {result}.
  between-seeds: "{remove:cells} would join two pieces that each have a size of their own, so {result}."
  way-out: We know that {because}. Without {set:cells} a piece could not be completed, so {result}.
  no-piece: We know that {because}. No piece can take in {remove:cells/or} and leave room for all, so {result}.
  followed: "{told} Now {breaks:broken}. So {result}."
one-rule:
  name: By a rule
scale:
  pencil: rizume's scale for pencil puzzles
trial:
  holds: Suppose {them:are}.
  fails: Suppose {them:are-not}.
  then: Since {rule}, {result}.
passage:
  name: Passage
  lesson: |
    A run of edges with no way to turn off is taken whole or not at all. So treat it as one edge: if it would close a loop
    too soon, or break another rule, cross it all out.
  unused: These edges form a passage, which the loop takes whole or not at all. With it, {breaks:broken}. So {result}.
  needed: These edges form a passage, which the loop takes whole or not at all. Without it, {breaks:broken}. So {result}.
