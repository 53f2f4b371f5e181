clue:
  falling-diagonal: the falling diagonal
  rising-diagonal: the rising diagonal
  anti-knight: the knight's move rule
  anti-king: the king's move rule
  disjoint-groups: the disjoint groups
  non-consecutive: the non-consecutive rule
  negative-ratio: the lack of a black dot
  negative-xv: the lack of an X or a V
  at: "{clue} at {cells:cells}"
  cage: the {values} cage at {first}
  bare-cage: the cage at {first}
  extra-region: the extra region at {first}
  odd: the odd circle at {first}
  even: the even square at {first}
  one-of: the given marks at {first}
  difference: the white dot between {first} and {last}
  ratio: the black dot between {first} and {last}
  x: the X between {first} and {last}
  v: the V between {first} and {last}
  quadruple: the quadruple between {first} and {last}
  little-killer: the little killer of {values} from {first} to {last}
  row-sandwich: the sandwich of {values} in row {line}
  column-sandwich: the sandwich of {values} in column {line}
  arrow: the arrow from {first} to {last}
  thermometer: the thermometer from {first} to {last}
  whisper: the whisper from {first} to {last}
  renban: the renban from {first} to {last}
  palindrome: the palindrome from {first} to {last}
  between-line: the between line from {first} to {last}
  leftover: the sum of {rest} that {houses:houses} {houses:?leaves|leave} to {all:cells}
rule:
  clue: "{clue} holds"
  clue-broken: "{clue} cannot be filled"
  leftover: "{houses:houses} {houses:?adds|add} up to {whole}"
  leftover-broken: "{houses:houses} cannot add up to {whole}"
pair:
  difference: "{one} and {other} differ by {values}"
  ratio: one of {one} and {other} is {values} times the other
  xv: "{one} and {other} add up to {values}"
  non-consecutive: "{one} and {other} are not consecutive"
  negative-ratio: neither of {one} and {other} is a dot's multiple of the other
  negative-xv: "{one} and {other} add up to neither 5 nor 10"
  palindrome: "{one} and {other} hold the same digit"
why:
  span: "{low} to {high}"
  whole: "{cells:cells} add up to {rest}"
  rest: with {placed} placed, {cells:cells} add up to {rest}
  last-cell: with {placed} placed, that leaves {rest} for {cells:cells}
  one-cell: that leaves {rest} for {cells:cells}
  ways: "{needs}, which they can only make as {ways}"
  ways-in-order: "{needs}, which they can only make as {ways}, and their candidates do not fit every order"
  bounds: "{needs}. As different digits they make at least {low} and at most {high}, and some fit no combination"
  bounds-some-apart: >-
    {needs}. Since those that see each other differ, they make at least {low} and at most {high}, and some digits leave
    the others a sum that they cannot make
  more-than: "{more:cells} {more:cells?is|add up to} {rest} more than {less:cells}"
  as-much-as: "{more:cells} {more:cells?is|add up to} as much as {less:cells}"
  arrow: >-
    its line adds up to its circle. Digits that see each other differ, so the line makes at least {least}, and the two
    can only agree on {totals}
  thermometer: the digits rise at every cell. In order, they are at least {lows}, and at most {highs}
  partners: "{rule}, and {one} can only be {digits}"
  no-partner: "{rule}, and some digits have no partner for that"
  whisper: neighbors differ by at least {gap}, and some digits have no such neighbor
  whisper-in-turn: >-
    neighbors differ by at least {gap}, so high and low digits take turns, and some digits have no neighbor far enough off
  high-and-low: >-
    neighbors differ by at least {gap}, so high and low digits take turns: {low:cells} {low:cells?is|are} low, and
    {high:cells} high. Each needs neighbors far enough off
  renban: the {length} digits are consecutive, which leaves only {runs}
  between-line: each digit lies strictly between the two ends, which are {one}, and {other}
  empty-sandwich: the 1 and the {top} stand side by side
  sandwich: the filling between the 1 and the {top} can only have a length of {lengths}, and must fit where it lies
  sandwich-of: the filling between the 1 and the {top} can only be {ways}, and must fit where it lies
  quadruple: "{cells:cells} must still take {wanted}"
